#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/camera.h"
#include "world/physics/body.h"
#include "world/physics/shape.h"

namespace scraplight::world {

inline constexpr float kGravity = 9.81F;    ///< Metres a second squared, along -Y.
inline constexpr float kTopSpeed = 300;     ///< Metres a second. Anything faster is slowed to this.
inline constexpr float kFarthest = 5e4F;    ///< Metres along any axis. A dynamic body stops there, and sleeps.
inline constexpr float kSlowestHit = 0.5F;  ///< Metres a second. Bodies that meet more gently make no Contact.
/// Of bodies that are near each other. Any more pass through each other, since a pair that touches takes kilobytes.
inline constexpr size_t kMostPairs = 250'000;

struct RayHit {
  BodyId body;
  uint32_t owner = 0;
  float distance = 0;
  vec3 point{0};
  vec3 normal{0};  ///< On the side that the ray came from.
};

enum class RayTargets : uint8_t { kAll, kScenery };  ///< Scenery is the static and kinematic bodies.

/// One line of a collision shape's outline, in world space.
struct Wire {
  vec3 from{0};
  vec3 to{0};
  BodyId body;
};

/// Rigid bodies, stepped at a fixed rate. The same calls give the same bits.
///
/// Bodies that touch fall asleep together once all of them have stayed in place for a moment. A sleeping body
/// costs almost nothing, and its placement does not change by a bit, so whatever was cached about it stays valid.
///
/// A body's placement is that of its shape's origin, wherever its centre of mass is. Placement, velocity, spin and
/// sleep are all that is needed to carry on in a new Physics.
/// A stale handle, or a number that is not finite, throws an Error.
class Physics {
 public:
  Physics();
  ~Physics();
  Physics(const Physics&) = delete;
  Physics& operator=(const Physics&) = delete;

  /// Wakes what is around it, except before the first step: a saved world can be rebuilt in any order.
  BodyId add(const Shape& shape, const BodyDesc& desc);

  /// Wakes whatever leant on it.
  void remove(BodyId id);

  /// Takes a kinematic body there in the next step, at the speed that this implies.
  void move(BodyId id, const Placement& placement);

  /// Puts any body there at once, without passing through what lies between.
  void teleport(BodyId id, const Placement& placement);

  /// Gives a dynamic body an impulse in newton seconds, at a point of the world or else at its centre of mass.
  /// Like set_velocity(), it wakes the body, and does nothing to one that is not dynamic.
  void push(BodyId id, vec3 impulse, std::optional<vec3> point = std::nullopt);

  void set_velocity(BodyId id, vec3 velocity, vec3 spin);

  /// Advances by kTickSeconds, at a cost that follows what is awake or moving.
  void step();

  // What the last step did. These stay as they are until the next one, whatever is added or removed.

  [[nodiscard]] std::span<const Moved> moved() const;

  /// Once for each pair that hit. Resting, rolling, sliding and steady pushing make none.
  [[nodiscard]] std::span<const Contact> contacts() const;

  /// All that overlap now, sleeping or not, sorted and without repeats.
  [[nodiscard]] std::span<const Overlap> overlaps() const;

  [[nodiscard]] Placement placement(BodyId id) const;
  [[nodiscard]] vec3 velocity(BodyId id) const;
  [[nodiscard]] vec3 spin(BodyId id) const;
  [[nodiscard]] Motion motion(BodyId id) const;
  [[nodiscard]] bool asleep(BodyId id) const;

  /// How many pairs of bodies are near enough to be watched. Memory and the cost of a step follow this.
  [[nodiscard]] size_t pair_count() const;

  /// The nearest surface within `reach` metres, which must be finite. Rays pass through triggers, and out of a
  /// solid shape that they start in.
  [[nodiscard]] std::optional<RayHit> cast_ray(const Ray& ray, float reach, RayTargets targets = RayTargets::kAll,
                                               BodyId ignore = {}) const;

  /// The owners of the bodies that a shape there would cut, triggers aside, sorted and without repeats.
  /// A mesh counts as its hull.
  [[nodiscard]] std::vector<uint32_t> overlap(const Shape& shape, const Placement& placement) const;

  /// The outlines of the shapes inside a region, such as a camera's frustum, with those of moving bodies first.
  [[nodiscard]] std::vector<Wire> wireframe(std::span<const Plane> region, size_t max_wires) const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace scraplight::world
