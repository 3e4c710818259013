#include "gpu/backend/frame_slot.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "gpu/backend/check.h"
#include "gpu/backend/states.h"

namespace scraplight::gpu {

FrameSlot::FrameSlot(Context& owner) : context(owner) {
  const VkCommandPoolCreateInfo pool_info{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                          .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                          .queueFamilyIndex = context.adapter.queue_family};
  check(vkCreateCommandPool(context.device, &pool_info, nullptr, &pool), "set up a frame");
  const VkCommandBufferAllocateInfo buffer_info{
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1};
  check(vkAllocateCommandBuffers(context.device, &buffer_info, &commands), "set up a frame");
  const VkFenceCreateInfo fence_info{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
  check(vkCreateFence(context.device, &fence_info, nullptr, &done), "set up a frame");
  const VkSemaphoreCreateInfo semaphore_info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
  check(vkCreateSemaphore(context.device, &semaphore_info, nullptr, &image_acquired), "set up a frame");
  const VkQueryPoolCreateInfo query_info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                         .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                         .queryCount = kMaxMarks + 1};
  check(vkCreateQueryPool(context.device, &query_info, nullptr, &timestamps), "set up a frame");
  ticks_read = create_buffer(context, (kMaxMarks + 1) * sizeof(uint64_t), Memory::kReadback);
}

FrameSlot::~FrameSlot() {
  vkDestroyQueryPool(context.device, timestamps, nullptr);
  vkDestroySemaphore(context.device, image_acquired, nullptr);
  vkDestroyFence(context.device, done, nullptr);
  vkDestroyCommandPool(context.device, pool, nullptr);
}

void FrameSlot::begin() {
  number = ++context.frames_begun;
  marks.clear();
  scratch_used = 0;
  check(vkResetCommandPool(context.device, pool, 0), "start a frame");
  const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                      .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
  check(vkBeginCommandBuffer(commands, &info), "start a frame");
  vkCmdResetQueryPool(commands, timestamps, 0, kMaxMarks + 1);
  write_timestamp();
}

void FrameSlot::write_timestamp() const {
  if (context.adapter.timestamp_bits == 0) return;
  vkCmdWriteTimestamp2(commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, timestamps, static_cast<uint32_t>(marks.size()));
}

void FrameSlot::show_copies_to_host() const {
  const VkMemoryBarrier2 to_host{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                 .srcStageMask = VK_PIPELINE_STAGE_2_TRANSFER_BIT,
                                 .srcAccessMask = VK_ACCESS_2_TRANSFER_WRITE_BIT,
                                 .dstStageMask = VK_PIPELINE_STAGE_2_HOST_BIT,
                                 .dstAccessMask = VK_ACCESS_2_HOST_READ_BIT};
  const VkDependencyInfo info{
      .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .memoryBarrierCount = 1, .pMemoryBarriers = &to_host};
  vkCmdPipelineBarrier2(commands, &info);
}

void FrameSlot::end() {
  if (context.adapter.timestamp_bits != 0) {
    vkCmdCopyQueryPoolResults(commands, timestamps, 0, static_cast<uint32_t>(marks.size() + 1),
                              ticks_read.state->buffer, 0, sizeof(uint64_t),
                              VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT);
    show_copies_to_host();
  }
  check(vkEndCommandBuffer(commands), "submit a frame");
}

void FrameSlot::wait() const {
  constexpr uint64_t kSliceNanoseconds = 250'000'000;
  while (in_flight) {
    const VkResult result = vkWaitForFences(context.device, 1, &done, VK_TRUE, kSliceNanoseconds);
    if (result != VK_TIMEOUT) return check(result, "finish a frame");
    if (context.while_waiting) context.while_waiting();
  }
}

void FrameSlot::finish(std::vector<Timing>& timings) {
  if (!in_flight) return;
  wait();
  check(vkResetFences(context.device, 1, &done), "finish a frame");
  in_flight = false;
  context.collect(number);
  if (marks.empty() || context.adapter.timestamp_bits == 0) return;

  std::array<uint64_t, kMaxMarks + 1> ticks{};
  std::memcpy(ticks.data(), ticks_read.mapped, sizeof(ticks));
  constexpr double kMillisecondsPerNanosecond = 1e-6;
  const double tick = context.adapter.properties.limits.timestampPeriod * kMillisecondsPerNanosecond;
  timings.clear();
  for (size_t index = 0; index < marks.size(); ++index) {
    ticks[index + 1] = std::max(ticks[index + 1], ticks[index]);  // A pass can end before one that it overlaps.
    timings.push_back({marks[index], static_cast<double>(ticks[index + 1] - ticks[index]) * tick});
  }
}

}  // namespace scraplight::gpu
