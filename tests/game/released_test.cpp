// What users stored with a release must open in every later one. Add a file for each new version of the format.
#include "support/game.h"
#include "world/systems/bodies.h"
#include "world/systems/cameras.h"

namespace scraplight::test {
namespace {

class Released : public GameTest {};

/// Made by `scraplight simulate tests/game/released --ticks 60 --save version-1.save`.
TEST_F(Released, ASaveOfVersion1OpensWhole) {
  const std::filesystem::path game = SCRAPLIGHT_SOURCE_DIR "/tests/game/released";
  session = std::make_unique<world::Session>(world::GameSource{game});
  session->load(game / "version-1.save");
  EXPECT_EQ(world().tick(), 60);
  const world::ObjectId thrown = objects().find("thrown");
  EXPECT_TRUE(named("thrown").has_tag("heavy"));
  EXPECT_EQ(objects().get(objects().find_member(thrown, "lamp"), "color"), world::field_value({1, 0, 0}));
  EXPECT_EQ(world().system<world::Cameras>().subject(), thrown);
  EXPECT_THAT(world().system<world::Bodies>().inside(objects().find("zone")),
              testing::ElementsAre(objects().find("resting")));

  run(59);
  EXPECT_EQ(state<std::string>("heard"), std::nullopt);
  run(1);
  EXPECT_EQ(state<std::string>("heard"), "bellПривет20.5true3.0");
  EXPECT_LT(glm::distance(named("thrown").placement.position, vec3(6, 30 - 2 * world::kGravity, 0)), 0.3);
  run(240);
  EXPECT_LT(glm::distance(named("walker").placement.position, vec3(8, 0, 9)), 0.5);
  EXPECT_EQ(faults(), "");
}

}  // namespace
}  // namespace scraplight::test
