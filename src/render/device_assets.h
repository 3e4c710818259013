#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "gpu/device.h"
#include "render/mipmaps.h"
#include "render/scene.h"
#include "render/shader_types.h"

namespace scraplight::render {

struct DeviceMesh {
  MeshId id;
  gpu::Buffer vertices;  ///< As surface_vertices() describes.
  gpu::Buffer indices;
  gpu::Buffer caster_positions;
  gpu::Buffer caster_indices;
  uint32_t index_count = 0;
  uint32_t features = 0;            ///< What it allows: the feature bits in shader_types.h.
  uint64_t shape = 0;               ///< The MeshRecord::shape that it holds.
  std::vector<DeviceMesh> coarser;  ///< For each level of its caster. Each is empty until it is first needed.
};

struct DeviceMaterial {
  MaterialId id;
  gpu::Buffer data;  ///< MaterialData.
  std::array<gpu::Image, kMapCount> maps;
  gpu::Buffer packed_maps;  ///< Unread without kHasPackedMaps, but a slot cannot be empty.
  std::array<gpu::Sampler, kMapCount> samplers;
  std::array<gpu::Sampler, kMapCount> quick_samplers;  ///< For low quality.
  uint32_t features = 0;                               ///< What it asks for.
  bool emits = false;
  bool double_sided = false;
  bool is_white = false;  ///< Its colour is all in its map.

  [[nodiscard]] gpu::Faces faces() const { return double_sided ? gpu::Faces::kBoth : gpu::Faces::kFront; }
};

/// The layout of DeviceMesh::vertices.
gpu::VertexStream surface_vertices();

/// The device's copies of a scene's meshes and materials, at the same indices, and of the overlay's images.
class DeviceAssets {
 public:
  explicit DeviceAssets(gpu::Device& device) : device_(device) {}

  /// Uploads what is new or reshaped in the scene, and drops what has gone.
  void follow(const Scene& scene, gpu::Commands& commands);

  [[nodiscard]] const DeviceMesh& mesh(uint32_t index) const { return meshes_[index]; }

  /// The mesh in the shape of a level of its caster. The first call for each must come outside a pass.
  const DeviceMesh& mesh(const Scene& scene, uint32_t index, uint32_t level, gpu::Commands& commands);
  [[nodiscard]] const DeviceMaterial& material(uint32_t index) const { return materials_[index]; }

  /// Uploads the image if it is new, so the first call for it must come outside a pass. Null gives white.
  const gpu::Image& texture(const std::shared_ptr<const assets::Image>& image, TextureContent content,
                            gpu::Commands& commands);

 private:
  /// Packed maps, which the materials with the same images share.
  struct Packing {
    using Sources = std::array<std::weak_ptr<const assets::Image>, 3>;
    Sources sources;
    bool masked = false;
    gpu::Buffer buffer;
  };

  gpu::Buffer packed(const assets::Material& material, gpu::Commands& commands);
  DeviceMesh upload(MeshId id, const MeshRecord& record, gpu::Commands& commands);
  DeviceMaterial upload(MaterialId id, const MaterialRecord& record, gpu::Commands& commands);
  template <class Items>
  gpu::Buffer store(const Items& items, gpu::Commands& commands);
  template <class Items>
  void fill(const gpu::Buffer& buffer, const Items& items, gpu::Commands& commands);
  const gpu::Sampler& sampler(const assets::Sampler& sampler, bool blend_mipmaps);

  gpu::Device& device_;
  uint64_t revision_ = 0;
  std::vector<DeviceMesh> meshes_;
  std::vector<DeviceMaterial> materials_;
  std::map<std::weak_ptr<const assets::Image>, std::map<TextureContent, gpu::Image>, std::owner_less<>> textures_;
  std::vector<Packing> packings_;
  std::map<std::pair<assets::Sampler, bool>, gpu::Sampler> samplers_;
  std::vector<gpu::Use> filled_;  ///< Buffers that wait for the barrier after their copies.
  std::shared_ptr<const assets::Image> white_ =
      std::make_shared<assets::Image>(assets::Image{ivec2(1), {255, 255, 255, 255}});
};

}  // namespace scraplight::render
