#include "render/effects/particles.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"
#include "render/effects/placement.h"

namespace scraplight::render {
namespace {

void require_time(float seconds) {
  if (!(seconds >= 0 && seconds <= kLargestNumber)) throw Error("particles cannot run for {} s", seconds);
}

size_t count_particles(const RunningSystem& system) {
  size_t count = 0;
  for (const Emitter& emitter : system.emitters) count += emitter.size();
  return count;
}

}  // namespace

ParticlesId Particles::add(ParticleSystem system) {
  if (!system.desc) throw Error("a particle system needs a description");
  assets::require_valid(*system.desc);
  require_placeable(system.transform, "a particle system");
  require_time(system.age);

  const ParticlesId id = places_.add(systems_.size());
  RunningSystem& running = systems_.emplace_back(RunningSystem{std::move(system), id});
  running.origin = running.transform[3];
  running.images.resize(running.desc->emitters.size());
  Random seeds{running.seed};
  for (const assets::EmitterDesc& emitter : running.desc->emitters)
    running.emitters.emplace_back(emitter, seeds.next());
  advance(running, running.age);
  return id;
}

void Particles::set_transform(ParticlesId id, const mat4& transform) {
  require_placeable(transform, "a particle system");
  systems_[places_[id]].transform = transform;
}

void Particles::set_emitting(ParticlesId id, bool emitting) { systems_[places_[id]].emitting = emitting; }

void Particles::remove(ParticlesId id) {
  RunningSystem& system = systems_[places_[id]];
  system.emitting = false;
  system.id = {};
  places_.remove(id);
}

void Particles::clear_removed() { drop_removed(true); }

void Particles::advance(float seconds, vec3 wind) {
  require_time(seconds);
  if (!(glm::length(wind) <= kLargestNumber)) throw Error("the wind's speed is not finite, or is too high");
  wind_ = wind;
  for (RunningSystem& system : systems_) advance(system, seconds);
  drop_removed(false);
}

void Particles::advance(RunningSystem& system, double seconds) {
  const vec3 origin = system.transform[3];
  system.clock += seconds;
  const ParticleStep step{seconds,        system.clock, wind_, origin - system.origin, mat3(system.transform),
                          system.emitting};
  system.origin = origin;
  for (Emitter& emitter : system.emitters) {
    const size_t others = alive_ - emitter.size();
    emitter.advance(step, kMostAlive - alive_);
    alive_ = others + emitter.size();
  }
}

void Particles::drop_removed(bool even_if_alive) {
  const auto is_done = [&](const RunningSystem& system) {
    return !system.id && (even_if_alive || count_particles(system) == 0);
  };
  if (std::erase_if(systems_, is_done) == 0) return;
  alive_ = 0;
  for (size_t place = 0; place < systems_.size(); ++place) {
    if (systems_[place].id) places_[systems_[place].id] = place;
    alive_ += count_particles(systems_[place]);
  }
}

}  // namespace scraplight::render
