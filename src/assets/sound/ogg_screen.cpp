#include "assets/sound/ogg_screen.h"

#include <ogg/ogg.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <memory>

#include "core/error.h"
#include "core/unicode.h"

namespace scraplight::assets {
namespace {

constexpr int kMostOggStreams = 256;  // vorbisfile recurses for each, and keeps its tables.

// Over one stream's codebooks. libvorbis sorts the entries on the stack, and spells out the values of each.
constexpr int64_t kMostCodebookEntries = int64_t{1} << 18U;
constexpr int64_t kMostCodebookValues = int64_t{1} << 23U;

constexpr std::string_view kSetupMark = "\5vorbis";

/// Walks the codebooks of a setup header, as section 3.2.1 of the Vorbis I specification lays them out.
class Codebooks {
 public:
  explicit Codebooks(std::span<uint8_t> bytes) {
    oggpack_readinit(&bits_, bytes.data(), static_cast<int>(bytes.size()));
  }

  void require_within_limits() {
    constexpr int64_t kSyncPattern = 0x564342;
    int64_t all_entries = 0;
    int64_t all_values = 0;
    for (int64_t left = read(8) + 1; left > 0; --left) {
      require(read(24) == kSyncPattern);
      const int64_t dimensions = read(16);
      const int64_t entries = read(24);
      all_entries += entries;
      all_values += entries * dimensions;
      if (all_entries > kMostCodebookEntries || all_values > kMostCodebookValues) {
        throw Error("the sound's codebooks are over the limit of {} entries or {} values; encode it again",
                    kMostCodebookEntries, kMostCodebookValues);
      }
      skip_lengths(entries);
      skip_values(entries, dimensions);
    }
  }

 private:
  static constexpr int kLengthBits = 5;

  static void require(bool sound) {
    if (!sound) throw Error("the sound's headers are damaged");
  }

  int64_t read(int count) {
    const long value = oggpack_read(&bits_, count);
    require(value >= 0);
    return value;
  }

  void skip_lengths(int64_t entries) {
    if (const bool is_ordered = read(1) != 0; is_ordered) {
      read(kLengthBits);
      for (int64_t left = entries; left > 0;)
        left -= read(static_cast<int>(std::bit_width(static_cast<uint64_t>(left))));
      return;
    }
    const bool is_sparse = read(1) != 0;
    for (int64_t entry = 0; entry < entries; ++entry) {
      if (!is_sparse || read(1) != 0) read(kLengthBits);
    }
  }

  void skip_values(int64_t entries, int64_t dimensions) {
    enum Lookup : uint8_t { kNone, kLattice, kList };
    const int64_t lookup = read(4);
    if (lookup == kNone) return;
    require(lookup <= kList);
    oggpack_adv(&bits_, 64);  // The least value and the step.
    const int64_t width = read(4) + 1;
    read(1);
    const int64_t count = lookup == kList ? entries * dimensions : lattice_side(entries, dimensions);
    oggpack_adv(&bits_, static_cast<int>(count * width));
  }

  /// The greatest number whose power of `dimensions` is at most `entries`.
  static int64_t lattice_side(int64_t entries, int64_t dimensions) {
    if (entries == 0 || dimensions == 0) return 0;
    return static_cast<int64_t>(std::pow(static_cast<double>(entries) + 0.5, 1 / static_cast<double>(dimensions)));
  }

  oggpack_buffer bits_{};
};

/// Puts one stream's packets together from its pages.
class OggStream {
 public:
  explicit OggStream(int serial) { ogg_stream_init(&state_, serial); }
  ~OggStream() { ogg_stream_clear(&state_); }
  OggStream(const OggStream&) = delete;
  OggStream& operator=(const OggStream&) = delete;

  void screen(ogg_page& page) {
    ogg_stream_pagein(&state_, &page);
    ogg_packet packet;
    while (const int found = ogg_stream_packetout(&state_, &packet)) {
      if (found < 0) continue;
      const std::span<uint8_t> body(packet.packet, packet.bytes);
      if (as_text(body).starts_with(kSetupMark)) Codebooks(body.subspan(kSetupMark.size())).require_within_limits();
    }
  }

 private:
  ogg_stream_state state_{};
};

}  // namespace

void screen_ogg(std::span<const uint8_t> bytes) {
  constexpr size_t kPieceBytes = 65536;
  ogg_sync_state sync;
  ogg_sync_init(&sync);
  const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> cleanup(&sync, ogg_sync_clear);
  std::map<int, OggStream> by_serial;
  long good_bytes = 0;
  int streams = 0;
  bool skipped = false;  // Harmless after the last page, where some programs put tags.
  bool ended = false;
  while (!bytes.empty()) {
    const auto size = static_cast<long>(std::min(bytes.size(), kPieceBytes));
    std::memcpy(ogg_sync_buffer(&sync, size), bytes.data(), size);
    ogg_sync_wrote(&sync, size);
    bytes = bytes.subspan(size);
    ogg_page page;
    while (const long step = ogg_sync_pageseek(&sync, &page)) {
      skipped |= step < 0;
      if (step < 0) continue;
      if (skipped) throw Error("the sound is damaged after byte {}", good_bytes);
      const int serial = ogg_page_serialno(&page);
      if (ogg_page_bos(&page) != 0) by_serial.erase(serial);
      const auto [stream, is_new] = by_serial.try_emplace(serial, serial);
      if (is_new && ++streams > kMostOggStreams) {
        throw Error("the sound has over {} streams, the limit; save it as one", kMostOggStreams);
      }
      stream->second.screen(page);
      good_bytes += step;
      ended = ogg_page_eos(&page) != 0;
    }
  }
  if (!ended) throw Error("the sound is cut short or damaged after byte {}", good_bytes);
}

}  // namespace scraplight::assets
