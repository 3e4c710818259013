#include "gpu/backend/states.h"

#include <algorithm>
#include <array>
#include <utility>

#include "gpu/backend/check.h"

namespace scraplight::gpu {

void ImageState::destroy(Context& context) const {
  vkDestroyImageView(context.device, view, nullptr);
  vkDestroyImage(context.device, image, nullptr);
  context.allocator.free(allocation);
}

void BufferState::destroy(Context& context) const {
  vkDestroyBuffer(context.device, buffer, nullptr);
  context.allocator.free(allocation);
}

void SamplerState::destroy(Context& context) const { vkDestroySampler(context.device, sampler, nullptr); }

AccessInfo describe(Access access) {
  constexpr VkPipelineStageFlags2 kDepthTests =
      VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT;
  constexpr VkPipelineStageFlags2 kShaders =
      VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT | VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT |
      VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT | VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT;
  constexpr VkAccessFlags2 kShaderInputs = VK_ACCESS_2_INDEX_READ_BIT | VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT |
                                           VK_ACCESS_2_UNIFORM_READ_BIT | VK_ACCESS_2_SHADER_READ_BIT;
  switch (access) {
    case Access::kNone:
      break;
    case Access::kColorTarget:
      return {VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT, VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT,
              VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
              VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT};
    case Access::kDepthTarget:
      return {kDepthTests, VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT,
              VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
              VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT};
    case Access::kDepthTest:
      return {kDepthTests | kShaders, VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_SHADER_READ_BIT, 0,
              VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL,
              VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT};
    case Access::kShaderRead:
      return {kShaders, kShaderInputs, 0, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL, VK_IMAGE_USAGE_SAMPLED_BIT};
    case Access::kComputeWrite:
      return {VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, 0, VK_ACCESS_2_SHADER_WRITE_BIT, VK_IMAGE_LAYOUT_GENERAL,
              VK_IMAGE_USAGE_STORAGE_BIT};
    case Access::kComputeUpdate:
      return {VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, VK_ACCESS_2_SHADER_READ_BIT, VK_ACCESS_2_SHADER_WRITE_BIT,
              VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_USAGE_STORAGE_BIT};
    case Access::kCopySource:
      return {VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT, 0, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
              VK_IMAGE_USAGE_TRANSFER_SRC_BIT};
    case Access::kCopyTarget:
      return {VK_PIPELINE_STAGE_2_TRANSFER_BIT, 0, VK_ACCESS_2_TRANSFER_WRITE_BIT, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
              VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    case Access::kInherited:
      return {.stages = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, .writes = VK_ACCESS_2_MEMORY_WRITE_BIT};
  }
  return {};
}

VkImageMemoryBarrier2 image_barrier(VkImage image, VkImageAspectFlags aspect, const AccessInfo& from,
                                    const AccessInfo& to) {
  return {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
          .srcStageMask = from.stages,
          .srcAccessMask = from.writes,
          .dstStageMask = to.stages,
          .dstAccessMask = to.reads | to.writes,
          .oldLayout = from.layout,
          .newLayout = to.layout,
          .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
          .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
          .image = image,
          .subresourceRange = {aspect, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS}};
}

VkFormat to_vulkan(Format format) {
  constexpr std::array kByFormat{VK_FORMAT_UNDEFINED,           VK_FORMAT_R8G8B8A8_UNORM,
                                 VK_FORMAT_B8G8R8A8_UNORM,      VK_FORMAT_A2B10G10R10_UNORM_PACK32,
                                 VK_FORMAT_R16G16B16A16_UNORM,  VK_FORMAT_R16G16B16A16_SFLOAT,
                                 VK_FORMAT_R32G32_SFLOAT,       VK_FORMAT_R32G32B32_SFLOAT,
                                 VK_FORMAT_R32G32B32A32_SFLOAT, VK_FORMAT_R32_UINT,
                                 VK_FORMAT_R32G32_UINT,         VK_FORMAT_R32G32B32A32_UINT,
                                 VK_FORMAT_D32_SFLOAT_S8_UINT,  VK_FORMAT_D32_SFLOAT};
  static_assert(kByFormat.size() == static_cast<size_t>(Format::kDepth32) + 1);
  return kByFormat[static_cast<size_t>(format)];
}

Buffer create_buffer(Context& context, size_t bytes, Memory memory) {
  const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                .size = bytes + kSpareBufferBytes,
                                .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                         VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
                                         VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                                         VK_BUFFER_USAGE_VERTEX_BUFFER_BIT};
  const auto state = make_state<BufferState>(context);
  check(vkCreateBuffer(context.device, &info, nullptr, &state->buffer), "create a buffer");
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(context.device, state->buffer, &needs);
  const Allocator::Allocation place = state->allocation = context.allocator.allocate(needs, memory);
  check(vkBindBufferMemory(context.device, state->buffer, place.block->memory, place.offset), "create a buffer");
  return {state, 0, bytes, memory == Memory::kDevice ? nullptr : place.block->mapped + place.offset};
}

Buffer Device::create_buffer(size_t bytes, Memory memory) { return gpu::create_buffer(*context_, bytes, memory); }

Image Device::create_image(const ImageDesc& desc) {
  Image image;
  fit_image(image, desc);
  return image;
}

void Device::fit_image(Image& image, const ImageDesc& desc) {
  if (image.state && image.size == desc.size) return;
  if (desc.size.x > max_image_side() || desc.size.y > max_image_side()) {
    throw Error("{}x{} is too large: {} draws at most {} pixels a side", desc.size.x, desc.size.y, name(),
                max_image_side());
  }
  if (const uint32_t most = context_->adapter.properties.limits.maxImageArrayLayers; desc.layers > most) {
    throw Error("an array of {} images is too large: {} holds at most {} in one", desc.layers, name(), most);
  }
  VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                         .imageType = VK_IMAGE_TYPE_2D,
                         .format = to_vulkan(desc.format),
                         .extent = {static_cast<uint32_t>(desc.size.x), static_cast<uint32_t>(desc.size.y), 1},
                         .mipLevels = desc.levels,
                         .arrayLayers = std::max(desc.layers, 1U),
                         .samples = VK_SAMPLE_COUNT_1_BIT};
  for (const Access use : desc.uses) info.usage |= describe(use).usage;

