// A small game with every kind of object in it, and Lua for arguments that are sometimes sensible and often not.
#pragma once

#include <fmt/format.h>

#include <map>

#include "robots/module.h"
#include "stage/stage.h"
#include "support/dice.h"
#include "support/game.h"
#include "world/systems/bodies.h"

namespace scraplight::test {

struct CastMember {
  const char* kind;
  const char* fields = "";
};

/// Each is a type, and an object of the level, whose id and name are "a_" and its kind.
inline constexpr std::array kCast{
    CastMember{"static", R"(model="crane.glb")"},
    CastMember{"dynamic", R"(model="crate.glb")"},
    CastMember{"kinematic", R"(obstacle="true")"},
    CastMember{"trigger", R"(size="9")"},
    CastMember{"actor"},
    CastMember{"light"},
    CastMember{"particles", R"(lifetime="99")"},
    CastMember{"decal"},
    CastMember{"sound", R"(files="hum.ogg" lifetime="99")"},
    CastMember{"camera", R"(follow="a_robot" lead="0.5")"},
    CastMember{"group"},
    CastMember{"hull", R"(weapon_slots="M, M" utility_slots="2" lamp_slots="1" health="900")"},
    CastMember{"chassis", R"(load="900" speed="5" lean="9" stride="1" move_distance="4" move_height="1")"},
    CastMember{"engine", R"(supply="90" cooling="90")"},
    CastMember{"weapon", R"(model="crate.glb" marker="a_group" range="0 20" speed="30" recoil="0.1" blast="a_blast")"},
    CastMember{"utility", R"(throws="a_dynamic" range="5")"},
    CastMember{"lamp", R"(running="a_light")"},
    CastMember{"robot", R"(hull="a_hull" chassis="a_chassis" engines="a_engine" weapons="a_weapon" utilities="a_utility"
                      lamps="a_lamp")"},
    CastMember{"fixture", R"(health="20")"},
    CastMember{"explosive", R"(blast="a_blast")"},
    CastMember{"blast", R"(delay="0.05" duration="9" power="1")"},
    CastMember{"pickup"},
};

class AwkwardArguments {
 public:
  explicit AwkwardArguments(unsigned seed) : dice(seed) {}

  std::string pick(std::initializer_list<const char*> choices) { return choices.begin()[dice.below(choices.size())]; }

  std::string number() {
    return pick({"0",
                 "-0.0",
                 "-1",
                 "1e9",
                 "-1e9",
                 "1e5",
                 "-1e5",
                 "5e4",
                 "1e-6",
                 "1e-3",
                 "1e-30",
                 "1e-44",
                 "1e39",
                 "0/0",
                 "math.huge",
                 "-math.huge",
                 "math.maxinteger",
                 "math.mininteger",
                 "90",
                 "180"});
  }

  std::string vector() {
    const std::string same = number();
    if (dice.below(2) == 0) return fmt::format("vec3({0}, {0}, {0})", same);
    std::array<std::string, 3> parts{"0", pick({"0", "1"}), "0"};
    parts.at(dice.below(3)) = same;
    return fmt::format("vec3({})", fmt::join(parts, ", "));
  }

  std::string type() { return fmt::format("'a_{}'", kCast.at(dice.below(kCast.size())).kind); }

  std::string object() {
    if (dice.below(3) > 0) return fmt::format("world.find({})", type());
    return pick({"state.dead", "world.find('floor')", "world.find('a_static').members[1]", "state.last",
                 "world.find('a_robot').members[1]", "world.find('a_robot').members[1].members[1]"});
  }

  std::string anything() {
    const std::array choices{
        number(), vector(), object(), fmt::format("{{{}, {}}}", number(), number()),
        pick({"nil", "true", "''", "'nan'", "'../up'", "'\\0'", "{}", "{{}}", "{x = 0/0}", "print"})};
    return choices.at(dice.below(choices.size()));
  }

