#include "assets/library.h"

#include "assets/gltf_builder.h"
#include "assets/memory_use.h"
#include "core/error.h"
#include "support/temp_game.h"

namespace scraplight::assets {
namespace {

using testing::HasSubstr, testing::IsEmpty, testing::SizeIs, testing::ThrowsMessage;

/// A game with a .gltf model whose buffer lies beside it, and whose texture lies in another folder.
class LibraryTest : public GltfTest {
 protected:
  LibraryTest() {
    json_["images"] = R"([{"uri": "..\\textures/Old%20WOOD.png"}])"_json;
    json_["textures"] = R"([{"source": 0}])"_json;
    material()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
    game_.write("models/crate.gltf", gltf("crate.bin"));
    game_.write("models/crate.bin", buffer_);
    game_.write("textures/old wood.png", png({1, 2, 3, 255}));
    files_.rescan();
  }

  bool refresh() {
    faults_.clear();
    return library_.refresh(files_.rescan(), faults_);
  }

  std::shared_ptr<const Model> crate() { return library_.model("models/crate.gltf"); }
  int crate_red() { return crate()->materials.at(0).color_map.image->rgba.at(0); }

  test::TempGame game_;
  GameFiles files_{game_.path()};
  Library library_{files_};
  Faults faults_;
};

TEST_F(LibraryTest, EachSpellingGivesTheSamePointer) {
  EXPECT_EQ(crate(), library_.model("Models\\CRATE.gltf"));
  EXPECT_EQ(crate_red(), 1);
  EXPECT_EQ(library_.image("textures/old wood.png"), library_.image("./Textures/old wood.png"));
  EXPECT_THAT(*library_.bytes("models/crate.bin"), SizeIs(buffer_.size()));
}

TEST_F(LibraryTest, ReadingAheadChangesNoAnswer) {
  game_.write("broken.png", "no picture");
  files_.rescan();
  const AssetNames names{{"models/crate.gltf", "missing.glb"}, {"broken.png", "textures/old wood.png"}};
  library_.read_ahead(names, SIZE_MAX);
  const auto meanwhile = crate();
  library_.finish_reading_ahead();
  game_.remove("textures");
  EXPECT_EQ(crate(), meanwhile);
  EXPECT_EQ(library_.image("textures/old wood.png")->rgba.at(0), 1);
  EXPECT_THAT([&] { library_.image("broken.png"); }, ThrowsMessage<Error>(HasSubstr("broken.png")));
}

TEST_F(LibraryTest, ReadingAheadStopsAtItsBudget) {
  library_.read_ahead({.images = {"textures/old wood.png"}}, 0);
  library_.finish_reading_ahead();
  game_.write("textures/old wood.png", png({9, 2, 3, 255}));
  EXPECT_EQ(library_.image("textures/old wood.png")->rgba.at(0), 9);
}

TEST_F(LibraryTest, AChangedTextureReloadsTheModelsThatUseIt) {
  const auto before = crate();
  const auto buffer = library_.bytes("models/crate.bin");
  game_.write("other.png", png());
  EXPECT_FALSE(refresh());
  EXPECT_EQ(crate(), before);

  game_.write("textures/old wood.png", png({9, 2, 3, 255}));
  EXPECT_TRUE(refresh());
  EXPECT_THAT(faults_, IsEmpty());
  EXPECT_EQ(crate_red(), 9);
  EXPECT_EQ(library_.bytes("models/crate.bin"), buffer);
}

TEST_F(LibraryTest, ModelsShareATextureThatTheyNameOrEmbed) {
  game_.write("models/twin.gltf", gltf("crate.bin"));
  const int same = add_texture(png({1, 2, 3, 255}));
  const int other = add_texture(png({1, 2, 4, 255}));
  material()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = same;
  material()["emissiveTexture"]["index"] = other;
  game_.write("models/packed.glb", glb());
  files_.rescan();
  const std::shared_ptr<const Image> wood = crate()->materials.at(0).color_map.image;
  EXPECT_EQ(library_.model("models/twin.gltf")->materials.at(0).color_map.image, wood);
  const Material& packed = library_.model("models/packed.glb")->materials.at(0);
  EXPECT_EQ(packed.color_map.image, wood);
  EXPECT_THAT(packed.emission_map.image->rgba, testing::ElementsAre(1, 2, 4, 255));
}

TEST_F(LibraryTest, ABrokenEditKeepsTheLastGoodVersion) {
  const auto good = crate();
  game_.write("models/crate.gltf", gltf("new.bin"));
  EXPECT_FALSE(refresh());
  ASSERT_THAT(faults_, SizeIs(1));
  EXPECT_EQ(faults_[0].file, (game_.path() / "models/crate.gltf").string());
  EXPECT_THAT(faults_[0].message, HasSubstr("the file \"new.bin\" is missing"));
  EXPECT_EQ(crate(), good);

  game_.write("models/NEW.bin", buffer_);
  EXPECT_TRUE(refresh());
  EXPECT_NE(crate(), good);

  game_.remove("models/crate.gltf");
  EXPECT_FALSE(refresh());
  EXPECT_THAT(faults_, SizeIs(1));
  EXPECT_EQ(crate_red(), 1);
}

TEST_F(LibraryTest, AFileThatFailedIsTriedAgain) {
  EXPECT_THAT([&] { library_.image("new.png"); }, ThrowsMessage<Error>(HasSubstr("no file \"new.png\"")));
  game_.write("new.png", "half written");
  EXPECT_FALSE(refresh());
  EXPECT_THAT([&] { library_.image("new.png"); }, ThrowsMessage<Error>(HasSubstr("/new.png: ")));
  game_.write("new.png", png());
  EXPECT_TRUE(refresh());
  EXPECT_EQ(library_.image("new.png")->size, ivec2(1));
}

TEST_F(LibraryTest, AModelReachesNothingOutsideTheGame) {
  const std::string outside = save("outside.bin", buffer_).string();
  for (const std::string& uri : {outside, "file://" + outside, std::string("../../x.bin"), std::string("/crate.bin")}) {
    game_.write("models/crate.gltf", gltf(uri));
    refresh();
    EXPECT_THAT([&] { crate(); }, ThrowsMessage<Error>(HasSubstr("is outside the game"))) << uri;
  }
}

TEST_F(LibraryTest, ItsFilesTogetherHaveALimit) {
  for (const char* name : {"a.png", "b.png", "c.png"}) game_.write(name, png());
  files_.rescan();
  Library small(files_, 2 * library_.image("a.png")->rgba.size());
  small.image("a.png");
  small.image("b.png");
  EXPECT_THAT([&] { small.image("c.png"); }, ThrowsMessage<Error>(HasSubstr("c.png: with it, the game's models")));
  EXPECT_NO_THROW(small.image("a.png"));
}

TEST_F(LibraryTest, TheLimitCountsASharedImageOnceAndNothingThatIsFreed) {
  game_.write("models/twin.gltf", gltf("crate.bin"));
  files_.rescan();
  const size_t one_model = bytes_in(blocks_of(crate()));
  const size_t image = crate()->materials.at(0).color_map.image->rgba.size();
  Library small(files_, 2 * one_model - image);
  small.model("models/crate.gltf");
  for (int edit = 0; edit < 3; ++edit) {
    EXPECT_TRUE(small.refresh(std::vector<std::string>{"models/crate.gltf"}, faults_));
  }
  EXPECT_THAT(faults_, IsEmpty());
  EXPECT_NO_THROW(small.model("models/twin.gltf"));
}

TEST_F(LibraryTest, AProvidedModelOutlastsAFileOfItsName) {
  const auto model = std::make_shared<const Model>();
  library_.provide("/any/where.glb", model);
  library_.provide("models/crate.gltf", model);
  game_.write("models/crate.gltf", "broken");
  EXPECT_FALSE(refresh());
  EXPECT_EQ(crate(), model);
  EXPECT_EQ(library_.model("/any/where.glb"), model);
}

}  // namespace
}  // namespace scraplight::assets
