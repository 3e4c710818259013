#include "gpu/commands.h"

#include <algorithm>
#include <array>
#include <utility>

#include "gpu/backend/check.h"
#include "gpu/backend/frame_slot.h"
#include "gpu/backend/states.h"

namespace scraplight::gpu {
namespace {

constexpr size_t kBufferAlignment = 256;  // The most that Vulkan lets a device ask for any kind of buffer.
constexpr size_t kFirstScratchBytes = 1U << 20U;
constexpr size_t kMostScratchBytes = 16U << 20U;
constexpr size_t kMostBindings = 32;  // Every device with push descriptors takes this many.

VkRect2D to_vulkan(Rect rect) {
  return {{rect.origin.x, rect.origin.y}, {static_cast<uint32_t>(rect.size.x), static_cast<uint32_t>(rect.size.y)}};
}

VkBufferImageCopy whole_level(const Buffer& buffer, const Image& image, uint32_t level, uint32_t layer = 0) {
  const uvec2 size = glm::max(uvec2(image.size) >> level, 1U);
  return {.bufferOffset = buffer.offset,
          .imageSubresource = {image.state->aspect, level, layer, 1},
          .imageExtent = {size.x, size.y, 1}};
}

VkRenderingAttachmentInfo attachment(const Target& target) {
  constexpr std::array kByLoad{VK_ATTACHMENT_LOAD_OP_LOAD, VK_ATTACHMENT_LOAD_OP_CLEAR,
                               VK_ATTACHMENT_LOAD_OP_DONT_CARE};
  const AccessInfo access = describe(target.image->state->access);
  return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
          .imageView = target.image->state->view,
          .imageLayout = access.layout,
          .loadOp = kByLoad[static_cast<size_t>(target.load)],
          .storeOp = access.writes == 0 ? VK_ATTACHMENT_STORE_OP_NONE : VK_ATTACHMENT_STORE_OP_STORE};
}

/// A view that lasts for this frame.
VkBufferView view_texels(Context& context, const Buffer& buffer, Format format) {
  // lavapipe takes these bits of the range for a last mip level, and compiles a shader anew when they come to be zero.
  constexpr size_t kLevelBits = 0xFF00;
  const size_t spare = (buffer.size & kLevelBits) == 0 ? kSpareBufferBytes : 0;
  const VkBufferViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                    .buffer = buffer.state->buffer,
                                    .format = to_vulkan(format),
                                    .offset = buffer.offset,
                                    .range = buffer.size + spare};
  VkBufferView view = VK_NULL_HANDLE;
  check(vkCreateBufferView(context.device, &info, nullptr, &view), "bind a buffer");
  context.retire([device = context.device, view] { vkDestroyBufferView(device, view, nullptr); });
  return view;
}

}  // namespace

Buffer Commands::allocate(size_t bytes) {
  const size_t size = round_up(std::max<size_t>(bytes, 1), kBufferAlignment);
  if (size > kMostScratchBytes) return create_buffer(context_, size, Memory::kUpload);
  if (slot_.scratch_used + size > slot_.scratch.size) {
    const size_t grown = std::clamp(2 * std::max(slot_.scratch.size, size), kFirstScratchBytes, kMostScratchBytes);
    slot_.scratch = create_buffer(context_, grown, Memory::kUpload);
    slot_.scratch_used = 0;
  }
  const size_t offset = std::exchange(slot_.scratch_used, slot_.scratch_used + size);
  return {slot_.scratch.state, offset, size, slot_.scratch.mapped + offset};
}

