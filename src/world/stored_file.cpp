#include "world/stored_file.h"

#include <xxhash.h>

#include <algorithm>

#include "core/bytes.h"
#include "core/files.h"

namespace scraplight::world {
namespace {

constexpr uintmax_t kMaxStoredBytes = uintmax_t{1} << 30U;

Stored unpack(const StoredFormat& format, std::span<const uint8_t> bytes) {
  const auto text = std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (!text.starts_with(format.magic)) throw Error("this is no Scraplight {}", format.name);
  constexpr size_t kHeadBytes = sizeof(uint32_t) + sizeof(uint64_t);
  bytes = bytes.subspan(format.magic.size());
  if (bytes.size() < kHeadBytes) throw Error("the {} is damaged", format.name);

  ByteReader reader(bytes);
  if (const auto version = reader.read<uint32_t>(); version != format.version) {
    throw NewerFile("the {} has version {}, and this release reads version {}: use a newer one", format.name, version,
                    format.version);
  }
  bytes = bytes.subspan(kHeadBytes);
  if (reader.read<uint64_t>() != XXH3_64bits(bytes.data(), bytes.size())) throw Error("the {} is damaged", format.name);
  Stored stored{reader.read_text()};
  for (size_t left = reader.read_count(); left > 0; --left) stored.mods.push_back(reader.read_text());
  const std::span<const uint8_t> body = reader.read_bytes();
  stored.body.assign(body.begin(), body.end());
  return stored;
}

}  // namespace

std::vector<uint8_t> pack(const StoredFormat& format, const Stored& stored) {
  ByteWriter content;
  content.write_text(stored.game);
  content.write_count(stored.mods.size());
  for (const std::string& mod : stored.mods) content.write_text(mod);
  content.write_bytes(stored.body);

  ByteWriter file{{format.magic.begin(), format.magic.end()}};
  file.write(format.version, uint64_t{XXH3_64bits(content.bytes.data(), content.bytes.size())});
  file.bytes.insert(file.bytes.end(), content.bytes.begin(), content.bytes.end());
  if (file.bytes.size() > kMaxStoredBytes) throw Error("a {} may have {} bytes at most", format.name, kMaxStoredBytes);
  return std::move(file.bytes);
}

Stored read_stored(const StoredFormat& format, const std::filesystem::path& file) {
  const std::vector<uint8_t> bytes = read_file(file, kMaxStoredBytes);
  try {
    return unpack(format, bytes);
  } catch (const NewerFile& failure) {
    throw NewerFile("{}: {}", file.string(), failure.what());
  } catch (const Error& failure) {
    throw Error("{}: {}", file.string(), failure.what());
  }
}

void set_aside(const std::filesystem::path& file) {
  std::error_code failure;
  std::filesystem::rename(file, unused_name_beside(file, "kept"), failure);
  if (failure) throw Error("{}: {}", file.string(), failure.message());
}

}  // namespace scraplight::world
