#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <span>

namespace scraplight::assets {

/// Bytes in memory, as a library that expects a file reads them.
struct ByteCursor {
  std::span<const uint8_t> bytes;
  int64_t position = 0;

  static ByteCursor& of(void* opaque) { return *static_cast<ByteCursor*>(opaque); }

  /// Returns how many there were.
  int64_t read(void* buffer, int64_t count) {
    count = std::clamp<int64_t>(count, 0, std::ssize(bytes) - position);
    std::copy_n(bytes.begin() + position, count, static_cast<uint8_t*>(buffer));
    position += count;
    return count;
  }

  /// As fseek() takes them. A place outside the bytes goes to their nearer end, and gives false.
  bool seek(int64_t offset, int whence) {
    const int64_t start = whence == SEEK_CUR ? position : whence == SEEK_END ? std::ssize(bytes) : 0;
    const int64_t step = std::clamp<int64_t>(offset, -start, std::ssize(bytes) - start);
    position = start + step;
    return step == offset;
  }
};

}  // namespace scraplight::assets
