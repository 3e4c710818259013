#pragma once

#include <map>
#include <string>
#include <vector>

#include "assets/gltf/accessor.h"
#include "core/error.h"

namespace scraplight::assets::gltf {

using Attributes = std::map<std::string, int>;

/// Reads attributes for the vertices that a primitive uses.
struct VertexReader {
  Document* document;
  size_t count = 0;             ///< Of each attribute in the file.
  std::vector<uint32_t> picks;  ///< The file's index of each vertex of the mesh.
  UnpackedAccessors unpacked;

  /// Empty if there is no such attribute.
  template <class Element>
  [[nodiscard]] std::vector<Element> read(const Attributes& attributes, const std::string& name,
                                          std::initializer_list<Shape> shapes) const {
    const auto attribute = attributes.find(name);
    if (attribute == attributes.end()) return {};
    try {
      const Accessor accessor(*document, attribute->second, shapes, unpacked);
      if (accessor.size() != count) throw Error("has {} elements for {} vertices", accessor.size(), count);
      return accessor.gather<Element>(picks);
    } catch (const Error& error) {
      throw Error("{}: {}", name, error.what());
    }
  }
};

}  // namespace scraplight::assets::gltf
