// Each surface is chosen as metallic-roughness, written as glTF's equations make it look, and must come back.
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "assets/gltf_builder.h"
#include "core/random.h"

namespace scraplight::assets {
namespace {

struct ChosenSurface {
  vec3 color{0};
  float metalness = 0;
  float roughness = 0;

  [[nodiscard]] vec3 specular() const { return glm::mix(vec3(0.04F), color, metalness); }
  [[nodiscard]] vec3 diffuse() const { return color * 0.96F * (1 - metalness) / (1 - max_component(specular())); }
};

class GltfSpecular : public GltfTest {
 protected:
  GltfSpecular() {
    json_["extensionsUsed"] = json_["extensionsRequired"] = {"KHR_materials_pbrSpecularGlossiness"};
    attributes()["TEXCOORD_0"] = attributes()["TEXCOORD_1"] = add_floats({0, 0, 1, 0, 0, 1}, "VEC2");
    gloss() = Json::object();
  }

  Json& gloss() { return material()["extensions"]["KHR_materials_pbrSpecularGlossiness"]; }

  /// One row of linear colours, with alpha.
  void set_map(const char* name, const std::vector<vec4>& texels) {
    std::vector<uint8_t> bytes;
    for (const vec4 texel : texels) {
      const glm::u8vec4 encoded(glm::round(glm::convertLinearToSRGB(texel) * 255.0F));
      bytes.insert(bytes.end(), {encoded.r, encoded.g, encoded.b, encoded.a});
    }
    const int texture = add_texture(png(bytes));
    gloss()[name]["index"] = texture;
  }

  static void expect_surface(const Material& read, int texel, const ChosenSurface& chosen, float tolerance) {
    const auto at = [texel](const Texture& map) {
      return map.image ? vec4(glm::make_vec4(&map.image->rgba.at(4 * texel))) / 255.0F : vec4(1);
    };
    EXPECT_LT(glm::distance(vec3(read.color * glm::convertSRGBToLinear(at(read.color_map))), chosen.color), tolerance);
    EXPECT_NEAR(read.metalness * at(read.metal_rough_map).b, chosen.metalness, tolerance);
    EXPECT_NEAR(read.roughness * at(read.metal_rough_map).g, chosen.roughness, tolerance);
  }

  const ChosenSurface gold_{{0.9F, 0.6F, 0.2F}, 1, 0.2F};
  const ChosenSurface paint_{{0.1F, 0.5F, 0.3F}, 0, 0.8F};
  const ChosenSurface rust_{{0.5F, 0.3F, 0.2F}, 0.4F, 0.6F};
};

TEST_F(GltfSpecular, TheDefaultIsAWhiteMirror) {
  const Model model = load();
  expect_surface(model.materials.at(0), 0, {vec3(1), 1, 0}, 1e-4F);
  EXPECT_THAT(model.warnings, testing::IsEmpty());
}

TEST_F(GltfSpecular, FactorsComeBack) {
  Random random{1};
  for (int round = 0; round < 30; ++round) {
    const vec3 color(random.between(0.1F, 0.9F), random.between(0.1F, 0.9F), random.between(0.1F, 0.9F));
    const ChosenSurface chosen{color, glm::clamp(random.between(-0.3F, 1.3F), 0.0F, 1.0F), random.fraction()};
    gloss() = {{"diffuseFactor", {chosen.diffuse().r, chosen.diffuse().g, chosen.diffuse().b, 0.5}},
               {"specularFactor", {chosen.specular().r, chosen.specular().g, chosen.specular().b}},
               {"glossinessFactor", 1 - chosen.roughness}};
    const Material read = load().materials.at(0);
    expect_surface(read, 0, chosen, 1e-3F);
    EXPECT_EQ(read.color.a, 0.5F);
  }
}

TEST_F(GltfSpecular, MapsComeBackTexelByTexelAtTheLargerSize) {
  const std::vector<ChosenSurface> chosen{gold_, paint_, rust_};
  std::vector<vec4> diffuse;
  std::vector<vec4> specular;
  for (const ChosenSurface& surface : chosen) {
    diffuse.insert(diffuse.end(), 2, vec4(surface.diffuse() / 0.8F, 0.2F));
    specular.emplace_back(surface.specular(), (1 - surface.roughness) / 0.9F);
  }
  set_map("diffuseTexture", diffuse);
  set_map("specularGlossinessTexture", specular);
  gloss().update({{"diffuseFactor", {0.8, 0.8, 0.8, 1}}, {"glossinessFactor", 0.9}});
  const Material read = load().materials.at(0);
  ASSERT_EQ(read.metal_rough_map.image->size, ivec2(6, 1));
  for (int texel = 0; texel < 6; ++texel) expect_surface(read, texel, chosen[texel / 2], 0.015F);
  EXPECT_EQ(read.color_map.image->rgba.at(3), 51);
}

TEST_F(GltfSpecular, ADielectricKeepsItsDiffuseMapAndItsTransform) {
  set_map("diffuseTexture", {vec4(paint_.diffuse(), 1)});
  gloss().update({{"specularFactor", {0.04, 0.04, 0.04}}, {"glossinessFactor", 0.2}});
  gloss()["diffuseTexture"]["extensions"]["KHR_texture_transform"]["scale"] = {2, 3};
  const Material read = load().materials.at(0);
  expect_surface(read, 0, paint_, 0.01F);
  EXPECT_EQ(read.metal_rough_map.image, nullptr);
  EXPECT_EQ(read.color_map.uv_transform * vec3(1), vec2(2, 3));
}

TEST_F(GltfSpecular, MapsThatLieDifferentlyEachKeepTheirOwnPlace) {
  set_map("diffuseTexture", {vec4(paint_.diffuse(), 1), vec4(rust_.color, 1)});
  set_map("specularGlossinessTexture", {vec4(paint_.specular(), 0.2F), vec4(paint_.specular(), 0.6F)});
  gloss()["specularGlossinessTexture"]["texCoord"] = 1;
  const Material read = load().materials.at(0);
  EXPECT_EQ(read.color_map.uv_set, 0);
  EXPECT_EQ(read.metal_rough_map.uv_set, 1);
  expect_surface(read, 0, paint_, 0.01F);
  expect_surface(read, 1, {rust_.color, 0, 0.4F}, 0.01F);
}

TEST_F(GltfSpecular, BakedMapsCountTowardsThePixelLimitBeforeAnyIsMade) {
  std::string large = png() + std::string(40'000, '\0');
  large.replace(large.find("IHDR") + 4, 8, {0, 0, '\x40', 0, 0, 0, '\x3F', 0});
  const int texture = add_texture(large);
  gloss()["specularGlossinessTexture"]["index"] = texture;
  EXPECT_EQ(fault(), "the images have over 536870912 pixels, the limit");
}

}  // namespace
}  // namespace scraplight::assets
