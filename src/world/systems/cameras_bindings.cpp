#include "world/systems/cameras.h"
#include "world/world.h"

namespace scraplight::world {

void bind_camera(const Binder& binder) {
  script::Api& api = binder.api;
  const auto cameras = [world = binder.world]() -> Cameras& { return world().system<Cameras>(); };
  api.libraries.push_back({"camera", "The player's view."});
  api.function("camera.current", "The camera in use. Nil in a level that has none.", {},
               [cameras]() -> std::optional<ObjectId> { return cameras().current(); });
  if (!binder.simulation) return;
  api.function("camera.use", "Cuts to another camera.", {"camera"},
               [cameras](ObjectId camera) { cameras().use(camera); });
  api.function("camera.follow", "Has the camera follow an object, or with nil what its field `follow` names.",
               {"object"},
               [cameras](std::optional<ObjectId> object) { cameras().follow(object.value_or(ObjectId{})); });
  api.function("camera.look_ahead",
               "Has a camera with a `lead` shift towards this point until the next call. Nil ends that.", {"point"},
               [cameras](std::optional<vec3> point) { cameras().look_ahead(point); });
  api.function("camera.shake", "Shakes the picture by up to 2 m, dying away in half a second.", {"metres"},
               [cameras](float metres) { cameras().shake(metres); });
}

}  // namespace scraplight::world
