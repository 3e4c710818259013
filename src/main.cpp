#include <array>

#include "app/command_line.h"
#include "platform/process.h"
#include "platform/sound_drivers.h"
#include "robots/module.h"

int main(int argc, char** argv) {
  scraplight::platform::keep_freed_memory();
  scraplight::platform::quiet_sound_drivers();
  return scraplight::app::run(argc, argv, std::array{scraplight::robots::module()});
}
