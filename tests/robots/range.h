#pragma once

#include "robots/module.h"
#include "robots/robots.h"
#include "support/game.h"

namespace scraplight::test {

/// A flat, unlit floor, and parts with round numbers and no models.
class RangeTest : public GameTest {
 protected:
  RangeTest() {
    modules = {robots::module()};
    more_types("");
  }

  void more_types(const std::string& body) {
    types(R"(<group id="mark"/>
      <hull id="box" health="100" mass="20" radius="0.5" lift="0.8" weapon_slots="S, M" utility_slots="2" lamp_slots="1"
            turn_speed="100000"/>
      <hull id="steel" type="box" armour="4"/>
      <hull id="post" type="box" chassis_slot="false"/>
      <hull id="flea" type="box" mass="1" radius="0.3" engine_slots="0"/>
      <chassis id="legs" load="100" speed="5" acceleration="50" on_rubble="0.5" move_distance="5" move_seconds="0.5"
               move_height="1" clears="1.2" cooldown="2"/>
      <chassis id="wheels" type="legs" clears="0" move_height="0"/>
      <chassis id="tracks" type="legs" ram="30" crushes="5" noise="12"/>
      <engine id="cell" mass="10" health="30" cover="40" supply="10" cooling="10"/>
      <weapon id="gun" model="crate.glb" marker="mark" mass="5" health="30" cover="30" power="10" rate="5" range="0 20"/>
      <weapon id="cannon" type="gun" slot="M" mass="10"/>
      <utility id="plate" mass="5" health="40" armour="3" front="true" cover="45" passes="0"/>
      <lamp id="torch" mass="1" shows="lit"/>
      <robot id="foe" hull="box" chassis="legs" engines="cell"/>
      <robot id="hero" type="foe" team="player" weapons="gun"/>)" +
          body);
  }

  void begin(const std::string& objects, const std::string& lua = "") {
    level(R"(<static size="90 1 90" position="0 -0.5 0"/>)" + objects);
    script("level.lua", "local find = world.find " + lua);
    start();
  }

  robots::Robot& robot(std::string_view name) { return world().system<robots::Robots>()[objects().find(name)]; }

  robots::Part& part(std::string_view name, std::string_view type) {
    auto& parts = robot(name).parts;
    return *std::ranges::find(parts, type, [](const robots::Part& each) { return std::string_view(each.type->id); });
  }

  float health(std::string_view name) { return robot(name).hull().health; }
  vec3 place(std::string_view name) { return named(name).placement.position; }

  /// Holds the first trigger of the robot "hero" for one tick, and lets what it fires arrive.
  void shoot(vec3 point, int ticks_after = 1) {
    robot("hero").aim = point;
    robot("hero").triggers[0] = true;
    run(1);
    robot("hero").triggers[0] = false;
    run(ticks_after);
  }

  /// The loose parts, with a "!" after each that is junk.
  std::vector<std::string> lying() {
    std::vector<std::string> ids;
    for (const world::ObjectId id : objects().all()) {
      const auto* desc = objects()[id].as<robots::PartDesc>();
      if (desc != nullptr && !objects()[id].owner)
        ids.push_back(objects()[id].type->id + (desc->damage < 1 ? "" : "!"));
    }
    return ids;
  }

  void TearDown() override {
    if (session) {
      EXPECT_EQ(faults(), "");
    }
  }
};

}  // namespace scraplight::test
