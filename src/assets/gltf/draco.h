// KHR_draco_mesh_compression, which packs a primitive's triangles and attributes into one buffer view.
#pragma once

#include "assets/gltf/accessor.h"

namespace scraplight::assets::gltf {

struct DracoMesh {
  std::vector<uint32_t> corners;  ///< Three for each triangle. They may be out of range.
  UnpackedAccessors accessors;
};

/// The view that holds a primitive, or -1 if it is not packed.
int draco_view_of(const tinygltf::Primitive& primitive);

/// The primitive must have such a view.
DracoMesh unpack_draco(Document& document, const tinygltf::Primitive& primitive);

}  // namespace scraplight::assets::gltf
