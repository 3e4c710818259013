#include "editor/level/workspace.h"

#include "editor/document/picking.h"
#include "gpu/failure.h"
#include "world/systems/cameras.h"

namespace scraplight::editor {

Workspace::Workspace(LevelOptions level_options, float aspect)
    : options(std::move(level_options)),
      file(options),
      home(first_view()),
      survey([this]() -> world::World& { return document().preview().world(); }, home, aspect),
      camera([this] { return home; }, survey) {}

const world::Object& Workspace::object(ElementId id) const {
  const Preview& preview = document().preview();
  return preview.world().objects()[preview.object_of(id)];
}

Box Workspace::bounds(ElementId id) const {
  Box box = document().preview().bounds(id);
  box.add(solid_bounds(object(id)));
  return box;
}

std::string_view Workspace::label(ElementId id) const {
  const std::string_view name = document().name(id);
  const std::string_view type = document().type(id);
  return !name.empty() ? name : !type.empty() ? type : std::string_view(document().kind(id).name);
}

ElementId Workspace::start() const {
  const Preview& preview = document().preview();
  const world::Objects& objects = preview.world().objects();
  if (const world::ObjectId named = objects.find("start")) return preview.element_of(named);
  for (const ElementId id : preview.handles()) {
    const auto* lens = object(id).as<world::CameraDesc>();
    if (lens == nullptr || lens->follow.empty()) continue;
    if (const world::ObjectId followed = objects.find(lens->follow)) return preview.element_of(followed);
  }
  return ElementId::kNone;
}

Camera Workspace::first_view() const {
  constexpr float kStandBack = 1.5F;
  const world::World& world = document().preview().world();
  const auto& cameras = world.system<world::Cameras>();
  const world::CameraDesc usual;
  const world::CameraDesc& lens =
      cameras.current() ? *world.objects()[cameras.current()].as<world::CameraDesc>() : usual;
  const ElementId anchor = start();
  Camera view = cameras.view();
  const bool is_fixed = cameras.current() && lens.follow.empty();
  if (is_fixed && anchor == ElementId::kNone) return view;
  const vec3 offset = is_fixed || lens.offset == vec3(0) ? usual.offset : lens.offset;
  view.position = (anchor == ElementId::kNone ? vec3(0) : document().placement(anchor).position) + offset * kStandBack;
  view.rotation = look_along(-offset);
  return view;
}

std::optional<Surface> Workspace::ground(const Ray& ray, std::span<const ElementId> ignored) const {
  constexpr float kHorizon = 2000;  // Metres.
  if (const std::optional<Pick> hit = pick_surface(document(), ray, ignored)) return Surface{hit->point, hit->normal};
  const std::optional<vec3> point = intersect(ray, vec3(0), kUp);
  if (!point || glm::distance(*point, ray.origin) > kHorizon) return std::nullopt;
  return Surface{within_world({point->x, 0, point->z})};
}

bool Workspace::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const world::Refusal& refusal) {
    faults = refusal.faults;
  } catch (const gpu::DeviceFailure&) {
    throw;
  } catch (const std::exception& failure) {  // Nothing that goes wrong in a command may cost the user their work.
    tell(failure.what(), true);
  }
  return false;
}

bool Workspace::step(std::string name, const std::function<void()>& work) {
  document().begin_step(std::move(name));
  const bool done = attempt(work);
  done ? document().end_step() : document().cancel_step();
  selection.prune(document());
  return done;
}

void Workspace::tell(std::string text, bool is_error) {
  constexpr float kNoticeSeconds = 3;
  constexpr float kErrorSeconds = 8;
  notice = {std::move(text), is_error, is_error ? kErrorSeconds : kNoticeSeconds};
}

}  // namespace scraplight::editor
