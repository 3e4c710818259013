#include "gpu/backend/swapchain.h"

#include <algorithm>
#include <utility>

#include "gpu/backend/check.h"
#include "gpu/backend/states.h"

namespace scraplight::gpu {
namespace {

/// The picture is sRGB already, so the window's format must not encode it again.
VkSurfaceFormatKHR choose_format(VkPhysicalDevice adapter, VkSurfaceKHR surface) {
  const auto offered = list<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR, adapter, surface);
  for (const Format wanted : {Format::kBgra8, Format::kRgba8, Format::kRgb10A2}) {
    for (const VkSurfaceFormatKHR format : offered) {
      if (format.format == to_vulkan(wanted) && format.colorSpace == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR) return format;
    }
  }
  throw Error("the display offers no usable pixel format: set it to 24-bit colour");
}

void transition(VkCommandBuffer commands, VkImage image, const AccessInfo& from, const AccessInfo& to) {
  const VkImageMemoryBarrier2 barrier = image_barrier(image, VK_IMAGE_ASPECT_COLOR_BIT, from, to);
  const VkDependencyInfo info{
      .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .imageMemoryBarrierCount = 1, .pImageMemoryBarriers = &barrier};
  vkCmdPipelineBarrier2(commands, &info);
}

}  // namespace

std::optional<VkSemaphore> Swapchain::record_copy(FrameSlot& slot, const Image& picture) {
  present();
  if (outdated_ || picture.size != picture_size_) remake(picture.size);
  if (swapchain_ == VK_NULL_HANDLE) return std::nullopt;
  const VkResult result =
      vkAcquireNextImageKHR(context_.device, swapchain_, UINT64_MAX, slot.image_acquired, VK_NULL_HANDLE, &current_);
  outdated_ = result != VK_SUCCESS;
  if (result == VK_ERROR_OUT_OF_DATE_KHR) return std::nullopt;
  check(result, "draw to the window");

  const AccessInfo source = describe(Access::kCopySource);
  const AccessInfo target = describe(Access::kCopyTarget);
  Commands(context_, slot).use({{picture, Access::kCopySource}});
  transition(slot.commands, images_[current_], {.stages = target.stages}, target);
  constexpr VkImageSubresourceLayers kColor{VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};
  const VkImageBlit blit{kColor,
                         {{}, {picture.size.x, picture.size.y, 1}},
                         kColor,
                         {{}, {static_cast<int>(extent_.width), static_cast<int>(extent_.height), 1}}};
  vkCmdBlitImage(slot.commands, picture.state->image, source.layout, images_[current_], target.layout, 1, &blit,
                 VK_FILTER_NEAREST);
  transition(slot.commands, images_[current_], target,
             {.stages = target.stages, .layout = VK_IMAGE_LAYOUT_PRESENT_SRC_KHR});
  unpresented_ = true;
  return image_drawn_[current_];
}

void Swapchain::present() {
  if (!std::exchange(unpresented_, false)) return;
  const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                              .waitSemaphoreCount = 1,
                              .pWaitSemaphores = &image_drawn_[current_],
                              .swapchainCount = 1,
                              .pSwapchains = &swapchain_,
                              .pImageIndices = &current_};
  const VkResult result = vkQueuePresentKHR(context_.queue, &info);
  outdated_ |= result != VK_SUCCESS;
  if (result != VK_ERROR_OUT_OF_DATE_KHR) check(result, "draw to the window");
}

void Swapchain::remake(ivec2 size) {
  destroy();
  VkSurfaceKHR surface = context_.instance.surface();
  const VkSurfaceFormatKHR format = choose_format(context_.adapter.handle, surface);
  VkSurfaceCapabilitiesKHR limits;
  check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(context_.adapter.handle, surface, &limits), "measure the window");
  extent_ = {std::clamp<uint32_t>(size.x, limits.minImageExtent.width, limits.maxImageExtent.width),
             std::clamp<uint32_t>(size.y, limits.minImageExtent.height, limits.maxImageExtent.height)};
  if (extent_.width == 0 || extent_.height == 0) return;

  const uint32_t most_images = limits.maxImageCount == 0 ? UINT32_MAX : limits.maxImageCount;
  const VkCompositeAlphaFlagsKHR alphas = limits.supportedCompositeAlpha;
  const VkSwapchainCreateInfoKHR info{
      .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
      .surface = surface,
      .minImageCount = std::clamp(3U, limits.minImageCount, most_images),
      .imageFormat = format.format,
      .imageColorSpace = format.colorSpace,
      .imageExtent = extent_,
      .imageArrayLayers = 1,
      .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
      .preTransform = limits.currentTransform,
      .compositeAlpha = static_cast<VkCompositeAlphaFlagBitsKHR>(alphas & ~(alphas - 1)),  // The lowest bit is opaque.
      .presentMode = VK_PRESENT_MODE_FIFO_KHR,
      .clipped = VK_TRUE};
  check(vkCreateSwapchainKHR(context_.device, &info, nullptr, &swapchain_), "draw to the window");
  images_ = list<VkImage>(vkGetSwapchainImagesKHR, context_.device, swapchain_);
  image_drawn_.resize(images_.size());
  for (VkSemaphore& semaphore : image_drawn_) {
    const VkSemaphoreCreateInfo semaphore_info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    check(vkCreateSemaphore(context_.device, &semaphore_info, nullptr, &semaphore), "draw to the window");
  }
  picture_size_ = size;
}

void Swapchain::destroy() {
  vkDeviceWaitIdle(context_.device);
  for (VkSemaphore semaphore : image_drawn_) vkDestroySemaphore(context_.device, semaphore, nullptr);
  image_drawn_.clear();
  if (swapchain_ != VK_NULL_HANDLE) vkDestroySwapchainKHR(context_.device, swapchain_, nullptr);
  swapchain_ = VK_NULL_HANDLE;
  outdated_ = true;
}

}  // namespace scraplight::gpu
