// fuzz TARGET FOLDER SECONDS [FILE...]
// Fuzzes for so much processor time, or runs just the files. FOLDER keeps the corpus, and in `faults` each input that
// shows a new fault. Only a fault that damages memory or hangs ends the run.
#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <span>

#include "fuzz/targets/target.h"

// The headers that declare these come with clang's runtime, which an ordinary build does not need.
extern "C" void __sanitizer_report_error_summary(const char* summary);  // NOLINT(bugprone-reserved-identifier)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);
extern "C" int LLVMFuzzerRunDriver(int* count, char*** arguments, int (*run)(const uint8_t*, size_t));

namespace {

using namespace scraplight::fuzz;
namespace fs = std::filesystem;

constexpr double kSlowestRunSeconds = 5;

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// libFuzzer's callbacks take no context.
struct Campaign {
  std::unique_ptr<Target> target;
  fs::path folder;
  double seconds = 0;
  int accepted = 0;
  std::string_view input;
  std::set<std::string> faults;

  /// Faults that differ only in their numbers count as one. libFuzzer closes all output but the sanitizers'.
  void note(const std::string& fault) {
    std::string kind = fault;
    std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
    if (!faults.insert(kind).second) return;
    const fs::path file = folder / "faults" / fmt::format("{:016x}", std::hash<std::string_view>()(input));
    std::ofstream(file, std::ios::binary) << input;
    __sanitizer_report_error_summary(fmt::format("FAULT: {}: {}", file.string(), fault).c_str());
  }

  void write_seeds_and_words() const {
    for (const char* below : {"corpus", "faults"}) fs::create_directories(folder / below);
    for (size_t seed = 0; seed < target->seeds.size(); ++seed)
      std::ofstream(folder / "corpus" / fmt::format("seed-{}", seed), std::ios::binary) << target->seeds[seed];
    std::ofstream dictionary(folder / "words");
    for (const std::string& word : target->words) {
      std::string escaped;
      for (const char letter : word) escaped += fmt::format("\\x{:02x}", static_cast<uint8_t>(letter));
      if (!word.empty()) dictionary << '"' << escaped << "\"\n";
    }
  }
} campaign;

int run_one(const uint8_t* data, size_t size) {
  campaign.input = {reinterpret_cast<const char*>(data), size};
  const double started = processor_seconds();
  bool sound = true;
  try {
    campaign.accepted += campaign.target->run(campaign.input) ? 1 : 0;
  } catch (const std::exception& failure) {
    campaign.note(failure.what());
    sound = false;
  }
  const double spent = processor_seconds() - started;
  if (spent > kSlowestRunSeconds) campaign.note(fmt::format("it took {:.0f} s", spent));
  if (started > campaign.seconds) {
    __sanitizer_report_error_summary(fmt::format("accepted: {}", campaign.accepted).c_str());
    std::raise(SIGUSR1);  // libFuzzer prints its figures and exits.
  }
  // The corpus takes no slow input, since its offspring would use up the time.
  return sound && spent < kSlowestRunSeconds / 20 ? 0 : -1;
}

}  // namespace

/// UBSan calls this once for each place that it reports.
extern "C" void __ubsan_on_report() {  // NOLINT(bugprone-reserved-identifier)
  campaign.faults.erase("undefined behaviour");
  campaign.note("undefined behaviour");
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  constexpr int kOddsOfBlindChange = 6;
  Dice dice(seed);
  if (dice.below(kOddsOfBlindChange) == 0) return LLVMFuzzerMutate(data, size, room);
  std::string file(data, data + size);
  campaign.target->mutate(file, dice);
  return file.copy(reinterpret_cast<char*>(data), room);
}

int main(int count, char** values) {
  const std::map<std::string_view, std::unique_ptr<Target> (*)()> targets{
      {"gltf", gltf_target}, {"xml", xml_target}, {"save", save_target}, {"recording", recording_target}};
  constexpr int kFirstFile = 4;
  if (count < kFirstFile || !targets.contains(values[1])) {
    fmt::print(stderr, "usage: fuzz gltf|xml|save|recording FOLDER SECONDS [FILE...]\n");
    return 2;
  }
  campaign.folder = values[2];
  campaign.seconds = std::stod(values[3]);
  campaign.target = targets.at(values[1])();
  campaign.write_seeds_and_words();

  const std::string folder = campaign.folder.string();
  std::vector<std::string> options{values[0],
                                   "-max_len=20000",
                                   "-mutate_depth=3",
                                   "-timeout=120",
                                   "-report_slow_units=120",
                                   "-malloc_limit_mb=1024",
                                   "-rss_limit_mb=3072",
                                   "-close_fd_mask=3",
                                   "-print_final_stats=1",
                                   "-print_funcs=0",
                                   "-dict=" + folder + "/words",
                                   "-artifact_prefix=" + folder + "/faults/"};
  options.insert(options.end(), values + kFirstFile, values + count);
  if (count == kFirstFile) options.push_back(folder + "/corpus");
  std::vector<char*> arguments(options.size() + 1);
  std::ranges::transform(options, arguments.begin(), [](std::string& option) { return option.data(); });
  count = static_cast<int>(options.size());
  values = arguments.data();
  return LLVMFuzzerRunDriver(&count, &values, run_one);
}