void Commands::use(std::span<const Use> uses) {
  std::vector<VkImageMemoryBarrier2> images;
  VkMemoryBarrier2 buffers{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2};
  for (const Use& use : uses) {
    const Access before = std::exchange(use.image != nullptr ? use.image->access : use.buffer->access, use.access);
    const AccessInfo from = describe(before);
    const AccessInfo to = describe(use.access);
    if (before == use.access && to.writes == 0) continue;
    if (use.image != nullptr) {
      images.push_back(image_barrier(use.image->image, use.image->aspect, from, to));
    } else {
      buffers.srcStageMask |= from.stages;
      buffers.srcAccessMask |= from.writes;
      buffers.dstStageMask |= to.stages;
      buffers.dstAccessMask |= to.reads | to.writes;
    }
  }
  const VkDependencyInfo info{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                              .memoryBarrierCount = buffers.srcStageMask == 0 ? 0U : 1U,
                              .pMemoryBarriers = &buffers,
                              .imageMemoryBarrierCount = static_cast<uint32_t>(images.size()),
                              .pImageMemoryBarriers = images.data()};
  if (info.memoryBarrierCount + info.imageMemoryBarrierCount > 0) vkCmdPipelineBarrier2(slot_.commands, &info);
}

void Commands::copy(const Buffer& from, const Buffer& to) {
  const VkBufferCopy region{from.offset, to.offset, std::min(from.size, to.size)};
  if (region.size > 0) vkCmdCopyBuffer(slot_.commands, from.state->buffer, to.state->buffer, 1, &region);
}

void Commands::copy(const Buffer& from, const Image& to, uint32_t level, uint32_t layer) {
  const VkBufferImageCopy region = whole_level(from, to, level, layer);
  vkCmdCopyBufferToImage(slot_.commands, from.state->buffer, to.state->image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1,
                         &region);
}

void Commands::copy(const Image& from, const Buffer& to) {
  const VkBufferImageCopy region = whole_level(to, from, 0);
  vkCmdCopyImageToBuffer(slot_.commands, from.state->image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, to.state->buffer, 1,
                         &region);
  slot_.show_copies_to_host();
}

void Commands::copy(const Image& from, const Image& to, std::span<const Rect> rects) {
  if (rects.empty()) return;
  const VkImageSubresourceLayers layers{from.state->aspect, 0, 0, 1};
  std::vector<VkImageCopy> regions;
  for (const Rect& rect : rects) {
    const auto [offset, extent] = to_vulkan(rect);
    const VkOffset3D origin{offset.x, offset.y, 0};
    regions.push_back({layers, origin, layers, origin, {extent.width, extent.height, 1}});
  }
  vkCmdCopyImage(slot_.commands, from.state->image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, to.state->image,
                 VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, static_cast<uint32_t>(regions.size()), regions.data());
}

void Commands::begin_pass(std::initializer_list<Target> colors, Target depth) {
  const bool has_depth = depth.image != nullptr;
  const Rect area{{0, 0}, (has_depth ? depth : *colors.begin()).image->size};
  std::vector<VkRenderingAttachmentInfo> attachments;
  for (const Target& color : colors) attachments.push_back(attachment(color));
  if (has_depth) attachments.push_back(attachment(depth));
  const bool has_stencil = has_depth && (depth.image->state->aspect & VK_IMAGE_ASPECT_STENCIL_BIT) != 0;
  const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                             .renderArea = to_vulkan(area),
                             .layerCount = 1,
                             .colorAttachmentCount = static_cast<uint32_t>(colors.size()),
                             .pColorAttachments = attachments.data(),
                             .pDepthAttachment = has_depth ? &attachments.back() : nullptr,
                             .pStencilAttachment = has_stencil ? &attachments.back() : nullptr};
  vkCmdBeginRendering(slot_.commands, &info);
  const VkViewport viewport{0, 0, static_cast<float>(area.size.x), static_cast<float>(area.size.y), 0, 1};
  vkCmdSetViewport(slot_.commands, 0, 1, &viewport);
  set_scissor(area);
  set_faces(Faces::kBoth);
}

void Commands::end_pass() { vkCmdEndRendering(slot_.commands); }

void Commands::clear_depth(std::span<const Rect> rects) {
  if (rects.empty()) return;
  std::vector<VkClearRect> regions;
  for (const Rect& rect : rects) regions.push_back({to_vulkan(rect), 0, 1});
  const VkClearAttachment depth{.aspectMask = VK_IMAGE_ASPECT_DEPTH_BIT};
  vkCmdClearAttachments(slot_.commands, 1, &depth, static_cast<uint32_t>(regions.size()), regions.data());
}