  /// `type` is as LuaLS spells it.
  std::string awkward(const std::string& type) {
    if (dice.below(5) == 0) return anything();
    if (type.starts_with("vec3")) return vector();
    if (type.starts_with("number") || type.starts_with("integer")) return number();
    return type.starts_with("Object") ? object() : anything();
  }

  std::string sensible(const std::string& name, const std::string& type) {
    if (type.ends_with('?') && dice.below(3) == 0) return "nil";
    if (type.starts_with("vec3")) return fmt::format("vec3({}, 0.5, {})", 1 + dice.below(5), 1 + dice.below(5));
    if (type.starts_with("number") || type.starts_with("integer")) return "1";
    if (type.starts_with("boolean")) return pick({"true", "false"});
    if (type.starts_with("table")) return "{}";
    if (type.starts_with("Build")) return "robots.build('a_robot')";
    if (type.starts_with("Object")) {
      if (dice.below(2) == 0) return "world.find('a_robot')";
      return dice.below(2) == 0 ? pick({"world.find('a_camera')", "world.find('a_dynamic')"}) : object();
    }
    if (type == "any") return pick({"1", "true", "'a'"});
    if (name == "type") {
      return dice.below(2) == 0 ? this->type() : pick({"'a_particles'", "'a_decal'", "'a_sound'", "'a_robot'"});
    }
    if (name == "field") return pick({"'lifetime'", "'exposure'"});
    if (name == "file") return "'hum.ogg'";
    if (name == "kind") return "'weapon'";
    if (name == "level") return "'main'";
    return name == "name" ? pick({"'a_robot'", "'shake'"}) : "'fire'";
  }

  std::string argument(const script::Parameter& parameter) {
    const bool is_awkward = dice.below(parameter.name == "self" || parameter.type == "string" ? 6 : 2) == 0;
    return is_awkward ? awkward(parameter.type) : sensible(parameter.name, parameter.type);
  }

  std::string call(const script::Function& function, const script::Api& api) {
    std::vector<std::string> arguments;
    for (const script::Parameter& parameter : function.parameters) {
      const auto record = std::ranges::find(api.records, parameter.type, &script::Topic::name);
      arguments.push_back(parameter.type.starts_with("Ui") ? widget(*record) : argument(parameter));
    }
    const size_t colon = function.name.find(':');
    const std::string callee =
        colon == std::string::npos ? function.name : "state.dead." + function.name.substr(colon + 1);
    return fmt::format("return {}({})", callee, fmt::join(arguments, ", "));
  }

  std::string use(const script::Property& property) {
    const std::string place = fmt::format("self.{}", property.name);
    const std::string change = fmt::format("{} = {}", place, argument({property.name, property.type}));
    return fmt::format("local self = {} {} return {}", argument({"self", "Object"}), property.set ? change : "", place);
  }

  Dice dice;

 private:
  /// With what it cannot do without, and one more property.
  std::string widget(const script::Topic& record) {
    std::string text = "{";
    for (const script::Parameter& member : record.members) {
      if (member.name == "id") text += "id = 'a', ";
      if (member.name == "options") text += "options = {'a'}, ";
      if (member.name == "file") text += "file = 'dot.png', ";
    }
    const script::Parameter& member = record.members.at(dice.below(record.members.size()));
    const std::string key = member.name == "[integer]" ? "" : member.name + " = ";
    return text + key + awkward(member.type) + "}";
  }
};

class AwkwardTest : public GameTest {
 protected:
  /// More XML attributes for an element, from its table.
  using MoreFields = std::function<std::string(const assets::Table&, std::string_view given)>;

  AwkwardTest() {
    modules = {robots::module()};
    folder.write("hum.ogg", "");
    script("level.lua", R"(function s.on_start()
      state.dead = world.spawn("group", vec3(0, 0, 0)) state.dead:remove()
      for _, name in ipairs({"a_robot", "foe"}) do world.find(name):trigger(1, true) end
    end
    function s.on_fire() end)");
    write_cast([](const assets::Table&, std::string_view) { return ""; });
  }

