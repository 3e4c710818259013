#include "world/lighting/light_field.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

#include "assets/pose.h"
#include "core/cookie.h"
#include "core/octree.h"
#include "world/lighting/deforming_caster.h"

namespace scraplight::world {
namespace {

// Metres. What is this near to a probe is the surface that it lies on, and the renderer's lamps have that near plane.
constexpr float kProbeClearance = 0.01F;
constexpr float kLampClearance = 1.0F / 1024;

/// Metres. A light that reaches farther, or is farther out, is tried for every probe.
constexpr float kLargestIndexed = 1e7F;

/// Lux. Sums of such lights are still finite.
constexpr float kBrightest = 1e30F;

struct Caster {
  std::shared_ptr<const assets::Model> model;
  mat4 transform{1};
  std::optional<float> seconds;
  bool moved = true;    ///< Since the last sample.
  bool pending = true;  ///< It is in State::pending_casters.

  const CasterModel* prepared = nullptr;
  std::unique_ptr<assets::Pose> pose;
  std::vector<OccluderId> occluders;  ///< One for each of the prepared pieces.
  std::vector<std::unique_ptr<DeformingCaster>> deforming;
};

struct Lamp {
  uint32_t key = 0;
  Light light;
  bool pending = true;
};
using LampId = Handle<Lamp>;

void require_finite(const mat4& transform) {
  for (int column = 0; column < 4; ++column) {
    if (!is_finite(transform[column])) throw Error("a shadow caster's transform must be finite");
  }
}

void require_valid(const Light& light) {
  if (!is_finite({light.position, light.range}) || !is_finite({light.color * light.intensity, light.inner_angle}) ||
      !is_finite({light.direction(), light.outer_angle})) {
    throw Error("a light has a number that is not finite");
  }
  if (light.range < 0 || light.intensity < 0) throw Error("a light's range and intensity cannot be negative");
  scraplight::require_valid(light.cookie);
}

bool is_boundless(const Light& light) {
  return light.kind == LightKind::kDirectional || light.range == 0 ||
         light.range + max_component(glm::abs(light.position)) > kLargestIndexed;
}

/// Keeps the handles of what has gone from piling up in a list while nobody asks for a sample.
template <class Id, class Items>
void note_pending(std::vector<Id>& pending, Id id, const Items& items) {
  if (pending.size() > 2 * items.size()) std::erase_if(pending, [&](Id old) { return !items.contains(old); });
  pending.push_back(id);
}

}  // namespace

struct LightField::State {
  Caster& change(CasterId id) {
    Caster& caster = casters[id];
    if (!std::exchange(caster.pending, true)) note_pending(pending_casters, id, casters);
    return caster;
  }

  Occluders& catch_up();
  void place(CasterId id, Occluders& placed);
  void index(LampId id);

  std::unique_ptr<Occluders> occluders;  ///< From the first sample. It outlives the casters.
  Pool<Caster, CasterTag> casters;
  std::vector<CasterId> pending_casters;

