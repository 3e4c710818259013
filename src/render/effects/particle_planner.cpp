#include "render/effects/particle_planner.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/random.h"
#include "render/effects/batcher.h"

namespace scraplight::render {
namespace {

constexpr int kGridSide = 32;  // Cells across the picture, in which the Batcher looks for overlaps.

constexpr float kMostPictures = 256;  // That the squares around all particles may cover together.

/// Four numbers from 0 up to 1 that a particle keeps all its life.
vec4 traits_of(uint64_t seed, uint32_t number) {
  const uint64_t bits = Random{~seed + number}.next();
  return vec4(std::bit_cast<glm::u16vec4>(bits)) * 0x1p-16F;
}

/// Moves particles off their paths, by an amount that follows from their age alone. Those born at about the same time
/// sway together, so that a plume snakes instead of just spreading.
class Eddies {
 public:
  Eddies(const assets::EmitterDesc& desc, double clock, uint64_t seed) : strength_(desc.turbulence) {
    constexpr dvec3 kRatios(1, 1.37, 0.79);  // So that the axes seldom line up.
    const dvec3 rates = kRatios * double{desc.turbulence_rate};
    // The phase is the rate times (age - time of birth), which is (2 * age - clock).
    phases_ = glm::fract(dvec3(Random{seed}.fraction()) - rates * clock);
    rates_ = rates * 2.0;
  }

  [[nodiscard]] vec3 offset(float age, vec3 traits) const {
    constexpr float kScatter = 0.6F;  // Of a turn.
    const vec3 phase = phases_ + traits * kScatter + rates_ * age;
    const vec3 ramp = (phase - vec3(glm::ivec3(phase))) * 2.0F - 1.0F;
    const vec3 arch = 1.0F - ramp * ramp;
    return (arch * arch * 2.0F - 1.0F) * (strength_ * age);  // Close to a cosine, and far cheaper.
  }

 private:
  float strength_;
  vec3 phases_{0};
  vec3 rates_{0};
};

}  // namespace

/// Where spheres show in the picture.
class ParticlePlanner::Lens {
 public:
  explicit Lens(const View& view)
      : camera(view.camera),
        axes(glm::mat3_cast(camera.rotation)),
        base_(camera.half_extent(view.aspect(), 0).y),
        slope_(camera.half_extent(view.aspect(), 1).y - base_),
        to_cells_(vec2(1 / view.aspect(), 1) * kHalfGrid),
        margin_(kThinnestParticle * kGridSide / vec2(view.size)) {}

  /// `center` is relative to the camera. False if the sphere is out of view, or the picture has no room left for it.
  bool locate(vec3 center, float radius, Item& item) {
    const vec3 local = center * axes;
    const float nearest = std::max(-local.z - radius, camera.near_plane);
    const float farthest = -local.z + radius;
    if (farthest < camera.near_plane || nearest > camera.far_plane) return false;
    const vec2 near_scale = to_cells_ * (1 / (base_ + slope_ * nearest));
    const vec2 far_scale = to_cells_ * (1 / (base_ + slope_ * farthest));
    const vec2 low_side = vec2(local) - radius;
    const vec2 high_side = vec2(local) + radius;
    const vec2 low = glm::min(low_side * near_scale, low_side * far_scale) + (kHalfGrid - margin_);
    const vec2 high = glm::max(high_side * near_scale, high_side * far_scale) + (kHalfGrid + margin_);
    if (!(low.x < kGridSide && low.y < kGridSide && high.x > 0 && high.y > 0)) return false;
    const vec2 covered = glm::min(high, float{kGridSide}) - glm::max(low, 0.0F);
    if (covered.x * covered.y > cells_left_) return false;
    cells_left_ -= covered.x * covered.y;
    item.cells = glm::u8vec4(glm::max(low, 0.0F), glm::min(high, kGridSide - 1.0F));
    item.nearness = ~std::bit_cast<uint32_t>(std::max(camera.near_plane, -local.z));
    return true;
  }

  Camera camera;
  mat3 axes;

 private:
  static constexpr float kHalfGrid = kGridSide / 2.0F;

