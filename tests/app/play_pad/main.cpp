// All of `scraplight`, with a gamepad that a game's interface can plug in and work.
#include <SDL.h>

#include "app/command_line.h"
#include "robots/module.h"

namespace {

void bind_pad(const scraplight::world::Binder& binder) {
  scraplight::script::Api& api = binder.api;
  api.libraries.push_back({"pad", "A virtual gamepad."});
  api.function("pad.plug", "Returns its number.", {}, [] {
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
  });
  api.function("pad.unplug", "Pulls it out.", {"number"}, [](int number) { SDL_JoystickDetachVirtual(number); });
  api.function("pad.hold", "Presses or releases a button, by SDL's name.", {"number", "button", "down"},
               [](int number, const std::string& button, bool down) {
                 SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(number)),
                                              SDL_GameControllerGetButtonFromString(button.c_str()), down ? 1 : 0);
               });
  api.function("pad.tilt", "Moves an axis, by SDL's name, to a value from -1 to 1.", {"number", "axis", "value"},
               [](int number, const std::string& axis, float value) {
                 SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(number)),
                                            SDL_GameControllerGetAxisFromString(axis.c_str()),
                                            static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
               });
}

}  // namespace

int main(int argc, char** argv) {
  return scraplight::app::run(argc, argv,
                              std::array{scraplight::robots::module(), scraplight::world::Module{.bind = bind_pad}});
}
