#pragma once

#include <vulkan/vulkan.h>

#include <deque>
#include <functional>
#include <mutex>

#include "gpu/backend/allocator.h"
#include "gpu/backend/instance.h"

namespace scraplight::gpu {

/// A physical device that can run the renderer.
struct Adapter {
  VkPhysicalDevice handle = VK_NULL_HANDLE;
  VkPhysicalDeviceProperties properties{};
  VkPhysicalDeviceFeatures features{};
  uint32_t queue_family = 0;
  uint32_t timestamp_bits = 0;
};

/// The logical device and its one queue: what every other part of this folder works with.
struct Context {
  explicit Context(const DeviceDesc& desc);
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// Runs `destroy` once the frames begun so far are finished.
  void retire(std::function<void()> destroy) {
    const std::scoped_lock lock(retiring);
    retired.emplace_back(frames_begun, std::move(destroy));
  }
  void collect(uint64_t frames_finished);

  Instance instance;
  Adapter adapter;
  VkDevice device;
  Allocator allocator;
  VkQueue queue = VK_NULL_HANDLE;
  PFN_vkCmdPushDescriptorSetKHR push_descriptors = nullptr;
  std::function<void()> while_waiting;  ///< See Device::while_waiting().
  uint64_t frames_begun = 0;
  std::mutex retiring;  ///< Pipelines that are made side by side may fail side by side.
  std::deque<std::pair<uint64_t, std::function<void()>>> retired;
};

}  // namespace scraplight::gpu
