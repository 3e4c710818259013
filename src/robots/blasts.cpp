#include "robots/blasts.h"

#include "robots/archive.h"
#include "robots/damage.h"
#include "robots/effects.h"
#include "robots/robots.h"
#include "robots/targets.h"
#include "world/systems/bodies.h"

namespace scraplight::robots {
namespace {

constexpr size_t kMostBlasts = 2000;  // A blast's effects may be more blasts.
constexpr int kTicksBetweenPulses = world::kTicksPerSecond / 4;
constexpr float kBlastHeight = 0.8F;  // Metres above its place, from which it must see what it harms.
constexpr float kFastestThrow = 9;    // Metres a second.

void scatter_loose_things(World& world, const BlastDesc& blast, vec3 middle) {
  auto& bodies = world.system<world::Bodies>();
  for (const uint32_t index : bodies.physics().overlap(world::Shape::sphere(blast.radius), {middle})) {
    const ObjectId id = world.objects().at(index);
    const auto* loose = world.objects()[id].as<world::DynamicDesc>();
    if (loose == nullptr || !bodies.body_of(id)) continue;
    const vec3 away = glm::normalize(heading_of(position_of(world, id) - middle) + kUp);
    bodies.physics().push(bodies.body_of(id), away * std::min(blast.shove, loose->mass * kFastestThrow));
  }
}

void pulse(World& world, const BlastDesc& blast, vec3 place, const Cause& cause) {
  const vec3 middle = place + kUp * kBlastHeight;
  for (const Target& target : targets_of(world, nullptr)) {
    const float gap = std::max(target.gap_to(middle), 0.0F);
    if (gap > blast.radius || first_obstacle(world, middle, target.middle, Stops::kSight, target.id)) continue;
    const float strength = 1 - gap / blast.radius / 2;
    strike(world, target.id,
           {.cause = cause,
            .power = blast.power * strength,
            .harm = blast.harm,
            .point = target.edge_towards(middle),
            .direction = heading_of(target.middle - middle),
            .shove = blast.shove * strength,
            .stun = blast.stun,
            .quiet = true});
  }
  if (blast.shove > 0) scatter_loose_things(world, blast, middle);
}

}  // namespace

void Blasts::blame(ObjectId id, const Cause& cause) {
  if (const auto found = causes_.find(id.index); found != causes_.end() && !cause.source.empty()) found->second = cause;
}

void Blasts::enter(ObjectId id) {
  if (objects_[id].as<BlastDesc>() == nullptr) return;
  if (causes_.size() >= kMostBlasts) {
    throw Error("a world holds at most {} blasts, and has no room for {}", kMostBlasts, describe(*objects_[id].type));
  }
  causes_[id.index] = {.source = objects_[id].type->id};
}

void Blasts::advance() {
  // A blast may make more.
  for (const auto& [index, cause] : std::map(causes_)) {
    const ObjectId id = objects_.at(index);
    if (!causes_.contains(index)) continue;
    const auto blast = std::static_pointer_cast<const BlastDesc>(objects_[id].desc);
    const int64_t since = world_.tick() - objects_[id].started - world::ticks_in(blast->delay) - 1;
    if (since < 0 || since > world::ticks_in(blast->duration) || since % kTicksBetweenPulses != 0) continue;
    const vec3 place = position_of(world_, id);
    if (since == 0) {
      play_at(world_, blast->effects, place, kUp, cause);
      shake_from(world_, place, blast->shake);
    }
    pulse(world_, *blast, place, cause);
  }
}

void Blasts::save(ByteWriter& writer) {
  Archive archive(writer);
  archive.each(causes_, [&](Cause& cause) { archive(cause); });
}

void Blasts::restore(ByteReader& reader) {
  Archive archive(reader);
  archive.each(causes_, [&](Cause& cause) { archive(cause); });
}

}  // namespace scraplight::robots
