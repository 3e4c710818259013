#include "editor/level/stamps.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "editor/document/naming.h"

namespace scraplight::editor {
namespace {

constexpr float kLightHeight = 2.5F;  // Metres.
constexpr float kFlatGround = 0.7F;   // The least Y of a normal.

/// Emitters are lists, which only types have. So the bare one is the game's first that never ends.
const assets::Type* steady_emitter(world::Game& game) {
  for (const assets::Type* type : game.catalog().types()) {
    const std::shared_ptr<const world::ObjectDesc> desc = game.describe(*type);
    const bool emits = dynamic_cast<const world::ParticlesObjectDesc*>(desc.get()) != nullptr;
    if (emits && desc->lifetime == 0 && std::isinf(desc->natural_life())) return type;
  }
  return nullptr;
}

int shelf_rank(const world::ObjectDesc& desc) {
  if (dynamic_cast<const world::StaticDesc*>(&desc) != nullptr) return 0;
  if (dynamic_cast<const world::SolidDesc*>(&desc) != nullptr) return 1;
  if (dynamic_cast<const world::GroupDesc*>(&desc) != nullptr) return 2;
  return dynamic_cast<const world::SoundObjectDesc*>(&desc) != nullptr ? 4 : 3;
}

}  // namespace

std::vector<Stamp> stamps_of(world::Game& game) {
  std::vector<Stamp> stamps{
      {"Point light", kBasicShelf, "light"},
      {"Spot light", kBasicShelf, "light", {{"shape", "spot"}, {"intensity", "60"}, {"inner_angle", "25"}}},
      {"Sun", kBasicShelf, "light", {{"shape", "directional"}, {"intensity", "1"}}},
      {"Spawn point", kBasicShelf, "group", {}, "start"},
      {"Trigger", kBasicShelf, "trigger", {{"size", "4 2 4"}}, "trigger"},
      {"Unseen wall", kBasicShelf, "static", {{"size", "4 3 0.5"}}},
      {"Decal", kBasicShelf, "decal"},
      {"Camera", kBasicShelf, "camera"}};
  if (const assets::Type* type = steady_emitter(game)) stamps.push_back({"Emitter", kBasicShelf, type->id});

  std::vector<const assets::Type*> types = game.catalog().types();
  std::ranges::stable_sort(types, {}, [&](const assets::Type* type) {
    return std::tuple(shelf_rank(*game.describe(*type)), std::string_view(type->kind->name));
  });
  for (const assets::Type* type : types) stamps.push_back({type->id, type->kind->name, type->id});
  return stamps;
}

float rest_height(const world::Object& object) {
  constexpr float kNearEnd = 0.3F;  // Scenery whose origin is this near its top or bottom was modelled to stand by it.
  const Box box = solid_bounds(object);
  if (box.empty()) return 0;
  const float below = object.placement.position.y - box.min.y;
  const float height = box.max.y - box.min.y;
  const bool centred = below > kNearEnd * height && below < (1 - kNearEnd) * height;
  return centred || object.as<world::DynamicDesc>() != nullptr ? below : 0;
}

Specimen::Specimen(std::shared_ptr<world::Game> game, const Stamp& stamp) : world_(std::move(game)) {
  assets::Placed placed{&world_.game().type(stamp.type)};
  for (const auto& [name, text] : stamp.fields) {
    const assets::Field& field = (*placed.type->kind)[name];
    placed.settings.push_back({&field, field.parse(text)});
  }
  world::Objects& objects = world_.objects();
  id_ = objects.spawn(placed);
  world_.settle();
  rest_height_ = rest_height(object());
  for (const world::ObjectId id : objects.all()) {
    if (!objects[id].owner) roots_.emplace_back(id, objects[id].placement);
    if (objects[id].model && objects[id].in_play) bounds_.add(solid_bounds(objects[id]));
  }
}

world::Placement Specimen::placement_on(const Surface& surface, float heading, const Snapping& snapping) const {
  vec3 point = surface.point;
  if (surface.normal.y > kFlatGround) point = {snapping.length(point.x), point.y, snapping.length(point.z)};
  const quat turn = glm::angleAxis(heading, kUp);
  if (const auto* light = object().as<world::LightDesc>()) {
    constexpr vec3 kSunward(0, -0.8F, -0.6F);
    const quat aim = look_along(light->shape == LightKind::kSpot ? -surface.normal : kSunward);
    const vec3 away = surface.normal.y > kFlatGround ? kUp : surface.normal;
    return {within_world(point + away * kLightHeight), light->shape == LightKind::kPoint ? kNoRotation : turn * aim};
  }
  if (object().as<world::DecalObjectDesc>() != nullptr)
    return {point, glm::normalize(quat(kUp, surface.normal) * turn)};
  return {within_world(point + kUp * rest_height_), turn};
}

std::optional<vec3> Specimen::clear_of(const Surface& surface, float heading) const {
  constexpr float kSteepWall = 0.3F;  // The most Y of its normal.
  constexpr float kGap = 0.01F;       // Metres.
  if (bounds_.empty() || std::abs(surface.normal.y) > kSteepWall) return std::nullopt;
  const vec3 out = glm::normalize(vec3(surface.normal.x, 0, surface.normal.z));
  const vec3 own_out = glm::angleAxis(-heading, kUp) * out;
  const float behind = glm::dot(bounds_.half_size(), glm::abs(own_out)) - glm::dot(bounds_.center(), own_out);
  return surface.point + out * (std::max(behind, 0.0F) + kGap);
}

void Specimen::move_to(const world::Placement& placement) {
  for (const auto& [id, home] : roots_) {
    const world::Placement goal{within_world(placement.position + placement.rotation * home.position),
                                glm::normalize(placement.rotation * home.rotation)};
    world_.objects().place(id, goal, world::Travel::kJump);
  }
}

void Specimen::haunt() {
  constexpr vec3 kGhostGlow(0.2F, 0.1F, 0.02F);
  world::Objects& objects = world_.objects();
  for (const world::ObjectId id : objects.all()) {
    if (objects[id].model) objects.set(id, "glow", world::field_value(kGhostGlow));
  }
}

ElementId place_stamp(Document& document, const Stamp& stamp, const world::Placement& placement) {
  NewObject object{.type = stamp.type, .at = placement, .attributes = stamp.fields};
  if (!stamp.name.empty()) {
    const world::Objects& objects = document.preview().world().objects();
    const std::string name =
        Namer().unused(stamp.name, [&](const std::string& each) { return bool{objects.find(each)}; });
    object.attributes.emplace(object.attributes.begin(), "name", name);
  }
  return document.place(object);
}

}  // namespace scraplight::editor
