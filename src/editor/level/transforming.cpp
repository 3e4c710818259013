#include "editor/level/transforming.h"

#include <algorithm>
#include <array>

namespace scraplight::editor {
namespace {

const char* extent_field(const world::Object& object) {
  if (object.model) return "scale";
  if (object.as<world::LightDesc>() != nullptr) return "range";
  const assets::Field* size = object.type->kind->find("size");
  return size != nullptr && size->form == assets::Form::kVector ? "size" : nullptr;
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
  const Document& document = work.document();
  for (const ElementId id : document.outermost(work.selection.ids())) {
    const char* field = extent_field(work.object(id));
    held_.push_back({id, document.placement(id), field, field != nullptr ? document.value(id, field) : false});
  }
}

void Grasp::apply(Document& document, Tool tool, const Transformation& change) const {
  if (tool == Tool::kScale) return stretch(document, change.stretch);
  const quat turn = glm::angleAxis(change.angle, change.axis);
  std::vector<Move> moves;
  moves.reserve(held_.size());
  for (const Held& each : held_) {
    const vec3 position = pivot_ + turn * (each.placement.position - pivot_) + change.shift;
    moves.push_back({each.id, {within_world(position), glm::normalize(turn * each.placement.rotation)}});
  }
  document.move(moves);
}

void Grasp::stretch(Document& document, vec3 factors) const {
  if (std::ranges::none_of(held_, &Held::field)) throw Error("this has no scale, size or range");
  for (const Held& each : held_) {
    if (each.field == nullptr) continue;
    assets::FieldValue value = each.extent;
    if (auto* numbers = std::get_if<std::vector<float>>(&value)) {
      for (int axis = 0; axis < 3; ++axis) (*numbers)[axis] *= factors[axis];
    } else {
      std::get<double>(value) *= max_component(factors) > 1 ? max_component(factors) : min_component(factors);
    }
    if (value != document.value(each.id, each.field)) document.set({&each.id, 1}, each.field, value);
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
