#include "editor/document/document.h"

#include <algorithm>
#include <unordered_set>

#include "assets/catalog/objects.h"
#include "assets/xml/encoding.h"
#include "editor/document/document_state.h"
#include "editor/document/reading.h"
#include "editor/document/spelling.h"

namespace scraplight::editor {
namespace {

std::vector<ElementId> present_objects(const Tree& tree, std::vector<ElementId> ids) {
  std::erase_if(ids, [&](ElementId id) { return id == ElementId::kLevel || !tree.exists(id); });
  return ids;
}

void gather_members(const Tree& tree, ElementId owner, std::vector<ElementId>& into) {
  for (const ElementId id : tree.members(owner)) gather_members(tree, into.emplace_back(id), into);
}

}  // namespace

Document::State::State(std::shared_ptr<world::Game> its_game, assets::Level read, std::span<const uint8_t> bytes)
    : game(std::move(its_game)),
      level(read.id),
      tree(assets::read_markup(bytes)),
      preview(std::make_unique<Preview>(game, std::move(read), tree)) {}

const assets::WrittenElement& Document::State::element(ElementId id) const {
  if (!tree.exists(id)) throw Error("this object is not in the level");
  return *tree.text(id);
}

void Document::State::require_object(ElementId id) const {
  (void)element(id);
  if (id == ElementId::kLevel) throw Error("this can be done to an object, but not to the level");
}

const assets::Table& Document::State::kind(ElementId id) const {
  if (id == ElementId::kLevel) return world::level_table();
  const assets::Table* own = find_kind(*game, element(id).name);
  return own != nullptr ? *own : *game->catalog().plain(kStandInKind).kind;
}

const assets::Table& Document::State::table_for(ElementId id, std::string_view field) const {
  const bool places = id != ElementId::kLevel && assets::placement_table().find(field) != nullptr;
  const assets::Table& own = kind(id);
  return places ? assets::placement_table() : own;
}

world::Placement Document::State::base_of(ElementId id) const {
  const world::Placement owner = placement(tree.owner(id));
  const world::Objects& objects = preview->world().objects();
  const world::ObjectId shown = preview->object_of(id);
  if (!shown || objects[shown].mount < 0) return owner;
  return owner * world::relative_to(objects[objects[shown].owner].placement, objects.base_of(objects[shown]));
}

world::Placement Document::State::placement(ElementId id) const {
  return id == ElementId::kLevel ? world::Placement{} : base_of(id) * local_placement(element(id));
}

Text Document::State::original(ElementId id) const {
  return history.open_step() != nullptr ? history.open_step()->original(id) : tree.text(id);
}

void Document::State::show(const Step& step, void (Step::*reverse)() const, NewFaults faults) const {
  const std::vector<ElementId> touched = step.touched();
  try {
    const std::optional<Flaw> flaw = preview->follow(touched);
    if (flaw && faults == NewFaults::kRefused) throw Error("{}", flaw->message);
  } catch (const Error&) {
    (step.*reverse)();
    preview->follow(touched);
    throw;
  }
}

void Document::State::command(std::string name, const std::function<void(Step&)>& work, NewFaults faults) {
  const auto old_repeats = tree.repeats();
  Step step(tree);
  try {
    work(step);
    std::vector<std::pair<ElementId, std::string>> new_repeats;
    std::ranges::set_difference(tree.repeats(), old_repeats, std::back_inserter(new_repeats));
    if (!new_repeats.empty() && faults == NewFaults::kRefused) {
      throw Error("another object has the name {} already", assets::excerpt(new_repeats.front().second));
    }
  } catch (const Error&) {
    step.undo();
    throw;
  }
  show(step, &Step::undo, faults);
  history.record(std::move(name), std::move(step));
}

Document::Document(std::shared_ptr<world::Game> game, std::string_view level, std::span<const uint8_t> bytes) {
  assets::Level read = read_for_editing(*game, level, bytes);
  state_ = std::make_unique<State>(std::move(game), std::move(read), bytes);
}

Document::~Document() = default;

world::Game& Document::game() const { return *state_->game; }

const std::shared_ptr<world::Game>& Document::shared_game() const { return state_->game; }

const std::string& Document::level() const { return state_->level; }

Preview& Document::preview() const { return *state_->preview; }

std::vector<uint8_t> Document::bytes() const { return assets::write_markup(state_->tree.markup()); }

std::function<std::vector<uint8_t>()> Document::snapshot() const {
  return [markup = state_->tree.markup()] { return assets::write_markup(markup); };
}

uint64_t Document::version() const { return state_->history.version(); }

bool Document::exists(ElementId id) const { return state_->tree.exists(id); }

ElementId Document::owner(ElementId id) const {
  (void)state_->element(id);
  return state_->tree.owner(id);
}

const std::vector<ElementId>& Document::members(ElementId id) const {
  (void)state_->element(id);
  return state_->tree.members(id);
}

std::vector<ElementId> Document::objects(ElementId within) const {
  (void)state_->element(within);
  std::vector<ElementId> ids;
  gather_members(state_->tree, within, ids);
  return ids;
}

const assets::Table& Document::kind(ElementId id) const { return state_->kind(id); }

std::optional<std::string_view> Document::written(ElementId id, std::string_view attribute) const {
  const assets::WrittenAttribute* found = state_->element(id).find(attribute);
  return found != nullptr ? std::optional<std::string_view>(found->value) : std::nullopt;
}

assets::FieldValue Document::value(ElementId id, std::string_view field) const {
  const assets::Table& table = state_->table_for(id, field);
  if (const std::optional<std::string_view> text = written(id, field)) {
    if (std::optional<assets::FieldValue> own = try_parse(table[field], *text)) return std::move(*own);
  }
  const assets::Type* base = game().catalog().find(type(id));
  if (base != nullptr && base->kind == &table) return table[field].get(base->data.get());
  return table[field].get(table.make(nullptr).get());
}

world::Placement Document::placement(ElementId id) const {
  (void)state_->element(id);
  return state_->placement(id);
}

std::vector<ElementId> Document::outermost(std::span<const ElementId> ids) const {
  const std::unordered_set<ElementId> given(ids.begin(), ids.end());
  std::unordered_set<ElementId> listed;
  std::vector<ElementId> found;
  for (const ElementId id : ids) {
    if (!exists(id) || !listed.insert(id).second) continue;
    ElementId above = owner(id);
    while (above != ElementId::kNone && !given.contains(above)) above = state_->tree.owner(above);
    if (above == ElementId::kNone) found.push_back(id);
  }
  return found;
}

void Document::begin_step(std::string name) { state_->history.open(std::move(name), state_->tree); }

void Document::end_step() { state_->history.close(); }

void Document::cancel_step() {
  const Step* step = state_->history.open_step();
  if (step == nullptr) return;
  step->undo();
  state_->show(*step, &Step::redo);
  state_->history.forget_open_step();
}

std::string_view Document::undo_name() const { return state_->history.undo_name(); }

std::string_view Document::redo_name() const { return state_->history.redo_name(); }

std::vector<ElementId> Document::undo() {
  end_step();
  const Step* step = state_->history.last();
  if (step == nullptr) return {};
  step->undo();
  state_->show(*step, &Step::redo);
  state_->history.go_back();
  return present_objects(state_->tree, step->subjects());
}

std::vector<ElementId> Document::redo() {
  end_step();
  const Step* step = state_->history.next();
  if (step == nullptr) return {};
  step->redo();
  state_->show(*step, &Step::undo);
  state_->history.go_forward();
  return present_objects(state_->tree, step->subjects());
}

void Document::replace_game(std::shared_ptr<world::Game> game) {
  state_->preview = std::make_unique<Preview>(game, read_for_editing(*game, level(), bytes()), state_->tree);
  state_->game = std::move(game);
}

}  // namespace scraplight::editor
