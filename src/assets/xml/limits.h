// What XML may ask for. docs/limits.md lists these.
#pragma once

#include <cstddef>

namespace scraplight::assets {

inline constexpr size_t kMostXmlBytes = size_t{16} << 20U;  ///< In a file.
inline constexpr size_t kMostTags = 500'000;                ///< In a file.
inline constexpr size_t kMostFaults = 1000;                 ///< Listed for a file.
inline constexpr size_t kMostAttributes = 256;              ///< Of an element.
inline constexpr size_t kDeepestNesting = 32;               ///< Of elements, and of members through their types.
inline constexpr size_t kMostTextBytes = 16'384;            ///< In a value.
inline constexpr size_t kMostKeys = 1024;                   ///< In a curve or a gradient, and words in a value.
inline constexpr size_t kMostItems = 1024;                  ///< In a list.
inline constexpr size_t kMostTypes = 20'000;
inline constexpr size_t kMostObjectsInType = 10'000;
inline constexpr size_t kMostObjectsInLevel = 200'000;

/// Of all the files in types/, which are held at once.
inline constexpr size_t kMostXmlBytesOfTypes = size_t{64} << 20U;
inline constexpr size_t kMostTagsOfTypes = 1'000'000;

/// What all types would take if each spelt out what it inherits.
inline constexpr size_t kMostExpandedBytes = size_t{64} << 20U;

}  // namespace scraplight::assets
