#include "editor/lab.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <utility>

#include "core/stopwatch.h"
#include "editor/compare_panel.h"
#include "editor/file_browser.h"
#include "editor/gizmos.h"
#include "editor/overlays.h"
#include "editor/panels.h"
#include "editor/volume_wires.h"
#include "gpu/device.h"
#include "render/auto_quality.h"
#include "render/renderer.h"
#include "stage/soundscape.h"
#include "stage/stage.h"
#include "ui/gui.h"
#include "ui/widgets.h"
#include "ui/window_link.h"

namespace scraplight::editor {
namespace {

namespace fs = std::filesystem;

constexpr double kSecondsPerMillisecond = 1e-3;
constexpr float kLongestStride = 0.25F;  // Seconds. A stall does not send the camera flying.
constexpr float kNapSeconds = 0.25F;     // While minimised.

float aspect_of(ivec2 size) { return static_cast<float>(size.x) / static_cast<float>(size.y); }

class Lab {
 public:
  Lab(const LabOptions& options, Games games, std::unique_ptr<Sandbox> first)
      : games_(std::move(games)),
        window_({"Scraplight lab", options.size}),
        size_(options.size),
        controls_{.settings = options.settings, .auto_quality = options.auto_quality} {
    show(std::move(first));
  }

  void run() {
    Stopwatch stopwatch;
    while (!controls_.wants_quit) {
      input_.advance(window_.poll());
      controls_.wants_quit = input_.close_requested();
      if (!input_.dropped_files().empty()) controls_.wanted_scene = input_.dropped_files().back();
      const auto seconds = static_cast<float>(stopwatch.lap() * kSecondsPerMillisecond);
      const ivec2 size = window_.size();
      const bool minimised = size.x <= 0 || size.y <= 0;
      if (minimised) {
        window_.wait(kNapSeconds);
      } else {
        size_ = size;
        frame(seconds);
      }
      listen(seconds, minimised);
    }
    renderer_.finish();
  }

 private:
  void frame(float seconds) {
    open_wanted_scene();
    gui_.begin_frame(input_, seconds);
    sandbox_->simulation.advance(seconds);
    steer(std::min(seconds, kLongestStride));

    const Viewport viewport{sandbox_->camera.camera(), size_};
    const Context context{*sandbox_, controls_, viewport, input_};
    if (!gui_.wants_keys()) run_pressed_command(context);
    if (input_.control() && input_.pressed(window_.key_for_letter('q'))) controls_.wants_quit = true;
    run_panels(context);
    sandbox_->flashlight.update(sandbox_->survey, sandbox_->lights, viewport, seconds);
    draw(context);
    meter_.record(seconds, renderer_.stats());
    if (controls_.auto_quality) auto_quality_.observe(seconds, renderer_.stats().passes);
  }

  /// The whole picture: the world, the lines and markers that explain it, and the panels.
  void draw(const Context& context) {
    Simulation& simulation = sandbox_->simulation;
    render::View view{.size = size_, .camera = context.viewport.camera, .settings = controls_.settings};
    if (controls_.auto_quality) view.settings = auto_quality_.applied_to(view.settings);
    stage_->update(simulation.world(), simulation.blend(), view);
    simulation.session.report(stage_->take_faults());
    view.environment = sandbox_->adjusted(view.environment);
    view.lines = annotate(context);
    const std::vector<render::Line> wires = outline_volumes(view, context.viewport);
    view.overlay = gui_.end_frame();
    comparison_.draw(std::move(view), wires, controls_);
  }

  std::vector<render::Line> outline_volumes(const render::View& view, const Viewport& viewport) {
    if (!controls_.show_volumes || !shows_scene()) return {};
    const world::ObjectId light = sandbox_->studied_light(viewport);
    if (!light) return {};
    return volume_wires(renderer_.scene(), view, sandbox_->lights.get(light), sandbox_->survey.span());
  }

