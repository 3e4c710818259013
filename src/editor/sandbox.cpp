#include "editor/sandbox.h"

#include <algorithm>
#include <utility>

namespace scraplight::editor {
namespace {

constexpr const char* kFirstChoice = "campfire";  // Of the palette, in a game that has one.

}  // namespace

Sandbox::Sandbox(const Games& games, const std::filesystem::path& path, float aspect, const std::string& level)
    : scene(path),
      simulation(games, path, aspect, level),
      survey([this]() -> world::World& { return simulation.world(); }, simulation.camera(), aspect),
      camera([this] { return simulation.camera(); }, survey),
      props(simulation, survey, games.lab),
      lights(simulation, survey, exposure),
      tool(survey, lights) {
  adjusted({});
  const std::vector<const assets::Type*> types = props.types();
  const auto first = std::ranges::find(types, kFirstChoice, &assets::Type::id);
  if (!types.empty()) prop_type = (first != types.end() ? *first : types.front())->id;
}

void Sandbox::take_pointer(const platform::Input& input, vec2 picture_size, bool free, float marker_reach) {
  const Viewport viewport{camera.camera(), picture_size};
  const bool over_scene = free && !camera.dragging();
  if (tool.to_place || tool.selected()) placing = false;
  if (placing && over_scene && input.pressed(platform::Button::kLeft)) {
    props.place(prop_type, viewport.ray_through(input.pointer()));
  } else if (!tool.update(input, viewport, over_scene && !placing, marker_reach) && over_scene) {
    camera.take_pointer(input, picture_size);
  }
}

void Sandbox::cancel() {
  placing = false;
  tool.cancel();
}

render::Environment Sandbox::adjusted(const render::Environment& staged) {
  render::Environment environment = simulation.exhibit ? simulation.exhibit->environment : staged;
  exposure *= environment.exposure / own_exposure;
  own_exposure = std::exchange(environment.exposure, exposure);
  environment.sky *= ambient;
  environment.ground *= ambient;
  return environment;
}

}  // namespace scraplight::editor
