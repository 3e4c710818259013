#include "world/content.h"

#include "core/error.h"

namespace scraplight::world {

Content::Content(GameSource where) : source(std::move(where)), files(source.game, source.mods) {
  if (files.spelling("game.xml").empty()) throw Error("{}: has no game.xml, so it is no game", source.game.string());
}

std::shared_ptr<PreparedModel> Content::model(std::string_view name) {
  std::shared_ptr<const assets::Model> current = library.model(name);
  auto found = models_.find(name);
  if (found == models_.end()) found = models_.emplace(name, nullptr).first;
  if (!found->second || found->second->model != current)
    found->second = std::make_shared<PreparedModel>(std::move(current));
  return found->second;
}

bool Content::refresh(Faults& faults) {
  const std::vector<std::string> changed = files.rescan();
  if (changed.empty()) return false;
  changed_.insert(changed.begin(), changed.end());
  library.refresh(changed, faults);
  return true;
}

}  // namespace scraplight::world
