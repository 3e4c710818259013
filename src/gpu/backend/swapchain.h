#pragma once

#include <vulkan/vulkan.h>

#include <optional>
#include <vector>

#include "gpu/backend/frame_slot.h"

namespace scraplight::gpu {

/// The window's images. It remakes itself when the window changes.
class Swapchain {
 public:
  explicit Swapchain(Context& context) : context_(context) {}
  ~Swapchain() { destroy(); }
  Swapchain(const Swapchain&) = delete;
  Swapchain& operator=(const Swapchain&) = delete;

  /// Takes an image, which signals the slot's `image_acquired`, and records a copy of the picture to it. Returns the
  /// semaphore that the frame must signal before present(), or nothing if the window cannot be drawn to now.
  std::optional<VkSemaphore> record_copy(FrameSlot& slot, const Image& picture);

  /// Shows the image of the last copy, unless that is done. The next copy would.
  void present();

 private:
  void remake(ivec2 size);
  void destroy();

  Context& context_;
  VkSwapchainKHR swapchain_ = VK_NULL_HANDLE;
  ivec2 picture_size_{0};  ///< What it was made for.
  VkExtent2D extent_{};    ///< What the window system allowed.
  bool outdated_ = true;
  bool unpresented_ = false;
  std::vector<VkImage> images_;
  std::vector<VkSemaphore> image_drawn_;  ///< By image: only getting an image back shows that its semaphore is free.
  uint32_t current_ = 0;
};

}  // namespace scraplight::gpu
