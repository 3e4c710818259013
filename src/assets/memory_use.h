// How much memory assets take, where many of them may share one mesh or image.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "assets/image.h"
#include "assets/layout.h"
#include "assets/sound.h"

namespace scraplight::assets {

/// A part of an asset that others may share.
struct MemoryBlock {
  std::weak_ptr<const void> owner;
  size_t bytes = 0;
};
using MemoryBlocks = std::map<const void*, MemoryBlock>;

MemoryBlocks blocks_of(const std::shared_ptr<const Model>& model);
MemoryBlocks blocks_of(const std::shared_ptr<const LayoutModels>& models);
MemoryBlocks blocks_of(const std::shared_ptr<const Image>& image);
MemoryBlocks blocks_of(const std::shared_ptr<const Sound>& sound);
MemoryBlocks blocks_of(const std::shared_ptr<const std::vector<uint8_t>>& bytes);

size_t bytes_in(const MemoryBlocks& blocks);

/// Holds the blocks that are alive to a limit. Any thread may call it.
class MemoryBudget {
 public:
  explicit MemoryBudget(size_t most_bytes) : most_bytes_(most_bytes) {}

  /// Counts the blocks from now on, unless they would pass the limit.
  [[nodiscard]] bool admit(const MemoryBlocks& blocks);

  [[nodiscard]] size_t most_bytes() const { return most_bytes_; }

 private:
  size_t most_bytes_;
  std::mutex mutex_;
  MemoryBlocks admitted_;
  size_t bytes_ = 0;
};

}  // namespace scraplight::assets
