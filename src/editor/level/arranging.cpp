#include "editor/level/arranging.h"

#include <set>

#include "editor/level/transforming.h"

namespace scraplight::editor {

void paste_over(Workspace& work, std::string_view xml, vec3 point, const Snapping& snapping) {
  work.step("Paste", [&] {
    work.selection.set(work.document().paste(xml));
    if (work.selection.empty()) return;
    const vec3 way = point - frame_of(work).position;
    Grasp(work).apply(work.document(), Tool::kMove, {.shift = {snapping.length(way.x), 0, snapping.length(way.z)}});
  });
}

void group_selection(Workspace& work, const Snapping& snapping) {
  Document& document = work.document();
  const std::vector<ElementId> ids = document.outermost(work.selection.ids());
  if (ids.empty()) return;
  vec3 middle = frame_of(work).position;
  for (const ElementId id : ids) middle.y = std::min(middle.y, document.placement(id).position.y);
  middle = {snapping.length(middle.x), middle.y, snapping.length(middle.z)};
  work.step("Group", [&] {
    const ElementId group = document.place({"group", {middle}, document.owner(ids.front())});
    document.nest(ids, group);
    work.selection.set({group});
  });
}

void select_alike(Workspace& work) {
  const Document& document = work.document();
  const auto family_of = [&](ElementId id) { return std::pair(&document.kind(id), document.type(id)); };
  std::set<std::pair<const assets::Table*, std::string_view>> families;
  for (const ElementId id : work.selection.ids()) families.insert(family_of(id));
  std::vector<ElementId> ids = document.objects();
  std::erase_if(ids, [&](ElementId id) { return !families.contains(family_of(id)); });
  work.selection.set(ids);
}

}  // namespace scraplight::editor
