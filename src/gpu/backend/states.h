// The Vulkan objects behind resources.h.
#pragma once

#include <vulkan/vulkan.h>

#include <memory>
#include <vector>

#include "gpu/backend/context.h"
#include "gpu/resources.h"

namespace scraplight::gpu {

struct ImageState {
  VkImage image = VK_NULL_HANDLE;
  VkImageView view = VK_NULL_HANDLE;
  VkImageAspectFlags aspect = VK_IMAGE_ASPECT_COLOR_BIT;
  Allocator::Allocation allocation;
  size_t bytes = 0;
  Access access = Access::kNone;  ///< The latest that was recorded.

  void destroy(Context& context) const;
};

/// Each buffer has this much after its end, which a view of its texels may take in.
inline constexpr size_t kSpareBufferBytes = 256;

struct BufferState {
  VkBuffer buffer = VK_NULL_HANDLE;
  Allocator::Allocation allocation;
  Access access = Access::kNone;

  void destroy(Context& context) const;
};

struct SamplerState {
  VkSampler sampler = VK_NULL_HANDLE;

  void destroy(Context& context) const;
};

struct PipelineState {
  VkPipelineBindPoint bind_point = VK_PIPELINE_BIND_POINT_GRAPHICS;
  std::vector<VkDescriptorType> slots;
  VkDescriptorSetLayout set_layout = VK_NULL_HANDLE;
  VkPipelineLayout layout = VK_NULL_HANDLE;
  VkPipeline pipeline = VK_NULL_HANDLE;

  void destroy(Context& context) const;
};

/// An empty state that is destroyed once nobody holds it and the device is done with it.
template <class State>
std::shared_ptr<State> make_state(Context& context) {
  return {new State(), [&context](State* state) {
            context.retire([&context, state] { std::unique_ptr<State>(state)->destroy(context); });
          }};
}

/// What an Access means to Vulkan.
struct AccessInfo {
  VkPipelineStageFlags2 stages = VK_PIPELINE_STAGE_2_NONE;
  VkAccessFlags2 reads = VK_ACCESS_2_NONE;
  VkAccessFlags2 writes = VK_ACCESS_2_NONE;
  VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
  VkImageUsageFlags usage = 0;
};

AccessInfo describe(Access access);
VkImageMemoryBarrier2 image_barrier(VkImage image, VkImageAspectFlags aspect, const AccessInfo& from,
                                    const AccessInfo& to);
VkFormat to_vulkan(Format format);
Buffer create_buffer(Context& context, size_t bytes, Memory memory);

}  // namespace scraplight::gpu
