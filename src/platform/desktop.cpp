#include "platform/desktop.h"

#include <SDL.h>

#include <memory>

namespace scraplight::platform {

std::vector<std::string> preferred_languages() {
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
  std::vector<std::string> codes;
  for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
    codes.emplace_back(locale->language);
  }
  return codes;
}

void show_alert(const std::string& title, const std::string& text) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), text.c_str(), nullptr);
}

}  // namespace scraplight::platform
