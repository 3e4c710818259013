// EXT_meshopt_compression, which packs whole buffer views.
#pragma once

#include "assets/gltf/document.h"

namespace scraplight::assets::gltf {

/// What a view with this extension object holds. `packed` are the bytes that the object names.
std::vector<uint8_t> unpack_meshopt(Document& document, const tinygltf::Value& extension, Bytes packed);

}  // namespace scraplight::assets::gltf
