#include "app/play/player.h"

#include <cstdio>
#include <cstdlib>

#include "app/play/curtain.h"
#include "app/play/frames.h"
#include "app/play/rescue.h"
#include "gpu/failure.h"
#include "stage/cast.h"
#include "stage/rehearsal.h"
#include "ui/window_link.h"

namespace scraplight::app {
namespace {

constexpr float kPatience = 0.3F;  // Seconds of loading that need no screen.

// Of the progress: what is done once the world is there, and once only the first frame is left.
constexpr float kShareOfWorld = 0.15F;
constexpr float kShareBeforeFrame = 0.9F;

std::shared_ptr<const assets::Image> logo_of(world::Session& session) {
  const std::string& name = session.game()->desc().logo;
  try {
    return name.empty() ? nullptr : session.content().library.image(name);
  } catch (const Error& failure) {
    session.report({{.message = failure.what()}});
    return nullptr;
  }
}

/// The window and what draws in it.
struct Playhouse {
  Playhouse(const platform::WindowDesc& desc, ui::LoadingScreen& screen)
      : window(desc), curtain(window, renderer, screen) {}

  platform::Window window;
  gpu::Device device{ui::device_for(window)};
  render::Renderer renderer{device};
  render::AutoQuality auto_quality{device.is_cpu()};
  stage::Stage stage{renderer.scene()};
  stage::Rehearsal rehearsal{stage, renderer};
  Curtain curtain;
};

class Player {
 public:
  Player(Host& host, Playhouse& house, const WindowOptions& options, std::filesystem::path record)
      : host_(host),
        house_(house),
        settings_(options.settings),
        record_(std::move(record)),
        frames_(host, {house.window, house.renderer, house.stage, house.auto_quality}, options) {
    house_.device.while_waiting([this] { sit_out_slow_frame(); });
  }
  ~Player() { house_.device.while_waiting({}); }
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  /// Behind the curtain, which must be down: readies all that the world may show, and draws its first frame.
  void open() {
    house_.window.set_fullscreen(host_.preferences().settings.fullscreen);
    frames_.advance({}, 0);
    behind_curtain([this] {
      rehearse();
      if (!house_.curtain.show(kShareBeforeFrame)) return;
      frames_.draw();
      house_.renderer.finish();
    });
    host_.take_input(house_.curtain.take_events(), house_.window.size(), Arrival::kWhileLoading);
    // While the player reads a menu, what comes after it is read.
    session_.content().library.read_ahead(stage::assets_of(*session_.game()), stage::kMostBytesAhead);
    watch_.lap();
  }

  void run() {
    while (!host_.quitting()) {
      if (host_.replaces_world()) {
        change_world();
        continue;
      }
      host_.carry_out_requests();
      if (!host_.desk().paused && frames_.fixed_quality() != rehearsed_choice_) {
        house_.curtain.lower(kPatience);
        open();
      } else if (!host_.quitting()) {
        frame();
      }
    }
    house_.curtain.begin_closing();
    house_.renderer.finish();
    store();
  }

 private:
  void store() {
    host_.store();
    if (!record_.empty()) session_.write_recording(record_);
  }

  /// A game can ask for a frame that takes minutes, and nothing but the end of the process stops the driver.
  void sit_out_slow_frame() {
    house_.curtain.attend();
    if (!house_.curtain.is_overdue()) return;
    if (!is_changing_world_) store();  // Another thread has the host then, and has stored first.
    std::fflush(nullptr);
    std::_Exit(EXIT_SUCCESS);
  }

  void frame() {
    house_.curtain.attend();
    const auto seconds = static_cast<float>(watch_.lap() / 1000);
    frames_.advance(house_.curtain.take_events(), seconds);
    frames_.draw();
    frames_.listen(seconds);
  }

  void change_world() {
    house_.curtain.lower(kPatience);
    is_changing_world_ = true;
    house_.curtain.wait_for(std::async(std::launch::async, [this] { host_.carry_out_requests(); }),
                            [this](float seconds) {
                              frames_.play_on(seconds);
                              house_.curtain.show(0);
                            });
    is_changing_world_ = false;
    open();
  }

