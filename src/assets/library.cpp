#include "assets/library.h"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <set>

#include "assets/files/names.h"
#include "assets/gltf.h"
#include "assets/gltf/limits.h"
#include "assets/gltf/shared_images.h"
#include "assets/layout.h"
#include "assets/memory_use.h"
#include "assets/read_ahead.h"
#include "core/error.h"

namespace scraplight::assets {
namespace {

constexpr uintmax_t kMaxAssetBytes = 256U << 20U;  // Models have a limit of their own.
constexpr size_t kMostFailureBytes = 1U << 20U;    // That are kept. A script can ask for any number of missing files.

using Keys = std::set<std::string>;

std::string key_of(std::string_view name) { return file_key(name).value_or(std::string(name)); }

/// A model's side files, anywhere in the game. It notes each name that is looked for, found or not.
class GameSideFiles final : public SideFiles {
 public:
  GameSideFiles(const GameFiles& files, const std::string& model, Keys& sources)
      : files_(files), folder_(model.substr(0, model.rfind('/') + 1)), sources_(sources) {}

  std::string find(const std::string& name) override {
    const std::optional<std::string> key = file_key(folder_ + name);
    if (is_absolute(name) || !key)
      throw Error("is outside the game; put the file in it, and name it by a relative path");
    sources_.insert(*key);
    return files_.spelling(*key);
  }

  std::vector<uint8_t> read(const std::string& found, uintmax_t max_bytes) override {
    return files_.read(found, max_bytes);
  }

 private:
  const GameFiles& files_;
  std::string folder_;
  Keys& sources_;
};

template <class Load>
auto gltf_reader(Load* load, gltf::SharedImages& images) {
  return [load, &images](const GameFiles& files, const std::string& name, Keys& sources) {
    GameSideFiles side_files(files, key_of(name), sources);
    return load(files.read(name, gltf::kMaxFileBytes), files.locate(name), side_files, images);
  };
}

/// Where the file's name ends, if this names a model within a level. A file's own name may hold the mark too.
size_t layout_mark_in(std::string_view name, const GameFiles& files) {
  size_t mark = name.find(kLayoutModelMark);
  if (mark == std::string_view::npos || !files.spelling(name).empty()) return std::string_view::npos;
  while (mark != std::string_view::npos && files.spelling(name.substr(0, mark)).empty()) {
    mark = name.find(kLayoutModelMark, mark + 1);
  }
  return mark;
}

std::vector<uint8_t> read_bytes(const GameFiles& files, const std::string& name, Keys& /*sources*/) {
  return files.read(name, kMaxAssetBytes);
}

template <auto kDecode>
auto read_decoded(const GameFiles& files, const std::string& name, Keys& sources) {
  const std::vector<uint8_t> bytes = read_bytes(files, name, sources);
  try {
    return kDecode(bytes);
  } catch (const Error& error) {
    throw Error("{}: {}", files.locate(name), error.what());
  }
}

/// The assets of one kind. Failures are kept too, so that a thousand users of a broken file read it once.
template <class Asset>
class Shelf {
 public:
  /// Adds the keys of any other files that it looks for.
  using Reader = std::function<Asset(const GameFiles&, const std::string& name, Keys& sources)>;

  Shelf(const GameFiles& files, MemoryBudget& budget, Reader reader)
      : files_(files), budget_(budget), reader_(std::move(reader)) {}

  std::shared_ptr<const Asset> get(std::string_view name) {
    const auto [found, is_new] = slots_.try_emplace(key_of(name));
    const Item& item = fill(found->second, name);
    if (item.asset) return item.asset;
    const std::string failure = item.failure;
    if (is_new) failure_bytes_ += name.size() + failure.size();
    if (is_new && failure_bytes_ > kMostFailureBytes) slots_.erase(found);
    throw Error("{}", failure);
  }

  /// Reads the asset, unless that has been done, and gives its size. Any thread may run it.
  std::function<size_t()> errand_for(const std::string& name) {
    return [this, name, &slot = slots_[key_of(name)]] {
      const Item& item = fill(slot, name);
      return item.asset ? bytes_in(blocks_of(item.asset)) : 0;
    };
  }

  void provide(std::string_view name, std::shared_ptr<const Asset> asset) {
    slots_[key_of(name)].item = Item{.asset = std::move(asset)};
  }

  bool refresh(const Keys& changed, Faults& faults) {
    bool replaced = false;
    for (auto& [key, slot] : slots_) {
      if (!slot.item) continue;
      Item& item = *slot.item;
      if (std::ranges::none_of(item.sources, [&](const std::string& source) { return changed.contains(source); })) {
        continue;
      }
      Item fresh = load(item.name);
      if (fresh.asset) {
        replaced = true;
      } else {
        faults.push_back(fault_of(fresh));
        fresh.asset = item.asset;
      }
      item = std::move(fresh);
    }
    return replaced;
  }

