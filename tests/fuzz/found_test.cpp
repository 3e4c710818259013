// Inputs that fuzzing has found faults with, each as a change to a seed.
#include <gtest/gtest.h>

#include "fuzz/targets/target.h"

namespace scraplight::fuzz {
namespace {

TEST(FoundByFuzzing, AChassisWithAlmostNoSpeedLeavesASaveThatLoads) {
  const std::unique_ptr<Target> target = xml_target();
  std::string types = target->seeds.at(0);
  types.insert(types.find(R"(lean="5")"), R"(speed="1e-9" )");
  // The target plays from the start or takes a live edit, by the file's length.
  EXPECT_TRUE(target->run(types));
  EXPECT_TRUE(target->run(types + " "));
}

}  // namespace
}  // namespace scraplight::fuzz
