// Cameras and lights, at the origin and unrotated.
#pragma once

#include "assets/gltf/document.h"
#include "core/camera.h"
#include "core/light.h"

namespace scraplight::assets::gltf {

/// The index of a node's light, or -1.
int light_of(const tinygltf::Node& node);

Camera convert_camera(const tinygltf::Camera& source);
Light convert_light(const tinygltf::Light& source);

}  // namespace scraplight::assets::gltf
