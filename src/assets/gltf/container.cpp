#include "assets/gltf/container.h"

#include <bit>
#include <cstring>

#include "core/error.h"
#include "core/unicode.h"

namespace scraplight::assets::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are read as they lie");

struct GlbHeader {
  uint32_t magic;
  uint32_t version;
  uint32_t length;
};

struct ChunkHeader {
  uint32_t length;
  uint32_t type;
};

constexpr uint32_t kJsonChunk = 0x4E4F534A;
constexpr uint32_t kBinaryChunk = 0x004E4942;

Bytes take(Bytes& rest, size_t count) {
  if (count > rest.size()) throw Error("the file is cut short: {} bytes should follow, and {} do", count, rest.size());
  const Bytes taken = rest.first(count);
  rest = rest.subspan(count);
  return taken;
}

template <class Header>
Header take_header(Bytes& rest) {
  Header header{};
  std::memcpy(&header, take(rest, sizeof header).data(), sizeof header);
  return header;
}

/// The chunks' own lengths are trusted over the header's total, which some exporters miscount.
Container open_glb(Bytes rest) {
  const auto header = take_header<GlbHeader>(rest);
  if (header.version != 2) throw Error("the file is binary glTF {}; export it as glTF 2.0", header.version);
  const auto first = take_header<ChunkHeader>(rest);
  if (first.type != kJsonChunk) throw Error("the file's first chunk is not JSON");
  Container container{.json = as_text(take(rest, first.length))};
  if (rest.size() >= sizeof(ChunkHeader)) {
    const auto second = take_header<ChunkHeader>(rest);
    if (second.type == kBinaryChunk) container.binary = take(rest, second.length);
  }
  return container;
}

}  // namespace

Container open_container(Bytes file) {
  const std::string_view text = as_text(file);
  if (text.empty()) throw Error("the file is empty");
  if (text.starts_with("glTF")) return open_glb(file);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.substr(0, 2).find('\0') < 2) {
    throw Error("the file is UTF-16 text, or is not glTF; save a .gltf file as UTF-8");
  }
  if (text.starts_with("version https://git-lfs")) throw Error("the file is a Git LFS pointer; run `git lfs pull`");
  const size_t start = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");  // With the bytes of a byte order mark.
  if (start != std::string_view::npos && text[start] != '{' && text[start] != '[') {
    throw Error("this is no glTF file; a model must be exported as .glb or .gltf");
  }
  return {.json = text};
}

}  // namespace scraplight::assets::gltf
