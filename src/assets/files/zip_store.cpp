#include <zip.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "assets/files/names.h"
#include "assets/files/store.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

// What one file, and all of them, may unpack to. Entries can share their data, so the second is a limit of its own.
constexpr uint64_t kFreeBytesOfFile = 64U << 20U;
constexpr uint64_t kFreeBytesOfZip = 1U << 30U;
constexpr uint64_t kUnpackedBytesPerZipByte = 100;

/// With forward slashes. It is empty for a folder, for litter, and for what leads out of the zip.
std::string name_in_game(std::string stored) {
  std::ranges::replace(stored, '\\', '/');  // As some Windows tools write them.
  if (stored.starts_with("./")) stored.erase(0, 2);
  for (size_t start = 0; start <= stored.size();) {
    const size_t end = std::min(stored.find('/', start), stored.size());
    if (start == end || is_litter(std::string_view(stored).substr(start, end - start))) return "";
    start = end + 1;
  }
  return stored;
}

bool is_link(zip_t* archive, uint64_t index) {
  // The upper half of the attributes is a Unix mode.
  constexpr uint32_t kKindBits = 0170000U << 16U;
  constexpr uint32_t kLinkKind = 0120000U << 16U;
  uint8_t system = 0;
  uint32_t attributes = 0;
  zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
  return system != ZIP_OPSYS_DOS && (attributes & kKindBits) == kLinkKind;
}

/// The file stays open, so a zip that is replaced meanwhile still reads as it was.
class ZipStore final : public Store {
 public:
  explicit ZipStore(const std::filesystem::path& path) : path_(path.string()) {
    int failure = ZIP_ER_OK;
    archive_.reset(zip_open(path_.c_str(), ZIP_RDONLY, &failure));
    if (failure == ZIP_ER_OPEN) throw Error("{}: cannot read: {}", path_, std::generic_category().message(errno));
    if (!archive_) throw Error("{}: is neither a folder nor a zip, or is damaged or cut short", path_);
    allowance_ = kUnpackedBytesPerZipByte * std::filesystem::file_size(path);
    read_index();
  }

  [[nodiscard]] std::vector<StoredFile> scan() const override {
    std::vector<StoredFile> files;
    files.reserve(members_.size());
    for (const auto& [name, member] : members_) files.push_back({name, member.plain, member.size});
    return files;
  }

  [[nodiscard]] std::vector<uint8_t> read(const std::string& name, uintmax_t max_bytes) const override {
    const Member& member = members_.at(name);
    const uint64_t limit = std::min<uint64_t>(max_bytes, kFreeBytesOfFile + allowance_);
    if (member.size > limit) throw Error("{}/{}: {} bytes is over the limit of {}", path_, name, member.size, limit);

    std::vector<uint8_t> bytes(member.size);
    const std::scoped_lock lock(reading_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), member.index, 0),
                                                                  zip_fclose);
    if (!file) throw Error("{}/{}: cannot read: {}", path_, name, zip_strerror(archive_.get()));
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
      throw Error("{}/{}: cannot read: the zip is damaged", path_, name);
    }
    return bytes;
  }

 private:
  struct Member {
    uint64_t index = 0;
    uint64_t size = 0;  ///< Unpacked.
    bool plain = true;
  };

  void read_index() {
    const auto count = static_cast<uint64_t>(zip_get_num_entries(archive_.get(), 0));
    if (count > kMaxStoredFiles) throw Error("{}: holds over {} files, too many for a game", path_, kMaxStoredFiles);
    const uint64_t limit = kFreeBytesOfZip + allowance_;
    uint64_t room = limit;
    for (uint64_t index = 0; index < count; ++index) {
      zip_stat_t entry;
      if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_RAW, &entry) != 0)
        throw Error("{}: the zip is damaged", path_);
      const std::string name = name_in_game(entry.name);
      if (name.empty()) continue;
      if (entry.size > room) {
        throw Error("{}: unpacks to more, with \"{}\", than the limit of {} bytes for a zip of its size", path_, name,
                    limit);
      }
      room -= entry.size;
      members_[name] = {index, entry.size, !is_link(archive_.get(), index)};
    }
  }

  std::string path_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
  mutable std::mutex reading_;  ///< libzip allows one thread at a time in an archive.
  uint64_t allowance_ = 0;      ///< Bytes that its size adds to the limits.
  std::map<std::string, Member> members_;
};

}  // namespace

std::unique_ptr<Store> open_zip(const std::filesystem::path& path) { return std::make_unique<ZipStore>(path); }

}  // namespace scraplight::assets
