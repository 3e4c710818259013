#include "render/device_assets.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <cstddef>
#include <glm/gtc/packing.hpp>

#include "render/meshes/dressing.h"
#include "render/packed_maps.h"

namespace scraplight::render {
namespace {

struct Vertex {
  vec3 position;
  vec3 normal;
  vec4 tangent;
  vec4 uvs;
  uint64_t color;  ///< 16 bits a channel, with the colour as square roots.
};

std::vector<Vertex> interleave(const assets::Mesh& mesh) {
  std::vector<Vertex> vertices;
  vertices.reserve(mesh.positions.size());
  for (size_t index = 0; index < mesh.positions.size(); ++index) {
    const auto read = [index]<class Value>(const std::vector<Value>& values, Value absent) {
      return values.empty() ? absent : values[index];
    };
    const vec4 color = glm::max(read(mesh.colors, vec4(1)), 0.0F);
    vertices.push_back({mesh.positions[index], mesh.normals[index], read(mesh.tangents, vec4(0)),
                        vec4(read(mesh.uv0, vec2(0)), read(mesh.uv1, vec2(0))),
                        glm::packUnorm4x16(vec4(glm::sqrt(vec3(color)), color.a))});
  }
  return vertices;
}

/// The triangles, with those that tend to hide others first.
std::vector<uint32_t> outside_first(const assets::Mesh& mesh) {
  constexpr float kVertexCacheLoss = 1.5F;  // Pixels cost far more than vertices.
  std::vector<uint32_t> indices(mesh.indices.size());
  meshopt_optimizeVertexCache(indices.data(), mesh.indices.data(), indices.size(), mesh.positions.size());
  meshopt_optimizeOverdraw(indices.data(), indices.data(), indices.size(), &mesh.positions.front().x,
                           mesh.positions.size(), sizeof(vec3), kVertexCacheLoss);
  return indices;
}

/// Makes `copies` match the pool, index for index.
template <class Copy, class Records, class Upload>
void mirror(std::vector<Copy>& copies, const Records& records, const Upload& upload) {
  for (Copy& copy : copies) {
    if (!records.contains(copy.id)) copy = {};
  }
  for (const auto id : records.ids()) {
    if (id.index >= copies.size()) copies.resize(id.index + 1);
    if (copies[id.index].id != id) copies[id.index] = upload(id, records[id]);
  }
}

}  // namespace

gpu::VertexStream surface_vertices() {
  return {.stride = sizeof(Vertex),
          .attributes = {{gpu::Format::kRgb32Float, offsetof(Vertex, position)},
                         {gpu::Format::kRgb32Float, offsetof(Vertex, normal)},
                         {gpu::Format::kRgba32Float, offsetof(Vertex, tangent)},
                         {gpu::Format::kRgba32Float, offsetof(Vertex, uvs)},
                         {gpu::Format::kRgba16, offsetof(Vertex, color)}}};
}

void DeviceAssets::follow(const Scene& scene, gpu::Commands& commands) {
  std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
  std::erase_if(packings_, [](const Packing& each) { return each.buffer.state.use_count() == 1; });
  if (std::exchange(revision_, scene.asset_revision()) == scene.asset_revision()) return;
  const auto upload_one = [&](auto id, const auto& record) { return upload(id, record, commands); };
  mirror(meshes_, scene.meshes(), upload_one);
  mirror(materials_, scene.materials(), upload_one);
  for (DeviceMesh& copy : meshes_) {
    if (!copy.id) continue;
    const MeshRecord& record = scene.meshes()[copy.id];
    if (std::exchange(copy.shape, record.shape) == record.shape) continue;
    fill(copy.vertices, interleave(*record.mesh), commands);
    fill(copy.caster_positions, record.caster.positions, commands);
  }
  commands.use(std::exchange(filled_, {}));
}

template <class Items>
gpu::Buffer DeviceAssets::store(const Items& items, gpu::Commands& commands) {
  gpu::Buffer buffer = device_.create_buffer(std::span(items).size_bytes());
  fill(buffer, items, commands);
  return buffer;
}

template <class Items>
void DeviceAssets::fill(const gpu::Buffer& buffer, const Items& items, gpu::Commands& commands) {
  commands.use({{buffer, gpu::Access::kCopyTarget}});
  commands.copy(commands.upload(items), buffer);
  filled_.emplace_back(buffer, gpu::Access::kShaderRead);
}

DeviceMesh DeviceAssets::upload(MeshId id, const MeshRecord& record, gpu::Commands& commands) {
  const assets::Mesh& mesh = *record.mesh;
  uint32_t features = ~0U;
  if (mesh.colors.empty()) features &= ~uint32_t{kHasVertexColors};
  if (mesh.tangents.empty()) features &= ~uint32_t{kHasBumps | kIsDamaged};
  return {id,
          store(interleave(mesh), commands),
          store(outside_first(mesh), commands),
          store(record.caster.positions, commands),
          store(record.caster.indices, commands),
          static_cast<uint32_t>(mesh.indices.size()),
          features,
          record.shape};
}

const DeviceMesh& DeviceAssets::mesh(const Scene& scene, uint32_t index, uint32_t level, gpu::Commands& commands) {
  DeviceMesh& whole = meshes_[index];
  if (level == 0) return whole;
  const MeshRecord& record = scene.meshes().at_index(index);
  whole.coarser.resize(record.caster.levels.size());
  DeviceMesh& copy = whole.coarser[level];
  if (!copy.id) {
    const MeshLevel& run = record.caster.levels[level];
    const assets::Mesh coarse = dress(*record.mesh, record.caster.positions,
                                      std::span(record.caster.indices).subspan(run.first_index, run.index_count));
    copy = {.id = whole.id, .index_count = static_cast<uint32_t>(coarse.indices.size()), .features = whole.features};
    if (copy.index_count > 0) {
      copy.vertices = store(interleave(coarse), commands);
      copy.indices = store(outside_first(coarse), commands);
      commands.use(std::exchange(filled_, {}));
    }
  }
  return copy.index_count > 0 ? copy : whole;
}

DeviceMaterial DeviceAssets::upload(MaterialId id, const MaterialRecord& record, gpu::Commands& commands) {
  const assets::Material& material = record.material;
  constexpr float kNoHoles = 1e6F;
  constexpr float kRoundingRoom = 1.0001F;  // Alpha that equals the cutoff is solid, also after interpolation.
  const bool masked = material.alpha_cutoff > 0;
  DeviceMaterial copy{.id = id,
                      .features = kHasVertexColors | kIsFaded | kEmits,
                      .emits = material.unlit || max_component(material.emission) > 0,
                      .double_sided = material.double_sided,
                      .is_white = vec3(material.color) == vec3(1)};
  if (masked) copy.features |= kHasHoles;
  if (material.blended) copy.features |= kIsBlended;
  if (material.normal_map.image || material.damage_map.image) copy.features |= kIsDamaged;
  if (!copy.emits || material.emission_map.image) copy.features |= kIsTinted;
  if (material.unlit) copy.features |= kIsUnlit;
  const float alpha = masked ? std::min(material.color.a / material.alpha_cutoff, kNoHoles) * kRoundingRoom : 1;
  MaterialData data{vec4(glm::sqrt(glm::max(vec3(material.color), 0.0F)), alpha),
                    vec4(material.emission, alpha > 0 ? material.color.a / alpha : 0),
                    {material.roughness, material.metalness, material.normal_scale, material.occlusion_strength}};

  copy.packed_maps = packed(material, commands);
  const uint32_t packing = copy.packed_maps.state ? packing_features(material) : 0;
  copy.features |= packing;
  const auto set_map = [&](int map, const assets::Texture& source, TextureContent content) {
    const bool is_packed =
        map == kNormalMap ? packing != 0 : map == kMetalRoughMap && (packing & kPacksMetalRough) != 0;
    copy.maps[map] = texture(is_packed ? nullptr : source.image, content, commands);
    copy.samplers[map] = sampler(source.sampler, true);
    // lavapipe pays for each texel that a filter reads: eight for trilinear, four for one level, or one.
    assets::Sampler quick = source.sampler;
    quick.smooth_minify &= map == kColorMap || map == kEmissionMap;
    copy.quick_samplers[map] = device_.is_cpu() ? sampler(quick, false) : copy.samplers[map];
    if (!source.image) return;
    copy.features |= 1U << map;
    if (source.uv_set != 0 || source.uv_transform != glm::mat3x2(1)) copy.features |= kHasMappedUvs;
    const glm::mat2x3 rows = glm::transpose(source.uv_transform);
    data.uv_rows[2 * map] = vec4(rows[0], source.uv_set);
    data.uv_rows[2 * map + 1] = vec4(rows[1], 0);
  };
  set_map(kColorMap, material.color_map, masked ? TextureContent::kMaskedColor : TextureContent::kColor);
  set_map(kNormalMap, material.normal_map, TextureContent::kData);
  set_map(kMetalRoughMap, material.metal_rough_map, TextureContent::kData);
  set_map(kOcclusionMap, material.occlusion_map, TextureContent::kData);
  set_map(kEmissionMap, material.emission_map, TextureContent::kColor);
  set_map(kDamageMap, material.damage_map, TextureContent::kData);
  copy.data = store(std::array{data}, commands);
  if (packing == 0) copy.packed_maps = copy.data;
  return copy;
}

/// Empty if its maps are to be read one by one.
gpu::Buffer DeviceAssets::packed(const assets::Material& material, gpu::Commands& commands) {
  constexpr size_t kMostBytes = 128U << 20U;
  if (!device_.is_cpu() || packing_features(material) == 0) return {};
  const bool has_metals = (packing_features(material) & kPacksMetalRough) != 0;
  const Packing::Sources sources{material.color_map.image, material.normal_map.image,
                                 has_metals ? material.metal_rough_map.image : nullptr};
  const bool masked = material.alpha_cutoff > 0;
  size_t bytes = 0;
  for (const Packing& each : packings_) {
    const auto lock = &std::weak_ptr<const assets::Image>::lock;
    if (each.masked == masked && std::ranges::equal(each.sources, sources, {}, lock, lock)) return each.buffer;
    bytes += each.buffer.size;
  }
  if (bytes >= kMostBytes) return {};
  return packings_.emplace_back(Packing{sources, masked, store(pack_maps(material), commands)}).buffer;
}

const gpu::Image& DeviceAssets::texture(const std::shared_ptr<const assets::Image>& image, TextureContent content,
                                        gpu::Commands& commands) {
  if (!image) return texture(white_, content, commands);
  gpu::Image& copy = textures_[image][content];
  if (copy.state) return copy;
  std::vector<assets::Image> levels = make_mipmaps(*image, content);
  std::erase_if(levels, [&](const assets::Image& level) {
    return std::max(level.size.x, level.size.y) > device_.max_image_side();
  });
  copy = device_.create_image({levels.front().size,
                               gpu::Format::kRgba8,
                               {gpu::Access::kCopyTarget, gpu::Access::kShaderRead},
                               static_cast<uint32_t>(levels.size())});
  commands.use({{copy, gpu::Access::kCopyTarget}});
  for (uint32_t level = 0; level < levels.size(); ++level)
    commands.copy(commands.upload(levels[level].rgba), copy, level);
  commands.use({{copy, gpu::Access::kShaderRead}});
  return copy;
}

const gpu::Sampler& DeviceAssets::sampler(const assets::Sampler& sampler, bool blend_mipmaps) {
  constexpr std::array kByWrap{gpu::Wrap::kRepeat, gpu::Wrap::kClamp, gpu::Wrap::kMirror};
  gpu::Sampler& copy = samplers_[{sampler, blend_mipmaps}];
  if (!copy.state) {
    copy = device_.create_sampler(
        {kByWrap[static_cast<size_t>(sampler.wrap_u)], kByWrap[static_cast<size_t>(sampler.wrap_v)],
         sampler.smooth_magnify, sampler.smooth_minify, sampler.mipmaps,
         sampler.mipmaps && sampler.smooth_magnify && sampler.smooth_minify, false, blend_mipmaps});
  }
  return copy;
}

}  // namespace scraplight::render
