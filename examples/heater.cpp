// All of `scraplight` but its robots, with a kind <heater> that games can declare, place and script.
// Try: heater simulate heater_game --state seconds_to_boil
#include <array>
#include <map>

#include "app/command_line.h"
#include "world/objects/object_bindings.h"
#include "world/world.h"

using namespace scraplight;
using namespace scraplight::world;

/// It derives from a static object, and so is drawn, collides and casts shadows.
struct HeaterDesc : StaticDesc {
  float watts = 1000;
};

const assets::Table heater_table = extend<HeaterDesc, StaticDesc>("heater", "Scenery that warms up.", static_table())
                                       .field("watts", &HeaterDesc::watts, "Its power.", {.min = 0});

class Heat : public System {
 public:
  using System::System;

  void enter(ObjectId id) override {
    if (objects_[id].as<HeaterDesc>() != nullptr) joules[id.index] = 0;
  }
  void leave(ObjectId id) override { joules.erase(id.index); }
  void changed(ObjectId /*id*/) override {}

  void advance() override {
    for (auto& [index, heat] : joules) heat += objects_[objects_.at(index)].as<HeaterDesc>()->watts * kTickSeconds;
  }

  void save(ByteWriter& writer) override {
    for (const auto& [index, heat] : joules) writer.write(heat);
  }
  void restore(ByteReader& reader) override {
    for (auto& [index, heat] : joules) reader.read_into(heat);
  }

  std::map<uint32_t, float> joules;
};

int main(int argc, char** argv) {
  const Module heaters{.kinds = {kind_of<HeaterDesc>(heater_table)},
                       .add_systems = [](World& world) { world.add_system<Heat>("heat"); },
                       .bind =
                           [](const Binder& binder) {
                             bind_property<float>(binder, "heat", "A heater's joules.", [](World& world, ObjectId id) {
                               return world.system<Heat>().joules[id.index];
                             });
                           }};
  return app::run(argc, argv, std::array{heaters});
}
