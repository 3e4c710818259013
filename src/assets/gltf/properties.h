#pragma once

#include <string_view>
#include <vector>

#include "assets/layout.h"

namespace scraplight::assets::gltf {

struct CustomProperties {
  std::vector<CustomProperty> of_scene;
  std::vector<std::vector<CustomProperty>> of_nodes;  ///< By the file's indices.
};

/// From JSON that screen_json() has passed. Groups, and names that start with "_", belong to tools and are left out.
CustomProperties read_custom_properties(std::string_view json, int scene);

}  // namespace scraplight::assets::gltf