  void behind_curtain(const std::function<void()>& work) {
    house_.curtain.wait_for(std::async(std::launch::async, work), [this](float seconds) { frames_.play_on(seconds); });
  }

  /// With each quality that play may come to have before the next wait.
  std::vector<render::Settings> settings_to_come() {
    const std::optional<render::Quality> fixed = frames_.fixed_quality();
    const render::Quality best = fixed ? *fixed : house_.auto_quality.set_ceiling();
    std::vector<render::Settings> all;
    for (const render::Quality quality : {render::Quality::kLow, render::Quality::kMedium, render::Quality::kHigh}) {
      if (fixed ? quality == best : quality <= best) all.emplace_back(settings_).quality = quality;
    }
    return all;
  }

  void rehearse() {
    rehearsed_choice_ = frames_.fixed_quality();
    const world::World& world = session_.world();
    const Programme wanted{session_.game(), world.level().id, host_.view().size, settings_to_come()};
    if (world.level_desc().backdrop || std::exchange(rehearsed_, wanted) == wanted) return house_.stage.clear();
    house_.rehearsal.run(wanted.game, world, wanted.size, wanted.settings, [this](float share) {
      return house_.curtain.show(glm::mix(kShareOfWorld, kShareBeforeFrame, share));
    });
  }

  struct Programme {
    std::shared_ptr<world::Game> game;
    std::string level;
    ivec2 size{0};
    std::vector<render::Settings> settings;

    bool operator==(const Programme&) const = default;
  };

  Host& host_;
  world::Session& session_ = host_.desk().session;
  Playhouse& house_;
  const render::Settings settings_;
  const std::filesystem::path record_;
  Frames frames_;
  Stopwatch watch_;
  bool is_changing_world_ = false;
  Programme rehearsed_;
  std::optional<render::Quality> rehearsed_choice_;
};

/// Gives the session its first world. Returns the rescued save that it has tried, if any.
std::optional<Rescued> begin_or_resume(world::Session& session, const RunOptions& options,
                                       const world::Recording* recording) {
  if (recording != nullptr) {
    session.start(*recording);
    return std::nullopt;
  }
  std::optional<Rescued> rescued;
  if (options.level.empty() && options.load.empty() && options.record.empty() && !options.bot)
    rescued = load_rescued(session, folders_for(session, options).data);
  if (!rescued || !rescued->failure.empty()) begin(session, options);
  return rescued;
}

}  // namespace

void play(const RunOptions& options, const WindowOptions& window, const world::Recording* recording) {
  // Faults in the XML are reported before any window opens.
  world::Session session(options.source, options.modules);
  const world::GameDesc& game = session.game()->desc();
  if (recording == nullptr && options.load.empty())
    (void)session.game()->level(options.level.empty() ? game.level : options.level);
  ui::LoadingScreen screen(title_of(game), logo_of(session));

  // The world is made while the window and the device are.
  std::optional<Rescued> rescued;
  std::future<void> beginning =
      std::async(std::launch::async, [&] { rescued = begin_or_resume(session, options, recording); });
  std::optional<Playhouse> house;
  try {
    house.emplace(platform::WindowDesc{title_of(game), window.size}, screen);
  } catch (const Error&) {
    beginning.get();  // A bad file counts for more than a missing display.
    throw;
  }
  house->curtain.lower(0);
  house->curtain.wait_for(std::move(beginning), [&](float /*seconds*/) { house->curtain.show(0); });

  Host host(session, options, window.size, recording);
  host.watch_for_edits();
  if (rescued) resume(host, *rescued);
  Player player(host, *house, window, options.record);
  bool playing = false;
  try {
    player.open();
    playing = true;
    player.run();
  } catch (gpu::DeviceFailure& failure) {
    if (playing && recording == nullptr) failure.aftermath = rescue(host);
    if (!playing && rescued)
      failure.aftermath =
          fmt::format("The next start is a fresh one. To try this save again, use --load\n{}", rescued->file.string());
    throw;
  }
}

}  // namespace scraplight::app
