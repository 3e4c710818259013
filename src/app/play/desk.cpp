#include "app/play/desk.h"

#include <algorithm>

#include "platform/desktop.h"
#include "world/objects/field_values.h"

namespace scraplight::app {
namespace {

using script::Value;
using Name = const std::string&;

constexpr size_t kMostWaiting = 64;  // Commands, and requests.

template <class Item>
void enqueue(std::vector<Item>& waiting, Item item) {
  if (waiting.size() == kMostWaiting) throw Error("{} are waiting already", kMostWaiting);
  waiting.push_back(std::move(item));
}

void bind_course(script::Api& api, Desk* desk) {
  api.function("game.command",
               "Calls `on_command(name, value)` in the game's and the level's scripts, in the next tick.",
               {"name", "value"}, [desk](Name name, const Value& value) { enqueue(desk->commands, {name, value}); });
  api.function("game.title", "As game.xml gives it.", {}, [desk] { return title_of(desk->session.game()->desc()); });
  api.function("game.pause", "Stops the world, or lets it run.", {"paused"},
               [desk](bool paused) { desk->paused = paused; });
  api.function("game.paused", "Whether the world is stopped.", {}, [desk] { return desk->paused; });
  api.function(
      "game.start",
      "Begins a level after this frame, and hands `options` to its `on_start`. With no level it is this one, and with "
      "neither, this one with its options.",
      {"level", "options"}, [desk](const std::optional<std::string>& level, const std::optional<script::Table>& given) {
        const world::World& world = desk->session.world();
        script::Table options = given.value_or(level ? script::Table{} : world.options());
        refuse_objects(options);
        desk->ask({.verb = Request::kStart, .name = level.value_or(world.level().id), .options = std::move(options)});
      });
  api.function("game.quit", "Ends the program, after this frame.", {}, [desk] { desk->ask({}); });
}

/// Its controls on the device that the player last used, or failing that on any.
std::string controls_of(const Desk& desk, Name action) {
  std::vector<platform::Control> controls = desk.preferences.actions.controls(action);
  const auto elsewhere = [&](const platform::Control& each) {
    return platform::device_of(each) != desk.input.last_device();
  };
  if (!std::ranges::all_of(controls, elsewhere)) std::erase_if(controls, elsewhere);
  std::string text;
  for (const platform::Control& control : controls) text += (text.empty() ? "" : " / ") + desk.label(control);
  return text;
}

void bind_controls(script::Api& api, Desk* desk) {
  api.function("input.pressed", "True in the frame in which it comes to be held.", {"action"},
               [desk](Name action) { return desk->preferences.actions.pressed(action); });
  api.function("input.actions", "The ids of the game's actions.", {}, [desk] {
    std::vector<std::string> ids;
    for (const world::ActionDesc& action : desk->session.game()->desc().actions) ids.push_back(action.id);
    return ids;
  });
  api.function("input.label", "What players call an action.", {"action"}, [desk](Name action) {
    const world::Game& game = *desk->session.game();
    const std::string& label = game.desc().actions[game.action(action)].label;
    return label.empty() ? action : label;
  });
  api.function("input.controls",
               "What it is bound to, for a prompt: on the device in use, and by the keyboard's layout.", {"action"},
               [desk](Name action) { return controls_of(*desk, action); });
  api.function("input.uses_pad", "Whether the player last used a gamepad.", {},
               [desk] { return desk->input.last_device() == platform::Device::kPad; });
  api.function("input.rebind", "Binds the next key or button that is pressed to an action. Escape cancels.", {"action"},
               [desk](Name action) { desk->preferences.actions.start_rebinding(action); });
  api.function("input.rebinding", "The action that is waiting for a key or button.", {}, [desk] {
    const std::string action(desk->preferences.actions.rebinding());
    return action.empty() ? std::nullopt : std::optional(action);
  });
  api.function("input.reset", "Gives every action the game's own controls back.", {},
               [desk] { desk->preferences.actions.reset(); });
}

void bind_settings(script::Api& api, Desk* desk) {
  std::string help = "The player's choices, which are stored for each game:";
  for (const assets::Field& field : ui::settings_table().fields) help += fmt::format(" `{}`,", field.name);
  help.back() = '.';
  api.libraries.push_back({"settings", help});
  api.function("settings.get", "A volume is from 0 to 1.", {"name"}, [desk](Name name) {
    const assets::Field& field = ui::settings_table()[name];
    return world::from_field(field, field.get(&desk->preferences.settings));
  });
  api.function("settings.set", "It takes effect at once.", {"name", "value"}, [desk](Name name, const Value& value) {
    const assets::Field& field = ui::settings_table()[name];
    field.set(&desk->preferences.settings, world::to_field(field, value));
  });
  api.function("settings.system_languages", R"(Those of the player's system, best first, as codes such as "en".)", {},
               [] { return platform::preferred_languages(); });
}

std::optional<std::vector<float>> on_screen(const render::View& view, vec3 point, bool anywhere) {
  constexpr float kLeastDepth = 1e-3F;  // What is behind the camera lies far out, on its own side.
  const vec4 clip = view.camera.clip_from_relative(view.aspect()) * vec4(point - view.camera.position, 1);
  if (!anywhere && (clip.w <= 0 || std::abs(clip.x) > clip.w || std::abs(clip.y) > clip.w)) return std::nullopt;
  const vec2 place = (vec2(clip) / std::max(clip.w, kLeastDepth) + 1.0F) / 2.0F;
  return std::vector{place.x, place.y};
}

void bind_screen(script::Api& api, Desk* desk) {
  api.function(
      "camera.project",
      "Where a point of the world is on the screen, as a widget's `at`. Nil if it is off it, unless `anywhere`.",
      {"point", "anywhere"}, [desk](vec3 point, std::optional<bool> anywhere) {
        return on_screen(desk->view, point, anywhere.value_or(false));
      });
  api.function("ui.pointer", "Where the mouse is on the screen, as a widget's `at`.", {}, [desk] {
    const vec2 place = desk->input.pointer() / vec2(desk->view.size);
    return std::vector{place.x, place.y};
  });
  api.function("ui.hide_cursor", "Hides the system's cursor for this frame, unless the engine's own menu is open.", {},
               [desk] { desk->hides_cursor = true; });
  api.function("ui.time", "Real seconds since the first frame. It runs on in a pause, and from level to level.", {},
               [desk] { return desk->seconds; });
}

}  // namespace

void Desk::ask(Request request) { enqueue(requests, std::move(request)); }

void bind_desk(script::Api& api, Desk* desk) {
  bind_course(api, desk);
  bind_controls(api, desk);
  bind_settings(api, desk);
  bind_screen(api, desk);
  bind_storage(api, desk);
  api.events.push_back({"draw", "For the interface, in each frame: returns the widgets to show."});
  api.events.push_back({"on_widget",
                        "For the interface: the player has worked a widget.",
                        {{"id", "string", "The widget's."}, {"value", "any", "What it reports."}}});
}

}  // namespace scraplight::app
