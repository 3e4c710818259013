// meshoptimizer survives any data, but only asserts its strides and counts. Those are checked here.
#include "assets/gltf/meshopt.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>

#include "core/error.h"

namespace scraplight::assets::gltf {
namespace {

constexpr size_t kWidestMeshoptElement = 256;

/// It allows each stride that is a multiple of the least, up to the most.
template <class Function>
struct MeshoptStep {
  std::string_view name;
  size_t least_stride = 0;
  size_t most_stride = 0;
  Function* run = nullptr;
};

using MeshoptMode = MeshoptStep<int(void*, size_t, size_t, const unsigned char*, size_t)>;
using MeshoptFilter = MeshoptStep<void(void*, size_t, size_t)>;

constexpr std::array kMeshoptModes{MeshoptMode{"ATTRIBUTES", 4, kWidestMeshoptElement, meshopt_decodeVertexBuffer},
                                   MeshoptMode{"TRIANGLES", 2, 4, meshopt_decodeIndexBuffer},
                                   MeshoptMode{"INDICES", 2, 4, meshopt_decodeIndexSequence}};
constexpr std::array kMeshoptFilters{MeshoptFilter{"OCTAHEDRAL", 4, 8, meshopt_decodeFilterOct},
                                     MeshoptFilter{"QUATERNION", 8, 8, meshopt_decodeFilterQuat},
                                     MeshoptFilter{"EXPONENTIAL", 4, kWidestMeshoptElement, meshopt_decodeFilterExp}};

/// Null if the value names none of them.
template <class Step, size_t kCount>
const Step* find_step(const std::array<Step, kCount>& steps, const tinygltf::Value& name, size_t stride) {
  const auto step = std::ranges::find(steps, name.Get<std::string>(), &Step::name);
  if (step == steps.end()) return nullptr;
  if (stride == 0 || stride % step->least_stride != 0 || stride > step->most_stride) {
    throw Error("meshopt's {} cannot have a byteStride of {}", step->name, stride);
  }
  return &*step;
}

}  // namespace

std::vector<uint8_t> unpack_meshopt(Document& document, const tinygltf::Value& extension, Bytes packed) {
  const size_t count = integer_or(member(extension, "count"), 0);
  const size_t stride = integer_or(member(extension, "byteStride"), 0);
  const MeshoptMode& mode = *find_step(kMeshoptModes, member(extension, "mode"), stride);
  const MeshoptFilter* filter = find_step(kMeshoptFilters, member(extension, "filter"), stride);
  if (mode.name == "TRIANGLES" && count % 3 != 0) throw Error("meshopt's TRIANGLES cannot have a count of {}", count);
  if (filter != nullptr && mode.name != "ATTRIBUTES") throw Error("meshopt's {} cannot have a filter", mode.name);
  if (count == 0) return {};

  document.spend(count, stride);
  std::vector<uint8_t> bytes(count * stride);
  if (mode.run(bytes.data(), count, stride, packed.data(), packed.size()) != 0) {
    throw Error("the meshopt data is damaged, or is not {} elements of {} bytes", count, stride);
  }
  if (filter != nullptr) filter->run(bytes.data(), count, stride);
  return bytes;
}

}  // namespace scraplight::assets::gltf
