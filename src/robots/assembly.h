#pragma once

#include "robots/robot.h"

namespace scraplight::robots {

/// A legal build, with all that follows from it before there is a robot.
struct Blueprint {
  Build build;
  Appraisal appraisal;
  std::vector<Part> parts;  ///< Whole and in their places, but with no objects.
};

/// Throws an Error with the reason if the build is refused, or a model lacks a node that is needed.
Blueprint draw_up(world::Game& game, const Build& build);

/// Gives a robot the objects of a blueprint. A part that it has already, in the same slot, stays as hurt as it is.
void assemble(World& world, Robot& robot, Blueprint blueprint);

void take_figures(Robot& robot, const Appraisal& appraisal);

/// Where a node of a part's model rests. None if there is no such node, or no model.
std::optional<vec3> node_of(world::Game& game, const PartDesc& part, const std::string& node);

}  // namespace scraplight::robots
