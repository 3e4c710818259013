#include "assets/files/names.h"
#include "assets/files/store.h"
#include "core/error.h"
#include "core/files.h"

namespace scraplight::assets {
namespace {

namespace fs = std::filesystem;

class FolderStore final : public Store {
 public:
  explicit FolderStore(const fs::path& path) : given_(path), root_(fs::canonical(path)) {}

  /// Files come and go while it looks, so what cannot be looked at is taken as gone.
  [[nodiscard]] std::vector<StoredFile> scan() const override {
    std::vector<StoredFile> files;
    std::vector<std::string> folders{""};  // Each with its closing slash.
    for (size_t next = 0; next < folders.size(); ++next) {
      std::error_code failure;
      fs::directory_iterator entry(root_ / path_from_utf8(folders[next]), failure);
      for (; entry != fs::directory_iterator(); entry.increment(failure)) {
        const std::string leaf = utf8_of(entry->path().filename());
        if (is_litter(leaf)) continue;
        const bool link = entry->is_symlink(failure);
        if (!link && entry->is_directory(failure)) {
          folders.push_back(folders[next] + leaf + '/');
        } else if (!link && entry->is_regular_file(failure)) {
          files.push_back({folders[next] + leaf, true, entry->file_size(failure), entry->last_write_time(failure)});
        } else {
          files.push_back({.name = folders[next] + leaf, .plain = false});
        }
        if (files.size() + folders.size() > kMaxStoredFiles) {
          throw Error("{}: holds over {} files, too many for a game", given_.string(), kMaxStoredFiles);
        }
      }
    }
    return files;
  }

  [[nodiscard]] std::vector<uint8_t> read(const std::string& name, uintmax_t max_bytes) const override {
    const fs::path path = root_ / path_from_utf8(name);
    const std::string shown = utf8_of(given_ / "") + name;
    std::error_code failure;
    if (fs::canonical(path, failure) != path && !failure) {
      throw Error("{}: has turned into a link, and a game's links are not followed", shown);
    }
    try {
      return read_file(path, max_bytes);
    } catch (const Error& error) {
      throw Error("{}{}", shown, std::string_view(error.what()).substr(path.string().size()));
    }
  }

 private:
  fs::path given_;  ///< For messages.
  fs::path root_;
};

}  // namespace

std::unique_ptr<Store> open_folder(const fs::path& path) { return std::make_unique<FolderStore>(path); }

}  // namespace scraplight::assets
