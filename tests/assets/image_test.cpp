#include "assets/image.h"

#include <stb_image_write.h>

#include "assets/gltf_builder.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

using testing::HasSubstr, testing::ThrowsMessage;
using ImageFile = GltfTest;

Image decode(const std::string& bytes) { return decode_image(std::vector<uint8_t>(bytes.begin(), bytes.end())); }

std::string grey_jpeg(uint8_t level) {
  std::string bytes;
  const auto append = [](void* context, void* data, int count) {
    static_cast<std::string*>(context)->append(static_cast<char*>(data), count);
  };
  stbi_write_jpg_to_func(append, &bytes, 16, 8, 1, std::vector(128, level).data(), 100);
  return bytes;
}

TEST_F(ImageFile, APngSurvivesWritingAndReading) {
  const std::vector<uint8_t> pixels{1, 2, 3, 4, 250, 251, 252, 0};
  const Image image = decode(png(pixels));
  EXPECT_EQ(image.size, ivec2(2, 1));
  EXPECT_EQ(image.rgba, pixels);
}

TEST_F(ImageFile, AJpegIsOpaque) {
  const Image image = decode(grey_jpeg(128));
  EXPECT_EQ(image.size, ivec2(16, 8));
  EXPECT_THAT(std::vector(image.rgba.end() - 4, image.rgba.end()), testing::ElementsAre(128, 128, 128, 255));
}

TEST_F(ImageFile, TruncationsAreRefused) {
  for (const std::string& whole : {png(), grey_jpeg(99)}) {
    // A PNG's last four bytes are a checksum of nothing.
    for (size_t length = 0; length < whole.size() - 4; ++length) EXPECT_THROW(decode(whole.substr(0, length)), Error);
  }
}

TEST_F(ImageFile, AnOverfullJpegCodeTableIsRefused) {
  std::string bytes = grey_jpeg(99);
  bytes.replace(bytes.find("\xFF\xC4") + 5, 16, 16, '\xFF');
  EXPECT_THAT([&] { decode(bytes); }, ThrowsMessage<Error>(HasSubstr("code tables are damaged")));
}

TEST_F(ImageFile, AJpegOfEndlessScansIsRefused) {
  std::string bytes = grey_jpeg(99);
  const size_t start = bytes.find("\xFF\xDA");
  const std::string scan = bytes.substr(start, bytes.size() - 2 - start);
  for (int count = 0; count < 100; ++count) bytes.insert(start, scan);
  EXPECT_THAT([&] { decode(bytes); }, ThrowsMessage<Error>(HasSubstr("over 100 scans")));
}

TEST_F(ImageFile, HugeSizesAreRefusedFromTheHeader) {
  std::string bytes = png();
  const size_t size_at = bytes.find("IHDR") + 4;
  bytes.replace(size_at, 4, {0, 1, 0, 0});
  EXPECT_THAT([&] { decode(bytes); }, ThrowsMessage<Error>(HasSubstr("65536x1 pixels are over the limit")));
  bytes.replace(size_at, 8, {0, 0, '\x20', 0, 0, 0, '\x20', 0});
  EXPECT_THAT([&] { decode(bytes); }, ThrowsMessage<Error>(HasSubstr("cannot hold 8192x8192 pixels")));
}

TEST_F(ImageFile, WritingFaultsNameTheFile) {
  EXPECT_THAT([&] { write_png(folder_ / "absent" / "a.png", decode(png())); },
              ThrowsMessage<Error>(HasSubstr("a.png")));
  EXPECT_THAT([&] { write_png(folder_ / "b.png", {ivec2(2), {}}); }, ThrowsMessage<Error>(HasSubstr("b.png")));
}

}  // namespace
}  // namespace scraplight::assets