  Pool<Lamp> lamps;
  std::unordered_map<uint32_t, LampId> lamp_ids;  ///< By key.
  std::vector<LampId> pending_lamps;
  Octree ranged_lamps;
  std::set<uint32_t> boundless_lamps;
};

Occluders& LightField::State::catch_up() {
  if (!occluders) occluders = std::make_unique<Occluders>();
  for (const CasterId id : pending_casters) {
    if (casters.contains(id)) place(id, *occluders);
  }
  pending_casters.clear();
  occluders->commit();
  for (const LampId id : pending_lamps) {
    if (lamps.contains(id)) index(id);
  }
  pending_lamps.clear();
  return *occluders;
}

void LightField::State::place(CasterId id, Occluders& placed) {
  Caster& caster = casters[id];
  if (caster.prepared == nullptr) {
    caster.prepared = &placed.prepare(caster.model);
    caster.model = caster.prepared->model();
    if (caster.prepared->animated()) {
      caster.pose = std::make_unique<assets::Pose>(*caster.model);
      for (const uint32_t node : caster.pose->deforming_nodes()) {
        caster.deforming.push_back(std::make_unique<DeformingCaster>(placed, id, *caster.model, node));
      }
    }
    for (const CasterModel::Piece& piece : caster.prepared->pieces()) {
      caster.occluders.push_back(placed.add(*piece.tree, id));
    }
  }
  if (caster.pose && caster.seconds) caster.pose->seek(*caster.seconds);
  for (size_t index = 0; index < caster.occluders.size(); ++index) {
    const CasterModel::Piece& piece = caster.prepared->pieces()[index];
    if (piece.moving_node) {
      placed.place(caster.occluders[index],
                   caster.transform * caster.pose->transform(*piece.moving_node) * piece.transform);
    } else if (caster.moved) {
      placed.place(caster.occluders[index], caster.transform * piece.transform);
    }
  }
  for (const auto& deforming : caster.deforming) deforming->follow(*caster.pose, caster.transform);
  caster.moved = caster.pending = false;
}

void LightField::State::index(LampId id) {
  constexpr float kRoundingRoom = 1.01F;
  Lamp& lamp = lamps[id];
  lamp.pending = false;
  boundless_lamps.erase(id.index);
  if (is_boundless(lamp.light)) {
    ranged_lamps.remove(id.index);
    boundless_lamps.insert(id.index);
  } else {
    ranged_lamps.set(id.index, Box::around(lamp.light.position, vec3(lamp.light.range * kRoundingRoom)));
  }
}

LightField::LightField() : state_(std::make_unique<State>()) {}

LightField::~LightField() = default;

CasterId LightField::add_caster(std::shared_ptr<const assets::Model> model, const mat4& transform) {
  if (!model) throw Error("a shadow caster needs a model");
  require_finite(transform);
  const CasterId id = state_->casters.add({.model = std::move(model), .transform = transform});
  note_pending(state_->pending_casters, id, state_->casters);
  return id;
}

void LightField::move(CasterId id, const mat4& transform) {
  if (state_->casters[id].transform == transform) return;
  require_finite(transform);
  Caster& caster = state_->change(id);
  caster.transform = transform;
  caster.moved = true;
}

void LightField::seek(CasterId id, float seconds) {
  if (!std::isfinite(seconds)) throw Error("the time of an animation must be finite");
  if (state_->casters[id].seconds != seconds) state_->change(id).seconds = seconds;
}

void LightField::remove(CasterId id) {
  for (const OccluderId occluder : state_->casters[id].occluders) state_->occluders->remove(occluder);
  state_->casters.remove(id);
}

void LightField::set_light(uint32_t key, const Light& light) {
  require_valid(light);
  LampId& id = state_->lamp_ids[key];
  if (!id) id = state_->lamps.add({.key = key, .pending = false});
  Lamp& lamp = state_->lamps[id];
  lamp.light = light;
  if (!std::exchange(lamp.pending, true)) note_pending(state_->pending_lamps, id, state_->lamps);
}

void LightField::remove_light(uint32_t key) {
  const auto entry = state_->lamp_ids.extract(key);
  if (!entry) return;
  state_->ranged_lamps.remove(entry.mapped().index);
  state_->boundless_lamps.erase(entry.mapped().index);
  state_->lamps.remove(entry.mapped());
}

LightSample LightField::sample(const Probe& probe) {
  const vec3 normal = assets::unit_or(probe.normal.value_or(vec3(0)), vec3(0));
  if (!is_finite({probe.point, 0}) || (probe.normal && normal == vec3(0))) {
    throw Error("a light probe must be finite, and its normal must have a direction");
  }
  Occluders& occluders = state_->catch_up();
  const vec3 lift = normal * kProbeClearance;

  LightSample sample;
  const auto add_lamp = [&](uint32_t index) {
    const Lamp& lamp = state_->lamps.at_index(index);
    const vec3 lux = lamp.light.illuminance_at(probe.point);
    if (!(luminance(lux) > 0)) return;
    const bool is_sun = lamp.light.kind == LightKind::kDirectional;
    const vec3 to_light = is_sun ? -lamp.light.direction() : lamp.light.position - probe.point;
    const float facing = probe.normal ? glm::dot(normal, assets::unit_or(to_light, normal)) : 1;
    if (facing <= 0) return;

    const vec3 path = is_sun ? to_light : to_light - lift;
    const Segment segment{probe.point + lift, assets::unit_or(path, normal), probe.normal ? 0 : kProbeClearance,
                          is_sun ? kInfinity : glm::length(path) - kLampClearance};
    if (lamp.light.casts_shadow && segment.from < segment.to && occluders.blocks(segment, probe.ignore)) return;
    sample.lights.push_back({lamp.key, glm::min(lux, kBrightest) * facing});
  };
  std::ranges::for_each(state_->boundless_lamps, add_lamp);
  state_->ranged_lamps.query([&](const Box& box) { return box.overlaps({probe.point, probe.point}); },
                             [&](uint32_t index, const Box& /*box*/) { add_lamp(index); });

  // The sum is taken in this order too, so that its rounding does not depend on the order of earlier calls.
  std::ranges::sort(sample.lights, {},
                    [](const LightShare& share) { return std::pair(-luminance(share.lux), share.key); });
  for (const LightShare& share : sample.lights) sample.lux += share.lux;
  return sample;
}

}  // namespace scraplight::world
