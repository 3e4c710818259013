#pragma once

#include "render/scene.h"

namespace scraplight::render {

/// An object as one light sees it.
struct Caster {
  const ObjectRecord* object = nullptr;
  float clearance = 0;  ///< None of its surface is nearer to a lamp than this.
  bool is_seen_from_outside = true;

  [[nodiscard]] uint64_t stamp() const { return object->stamp; }
};

/// A lamp is often inside the box of what carries it, or of a large thing beside it. The box alone would then call for
/// the finest level in every face, so the triangles are asked.
Caster caster_for(const Scene& scene, const ObjectRecord& object, const Light& light);

}  // namespace scraplight::render
