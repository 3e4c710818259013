#include "editor/level/workshop.h"

#include "editor/level/handles.h"
#include "editor/level/shortcuts.h"
#include "editor/level/toolbar.h"
#include "editor/overlays.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

// Pixels at 96 dpi.
constexpr float kLeftDock = 256;
constexpr float kRightDock = 300;
constexpr float kDockMargin = 8;
constexpr float kConsoleHeight = 200;
constexpr float kMapKeyWidth = 180;

constexpr float kPaletteShare = 0.6F;  // Of the left side's height.
constexpr float kWidestDock = 0.3F;    // Of the window's width.
constexpr float kFaintestWire = 0.7F;  // The lab fades those of scenery, which here matter most.
constexpr float kSecondsBetweenLooks = 0.5F;

}  // namespace

Workshop::Workshop(std::unique_ptr<Workspace> work, render::Scene& scene) : work_(std::move(work)), scene_(scene) {}

Workshop::~Workshop() { put_tools_away(); }

void Workshop::put_tools_away() {
  tool_.finish(*work_);
  ghost_.clear();
  if (work_light_) scene_.remove(std::exchange(work_light_, {}));
}

void Workshop::look_at_files() {
  Workspace& work = *work_;
  const uint64_t files = work.file.files_version();
  const uint64_t version = work.document().version();
  if (work.file.follow_edits()) work.tell("Reloaded");
  if (version != work.document().version()) work.tell("Took in the changes to the level's file");
  if (files != work.file.files_version()) work.faults.clear();
}

bool Workshop::follow_files(float seconds) {
  Workspace& work = *work_;
  const uint64_t files = work.file.files_version();
  work.notice.seconds_left -= seconds;
  since_look_ += seconds;
  work.attempt([&] {
    work.file.update(seconds);
    if (since_look_ < kSecondsBetweenLooks || tool_.busy() || ImGui::IsAnyMouseDown()) return;
    since_look_ = 0;
    look_at_files();
  });
  std::vector<std::string> notices = work.file.take_notices();
  for (std::string& line : notices) {
    const Fault fault{.message = std::move(line)};
    if (std::ranges::find(work.faults, fault) == work.faults.end()) work.faults.push_back(fault);
  }
  work.selection.prune(work.document());
  if (std::exchange(game_, work.document().shared_game()) != work.document().shared_game()) {
    ghost_.clear();
    inspector_.forget();
    fault_list_ = {};
    light_map_ = {};
  }
  return !notices.empty() || files != work.file.files_version();
}

bool Workshop::has_faults() const {
  const Notice& notice = work_->notice;
  return !work_->faults.empty() || work_->document().has_faults() || (notice.seconds_left > 0 && notice.is_error);
}

void Workshop::draw_messages(const Editing& editing, vec2 top_left, float width) {
  Workspace& work = *work_;
  const bool has_notice = work.notice.seconds_left > 0;
  if (editing.modes.show_light_map) {
    ui::begin_panel("light map", top_left + vec2(width, 0), {1, 0}, ui::scaled(kMapKeyWidth), editing.viewport.size.y);
    LightMap::draw_key(editing);
    ImGui::End();
    width -= ui::scaled(kMapKeyWidth + kDockMargin);
  }
  if (!has_faults()) return;
  ui::begin_panel("faults", top_left, vec2(0), std::max(width, ui::scaled(kMapKeyWidth)), editing.viewport.size.y / 3);
  if (has_notice) ui::wrapped_text(work.notice.text, work.notice.is_error ? ui::kErrorText : ui::kText);
  if (!work.faults.empty() && ui::section("Faults", std::to_string(work.faults.size()))) {
    ui::list_faults(work.faults);
    if (ui::button("Dismiss", 0)) work.faults.clear();
  }
  fault_list_.draw(editing);
  ImGui::End();
}

