#pragma once

#include <tiny_gltf.h>

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "assets/gltf.h"
#include "assets/gltf/container.h"
#include "assets/gltf/screen.h"
#include "core/math.h"

namespace scraplight::assets::gltf {

/// One file while it is being read: its JSON, the bytes that it refers to, its allowance of memory and its warnings.
/// Bytes are fetched when first asked for, and last as long as the document.
class Document {
 public:
  Document(std::vector<uint8_t> file, SideFiles& folder);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  /// With the guarantees of ScreenedJson::text.
  [[nodiscard]] const tinygltf::Model& json() const { return json_; }

  /// The JSON as the file has it.
  [[nodiscard]] std::string_view text() const { return open_container(file_).json; }

  /// Unpacked, if it is compressed.
  Bytes view_bytes(int view);

  /// Images that name the same file or view get the same span.
  Bytes image_bytes(int image);

  /// Adds an image that the file names outside its list of them, and returns its index.
  int add_image(const std::string& uri);

  /// The image's place in the file, and the file that it names, for messages.
  [[nodiscard]] std::string describe_image(int image) const;

  /// Call before unpacking `count` items. Throws if the total would be out of proportion to the files.
  void spend(uint64_t count, size_t bytes_each);

  /// Throws now if spending so much later would. It takes the sizes of the buffers on trust.
  void require_room(uint64_t bytes) const;

  void warn(const std::string& line);
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  Bytes buffer_bytes(int buffer);
  Bytes buffer_range(int buffer, size_t offset, size_t length);
  Bytes fetch(const ByteSource& source);
  void require_in_proportion(uint64_t unpacked_bytes, uint64_t file_bytes) const;

  SideFiles& folder_;
  std::vector<uint8_t> file_;
  Bytes binary_chunk_;
  tinygltf::Model json_;
  std::vector<ByteSource> buffers_;
  std::deque<ByteSource> images_;
  size_t listed_images_ = 0;
  std::map<const ByteSource*, Bytes> fetched_;
  std::map<std::string, std::vector<uint8_t>> side_files_;
  std::deque<std::vector<uint8_t>> embedded_;
  std::map<int, std::vector<uint8_t>> unpacked_views_;
  bool compressed_ = false;
  uint64_t file_bytes_ = 0;
  uint64_t unpacked_bytes_ = 0;
  std::vector<std::string> warnings_;
};

/// A member of a JSON object. It is null if there is none, or if `object` is null itself.
const tinygltf::Value& member(const tinygltf::Value& object, std::string_view key);
const tinygltf::Value& member(const tinygltf::ExtensionMap& extensions, std::string_view name);

inline int integer_or(const tinygltf::Value& value, int fallback) {
  return value.IsNumber() ? value.GetNumberAsInt() : fallback;
}

inline float number_or(const tinygltf::Value& value, float fallback) {
  return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

/// A list that is empty or has as many numbers as the vector.
template <class Vector>
Vector vector_or(const std::vector<double>& numbers, Vector fallback) {
  for (int index = 0; index < static_cast<int>(numbers.size()); ++index) {
    fallback[index] = static_cast<float>(numbers[index]);
  }
  return fallback;
}

/// Likewise, within an extension.
template <class Vector>
Vector vector_or(const tinygltf::Value& list, Vector fallback) {
  for (int index = 0; index < static_cast<int>(list.ArrayLen()); ++index)
    fallback[index] = number_or(list.Get(index), 0);
  return fallback;
}

/// From glTF's order, (x, y, z, w), to unit length. All zeros, which some exporters write, mean no rotation.
inline vec4 unit_rotation(vec4 rotation) {
  return rotation == vec4(0) ? vec4(0, 0, 0, 1) : vec4(glm::normalize(glm::dvec4(rotation)));
}

}  // namespace scraplight::assets::gltf
