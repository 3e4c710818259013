#pragma once

#include <vulkan/vulkan.h>

#include <cstddef>
#include <list>
#include <map>
#include <span>

#include "gpu/resources.h"

namespace scraplight::gpu {

/// Hands out parts of a few large blocks of device memory, since drivers allow only some thousands of allocations.
class Allocator {
 public:
  struct Block {
    VkDeviceMemory memory = VK_NULL_HANDLE;
    uint32_t type = 0;
    VkDeviceSize size = 0;
    std::byte* mapped = nullptr;
    std::map<VkDeviceSize, VkDeviceSize> gaps;  ///< Offset to size. No two touch.
  };
  struct Allocation {
    Block* block = nullptr;
    VkDeviceSize offset = 0;
    VkDeviceSize size = 0;

    [[nodiscard]] bool suits(VkMemoryRequirements needs) const {
      return needs.size <= size && offset % needs.alignment == 0 && (needs.memoryTypeBits >> block->type & 1U) != 0;
    }
  };

  using Tender = void (*)(std::span<std::byte>);

  /// `tend`, if any, is shown each new block of a CPU device.
  Allocator(VkPhysicalDevice physical, VkDevice device, Tender tend);

  Allocation allocate(VkMemoryRequirements needs, Memory memory);
  void free(const Allocation& allocation);
  [[nodiscard]] size_t allocated_bytes() const;

 private:
  [[nodiscard]] uint32_t choose_type(uint32_t allowed_types, Memory memory) const;
  Block& add_block(uint32_t type, VkDeviceSize size);

  VkDevice device_;
  Tender tend_ = nullptr;
  VkPhysicalDeviceMemoryProperties memories_{};
  VkDeviceSize granularity_;  ///< Images and buffers in one block must not share a page of this size.
  std::list<Block> blocks_;
};

}  // namespace scraplight::gpu
