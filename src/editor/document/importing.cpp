#include "editor/document/importing.h"

#include <algorithm>

#include "assets/catalog/index.h"
#include "assets/files/names.h"
#include "assets/gltf.h"
#include "assets/xml/encoding.h"
#include "assets/xml/limits.h"
#include "core/files.h"
#include "editor/document/layout.h"
#include "editor/document/level_file.h"
#include "editor/document/naming.h"
#include "world/objects/kinds.h"

namespace scraplight::editor {
namespace {

constexpr uintmax_t kMostImportedBytes = uintmax_t{1} << 30U;
constexpr std::string_view kNewTypes = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- The level editor adds a type here for each model that it imports. They may be changed, or moved to other files. -->
<types version="1">
</types>
)";

/// Only the one file is copied, so it must hold all that it needs.
class NoSideFiles : public assets::SideFiles {
 public:
  std::string find(const std::string& /*name*/) override {
    throw Error("is a file of its own; export the model with everything packed in");
  }
  std::vector<uint8_t> read(const std::string& /*found*/, uintmax_t /*max_bytes*/) override { return {}; }
};

std::vector<uint8_t> read_whole_model(const std::filesystem::path& file) {
  if (assets::fold_case(assets::utf8_of(file.extension())) != ".glb") {
    throw Error("{}: only a .glb file can be imported; export the model as glTF Binary", file.string());
  }
  std::vector<uint8_t> bytes = read_file(file, kMostImportedBytes);
  NoSideFiles side_files;
  (void)assets::load_gltf(bytes, file.string(), side_files);
  return bytes;
}

/// In lower case, with hyphens for all of ASCII but letters and digits, so that it suits a file, a list and Lua.
std::string stem_for(const std::filesystem::path& file) {
  const std::string name = assets::utf8_of(file.stem());
  std::string stem;
  for (const char letter : assets::fits_in_xml(name) ? assets::fold_case(name) : "") {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
    if (plain || static_cast<uint8_t>(letter) > INT8_MAX) {
      stem += letter;
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "model" : stem;
}

/// A name that is free, or that these very bytes have.
std::string model_name_for(const assets::GameFiles& files, const std::string& stem, const std::vector<uint8_t>& bytes) {
  const auto name_of = [](const std::string& each) { return fmt::format("models/{}.glb", each); };
  const std::string name = name_of(Namer().unused(stem, [&](const std::string& each) {
    return !files.spelling(name_of(each)).empty() && files.read(name_of(each), kMostImportedBytes) != bytes;
  }));
  return files.spelling(name).empty() ? name : files.spelling(name);
}

bool is_taken(world::Game& game, const std::string& id, const std::string& model) {
  try {
    const auto* solid = dynamic_cast<const world::SolidDesc*>(game.describe(game.type(id)).get());
    return solid == nullptr || solid->model != model;
  } catch (const Error&) {
    return false;
  }
}

std::vector<uint8_t> with_type(const std::vector<uint8_t>& types, const std::string& file, const std::string& id,
                               const std::string& model) {
  Faults faults;
  (void)assets::parse_xml(types, file, "types", assets::kCatalogVersion, faults);
  if (!faults.empty()) throw world::Refusal(std::move(faults));
  Tree tree(assets::read_markup(types));
  Step step(tree);
  const std::vector<std::pair<std::string, std::string>> attributes{{"id", id}, {"model", model}, {"shape", "auto"}};
  append_new(step, ElementId::kLevel, "static", attributes);
  return assets::write_markup(tree.markup());
}

}  // namespace

std::string import_glb(world::Game& game, const std::filesystem::path& file,
                       const std::function<void(const std::string&)>& adopt) {
  const assets::GameFiles& files = game.content().files;
  const std::vector<uint8_t> bytes = read_whole_model(file);
  const std::string stem = stem_for(file);
  const std::string model = model_name_for(files, stem, bytes);
  std::string id = Namer().unused(stem, [&](const std::string& each) { return is_taken(game, each, model); });
  const bool has_model = !files.spelling(model).empty();
  if (has_model && game.catalog().find(id) != nullptr) {
    adopt(id);
    return id;
  }

  // A mod's file would hide the game's own of the same name, and any other mod's.
  const std::vector<std::string> mods = files.mods();
  const std::string types = mods.empty() ? "types/imported.xml" : fmt::format("types/imported-{}.xml", mods.back());
  const bool has_types = !files.spelling(types).empty();
  const std::vector<uint8_t> before =
      has_types ? files.read(types, assets::kMostXmlBytes) : std::vector<uint8_t>(kNewTypes.begin(), kNewTypes.end());
  const std::vector<uint8_t> after = with_type(before, files.locate(types), id, model);

  if (!has_model) write_game_file(files, model, bytes);
  bool declared = false;
  try {
    write_game_file(files, types, after);
    declared = true;
    adopt(id);
  } catch (const Error&) {
    std::error_code ignored;
    if (!has_model) std::filesystem::remove(files.place_to_write(model), ignored);
    if (declared && !has_types) std::filesystem::remove(files.place_to_write(types), ignored);
    if (declared && has_types) write_game_file(files, types, before);
    throw;
  }
  return id;
}

}  // namespace scraplight::editor
