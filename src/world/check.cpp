#include "world/check.h"

#include <algorithm>
#include <set>

#include "assets/files/names.h"
#include "core/parallel.h"
#include "world/check_lua.h"
#include "world/systems/scripts.h"
#include "world/world.h"

namespace scraplight::world {
namespace {

constexpr size_t kMostCheckedAhead = size_t{1} << 30U;  // Bytes. What is left is read on one core.

void append_new(Faults& faults, const Faults& more) {
  for (const Fault& fault : more) {
    if (std::ranges::find(faults, fault) == faults.end()) faults.push_back(fault);
  }
}

/// These are decoded whole, and so have a lower limit than music.
std::set<std::string> effect_files(Game& game) {
  std::set<std::string> files;
  for (const assets::Type* type : game.catalog().types()) {
    const auto sound = std::dynamic_pointer_cast<const SoundObjectDesc>(game.describe(*type, {}));
    if (sound) files.insert(sound->files.begin(), sound->files.end());
  }
  return files;
}

/// Of a sound it gives the bytes, which are yet to be decoded.
std::shared_ptr<const std::vector<uint8_t>> read_used(Content& content, const assets::FileUse& use,
                                                      CheckReport& report) {
  try {
    if (use.kind == assets::FileKind::kSound) return content.library.bytes(use.name);
    if (use.kind == assets::FileKind::kImage) content.library.image(use.name);
    if (use.kind != assets::FileKind::kModel) return nullptr;
    for (const std::string& warning : content.library.model(use.name)->warnings) {
      report.remarks.push_back({content.files.locate(use.name), 0, warning});
    }
  } catch (const Error& failure) {
    report.faults.push_back({use.used_in, use.line, failure.what()});
  }
  return nullptr;
}

Faults decode_used(const Content& content, const assets::FileUse& use, std::span<const uint8_t> sound, bool is_effect) {
  try {
    if (is_effect) {
      assets::decode_sound(sound);
    } else {
      assets::check_sound(sound);
    }
    return {};
  } catch (const Error& failure) {
    return {{use.used_in, use.line, fmt::format("{}: {}", content.files.locate(use.name), failure.what())}};
  }
}

void check_files(Game& game, CheckReport& report) {
  Content& content = game.content();
  std::vector<assets::FileUse> uses = game.catalog().files_used();
  // The catalog has reported those that are missing.
  std::erase_if(uses, [&](const assets::FileUse& use) { return content.files.spelling(use.name).empty(); });

  assets::AssetNames names;
  for (const assets::FileUse& use : uses) {
    if (use.kind == assets::FileKind::kModel) names.models.push_back(use.name);
    if (use.kind == assets::FileKind::kImage) names.images.push_back(use.name);
  }
  content.library.read_ahead(names, kMostCheckedAhead);
  content.library.finish_reading_ahead();
  std::vector<std::shared_ptr<const std::vector<uint8_t>>> sounds;
  sounds.reserve(uses.size());
  for (const assets::FileUse& use : uses) sounds.push_back(read_used(content, use, report));

  const std::set<std::string> effects = effect_files(game);
  std::vector<Faults> of_sounds(uses.size());
  run_on_all_cores(uses.size(), [&](size_t index) {
    const assets::FileUse& use = uses[index];
    if (sounds[index]) of_sounds[index] = decode_used(content, use, *sounds[index], effects.contains(use.name));
  });
  for (const Faults& faults : of_sounds) append_new(report.faults, faults);
}

void remark_on_unread_xml(const assets::GameFiles& files, Faults& remarks) {
  for (const std::string& name : files.list("", ".xml")) {
    const std::string key = assets::fold_case(name);
    if (key == "game.xml" || key.starts_with("types/") || key.starts_with("levels/")) continue;
    remarks.push_back(
        {files.locate(name), 0, "this is never read: types and patches go in types/, and levels in levels/"});
  }
}

/// A mount that a model lacks, say, shows only when an object is made.
void try_types(const std::shared_ptr<Game>& game, Faults& faults) {
  World world(game, "", 0);
  for (const assets::Type* type : game->catalog().types()) {
    try {
      world.objects().remove(world.objects().spawn({type}));
    } catch (const Refusal& refusal) {
      append_new(faults, refusal.faults);
    }
  }
}

/// By now, a script has had time to spawn what a camera follows.
void check_cameras(const World& world, Faults& faults) {
  const Objects& objects = world.objects();
  for (const assets::Placed& placed : world.level().objects) {
    const auto camera =
        std::dynamic_pointer_cast<const CameraDesc>(world.game().describe(*placed.type, placed.settings));
    if (!camera || camera->follow.empty() || objects.find(camera->follow)) continue;
    std::vector<std::string> names;
    for (const assets::Placed& other : world.level().objects) {
      if (!other.name.empty()) names.push_back(other.name);
    }
    if (std::ranges::find(names, camera->follow) != names.end()) continue;
    faults.push_back({*placed.file, placed.line, "follow: " + unknown_name("object", camera->follow, names)});
  }
}

void try_level(const std::shared_ptr<Game>& game, const std::string& id, Faults& faults) {
  try {
    World world(game, id, 0);
    while (world.tick() < kTicksPerSecond) world.step();
    append_new(faults, world.system<Scripts>().take_faults());
    check_cameras(world, faults);
    world.save();
    append_new(faults, world.system<Scripts>().take_faults());
  } catch (const Refusal& refusal) {
    append_new(faults, refusal.faults);
  } catch (const Error& failure) {
    const assets::GameFiles& files = game->content().files;
    const std::string xml = fmt::format("levels/{}.xml", id);
    faults.push_back({files.locate(files.spelling(xml).empty() ? "levels/" + id : xml), 0, failure.what()});
  }
}

}  // namespace

Faults check_scripts(Game& game, std::span<const std::string> files) {
  const script::Api simulation_api = declared_api(game.modules(), true);
  const script::Api interface_api = declared_api(game.modules(), false);
  script::Sandbox simulation(sandbox_for(game, simulation_api));
  script::Sandbox interface_state(sandbox_for(game, interface_api));
  const std::string interface_file = game.content().files.spelling(game.desc().interface_script);
  Faults faults;
  for (const std::string& file : files) {
    simulation.refill();
    interface_state.refill();
    // Either state may be the one that requires a file, so it is sound if it loads in one.
    const bool is_interface = game.content().files.spelling(file) == interface_file;
    const bool sound = (!is_interface && simulation.load(file)) || interface_state.load(file);
    const Faults of_simulation = simulation.take_faults();
    const Faults of_interface = interface_state.take_faults();
    if (!sound) append_new(faults, is_interface ? of_interface : of_simulation);
  }
  return faults;
}

CheckReport check_game(const GameSource& source, std::span<const Module> modules) {
  return check_game(std::make_shared<Content>(source), modules);
}

CheckReport check_game(std::shared_ptr<Content> content, std::span<const Module> modules) {
  CheckReport report;
  const auto game = std::make_shared<Game>(std::move(content), modules, report.faults, report.remarks);
  assets::Catalog& catalog = game->catalog();
  const bool ids_are_known = report.faults.empty();
  remark_on_unread_xml(game->content().files, report.remarks);
  std::vector<assets::Level> levels;
  for (const std::string& id : catalog.level_ids())
    levels.push_back(catalog.read_level(id, report.faults, report.remarks));
  check_files(*game, report);
  append_new(report.faults, check_scripts(*game, game->content().files.list("", ".lua")));
  check_lua(*game, levels, ids_are_known, report);
  if (!report.faults.empty()) return report;

  for (assets::Level& level : levels) game->keep_level(std::move(level));
  try_types(game, report.faults);
  for (const std::string& id : catalog.level_ids()) try_level(game, id, report.faults);
  return report;
}

}  // namespace scraplight::world
