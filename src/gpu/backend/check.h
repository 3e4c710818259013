#pragma once

#include <vulkan/vulkan.h>

#include <vector>

#include "gpu/failure.h"

namespace scraplight::gpu {

/// Throws unless the call worked. `action` completes "cannot ...".
inline void check(VkResult result, const char* action) {
  if (result >= VK_SUCCESS) return;
  if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
    throw DeviceFailure(action, "the video memory has run out",
                        "Close other programs, or choose a lower quality or a smaller window.");
  }
  if (result == VK_ERROR_DEVICE_LOST || result == VK_ERROR_SURFACE_LOST_KHR) {
    throw DeviceFailure(action, "the graphics device has stopped working",
                        "Start again. If it keeps happening, update the graphics driver or choose a lower quality.");
  }
  throw Error("cannot {}: Vulkan error {}", action, static_cast<int>(result));
}

/// Calls one of Vulkan's functions that end in a count and an array, first for the one and then for the other.
template <class Item, class Function, class... Args>
std::vector<Item> list(Function function, Args... args) {
  uint32_t count = 0;
  function(args..., &count, nullptr);
  std::vector<Item> items(count);
  function(args..., &count, items.data());
  items.resize(count);
  return items;
}

}  // namespace scraplight::gpu