void Workshop::draw_panels(const Editing& editing, const platform::Window& window, Palette& palette, Console& console) {
  const vec2 screen = editing.viewport.size;
  const float top = draw_toolbar(editing, window);
  const bool docked = editing.modes.show_panels;
  const float left = docked ? std::min(ui::scaled(kLeftDock), std::round(screen.x * kWidestDock)) : 0;
  const float right = screen.x - (docked ? std::min(ui::scaled(kRightDock), std::round(screen.x * kWidestDock)) : 0);
  if (docked) {
    // The inspector is first, so that text which a click elsewhere ends goes to the objects that it was typed for.
    begin_dock("inspector", {right, top}, {screen.x - right, screen.y - top});
    inspector_.draw(editing);
    ImGui::End();
    const float split = top + std::round((screen.y - top) * kPaletteShare);
    begin_dock("palette", {0, top}, {left, split - top});
    palette.draw(editing);
    ImGui::End();
    begin_dock("outline", {0, split}, {left, screen.y - split});
    outline_.draw(editing, tool_.busy());
    ImGui::End();
  }
  const float margin = ui::scaled(kDockMargin);
  if (editing.modes.show_console) {
    const float height = std::min(ui::scaled(kConsoleHeight), screen.y / 2);
    console.draw({"Lua: try help", [this](std::string_view line) { return library_.evaluate(line); },
                  [this](script::Object object) { return library_.describe(object); }},
                 {left, screen.y - height}, {right - left, height});
  }
  free_corner_ = {left + margin, top + margin};
  free_width_ = right - left - 2 * margin;
  draw_messages(editing, free_corner_, free_width_);
  ContextMenu::draw(editing, window);
}

void Workshop::take_input(const Editing& editing, platform::Window& window, bool has_keys, float seconds) {
  const platform::Input& input = editing.input;
  FlyCamera& camera = work_->camera;
  work_->selection.prune(work_->document());
  if (camera.looking()) {
    camera.take_keys(input, seconds);
  } else if (has_keys && !tool_.busy()) {
    run_pressed_shortcut(editing, window);
  }
  const bool is_for_tools = input.pressed(platform::Button::kLeft) && !input.alt();
  if (editing.pointer_in_scene && !tool_.busy() && !is_for_tools) camera.take_pointer(input, editing.viewport.size);
  if (!tool_.busy()) menu_.take_input(editing);
  tool_.update(editing);
  ghost_.update(editing);
  camera.update(input, editing.viewport.size);
  window.capture_pointer(camera.looking());
}

/// An even light from the sky, and one from over the viewer's shoulder that gives things their form.
void Workshop::shine_work_light(bool on, render::View& view) {
  constexpr vec3 kWorkSky(0.42F, 0.44F, 0.48F);
  constexpr vec3 kWorkGround(0.2F);
  constexpr vec3 kFromShoulder(0.4F, -0.5F, -0.75F);
  constexpr float kWorkLux = 1.5F;
  if (!on) {
    if (work_light_) scene_.remove(std::exchange(work_light_, {}));
    return;
  }
  render::Environment& environment = view.environment;
  environment.sky = glm::max(environment.sky, kWorkSky);
  environment.ground = glm::max(environment.ground, kWorkGround);
  environment.look = {};
  const Light light{.kind = LightKind::kDirectional,
                    .rotation = look_along(view.camera.rotation * kFromShoulder),
                    .intensity = kWorkLux / environment.exposure,
                    .casts_shadow = false};
  if (!work_light_) work_light_ = scene_.add_light(light);
  scene_.set_light(work_light_, light);
}

void Workshop::dress(const Editing& editing, const platform::Window& window, render::View& view) {
  const Modes& modes = editing.modes;
  const Preview& preview = work_->document().preview();
  stage_.update(preview.world(), preview.blend(), view);
  for (Fault& fault : stage_.take_faults()) work_->tell(std::move(fault.message), true);
  shine_work_light(modes.work_light, view);
  measuring_ = modes.show_light_map && light_map_.draw(editing);
  if (modes.show_collision) add_collision_outlines(work_->survey, editing.viewport, view.lines);
  for (render::Line& line : view.lines) line.color.a = std::max(line.color.a, kFaintestWire);
  if (modes.show_navigation) add_navigation_mesh(work_->survey, editing.viewport, view.lines);
  if (modes.show_grid) add_grid(editing.viewport, view.lines);
  draw_handles(editing, tool_.hovered(), view.lines);
  ghost_.show(editing, view);
  tool_.draw(editing);
  if (work_->notice.seconds_left > 0 && !has_faults()) draw_tag(free_corner_, work_->notice.text, ui::kText);
  if (modes.show_panels && modes.show_hints && !modes.show_console) {
    const vec2 corner(free_corner_.x, editing.viewport.size.y - ui::scaled(kDockMargin));
    draw_editing_hints(editing, window, tool_.busy(), corner, free_width_);
  }
}

}  // namespace scraplight::editor
