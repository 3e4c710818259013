// Robots, and the things that they break, set off and pick up. The tables in kinds.cpp say what each field means.
#pragma once

#include "robots/build.h"

namespace scraplight::robots {

/// What tells apart two robots of the same build.
struct Traits {
  std::string team = "enemy";
  std::string circuit;
  float toughness = 1;
  float might = 1;
  vec3 might_by_light{1};
  float pace = 1;
  float shot_speed = 1;
  float stray = 0;
  float lit_damage = 1.5F;
  vec2 lux{1, 4};
  vec3 sight{4, 10, 22};
  float view = kPi;
  float search = 6;
  float scan = 0;
  int attackers = 4;
  float reboot = 0;
  float pull = 0;
  vec3 paint{1};
  vec3 outline{0};
  vec3 outline_by_light{0, 1, 0.4F};
  Effects eye;
  Effects drops;
  Effects death_effects;
};

struct RobotDesc : world::ActorDesc, Build, Traits {};

struct FixtureDesc : world::StaticDesc {
  float health = 20;
  float radius = 0.35F;
  std::string team = "enemy";
  std::string circuit;
  Effects break_effects;
};

struct ExplosiveDesc : world::DynamicDesc {
  float health = 25;
  float radius = 0.4F;
  Effects blast;
};

struct BlastDesc : world::ObjectDesc {
  [[nodiscard]] float natural_life() const override;

  float power = 100;
  float radius = 3;
  Harm harm = Harm::kBlast;
  float shove = 0;
  float stun = 0;
  float shake = 0;
  float delay = 0;
  float duration = 0;
  Effects effects;
};

struct PickupDesc : world::KinematicDesc {
  float value = 1;
  float repair = 0;
  Effects effects;
};

/// With those of the parts.
std::vector<world::Kind> robot_kinds();

}  // namespace scraplight::robots
