#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "bot/bot.h"
#include "platform/process.h"
#include "render/renderer.h"
#include "stage/stage.h"
#include "world/session.h"

namespace scraplight::app {

/// What to draw, and how.
struct Shot {
  std::filesystem::path scene;  ///< A glTF file, a level or a game: see world::find_level().
  std::string level;
  script::Table level_options;
  uint64_t seed = 1;
  std::optional<bot::Style> bot;
  std::vector<std::filesystem::path> mods;
  std::vector<world::Module> modules;
  ivec2 size{1280, 720};
  render::Settings settings;
};

/// The game that the program plays when it is given none, and the one that has the lab's yard and props.
std::filesystem::path bundled_game();
std::filesystem::path lab_game();

/// Makes a scene that is the bare id of a level of the bundled game into that game and level.
void find_bundled_level(Shot& shot);

/// Plays a glTF file or a level through its own camera, with no display, and no player but a bot.
class ScenePlayer {
 public:
  /// Frames and exposes a glTF file as it is at this moment, and prints its warnings.
  ScenePlayer(const Shot& shot, float seconds);

  /// A level's time never goes back.
  void draw(float seconds);

  render::Renderer& renderer() { return renderer_; }
  [[nodiscard]] const gpu::Device& device() const { return device_; }

 private:
  void open_model(const std::filesystem::path& file, float seconds);

  gpu::Device device_{{.tend_memory = platform::prefer_large_pages}};
  render::Renderer renderer_{device_};
  render::View view_;
  std::optional<stage::PlacedModel> placed_;
  std::optional<world::Session> session_;
  std::optional<bot::Bot> bot_;
  stage::Stage stage_{renderer_.scene()};
};

inline constexpr float kFrameSeconds = 1.0F / 30;  ///< Between the frames that `render` and `bench` draw.

/// Writes PNG files from a moment on. If there is more than one, each has its number before the extension.
void write_pictures(const Shot& shot, float from, int frames, const std::filesystem::path& file);

}  // namespace scraplight::app
