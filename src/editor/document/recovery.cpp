#include "editor/document/recovery.h"

#include <algorithm>
#include <random>

#include "assets/files/names.h"
#include "core/bytes.h"
#include "core/files.h"
#include "world/stored_file.h"

namespace scraplight::editor {
namespace {

constexpr world::StoredFormat kRecoveryFormat{"Scraplight recovery\n", "recovery file", 1};
constexpr std::string_view kRecoveryEnding = ".recovery";

std::vector<std::filesystem::path> recovery_files(const std::filesystem::path& folder) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
  std::error_code ignored;  // With no folder, there are none.
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == kRecoveryEnding) dated.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::ranges::sort(dated);
  std::vector<std::filesystem::path> files(dated.size());
  std::ranges::transform(dated, files.begin(), [](const auto& pair) { return pair.second; });
  return files;
}

}  // namespace

Recovery::Recovery(const std::filesystem::path& folder, std::string level, std::string location)
    : level_(std::move(level)), location_(std::move(location)) {
  std::random_device random;
  file_ = folder / fmt::format("{:08x}{:08x}{}", random(), random(), kRecoveryEnding);
}

std::vector<Rescue> Recovery::find(std::vector<std::string>& notices) const {
  std::vector<Rescue> found;
  for (const std::filesystem::path& file : recovery_files(file_.parent_path())) {
    try {
      const world::Stored stored = world::read_stored(kRecoveryFormat, file);
      ByteReader reader(stored.body);
      const std::string level = reader.read_text();
      const std::string location = reader.read_text();
      // Another copy of the game keeps its own, but a game that has been moved is still this one.
      std::error_code ignored;
      const bool moved = level == level_ && !std::filesystem::exists(assets::path_from_utf8(location), ignored);
      if (location != location_ && !moved) continue;
      const std::span<const uint8_t> base = reader.read_bytes();
      const std::span<const uint8_t> work = reader.read_bytes();
      found.push_back({file, {base.begin(), base.end()}, {work.begin(), work.end()}});
    } catch (const world::NewerFile& failure) {
      notices.emplace_back(failure.what());
    } catch (const Error& failure) {
      const std::filesystem::path aside = unused_name_beside(file, "kept");
      std::error_code stuck;
      std::filesystem::rename(file, aside, stuck);
      notices.push_back(
          fmt::format("{}. What is left of it is in {}", failure.what(), (stuck ? file : aside).string()));
    }
  }
  return found;
}

void Recovery::write(std::vector<uint8_t> base, std::function<std::vector<uint8_t>()> work) {
  if (task_.valid()) task_.wait();
  task_ = std::async(std::launch::async, [this, base = std::move(base), work = std::move(work)] {
    ByteWriter writer;
    writer.write_text(level_);
    writer.write_text(location_);
    writer.write_bytes(base);
    writer.write_bytes(work());
    std::error_code ignored;  // Writing then says what is wrong.
    std::filesystem::create_directories(file_.parent_path(), ignored);
    write_file(file_, world::pack(kRecoveryFormat, {.body = std::move(writer.bytes)}));
  });
}

void Recovery::erase() {
  if (task_.valid()) task_.wait();
  task_ = std::async(std::launch::async, [this] {
    std::error_code ignored;  // One that stays is known by its bytes to hold nothing new.
    std::filesystem::remove(file_, ignored);
  });
}

bool Recovery::busy() const {
  return task_.valid() && task_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Recovery::finish() {
  if (task_.valid()) std::exchange(task_, {}).get();
}

}  // namespace scraplight::editor
