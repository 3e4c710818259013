// What one file may ask for. docs/limits.md lists these for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace scraplight::assets::gltf {

inline constexpr uint64_t kMaxFileBytes = (1ULL << 31U) - 1;
inline constexpr size_t kMaxJsonDepth = 128;
inline constexpr size_t kMaxObjects = 500'000;   ///< Nodes, accessors, channels and the like, together.
inline constexpr size_t kMaxMaterials = 50'000;  ///< tinygltf spends kilobytes on each.
inline constexpr int kMaxNodeDepth = 1000;
inline constexpr uint64_t kMaxPlacements = 2'000'000;  ///< Parts times the instances of their nodes.
inline constexpr uint64_t kMaxPlacedTriangles = 1'000'000'000;
inline constexpr uint64_t kMaxPixels = 1ULL << 29U;  ///< Of all images: 32 of 4096x4096.
inline constexpr size_t kMaxWarnings = 50;

/// Accessors can overlap or have no data at all, so what they unpack to is held in proportion to the files.
inline constexpr uint64_t kFreeUnpackedBytes = 128ULL << 20U;
inline constexpr uint64_t kUnpackedBytesPerFileByte = 64;
inline constexpr uint64_t kUnpackedBytesPerCompressedByte = 256;  ///< In a file that uses Draco or meshopt.
inline constexpr uint64_t kMaxUnpackedBytes = 1ULL << 30U;

}  // namespace scraplight::assets::gltf
