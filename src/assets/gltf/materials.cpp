#include "assets/gltf/materials.h"

#include <algorithm>
#include <cmath>

#include "assets/gltf/faults.h"
#include "assets/gltf/limits.h"

namespace scraplight::assets::gltf {
namespace {

Wrap convert_wrap(int wrap) {
  if (wrap == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::kClamp;
  return wrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::kMirror : Wrap::kRepeat;
}

Sampler convert_sampler(const tinygltf::Sampler& source) {
  const int minify = source.minFilter;
  return {.wrap_u = convert_wrap(source.wrapS),
          .wrap_v = convert_wrap(source.wrapT),
          .smooth_magnify = source.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST,
          .smooth_minify = minify != TINYGLTF_TEXTURE_FILTER_NEAREST &&
                           minify != TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST &&
                           minify != TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR,
          .mipmaps = minify != TINYGLTF_TEXTURE_FILTER_NEAREST && minify != TINYGLTF_TEXTURE_FILTER_LINEAR};
}

/// KHR_texture_transform scales, then turns anticlockwise as the image is seen, with V down, then offsets.
glm::mat3x2 convert_uv_transform(const tinygltf::Value& source) {
  const float angle = number_or(member(source, "rotation"), 0);
  const vec2 scale = vector_or(member(source, "scale"), vec2(1));
  return {vec2(std::cos(angle), -std::sin(angle)) * scale.x, vec2(std::sin(angle), std::cos(angle)) * scale.y,
          vector_or(member(source, "offset"), vec2(0))};
}

float alpha_cutoff_of(const tinygltf::Material& source) {
  constexpr float kLeastAlphaToCast = 0.5F;
  if (source.alphaMode == "BLEND") return kLeastAlphaToCast;
  return source.alphaMode == "MASK" ? std::max(static_cast<float>(source.alphaCutoff), 0.0F) : 0;
}

float fraction(double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); }

/// tinygltf leaves a map within an extension as plain JSON.
tinygltf::TextureInfo as_texture_info(const tinygltf::Value& source) {
  tinygltf::TextureInfo info;
  info.index = integer_or(member(source, "index"), -1);
  info.texCoord = integer_or(member(source, "texCoord"), 0);
  info.extensions = member(source, "extensions").Get<tinygltf::Value::Object>();
  return info;
}

}  // namespace

uint32_t MaterialReader::request(int material) {
  const auto [entry, is_new] = converted_.try_emplace(material, static_cast<uint32_t>(model_->materials.size()));
  if (!is_new) return entry->second;
  MeshNeeds& needs = needs_.emplace_back();
  if (material < 0) {
    model_->materials.push_back({.name = "default", .metalness = 1});
    return entry->second;
  }
  const tinygltf::Material& source = document_->json().materials[material];
  model_->materials.push_back(within("materials", material, [&] { return convert(source, needs); }));
  return entry->second;
}

void MaterialReader::finish() {
  const uint64_t decoded_pixels = images_.measure_all();
  if (decoded_pixels + specular_.pixels() > kMaxPixels)
    throw Error("the images have over {} pixels, the limit", kMaxPixels);
  images_.decode_all();
  specular_.bake_all();
}

Material MaterialReader::convert(const tinygltf::Material& source, MeshNeeds& needs) {
  const float strength =
      number_or(member(member(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength"), 1);
  Material material{
      .name = source.name,
      .emission = glm::max(vector_or(source.emissiveFactor, vec3(0)), 0.0F) * std::max(strength, 0.0F),
      .normal_scale = static_cast<float>(source.normalTexture.scale),
      .occlusion_strength = fraction(source.occlusionTexture.strength),
      .alpha_cutoff = alpha_cutoff_of(source),
      .double_sided = source.doubleSided,
      .unlit = source.extensions.contains("KHR_materials_unlit"),
      .blended = source.alphaMode == "BLEND",
  };
  read_surface(source, material);
  if (!is_finite(material.emission)) throw Error("the emission is too large");
  if (material.unlit) {
    // An unlit material's other properties are only a fallback, for readers without the extension.
    material.emission = vec3(0);
  } else {
    material.normal_map = read_map(source.normalTexture);
    material.occlusion_map = read_map(source.occlusionTexture);
    material.emission_map = read_map(source.emissiveTexture);
    material.damage_map = read_damage_map(source, material);
  }
  assign_uv_sets(material, needs);
  if (const Texture& bumps = material.normal_map.image ? material.normal_map : material.damage_map; bumps.image) {
    const glm::mat3x2& transform = bumps.uv_transform;
    needs.normal_uv_set = bumps.uv_set;
    needs.normal_uv_axes = {transform[0].x, transform[0].y, transform[1].x, transform[1].y};
  }
  return material;
}

void MaterialReader::read_surface(const tinygltf::Material& source, Material& material) {
  const tinygltf::Value& gloss = member(source.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (gloss.IsObject() && !material.unlit) {
    specular_.convert({.diffuse = glm::clamp(vector_or(member(gloss, "diffuseFactor"), vec4(1)), 0.0F, 1.0F),
                       .specular = glm::clamp(vector_or(member(gloss, "specularFactor"), vec3(1)), 0.0F, 1.0F),
                       .glossiness = fraction(number_or(member(gloss, "glossinessFactor"), 1)),
                       .diffuse_map = read_map(as_texture_info(member(gloss, "diffuseTexture"))),
                       .specular_map = read_map(as_texture_info(member(gloss, "specularGlossinessTexture")))},
                      material);
    return;
  }
  const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
  material.color = glm::clamp(vector_or(pbr.baseColorFactor, vec4(1)), 0.0F, 1.0F);
  material.metalness = fraction(pbr.metallicFactor);
  material.roughness = fraction(pbr.roughnessFactor);
  material.color_map = read_map(pbr.baseColorTexture);
  if (!material.unlit) material.metal_rough_map = read_map(pbr.metallicRoughnessTexture);
}

template <class TextureInfo>
Texture MaterialReader::read_map(const TextureInfo& info) {
  if (info.index < 0) return {};
  const tinygltf::Model& json = document_->json();
  const tinygltf::Texture& texture = json.textures[info.index];
  if (texture.source < 0) {
    document_->warn(fmt::format("textures[{}] has no PNG or JPEG image, and is left out", info.index));
    return {};
  }
  const tinygltf::Value& transform = member(info.extensions, "KHR_texture_transform");
  return {.image = images_.request(texture.source),
          .sampler = texture.sampler < 0 ? Sampler() : convert_sampler(json.samplers[texture.sampler]),
          .uv_set = integer_or(member(transform, "texCoord"), info.texCoord),
          .uv_transform = convert_uv_transform(transform)};
}

/// It is a file, since exporters leave out the images that no map of glTF's own uses.
Texture MaterialReader::read_damage_map(const tinygltf::Material& source, const Material& material) {
  const tinygltf::Value& file = member(source.extras, "damage_map");
  if (!file.IsString() || file.Get<std::string>().empty()) return {};
  Texture map = material.normal_map.image ? material.normal_map : material.color_map;
  try {
    map.image = images_.request(document_->add_image(file.Get<std::string>()));
  } catch (const Error& error) {
    throw Error("extras.damage_map: {}", error.what());
  }
  return map;
}

void MaterialReader::assign_uv_sets(Material& material, MeshNeeds& needs) {
  // In order of how much each is missed.
  const std::array maps{&material.color_map,    &material.normal_map,    &material.metal_rough_map,
                        &material.emission_map, &material.occlusion_map, &material.damage_map};
  std::vector<int> kept;
  for (Texture* map : maps) {
    if (!map->image || std::ranges::count(kept, map->uv_set) > 0) continue;
    if (kept.size() < needs.tex_coords.size()) {
      kept.push_back(map->uv_set);
    } else {
      document_->warn(fmt::format("the material {} loses a map on a third UV set", quote(material.name)));
      *map = {};
    }
  }
  // Sets 0 and 1 keep their own places, so that materials can share a mesh. Others take what is free.
  std::ranges::sort(kept);
  for (const int tex_coord : kept) {
    const size_t slot = tex_coord == 1 || needs.uses_uv[0] ? 1 : 0;
    needs.tex_coords[slot] = tex_coord;
    needs.uses_uv[slot] = true;
  }
  for (Texture* map : maps) {
    if (map->image) map->uv_set = map->uv_set == needs.tex_coords[0] ? 0 : 1;
  }
}

}  // namespace scraplight::assets::gltf
