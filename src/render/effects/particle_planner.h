#pragma once

#include <cstdint>
#include <glm/gtc/type_precision.hpp>
#include <memory>
#include <span>
#include <vector>

#include "render/effects/particle_table.h"
#include "render/effects/particles.h"
#include "render/effects/shader_types.h"
#include "render/view.h"

namespace scraplight::render {

/// What particles must have in common to be drawn together.
struct ParticleKind {
  std::shared_ptr<const assets::Image> image;
  bool lit = false;

  bool operator==(const ParticleKind&) const = default;
};

struct ParticleDraw {
  const ParticleKind* kind = nullptr;
  uint32_t first_instance = 0;
  uint32_t instances = 0;
};

/// Finds the particles in view and puts them in draws. It needs no device. Particles that overlap are drawn back to
/// front, whichever systems they belong to, unless all in view are additive and so need no order.
class ParticlePlanner {
 public:
  void plan(const Particles& particles, const View& view);

  [[nodiscard]] size_t instance_count() const { return order_.size(); }
  /// Straight into the device's memory, which must have room for instance_count().
  void write_instances(ParticleInstance* target) const;
  [[nodiscard]] std::span<const ParticleDraw> draws() const { return draws_; }
  [[nodiscard]] const std::vector<vec4>& table() const { return table_.texels(); }
  /// Around those that are lit, in the world.
  [[nodiscard]] const Box& lit_bounds() const { return lit_bounds_; }

 private:
  /// A particle in view.
  struct Item {
    uint32_t nearness = 0;  ///< Rises from back to front.
    uint32_t instance = 0;
    uint32_t group : 31 = 0;  ///< Its kind, and once it has one its batch.
    uint32_t additive : 1 = 0;
    glm::u8vec4 cells{0};  ///< The first and the last.
  };
  class Lens;

  void gather(const RunningSystem& system, size_t emitter_index, Lens& lens);
  uint32_t kind_of(const ParticleKind& kind);
  void sort_back_to_front();
  void group_by_kind();
  void make_draws(std::span<const uint32_t> kinds_of_groups);

  ParticleTable table_;
  std::vector<ParticleKind> kinds_;
  std::vector<ParticleInstance> instances_;
  std::vector<Item> items_;
  std::vector<Item> spare_items_;
  std::vector<uint32_t> order_;  ///< Indices into `instances_`.
  std::vector<ParticleDraw> draws_;
  Box lit_bounds_;
};

}  // namespace scraplight::render
