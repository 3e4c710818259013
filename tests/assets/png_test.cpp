// PNGs of every kind, written here from the specification.
#include <gmock/gmock.h>
#include <zlib.h>

#include "assets/image.h"
#include "core/error.h"
#include "core/random.h"

namespace scraplight::assets {
namespace {

enum PngColor : uint8_t { kGrey = 0, kRgb = 2, kPalette = 3, kGreyAlpha = 4, kRgba = 6 };

std::string big_endian(uint64_t number, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> (8U * bytes));
  return text;
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return big_endian(data.size(), 4) + body +
         big_endian(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()), 4);
}

std::string deflated(const std::string& data) {
  uLongf size = compressBound(data.size());
  std::string packed(size, 0);
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(data.data()), data.size());
  return packed.substr(0, size);
}

struct PngRecipe {
  PngColor color = kRgba;
  int depth = 8;
  bool interlaced = false;
  ivec2 size{1};
  std::vector<std::vector<uint32_t>> pixels;  ///< The samples of each.

  [[nodiscard]] std::string rows() const {
    // The first column and row of each pass, and its steps.
    const std::vector<glm::ivec4> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                        {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string bytes;
    for (const glm::ivec4 pass : interlaced ? adam7 : std::vector{glm::ivec4(0, 0, 1, 1)}) {
      for (int row = pass.y; row < size.y && pass.x < size.x; row += pass.w) {
        bytes += '\0';  // No filter.
        int bits = 0;
        for (int column = pass.x; column < size.x; column += pass.z) {
          for (const uint32_t sample : pixels[row * size.x + column]) {
            for (int bit = depth - 1; bit >= 0; --bit, ++bits) {
              if (bits % 8 == 0) bytes += '\0';
              bytes.back() = static_cast<char>(bytes.back() | (sample >> bit & 1U) << (7 - bits % 8));
            }
          }
        }
      }
    }
    return bytes;
  }

  [[nodiscard]] Image decode(const std::string& chunks, const std::string& data) const {
    const std::string header = big_endian(size.x, 4) + big_endian(size.y, 4) + big_endian(depth, 1) +
                               big_endian(color, 1) + big_endian(interlaced ? 1 : 0, 3);
    const std::string file = "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + chunks +
                             png_chunk("IDAT", deflated(data)) + png_chunk("IEND", "");
    return decode_image(std::vector<uint8_t>(file.begin(), file.end()));
  }
};

/// A colour map's entry. Only the first two have an alpha of their own.
glm::ivec4 palette_entry(uint32_t index, bool with_alpha) {
  return {index, 255 - index, index / 2, with_alpha && index < 2 ? 100 * index : 255};
}

void expect_png_read(PngColor color, int depth, bool interlaced, bool transparency) {
  SCOPED_TRACE(fmt::format("colour {} depth {} interlaced {} tRNS {}", int{color}, depth, interlaced, transparency));
  const size_t channels = color == kPalette ? 1 : (color & 2U) + 1 + color / 4;
  const uint32_t largest = (1U << depth) - 1;
  Random random{largest};
  PngRecipe recipe{color, depth, interlaced, {13, 7}, std::vector(13 * 7, std::vector<uint32_t>(channels))};
  for (auto& pixel : recipe.pixels) std::ranges::generate(pixel, [&] { return random.next() & largest; });
  // This one differs from the transparent colour only in a bit that eight bits lose.
  recipe.pixels[1] = recipe.pixels[0];
  recipe.pixels[1][0] ^= 1U;

  std::string chunks = png_chunk("gAMA", big_endian(100'000, 4));  // glTF ignores it.
  std::string palette;
  for (uint32_t index = 0; color == kPalette && index <= largest; ++index) {
    for (int channel = 0; channel < 3; ++channel) palette += static_cast<char>(palette_entry(index, false)[channel]);
  }
  if (color == kPalette) chunks += png_chunk("PLTE", palette);
  std::string key;
  for (const uint32_t sample : recipe.pixels[0]) key += big_endian(sample, 2);
  if (transparency) chunks += png_chunk("tRNS", color == kPalette ? big_endian(100, 2) : key);

  const Image image = recipe.decode(chunks, recipe.rows());
  ASSERT_EQ(image.size, recipe.size);
  for (size_t at = 0; at < image.rgba.size(); ++at) {
    const std::vector<uint32_t>& pixel = recipe.pixels[at / 4];
    const auto channel = static_cast<int>(at % 4);
    double expected = 255.0 * pixel[channel == 3 ? channels - 1 : channels < 3 ? 0 : channel] / largest;
    if (channel == 3 && color < kGreyAlpha) expected = transparency && pixel == recipe.pixels[0] ? 0 : 255;
    if (color == kPalette) expected = palette_entry(pixel[0], transparency)[channel];
    ASSERT_NEAR(image.rgba[at], expected, depth == 16 ? 1 : 0) << "byte " << at;
  }
}

TEST(Png, EveryColourTypeAndDepth) {
  const std::vector<std::pair<PngColor, std::vector<int>>> kinds{
      {kGrey, {1, 2, 4, 8, 16}}, {kRgb, {8, 16}}, {kPalette, {1, 2, 4, 8}}, {kGreyAlpha, {8, 16}}, {kRgba, {8, 16}}};
  for (const auto& [color, depths] : kinds) {
    for (const int depth : depths) {
      for (const bool interlaced : {false, true}) {
        expect_png_read(color, depth, interlaced, false);
        if (color < kGreyAlpha) expect_png_read(color, depth, interlaced, true);
      }
    }
  }
}

TEST(Png, DataPastTheLastRowAndABadProfileDoNotMatter) {
  const PngRecipe recipe{.pixels = {{1, 2, 3, 4}}};
  EXPECT_THAT(recipe.decode(png_chunk("iCCP", "nonsense"), recipe.rows() + std::string(1'000'000, 0)).rgba,
              testing::ElementsAre(1, 2, 3, 4));
}

}  // namespace
}  // namespace scraplight::assets