  VkDevice device = context_->device;
  const auto state = make_state<ImageState>(*context_);
  if (desc.format == Format::kDepth32) state->aspect = VK_IMAGE_ASPECT_DEPTH_BIT;
  if (desc.format == Format::kDepth32Stencil) {
    state->aspect = VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
    VkImageFormatProperties limits;  // Vulkan lets a device have only 24-bit depth beside its stencil.
    check(vkGetPhysicalDeviceImageFormatProperties(context_->adapter.handle, info.format, info.imageType, info.tiling,
                                                   info.usage, info.flags, &limits),
          "create a stencil buffer with 32-bit depth");
  }
  check(vkCreateImage(device, &info, nullptr, &state->image), "create an image");
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device, state->image, &needs);
  state->bytes = needs.size;
  if (image.state && image.state->allocation.suits(needs)) {
    state->allocation = std::exchange(image.state->allocation, {});
    state->access = Access::kInherited;
  } else {
    state->allocation = context_->allocator.allocate(needs, Memory::kDevice);
  }
  const Allocator::Allocation& place = state->allocation;
  check(vkBindImageMemory(device, state->image, place.block->memory, place.offset), "create an image");

  const VkImageViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                   .image = state->image,
                                   .viewType = desc.layers > 0 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D,
                                   .format = info.format,
                                   .subresourceRange = {state->aspect, 0, desc.levels, 0, info.arrayLayers}};
  check(vkCreateImageView(device, &view, nullptr, &state->view), "create an image");
  image = {state, desc.size};
}

size_t bytes_of(const Image& image) { return image.state ? image.state->bytes : 0; }

Sampler Device::create_sampler(const SamplerDesc& desc) {
  constexpr std::array kByWrap{VK_SAMPLER_ADDRESS_MODE_REPEAT, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                               VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT};
  constexpr float kAnisotropy = 8;
  constexpr float kFirstLevelOnly = 0.25F;  // Over zero, so that the minifying filter still applies.
  // lavapipe's anisotropic filter is over three times as slow as trilinear, and can stall a frame for minutes.
  const bool anisotropic = desc.anisotropic && !is_cpu() && context_->adapter.features.samplerAnisotropy == VK_TRUE;
  const VkSamplerCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
      .magFilter = desc.smooth_magnify ? VK_FILTER_LINEAR : VK_FILTER_NEAREST,
      .minFilter = desc.smooth_minify ? VK_FILTER_LINEAR : VK_FILTER_NEAREST,
      .mipmapMode = desc.mipmaps && desc.blend_mipmaps ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
      .addressModeU = kByWrap[static_cast<size_t>(desc.wrap_u)],
      .addressModeV = kByWrap[static_cast<size_t>(desc.wrap_v)],
      .anisotropyEnable = static_cast<VkBool32>(anisotropic),
      .maxAnisotropy = anisotropic ? kAnisotropy : 1,
      .compareEnable = static_cast<VkBool32>(desc.compare_depth),
      .compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
      .maxLod = desc.mipmaps ? VK_LOD_CLAMP_NONE : kFirstLevelOnly};
  const auto state = make_state<SamplerState>(*context_);
  check(vkCreateSampler(context_->device, &info, nullptr, &state->sampler), "create a sampler");
  return {state};
}

}  // namespace scraplight::gpu
