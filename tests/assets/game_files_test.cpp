#include "assets/game_files.h"

#include <gmock/gmock.h>

#include <future>

#include "core/bytes.h"
#include "core/error.h"
#include "core/random.h"
#include "support/temp_game.h"

// stb_image_write has it, and its header leaves it out.
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int size, int* packed_size, int quality);

namespace scraplight::assets {
namespace {

namespace fs = std::filesystem;
using test::TempGame;
using testing::AllOf, testing::ElementsAre, testing::HasSubstr, testing::IsEmpty, testing::ThrowsMessage;

struct TestFile {
  std::string name;
  std::string text;
  bool link = false;          ///< To `text`.
  uint32_t claimed_size = 0;  ///< In a zip, if it is to lie.
};

std::string deflate(std::string text) {
  int size = 0;
  unsigned char* packed =
      stbi_zlib_compress(reinterpret_cast<unsigned char*>(text.data()), static_cast<int>(text.size()), &size, 5);
  std::string raw(packed + 2, packed + size - 4);  // Less zlib's header and checksum.
  std::free(packed);
  return raw;
}

/// As PKWARE's APPNOTE has it, but with no checksums.
std::vector<uint8_t> zip_of(const std::vector<TestFile>& files) {
  const auto append = [](ByteWriter& writer, const auto& bytes) {
    writer.bytes.insert(writer.bytes.end(), bytes.begin(), bytes.end());
  };
  ByteWriter body;
  ByteWriter index;
  for (const TestFile& file : files) {
    const bool packed = file.text.size() > 1;
    const std::string data = packed ? deflate(file.text) : file.text;
    ByteWriter shared;
    shared.write(uint16_t{20}, uint16_t{0}, static_cast<uint16_t>(packed ? 8 : 0), uint32_t{0}, uint32_t{0},
                 static_cast<uint32_t>(data.size()), std::max<uint32_t>(file.text.size(), file.claimed_size),
                 static_cast<uint16_t>(file.name.size()), uint16_t{0});
    const bool from_windows = file.name.find('\\') != std::string::npos;
    index.write(0x02014B50U, static_cast<uint16_t>(from_windows ? 0x0014 : 0x0314));
    append(index, shared.bytes);
    index.write(uint16_t{0}, uint16_t{0}, uint16_t{0}, file.link ? 0120777U << 16U : 0U,
                static_cast<uint32_t>(body.bytes.size()));
    append(index, file.name);
    body.write(0x04034B50U);
    append(body, shared.bytes);
    append(body, file.name + data);
  }
  const auto count = static_cast<uint16_t>(files.size());
  index.write(0x06054B50U, uint32_t{0}, count, count, static_cast<uint32_t>(index.bytes.size()),
              static_cast<uint32_t>(body.bytes.size()), uint16_t{0});
  append(body, index.bytes);
  return body.bytes;
}

std::string text_of(const GameFiles& files, std::string_view name, uintmax_t limit = UINTMAX_MAX) {
  try {
    const std::vector<uint8_t> bytes = files.read(name, limit);
    return {bytes.begin(), bytes.end()};
  } catch (const Error& error) {
    return fmt::format("fault: {}", error.what());
  }
}

enum class Packing : uint8_t { kFolder, kZip, kWrappedZip };

class AnyGame : public testing::TestWithParam<Packing> {
 protected:
  fs::path make(const std::string& name, std::vector<TestFile> files) {
    if (GetParam() == Packing::kFolder) {
      for (const TestFile& file : files) {
        const fs::path path = temp_.write(name + "/" + file.name, file.text);
        if (!file.link) continue;
        fs::remove(path);
        fs::create_symlink(file.text, path);
      }
      return temp_.path() / name / "";
    }
    if (GetParam() == Packing::kWrappedZip) {
      for (TestFile& file : files) file.name = "Моя игра/" + file.name;
      files.push_back({"__MACOSX/Моя игра/._game.xml", "fork"});
    }
    return temp_.write(name + ".ZIP", zip_of(files));
  }

