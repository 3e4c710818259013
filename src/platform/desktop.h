// What the desktop offers apart from a window.
#pragma once

#include <string>
#include <vector>

namespace scraplight::platform {

/// The languages that the user has told the system they read, best first, as codes such as "en".
std::vector<std::string> preferred_languages();

/// Shows an error in a box of the system's, which needs no Vulkan, and waits until it is closed. Lines are not wrapped.
void show_alert(const std::string& title, const std::string& text);

}  // namespace scraplight::platform
