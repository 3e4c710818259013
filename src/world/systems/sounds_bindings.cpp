#include "world/systems/sounds.h"
#include "world/world.h"

namespace scraplight::world {

void bind_sound(const Binder& binder) {
  script::Api& api = binder.api;
  const auto sounds = [world = binder.world]() -> Sounds& { return world().system<Sounds>(); };
  api.libraries.push_back({"sound", "Sounds and music. A sound that loops is an object: spawn it."});
  api.function("sound.play",
               "Plays a type of sound once, at a place or with nil everywhere. The volume is from 0 to 1.",
               {"type", "position", "volume"},
               [sounds](const std::string& type, std::optional<vec3> position, std::optional<float> volume) {
                 sounds().play(type, position, volume.value_or(1));
               });
  if (!binder.simulation) return;
  api.function("sound.music", "Cross-fades to a sound file, or with nil to silence. It takes 2 s unless told.",
               {"file", "seconds"}, [sounds](const std::optional<std::string>& file, std::optional<float> seconds) {
                 sounds().set_music({file.value_or(""), seconds.value_or(Music{}.fade)});
               });
}

}  // namespace scraplight::world
