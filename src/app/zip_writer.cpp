#include "app/zip_writer.h"

#include <zip.h>

#include <memory>

#include "assets/files/names.h"
#include "core/error.h"
#include "core/files.h"

namespace scraplight::app {
namespace {

constexpr uintmax_t kMaxZippedFileBytes = uintmax_t{2} << 30U;
constexpr zip_uint16_t kDosNoon = 12U << 11U;
constexpr zip_uint16_t kDosNewYear2000 = (20U << 9U) | (1U << 5U) | 1U;
constexpr zip_uint32_t kReadableFile = 0100644U << 16U;
constexpr zip_uint32_t kDeflateLevel = 4;  // libzip's own, 9, takes half as long again, and saves one byte in 300.

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// The bytes are read only when the archive is closed.
bool add_to_zip(zip_t* archive, const std::string& name, std::span<const uint8_t> bytes) {
  zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
  const zip_int64_t index = source != nullptr ? zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
  if (index < 0) {
    zip_source_free(source);
    return false;
  }
  return zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, kDeflateLevel) == 0 &&
         zip_file_set_dostime(archive, index, kDosNoon, kDosNewYear2000, 0) == 0 &&
         zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, kReadableFile) == 0;
}

std::vector<uint8_t> bytes_of_zip(zip_source_t* source) {
  zip_stat_t status;
  if (zip_source_stat(source, &status) == 0 && zip_source_open(source) == 0) {
    std::vector<uint8_t> bytes(status.size);
    const zip_int64_t count = zip_source_read(source, bytes.data(), bytes.size());
    zip_source_close(source);
    if (count == std::ssize(bytes)) return bytes;
  }
  throw Error("cannot make the zip: {}", zip_error_strerror(zip_source_error(source)));
}

}  // namespace

std::vector<uint8_t> write_zip(const std::filesystem::path& folder, std::span<const std::string> names) {
  const ZipSource memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  ZipArchive archive(memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
  if (!archive) throw std::bad_alloc();
  zip_source_keep(memory.get());  // The archive frees it too.

  std::vector<std::vector<uint8_t>> contents;
  contents.reserve(names.size());
  for (const std::string& name : names) {
    const std::filesystem::path file = folder / assets::path_from_utf8(name);
    if (!add_to_zip(archive.get(), name, contents.emplace_back(read_file(file, kMaxZippedFileBytes)))) {
      throw Error("{}: cannot go into a zip, whose names are UTF-8: {}", file.string(), zip_strerror(archive.get()));
    }
  }
  if (zip_close(archive.get()) != 0) throw Error("cannot make the zip: {}", zip_strerror(archive.get()));
  std::ignore = archive.release();  // Closing has freed it.
  return bytes_of_zip(memory.get());
}

}  // namespace scraplight::app
