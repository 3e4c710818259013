#include "world/content.h"

#include "core/error.h"

namespace scraplight::world {

Content::Content(GameSource where) : source(std::move(where)), files(source.game, source.mods) {
  if (!files.spelling("game.xml").empty()) return;
  const bool may_be_mod = !files.list("types", ".xml").empty();
  throw Error("{}: has no game.xml, so it is no game{}", source.game.string(),
              may_be_mod ? "; a mod goes after --mod" : "");
}

std::shared_ptr<PreparedModel> Content::model(std::string_view name) {
  std::shared_ptr<const assets::Model> current = library.model(name);
  auto found = models_.find(name);
  if (found == models_.end()) {
    const std::string spelling = files.spelling(name);  // A model within a level's file has none.
    found = models_.try_emplace(spelling.empty() ? std::string(name) : spelling).first;
  }
  try {
    if (!found->second || found->second->model != current) {
      found->second = std::make_shared<PreparedModel>(std::move(current));
    }
  } catch (const Error& failure) {
    throw Error("{}: {}", files.locate(name), failure.what());
  }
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
