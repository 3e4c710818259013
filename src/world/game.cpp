#include "world/game.h"

#include <algorithm>

namespace scraplight::world {

Refusal::Refusal(Faults all) : Error("{}", all.at(0).text()), faults(std::move(all)) {}

Tables::Tables(std::span<const Module> modules) {
  for (const Module& module : modules) {
    kinds.insert(kinds.end(), module.kinds.begin(), module.kinds.end());
    if (!module.check_control) continue;
    actions.check = [check = module.check_control](const void* action) {
      std::ranges::for_each(static_cast<const ActionDesc*>(action)->controls, check);
    };
  }
  for (const Kind& kind : kinds) vocabulary.kinds.push_back(kind.table);
}

Game::Game(std::shared_ptr<Content> content, std::span<const Module> modules, Faults& faults, Faults& remarks)
    : content_(std::move(content)),
      modules_(with_engine(modules)),
      tables_(modules_),
      catalog_(content_->files, tables_.vocabulary, faults, remarks) {}

std::shared_ptr<Game> Game::open(std::shared_ptr<Content> content, std::span<const Module> modules) {
  Faults faults;
  Faults remarks;
  auto game = std::make_shared<Game>(std::move(content), modules, faults, remarks);
  if (!faults.empty()) throw Refusal(std::move(faults));
  return game;
}

std::shared_ptr<const assets::Level> Game::level(std::string_view id) {
  if (const auto found = levels_.find(id); found != levels_.end()) return found->second;
  Faults faults;
  Faults remarks;
  assets::Level level =
      id.empty() ? assets::Level{.data = level_table().make(nullptr)} : catalog_.read_level(id, faults, remarks);
  if (!faults.empty()) throw Refusal(std::move(faults));
  const auto kept = std::make_shared<const assets::Level>(std::move(level));
  return levels_.emplace(kept->id, kept).first->second;  // Under its own spelling, of the many that find it.
}

assets::Level Game::read_level(std::string_view id, std::span<const uint8_t> bytes) {
  Faults faults;
  Faults remarks;
  assets::Level level = catalog_.read_level(id, bytes, faults, remarks);
  if (!faults.empty()) throw Refusal(std::move(faults));
  return level;
}

void Game::substitute_level(const std::string& id, std::span<const uint8_t> bytes) {
  levels_.insert_or_assign(id, std::make_shared<const assets::Level>(read_level(id, bytes)));
}

void Game::keep_level(assets::Level level) {
  const std::string id = level.id;
  levels_.insert_or_assign(id, std::make_shared<const assets::Level>(std::move(level)));
}

std::shared_ptr<const ObjectDesc> Game::describe(const assets::Type& type,
                                                 std::span<const assets::Setting> settings) const {
  std::shared_ptr<const void> data = type.data;
  if (!settings.empty()) {
    const std::shared_ptr<void> changed = type.kind->make(type.data.get());
    for (const assets::Setting& setting : settings) setting.field->set(changed.get(), setting.value);
    if (type.kind->check) type.kind->check(changed.get());
    data = changed;
  }
  return {data, std::ranges::find(tables_.kinds, type.kind, &Kind::table)->desc_of(data.get())};
}

const assets::Type& Game::type(std::string_view name) const {
  if (const assets::Type* type = catalog_.find(name)) return *type;
  const bool is_kind = std::ranges::any_of(tables_.kinds, [&](const Kind& kind) { return kind.table->name == name; });
  return is_kind ? catalog_.plain(name) : catalog_[name];
}

size_t Game::action(std::string_view id) const {
  const std::vector<ActionDesc>& actions = desc().actions;
  const auto found = std::ranges::find(actions, id, &ActionDesc::id);
  if (found != actions.end()) return static_cast<size_t>(found - actions.begin());
  std::vector<std::string> ids;
  ids.reserve(actions.size());
  for (const ActionDesc& action : actions) ids.push_back(action.id);
  throw Error("{}", unknown_name("action", id, ids));
}

const script::Source& Game::script(std::string_view name) {
  const assets::GameFiles& files = content_->files;
  auto found = scripts_.find(name);
  if (found == scripts_.end()) found = scripts_.find(files.spelling(name));
  if (found == scripts_.end()) {
    std::vector<uint8_t> bytes = files.read(name, script::kMaxSourceBytes);
    const std::string spelling = files.spelling(name);
    found = scripts_.emplace(spelling, script::Source{spelling, files.locate(name), std::move(bytes)}).first;
  }
  return found->second;
}

std::vector<std::string> Game::scripts_read() const {
  std::vector<std::string> names;
  names.reserve(scripts_.size());
  for (const auto& [name, source] : scripts_) names.push_back(name);
  return names;
}

}  // namespace scraplight::world
