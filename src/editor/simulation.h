#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "editor/exhibit.h"
#include "world/physics/physics.h"
#include "world/session.h"

namespace scraplight::editor {

/// What scenes are opened with.
struct Games {
  std::filesystem::path lab;
  world::GameSource modded;  ///< Its mods are laid over that game, and over no other.
  std::vector<world::Module> modules;
};

/// The folder or zip of the game in which a scene is opened.
std::filesystem::path game_of(const std::filesystem::path& scene, const std::filesystem::path& lab);

/// One opened scene as a world that runs, with no player, and follows edits to its game's files.
class Simulation {
 public:
  /// `scene` and `level` are as for world::find_level(), and an empty scene is the yard. Throws an Error if it is bad.
  Simulation(const Games& games, const std::filesystem::path& scene, float aspect, const std::string& level = "");

  /// For a frame of this length.
  void advance(float seconds);

  /// Pauses, and runs one tick.
  void step();

  /// How far from the last tick but one to the last the picture should be.
  [[nodiscard]] float blend() const { return paused ? 1 : clock_.blend(); }

  /// The scene's own, as it is now.
  [[nodiscard]] Camera camera() const;

  /// True for a moment after an edit has taken effect.
  [[nodiscard]] bool just_reloaded() const { return notice_left_ > 0; }

  // An edit replaces what these return, but the handles of objects stay valid.

  [[nodiscard]] world::World& world() const { return session.world(); }
  [[nodiscard]] world::Objects& objects() const { return world().objects(); }
  [[nodiscard]] world::Physics& physics() const;

  world::Session session;
  std::string name;                ///< Of the level or the file.
  std::optional<Exhibit> exhibit;  ///< If the scene is a glTF file.
  bool paused = false;

 private:
  void follow_edits(float seconds);

  world::TickClock clock_;
  float since_look_ = 0;  ///< Seconds, like the next.
  float notice_left_ = 0;
};

}  // namespace scraplight::editor
