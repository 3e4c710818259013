#include "assets/gltf/accessor.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "assets/gltf/faults.h"

namespace scraplight::assets::gltf {
namespace {

template <class Number>
Number load(const uint8_t* bytes) {
  Number number;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

/// Calls `action` with a zero of the C++ type that a glTF component type stands for.
template <class Action>
auto with_component_type(int type, const Action& action) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return action(int8_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return action(uint8_t{});
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return action(int16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return action(uint16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return action(uint32_t{});
    default:
      return action(float{});
  }
}

size_t size_of(int type) {
  return with_component_type(type, [](auto zero) { return sizeof zero; });
}

uint32_t load_index(int type, const uint8_t* bytes) {
  uint32_t index = 0;
  std::memcpy(&index, bytes, size_of(type));
  return index;
}

std::string name_of(Shape shape) {
  if (shape == Shape::kScalar) return "SCALAR";
  return shape == Shape::kMat4 ? "MAT4" : fmt::format("VEC{}", static_cast<int>(shape));
}

/// The first of `count` elements in a view, after checking that the last one is inside it too.
const uint8_t* find_elements(Document& document, int view, size_t offset, size_t count, size_t stride, size_t size) {
  const Bytes bytes = document.view_bytes(view);
  const uint64_t end = offset + (count == 0 ? 0 : (count - 1) * stride + size);
  if (end > bytes.size()) throw Error("needs {} bytes of bufferViews[{}], which has {}", end, view, bytes.size());
  return bytes.data() + offset;
}

}  // namespace

Accessor::Accessor(Document& document, int index, std::initializer_list<Shape> shapes,
                   const UnpackedAccessors& unpacked)
    : document_(&document), index_(index) {
  const tinygltf::Accessor& source = document.json().accessors[index];
  const auto replacement = unpacked.find(index);
  const bool replaced = replacement != unpacked.end();
  size_ = replaced ? replacement->second.count : source.count;
  component_type_ = replaced ? replacement->second.component_type : source.componentType;
  components_ = replaced ? replacement->second.components : tinygltf::GetNumComponentsInType(source.type);
  stride_ = element_bytes_ = size_of(component_type_) * components_;
  normalized_ = source.normalized;
  within("accessors", index, [&] {
    if (source.type == TINYGLTF_TYPE_MAT2 || std::ranges::count(shapes, static_cast<Shape>(components_)) == 0) {
      throw Error("its type must be {} for this use", name_of(*shapes.begin()));
    }
    if (replaced) {
      data_ = replacement->second.bytes.data();
      return;
    }
    if (source.bufferView >= 0) open_view(source);
    if (source.sparse.isSparse) open_sparse(source);
  });
}

void Accessor::open_view(const tinygltf::Accessor& source) {
  const int byte_stride = integer_or(document_->json().bufferViews[source.bufferView].extras, 0);
  if (byte_stride != 0) stride_ = byte_stride;
  if (stride_ < element_bytes_) throw Error("elements of {} bytes overlap at stride {}", element_bytes_, stride_);
  data_ = find_elements(*document_, source.bufferView, source.byteOffset, size_, stride_, element_bytes_);
}

void Accessor::open_sparse(const tinygltf::Accessor& source) {
  const auto& [indices, values] = std::tie(source.sparse.indices, source.sparse.values);
  const size_t count = source.sparse.count;
  const size_t index_bytes = size_of(indices.componentType);
  const uint8_t* index_data =
      find_elements(*document_, indices.bufferView, indices.byteOffset, count, index_bytes, index_bytes);
  sparse_data_ = find_elements(*document_, values.bufferView, values.byteOffset, count, element_bytes_, element_bytes_);
  document_->spend(count, sizeof(uint32_t));
  sparse_elements_.reserve(count);
  for (size_t entry = 0; entry < count; ++entry) {
    const uint32_t element = load_index(indices.componentType, index_data + entry * index_bytes);
    if (element >= size_) throw Error("sparse index {} is out of range: there are {} elements", element, size_);
    if (entry > 0 && element <= sparse_elements_.back()) throw Error("sparse indices do not rise at entry {}", entry);
    sparse_elements_.push_back(element);
  }
}

const uint8_t* Accessor::locate(size_t element) const {
  const auto replaced = std::ranges::lower_bound(sparse_elements_, element);
  if (replaced != sparse_elements_.end() && *replaced == element) {
    return sparse_data_ + (replaced - sparse_elements_.begin()) * element_bytes_;
  }
  return data_ == nullptr ? nullptr : data_ + element * stride_;
}

template <class Element>
Element Accessor::decode(size_t element) const {
  constexpr size_t kFloatBytes = sizeof(float);
  constexpr int kWanted = sizeof(Element) / kFloatBytes;
  std::array<float, kWanted> numbers{};
  if (kWanted == 4 && components_ < 4) numbers.back() = 1;
  if (const uint8_t* bytes = locate(element)) {
    with_component_type(component_type_, [&]<class Number>(Number) {
      for (int component = 0; component < std::min(kWanted, components_); ++component) {
        auto number = static_cast<float>(load<Number>(bytes + component * sizeof(Number)));
        if constexpr (std::is_integral_v<Number>) {
          if (normalized_) number = std::max(number / static_cast<float>(std::numeric_limits<Number>::max()), -1.0F);
        } else if (!std::isfinite(number)) {
          throw Error("accessors[{}]: element {} is not a finite number", index_, element);
        }
        numbers[component] = number;
      }
    });
  }
  Element result;
  std::memcpy(static_cast<void*>(&result), numbers.data(), sizeof result);
  return result;
}

template <class Element>
std::vector<Element> Accessor::gather(std::span<const uint32_t> picks) const {
  document_->spend(picks.size(), sizeof(Element));
  std::vector<Element> elements;
  elements.reserve(picks.size());
  for (const uint32_t pick : picks) elements.push_back(decode<Element>(pick));
  return elements;
}

template <class Element>
std::vector<Element> Accessor::read() const {
  document_->spend(size_, sizeof(Element));
  std::vector<Element> elements;
  elements.reserve(size_);
  for (size_t element = 0; element < size_; ++element) elements.push_back(decode<Element>(element));
  return elements;
}

std::vector<uint32_t> Accessor::read_indices() const {
  if (component_type_ == TINYGLTF_COMPONENT_TYPE_FLOAT) throw Error("accessors[{}]: indices cannot be floats", index_);
  document_->spend(size_, sizeof(uint32_t));
  std::vector<uint32_t> indices(size_, 0);
  for (size_t element = 0; element < size_; ++element) {
    if (const uint8_t* bytes = locate(element)) indices[element] = load_index(component_type_, bytes);
  }
  return indices;
}

template std::vector<vec2> Accessor::gather(std::span<const uint32_t>) const;
template std::vector<vec3> Accessor::gather(std::span<const uint32_t>) const;
template std::vector<vec4> Accessor::gather(std::span<const uint32_t>) const;
template std::vector<float> Accessor::read() const;
template std::vector<vec4> Accessor::read() const;
template std::vector<mat4> Accessor::read() const;

}  // namespace scraplight::assets::gltf
