// PhysicsFS has one tree for the whole process, and ignores a second mount of the same path. So each zip is mounted as
// a stream, under a name of its own.
#include <physfs.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>

#include "assets/files/names.h"
#include "assets/files/store.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

// PhysicsFS reads a zip's index a field at a time, in time and memory that grow with the square of the number of
// names and of their length. Holding those reads to a budget refuses an absurd index early.
constexpr uint64_t kMaxIndexBytes = 8U << 20U;
constexpr uint64_t kMaxNameBytes = 1024;

// What one file, and all of them, may unpack to. Entries can share their data, so the second is a limit of its own.
constexpr uint64_t kFreeBytesOfFile = 64U << 20U;
constexpr uint64_t kFreeBytesOfZip = 1U << 30U;
constexpr uint64_t kUnpackedBytesPerZipByte = 100;

const char* last_cause() { return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()); }

/// Stays open, so that a zip that is replaced meanwhile still reads as it was.
struct ZipFile {
  std::mutex mutex;
  std::ifstream stream;
  uint64_t size = 0;
  uint64_t position = 0;
  bool indexing = true;
  uint64_t index_bytes = 0;

  int64_t read(uint64_t from, void* buffer, uint64_t count) {
    const std::scoped_lock lock(mutex);
    if (indexing) {
      index_bytes = count > kMaxNameBytes ? kMaxIndexBytes + 1 : index_bytes + count;
      if (index_bytes > kMaxIndexBytes) return -1;
    }
    stream.clear();
    if (from != position) stream.seekg(static_cast<std::streamoff>(from));
    stream.read(static_cast<char*>(buffer), static_cast<std::streamsize>(count));
    position = from + stream.gcount();
    return stream.gcount();
  }
};

/// One of PhysicsFS's places in a ZipFile. PhysicsFS destroys it.
struct Cursor : PHYSFS_Io {
  explicit Cursor(ZipFile& zip) : PHYSFS_Io{}, file(zip) {
    read = [](PHYSFS_Io* io, void* buffer, PHYSFS_uint64 count) -> PHYSFS_sint64 {
      const int64_t done = of(io).file.read(of(io).position, buffer, count);
      of(io).position += std::max<int64_t>(done, 0);
      return done;
    };
    seek = [](PHYSFS_Io* io, PHYSFS_uint64 offset) {
      of(io).position = std::min<uint64_t>(offset, of(io).file.size);
      return static_cast<int>(offset <= of(io).file.size);
    };
    tell = [](PHYSFS_Io* io) { return static_cast<PHYSFS_sint64>(of(io).position); };
    length = [](PHYSFS_Io* io) { return static_cast<PHYSFS_sint64>(of(io).file.size); };
    duplicate = [](PHYSFS_Io* io) -> PHYSFS_Io* { return new Cursor(of(io).file); };
    destroy = [](PHYSFS_Io* io) { delete &of(io); };
  }

  static Cursor& of(PHYSFS_Io* io) { return *static_cast<Cursor*>(io); }

  ZipFile& file;
  uint64_t position = 0;
};

class ZipStore final : public Store {
 public:
  explicit ZipStore(const std::filesystem::path& path)
      : path_(path.string()), mount_(fmt::format("{}.zip", static_cast<const void*>(this))) {
    static const bool started = [] {
      if (PHYSFS_init(nullptr) == 0) return false;
      PHYSFS_permitSymbolicLinks(1);  // So that they are listed. Only zips are mounted, and no link is opened.
      return true;
    }();
    if (!started) throw Error("{}: cannot read zips: {}", path_, last_cause());

    file_.stream.open(path, std::ios::binary);
    if (!file_.stream) throw Error("{}: cannot read: {}", path_, std::generic_category().message(errno));
    file_.size = std::filesystem::file_size(path);
    // PhysicsFS would take a dozen other kinds of archive.
    constexpr std::array kSignature{'P', 'K'};
    std::array<char, kSignature.size()> start{};
    file_.read(0, start.data(), start.size());
    if (start != kSignature) throw Error("{}: is neither a folder nor a zip", path_);

    auto* cursor = new Cursor(file_);
    if (PHYSFS_mountIo(cursor, mount_.c_str(), mount_.c_str(), 1) == 0) {
      delete cursor;
      if (file_.index_bytes > kMaxIndexBytes)
        throw Error("{}: has too many files, or too long a name: the limits are {} bytes of index and {} in a name",
                    path_, kMaxIndexBytes, kMaxNameBytes);
      throw Error("{}: the zip is damaged or cut short", path_);
    }
    file_.indexing = false;
  }

