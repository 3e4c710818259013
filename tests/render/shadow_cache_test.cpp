// The cache and the budget, in pictures.
#include "render/studio.h"
#include "support/dice.h"

namespace scraplight::test {
namespace {

/// Makes every change to two scenes, of which one is drawn without the cache.
class ShadowCache : public EachTechnique {
 protected:
  ShadowCache() {
    view.size = {200, 120};
    for (render::Scene* each : {&scene, &uncached_.scene()}) {
      meshes = {each->add_mesh(std::make_shared<assets::Mesh>(floor_quad(30))),
                each->add_mesh(std::make_shared<assets::Mesh>(crate())),
                each->add_mesh(std::make_shared<assets::Mesh>(ball(0.5F)))};
      materials = {each->add_material({}), each->add_material(grate(3))};
    }
    add_object({meshes[0], materials[0]});
    look({0, 9, 7}, vec3(0));
  }

  template <class Change>
  auto both(const Change& change) {
    change(uncached_.scene());
    return change(scene);
  }
  render::ObjectId add_object(const render::Object& object) {
    return both([&](render::Scene& each) { return each.add_object(object); });
  }
  render::LightId add_light(const Light& light) {
    return both([&](render::Scene& each) { return each.add_light(light); });
  }
  void move(render::ObjectId id, vec3 to) {
    both([&](render::Scene& each) { each.set_transform(id, compose(to)); });
  }

  /// The sun's depths are rounded differently in a map that was drawn for another view, which can tip a lone texel.
  testing::AssertionResult matches_uncached() {
    render::View other = view;
    other.settings.cache_shadows = false;
    uncached_.draw(other);
    const double different = percent_different(uncached_.read_picture(), picture(), 1);
    return testing::AssertionResult(different < 0.01) << different << "% of the pixels differ";
  }

  void settle() {
    for (uint64_t frame = 0; frame <= render::Scene::kFramesToSettle + 1; ++frame) ASSERT_TRUE(matches_uncached());
  }

  std::vector<render::MeshId> meshes;
  std::vector<render::MaterialId> materials;

