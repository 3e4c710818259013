#include "assets/gltf/properties.h"

#include <nlohmann/json.hpp>

#include "core/error.h"

namespace scraplight::assets::gltf {
namespace {

constexpr size_t kMaxLayoutJsonBytes = size_t{64} << 20U;  // Unlike a model's, it is held as a tree.

std::string property_text(const nlohmann::json& value) {
  if (value.is_string()) return value.get<std::string>();
  // Blender writes its 32-bit floats with 17 digits.
  if (value.is_number_float()) return fmt::format("{:.7g}", value.get<double>());
  if (!value.is_array()) return value.dump();
  std::string text;
  for (const nlohmann::json& item : value) {
    if (!text.empty()) text += item.is_string() ? ", " : " ";
    text += property_text(item);
  }
  return text;
}

std::vector<CustomProperty> properties_of(const nlohmann::json& owner) {
  std::vector<CustomProperty> properties;
  const auto extras = owner.find("extras");
  if (extras == owner.end() || !extras->is_object()) return properties;
  for (const auto& [name, value] : extras->items()) {
    if (name.starts_with('_') || value.is_object() || value.is_null()) continue;
    properties.push_back({name, property_text(value)});
  }
  return properties;
}

}  // namespace

CustomProperties read_custom_properties(std::string_view json, int scene) {
  if (json.size() > kMaxLayoutJsonBytes) {
    throw Error("a level's JSON may have {} MiB at most; export it as .glb", kMaxLayoutJsonBytes >> 20U);
  }
  nlohmann::json root = nlohmann::json::parse(json);
  CustomProperties properties;
  if (const nlohmann::json& scenes = root["scenes"]; !scenes.empty()) {
    properties.of_scene = properties_of(scenes.at(static_cast<size_t>(scene)));
  }
  for (const nlohmann::json& node : root["nodes"]) properties.of_nodes.push_back(properties_of(node));
  return properties;
}

}  // namespace scraplight::assets::gltf
