#include <gtest/gtest.h>

#include "fuzz/targets/target.h"

namespace scraplight::fuzz {
namespace {

/// Each of the first `sound_seeds` seeds must be accepted, and of their mutants some but not all.
void try_mutants(Target& target, size_t sound_seeds, int mutants) {
  // --gtest_shuffle gives each of --gtest_repeat's rounds new mutants.
  Dice dice(GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 1);
  for (size_t seed = 0; seed < sound_seeds; ++seed) EXPECT_TRUE(target.run(target.seeds.at(seed))) << "seed " << seed;
  int accepted = 0;
  for (int mutant = 0; mutant < mutants; ++mutant) {
    std::string file = target.seeds[mutant % sound_seeds];
    for (int changes = 1 + dice.below(3); changes > 0; --changes) target.mutate(file, dice);
    if (dice.below(10) == 0) file.resize(dice.below(file.size() + 1));
    EXPECT_NO_THROW(accepted += target.run(file) ? 1 : 0) << "mutant " << mutant;
  }
  EXPECT_GT(accepted, mutants / 10);
  EXPECT_LT(accepted, mutants);
}

TEST(Mutants, OfModelsAreRefusedOrSound) { try_mutants(*gltf_target(), 4, 300); }
TEST(Mutants, OfXmlAreRefusedOrPlayable) { try_mutants(*xml_target(), 4, 200); }
TEST(Mutants, OfSavesAndProfilesAreRefusedOrPlayable) { try_mutants(*save_target(), 5, 200); }
TEST(Mutants, OfRecordingsAreRefusedOrPlayable) { try_mutants(*recording_target(), 5, 200); }

}  // namespace
}  // namespace scraplight::fuzz
