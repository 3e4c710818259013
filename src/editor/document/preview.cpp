#include "editor/document/preview.h"

#include <algorithm>
#include <ranges>

#include "assets/xml.h"
#include "assets/xml/limits.h"
#include "editor/document/tree.h"

namespace scraplight::editor {
namespace {

using world::ObjectId;
using world::Placement;

/// Whether they say the same, leaving aside where they stand.
bool same_fields(const assets::WrittenElement& first, const assets::WrittenElement& second) {
  const auto fields = std::views::filter(
      [](const assets::WrittenAttribute& each) { return each.name != "position" && each.name != "rotation"; });
  return std::ranges::equal(
      first.attributes | fields, second.attributes | fields,
      [](const auto& one, const auto& other) { return one.name == other.name && one.value == other.value; });
}

assets::Element plain_element(const Tree& tree, ElementId id, bool with_members) {
  assets::Element element{tree.text(id)->name};
  for (const assets::WrittenAttribute& each : tree.text(id)->attributes) {
    element.attributes.push_back({each.name, each.value});
  }
  if (with_members) {
    for (const ElementId member : tree.members(id)) element.children.push_back(plain_element(tree, member, true));
  }
  return element;
}

}  // namespace

struct Preview::State : world::Observer {
  /// What the world has for one element.
  struct Shown {
    Text text;  ///< Null unless it is shown whole.
    ElementId owner = ElementId::kNone;
    ObjectId object;
    /// The bodies and actors of a group's type, which have no owner in the world, with their places relative to it.
    std::vector<std::pair<ObjectId, Placement>> loose;
  };

  State(std::shared_ptr<world::Game> game, const assets::Level& level, const Tree& elements)
      : tree(elements),
        world(std::move(game), std::make_shared<const assets::Level>(assets::Level{level.id, level.data})) {
    objects.observe(*this);
  }

  Shown& operator[](ElementId id) { return shown[static_cast<uint32_t>(id)]; }

  void spawned(ObjectId id) override {
    if (spawning != ElementId::kNone && !objects[id].owner) (*this)[spawning].loose.emplace_back(id, Placement{});
  }
  void removing(ObjectId id) override { elements_by_object[id.index] = ElementId::kNone; }

  /// Where the members of an element would be with no position of their own.
  Placement origin_of(ElementId id) {
    return id == ElementId::kLevel ? Placement{} : objects[(*this)[id].object].placement;
  }

  /// Reads as much of the level as one element's faults depend on: its owners, and what is inside it.
  assets::Level read_around(ElementId id) {
    assets::Element root = plain_element(tree, id, id != ElementId::kLevel);
    for (id = tree.owner(id); id != ElementId::kNone; id = tree.owner(id)) {
      assets::Element owner = id == ElementId::kLevel ? assets::Element{"level"} : plain_element(tree, id, false);
      owner.children.push_back(std::move(root));
      root = std::move(owner);
    }
    std::erase_if(root.attributes, assets::describes_document);
    Faults faults;
    Faults remarks;
    assets::Level level = world.game().catalog().read_level(world.level().id, root, faults, remarks);
    if (!faults.empty()) throw Error("{}", faults.front().message);
    return level;
  }

  void show(ElementId id, assets::Placed placed) {
    if (tree.depth(id) >= assets::kDeepestNesting) {
      throw world::Refusal(
          {{.message = fmt::format("over the limit of {} elements inside each other", assets::kDeepestNesting)}});
    }
    std::vector<assets::Placed> members = std::exchange(placed.members, {});
    const ElementId owner = tree.owner(id);
    const ObjectId carrier = (*this)[owner].object;
    spawning = id;
    const ObjectId object = objects.spawn_declared(placed, carrier, static_cast<uint64_t>(id));
    spawning = ElementId::kNone;

    Shown& own = (*this)[id];
    own = {tree.text(id), owner, object, std::move(own.loose)};
    std::erase_if(own.loose, [&](const auto& entry) { return entry.first == object; });
    elements_by_object[object.index] = id;
    for (auto& [loose, offset] : own.loose) {
      offset = world::relative_to(objects[object].placement, objects[loose].placement);
      elements_by_object[loose.index] = id;
    }
    unsettled.push_back(id);
    for (size_t index = 0; index < members.size(); ++index) show(tree.members(id)[index], std::move(members[index]));
  }

  void hide(ElementId id) {
    for (const ElementId member : std::views::reverse(tree.members(id))) hide(member);
    const Shown old = std::exchange((*this)[id], {});
    for (const auto& [loose, offset] : old.loose) objects.remove(loose);
    objects.remove(old.object);
    handles.erase(id);
  }

  void show_afresh(ElementId id) {
    assets::Level level = read_around(id);
    assets::Placed* placed = &level.objects.front();
    for (size_t depth = tree.depth(id); depth > 1; --depth) placed = &placed->members.front();
    hide(id);
    try {
      show(id, std::move(*placed));
    } catch (const world::Refusal& refusal) {
      spawning = ElementId::kNone;
      hide(id);
      throw Error("{}", refusal.faults.front().message);
    }
  }

