#include "ui/settings.h"

#include <limits>

#include "assets/xml.h"
#include "assets/xml/field_reader.h"
#include "assets/xml/limits.h"
#include "core/error.h"
#include "core/files.h"

namespace scraplight::ui {
namespace {

namespace fs = std::filesystem;
using platform::ActionDesc;

constexpr int kVersion = 1;

const assets::Table& binding_table() {
  static const assets::Table table =
      assets::TableOf<ActionDesc>("binding", "An action whose controls the player has changed.")
          .field("id", &ActionDesc::id, "The action.", {.required = true})
          .field("controls", &ActionDesc::controls, "All of its controls.")
          .checked_by([](const ActionDesc& binding) {
            for (const std::string& control : binding.controls) platform::check_control(control);
          });
  return table;
}

/// It has no name if there is no file, or none that can be used.
assets::Element read_root(const fs::path& file, int newest_version, Faults& faults) {
  std::error_code ignored;
  if (fs::status(file, ignored).type() == fs::file_type::not_found) return {};
  try {
    return assets::parse_xml(read_file(file, assets::kMostXmlBytes), file.string(), settings_table().name,
                             newest_version, faults);
  } catch (const Error& error) {
    faults.push_back({.message = error.what()});
    return {};
  }
}

bool is_newer(const fs::path& file) {
  Faults ignored;
  return read_root(file, kVersion, ignored).name != read_root(file, std::numeric_limits<int>::max(), ignored).name;
}

fs::path keep_copy(const fs::path& file) {
  fs::path copy = unused_name_beside(file, "damaged");
  std::error_code failure;
  if (fs::copy_file(file, copy, failure)) return copy;
  throw Error("{}: is damaged and cannot be copied, so it stays as it is: {}", file.string(), failure.message());
}

}  // namespace

const assets::Table& settings_table() {
  const assets::FieldRules volume{.min = 0, .max = 1};
  static const assets::Table table =
      assets::TableOf<Settings>("settings", "What a player has chosen.")
          .field("master_volume", &Settings::master_volume, "Of all sound.", volume)
          .field("effects_volume", &Settings::effects_volume, "Of the sounds of the world.", volume)
          .field("music_volume", &Settings::music_volume, "Of the music.", volume)
          .field("interface_volume", &Settings::interface_volume, "Of the HUD and the menus.", volume)
          .field("quality", &Settings::quality, "Of the picture.", {.choices = {"auto", "low", "medium", "high"}})
          .field("fullscreen", &Settings::fullscreen, "The game fills the screen.")
          .field("brightness", &Settings::brightness, "Of the lit scene, as the screen shows it.",
                 {.min = 0.5, .max = 2})
          .field("shake", &Settings::shake, "The share of the camera's shake that shows.", {.min = 0, .max = 1})
          .field("game_speed", &Settings::game_speed, "Seconds of the world in a real one.", {.min = 0.5, .max = 1})
          .field("text_size", &Settings::text_size, "For the interface to apply.", {.min = 0.5, .max = 3})
          .field("language", &Settings::language, "For the interface to apply.")
          .list(&Settings::bindings, binding_table());
  return table;
}

Settings load_settings(const fs::path& file, Faults& faults) {
  Settings settings;
  const assets::Element root = read_root(file, kVersion, faults);
  const size_t before = faults.size();
  assets::read_fields(root, settings_table(), &settings, file.string(), faults);

  // In a damaged file, a binding with no controls may be one whose controls could not be read.
  const bool damaged = faults.size() > before;
  std::erase_if(settings.bindings, [damaged](const ActionDesc& binding) {
    return damaged && (binding.controls.empty() || !assets::flaws_of(binding_table(), &binding).empty());
  });
  return settings;
}

fs::path save_settings(const fs::path& file, const Settings& settings) {
  Faults faults;
  load_settings(file, faults);
  if (!faults.empty() && is_newer(file)) {
    throw Error("{}: is from a newer Scraplight, so these settings are not saved", file.string());
  }
  fs::path copy = faults.empty() ? fs::path() : keep_copy(file);

  std::error_code ignored;  // Writing then says what is wrong.
  fs::create_directories(file.parent_path(), ignored);
  const std::string text = assets::write_xml(settings_table(), &settings, kVersion);
  write_file(file, {reinterpret_cast<const uint8_t*>(text.data()), text.size()});
  return copy;
}

}  // namespace scraplight::ui