  TempGame temp_;
};

INSTANTIATE_TEST_SUITE_P(Packed, AnyGame, testing::Values(Packing::kFolder, Packing::kZip, Packing::kWrappedZip));

TEST_P(AnyGame, SlashesAndLetterCaseDoNotCount) {
  const GameFiles files(make("game", {{"game.xml", ""}, {"Звуки и Music/Ёж {}.Ogg", "hedgehog"}}));
  for (const char* name : {"Звуки и Music/Ёж {}.Ogg",   // As it is spelt.
                           "звуки И music\\ёЖ {}.ogg",  // As from Windows.
                           "./x/../ЗВУКИ И MUSIC//ЁЖ {}.OGG"}) {
    EXPECT_EQ(text_of(files, name), "hedgehog");
    EXPECT_EQ(files.spelling(name), "Звуки и Music/Ёж {}.Ogg");
  }
  EXPECT_EQ(text_of(files, "game.xml"), "");
  EXPECT_EQ(files.spelling("Звуки и Music"), "");
  EXPECT_EQ(files.spelling(std::string_view("game.xml\0.png", 13)), "");
}

TEST_P(AnyGame, NamesInAnOldCodePageStayApart) {
  const GameFiles files(make("game", {{"\xA0.txt", "a"}, {"\xA1.txt", "b"}}));
  EXPECT_EQ(text_of(files, "\xA0.TXT"), "a");
  EXPECT_EQ(text_of(files, "\xA1.txt"), "b");
}

TEST_P(AnyGame, FaultsNameTheCause) {
  const GameFiles files(make("game", {{"models/barrel.glb", "12345"}, {"Я.xml", "1"}, {"я.xml", "2"}}));
  EXPECT_EQ(text_of(files, "models/barel.glb"),
            R"(fault: no file "models/barel.glb"; did you mean "models/barrel.glb"?)");
  EXPECT_EQ(text_of(files, "models/barrel.glb", 5), "12345");
  EXPECT_THAT(text_of(files, "models/barrel.glb", 4), HasSubstr("models/barrel.glb: 5 bytes is over the limit of 4"));
  EXPECT_THAT(text_of(files, "я.xml"), HasSubstr("Я.xml: differs from \"я.xml\" only in letter case"));
}

TEST_P(AnyGame, NothingOutsideIsReached) {
  const std::string secret = temp_.write("secret.txt", "secret").string();
  const GameFiles files(make("game", {{"a/b.txt", "b"}, {"link.txt", secret, true}, {"up", "..", true}}));
  for (const std::string name : {"../secret.txt", "a\\..\\..\\secret.txt", secret.c_str(), "\\a/b.txt", "C:a/b.txt"}) {
    EXPECT_THAT(text_of(files, name), HasSubstr("is outside the game")) << name;
    EXPECT_EQ(files.spelling(name), "");
  }
  EXPECT_THAT(text_of(files, "link.txt"), HasSubstr("link.txt: is a link"));
  EXPECT_THAT(text_of(files, "up/secret.txt"), HasSubstr("up: is a link"));
  EXPECT_THAT(files.list("..", ""), IsEmpty());
}

TEST_P(AnyGame, ListsLeaveOutLitter) {
  std::vector<TestFile> content;
  for (const char* name : {"types/b.xml", "Types/A.XML", "types/sub/c.xml", "types/d.lua", "types2/e.xml", "game.xml",
                           "types/.b.xml", "types/b.xml~", "types/#b.xml#", "types/b.xml.bak", ".git/f.xml"}) {
    content.push_back({name, ""});
  }
  const GameFiles files(make("game", content));
  EXPECT_THAT(files.list("TYPES\\", ".xml"), ElementsAre("Types/A.XML", "types/b.xml", "types/sub/c.xml"));
  EXPECT_EQ(files.list("", "").size(), 6);
}

TEST_P(AnyGame, ModsLieOverTheGame) {
  const fs::path game = make("game", {{"types/m.xml", "game"}, {"types/z.xml", "game"}, {"models/x.glb", "game"}});
  const std::vector<fs::path> mods{make("first mod", {{"types/a.xml", "first"}, {"types/M.xml", "first"}}),
                                   make("second.1", {{"models/x.glb", "second"}})};
  const GameFiles files(game, mods);
  EXPECT_EQ(text_of(files, "types/m.xml"), "first");
  EXPECT_EQ(text_of(files, "types/z.xml"), "game");
  EXPECT_EQ(text_of(files, "models/x.glb"), "second");
  EXPECT_THAT(files.list("types", ".xml"), ElementsAre("types/M.xml", "types/z.xml", "types/a.xml"));
  EXPECT_THAT(files.mods(), ElementsAre("first mod", "second.1"));
  EXPECT_THAT(files.locate("types/m.xml"), AllOf(HasSubstr("first mod"), testing::EndsWith("/types/M.xml")));
}

TEST_P(AnyGame, ManyAreOpenAtOnceOnAnyThread) {
  const std::string text(50'000, 'x');
  const fs::path game = make("game", {{"a.txt", text}});
  GameFiles shared(game);
  std::vector<std::future<bool>> readers(4);
  for (auto& reader : readers) {
    reader = std::async(std::launch::async, [&] {
      bool right = true;
      for (int round = 0; round < 30; ++round) {
        right &=
            text_of(GameFiles(game), "a.txt") == text && text_of(shared, "a.txt") == text && shared.rescan().empty();
      }
      return right;
    });
  }
  for (auto& reader : readers) EXPECT_TRUE(reader.get());
}

TEST(GameFolder, RescanSeesEachChangeOnce) {
  const TempGame game;
  const TempGame mod;
  game.write("a.lua", "1");
  game.write("hidden.lua", "game");
  mod.write("hidden.lua", "mod");
  GameFiles files(game.path(), std::vector{mod.path()});
  EXPECT_THAT(files.rescan(), IsEmpty());
  for (const char* text : {"2", "3", "4"}) {
    game.write("a.lua", text);
    EXPECT_THAT(files.rescan(), ElementsAre("a.lua"));
  }
  game.write("hidden.lua", "edited");
  game.write(".a.lua.swp", "");
  EXPECT_THAT(files.rescan(), IsEmpty());

  game.remove("a.lua");
  game.write("new/b.lua", "b");
  mod.remove("");
  EXPECT_THAT(files.rescan(), ElementsAre("a.lua", "hidden.lua", "new/b.lua"));
  EXPECT_EQ(text_of(files, "hidden.lua"), "edited");
  EXPECT_EQ(files.spelling("a.lua"), "");
  EXPECT_THAT(files.rescan(), IsEmpty());
}

TEST(GameFolder, OneTopFolderIsSkippedIfItHoldsAGameOrAMod) {
  const TempGame temp;
  for (const char* name : {"game/Game/game.xml", "game/Game/art/a.png", "patch/Mod/types/b.xml", "skin/Mod/art/a.png",
                           "more/music/c.ogg"}) {
    temp.write(name, name);
  }
  GameFiles files(temp.path() / "game", std::vector{temp.path() / "patch", temp.path() / "skin", temp.path() / "more"});
  EXPECT_THAT(files.list("", ""), ElementsAre("art/a.png", "game.xml", "types/b.xml", "music/c.ogg"));
  EXPECT_EQ(text_of(files, "art/a.png"), "skin/Mod/art/a.png");
  temp.write("patch/notes.txt", "");
  temp.write("patch/Mod/types/d.xml", "");
  EXPECT_THAT(files.rescan(), ElementsAre("types/d.xml"));
}

TEST(GameFolder, AFolderThatTurnsIntoALinkIsNotFollowed) {
  const TempGame temp;
  temp.write("game/data/a.txt", "own");
  temp.write("outside/a.txt", "secret");
  const GameFiles files(temp.path() / "game");
  temp.remove("game/data");
  fs::create_directory_symlink("../outside", temp.path() / "game/data");
  EXPECT_THAT(text_of(files, "data/a.txt"), HasSubstr("has turned into a link"));
}

TEST(GameZip, OddNames) {
  const TempGame temp;
  const GameFiles files(temp.write("a.zip", zip_of({{"types\\a.xml", "a"},
                                                    {"../b.xml", "b"},
                                                    {"empty/", ""},
                                                    {"./c.xml", "c"},
                                                    {"/d.xml", "d"},
                                                    {"a/../../e.xml", "e"}})));
  EXPECT_THAT(files.list("", ""), ElementsAre("c.xml", "types/a.xml"));
  EXPECT_EQ(text_of(files, "types/a.xml"), "a");
}

TEST(GameZip, WhatIsNoGameIsRefused) {
  const TempGame temp;
  const auto refusal = [](const fs::path& path, const std::string& cause) {
    EXPECT_THAT([&] { const GameFiles files(path); }, ThrowsMessage<Error>(HasSubstr(path.string() + ": " + cause)));
  };
  refusal(temp.path() / "absent", "cannot read");
  refusal(temp.write("text.zip", "hello"), "is neither a folder nor a zip");
  const std::vector<uint8_t> zip = zip_of({{"game.xml", "text"}});
  refusal(temp.write("short.zip", std::span(zip).first(zip.size() - 30)),
          "is neither a folder nor a zip, or is damaged or cut short");
}

TEST(GameZip, SizesAreCheckedBeforeUnpacking) {
  const TempGame temp;
  const GameFiles files(
      temp.write("a.zip", zip_of({{"bomb", "small", false, 200'000'000}, {"liar", "ab", false, 99}})));
  EXPECT_THAT(text_of(files, "bomb"), HasSubstr("a.zip/bomb: 200000000 bytes is over the limit"));
  EXPECT_THAT(text_of(files, "liar"), HasSubstr("a.zip/liar: cannot read: the zip is damaged"));
  const auto many = temp.write("b.zip", zip_of({{"one", "x", false, 600'000'000}, {"two", "x", false, 600'000'000}}));
  EXPECT_THAT([&] { GameFiles{many}; }, testing::ThrowsMessage<Error>(HasSubstr("b.zip: unpacks to more")));
}

TEST(GameZip, DamageGivesErrorsAndNothingWorse) {
  const TempGame temp;
  const std::vector<uint8_t> zip = zip_of({{"game.xml", std::string(300, 'g')}, {"a/b.lua", "b"}, {"c", "a", true}});
  Random random{1};
  int opened = 0;
  for (int round = 0; round < 300; ++round) {
    std::vector<uint8_t> damaged = zip;
    damaged[random.next() % zip.size()] = static_cast<uint8_t>(random.next());
    try {
      const GameFiles files(temp.write("a.zip", damaged));
      for (const std::string& name : files.list("", "")) text_of(files, name, 1000);
      ++opened;
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), HasSubstr("a.zip"));
    }
  }
  EXPECT_GT(opened, 100);
}

}  // namespace
}  // namespace scraplight::assets
