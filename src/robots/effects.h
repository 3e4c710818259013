// The lists of types that fields name: sounds, particles, decals, lights, blasts or anything else.
#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// Plays the sounds, and spawns the rest. Blasts among them have this cause.
void play_at(World& world, const Effects& effects, const Placement& place, const Cause& cause = {});

/// The same, with their Y along `up`, and turned about that at random.
void play_at(World& world, const Effects& effects, vec3 point, vec3 up = kUp, const Cause& cause = {});

/// The same, but what is spawned is a member, at a point of its owner's space. With a name, it stays until
/// remove_named() is called.
void play_on(World& world, const Effects& effects, ObjectId owner, vec3 point, const std::string& name = {});
void remove_named(World& world, ObjectId owner, std::string_view name);

/// Shakes the camera, the less the further that is from what the camera follows.
void shake_from(World& world, vec3 point, float metres);

/// The point of the world that is nearest to this one.
vec3 within_world(vec3 point);

}  // namespace scraplight::robots
