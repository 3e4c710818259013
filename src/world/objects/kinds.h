// The engine's kinds of object. Their tables, in kinds.cpp, say what each field means.
#pragma once

#include "assets/effects.h"
#include "assets/sound.h"
#include "core/camera.h"
#include "core/light.h"
#include "world/objects/kind.h"
#include "world/physics/model_shape.h"

namespace scraplight::world {

/// Whatever has a model, a body, or both.
struct SolidDesc : ObjectDesc {
  std::string model;
  vec3 scale{1};
  float animation_speed = 1;
  float opacity = 1;
  float damage = 0;
  vec3 tint{1};
  vec3 glow{0};
  bool shadow = true;
  Fit shape = Fit::kAuto;
  vec3 size{1};
  float friction = 0.8F;
  float bounce = 0.4F;
  bool obstacle = false;
};

struct StaticDesc : SolidDesc {};
struct KinematicDesc : SolidDesc {};
struct TriggerDesc : SolidDesc {};

struct DynamicDesc : SolidDesc {
  float mass = 10;
  float rolling_resistance = 0.05F;
  float drag = 0;
};

struct ActorDesc : SolidDesc {
  float radius = 0.4F;
  float height = 1.2F;
  float speed = 3.5F;
  float acceleration = 20;
  float turn_speed = 4 * kPi;
};

/// A ShadowTechnique, or none. Whether there is a shadow at all is a field of its own, since that changes play.
enum class LightTechnique : uint8_t { kDefault, kMaps, kVolumes, kPlanar };

struct LightDesc : ObjectDesc {
  [[nodiscard]] float reach() const override;

  LightKind shape = LightKind::kPoint;
  vec3 color{1};
  float intensity = 20;
  float range = 10;
  float inner_angle = 0;
  float outer_angle = kPi / 4;
  bool shadow = true;
  LightTechnique technique = LightTechnique::kDefault;
  float flicker = 0;
  float flicker_rate = 9;
  float sway = 0;
  std::vector<float> fade{1};
  float radius = 0;
  std::string cookie;
  float cookie_spin = 0;
  float cookie_scroll = 0;
  float cookie_heading = 0;
  float cookie_size = Cookie().size;
};

struct ParticlesObjectDesc : ObjectDesc, assets::ParticlesDesc {
  [[nodiscard]] float reach() const override;
  [[nodiscard]] float natural_life() const override { return duration(); }
};

struct DecalObjectDesc : ObjectDesc, assets::DecalDesc {
  [[nodiscard]] float reach() const override { return glm::length(size) / 2; }
};

struct SoundObjectDesc : ObjectDesc, assets::SoundDesc {
  [[nodiscard]] float reach() const override { return !loop ? 0 : (positional ? far_distance : kInfinity); }
  [[nodiscard]] float natural_life() const override { return loop ? kInfinity : 0; }
};

enum class Aim : uint8_t { kPlane, kSurface };

struct CameraDesc : ObjectDesc {
  Projection projection = Projection::kPerspective;
  float field_of_view = kPi / 4;
  float height = 20;
  std::string follow;
  vec3 offset{0, 14, 9};
  float lag = 0.15F;
  float lead = 0;
  float max_lead = 4;
  float lead_lag = 0.25F;
  Aim aim = Aim::kPlane;
  float aim_height = 0;
};

struct GroupDesc : ObjectDesc {};

/// Whether a field of a SolidDesc changes only how its model looks.
bool is_styling(std::string_view field);

const assets::Table& static_table();
const assets::Table& kinematic_table();
const assets::Table& trigger_table();
const assets::Table& dynamic_table();
const assets::Table& actor_table();
const assets::Table& light_table();
const assets::Table& particles_object_table();
const assets::Table& decal_object_table();
const assets::Table& sound_object_table();
const assets::Table& camera_table();
const assets::Table& group_table();

std::vector<Kind> engine_kinds();

}  // namespace scraplight::world
