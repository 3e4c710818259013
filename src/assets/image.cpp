#include "assets/image.h"

#include <spng.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <numeric>
#include <string_view>

#include "core/error.h"
#include "core/files.h"
#include "core/unicode.h"

namespace scraplight::assets {
namespace {

constexpr int kChannels = 4;

/// Deflate packs at most 1,032 bytes into one, and a PNG at most 8 pixels into each of those. JPEG packs less.
constexpr size_t kMostPixelsPerByte = 1032 * 8;

// Each scan of a progressive JPEG visits the whole image, however few bytes it has. Encoders write about ten.
constexpr int kMostJpegScans = 100;

/// Of text, profiles and the like, which may be compressed.
constexpr size_t kMostPngNoteBytes = size_t{64} << 20U;

bool is_png(std::span<const uint8_t> bytes) { return as_text(bytes).starts_with("\x89PNG"); }

/// stb 2.27 writes past the end of a table that has too many codes.
void check_huffman_tables(std::span<const uint8_t> bytes) {
  constexpr size_t kHeaderBytes = 17;  // Which table, then how many codes it has of each length.
  constexpr size_t kMostCodes = 256;
  for (size_t at = 0; at < bytes.size();) {
    if (at + kHeaderBytes > bytes.size()) throw Error("the JPEG's code tables are damaged");
    const auto counts = bytes.subspan(at + 1, kHeaderBytes - 1);
    const size_t codes = std::accumulate(counts.begin(), counts.end(), size_t{0});
    if (codes > kMostCodes) throw Error("the JPEG's code tables are damaged");
    at += kHeaderBytes + codes;
  }
}

/// Walks the segments to the end marker, since stb makes up the missing part of a JPEG that is cut short.
void check_jpeg(std::span<const uint8_t> bytes) {
  enum Marker : uint8_t {
    kFirst = 0xC0,
    kHuffman = 0xC4,
    kRestart = 0xD0,
    kStart = 0xD8,
    kEnd = 0xD9,
    kScan = 0xDA,
    kPrefix = 0xFF
  };
  int scans = 0;
  for (size_t at = 0; at + 1 < bytes.size();) {
    const uint8_t marker = bytes[at + 1];
    if (bytes[at++] != kPrefix || marker < kFirst || marker == kPrefix) continue;
    if (marker == kEnd) return;
    if (marker >= kRestart && marker <= kStart) continue;
    const auto segment = bytes.subspan(at + 1);  // It starts with its length, which counts those two bytes.
    if (segment.size() < 2) break;
    const size_t length = std::max(segment[0] << 8U | segment[1], 2);
    if (length > segment.size()) break;
    if (marker == kHuffman) check_huffman_tables(segment.subspan(2, length - 2));
    if (marker == kScan && ++scans > kMostJpegScans)
      throw Error("the JPEG has over {} scans, the limit", kMostJpegScans);
    at += 1 + length;
  }
  throw Error("the JPEG is cut short");
}

/// stb also reads formats that glTF lacks.
void check_format(std::span<const uint8_t> bytes) {
  const std::string_view data = as_text(bytes);
  if (is_png(bytes)) {
    if (data.rfind("IEND") == std::string_view::npos) throw Error("the PNG is cut short");
  } else if (data.starts_with("\xFF\xD8")) {
    check_jpeg(bytes);
  } else {
    throw Error("the image is neither a PNG nor a JPEG");
  }
}

/// Not by stb, which inflates all that the file holds, whatever size it claims, and then needs two copies of it.
void decode_png(std::span<const uint8_t> bytes, Image& image) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder(spng_ctx_new(SPNG_CTX_IGNORE_ADLER32),
                                                                    spng_ctx_free);
  if (!decoder) throw std::bad_alloc();
  spng_set_crc_action(decoder.get(), SPNG_CRC_USE, SPNG_CRC_USE);
  spng_set_chunk_limits(decoder.get(), kMostPngNoteBytes, kMostPngNoteBytes);
  spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size());
  image.rgba.resize(static_cast<size_t>(image.size.x) * image.size.y * kChannels);
  const int status =
      spng_decode_image(decoder.get(), image.rgba.data(), image.rgba.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
  if (status == SPNG_ECHUNK_LIMITS)
    throw Error("the PNG's text and profiles are over the limit of {} bytes", kMostPngNoteBytes);
  if (status != SPNG_OK) throw Error("the image's pixel data is damaged");
}

void decode_jpeg(std::span<const uint8_t> bytes, Image& image) {
  const std::unique_ptr<uint8_t, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &image.size.x, &image.size.y, nullptr,
                            kChannels),
      stbi_image_free);
  if (!pixels && std::string_view(stbi_failure_reason()) == "outofmem") throw std::bad_alloc();
  // Any other reason is left out: it is often stale, from a format that stb tried first.
  if (!pixels) throw Error("the image's pixel data is damaged");
  image.rgba.assign(pixels.get(), pixels.get() + static_cast<size_t>(image.size.x) * image.size.y * kChannels);
}

}  // namespace

ivec2 measure_image(std::span<const uint8_t> bytes) {
  check_format(bytes);
  if (bytes.size() > INT_MAX) throw Error("the image's {} bytes are over the limit of {}", bytes.size(), INT_MAX);
  ivec2 size(0);
  if (stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0) {
    throw Error("the image's header is damaged, or gives a size or coding that cannot be read");
  }
  if (std::max(size.x, size.y) > kMaxImageSide) {
    throw Error("the image's {}x{} pixels are over the limit of {} a side", size.x, size.y, kMaxImageSide);
  }
  if (static_cast<size_t>(size.x) * size.y > bytes.size() * kMostPixelsPerByte) {
    throw Error("the image is damaged: {} bytes cannot hold {}x{} pixels", bytes.size(), size.x, size.y);
  }
  return size;
}

Image decode_image(std::span<const uint8_t> bytes) {
  Image image{.size = measure_image(bytes)};
  (is_png(bytes) ? decode_png : decode_jpeg)(bytes, image);
  return image;
}

void write_png(const std::filesystem::path& path, const Image& image) {
  const ivec2 size = image.size;
  if (std::min(size.x, size.y) < 1 || image.rgba.size() != static_cast<size_t>(size.x) * size.y * kChannels) {
    throw Error("{}: cannot write {} bytes as {}x{} pixels", path.string(), image.rgba.size(), size.x, size.y);
  }
  std::vector<uint8_t> encoded;
  const auto append = [](void* context, void* data, int count) {
    auto& bytes = *static_cast<std::vector<uint8_t>*>(context);
    bytes.insert(bytes.end(), static_cast<uint8_t*>(data), static_cast<uint8_t*>(data) + count);
  };
  if (stbi_write_png_to_func(append, &encoded, size.x, size.y, kChannels, image.rgba.data(), 0) == 0) {
    throw Error("{}: cannot write: out of memory", path.string());
  }
  write_file(path, encoded);
}

}  // namespace scraplight::assets
