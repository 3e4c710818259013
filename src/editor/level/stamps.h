#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "editor/document/document.h"
#include "editor/level/gizmo.h"
#include "editor/survey.h"

namespace scraplight::editor {

/// Something that the palette offers.
struct Stamp {
  std::string label;
  std::string shelf;  ///< kBasicShelf, or the name of its kind.
  std::string type;   ///< A type's id, or the name of a kind.
  std::vector<std::pair<std::string, std::string>> fields;
  std::string name;  ///< With a number after it, if that is taken.
};

inline constexpr const char* kBasicShelf = "basics";

/// Bare lights, triggers and the like, then the types that are scenery and props, and then all the rest.
std::vector<Stamp> stamps_of(world::Game& game);

/// What a stamp makes, alone at the origin of a world of its own.
class Specimen {
 public:
  /// Throws an Error if it cannot be made.
  Specimen(std::shared_ptr<world::Game> game, const Stamp& stamp);

  [[nodiscard]] world::World& world() { return world_; }
  [[nodiscard]] const world::Object& object() const { return world_.objects()[id_]; }

  /// Around its models, before it was moved. Empty if it has none.
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  /// How it goes on a surface: a light above it, a decal along it, and anything else upright, resting on it.
  /// `heading` is in radians.
  [[nodiscard]] world::Placement placement_on(const Surface& surface, float heading, const Snapping& snapping) const;

  /// For a model that is aimed at a wall: the nearest point in front of that where it is clear of it. Otherwise
  /// nothing.
  [[nodiscard]] std::optional<vec3> clear_of(const Surface& surface, float heading) const;

  void move_to(const world::Placement& placement);

  /// Gives its models a glowing rim, which sets them apart from the level's own.
  void haunt();

 private:
  world::World world_;
  world::ObjectId id_;
  std::vector<std::pair<world::ObjectId, world::Placement>> roots_;  ///< A group's members may go free.
  Box bounds_;
  float rest_height_ = 0;
};

/// How far above a surface an object's origin is when it stands on it.
float rest_height(const world::Object& object);

/// Adds what a stamp makes to the level.
ElementId place_stamp(Document& document, const Stamp& stamp, const world::Placement& placement);

}  // namespace scraplight::editor
