#include "document/desk.h"
#include "editor/document/picking.h"
#include "robots/module.h"
#include "support/dice.h"
#include "world/systems/actors.h"
#include "world/systems/looks.h"

namespace scraplight::editor {
namespace {

using DocumentPreview = Desk;

/// All that XML decides about an object, but for its place.
std::string description_of(const world::Objects& objects, world::ObjectId id) {
  const world::Object& object = objects[id];
  std::string text = fmt::format("{} '{}' {} {}", object.type->id, object.name, object.in_play, object.members.size());
  for (const assets::Field& field : object.type->kind->fields) text += " " + field.format(objects.get(id, field.name));
  return object.owner ? text + " in " + objects[object.owner].name : text;
}

/// Against a world that the game itself makes from the file.
void expect_preview_of_file(const Document& document) {
  world::World loaded(world::Game::open({std::shared_ptr<void>(), &document.game().content()}));
  loaded.objects().spawn_level(loaded.game().read_level("main", document.bytes()));
  std::multimap<std::string, world::Placement> wanted;
  for (const world::ObjectId id : loaded.objects().all()) {
    wanted.emplace(description_of(loaded.objects(), id), loaded.objects()[id].placement);
  }
  const world::Objects& objects = document.preview().world().objects();
  ASSERT_EQ(objects.count(), wanted.size());
  for (const world::ObjectId id : objects.all()) {
    const auto [first, last] = wanted.equal_range(description_of(objects, id));
    const auto match = std::find_if(first, last, [&](const auto& entry) {
      return glm::distance(entry.second.position, objects[id].placement.position) < 1e-3F &&
             std::abs(glm::dot(entry.second.rotation, objects[id].placement.rotation)) > 0.99999F;
    });
    ASSERT_NE(match, last) << description_of(objects, id);
    wanted.erase(match);
    ASSERT_TRUE(document.exists(document.preview().element_of(id)));
  }
}

void edit_at_random(Document& document, test::Dice& dice) {
  std::vector<ElementId> all = document.objects();
  all.push_back(kRoot);
  const auto any = [&] { return all[dice.below(all.size())]; };
  const auto one_of = [&](std::initializer_list<const char*> words) -> std::string {
    return words.begin()[dice.below(words.size())];
  };
  const std::vector<ElementId> some = dice.below(2) == 0 ? only(any()) : std::vector{any(), any(), any()};
  const world::Placement place{dice.within(20), dice.rotation()};
  const std::vector<std::function<void()>> edits{
      [&] {
        document.place({one_of({"box", "wall", "crane", "post", "pile", "light", "group", "actor"}), place, any()});
      },
      [&] { document.place({one_of({"group", "crane"}), place}); },
      [&] {
        const ElementId id = any();
        document.move(std::vector<Move>{{id, place}, {document.owner(id) > kRoot ? document.owner(id) : id, place}});
        EXPECT_LT(glm::distance(document.placement(id).position, place.position), 2e-3F);
        EXPECT_GT(std::abs(glm::dot(document.placement(id).rotation, place.rotation)), 0.99999F);
      },
      [&] { document.set(some, one_of({"opacity", "range", "scale", "haze"}), double{dice.between(-0.2F, 1)}); },
      [&] { document.set(some, "enabled", dice.below(2) == 0); },
      [&] { document.set_text(some, one_of({"type", "mount"}), one_of({"wall", "crane", "post", "arm"})); },
      [&] { document.reset(some, one_of({"type", "position", "rotation", "scale", "mount"})); },
      [&] { document.rename(any(), one_of({"", "a", "b", "lamp-2", "<é & 'я'>"})); },
      [&] { document.duplicate(some, dice.within(3)); },
      [&] { document.paste(document.copy(only(any()))); },
      [&] { document.remove(only(any())); },
      [&] { document.nest(some, any()); },
      [&] { document.begin_step("Several"); },
      [&] { dice.below(2) == 0 ? document.end_step() : document.cancel_step(); },
      [&] { dice.below(2) == 0 ? document.undo() : document.redo(); },
  };
  const std::vector<uint8_t> before = document.bytes();
  try {
    edits[dice.below(edits.size())]();
  } catch (const Error& failure) {
    EXPECT_EQ(document.bytes(), before) << failure.what();
  }
}

TEST_F(DocumentPreview, RandomEditsLoadAsTheyAreShownAndUndoToTheFirstBytes) {
  const std::array<std::string, 3> starts{
      "<level version='1'>\r\n\t<!-- one -->\r\n\t<static type='crane'\r\n\t\tname='a'><light "
      "mount='arm'/></static>\r\n"
      "\t<group type='pile' position='1.0 2 3'/> <!-- two -->\r\n</level>",
      "<?xml version='1.0' encoding='latin1'?><level version='1'><group><dynamic type='box'/></group><!-- one "
      "--></level>",
      "<!-- one --><level version=\"1\"/>"};
  for (unsigned seed = 0; seed < 12; ++seed) {
    test::Dice dice(seed);
    edit(starts.at(seed % starts.size()));
    std::map<uint64_t, std::string> by_version{{0, text()}};
    for (int count = 0; count < 100; ++count) {
      edit_at_random(*document, dice);
      ASSERT_EQ(by_version.emplace(document->version(), text()).first->second, text());
      ASSERT_THAT(text(), testing::HasSubstr("<!-- one -->"));
      ASSERT_NO_FATAL_FAILURE(expect_preview_of_file(*document)) << seed << "\n" << text();
    }
    const std::string last = text();
    int steps = 0;
    for (; !document->undo_name().empty(); ++steps) document->undo();
    ASSERT_EQ(text(), starts.at(seed % starts.size()));
    expect_preview_of_file(*document);
    while (steps-- > 0) document->redo();
    ASSERT_EQ(text(), last);
    expect_preview_of_file(*document);
  }
}

TEST_F(DocumentPreview, RandomEditsOfAFaultyLevelKeepItsFaultsAsAFreshOpeningFindsThem) {
  const auto faults_of = [](const Document& of) {
    Faults faults;
    for (const LevelFault& each : of.faults()) faults.push_back(each.fault);
    return faults;
  };
  for (unsigned seed = 0; seed < 8; ++seed) {
    test::Dice dice(seed);
    edit_body(R"(<static type="crain" name="a"><light mount="arm"/><dynamic type="box" mas="1"/></static>
                 <gruop position="1 2 3"><dynamic type="box"/></gruop><light name="a" rotation="90"/>
                 <group type="pile" position="1,5 0 0"><light name="b"/><light name="b" range="-1"/></group>)");
    const std::string start = text();
    for (int count = 0; count < 60; ++count) {
      edit_at_random(*document, dice);
      ASSERT_EQ(faults_of(*document), faults_of(Document(document->shared_game(), "main", document->bytes())))
          << seed << "\n"
          << text();
    }
    while (!document->undo_name().empty()) document->undo();
    ASSERT_EQ(text(), start);
  }
}

TEST_F(DocumentPreview, OnlyAnimationsRun) {
  script("doom.lua", "function s.on_spawn(self) self:remove() end");
  edit_body("<dynamic type='box' position='0 5 0' script='doom.lua' lifetime='0.1'/><static type='crane'/>");
  for (int frame = 0; frame < 4; ++frame) document->preview().advance(0.25F);
  EXPECT_EQ(shown(at(0)).placement.position, vec3(0, 5, 0));
  EXPECT_NEAR(shown(at(1)).played, 1, 0.02);
}

TEST_F(DocumentPreview, TakesTheLevelsOwnFields) {
  const world::World& shown_world = edit_body("<static size='4 1 4'/>").preview().world();
  const auto walkable = [&] {
    return shown_world.system<world::Actors>().navigation().nearest({0, 0.5F, 0}, 1).has_value();
  };
  EXPECT_TRUE(walkable());
  document->set(only(kRoot), "exposure", 2.0);
  document->set(only(kRoot), "walk_radius", 2.0);
  EXPECT_EQ(shown_world.system<world::Looks>().now().exposure, 2);
  EXPECT_FALSE(walkable());
  document->undo();
  EXPECT_TRUE(walkable());
}

TEST_F(DocumentPreview, RaysFindTheNearestOfManyBoxes) {
  test::Dice dice(3);
  edit_body("");
  for (int count = 0; count < 60; ++count) {
    const ElementId id = document->place({"wall", {dice.within(5), dice.rotation()}});
    document->set(only(id), "scale", world::field_value(dice.inside(vec3(0.5F), vec3(2))));
  }
  int hits = 0;
  for (int count = 0; count < 60; ++count) {
    const vec3 origin = glm::normalize(dice.within(1)) * 14.0F;
    const Ray ray{origin, glm::normalize(dice.within(4) - origin)};
    // By the planes of each box, with no triangles.
    std::pair<float, ElementId> nearest{kInfinity, ElementId::kNone};
    for (const ElementId id : document->members(kRoot)) {
      const mat4 back = glm::inverse(shown(id).transform(shown(id).placement));
      const vec3 from = back * vec4(ray.origin, 1);
      const vec3 along = back * vec4(ray.direction, 0);
      const vec3 low = (vec3(-0.5F, 0, -0.5F) - from) / along;
      const vec3 high = (vec3(0.5F, 1, 0.5F) - from) / along;
      const float enter = max_component(glm::min(low, high));
      if (enter <= min_component(glm::max(low, high))) nearest = std::min(nearest, {enter, id});
    }
    const Pick found = pick_surface(*document, ray).value_or(Pick{});
    ASSERT_EQ(found.id, nearest.second);
    if (found.id == ElementId::kNone) continue;
    EXPECT_NEAR(glm::distance(found.point, origin), nearest.first, 1e-3);
    EXPECT_NE(pick_surface(*document, ray, only(found.id)).value_or(Pick{}).id, found.id);
    ++hits;
  }
  EXPECT_GT(hits, 20);
}

TEST_F(DocumentPreview, HandlesAndRectangles) {
  edit_body(
      "<static model='floor.glb' position='0 0 9'/><light position='-5 1 -5'/><group type='pile' position='5 0 -5'/>"
      "<static type='wall' position='-5 0 5' enabled='false'/><light position='-5 30 -5'/>");
  const Camera camera{{0, 20, 0}, assets::rotation_from_degrees({-90, 0, 0}), Projection::kOrthographic, 1, 10, 0, 0.1F,
                      50};
  const auto picked = [&](vec2 point) { return pick(*document, camera, 1, point).value_or(Pick{}); };
  EXPECT_THAT(document->preview().handles(), testing::ElementsAre(at(1), at(3), at(4)));
  EXPECT_EQ(picked({0.255F, 0.25F}).id, at(1));
  EXPECT_EQ(picked({0.28F, 0.25F}).id, at(0));
  EXPECT_EQ(picked({0.25F, 0.75F}).id, at(3));
  EXPECT_EQ(picked({0.8F, 0.25F}).id, at(2));  // The box that the group has let go free.
  EXPECT_NEAR(picked({0.8F, 0.25F}).normal.y, 1, 1e-5);
  EXPECT_THAT(pick_within(*document, camera, 1, {0.9F, 0.4F}, {0.1F, 0.1F}), testing::ElementsAre(at(1), at(2)));
}

TEST(BundledDocuments, OpenAndSaveUnchanged) {
  int levels = 0;
  for (const char* name : {"lab", "scraplight"}) {
    const auto game = world::Game::open(std::make_shared<world::Content>(world::GameSource{kBundledGames / name}),
                                        std::array{robots::module()});
    for (const std::string& id : game->catalog().level_ids()) {
      const std::string text = text_in(kBundledGames / name / assets::level_file_of(id));
      EXPECT_EQ(text_of(Document(game, id, bytes_of(text)).bytes()), text) << id;
      ++levels;
    }
  }
  EXPECT_GE(levels, 12);
}

TEST(BundledDocuments, RobotsHaveTheirPartsAndFixturesShine) {
  const auto game = world::Game::open(std::make_shared<world::Content>(world::GameSource{kBundledGames / "scraplight"}),
                                      std::array{robots::module()});
  Document document(game, "arena", bytes_of("<level version='1'/>"));
  const world::Objects& objects = document.preview().world().objects();
  const ElementId robot = document.place({"gunner", {{3, 0, 0}}});
  const ElementId lamp = document.place({"lamp-beacon"});
  EXPECT_TRUE(objects[objects.find_member(document.preview().object_of(lamp), "light")].in_play);

  document.move(std::array{Move{robot, {{9, 0, 0}}}});
  EXPECT_EQ(pick_surface(document, {{9, 9, 0}, {0, -1, 0}}).value_or(Pick{}).id, robot);
  const std::vector<uint8_t> before = document.bytes();
  EXPECT_THAT(
      test::failure_of([&] { document.set_text(only(robot), "weapons", "flamer, flamer, flamer, flamer, flamer"); }),
      testing::HasSubstr("refused"));
  EXPECT_EQ(document.bytes(), before);
  EXPECT_EQ(pick_surface(document, {{9, 9, 0}, {0, -1, 0}}).value_or(Pick{}).id, robot);
}

}  // namespace
}  // namespace scraplight::editor
