#include "robots/bindings.h"
#include "robots/fixtures.h"
#include "robots/robots.h"
#include "world/objects/field_values.h"
#include "world/objects/object_bindings.h"

namespace scraplight {

using Ids = std::vector<std::string>;

robots::Build script::Convert<robots::Build>::from(const Value& value, std::string_view what) {
  constexpr size_t kLongestList = 128;
  const Table& table =
      record_from(value, what, {"hull", "chassis", "engines", "weapons", "utilities", "lamps", "upgrades"});
  const auto one = [&](const char* key) {
    return from_value<std::optional<std::string>>(table[key], key).value_or("");
  };
  const auto many = [&](const char* key) {
    Ids ids = from_value<std::optional<Ids>>(table[key], key).value_or(Ids{});
    if (ids.size() > kLongestList) throw Error("{}: at most {} ids", key, kLongestList);
    return ids;
  };
  return {one("hull"),       one("chassis"), many("engines"), many("weapons"),
          many("utilities"), many("lamps"),  many("upgrades")};
}

script::Value script::Convert<robots::Build>::to(const robots::Build& build) {
  return record({{"chassis", build.chassis.empty() ? Value() : Value(build.chassis)},
                 {"engines", to_value(build.engines)},
                 {"hull", build.hull},
                 {"lamps", to_value(build.lamps)},
                 {"upgrades", to_value(build.upgrades)},
                 {"utilities", to_value(build.utilities)},
                 {"weapons", to_value(build.weapons)}});
}

template <>
struct script::Convert<robots::Appraisal> {
  static std::string name() { return "Appraisal"; }
  static Value to(const robots::Appraisal& own) {
    return record({{"armour", to_value(own.armour)},
                   {"cooling", to_value(own.cooling)},
                   {"damage", to_value(own.damage)},
                   {"drain", to_value(own.drain)},
                   {"health", to_value(own.health)},
                   {"heat", to_value(own.heat)},
                   {"load", to_value(own.load)},
                   {"mass", to_value(own.mass)},
                   {"range", to_value(own.range)},
                   {"refusal", own.objection ? Value(own.objection->text) : Value()},
                   {"rule", own.objection ? Value(own.objection->rule) : Value()},
                   {"speed", to_value(own.speed)},
                   {"steady_drain", to_value(own.steady_drain)},
                   {"supply", to_value(own.supply)}});
  }
};

namespace robots {
namespace {

void declare_build_records(script::Api& api) {
  api.records.push_back({"Build",
                         "A robot's parts, by their ids, as in the fields of `<robot>`.",
                         {{"hull", "string", "It decides the slots."},
                          {"chassis", "string?", "Unless the hull takes none."},
                          {"engines", "string[]?", "One or more, if the hull takes any."},
                          {"weapons", "string[]?", "The first is fire group 1, and the rest are group 2."},
                          {"utilities", "string[]?", "They may repeat, as may all parts."},
                          {"lamps", "string[]?", "They are switched together."},
                          {"upgrades", "string[]?", "A part's id, once for each of its ranks."}}});
  api.records.push_back(
      {"Appraisal",
       "What comes of a build, whether or not it is legal. Rates are for a second, with all weapons firing.",
       {{"refusal", "string?", "Why it is illegal, in English."},
        {"rule", "string?",
         R"(The rule that it breaks: "hull", "chassis", "engine", "slots", "size", "mass" or "energy".)"},
        {"mass", "number", "Without the chassis."},
        {"load", "number", "What the chassis carries."},
        {"health", "number", "The hull's."},
        {"armour", "number", "The hull's."},
        {"speed", "number", "Metres a second."},
        {"supply", "number", "Of energy."},
        {"drain", "number", "Of energy."},
        {"steady_drain", "number", "The same with no weapon firing."},
        {"cooling", "number", "Of heat."},
        {"heat", "number", "From the weapons."},
        {"damage", "number", "To one target with no armour."},
        {"range", "number", "Of the weapon that reaches furthest."}}});
}

}  // namespace

void bind_builds(const world::Binder& binder) {
  using Name = const std::string&;
  script::Api& api = binder.api;
  const auto world = [get = binder.world, charge = binder.charge]() -> World& {
    charge(world::kCostOfChange);
    return get();
  };
  declare_build_records(api);
  api.libraries.push_back({"robots", "Parts, builds and circuits. See [Robots](robots.md)."});
  api.function("robots.appraise", "The figures of a build, and why it is refused if it is.", {"build"},
               [world](const Build& build) { return appraise(world().game(), build); });
  api.function("robots.build", "The build of a type of robot.", {"type"}, [world](Name id) -> Build {
    const auto* desc = desc_of<RobotDesc>(world().game(), world().game().type(id));
    if (desc == nullptr) throw Error("the type \"{}\" is no robot", id);
    return *desc;
  });
  api.function("robots.parts", "The ids of the types of a kind that have the tag `stock`, lightest first.", {"kind"},
               [world](Name kind) {
                 world::Game& game = world().game();
                 const assets::Table* table = game.catalog().plain(kind).kind;
                 std::multimap<float, std::string> by_mass;
                 for (const assets::Type* type : game.catalog().types()) {
                   const auto* part = type->kind == table ? desc_of<PartDesc>(game, *type) : nullptr;
                   if (part != nullptr && std::ranges::count(part->tags, "stock") > 0)
                     by_mass.emplace(part->mass, type->id);
                 }
                 Ids ids;
                 ids.reserve(by_mass.size());
                 for (const auto& [mass, id] : by_mass) ids.push_back(id);
                 return ids;
               });
  api.function("robots.field", "One of the XML fields of a type.", {"type", "field"}, [world](Name id, Name name) {
    const assets::Type& type = world().game().type(id);
    const assets::Field& field = (*type.kind)[name];
    return world::from_field(field, field.get(type.data.get()));
  });
  api.function("robots.all", "The living robots in play, of one team or of all.", {"team"},
               [world](const std::optional<std::string>& team) {
                 std::vector<ObjectId> ids;
                 world().system<Robots>().assemble_waiting();
                 for (const Robot* robot : world().system<Robots>().all()) {
                   if (robot->alive() && (!team || robot->traits.team == *team)) ids.push_back(robot->id);
                 }
                 return ids;
               });
  api.function("robots.is_live", "Whether a circuit is on. All start so.", {"circuit"},
               [world](Name circuit) { return world().system<Fixtures>().is_live(circuit); });
  if (!binder.simulation) return;
  api.function("robots.set_live", "Switches a circuit, with its fixtures and its robots.", {"circuit", "live"},
               [world](const script::Value& circuit, bool live) {
                 world().system<Fixtures>().set_live(world::short_text(circuit, "circuit"), live);
               });
}

}  // namespace robots
}  // namespace scraplight