  float base_;  ///< Half the view's height is this, and `slope_` for each metre ahead.
  float slope_;
  vec2 to_cells_;
  vec2 margin_;
  float cells_left_ = kMostPictures * kGridSide * kGridSide;
};

void ParticlePlanner::plan(const Particles& particles, const View& view) {
  table_.clear();
  kinds_.clear();
  instances_.clear();
  items_.clear();
  lit_bounds_ = {};
  Lens lens(view);
  for (const RunningSystem& system : particles.systems()) {
    for (size_t index = 0; index < system.emitters.size(); ++index) gather(system, index, lens);
  }

  if (view.settings.quality == Quality::kLow) lit_bounds_ = {};  // They take the light of what is behind them.

  if (std::ranges::all_of(items_, [](const Item& item) { return item.additive != 0; })) {
    std::vector<uint32_t> each_kind(kinds_.size());
    std::iota(each_kind.begin(), each_kind.end(), 0);
    make_draws(each_kind);
    return;
  }
  sort_back_to_front();
  if (view.settings.quality == Quality::kLow) {
    group_by_kind();
    return;
  }
  Batcher batcher(ivec2{kGridSide});
  for (Item& item : items_) {
    item.group =
        batcher.add(item.group, {{item.cells.x, item.cells.y}, {item.cells.z, item.cells.w}}, item.additive != 0);
  }
  make_draws(batcher.kinds());
}

/// Far fewer draws than the true order needs: the unlit that cover, then the lit, and last those that only add light.
void ParticlePlanner::group_by_kind() {
  const auto count = static_cast<uint32_t>(kinds_.size());
  constexpr uint32_t kLayers = 3;
  for (Item& item : items_) item.group += count * (item.additive != 0 ? 2 : (kinds_[item.group].lit ? 1 : 0));
  std::vector<uint32_t> kinds_of_groups(size_t{kLayers} * count);
  for (uint32_t group = 0; group < kinds_of_groups.size(); ++group) kinds_of_groups[group] = group % count;
  make_draws(kinds_of_groups);
}

void ParticlePlanner::gather(const RunningSystem& system, size_t emitter_index, Lens& lens) {
  const Emitter& emitter = system.emitters[emitter_index];
  if (emitter.size() == 0) return;
  const assets::EmitterDesc& desc = emitter.desc();
  const ParticleKind kind{system.images[emitter_index], desc.blend == assets::ParticleBlend::kLit};
  const mat3 axes(system.transform);
  const mat3 turn = desc.flat ? glm::mat3_cast(rotation_of(system.transform)) : mat3(1);
  const glm::mat2x3 quad_axes = desc.flat ? glm::mat2x3(turn[0], -turn[2]) : glm::mat2x3(lens.axes);
  const auto emitter_place = static_cast<float>(table_.add_emitter(desc, quad_axes));
  const size_t first_frame = table_.add_frames(kind.image, {desc.columns, desc.rows});
  const int frames = kind.image ? desc.columns * desc.rows : 1;
  const vec2 scales = desc.scale * max_component({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
  const float reach = std::ranges::max(desc.size) / std::numbers::sqrt2_v<float>;
  const vec3 origin = system.origin - lens.camera.position;
  const Eddies eddies(desc, system.clock, emitter.seed());

  Item item{.group = kind_of(kind), .additive = desc.blend == assets::ParticleBlend::kAdditive ? 1U : 0U};
  Box bounds;
  for (size_t index = 0; index < emitter.size(); ++index) {
    const Particle particle = emitter[index];
    const vec4 traits = traits_of(emitter.seed(), particle.number);
    vec3 center = origin + particle.position;
    if (desc.turbulence > 0) center += eddies.offset(particle.age, {traits.y, traits.z, traits.w});
    const float scale = glm::mix(scales.x, scales.y, traits.x);
    const vec3 trail = particle.velocity * std::min(desc.stretch, particle.age);
    const float radius = reach * scale + (desc.stretch > 0 ? glm::length(trail) : 0);
    if (!lens.locate(center, radius, item)) continue;

    const float life = particle.age / particle.lifetime;
    const float angle =
        glm::mix(desc.angle.x, desc.angle.y, traits.y) + glm::mix(desc.spin.x, desc.spin.y, traits.z) * particle.age;
    const int frame =
        std::min(static_cast<int>((desc.animate ? life : traits.w) * static_cast<float>(frames)), frames - 1);
    item.instance = static_cast<uint32_t>(instances_.size());
    items_.push_back(item);
    instances_.push_back(
        {{center, life}, {trail, angle}, {scale, emitter_place, first_frame + kTexelsInFrame * frame, 0}});
    if (kind.lit) bounds.add(Box::around(center, vec3(radius)));
  }
  if (!bounds.empty()) lit_bounds_.add({bounds.min + lens.camera.position, bounds.max + lens.camera.position});
}

uint32_t ParticlePlanner::kind_of(const ParticleKind& kind) {
  const auto index = static_cast<uint32_t>(std::ranges::find(kinds_, kind) - kinds_.begin());
  if (index == kinds_.size()) kinds_.push_back(kind);
  return index;
}

/// A radix sort. It is stable, so particles at one depth are drawn in the order of their systems and emitters.
void ParticlePlanner::sort_back_to_front() {
  constexpr unsigned kDigitBits = 11;
  constexpr uint32_t kDigits = 1U << kDigitBits;
  spare_items_.resize(items_.size());
  for (unsigned shift = 0; shift < 32; shift += kDigitBits) {
    std::array<uint32_t, kDigits> places{};
    for (const Item& item : items_) ++places[(item.nearness >> shift) % kDigits];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Item& item : items_) spare_items_[places[(item.nearness >> shift) % kDigits]++] = item;
    items_.swap(spare_items_);
  }
}

void ParticlePlanner::make_draws(std::span<const uint32_t> kinds_of_groups) {
  draws_.assign(kinds_of_groups.size(), {});
  for (const Item& item : items_) ++draws_[item.group].instances;
  uint32_t placed = 0;
  for (size_t group = 0; group < draws_.size(); ++group) {
    const uint32_t instances = draws_[group].instances;
    draws_[group] = {&kinds_[kinds_of_groups[group]], placed, 0};
    placed += instances;
  }
  order_.resize(items_.size());
  for (const Item& item : items_) {
    ParticleDraw& draw = draws_[item.group];
    order_[draw.first_instance + draw.instances++] = item.instance;
  }
  std::erase_if(draws_, [](const ParticleDraw& draw) { return draw.instances == 0; });
}

void ParticlePlanner::write_instances(ParticleInstance* target) const {
  for (const uint32_t index : order_) *target++ = instances_[index];
}

}  // namespace scraplight::render
