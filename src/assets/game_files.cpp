#include "assets/game_files.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <shared_mutex>

#include "assets/files/names.h"
#include "assets/files/store.h"
#include "core/error.h"
#include "core/fault.h"

namespace scraplight::assets {
namespace {

namespace fs = std::filesystem;

/// The game, or one mod.
struct Layer {
  fs::path path;  ///< As the user gave it.
  bool zip = false;
  std::unique_ptr<Store> store;
  std::string wrapper;  ///< The folder that all of its content sits in, with its slash.
  std::vector<StoredFile> files;
};

struct Entry {
  StoredFile file;         ///< Named without its layer's wrapper.
  size_t layer = 0;        ///< Which supplies it.
  size_t first_layer = 0;  ///< Which brought the name in, and so sets its place in lists.
  std::string twin;        ///< A file of the same layer whose name differs only in case.

  bool operator==(const Entry&) const = default;
};

/// By file_key().
using FileIndex = std::map<std::string, Entry>;

Layer open_layer(const fs::path& path) {
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  if (failure) throw Error("{}: cannot read: {}", path.string(), failure.message());
  if (!is_directory(status) && !is_regular_file(status))
    throw Error("{}: is neither a folder nor a zip", path.string());
  Layer layer{.path = path, .zip = is_regular_file(status)};
  layer.store = layer.zip ? open_zip(path) : open_folder(path);
  layer.files = layer.store->scan();
  return layer;
}

bool has_folder(const FileIndex& index, const std::string& key_with_slash) {
  const auto first = index.lower_bound(key_with_slash);
  return first != index.end() && first->first.starts_with(key_with_slash);
}

/// People zip the folder as often as its content. But a mod's only folder may be one of the game's own.
std::string find_wrapper(const std::vector<StoredFile>& files, const FileIndex& beneath) {
  if (files.empty()) return "";
  std::string top = files.front().name.substr(0, files.front().name.find('/') + 1);
  if (!std::ranges::all_of(files, [&](const StoredFile& file) { return file.name.starts_with(top); })) return "";
  const std::string key = fold_case(top);
  const bool games_own = key == "types/" || key == "levels/" || has_folder(beneath, key);
  return games_own ? "" : top;
}

/// Unpacking a zip often adds such a folder too. But the one folder of a folder may well be meant, so it is a wrapper
/// only if it holds what is of use only at the top.
bool holds_top_level(const Layer& layer, const FileIndex& beneath) {
  return std::ranges::any_of(layer.files, [&](const StoredFile& file) {
    const std::string key = fold_case(file.name.substr(layer.wrapper.size()));
    return key == "game.xml" || key.starts_with("types/") || key.starts_with("levels/") || beneath.contains(key);
  });
}

void lay_over(FileIndex& index, const Layer& layer, size_t number) {
  for (StoredFile file : layer.files) {
    if (!file.name.starts_with(layer.wrapper)) continue;  // It has come since the folder was opened.
    file.name.erase(0, layer.wrapper.size());
    const std::optional<std::string> key = file_key(file.name);
    if (!key) continue;
    const auto [place, is_new] = index.try_emplace(*key, Entry{.layer = number, .first_layer = number});
    Entry& entry = place->second;
    entry.twin = !is_new && entry.layer == number ? entry.file.name : "";
    entry.file = std::move(file);
    entry.layer = number;
  }
}

std::vector<std::string> differences(const FileIndex& before, const FileIndex& after) {
  std::vector<std::string> names;
  for (const auto& [key, entry] : after) {
    const auto old = before.find(key);
    if (old == before.end() || old->second != entry) names.push_back(entry.file.name);
  }
  for (const auto& [key, entry] : before) {
    if (!after.contains(key)) names.push_back(entry.file.name);
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

struct GameFiles::State {
  std::vector<Layer> layers;
  std::mutex scanning;  ///< Guards the layers' files.
  FileIndex index;
  mutable std::shared_mutex index_mutex;

  [[nodiscard]] std::optional<Entry> find(std::string_view name) const {
    const std::optional<std::string> key = file_key(name);
    const std::shared_lock lock(index_mutex);
    const auto found = key ? index.find(*key) : index.end();
    return found == index.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] std::string locate(size_t layer, std::string_view name) const {
    return utf8_of(layers[layer].path / "") + layers[layer].wrapper + std::string(name);
  }

  [[noreturn]] void refuse_link(const Entry& entry) const {
    throw Error("{}: is a link or cannot be read as a file; put a copy of the file there",
                locate(entry.layer, entry.file.name));
  }

  [[noreturn]] void refuse_missing(std::string_view name) const {
    const std::optional<std::string> key = file_key(name);
    if (!key) throw Error("\"{}\" is outside the game; name a file by its path from the game's folder", name);
    std::vector<std::string> names;
    const std::shared_lock lock(index_mutex);
    for (const auto& [other_key, entry] : index) {
      if (!entry.file.plain && key->starts_with(other_key + '/')) refuse_link(entry);
      names.push_back(entry.file.name);
    }
    throw Error("{}", unknown_name("file", name, names));
  }
};

GameFiles::GameFiles(const fs::path& game, std::span<const fs::path> mods) : state_(std::make_unique<State>()) {
  for (size_t number = 0; number <= mods.size(); ++number) {
    Layer& layer = state_->layers.emplace_back(open_layer(number == 0 ? game : mods[number - 1]));
    layer.wrapper = find_wrapper(layer.files, state_->index);
    if (!layer.zip && !holds_top_level(layer, state_->index)) layer.wrapper.clear();
    lay_over(state_->index, layer, number);
  }
}

GameFiles::~GameFiles() = default;

std::string GameFiles::spelling(std::string_view name) const {
  const std::optional<Entry> entry = state_->find(name);
  return entry ? entry->file.name : "";
}

std::vector<uint8_t> GameFiles::read(std::string_view name, uintmax_t max_bytes) const {
  const std::optional<Entry> entry = state_->find(name);
  if (!entry) state_->refuse_missing(name);
  if (!entry->twin.empty()) {
    const auto [first, second] = std::minmax(entry->file.name, entry->twin);
    throw Error("{}: differs from \"{}\" only in letter case; rename or remove one of them",
                state_->locate(entry->layer, first), second);
  }
  if (!entry->file.plain) state_->refuse_link(*entry);
  const Layer& layer = state_->layers[entry->layer];
  return layer.store->read(layer.wrapper + entry->file.name, max_bytes);
}

std::vector<std::string> GameFiles::list(std::string_view folder, std::string_view suffix) const {
  const std::optional<std::string> key = file_key(folder);
  if (!key) return {};
  const std::string prefix = key->empty() ? "" : *key + '/';
  const std::string ending = fold_case(suffix);

  const std::shared_lock lock(state_->index_mutex);
  std::vector<std::string> names;
  for (size_t layer = 0; layer < state_->layers.size(); ++layer) {
    auto next = state_->index.lower_bound(prefix);
    for (; next != state_->index.end() && next->first.starts_with(prefix); ++next) {
      if (next->second.first_layer == layer && next->first.ends_with(ending)) names.push_back(next->second.file.name);
    }
  }
  return names;
}

std::string GameFiles::locate(std::string_view name) const {
  const std::optional<Entry> entry = state_->find(name);
  return entry ? state_->locate(entry->layer, entry->file.name) : state_->locate(0, name);
}

fs::path GameFiles::place_to_write(std::string_view name) const {
  const Layer& layer = state_->layers.back();
  if (layer.zip)
    throw Error("{}: is a zip, which cannot be changed; unpack it, and edit the folder", layer.path.string());
  if (!file_key(name)) state_->refuse_missing(name);
  const std::string spelt = spelling(name);
  return layer.path / path_from_utf8(layer.wrapper + (spelt.empty() ? std::string(name) : spelt));
}

std::vector<std::string> GameFiles::mods() const {
  std::vector<std::string> names;
  for (const Layer& layer : std::span(state_->layers).subspan(1)) {
    const fs::path path = (fs::absolute(layer.path) / "").lexically_normal().parent_path();
    const bool has_extension = layer.zip && fold_case(utf8_of(path.extension())) == ".zip";
    names.push_back(utf8_of(has_extension ? path.stem() : path.filename()));
  }
  return names;
}

std::vector<std::string> GameFiles::rescan() {
  const std::scoped_lock one_at_a_time(state_->scanning);
  std::vector<std::vector<StoredFile>> scans;
  bool same = true;
  for (const Layer& layer : state_->layers) same &= scans.emplace_back(layer.store->scan()) == layer.files;
  if (same) return {};

  FileIndex index;
  for (size_t number = 0; number < scans.size(); ++number) {
    state_->layers[number].files = std::move(scans[number]);
    lay_over(index, state_->layers[number], number);
  }
  std::vector<std::string> changed = differences(state_->index, index);
  const std::scoped_lock lock(state_->index_mutex);
  state_->index.swap(index);
  return changed;
}

}  // namespace scraplight::assets
