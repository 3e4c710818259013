#include "app/play/interface.h"

#include "core/files.h"
#include "platform/process.h"
#include "world/systems/scripts.h"

namespace scraplight::app {
namespace {

constexpr const char* kMenusName = "<menus>.lua";  // No file of a game that works on Windows is called this.
constexpr float kSecondsToOverrule = 2;
constexpr uintmax_t kMaxMenusBytes = 1 << 20;

script::Source read_menus() {
  const std::filesystem::path file = platform::data_folder() / "lua" / "menus.lua";
  return {kMenusName, file.string(), read_file(file, kMaxMenusBytes)};
}

}  // namespace

Interface::Interface(Desk& desk) : desk_(desk), hud_(desk.session.content().library), menus_(read_menus()) {
  world::bind_modules(desk.session.game()->modules(),
                      {api_, [&desk]() -> world::World& { return desk.session.world(); },
                       [this](int64_t instructions) { in_charge().charge(instructions); }, false});
  hud_.bind(api_);
  bind_desk(api_, &desk);
}

std::unique_ptr<script::Sandbox> Interface::make_sandbox(world::Game& game) {
  script::SandboxDesc desc = world::sandbox_for(game, api_);
  desc.read = [this, read = desc.read](std::string_view name) { return name == kMenusName ? menus_ : read(name); };
  return std::make_unique<script::Sandbox>(desc);
}

/// After an edit, the scripts start afresh with the state that they had.
void Interface::follow_game() {
  if (game_ == desk_.session.game()) return;
  const std::shared_ptr<world::Game> game = desk_.session.game();
  const std::unique_ptr<script::Sandbox> before = std::exchange(sandbox_, make_sandbox(*game));
  overruling_.reset();
  if (before) {
    try {
      ByteWriter writer;
      before->save(writer);
      ByteReader reader(writer.bytes);
      sandbox_->restore(reader);
    } catch (const Error& failure) {
      hud_.notify(fmt::format("The interface has started afresh: {}", failure.what()), true);
    }
  }
  game_ = game;
  files_.clear();
  if (const std::string& file = game->desc().interface_script; !file.empty()) {
    files_.push_back(file);
    if (sandbox_->load(file) && !sandbox_->has(file, "draw")) {
      desk_.session.report(
          {{game->content().files.locate(file), 0, unknown_name("handler", "draw", sandbox_->handlers(file))}});
    }
  }
  if (game->desc().menus) files_.emplace_back(kMenusName);
}

ui::HudFrame Interface::update(const ui::MenuInput& input, float seconds) {
  follow_game();
  desk_.seconds += seconds;
  desk_.hides_cursor = false;
  const bool was_paused = desk_.paused;
  script::Sandbox& sandbox = in_charge();
  const std::vector<std::string> files = overruling_ ? std::vector<std::string>{kMenusName} : files_;
  script::Table root;
  for (const std::string& file : files) {
    sandbox.refill();  // Each has its own allowance, so the menus outlast a HUD that hangs.
    if (script::Value drawn = sandbox.call(file, "draw"); !drawn.is_nil()) root.list.push_back(std::move(drawn));
  }
  hud_.show_faults(desk_.session.faults());
  ui::HudFrame frame = hud_.update(root, input, desk_.view.size, seconds);
  for (const std::string& file : files) {
    sandbox.refill();
    for (const ui::Activation& activation : frame.activations) {
      sandbox.call(file, "on_widget", std::array{script::Value(activation.id), activation.value});
    }
  }
  desk_.session.report(sandbox.take_faults());
  const bool failed_to_draw = root.list.empty() && !desk_.session.faults().empty() && desk_.paused == was_paused;
  follow_escape(seconds, input.menu && (failed_to_draw || !frame.error.empty()));
  return frame;
}

/// The engine's menus take over when Escape is held, or when it is pressed and a broken interface has nothing to show.
void Interface::follow_escape(float seconds, bool is_unanswered) {
  const auto is_kept_down = [this](auto control) { return desk_.input.held(control) && !desk_.input.pressed(control); };
  const bool is_held = is_kept_down(platform::Key::kEscape) || is_kept_down(platform::Pad::kStart);
  escape_held_for_ = is_held ? escape_held_for_ + seconds : 0;
  if (overruling_) {
    if (!desk_.paused) overruling_.reset();
  } else if (is_unanswered || escape_held_for_ > kSecondsToOverrule) {
    overruling_ = make_sandbox(*game_);
    desk_.paused = true;
  }
}

void Interface::tell(std::string_view handler, std::span<const script::Value> arguments) {
  follow_game();
  if (overruling_) return;
  for (const std::string& file : files_) {
    sandbox_->refill();
    sandbox_->call(file, handler, arguments);
  }
}

world::Module desktop_module() {
  return {.check_control = platform::check_control, .declare_interface = [](script::Api& api) {
            ui::bind_widgets(api);
            bind_desk(api, nullptr);
          }};
}

}  // namespace scraplight::app
