#include "editor/level/trial.h"

#include "editor/hints.h"
#include "editor/level/stamps.h"
#include "ui/widgets.h"
#include "world/systems/cameras.h"
#include "world/systems/scripts.h"

namespace scraplight::editor {
namespace {

constexpr uint64_t kTrialSeed = 1;
constexpr float kReminderSeconds = 4;  // For which the way back is shown.

Interpreter interpreter_for(world::Session& session) {
  return {
      "Lua, as the game's scripts have it: world.find(\"player\").position",
      [&session](std::string_view line) { return session.world().system<world::Scripts>().sandbox().evaluate(line); },
      [&session](script::Object object) -> std::string {
        const world::Objects& objects = session.world().objects();
        const world::ObjectId id{object.index, object.generation};
        if (!objects.exists(id)) return "removed";
        const assets::Type& type = *objects[id].type;
        return !objects[id].name.empty() ? objects[id].name : (type.id.empty() ? type.kind->name : type.id);
      }};
}

/// Releases still reach the game, so that nothing stays held.
bool is_press(const platform::Event& event, bool of_buttons) {
  const auto* key = std::get_if<platform::KeyEvent>(&event);
  const auto* button = std::get_if<platform::ButtonEvent>(&event);
  return (key != nullptr && key->down) || (of_buttons && button != nullptr && button->down);
}

}  // namespace

std::unique_ptr<world::Session> begin_session(Workspace& work, std::optional<vec3> from) {
  Document& document = work.document();
  if (document.has_faults()) throw Error("the level cannot be played until its faults are mended");
  const ElementId start = work.start();
  std::unique_ptr<world::Session> session;
  document.begin_step("Play");
  try {
    if (from && start != ElementId::kNone) {
      const vec3 position = within_world(*from + kUp * rest_height(work.object(start)));
      document.move(std::array{Move{start, {position, document.placement(start).rotation}}});
    }
    session = work.file.play();
  } catch (const Error&) {
    document.cancel_step();
    throw;
  }
  document.cancel_step();

  session->start(document.level(), kTrialSeed);
  world::Objects& objects = session->world().objects();
  const world::ObjectId spawned = session->world().system<world::Cameras>().subject();
  if (from && start == ElementId::kNone && spawned) {
    const vec3 position = within_world(*from + kUp * rest_height(objects[spawned]));
    objects.place(spawned, {position, objects[spawned].placement.rotation}, world::Travel::kJump);
  }
  return session;
}

Trial::Trial(std::unique_ptr<world::Session> session, const BeginPlaytest& begin, const Theatre& theatre)
    : session_(std::move(session)), playtest_(begin(*session_, theatre)) {}

bool Trial::frame(std::vector<platform::Event> events, const platform::Input& input, float seconds, ui::Gui& gui,
                  Console& console) {
  using platform::Key;
  if (input.pressed(Key::kF5) || input.close_requested()) return false;
  if (!std::exchange(has_begun_, true)) seconds = 0;  // The time that it took to load.
  seconds_ += seconds;
  gui.begin_frame(input, seconds);
  if (shows_console_)
    std::erase_if(events, [&](const platform::Event& event) { return is_press(event, gui.wants_pointer()); });
  if (input.pressed(Key::kF1) || (shows_console_ && input.pressed(Key::kEscape))) shows_console_ = !shows_console_;

  const vec2 screen = ui::from_imgui(ImGui::GetIO().DisplaySize);
  if (shows_console_) {
    console.draw(interpreter_for(*session_), vec2(0), {screen.x, std::round(screen.y / 3)});
  } else if (seconds_ < kReminderSeconds) {
    std::array hints{Paragraph{{"F5", "edit"}, {"F1", "console"}}};
    draw_hints(hints, {std::round(screen.x / 2 - ui::scaled(85)), std::round(screen.y / 3)}, screen.x);
  }
  const ToolLayer tools{gui.end_frame(), shows_console_};
  unplayed_.insert(unplayed_.end(), events.begin(), events.end());
  if (shows_console_ && input.behind()) return true;  // Typing does not wait for a picture of each letter.
  return playtest_->frame(std::exchange(unplayed_, {}), seconds, tools);
}

}  // namespace scraplight::editor
