#include "gpu/device.h"

#include <algorithm>
#include <array>

#include "gpu/backend/check.h"
#include "gpu/backend/swapchain.h"

namespace scraplight::gpu {

struct Device::Frames {
  explicit Frames(Context& context) : slots{FrameSlot(context), FrameSlot(context)}, swapchain(context) {}

  std::array<FrameSlot, 2> slots;
  size_t current = 0;
  Swapchain swapchain;
  std::vector<Timing> timings;
};

Device::Device(const DeviceDesc& desc)
    : context_(std::make_unique<Context>(desc)), frames_(std::make_unique<Frames>(*context_)) {}

Device::~Device() { vkDeviceWaitIdle(context_->device); }

std::string Device::name() const { return context_->adapter.properties.deviceName; }

bool Device::is_cpu() const { return context_->adapter.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU; }

int Device::max_image_side() const {
  const VkPhysicalDeviceLimits& limits = context_->adapter.properties.limits;
  return static_cast<int>(
      std::min({limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight}));
}

size_t Device::allocated_bytes() const { return context_->allocator.allocated_bytes(); }

std::span<const Timing> Device::timings() const { return frames_->timings; }

void Device::while_waiting(std::function<void()> work) { context_->while_waiting = std::move(work); }

Commands Device::begin() {
  frames_->current = 1 - frames_->current;
  FrameSlot& slot = frames_->slots[frames_->current];
  slot.finish(frames_->timings);
  slot.begin();
  return {*context_, slot};
}

void Device::submit(const Image* picture) {
  FrameSlot& slot = frames_->slots[frames_->current];
  std::optional<VkSemaphore> drawn;
  if (picture != nullptr && context_->instance.surface() != VK_NULL_HANDLE) {
    // A CPU driver would wait for the last frame anyway, as that is presented, and tell nobody.
    if (is_cpu()) frames_->slots[1 - frames_->current].wait();
    drawn = frames_->swapchain.record_copy(slot, *picture);
  }
  slot.end();
  const VkPipelineStageFlags waiting_stage = VK_PIPELINE_STAGE_TRANSFER_BIT;
  const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                          .waitSemaphoreCount = drawn ? 1U : 0U,
                          .pWaitSemaphores = &slot.image_acquired,
                          .pWaitDstStageMask = &waiting_stage,
                          .commandBufferCount = 1,
                          .pCommandBuffers = &slot.commands,
                          .signalSemaphoreCount = drawn ? 1U : 0U,
                          .pSignalSemaphores = drawn ? &*drawn : nullptr};
  check(vkQueueSubmit(context_->queue, 1, &info, slot.done), "submit a frame");
  slot.in_flight = true;
  // A CPU driver presents only when the frame is done, and holds its caller, who could be planning the next.
  if (!is_cpu()) frames_->swapchain.present();
  context_->instance.require_silence();
}

void Device::wait(Wait until) {
  frames_->slots[1 - frames_->current].finish(frames_->timings);
  if (until == Wait::kAllFrames) {
    frames_->slots[frames_->current].finish(frames_->timings);
    frames_->swapchain.present();
  }
  context_->instance.require_silence();
}

}  // namespace scraplight::gpu
