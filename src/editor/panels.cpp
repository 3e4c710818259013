#include "editor/panels.h"

#include <fmt/core.h>

#include <cmath>

#include "editor/compare_panel.h"
#include "editor/key_help.h"
#include "editor/light_panel.h"
#include "editor/world_panel.h"
#include "ui/widgets.h"

namespace scraplight::editor {
namespace {

// Pixels at 96 dpi.
constexpr float kMargin = 10;
constexpr float kControlsWidth = 296;
constexpr float kFiguresWidth = 208;
constexpr vec2 kRoomy{960, 540};  // In a smaller window, the figures join the controls.
constexpr float kWidestFaults = 700;
constexpr float kNarrowestHelp = 420;

constexpr float kExposureStops = 6;
constexpr float kMostAmbient = 4;

void draw_exhibit_notes(const Exhibit& exhibit, const world::Objects& objects) {
  if (exhibit.scale != 1) ui::readout("scaled to suit a barrel", "× " + ui::short_number(exhibit.scale));
  if (!objects.exists(exhibit.object) || !objects[exhibit.object].model) return;
  const std::vector<std::string>& warnings = objects[exhibit.object].model->model->warnings;
  if (!warnings.empty() && ui::section("Warnings", std::to_string(warnings.size()))) {
    for (const std::string& warning : warnings) ui::wrapped_text(warning, ui::kDimText);
  }
}

void draw_file(Controls& controls, const Sandbox& sandbox) {
  const Simulation& simulation = sandbox.simulation;
  const float button_width = ui::scaled(60);
  const float buttons_left = ui::share_of_row(1) - button_width * 2 - ImGui::GetStyle().ItemSpacing.x;
  const ImVec2 corner = ImGui::GetCursorScreenPos();

  ImGui::PushClipRect(corner, {corner.x + buttons_left - ui::scaled(6), corner.y + ImGui::GetFrameHeight()}, true);
  ImGui::AlignTextToFramePadding();
  ui::bold_text(simulation.name, ui::kAccent);
  ui::tooltip((simulation.exhibit ? sandbox.scene : simulation.session.content().source.game).string());
  if (simulation.just_reloaded()) {
    ImGui::SameLine();
    ui::text("reloaded", ui::kDimText);
  }
  ImGui::PopClipRect();
  ImGui::SameLine(ImGui::GetStyle().WindowPadding.x + buttons_left);
  if (ui::button("Yard", button_width)) controls.wanted_scene.emplace();
  ImGui::SameLine();
  controls.wants_browser |= ui::button("Open…", button_width);

  if (!controls.opening.empty()) ui::wrapped_text(fmt::format("Opening {}…", controls.opening), ui::kDimText);
  if (simulation.exhibit) draw_exhibit_notes(*simulation.exhibit, simulation.objects());
}

/// `corner` is the panel's top left, and `room` the most that it may fill.
void draw_faults(Faults& errors, const Faults& faults, vec2 corner, vec2 room) {
  if (errors.empty() && faults.empty()) return;
  ui::begin_panel("faults", corner, vec2(0), std::min(room.x, ui::scaled(kWidestFaults)), room.y);
  if (!errors.empty() && ui::section("Cannot open the scene")) {
    ui::list_faults(errors);
    if (ui::button("Dismiss", ui::scaled(84))) errors.clear();
  }
  if (!faults.empty() && ui::section("Faults", fmt::format("{}, until the next edit", faults.size())))
    ui::list_faults(faults);
  ImGui::End();
}

void draw_quality(Controls& controls) {
  using render::Quality;
  ui::label("Quality");
  const float quarter = ui::share_of_row(4);
  ImGui::BeginDisabled(controls.right_settings || controls.reference != ReferenceView::kOff);
  if (ui::button("Auto", quarter, controls.auto_quality)) controls.auto_quality = true;
  ImGui::EndDisabled();
  ui::tooltip("Holds the frame rate");
  for (const auto& [name, choice] :
       {std::pair("Low", Quality::kLow), std::pair("Med", Quality::kMedium), std::pair("High", Quality::kHigh)}) {
    ImGui::SameLine();
    if (!ui::button(name, quarter, !controls.auto_quality && controls.edited_settings().quality == choice)) continue;
    controls.edited_settings().quality = choice;
    controls.auto_quality = false;
  }
}

void draw_overlay_switches(Controls& controls) {
  const float quarter = ui::share_of_row(4);
  ui::toggle("Markers", controls.show_markers, quarter);
  ui::tooltip("A marker on each light");
  ImGui::SameLine();
  ui::toggle("Collision", controls.show_collision, quarter);
  ui::tooltip("Blue is scenery, amber is awake and green is asleep");
  ImGui::SameLine();
  ui::toggle("Paths", controls.show_navigation, quarter);
  ui::tooltip("The navigation mesh");
  ImGui::SameLine();
  ui::toggle("Lux", controls.show_light_query, quarter);
  ui::tooltip("The light query, for the surface under the pointer");
}

void draw_view(Controls& controls, Sandbox& sandbox) {
  if (!ui::section("View")) return;
  render::Settings& settings = controls.edited_settings();
  ui::label("Show");
  int display = static_cast<int>(settings.display);
  if (ImGui::Combo("##display", &display, kDisplayNames.data(), kDisplayNames.size(), kDisplayNames.size())) {
    settings.display = static_cast<render::Display>(display);
  }
  draw_quality(controls);

  ImGui::BeginDisabled(settings.plain);  // Which ignores these two.
  const float fitted = sandbox.own_exposure;
  const float spread = std::exp2(kExposureStops);
  float& exposure = sandbox.exposure;
  ui::log_slider("Exposure", exposure, fitted / spread, fitted * spread, ui::short_number(exposure));
  ui::slider("Ambient", sandbox.ambient, 0, kMostAmbient, fmt::format("{:.0f}%", 100 * sandbox.ambient));
  ImGui::EndDisabled();

  const float third = ui::share_of_row(3);
  if (ui::button("Shadows", third, settings.shadows != ShadowTechnique::kOff)) toggle_shadows(controls);
  ImGui::SameLine();
  ui::toggle("Cache", settings.cache_shadows, third);
  ui::tooltip("Off redraws every shadow in every frame");
  ImGui::SameLine();
  ui::toggle("Sound", controls.sound, third);
  draw_overlay_switches(controls);
}

void draw_controls(const Context& context) {
  Sandbox& sandbox = context.sandbox;
  draw_file(context.controls, sandbox);
  if (draw_time_section(sandbox.simulation)) context.controls.wanted_scene = sandbox.scene;
  draw_objects_section(sandbox);
  draw_light_section(context);
  draw_view(context.controls, sandbox);
  draw_compare_sections(context);
}

}  // namespace

void draw_panels(const Context& context, const FrameMeter& meter, const platform::Window& window) {
  const vec2 screen = context.viewport.size;
  const float margin = ui::scaled(kMargin);
  const float width = ui::scaled(kControlsWidth);
  const bool roomy = screen.x >= ui::scaled(kRoomy.x) && screen.y >= ui::scaled(kRoomy.y);

  const float faults_left = roomy ? ui::scaled(kFiguresWidth) + 2 * margin : margin;
  const float faults_width = std::max(screen.x - width - 2 * margin - faults_left, ui::scaled(kFiguresWidth));
  draw_faults(context.controls.errors, context.sandbox.simulation.session.faults(), {faults_left, margin},
              {faults_width, screen.y / 2});
  if (!context.controls.show_panels) return;

  ui::begin_panel("controls", {screen.x - margin, margin}, {1, 0}, width, screen.y - 2 * margin);
  draw_controls(context);
  if (!roomy) meter.draw();
  ImGui::End();

  const float help_width = screen.x - width - 3 * margin;
  const float help_height = help_width >= ui::scaled(kNarrowestHelp)
                                ? draw_key_help(context, window, {margin, screen.y - margin}, help_width)
                                : 0;
  if (roomy) {
    ui::begin_panel("figures", vec2(margin), vec2(0), ui::scaled(kFiguresWidth), screen.y - help_height - 3 * margin);
    meter.draw();
    ImGui::End();
  }
}

}  // namespace scraplight::editor
