#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace scraplight::editor {

/// Finds unused names by counting up: "lamp" gives "lamp-2", and "guard07" gives "guard08".
class Namer {
 public:
  /// The name itself, if that is not taken. Many from one stem take no longer each than the first.
  std::string unused(std::string_view name, const std::function<bool(const std::string&)>& taken);

 private:
  std::map<std::string, int> last_numbers_;  ///< By stem.
};

}  // namespace scraplight::editor
