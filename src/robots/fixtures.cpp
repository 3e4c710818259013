#include "robots/fixtures.h"

#include "robots/archive.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "world/systems/bodies.h"

namespace scraplight::robots {
namespace {

constexpr size_t kMostCut = 10'000;
constexpr float kChainFuse = 0.18F;  // Seconds, so that a blast runs visibly down a row of barrels.
constexpr float kAimHeight = 1;      // Metres up a fixture, at most.

vec3 aim_point_of(const world::Object& object) {
  if (!object.model || object.model->bounds.empty()) return object.placement.position;
  const vec3 middle = object.transform(object.placement) * vec4(object.model->bounds.center(), 1);
  if (object.as<ExplosiveDesc>() != nullptr) return middle;
  return object.placement.position + kUp * std::min(middle.y - object.placement.position.y, kAimHeight);
}

}  // namespace

void Fixtures::set_live(const std::string& circuit, bool live) {
  if (circuit.empty()) throw Error("a circuit needs a name");
  if (live == is_live(circuit)) return;
  if (live) {
    cut_.erase(circuit);
  } else {
    if (cut_.size() >= kMostCut) throw Error("at most {} circuits can be off", kMostCut);
    cut_.insert(circuit);
  }
  for (const auto& [index, condition] : conditions_) busy_.insert(index);
}

std::optional<vec2> Fixtures::health(ObjectId id) const {
  const world::Object& object = objects_[id];
  const auto found = conditions_.find(id.index);
  if (found == conditions_.end()) return std::nullopt;
  const auto* fixture = object.as<FixtureDesc>();
  const float most = fixture != nullptr ? fixture->health : object.as<ExplosiveDesc>()->health;
  return vec2(found->second.broken ? 0 : std::max(most - found->second.wear, 0.0F), most);
}

bool Fixtures::working(ObjectId id) const {
  const auto* fixture = objects_[id].as<FixtureDesc>();
  const auto found = conditions_.find(id.index);
  return fixture != nullptr && found != conditions_.end() && !found->second.broken &&
         found->second.blackout_left == 0 && is_live(fixture->circuit);
}

void Fixtures::strike(ObjectId id, const Hit& hit) {
  const float most = objects_.exists(id) ? health(id).value_or(vec2(0)).y : 0;
  if (most == 0) return;
  Condition& condition = conditions_.at(id.index);
  if (condition.broken) return;
  busy_.insert(id.index);
  const auto fixture = std::dynamic_pointer_cast<const FixtureDesc>(objects_[id].desc);
  if (fixture && hit.blackout > 0 && objects_[id].has_tag("lamp")) {
    condition.blackout_left = std::max(condition.blackout_left, hit.blackout);
    return;
  }
  const float damage = hit.power * hit.cause.scale;
  condition.wear = std::min(condition.wear + damage, most);
  condition.broken = condition.wear == most;
  notify(world_, id, "hurt", {script::to_value(damage), hit.point - hit.direction, hit.cause.source});
  if (!condition.broken) return;
  notify(world_, id, "destroyed", {script::to_value(hit.cause.attacker), harm_names()[static_cast<size_t>(hit.harm)]});
  if (fixture) {
    play_at(world_, fixture->break_effects, aim_point_of(objects_[id]));
  } else {
    condition.cause = {hit.cause.attacker, objects_[id].type->id};
    condition.fuse_left = hit.harm == Harm::kBlast ? kChainFuse : kTickSeconds;
  }
}

void Fixtures::repair(ObjectId id, float health) {
  if (objects_[id].as<FixtureDesc>() == nullptr) return;
  Condition& condition = conditions_[id.index];
  const float before = std::exchange(condition.wear, std::max(condition.wear - health, 0.0F));
  if (condition.wear == 0) condition.broken = false;
  // update() leaves the look of a whole fixture alone, since its XML may give it one.
  if (condition.wear == 0 && before > 0) objects_.set(id, "damage", 0.0);
  busy_.insert(id.index);
}

void Fixtures::add_targets(const std::string* team, std::vector<Target>& targets) const {
  for (const auto& [index, condition] : conditions_) {
    const ObjectId id = objects_.at(index);
    const world::Object& object = objects_[id];
    if (condition.broken || !object.in_play) continue;
    const auto* fixture = object.as<FixtureDesc>();
    if (fixture != nullptr && (fixture->health == 0 || (team != nullptr && fixture->team == *team))) continue;
    targets.push_back(
        {id, aim_point_of(object), fixture != nullptr ? fixture->radius : object.as<ExplosiveDesc>()->radius});
  }
}

void Fixtures::removing(ObjectId id) {
  conditions_.erase(id.index);
  busy_.erase(id.index);
}

void Fixtures::enter(ObjectId id) {
  if (objects_[id].as<FixtureDesc>() == nullptr && objects_[id].as<ExplosiveDesc>() == nullptr) return;
  conditions_.try_emplace(id.index);
  busy_.insert(id.index);
}

/// Returns whether it has more to do in later ticks.
bool Fixtures::update(ObjectId id, Condition& condition) {
  count_down(condition.blackout_left);
  if (const auto explosive = std::dynamic_pointer_cast<const ExplosiveDesc>(objects_[id].desc)) {
    if (count_down(condition.fuse_left)) {
      const vec3 middle = aim_point_of(objects_[id]);
      const std::optional<world::RayHit> ground = first_obstacle(world_, middle, middle - kUp * 2.0F, Stops::kSight);
      play_at(world_, explosive->blast, ground ? ground->point : middle, kUp, condition.cause);
      objects_.shorten_life(id, 0);
    }
  } else if (const ObjectId shown = objects_.find_member(id, "on")) {
    objects_.set(shown, "enabled", working(id));
  }
  if (condition.wear > 0 || condition.broken) {
    const vec2 has = health(id).value_or(vec2(1));
    objects_.set(id, "damage", has.y > 0 ? 1.0 - has.x / has.y : 0.0);
  }
  return condition.blackout_left > 0 || condition.fuse_left > 0;
}

void Fixtures::advance() {
  for (const uint32_t index : std::exchange(busy_, {})) {
    if (update(objects_.at(index), conditions_.at(index))) busy_.insert(index);
  }
}

void Fixtures::transfer(Archive& archive) {
  std::vector<std::string> cut;
  if (!archive.loading()) cut.assign(cut_.begin(), cut_.end());
  archive(cut);
  cut_ = {cut.begin(), cut.end()};
  archive.each(conditions_, [&](Condition& condition) {
    archive(condition.wear, condition.broken, condition.blackout_left, condition.fuse_left, condition.cause);
  });
}

void Fixtures::save(ByteWriter& writer) {
  Archive archive(writer);
  transfer(archive);
}

void Fixtures::restore(ByteReader& reader) {
  // Those that are disabled have not entered.
  for (const ObjectId id : objects_.all()) enter(id);
  Archive archive(reader);
  transfer(archive);
}

}  // namespace scraplight::robots
