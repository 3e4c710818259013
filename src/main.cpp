#include <array>

#include "app/command_line.h"
#include "platform/sound_drivers.h"
#include "robots/module.h"

int main(int argc, char** argv) {
  scraplight::platform::quiet_sound_drivers();
  return scraplight::app::run(argc, argv, std::array{scraplight::robots::module()});
}
