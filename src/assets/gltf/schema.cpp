#include "assets/gltf/schema.h"

#include <algorithm>
#include <array>

namespace scraplight::assets::gltf {
namespace {

using Key = std::string_view;

constexpr Field text(Key key, Key choices = {}) { return {.key = key, .kind = Kind::kString, .choices = choices}; }
constexpr Field integer(Key key, Key choices = {}) { return {.key = key, .kind = Kind::kInteger, .choices = choices}; }
constexpr Field index_of(Key key, Key target) { return {.key = key, .kind = Kind::kInteger, .target = target}; }
constexpr Field number(Key key) { return {.key = key, .kind = Kind::kNumber}; }
constexpr Field flag(Key key) { return {.key = key, .kind = Kind::kBoolean}; }

constexpr Field object(Key key, std::span<const Field> members) {
  return {.key = key, .members = members.data(), .member_count = members.size()};
}

constexpr Field list(Field field, size_t length = 0) {
  field.list = true;
  field.length = length;
  return field;
}

constexpr Field required(Field field) {
  field.required = true;
  return field;
}

constexpr Field as_extras(Field field) {
  field.as_extras = true;
  return field;
}

// clang-format off
constexpr std::array kAsset{required(text("version")), text("minVersion")};

constexpr std::array kBuffer{text("uri"), required(integer("byteLength"))};
constexpr Field kViewIndex = index_of("bufferView", "bufferViews");
constexpr Field kByteOffset = integer("byteOffset");
constexpr Field kBufferIndex = required(index_of("buffer", "buffers"));
constexpr std::array kMeshopt{
    kBufferIndex, kByteOffset, required(integer("byteLength")), required(integer("byteStride")),
    required(integer("count")), required(text("mode", " ATTRIBUTES TRIANGLES INDICES ")),
    text("filter", " NONE OCTAHEDRAL QUATERNION EXPONENTIAL ")};
constexpr std::array kViewExtensions{object("EXT_meshopt_compression", kMeshopt)};
constexpr std::array kBufferView{
    kBufferIndex, kByteOffset, required(integer("byteLength")), as_extras(integer("byteStride")),
    object("extensions", kViewExtensions)};

constexpr std::array kSparseIndices{
    required(kViewIndex), kByteOffset, required(integer("componentType", " 5121 5123 5125 "))};
constexpr std::array kSparseValues{required(kViewIndex), kByteOffset};
constexpr std::array kSparse{
    required(integer("count")), required(object("indices", kSparseIndices)), required(object("values", kSparseValues))};
constexpr std::array kAccessor{
    kViewIndex, kByteOffset, required(integer("count")), flag("normalized"), object("sparse", kSparse),
    required(integer("componentType", " 5120 5121 5122 5123 5125 5126 ")),
    required(text("type", " SCALAR VEC2 VEC3 VEC4 MAT2 MAT3 MAT4 "))};

constexpr std::array kAttributes{index_of(kAnyKey, "accessors")};
constexpr std::array kDracoIds{integer(kAnyKey)};
constexpr std::array kDraco{required(kViewIndex), required(object("attributes", kDracoIds))};
constexpr std::array kPrimitiveExtensions{object("KHR_draco_mesh_compression", kDraco)};
constexpr std::array kPrimitive{
    required(object("attributes", kAttributes)), as_extras(index_of("indices", "accessors")),
    index_of("material", "materials"), integer("mode", " 0 1 2 3 4 5 6 "), list(object("targets", kAttributes)),
    object("extensions", kPrimitiveExtensions)};
constexpr std::array kMesh{list(object("primitives", kPrimitive)), list(number("weights"))};
constexpr std::array kSkin{required(list(index_of("joints", "nodes"))), index_of("inverseBindMatrices", "accessors")};

constexpr std::array kImage{text("uri"), kViewIndex};
constexpr Key kWraps = " 33071 33648 10497 ";
constexpr std::array kSampler{
    integer("magFilter"), integer("minFilter"), integer("wrapS", kWraps), integer("wrapT", kWraps)};
constexpr std::array kTexture{index_of("sampler", "samplers"), index_of("source", "images")};
constexpr std::array kUvTransform{
    list(number("offset"), 2), number("rotation"), list(number("scale"), 2), integer("texCoord")};
constexpr std::array kMapExtensions{object("KHR_texture_transform", kUvTransform)};
constexpr std::array kMap{
    index_of("index", "textures"), integer("texCoord"), number("scale"), number("strength"),
    object("extensions", kMapExtensions)};
constexpr std::array kMetalRough{
    list(number("baseColorFactor"), 4), number("metallicFactor"), number("roughnessFactor"),
    object("baseColorTexture", kMap), object("metallicRoughnessTexture", kMap)};
constexpr std::array kSpecularGloss{
    list(number("diffuseFactor"), 4), list(number("specularFactor"), 3), number("glossinessFactor"),
    object("diffuseTexture", kMap), object("specularGlossinessTexture", kMap)};
constexpr std::array kEmissiveStrength{number("emissiveStrength")};
constexpr std::array kMaterialExtensions{
    object("KHR_materials_emissive_strength", kEmissiveStrength), object("KHR_materials_unlit", {}),
    object("KHR_materials_pbrSpecularGlossiness", kSpecularGloss)};
constexpr std::array kMaterialExtras{text("damage_map")};
constexpr std::array kMaterial{
    text("name"), object("pbrMetallicRoughness", kMetalRough), object("normalTexture", kMap),
    object("occlusionTexture", kMap), object("emissiveTexture", kMap), list(number("emissiveFactor"), 3),
    text("alphaMode", " OPAQUE MASK BLEND "), number("alphaCutoff"), flag("doubleSided"),
    object("extensions", kMaterialExtensions), object(kExtras, kMaterialExtras)};

constexpr std::array kPerspective{
    required(number("yfov")), required(number("znear")), number("zfar"), number("aspectRatio")};
constexpr std::array kOrthographic{
    required(number("xmag")), required(number("ymag")), required(number("znear")), required(number("zfar"))};
constexpr std::array kCamera{
    required(text("type", " perspective orthographic ")), object("perspective", kPerspective),
    object("orthographic", kOrthographic)};

constexpr std::array kSpot{number("innerConeAngle"), number("outerConeAngle")};
constexpr std::array kLight{
    required(text("type", " directional point spot ")), list(number("color"), 3), number("intensity"),
    number("range"), object("spot", kSpot)};
constexpr std::array kLights{list(object("lights", kLight))};

constexpr std::array kNodeLight{required(index_of("light", "lights"))};
constexpr std::array kInstancing{required(object("attributes", kAttributes))};
constexpr std::array kNodeExtensions{
    object("KHR_lights_punctual", kNodeLight), object("EXT_mesh_gpu_instancing", kInstancing)};
constexpr std::array kNode{
    text("name"), list(number("translation"), 3), list(number("rotation"), 4), list(number("scale"), 3),
    index_of("mesh", "meshes"), list(index_of("children", "nodes")), list(number("matrix"), 16),
    index_of("camera", "cameras"), index_of("skin", "skins"), list(number("weights")),
    object("extensions", kNodeExtensions)};
constexpr std::array kScene{list(index_of("nodes", "nodes"))};

constexpr std::array kChannelTarget{index_of("node", "nodes"), required(text("path"))};
constexpr std::array kChannel{required(integer("sampler")), required(object("target", kChannelTarget))};
constexpr std::array kKeys{
    required(index_of("input", "accessors")), required(index_of("output", "accessors")),
    text("interpolation", " LINEAR STEP CUBICSPLINE ")};
constexpr std::array kAnimation{text("name"), list(object("channels", kChannel)), list(object("samplers", kKeys))};

constexpr std::array kRootExtensions{object("KHR_lights_punctual", kLights)};
constexpr std::array kRootMembers{
    required(object("asset", kAsset)), list(text("extensionsUsed")), list(text("extensionsRequired")),
    list(object("buffers", kBuffer)), list(object("bufferViews", kBufferView)), list(object("accessors", kAccessor)),
    list(object("meshes", kMesh)), list(object("skins", kSkin)), list(object("images", kImage)),
    list(object("samplers", kSampler)), list(object("textures", kTexture)), list(object("materials", kMaterial)),
    list(object("cameras", kCamera)), list(object("nodes", kNode)), list(object("scenes", kScene)),
    index_of("scene", "scenes"), list(object("animations", kAnimation)), object("extensions", kRootExtensions)};
constexpr Field kRoot = required(object("", kRootMembers));

constexpr std::array<Key, 9> kSupportedExtensions{
    "EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_draco_mesh_compression", "KHR_lights_punctual",
    "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit",
    "KHR_mesh_quantization", "KHR_texture_transform"};
// clang-format on

}  // namespace

const Field& root_field() { return kRoot; }

bool is_supported_extension(std::string_view name) {
  return std::ranges::find(kSupportedExtensions, name) != kSupportedExtensions.end();
}

}  // namespace scraplight::assets::gltf
