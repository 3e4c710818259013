#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "assets/gltf/document.h"

namespace scraplight::assets::gltf {

enum class Shape : uint8_t { kScalar = 1, kVec2 = 2, kVec3 = 3, kVec4 = 4, kMat4 = 16 };

/// Elements with no gaps between them, which take the place of all that an accessor says but `normalized`.
struct UnpackedAccessor {
  size_t count = 0;
  int component_type = 0;
  int components = 0;
  std::vector<uint8_t> bytes;
};

/// By the file's indices.
using UnpackedAccessors = std::map<int, UnpackedAccessor>;

/// An accessor of any form, checked against its buffers, whose elements can be read in any order.
class Accessor {
 public:
  /// Throws unless the elements have one of the `shapes`. If it is among the `unpacked`, those must outlive it.
  Accessor(Document& document, int index, std::initializer_list<Shape> shapes, const UnpackedAccessors& unpacked = {});

  [[nodiscard]] size_t size() const { return size_; }

  /// The elements at `picks`, which are below size(). Missing components are 0, or 1 for a fourth. Throws if one is
  /// not finite. `Element` is float, vec2, vec3, vec4 or mat4.
  template <class Element>
  std::vector<Element> gather(std::span<const uint32_t> picks) const;

  /// Likewise, all of the elements.
  template <class Element>
  std::vector<Element> read() const;

  /// All of the elements, which must be unsigned integers.
  [[nodiscard]] std::vector<uint32_t> read_indices() const;

 private:
  void open_view(const tinygltf::Accessor& source);
  void open_sparse(const tinygltf::Accessor& source);

  /// Null where the element is all zeros.
  [[nodiscard]] const uint8_t* locate(size_t element) const;

  template <class Element>
  Element decode(size_t element) const;

  Document* document_;
  int index_;
  size_t size_ = 0;
  int component_type_ = 0;
  int components_ = 0;
  size_t element_bytes_ = 0;
  bool normalized_ = false;
  const uint8_t* data_ = nullptr;
  size_t stride_ = 0;
  std::vector<uint32_t> sparse_elements_;  ///< Rising.
  const uint8_t* sparse_data_ = nullptr;
};

}  // namespace scraplight::assets::gltf
