#pragma once

#include <vulkan/vulkan.h>

#include <string_view>
#include <vector>

#include "gpu/backend/context.h"

namespace scraplight::gpu {

/// All that one frame in flight owns.
struct FrameSlot {
  static constexpr uint32_t kMaxMarks = 31;

  explicit FrameSlot(Context& owner);
  ~FrameSlot();
  FrameSlot(const FrameSlot&) = delete;
  FrameSlot& operator=(const FrameSlot&) = delete;

  void begin();
  void end();
  /// Until the frame is done, if it was submitted.
  void wait() const;
  /// Waits, and puts its marks in `timings` if it has any.
  void finish(std::vector<Timing>& timings);
  void write_timestamp() const;
  /// What has been copied so far can be read through mapped memory once the frame is done.
  void show_copies_to_host() const;

  Context& context;
  VkCommandPool pool = VK_NULL_HANDLE;
  VkCommandBuffer commands = VK_NULL_HANDLE;
  VkFence done = VK_NULL_HANDLE;
  VkSemaphore image_acquired = VK_NULL_HANDLE;
  VkQueryPool timestamps = VK_NULL_HANDLE;  ///< One at the start, and one for each mark.
  Buffer ticks_read;  ///< The frame copies them here, since lavapipe answers the host only once all frames are done.
  std::vector<std::string_view> marks;
  uint64_t number = 0;  ///< Which frame this is, counting from 1.
  bool in_flight = false;
  Buffer scratch;  ///< Behind Commands::allocate().
  size_t scratch_used = 0;
};

}  // namespace scraplight::gpu
