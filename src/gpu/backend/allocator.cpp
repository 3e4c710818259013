#include "gpu/backend/allocator.h"

#include <algorithm>
#include <optional>

#include "gpu/backend/check.h"

namespace scraplight::gpu {
namespace {

constexpr VkDeviceSize kBlockBytes = 32U << 20U;

std::optional<Allocator::Allocation> take(Allocator::Block& block, VkDeviceSize size, VkDeviceSize alignment) {
  for (const auto& gap : block.gaps) {
    const auto [start, length] = gap;
    const VkDeviceSize offset = round_up(start, alignment);
    const VkDeviceSize end = start + length;
    if (offset + size > end) continue;
    block.gaps.erase(start);
    if (offset > start) block.gaps[start] = offset - start;
    if (offset + size < end) block.gaps[offset + size] = end - offset - size;
    return Allocator::Allocation{&block, offset, size};
  }
  return std::nullopt;
}

}  // namespace

Allocator::Allocator(VkPhysicalDevice physical, VkDevice device, Tender tend) : device_(device) {
  vkGetPhysicalDeviceMemoryProperties(physical, &memories_);
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(physical, &properties);
  granularity_ = properties.limits.bufferImageGranularity;
  if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) tend_ = tend;
}

Allocator::Allocation Allocator::allocate(VkMemoryRequirements needs, Memory memory) {
  const uint32_t type = choose_type(needs.memoryTypeBits, memory);
  const VkDeviceSize alignment = std::max(needs.alignment, granularity_);
  const VkDeviceSize size = round_up(needs.size, alignment);
  for (Block& block : blocks_) {
    if (block.type != type) continue;
    if (const auto allocation = take(block, size, alignment)) return *allocation;
  }
  Block& block = add_block(type, std::max(size, kBlockBytes));
  if (size < block.size) block.gaps[size] = block.size - size;
  return {&block, 0, size};
}

void Allocator::free(const Allocation& allocation) {
  Block* block = allocation.block;
  if (block == nullptr) return;
  auto gap = block->gaps.emplace(allocation.offset, allocation.size).first;
  const auto join_next = [block](auto first) {
    const auto second = std::next(first);
    if (second == block->gaps.end() || first->first + first->second != second->first) return;
    first->second += second->second;
    block->gaps.erase(second);
  };
  join_next(gap);
  if (gap != block->gaps.begin()) join_next(std::prev(gap));

  if (block->gaps.begin()->second == block->size) {
    vkFreeMemory(device_, block->memory, nullptr);
    blocks_.remove_if([block](const Block& other) { return &other == block; });
  }
}

size_t Allocator::allocated_bytes() const {
  size_t bytes = 0;
  for (const Block& block : blocks_) bytes += block.size;
  return bytes;
}

uint32_t Allocator::choose_type(uint32_t allowed_types, Memory memory) const {
  constexpr VkMemoryPropertyFlags kMappable =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  const VkMemoryPropertyFlags needed = memory == Memory::kDevice ? 0 : kMappable;
  VkMemoryPropertyFlags wanted = needed;
  if (memory == Memory::kDevice) wanted |= VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  if (memory == Memory::kReadback) wanted |= VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
  for (const VkMemoryPropertyFlags flags : {wanted, needed}) {
    for (uint32_t type = 0; type < memories_.memoryTypeCount; ++type) {
      const bool allowed = (allowed_types >> type & 1U) != 0;
      if (allowed && (memories_.memoryTypes[type].propertyFlags & flags) == flags) return type;
    }
  }
  throw Error("the graphics device has no suitable kind of memory");
}

Allocator::Block& Allocator::add_block(uint32_t type, VkDeviceSize size) {
  const VkMemoryAllocateInfo info{
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = size, .memoryTypeIndex = type};
  Block block{.type = type, .size = size};
  check(vkAllocateMemory(device_, &info, nullptr, &block.memory), "allocate memory");
  if ((memories_.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT) != 0) {
    void* mapped = nullptr;
    check(vkMapMemory(device_, block.memory, 0, VK_WHOLE_SIZE, 0, &mapped), "map memory");
    block.mapped = static_cast<std::byte*>(mapped);
    if (tend_ != nullptr) tend_({block.mapped, size});
  }
  return blocks_.emplace_back(std::move(block));
}

}  // namespace scraplight::gpu
