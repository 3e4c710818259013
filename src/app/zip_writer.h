#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace scraplight::app {

/// A zip of these files of a folder, in this order. It says nothing of their dates, owners or permissions.
std::vector<uint8_t> write_zip(const std::filesystem::path& folder, std::span<const std::string> names);

}  // namespace scraplight::app
