#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// The parts of a legal build, whole and in their places, but with no objects yet. Throws an Error if a model lacks a
/// node that is needed.
std::vector<Part> seat_parts(world::Game& game, const Appraisal& appraisal);

/// Gives a robot the objects of a legal build. A part that it has already, in the same slot, stays as hurt as it is.
void assemble(World& world, Robot& robot, const Build& build, const Appraisal& appraisal);

void take_figures(Robot& robot, const Appraisal& appraisal);

/// Where a node of a part's model rests. None if there is no such node, or no model.
std::optional<vec3> node_of(world::Game& game, const PartDesc& part, const std::string& node);

}  // namespace scraplight::robots
