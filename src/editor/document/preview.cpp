#include "editor/document/preview.h"

#include <algorithm>
#include <ranges>

#include "assets/xml.h"
#include "assets/xml/limits.h"
#include "editor/document/reading.h"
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
  if (id == ElementId::kLevel) std::erase_if(element.attributes, assets::describes_document);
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

  /// Reads an element in the place of this one, inside its owners, on which its faults depend.
  assets::Level read_in_place(ElementId id, assets::Element element, Faults& faults) {
    for (id = tree.owner(id); id != ElementId::kNone; id = tree.owner(id)) {
      assets::Element owner{"level"};
      if (id != ElementId::kLevel) owner = flaws.contains(id) ? usable_parts.at(id) : plain_element(tree, id, false);
      owner.children.push_back(std::move(element));
      element = std::move(owner);
    }
    Faults remarks;
    return world.game().catalog().read_level(world.level().id, element, faults, remarks);
  }

  void note_flaws(ElementId id, Salvage salvaged) {
    if (salvaged.flaws.empty()) return;
    if (!new_flaw && !were_flawed.contains(id)) new_flaw = salvaged.flaws.front();
    flaws[id] = std::move(salvaged.flaws);
    usable_parts[id] = std::move(salvaged.usable);
  }

  void forget_flaws(ElementId id) {
    if (flaws.erase(id) == 0) return;
    usable_parts.erase(id);
    were_flawed.insert(id);
  }

  [[nodiscard]] bool has_flaw_within(ElementId id) const {
    const auto within = [this](ElementId member) { return has_flaw_within(member); };
    return !flaws.empty() && (flaws.contains(id) || std::ranges::any_of(tree.members(id), within));
  }

  void show(ElementId id, assets::Placed placed) {
    if (tree.depth(id) >= assets::kDeepestNesting) {
      throw Error("over the limit of {} elements inside each other", assets::kDeepestNesting);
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
    forget_flaws(id);
  }

  /// These return the faults that have kept it from being shown.
  Faults try_show(ElementId id, assets::Placed placed) {
    Faults faults;
    try {
      show(id, std::move(placed));
      return faults;
    } catch (const world::Refusal& refusal) {
      faults.push_back({.message = refusal.faults.front().message});
    } catch (const Error& failure) {
      faults.push_back({.message = failure.what()});
    }
    spawning = ElementId::kNone;
    hide(id);
    return faults;
  }

  Faults try_show_as(ElementId id, const assets::Element& element) {
    Faults faults;
    assets::Level level = read_in_place(id, element, faults);
    if (!faults.empty()) return faults;
    assets::Placed* placed = &level.objects.front();
    for (size_t depth = tree.depth(id); depth > 1; --depth) placed = &placed->members.front();
    return try_show(id, std::move(*placed));
  }

  void show_afresh(ElementId id) {
    hide(id);
    const std::vector<ElementId>& members = tree.members(id);
    if (!members.empty() && try_show_as(id, plain_element(tree, id, true)).empty()) return;
    note_flaws(id, salvage(plain_element(tree, id, false), kStandInKind,
                           [&](const assets::Element& element) { return try_show_as(id, element); }));
    for (const ElementId member : members) show_afresh(member);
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

  /// The quick way for what has only moved. False if it cannot go there.
  bool shift(ElementId id) {
    const std::optional<vec3> position = written_vector(*tree.text(id), "position");
    const std::optional<vec3> degrees = written_vector(*tree.text(id), "rotation");
    if (!position || !degrees || has_flaw_within(id)) return false;
    const ObjectId object = (*this)[id].object;
    const Placement base = objects[object].owner ? objects.base_of(objects[object]) : origin_of(tree.owner(id));
    try {
      objects.place(object, base * Placement{*position, assets::rotation_from_degrees(*degrees)}, world::Travel::kJump);
      carry(id);
    } catch (const Error&) {
      return false;
    }
    (*this)[id].text = tree.text(id);
    return true;
  }

  void redescribe() {
    const ElementId id = ElementId::kLevel;
    forget_flaws(id);
    note_flaws(id, salvage(plain_element(tree, id, false), "level", [&](const assets::Element& root) {
                 Faults faults;
                 assets::Level level = read_in_place(id, root, faults);
                 if (faults.empty()) world.redescribe(std::make_shared<const assets::Level>(std::move(level)));
                 return faults;
               }));
    (*this)[id].text = tree.text(id);
    unsettled.push_back(id);
  }

  void follow(ElementId id) {
    const Shown& own = (*this)[id];
    if (id == ElementId::kLevel) {
      if (own.text->attributes != tree.text(id)->attributes) redescribe();
      return;
    }
    const bool stays =
        own.owner == tree.owner(id) && objects.exists(own.object) && same_fields(*own.text, *tree.text(id));
    if (!stays || (own.text != tree.text(id) && !shift(id))) show_afresh(id);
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
  Flaws flaws;
  std::map<ElementId, assets::Element> usable_parts;  ///< Of those that have flaws.
  std::set<ElementId> were_flawed;                    ///< These two are about the present call of follow().
  std::optional<Flaw> new_flaw;
};

Preview::Preview(std::shared_ptr<world::Game> game, assets::Level level, const Tree& tree)
    : state_(std::make_unique<State>(std::move(game), level, tree)) {
  state_->redescribe();
  state_->settle();
  const std::vector<ElementId>& members = tree.members(ElementId::kLevel);
  for (size_t index = 0; index < members.size(); ++index) {
    const bool shown =
        !level.objects.empty() && state_->try_show(members[index], std::move(level.objects[index])).empty();
    if (!shown) state_->show_afresh(members[index]);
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

const Flaws& Preview::flaws() const { return state_->flaws; }

std::optional<Flaw> Preview::follow(std::span<const ElementId> ids) {
  state_->were_flawed.clear();
  state_->new_flaw.reset();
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
  return state_->new_flaw;
}

}  // namespace scraplight::editor
