// What weapons can hit. Aim is automatic in height, so a target is a circle on the map, and only scenery is solid.
#pragma once

#include "robots/robot.h"
#include "world/physics/physics.h"

namespace scraplight::robots {

struct Target {
  /// The point of its edge that faces another.
  [[nodiscard]] vec3 edge_towards(vec3 point) const { return middle + heading_of(point - middle) * radius; }

  /// Metres from a point to its edge, on the map.
  [[nodiscard]] float gap_to(vec3 point) const { return glm::length(flat(middle - point)) - radius; }

  /// Metres along a level line of length 1 at which that comes to it, or 0 if the line starts in it and heads inwards.
  [[nodiscard]] std::optional<float> met_by(vec3 from, vec3 heading) const;

  ObjectId id;
  vec3 middle{0};
  float radius = 0;
};

/// The living robots, whole fixtures and explosives that are not of this team. All, if there is none.
std::vector<Target> targets_of(World& world, const std::string* team);

/// Of a robot, at the height of its hull.
vec3 middle_of(const World& world, const Robot& robot);

enum class Stops : uint8_t {
  kSight,  ///< Scenery, but for what is tagged `see-through`.
  kShots,  ///< That, and loose things other than parts and explosives.
  kBodies  ///< All scenery.
};

/// The first thing in the way between two points. No actor is, and nor is the game object `ignore`.
std::optional<world::RayHit> first_obstacle(World& world, vec3 from, vec3 to, Stops stops, ObjectId ignore = {});

}  // namespace scraplight::robots