  ~ZipStore() override { PHYSFS_unmount(mount_.c_str()); }
  ZipStore(const ZipStore&) = delete;
  ZipStore& operator=(const ZipStore&) = delete;

  [[nodiscard]] std::vector<StoredFile> scan() const override {
    std::call_once(scanned_, [this] { files_ = walk(); });
    return files_;
  }

  [[nodiscard]] std::vector<uint8_t> read(const std::string& name, uintmax_t max_bytes) const override {
    const std::unique_ptr<PHYSFS_File, int (*)(PHYSFS_File*)> file(PHYSFS_openRead(mounted(name).c_str()),
                                                                   PHYSFS_close);
    if (!file) throw Error("{}/{}: cannot read: {}", path_, name, last_cause());
    const auto size = static_cast<uint64_t>(PHYSFS_fileLength(file.get()));
    const uint64_t limit = std::min<uint64_t>(max_bytes, kFreeBytesOfFile + kUnpackedBytesPerZipByte * file_.size);
    if (size > limit) throw Error("{}/{}: {} bytes is over the limit of {}", path_, name, size, limit);

    std::vector<uint8_t> bytes(size);
    if (PHYSFS_readBytes(file.get(), bytes.data(), size) != static_cast<PHYSFS_sint64>(size)) {
      throw Error("{}/{}: cannot read: the zip is damaged", path_, name);
    }
    return bytes;
  }

 private:
  [[nodiscard]] std::string mounted(const std::string& name) const { return mount_ + '/' + name; }

  [[nodiscard]] std::vector<std::string> leaves_of(const std::string& folder) const {
    std::vector<std::string> leaves;
    const auto collect = [](void* found, const char*, const char* leaf) {
      // Tools that keep "../" or "./" in a name leave such a folder, which is litter too.
      if (*leaf != '\0' && !is_litter(leaf)) static_cast<std::vector<std::string>*>(found)->emplace_back(leaf);
      return PHYSFS_ENUM_OK;
    };
    if (PHYSFS_enumerate(mounted(folder).c_str(), collect, &leaves) == 0) {
      throw Error("{}/{}: cannot read: {}", path_, folder, last_cause());
    }
    return leaves;
  }

  [[nodiscard]] std::vector<StoredFile> walk() const {
    std::vector<StoredFile> files;
    std::vector<std::string> folders{""};  // Each with its closing slash.
    const uint64_t limit = kFreeBytesOfZip + kUnpackedBytesPerZipByte * file_.size;
    uint64_t room = limit;
    for (size_t next = 0; next < folders.size(); ++next) {
      for (const std::string& leaf : leaves_of(folders[next])) {
        const std::string name = folders[next] + leaf;
        // PhysicsFS takes a backslash for a slash only in a zip from Windows, and can open no name that has one.
        if (leaf.find('\\') != std::string::npos) {
          throw Error("{}: the name \"{}\" has a backslash for a slash; zip the files again with another tool", path_,
                      name);
        }
        PHYSFS_Stat status{};
        const bool known = PHYSFS_stat(mounted(name).c_str(), &status) != 0;
        if (known && status.filetype == PHYSFS_FILETYPE_DIRECTORY) {
          folders.push_back(name + '/');
        } else {
          files.push_back({.name = name, .plain = known && status.filetype == PHYSFS_FILETYPE_REGULAR});
          const auto size = static_cast<uint64_t>(files.back().plain ? status.filesize : 0);
          if (size > room) {
            throw Error("{}: unpacks to more, with \"{}\", than the limit of {} bytes for a zip of its size", path_,
                        name, limit);
          }
          room -= size;
        }
      }
      if (files.size() + folders.size() > kMaxStoredFiles) {
        throw Error("{}: holds over {} files, too many for a game", path_, kMaxStoredFiles);
      }
    }
    return files;
  }

  std::string path_;
  std::string mount_;
  ZipFile file_;
  mutable std::once_flag scanned_;
  mutable std::vector<StoredFile> files_;
};

}  // namespace

std::unique_ptr<Store> open_zip(const std::filesystem::path& path) { return std::make_unique<ZipStore>(path); }

}  // namespace scraplight::assets