  void write_cast(const MoreFields& more) {
    const world::Tables tables(world::with_engine(modules));
    std::string declared;
    std::string placed = std::string(kFloor) + R"(<robot type="a_robot" name="foe" team="red" position="-4 0 -4"/>)";
    int place = 0;
    for (const auto& [kind, fields] : kCast) {
      const assets::Table& table = **std::ranges::find(tables.vocabulary.kinds, kind, &assets::Table::name);
      declared += fmt::format(R"(<{0} id="a_{0}" {1} {2}>)", kind, fields, more(table, fields));
      for (const assets::ListField& list : table.lists) {
        declared += fmt::format(R"(<{} burst="9" {}/>)", list.table->name, more(*list.table, "burst="));
      }
      declared += fmt::format("</{}>\n", kind);
      placed +=
          fmt::format(R"(<{0} type="a_{0}" name="a_{0}" position="{1} 0.5 {2}"/>)", kind, place % 5 * 2, place / 5 * 2);
      ++place;
    }
    ASSERT_EQ(kCast.size(), tables.kinds.size()) << "a kind is missing from the cast";
    types(declared);
    level(placed, more(world::level_table(), ""));
  }

  /// Runs a line in the simulation, and says whether it was accepted.
  bool attempt(const std::string& lua) {
    history += lua + "\n";
    const script::Evaluation outcome = world().system<world::Scripts>().sandbox().evaluate(lua);
    return !outcome.fault;
  }

  void tick_and_check() {
    run(1);
    view.camera = stage::camera_of(world(), 0.5F);
    staged.update(world(), 0.5F, view);
    scene.end_frame();
    ASSERT_EQ(first_unsound(), "") << history;
  }

  /// Whatever has been done, a save loads, and plays on as the world that made it does.
  void check_save() {
    world::World loaded(session->game(), session->save());
    loaded.step();
    run(1);
    ASSERT_EQ(loaded.hash(), world().hash()) << history;
  }

  std::string first_unsound() {
    const auto sound = [](vec3 position, quat rotation) {
      return is_finite(position) && std::abs(glm::length(rotation) - 1) < 1e-3F;
    };
    const auto& bodies = world().system<world::Bodies>();
    const world::Physics& physics = bodies.physics();
    for (const world::ObjectId id : objects().all()) {
      const world::Object& object = objects()[id];
      if (!sound(object.placement.position, object.placement.rotation)) return "the place of " + object.type->id;
      const world::BodyId body = bodies.body_of(id);
      if (body && !(sound(physics.placement(body).position, physics.placement(body).rotation) &&
                    is_finite(physics.velocity(body) + physics.spin(body)))) {
        return "the body of " + object.type->id;
      }
    }
    for (const render::ObjectId id : scene.objects().ids()) {
      if (!is_finite(scene.objects()[id].transform * vec4(1))) return "a model";
    }
    for (const render::LightId id : scene.lights().ids()) {
      const Light& light = scene.light(id);
      if (!sound(light.position, light.rotation) ||
          !is_finite(light.color * light.intensity * view.environment.exposure)) {
        return "a light";
      }
    }
    for (const render::RunningSystem& system : scene.particles().systems()) {
      for (const render::Emitter& emitter : system.emitters) {
        for (size_t index = 0; index < emitter.size(); ++index) {
          if (!is_finite(emitter[index].position + emitter[index].velocity)) return "a particle";
        }
      }
    }
    const bool sees = sound(view.camera.position, view.camera.rotation) &&
                      is_finite(view.camera.clip_from_relative(view.aspect()) * vec4(1));
    return sees ? "" : "the camera";
  }

  /// Starts the level again, without reading the game again.
  void restart() {
    history.clear();
    if (!session) session = open();
    session->start("main", 1);
  }

  render::Scene scene;
  stage::Stage staged{scene};
  render::View view;
  std::string history;
};

}  // namespace scraplight::test
