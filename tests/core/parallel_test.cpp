#include "core/parallel.h"

#include <gmock/gmock.h>

#include "core/error.h"

namespace scraplight {
namespace {

TEST(AllCores, EachTaskRunsOnce) {
  for (const size_t count : {0, 1, 1000}) {
    std::vector<int> runs(count);
    run_on_all_cores(count, [&](size_t index) { ++runs[index]; });
    EXPECT_THAT(runs, testing::Each(1));
  }
}

TEST(AllCores, TheFirstFailureComesOutWhicheverEndsFirst) {
  const auto task = [](size_t index) {
    if (index >= 37) throw Error("task {}", index);
  };
  for (int round = 0; round < 50; ++round) {
    EXPECT_THAT([&] { run_on_all_cores(100, task); }, testing::ThrowsMessage<Error>(testing::StrEq("task 37")));
  }
}

}  // namespace
}  // namespace scraplight
