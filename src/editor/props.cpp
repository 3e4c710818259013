#include "editor/props.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "world/systems/actors.h"
#include "world/systems/bodies.h"
#include "world/systems/solids.h"

namespace scraplight::editor {
namespace {

using world::ObjectId;

constexpr const char* kBarrel = "barrel";
constexpr const char* kBorrowedModel = "scraplight-lab/barrel.glb";

// Metres.
constexpr float kDropHeight = 2.5F;
constexpr float kLampHeight = 2;
constexpr float kShowerRadius = 1.2F;
constexpr float kAimRadius = 0.3F;

constexpr float kTilt = 0.5F;  // Radians, and radians a second, at most about each axis.
constexpr int kMostLifts = 500;

template <class Desc>
bool is_a(const std::shared_ptr<const world::ObjectDesc>& desc) {
  return dynamic_cast<const Desc*>(desc.get()) != nullptr;
}

/// Of a sphere about its origin that holds it however it turns.
float bounding_radius(const world::Object& object) {
  const std::optional<world::Shape> shape = world::shape_of(object, world::Motion::kDynamic);
  return shape ? glm::length(glm::max(-shape->bounds().min, shape->bounds().max)) : kAimRadius;
}

}  // namespace

Props::Props(Simulation& simulation, const Survey& survey, std::filesystem::path lab_game)
    : simulation_(simulation), survey_(survey), lab_game_(std::move(lab_game)) {}

std::vector<const assets::Type*> Props::types() const {
  world::Game& game = simulation_.world().game();
  std::vector<const assets::Type*> all = game.catalog().types();
  std::erase_if(all, [&](const assets::Type* type) { return is_a<world::CameraDesc>(game.describe(*type)); });
  std::ranges::sort(all, {}, [](const assets::Type* type) { return std::tie(type->kind->name, type->id); });
  return all;
}

template <class Work>
void Props::attempt(const Work& work) {
  try {
    work();
  } catch (const world::Refusal& refusal) {
    simulation_.session.report(refusal.faults);
  } catch (const Error& failure) {
    simulation_.session.report({{.message = failure.what()}});
  }
}

void Props::place(const std::string& type, const Ray& ray) {
  attempt([&] {
    const size_t earlier = placed().size();
    put({&simulation_.world().game().type(type)}, ray);
    if (run_scripts) return;
    for (const ObjectId id : std::span(placed_).subspan(earlier)) {
      simulation_.objects().set(id, "script", std::vector<std::string>());
    }
  });
}

void Props::put(const assets::Placed& placed, const Ray& ray) {
  const std::shared_ptr<const world::ObjectDesc> desc = simulation_.world().game().describe(*placed.type);
  const bool is_decal = is_a<world::DecalObjectDesc>(desc);
  const Surface surface = survey_.pick(ray, is_decal ? world::RayTargets::kAll : world::RayTargets::kScenery);
  const quat along_normal(kUp, surface.normal);
  if (is_a<world::DynamicDesc>(desc)) {
    drop(placed, surface);
  } else if (is_a<world::LightDesc>(desc)) {
    spawn(placed, survey_.stand_off(surface, surface.normal, kLampHeight), look_along(-surface.normal));
  } else if (is_decal) {
    world::Objects& objects = simulation_.objects();
    const ObjectId decal = spawn(placed, surface.point, along_normal * glm::angleAxis(random_vector().x * kPi, kUp));
    if (surface.object && world::motion_of(objects, surface.object) != world::Motion::kStatic) {
      objects.attach(decal, surface.object);
    }
  } else {
    spawn(placed, surface.point, is_a<world::ParticlesObjectDesc>(desc) ? along_normal : kNoRotation);
  }
}

/// A borrowed one has the model and the body of the lab's own, without its scripts and members.
assets::Placed Props::barrel() {
  world::Game& game = simulation_.world().game();
  const assets::Type* own = game.catalog().find(kBarrel);
  if (own != nullptr && is_a<world::DynamicDesc>(game.describe(*own))) return {own};

  if (borrowed_barrel_.empty()) {
    const auto lender = world::Game::open(std::make_shared<world::Content>(world::GameSource{lab_game_}));
    const assets::Type& type = lender->type(kBarrel);
    const std::string model = std::get<std::string>((*type.kind)["model"].get(type.data.get()));
    game.content().library.provide(kBorrowedModel, lender->content().library.model(model));
    borrowed_barrel_.emplace_back("model", std::string(kBorrowedModel));
    for (const assets::Field& field : type.kind->fields) {
      if (field.rules.file == assets::FileKind::kNone)
        borrowed_barrel_.emplace_back(field.name, field.get(type.data.get()));
    }
  }
  assets::Placed placed{&game.catalog().plain("dynamic")};
  for (const auto& [field, value] : borrowed_barrel_) {
    placed.settings.push_back(world::setting(*placed.type->kind, field, value));
  }
  return placed;
}

void Props::drop_barrel(const Surface& target) {
  attempt([&] { drop(barrel(), target); });
}

void Props::drop_barrels(int count) {
  const float spread = count > 1 ? kShowerRadius : kAimRadius;
  for (int index = 0; index < count; ++index) {
    const vec3 aim = survey_.focus() + random_vector() * vec3(spread, 0, spread);
    const std::optional<Surface> top = survey_.cast({aim + kUp * (survey_.span() / 2), -kUp});
    drop_barrel({top ? top->point : aim});
  }
}

void Props::drop(const assets::Placed& placed, const Surface& target) {
  world::Objects& objects = simulation_.objects();
  const quat tilt(random_vector() * kTilt);
  const ObjectId id = spawn(placed, survey_.stand_off(target, kUp, kDropHeight), tilt);
  const float radius = bounding_radius(objects[id]);
  const world::Shape room = world::Shape::sphere(radius);
  const auto is_other_loose = [&](uint32_t index) {
    return index != id.index && objects[objects.at(index)].as<world::DynamicDesc>() != nullptr;
  };

  // Stepping away from a wall keeps it out of that, and rising keeps it out of what is already falling.
  vec3 position = within_world(survey_.stand_off({target.point + target.normal * radius}, kUp, kDropHeight));
  for (int lifts = 0; lifts < kMostLifts; ++lifts) {
    if (std::ranges::none_of(simulation_.physics().overlap(room, {position}), is_other_loose)) break;
    position = within_world(position + kUp * radius);
  }
  objects.place(id, {position, tilt}, world::Travel::kJump);
  if (const world::BodyId body = simulation_.world().system<world::Bodies>().body_of(id)) {
    simulation_.physics().set_velocity(body, vec3(0), random_vector() * kTilt);
  }
}

ObjectId Props::spawn(assets::Placed placed, vec3 position, quat rotation) {
  world::Objects& objects = simulation_.objects();
  placed.position = within_world(position);
  placed.rotation = glm::normalize(rotation);
  placed_ = this->placed();

  // Members of a group can go free, so what is new is more than the one that spawn() returns.
  const std::vector<ObjectId> before = objects.all();
  const ObjectId id = objects.spawn(placed);
  std::ranges::set_difference(objects.all(), before, std::back_inserter(placed_), {}, &ObjectId::index,
                              &ObjectId::index);
  return id;
}

void Props::send_actors(vec3 goal) {
  auto& actors = simulation_.world().system<world::Actors>();
  for (const ObjectId id : placed()) {
    if (actors.walks(id)) actors.go_to(id, within_world(goal));
  }
}

bool Props::has_actors() const {
  const auto& actors = simulation_.world().system<world::Actors>();
  return std::ranges::any_of(placed(), [&](ObjectId id) { return actors.walks(id); });
}

void Props::clear() {
  for (const ObjectId id : std::exchange(placed_, {})) simulation_.objects().remove(id);
}

std::vector<ObjectId> Props::placed() const {
  std::vector<ObjectId> left = placed_;
  std::erase_if(left, [this](ObjectId id) { return !simulation_.objects().exists(id); });
  return left;
}

vec3 Props::random_vector() { return {random_.between(-1, 1), random_.between(-1, 1), random_.between(-1, 1)}; }

}  // namespace scraplight::editor