 private:
  struct Item {
    std::string name;
    std::shared_ptr<const Asset> asset;  ///< The last good one.
    Keys sources;                        ///< The files that the last attempt depended on.
    std::string failure;
  };

  struct Slot {
    std::mutex filling;
    std::optional<Item> item;  ///< Once it is there, it changes only while nothing is being read ahead.
  };

  const Item& fill(Slot& slot, std::string_view name) const {
    const std::scoped_lock lock(slot.filling);
    return slot.item ? *slot.item : slot.item.emplace(load(std::string(name)));
  }

  [[nodiscard]] Item load(const std::string& name) const {
    Item item{.name = name, .sources = {key_of(name)}};
    try {
      auto asset = std::make_shared<const Asset>(reader_(files_, name, item.sources));
      if (!budget_.admit(blocks_of(asset))) {
        throw Error("{}: with it, the game's models, images and sounds would pass their limit of {} MiB",
                    files_.locate(name), budget_.most_bytes() >> 20U);
      }
      item.asset = std::move(asset);
    } catch (const Error& error) {
      item.failure = error.what();
    } catch (const std::bad_alloc&) {
      item.failure = fmt::format("{}: there is not enough memory for it", files_.locate(name));
    }
    return item;
  }

  [[nodiscard]] Fault fault_of(const Item& item) const {
    Fault fault{.file = files_.locate(item.name), .message = item.failure};
    if (const std::string prefix = fault.file + ": "; fault.message.starts_with(prefix)) {
      fault.message.erase(0, prefix.size());
    }
    return fault;
  }

  const GameFiles& files_;
  MemoryBudget& budget_;
  Reader reader_;
  std::map<std::string, Slot> slots_;
  size_t failure_bytes_ = 0;
};

}  // namespace

struct Library::State {
  const GameFiles& files;
  MemoryBudget budget;
  gltf::SharedImages textures{};
  Shelf<Model> models{files, budget, gltf_reader(gltf::load_gltf, textures)};
  Shelf<LayoutModels> layouts{files, budget, gltf_reader(gltf::load_layout_models, textures)};
  Shelf<Image> images{files, budget, read_decoded<decode_image>};
  Shelf<Sound> sounds{files, budget, read_decoded<decode_sound>};
  Shelf<std::vector<uint8_t>> others{files, budget, read_bytes};
  ReadAhead ahead;  ///< Last, so that its threads end first.
};

Library::Library(const GameFiles& files, size_t most_bytes) : state_(new State{files, MemoryBudget(most_bytes)}) {}

Library::~Library() = default;

std::shared_ptr<const Model> Library::model(std::string_view name) {
  const size_t mark = layout_mark_in(name, state_->files);
  if (mark == std::string_view::npos) return state_->models.get(name);
  const std::shared_ptr<const LayoutModels> models = state_->layouts.get(name.substr(0, mark));
  const auto found = models->find(name.substr(mark + 1));
  if (found != models->end()) return found->second;
  throw Error("{}: has no model \"{}\"", state_->files.locate(name.substr(0, mark)), name.substr(mark + 1));
}

std::shared_ptr<const Image> Library::image(std::string_view name) { return state_->images.get(name); }

std::shared_ptr<const Sound> Library::sound(std::string_view name) { return state_->sounds.get(name); }

std::shared_ptr<const std::vector<uint8_t>> Library::bytes(std::string_view name) { return state_->others.get(name); }

void Library::read_ahead(const AssetNames& names, size_t most_bytes) {
  std::vector<ReadAhead::Errand> errands;
  const auto add = [&](auto& shelf, const std::vector<std::string>& all) {
    for (const std::string& name : all) {
      if (!state_->files.spelling(name).empty()) errands.push_back(shelf.errand_for(name));
    }
  };
  add(state_->models, names.models);
  add(state_->images, names.images);
  add(state_->sounds, names.sounds);
  state_->ahead.start(std::move(errands), most_bytes);
}

void Library::finish_reading_ahead() { state_->ahead.finish(); }

void Library::provide(std::string_view name, std::shared_ptr<const Model> model) {
  state_->ahead.stop();
  state_->models.provide(name, std::move(model));
}

bool Library::refresh(std::span<const std::string> changed, Faults& faults) {
  state_->ahead.stop();
  Keys keys;
  for (const std::string& name : changed) keys.insert(key_of(name));
  bool replaced = state_->models.refresh(keys, faults);
  replaced |= state_->layouts.refresh(keys, faults);
  replaced |= state_->images.refresh(keys, faults);
  replaced |= state_->sounds.refresh(keys, faults);
  replaced |= state_->others.refresh(keys, faults);
  return replaced;
}

const GameFiles& Library::files() const { return state_->files; }

}  // namespace scraplight::assets