void Commands::set_scissor(Rect rect) {
  const VkRect2D scissor = to_vulkan(rect);
  vkCmdSetScissor(slot_.commands, 0, 1, &scissor);
}

void Commands::set_faces(Faces faces, bool mirrored) {
  if (std::exchange(faces_, {{faces, mirrored}}) == std::pair(faces, mirrored)) return;
  constexpr std::array kCulled{VK_CULL_MODE_NONE, VK_CULL_MODE_BACK_BIT, VK_CULL_MODE_FRONT_BIT};
  vkCmdSetCullMode(slot_.commands, kCulled[static_cast<size_t>(faces)]);
  vkCmdSetFrontFace(slot_.commands, mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
}

void Commands::set_pipeline(const Pipeline& pipeline) {
  if (std::exchange(pipeline_, pipeline.state.get()) == pipeline.state.get()) return;
  vkCmdBindPipeline(slot_.commands, pipeline_->bind_point, pipeline_->pipeline);
}

void Commands::set_bindings(std::span<const Binding> bindings, uint32_t first_slot) {
  struct Descriptor {
    VkDescriptorImageInfo image;
    VkDescriptorBufferInfo buffer;
    VkBufferView texels;
  };
  std::array<Descriptor, kMostBindings> descriptors{};
  std::array<VkWriteDescriptorSet, kMostBindings> writes{};
  for (uint32_t index = 0; index < bindings.size(); ++index) {
    const Binding& binding = bindings[index];
    Descriptor& descriptor = descriptors.at(index);
    if (binding.image != nullptr) {
      const ImageState& image = *binding.image->state;
      descriptor.image = {binding.sampler != nullptr ? binding.sampler->state->sampler : VK_NULL_HANDLE, image.view,
                          describe(image.access).layout};
    } else if (binding.format != Format::kNone) {
      descriptor.texels = view_texels(context_, *binding.buffer, binding.format);
    } else {
      descriptor.buffer = {binding.buffer->state->buffer, binding.buffer->offset, binding.buffer->size};
    }
    writes[index] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                     .dstBinding = first_slot + index,
                     .descriptorCount = 1,
                     .descriptorType = pipeline_->slots.at(first_slot + index),
                     .pImageInfo = &descriptor.image,
                     .pBufferInfo = &descriptor.buffer,
                     .pTexelBufferView = &descriptor.texels};
  }
  context_.push_descriptors(slot_.commands, pipeline_->bind_point, pipeline_->layout, 0,
                            static_cast<uint32_t>(bindings.size()), writes.data());
}

void Commands::set_vertices(uint32_t stream, const Buffer& vertices) {
  const VkDeviceSize offset = vertices.offset;
  vkCmdBindVertexBuffers(slot_.commands, stream, 1, &vertices.state->buffer, &offset);
}

void Commands::set_indices(const Buffer& indices) {
  vkCmdBindIndexBuffer(slot_.commands, indices.state->buffer, indices.offset, VK_INDEX_TYPE_UINT32);
}

void Commands::draw(uint32_t vertices, uint32_t instances) { vkCmdDraw(slot_.commands, vertices, instances, 0, 0); }

void Commands::draw_indexed(uint32_t first_index, uint32_t indices, uint32_t first_instance, uint32_t instances) {
  vkCmdDrawIndexed(slot_.commands, indices, instances, first_index, 0, first_instance);
}

void Commands::dispatch(glm::ivec3 groups) { vkCmdDispatch(slot_.commands, groups.x, groups.y, groups.z); }

void Commands::mark(std::string_view name) {
  if (slot_.marks.size() == FrameSlot::kMaxMarks) return;
  slot_.marks.push_back(name);
  slot_.write_timestamp();
}

}  // namespace scraplight::gpu
