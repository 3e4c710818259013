#include "editor/level/transforming.h"

#include <algorithm>
#include <array>
#include <glm/gtc/matrix_transform.hpp>

namespace scraplight::editor {
namespace {

const char* extent_field(const world::Object& object) {
  if (object.model) return "scale";
  if (const auto* light = object.as<world::LightDesc>())
    return light->shape == LightKind::kDirectional ? nullptr : "range";
  const assets::Field* size = object.type->kind->find("size");
  return size != nullptr && size->form == assets::Form::kVector ? "size" : nullptr;
}

/// By how much each of an object's own axes grows. Nothing can shear, so what stands askew only comes near to it.
vec3 own_factors(const mat3& stretching, quat rotation) {
  constexpr float kSteps = 1e4F;  // So that an axis which stays as it is gets exactly 1.
  const mat3 axes = stretching * glm::mat3_cast(rotation);
  return glm::round(vec3(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])) * kSteps) / kSteps;
}

assets::FieldValue stretched(assets::FieldValue extent, vec3 factors) {
  if (auto* numbers = std::get_if<std::vector<float>>(&extent)) {
    for (int axis = 0; axis < 3; ++axis) (*numbers)[axis] *= factors[axis];
  } else {
    std::get<double>(extent) *= max_component(factors) > 1 ? max_component(factors) : min_component(factors);
  }
  return extent;
}

}  // namespace

const char* name_of(Tool tool) { return std::array{"Move", "Turn", "Scale"}[static_cast<size_t>(tool)]; }

world::Placement frame_of(const Workspace& work) {
  const std::vector<ElementId>& ids = work.selection.ids();
  dvec3 sum(0);
  for (const ElementId id : ids) sum += work.object(id).placement.position;
  return {sum / static_cast<double>(ids.size()), work.object(ids.back()).placement.rotation};
}

Grasp::Grasp(const Workspace& work) : pivot_(frame_of(work).position) {
  for (const ElementId id : work.document().outermost(work.selection.ids())) hold(work, id, held_);
}

void Grasp::hold(const Workspace& work, ElementId id, std::vector<Held>& into) {
  const Document& document = work.document();
  const char* field = extent_field(work.object(id));
  into.push_back({id, document.placement(id), field, field != nullptr ? document.value(id, field) : false});
  if (work.object(id).as<world::GroupDesc>() == nullptr) return;
  for (const ElementId member : document.members(id)) hold(work, member, grouped_);
}

void Grasp::apply(Document& document, Tool tool, const Transformation& change) const {
  if (tool == Tool::kScale) return stretch(document, change);
  const quat turn = glm::angleAxis(change.angle, change.axis);
  std::vector<Move> moves;
  moves.reserve(held_.size());
  for (const Held& each : held_) {
    const vec3 position = pivot_ + turn * (each.placement.position - pivot_) + change.shift;
    moves.push_back({each.id, {within_world(position), glm::normalize(turn * each.placement.rotation)}});
  }
  document.move(moves);
}

void Grasp::stretch(Document& document, const Transformation& change) const {
  std::vector<Held> all = held_;
  all.insert(all.end(), grouped_.begin(), grouped_.end());
  if (all.size() == 1 && all.front().field == nullptr) throw Error("this has no scale, size or range");
  const mat3 axes = glm::mat3_cast(change.stretch_axes);
  const mat3 stretching = axes * mat3(glm::scale(mat4(1), change.stretch)) * glm::transpose(axes);
  std::vector<Move> moves;
  moves.reserve(all.size());
  for (const auto& [id, placement, field, extent] : all) {
    moves.push_back({id, {within_world(pivot_ + stretching * (placement.position - pivot_)), placement.rotation}});
  }
  document.move(moves);
  for (const auto& [id, placement, field, extent] : all) {
    if (field == nullptr) continue;
    const assets::FieldValue value = stretched(extent, own_factors(stretching, placement.rotation));
    if (value != document.value(id, field)) document.set({&id, 1}, field, value);
  }
}

void transform_selection(Workspace& work, Tool tool, const Transformation& change) {
  if (!work.selection.empty()) work.step(name_of(tool), [&] { Grasp(work).apply(work.document(), tool, change); });
}

void drop_selection(Workspace& work) {
  constexpr float kHeadStart = 0.5F;  // Metres, so that what is a little under the ground comes up.
  work.step("Drop", [&] {
    const std::vector<ElementId> ids = work.document().outermost(work.selection.ids());
    std::vector<Move> moves;
    for (const ElementId id : ids) {
      world::Placement placement = work.document().placement(id);
      const std::optional<Surface> below = work.ground({placement.position + kUp * kHeadStart, -kUp}, ids);
      if (!below) continue;
      placement.position.y = below->point.y + rest_height(work.object(id));
      moves.push_back({id, placement});
    }
    work.document().move(moves);
  });
}

}  // namespace scraplight::editor
