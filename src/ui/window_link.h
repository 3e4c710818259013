#pragma once

#include "gpu/device.h"
#include "platform/process.h"
#include "platform/window.h"

namespace scraplight::ui {

/// The window must outlive the device that is made with this.
inline gpu::WindowLink link_to(const platform::Window& window) {
  return {window.instance_extensions(), [&window](void* instance) { return window.create_surface(instance); }};
}

inline gpu::DeviceDesc device_for(const platform::Window& window) {
  return {.window = link_to(window), .tend_memory = platform::prefer_large_pages};
}

}  // namespace scraplight::ui