  /// Takes along what a group has let go free.
  void carry(ElementId id) {
    const Placement at = origin_of(id);
    for (const auto& [loose, offset] : (*this)[id].loose) objects.place(loose, at * offset, world::Travel::kJump);
    for (const ElementId member : tree.members(id)) {
      const Shown& own = (*this)[member];
      if (own.owner != id || !objects.exists(own.object)) continue;  // Its own turn is yet to come.
      const world::Object& object = objects[own.object];
      world::require_in_world(object.placement.position);
      if (!object.owner) objects.place(own.object, at * local_placement(*own.text), world::Travel::kJump);
      carry(member);
    }
  }

  void shift(ElementId id) {
    const ObjectId object = (*this)[id].object;
    const Placement base = objects[object].owner ? objects.base_of(objects[object]) : origin_of(tree.owner(id));
    objects.place(object, base * local_placement(*tree.text(id)), world::Travel::kJump);
    (*this)[id].text = tree.text(id);
    carry(id);
  }

  void redescribe() {
    world.redescribe(std::make_shared<const assets::Level>(read_around(ElementId::kLevel)));
    (*this)[ElementId::kLevel].text = tree.text(ElementId::kLevel);
    unsettled.push_back(ElementId::kLevel);
  }

  void follow(ElementId id) {
    const Shown& own = (*this)[id];
    if (id == ElementId::kLevel) {
      if (!same_fields(*own.text, *tree.text(id))) redescribe();
    } else if (own.owner != tree.owner(id) || !objects.exists(own.object) || !same_fields(*own.text, *tree.text(id))) {
      show_afresh(id);
    } else if (own.text != tree.text(id)) {
      shift(id);
    }
  }

  /// Whether it shows a model, leaving out the members that other elements place.
  bool draws(ObjectId id) {
    const world::Object& object = objects[id];
    if (!object.in_play) return false;
    return (object.model && !object.model->bounds.empty()) || std::ranges::any_of(object.members, [&](ObjectId member) {
             return elements_by_object[member.index] == ElementId::kNone && draws(member);
           });
  }

  void settle() {
    if (unsettled.empty()) return;
    world.settle();
    for (const ElementId id : std::exchange(unsettled, {})) {
      const Shown& own = (*this)[id];
      const auto loose_draws = [&](const auto& entry) { return draws(entry.first); };
      if (own.object && !draws(own.object) && std::ranges::none_of(own.loose, loose_draws)) handles.insert(id);
    }
  }

  void add_bounds(ObjectId id, Box& bounds) {
    const world::Object& object = objects[id];
    if (object.in_play && object.model && !object.model->bounds.empty()) {
      bounds.add(object.model->bounds.transformed(object.transform(object.placement)));
    }
    for (const ObjectId member : object.members) {
      if (elements_by_object[member.index] == ElementId::kNone) add_bounds(member, bounds);
    }
  }

  Box bounds_of(ElementId id) {
    Box bounds;
    if (const ObjectId object = (*this)[id].object) add_bounds(object, bounds);
    for (const auto& [loose, offset] : (*this)[id].loose) add_bounds(loose, bounds);
    for (const ElementId member : tree.members(id)) bounds.add(bounds_of(member));
    if (bounds.empty()) bounds.add(origin_of(id).position);
    return bounds;
  }

  const Tree& tree;
  world::World world;
  world::Objects& objects = world.objects();
  world::TickClock clock;
  world::BySlot<Shown> shown;
  world::BySlot<ElementId> elements_by_object;  ///< Only for each element's own object, and its loose ones.
  std::set<ElementId> handles;
  std::vector<ElementId> unsettled;
  ElementId spawning = ElementId::kNone;
};

Preview::Preview(std::shared_ptr<world::Game> game, assets::Level level, const Tree& tree)
    : state_(std::make_unique<State>(std::move(game), level, tree)) {
  (*state_)[ElementId::kLevel].text = tree.text(ElementId::kLevel);
  for (size_t index = 0; index < level.objects.size(); ++index) {
    state_->show(tree.members(ElementId::kLevel)[index], std::move(level.objects[index]));
  }
  state_->settle();
}

Preview::~Preview() = default;

world::World& Preview::world() const { return state_->world; }

void Preview::advance(float seconds) {
  for (int ticks = state_->clock.advance(seconds); ticks > 0; --ticks) state_->world.idle();
}

float Preview::blend() const { return state_->clock.blend(); }

ObjectId Preview::object_of(ElementId id) const {
  return std::as_const(state_->shown)[static_cast<uint32_t>(id)].object;
}

ElementId Preview::element_of(ObjectId id) const {
  for (; state_->objects.exists(id); id = state_->objects[id].owner) {
    if (const ElementId element = state_->elements_by_object[id.index]; element != ElementId::kNone) return element;
  }
  return ElementId::kNone;
}

Box Preview::bounds(ElementId id) const { return state_->tree.exists(id) ? state_->bounds_of(id) : Box{}; }

const std::set<ElementId>& Preview::handles() const { return state_->handles; }

void Preview::follow(std::span<const ElementId> ids) {
  std::vector<std::pair<size_t, ElementId>> by_depth;
  for (const ElementId id : ids) {
    if (state_->tree.exists(id)) {
      by_depth.emplace_back(state_->tree.depth(id), id);
    } else {
      state_->hide(id);
    }
  }
  std::ranges::sort(by_depth);
  for (const auto& [depth, id] : by_depth) state_->follow(id);
  state_->settle();
}

}  // namespace scraplight::editor
