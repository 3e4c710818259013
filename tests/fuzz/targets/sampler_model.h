#pragma once

#include <string>

#include "assets/model.h"

namespace scraplight::fuzz {

/// A small .glb file with something of every feature.
std::string sampler_model();

/// One triangle that Draco has packed, and one that meshoptimizer has.
std::string packed_model();

/// Throws unless the model keeps the promises of model.h.
void check_model(const assets::Model& model);

}  // namespace scraplight::fuzz
