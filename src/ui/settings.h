// What a player has chosen, and the file that keeps it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "assets/fields.h"
#include "core/fault.h"
#include "platform/actions.h"

namespace scraplight::ui {

enum class QualityChoice : uint8_t { kAuto, kLow, kMedium, kHigh };

struct Settings {
  float master_volume = 1;
  float effects_volume = 1;
  float music_volume = 1;
  float interface_volume = 1;
  QualityChoice quality = QualityChoice::kAuto;
  bool fullscreen = false;
  float brightness = 1;
  float shake = 1;
  float game_speed = 1;
  float text_size = 1;
  std::string language;
  std::vector<platform::ActionDesc> bindings;  ///< As platform::Actions::changes() gives them.

  bool operator==(const Settings&) const = default;
};

/// Its fields by name, for menus as for the file.
const assets::Table& settings_table();

/// With no such file, the defaults. Whatever cannot be used adds a fault and keeps its default.
Settings load_settings(const std::filesystem::path& file, Faults& faults);

/// Makes the file's folder, and replaces the file whole or not at all. A damaged file is first copied to a new name,
/// which is returned; else the result is empty. Throws an Error if it cannot write, or if a newer version wrote the
/// file.
std::filesystem::path save_settings(const std::filesystem::path& file, const Settings& settings);

}  // namespace scraplight::ui
