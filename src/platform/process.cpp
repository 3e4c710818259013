#include "platform/process.h"

#include <SDL.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <memory>

#include "core/error.h"

namespace scraplight::platform {

size_t peak_memory_bytes() {
  constexpr size_t kKibibyte = 1024;  // The unit of ru_maxrss on Linux.
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<size_t>(usage.ru_maxrss) * kKibibyte;
}

void keep_freed_memory() {
  constexpr int kMostKeptBytes = 128 << 20;
  constexpr int kLargestFromHeap = 16 << 20;  // Setting either limit stops glibc from raising this one by itself.
  mallopt(M_TRIM_THRESHOLD, kMostKeptBytes);
  mallopt(M_MMAP_THRESHOLD, kLargestFromHeap);
  mallopt(M_MXFAST, 0);  // Fast bins would only be merged again, all at once, when a frame frees its commands.
}

void prefer_large_pages(std::span<std::byte> memory) {
  constexpr size_t kLargePage = 2 << 20;
  void* start = memory.data();
  size_t size = memory.size();
  // It is only advice, which a kernel without them refuses.
  if (std::align(kLargePage, kLargePage, start, size) != nullptr)
    madvise(start, size - size % kLargePage, MADV_HUGEPAGE);
}

std::filesystem::path data_folder() {
  const std::unique_ptr<char, decltype(&SDL_free)> program_folder(SDL_GetBasePath(), SDL_free);
  if (!program_folder) throw Error("cannot find the program's folder: {}", SDL_GetError());
  return std::filesystem::path(program_folder.get()) / "data";
}

}  // namespace scraplight::platform
