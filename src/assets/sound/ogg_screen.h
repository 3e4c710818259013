#pragma once

#include <cstdint>
#include <span>

namespace scraplight::assets {

/// Refuses what vorbisfile would take on trust: damaged pages at either end, which would pass for a shorter sound, and
/// headers of a few bytes that ask for gigabytes. Throws an Error that gives the cause.
void screen_ogg(std::span<const uint8_t> bytes);

}  // namespace scraplight::assets
