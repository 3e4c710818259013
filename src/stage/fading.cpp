#include "stage/fading.h"

#include <algorithm>
#include <array>

#include "world/systems/cameras.h"

namespace scraplight::stage {
namespace {

using world::ObjectId;

constexpr std::string_view kFadesTag = "fades";
constexpr float kFaintestFade = 0.25F;  // Of the object's own opacity.
constexpr float kFadeSeconds = 0.25F;
constexpr float kFadeLingers = 0.3F;    // Seconds, so that the gaps in a truss do not make it flutter.
constexpr float kWithinSubject = 0.7F;  // Of its half size. Lines from there clear a wall that it leans on.

struct SightLine {
  vec3 from{0};
  vec3 to{0};

  [[nodiscard]] SightLine transformed(const mat4& transform) const {
    return {transform * vec4(from, 1), transform * vec4(to, 1)};
  }

  [[nodiscard]] bool crosses(const Box& box) const {
    const vec3 first = (box.min - from) / (to - from);
    const vec3 second = (box.max - from) / (to - from);
    return std::max(max_component(glm::min(first, second)), 0.0F) <=
           std::min(min_component(glm::max(first, second)), 1.0F);
  }

  /// Möller and Trumbore's test, from either side.
  [[nodiscard]] bool crosses(vec3 corner, vec3 second, vec3 third) const {
    const vec3 side_normal = glm::cross(to - from, third - corner);
    const vec3 start_normal = glm::cross(from - corner, second - corner);
    const vec3 shares = vec3(glm::dot(from - corner, side_normal), glm::dot(to - from, start_normal),
                             glm::dot(third - corner, start_normal)) /
                        glm::dot(second - corner, side_normal);
    return shares.x >= 0 && shares.y >= 0 && shares.x + shares.y <= 1 && shares.z > 0 && shares.z < 1;
  }

  [[nodiscard]] bool crosses(const assets::Mesh& mesh) const {
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
      const auto corner = [&](size_t which) { return mesh.positions[mesh.indices[first + which]]; };
      if (crosses(corner(0), corner(1), corner(2))) return true;
    }
    return false;
  }
};

/// From the subject's middle, top, left and right to the camera.
std::array<SightLine, 4> sight_lines(const world::Object& subject, const Camera& camera) {
  Box body = Box::around(subject.placement.position, vec3(0));
  if (const auto* actor = subject.as<world::ActorDesc>()) {
    const vec3 half_size(actor->radius, actor->height / 2, actor->radius);
    body = Box::around(subject.placement.position + vec3(0, half_size.y, 0), half_size);
  } else if (subject.model && !subject.model->bounds.empty()) {
    body = subject.model->bounds.transformed(subject.transform(subject.placement));
  }
  const auto line_from = [&](vec3 side) -> SightLine {
    const vec3 point = body.center() + side * body.half_size() * kWithinSubject;
    if (camera.projection == Projection::kPerspective) return {point, camera.position};
    return {point, point - camera.forward() * glm::dot(point - camera.position, camera.forward())};
  };
  const vec3 right = camera.rotation * vec3(1, 0, 0);
  return {line_from(vec3(0)), line_from({0, 1, 0}), line_from(-right), line_from(right)};
}

bool blocks_sight(const world::Object& object, const PlacedModel& copy, std::span<const SightLine> lines) {
  const Box bounds = object.model->bounds.transformed(object.transform(object.placement));
  // An animation may take it out of its bounds at rest.
  if (!object.pose && std::ranges::none_of(lines, [&](const SightLine& line) { return line.crosses(bounds); })) {
    return false;
  }
  bool blocks = false;
  copy.for_each_part([&](const assets::Part& part, const mat4& transform) {
    const mat4 to_part = glm::inverse(transform);
    for (const SightLine& line : lines) blocks = blocks || line.transformed(to_part).crosses(*part.mesh);
  });
  return blocks;
}

/// The outermost of it and its owners that has the tag, if any does.
ObjectId fading_whole(const world::Objects& objects, ObjectId id) {
  ObjectId whole;
  for (; id; id = objects[id].owner) {
    if (objects[id].has_tag(kFadesTag)) whole = id;
  }
  return whole;
}

}  // namespace

void Fading::update(const world::World& world, std::span<const ObjectId> in_view, const Camera& camera, float seconds,
                    Models& models) {
  const world::Objects& objects = world.objects();
  std::erase_if(fades_, [&](const auto& entry) { return !objects.exists(entry.second.id); });
  for (auto& [index, fade] : fades_) fade.clear_for += seconds;

  if (const ObjectId subject = world.system<world::Cameras>().subject()) {
    const auto lines = sight_lines(objects[subject], camera);
    for (const ObjectId id : in_view) {
      const PlacedModel* copy = models.of(id);
      const ObjectId whole = copy != nullptr ? fading_whole(objects, id) : ObjectId{};
      if (!whole || whole == subject || !blocks_sight(objects[id], *copy, lines)) continue;
      fades_.try_emplace(whole.index, Fade{whole}).first->second.clear_for = 0;
    }
  }

  for (auto& [index, fade] : fades_) {
    const float change = fade.clear_for < kFadeLingers ? seconds : -seconds;
    fade.progress = std::clamp(fade.progress + change / kFadeSeconds, 0.0F, 1.0F);
    std::vector<ObjectId> members;
    objects.gather(fade.id, members);
    const float share = glm::mix(1.0F, kFaintestFade, glm::smoothstep(0.0F, 1.0F, fade.progress));
    for (const ObjectId id : members) models.fade(objects, id, share);
  }
  std::erase_if(fades_, [](const auto& entry) { return entry.second.progress == 0; });
}

}  // namespace scraplight::stage