  /// Draws the markers and readouts over the scene, and returns the lines within it.
  std::vector<render::Line> annotate(const Context& context) {
    std::vector<render::Line> lines;
    if (!shows_scene()) return lines;
    if (controls_.show_collision) add_collision_outlines(sandbox_->survey, context.viewport, lines);
    if (controls_.show_navigation) add_navigation_mesh(sandbox_->survey, context.viewport, lines);
    if (controls_.show_markers) {
      draw_light_markers(*sandbox_, context.viewport);
      add_light_outline(*sandbox_, lines);
    }
    if (controls_.show_light_query && !gui_.wants_pointer() && !sandbox_->camera.dragging()) {
      draw_light_query(*sandbox_, context.viewport, input_.pointer(), lines);
    }
    return lines;
  }

  [[nodiscard]] bool shows_scene() const { return controls_.settings.display != render::Display::kShadowAtlas; }

  void steer(float seconds) {
    const float reach = controls_.show_markers && shows_scene() ? ui::scaled(kMarkerReach) : 0;
    sandbox_->take_pointer(input_, size_, !gui_.wants_pointer(), reach);
    FlyCamera& camera = sandbox_->camera;
    if (!gui_.wants_keys()) camera.take_keys(input_, seconds);
    camera.update(input_, size_);
    window_.capture_pointer(camera.looking());
  }

  void run_panels(const Context& context) {
    draw_divider(context, comparison_);
    draw_tracing_notice(context, comparison_);
    draw_panels(context, meter_, window_);
    if (std::exchange(controls_.wants_browser, false)) browser_.open(sandbox_->scene.parent_path() / ".");
    if (const std::optional<fs::path> chosen = browser_.draw()) controls_.wanted_scene = chosen;
  }

  void listen(float seconds, bool minimised) {
    Simulation& simulation = sandbox_->simulation;
    mixer_.set_paused(simulation.paused || minimised);
    mixer_.set_master_volume(controls_.sound && !minimised ? 1 : 0);
    soundscape_.update(simulation.world(), sandbox_->camera.camera());
    simulation.session.report(soundscape_.take_faults());
    mixer_.update(seconds);
  }

  /// Scenes are opened on another thread, one at a time, while the present one stays on show.
  void open_wanted_scene() {
    if (opening_.valid() && opening_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      controls_.opening.clear();
      try {
        show(opening_.get());
      } catch (const world::Refusal& refusal) {
        controls_.errors = refusal.faults;
      } catch (const std::exception& failure) {
        controls_.errors = {{.message = failure.what()}};
      }
    }
    if (opening_.valid() || !controls_.wanted_scene) return;
    const fs::path scene = *controls_.wanted_scene;
    controls_.wanted_scene.reset();
    controls_.opening = scene.empty() ? "the yard" : scene.filename().string();
    controls_.errors.clear();
    opening_ = std::async(std::launch::async, [this, scene, aspect = aspect_of(size_)] {
      return std::make_unique<Sandbox>(games_, scene, aspect);
    });
  }

  void show(std::unique_ptr<Sandbox> sandbox) {
    stage_ = std::make_unique<stage::Stage>(renderer_.scene());  // The last one would keep its level's exposure.
    sandbox_ = std::move(sandbox);
    window_.set_title(fmt::format("{} - Scraplight lab", sandbox_->simulation.name));
  }

  const Games games_;
  platform::Window window_;
  gpu::Device device_{ui::device_for(window_)};
  render::Renderer renderer_{device_};
  render::AutoQuality auto_quality_{device_.is_cpu()};
  Comparison comparison_{device_, renderer_};
  ui::Gui gui_{window_};
  std::unique_ptr<Sandbox> sandbox_;
  std::unique_ptr<stage::Stage> stage_;
  audio::Mixer mixer_;
  stage::Soundscape soundscape_{mixer_};

  platform::Input input_;
  ivec2 size_;
  Controls controls_;
  FrameMeter meter_;
  FileBrowser browser_;
  std::future<std::unique_ptr<Sandbox>> opening_;
};

}  // namespace

void run_lab(const LabOptions& options) {
  // A bad scene is reported before any window opens.
  const Games games{options.lab_game, {game_of(options.scene, options.lab_game), options.mods}, options.modules};
  Lab(options, games, std::make_unique<Sandbox>(games, options.scene, aspect_of(options.size), options.level)).run();
}

}  // namespace scraplight::editor