 private:
  render::Renderer uncached_{device};
};
INSTANTIATE_FOR_EACH_TECHNIQUE(ShadowCache);

TEST_P(ShadowCache, ACrateThatIsHiddenShownTeleportedOrDeletedLeavesNoStaleShadow) {
  add_light(point_light({2, 2.5F, 1}, 12, 8));
  add_light(sun_light({1, -1, 0.3F}, 1));
  const render::ObjectId box = add_object({meshes[1], materials[0]});
  const auto show = [&](bool visible) { both([&](render::Scene& each) { each.set_visible(box, visible); }); };
  const std::vector<std::function<void()>> changes{[&] { show(false); }, [&] { show(true); },
                                                   [&] { move(box, {500, 0, 0}); }, [&] { move(box, {-1, 0, 1}); }};
  for (const bool as_static : {false, true}) {
    for (const auto& change : changes) {
      if (as_static) settle();
      ASSERT_TRUE(matches_uncached());
      const assets::Image before = renderer.read_picture();
      change();
      ASSERT_TRUE(matches_uncached());
      EXPECT_GT(percent_different(before, renderer.read_picture(), 8), 1);
    }
  }
  settle();
  both([&](render::Scene& each) { each.remove(box); });
  EXPECT_TRUE(matches_uncached());
}

TEST_P(ShadowCache, ALampThatMovedCastsRightFromOutOfViewAndAfterItStops) {
  Dice dice(6);
  view.size = {320, 180};
  for (int count = 0; count < 60; ++count)
    add_object({meshes[1], materials[0], compose(dice.inside({-9, 0, -7}, {9, 0, 7}))});
  const render::LightId lamp = add_light(point_light({0, 3, 0}, 60, 14));
  look({0, 7, 2}, vec3(0));
  for (const vec3 place : {vec3(7, 2.5F, 0), vec3(0, 2.5F, -6), vec3(1, 3, 1)}) {
    both([&](render::Scene& each) { each.set_light(lamp, point_light(place, 60, 14)); });
    expect_right_shadows();
  }
  for (const float aside : {4.0F, -4.0F}) {
    look({aside, 7, 2}, {aside, 0, 0});
    expect_right_shadows();
  }
}

TEST_P(ShadowCache, RedrawsFallBackToZeroAfterANudge) {
  add_light(point_light({2, 2.5F, 1}, 12, 8));
  add_object({meshes[2], materials[0], compose({0.5F, 0.5F, -1})});
  const render::ObjectId box = add_object({meshes[1], materials[0]});
  const auto redrawn = [&] {
    renderer.draw(view);
    return renderer.stats().shadow_faces_redrawn + renderer.stats().silhouettes_computed;
  };
  EXPECT_GT(redrawn(), 0U);
  EXPECT_EQ(redrawn(), 0U);
  move(box, {0.01F, 0, 0});
  EXPECT_GT(redrawn(), 0U);
  EXPECT_EQ(redrawn(), 0U);

  move(box, {0.02F, 0, 0});
  const size_t redraws = redrawn();
  if (uses_volumes()) {
    EXPECT_EQ(redraws, 1U) << "only the mover's silhouette is computed";
  } else {
    EXPECT_EQ(renderer.stats().shadow_triangles, 12 * redraws) << "only the mover is drawn";
  }

  for (uint64_t frame = 0; frame <= render::Scene::kFramesToSettle + 1; ++frame) redrawn();
  EXPECT_FALSE(scene.objects()[box].mover);
  move(box, {0.02F, 0, 0});
  EXPECT_EQ(redrawn(), 0U);
}

TEST_P(ShadowCache, AnySequenceOfChangesMatchesAnUncachedRender) {
  Dice dice(7);
  const auto somewhere = [&](float low, float high) { return dice.inside({-7, low, -5}, {7, high, 5}); };
  const auto any_light = [&] {
    const int kind = dice.below(6);
    if (kind == 0) return sun_light(somewhere(-9, -3), 0.5F);
    return kind < 3 ? spot_light(somewhere(2, 4), somewhere(0, 0), 9, dice.between(5, 12), dice.between(0.2F, 2))
                    : point_light(somewhere(1, 3), 3, dice.between(3, 9));
  };
  std::vector<render::ObjectId> objects(14);
  std::vector<render::LightId> lights(5);
  const auto any_object = [&] {
    return render::Object{meshes[1 + dice.below(2)], materials[dice.below(4) / 3], compose(somewhere(0, 1))};
  };
  for (auto& id : objects) id = add_object(any_object());
  for (auto& id : lights) id = add_light(any_light());

  for (int frame = 0; frame < 300; ++frame) {
    move(objects[0], vec3(3 * std::sin(static_cast<float>(frame) / 9), 0, 0));
    render::ObjectId& object = objects[dice.below(objects.size())];
    render::LightId& light = lights[dice.below(lights.size())];
    Light changed = scene.light(light);
    const bool visible = scene.objects()[object].visible;
    switch (dice.below(14)) {
      case 0:
        move(object, somewhere(0, 2));
        break;
      case 1:
        both([&](render::Scene& each) { each.set_visible(object, !visible); });
        break;
      case 2:
        both([&](render::Scene& each) { each.remove(object); });
        object = add_object(any_object());
        break;
      case 3:
        both([&](render::Scene& each) { each.remove(light); });
        light = add_light(any_light());
        break;
      case 4:
        changed.position += dice.within(0.3F);
        break;
      case 5:
        changed.range = dice.between(3, 12);
        break;
      case 6:
        changed = any_light();
        break;
      case 7:
        look(somewhere(2, 12), somewhere(0, 0));
        break;
      default:
        view.camera.position += dice.within(0.1F);
    }
    both([&](render::Scene& each) { each.set_light(light, changed); });
    ASSERT_TRUE(matches_uncached()) << "frame " << frame;
  }
}

using ShadowBudget = EachTechnique;
INSTANTIATE_FOR_EACH_TECHNIQUE(ShadowBudget);

TEST_P(ShadowBudget, TwoThousandLampsAllShineAndCastAndNothingPops) {
  constexpr int kColumns = 60;
  constexpr int kLamps = 2000;
  const auto site = [](int index) {
    return vec3(index % kColumns - 29.5F, 0, static_cast<int>(index / kColumns) - 16.5F);
  };
  add(floor_quad(40));
  const render::Object post = scene.objects()[add(crate(0.3F), compose(site(0)))];
  for (int index = 1; index < kLamps; ++index) scene.add_object({post.mesh, post.material, compose(site(index))});
  view.size = {960, 540};
  look_down_on(vec3(0), 17.5F);

  const auto light_around = [&](const assets::Image& image, int index) {
    constexpr int kSide = 16;  // Pixels, which is the metre between posts.
    const ivec2 corner = pixel_of(site(index)) - kSide / 2;
    float sum = 0;
    for (int at = 0; at < kSide * kSide; ++at) sum += linear_at(image, corner + ivec2(at % kSide, at / kSide)).g;
    return sum;
  };
  // Each round adds a band of lamps. Away from it, shrinking maps may move an edge but not the amount of shadow.
  assets::Image before = picture();
  for (int lamps = 0; lamps < kLamps;) {
    const int untouched = lamps - 4 * kColumns;
    for (int added = 0; added < 100; ++added) {
      scene.add_light(point_light(site(lamps++) + vec3(0.4F, 0.7F, 0.3F), 0.35F, 1.8F));
    }
    const assets::Image after = picture();
    for (int index = 0; index < untouched; ++index) {
      ASSERT_NEAR(light_around(after, index) / light_around(before, index), 1, 0.03F) << index << " of " << lamps;
    }
    before = after;
  }
  EXPECT_EQ(renderer.stats().lights_in_view, size_t{kLamps});
  for (int index = 0; index < kLamps; ++index) {
    ASSERT_GT(linear_at(before, pixel_of(site(index) + vec3(0.4F, 0, 0.3F))).g, 0.2F) << index;
  }
  expect_right_shadows(20);
}

}  // namespace
}  // namespace scraplight::test
