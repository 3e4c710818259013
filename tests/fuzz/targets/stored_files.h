// Mutations of saves, profiles and recordings, which need know only the frame and the counts of docs/saving.md.
#pragma once

#include <string>
#include <vector>

#include "fuzz/targets/target.h"

namespace scraplight::fuzz {

/// The file with its checksum put right.
std::string sealed(std::string_view file);

/// The texts in a file that look like names.
std::vector<std::string> names_in(std::string_view file);

/// Changes a number, or a name, or which bytes lie between two names. The counts of the blocks around it follow.
void mutate_stored(std::string& file, const std::vector<std::string>& words, Dice& dice);

}  // namespace scraplight::fuzz
