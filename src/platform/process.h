// What the operating system knows about this process.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>

namespace scraplight::platform {

/// The most physical memory that this process has held at once.
size_t peak_memory_bytes();

/// Has the allocator hold on to freed memory. lavapipe frees some tens of megabytes of binned triangles in each frame,
/// and would otherwise take a page fault for every page of them in the next.
void keep_freed_memory();

/// Asks for large pages behind this memory. Each row of an image is on another small one, and drawing goes by squares.
void prefer_large_pages(std::span<std::byte> memory);

/// The folder "data" beside the program, which holds its fonts and games.
std::filesystem::path data_folder();

}  // namespace scraplight::platform
