#include "app/play/driver.h"

#include <iostream>
#include <sstream>

#include "app/play/host.h"
#include "app/report.h"
#include "assets/files/names.h"
#include "render/renderer.h"
#include "stage/stage.h"

namespace scraplight::app {
namespace {

constexpr int kTicksInHurriedFrame = 15;

struct Studio {
  gpu::Device device;
  render::Renderer renderer{device};
  stage::Stage stage{renderer.scene()};
};

struct EventOf {
  platform::Event operator()(platform::Key key) const { return platform::KeyEvent{key, down}; }
  platform::Event operator()(platform::Button button) const { return platform::ButtonEvent{button, down, pointer}; }
  platform::Event operator()(platform::Pad control) const { return platform::PadEvent{control, down ? 1.0F : 0.0F}; }
  platform::Event operator()(platform::Wheel /*notch*/) const { throw Error("the wheel cannot be pressed"); }

  bool down = false;
  vec2 pointer{0};
};

class Driver {
 public:
  explicit Driver(Host& host) : host_(host) {}

  void obey(const std::string& order) {
    std::istringstream words(order);
    std::string verb;
    std::string subject;
    words >> verb >> std::ws;
    const auto ends_with = [&](auto&... values) { return (words >> ... >> values) && (words >> std::ws).eof(); };
    if (int frames = 0; verb == "wait" && ends_with(frames)) {
      for (; frames > 0 && !host_.quitting(); --frames) frame({});
    } else if (int ticks = 0; verb == "hurry" && ends_with(ticks)) {
      for (; ticks > 0 && !host_.quitting(); ticks -= kTicksInHurriedFrame)
        frame({}, std::min(ticks, kTicksInHurriedFrame));
    } else if (vec2 place(0); verb == "point" && ends_with(place.x, place.y)) {
      frame({platform::MotionEvent{.position = place, .travel = place - host_.input().pointer()}});
    } else if (verb == "press" && ends_with(subject)) {
      const platform::Control control = platform::parse_control(subject);
      for (const bool down : {true, false}) frame({std::visit(EventOf{down, host_.input().pointer()}, control)});
    } else if (verb == "picture" && std::getline(words, subject, '\r')) {
      take_picture(subject);
    } else {
      throw Error(R"(an order is "wait FRAMES", "hurry TICKS", "point X Y", "press CONTROL" or "picture FILE")");
    }
  }

  void answer() const {
    const world::World& world = session_.world();
    const ui::Survey survey = host_.hud().survey();
    Report controls = Report::object();
    for (const auto& [id, middle] : survey.controls) controls[id] = {middle.x, middle.y};
    const Report report{{"level", world.level().id}, {"outcome", world::name_of(world.outcome)},
                        {"ticks", world.tick()},     {"focus", survey.focus},
                        {"controls", controls},      {"texts", survey.texts},
                        {"clipped", survey.clipped}};
    std::cout << report.dump(-1, ' ', false, Report::error_handler_t::replace) << '\n' << std::flush;
  }

 private:
  void frame(const std::vector<platform::Event>& events, int ticks = 1) {
    host_.take_input(events, host_.view().size);
    host_.do_chores(world::kTickSeconds);
    for (int tick = 0; tick < ticks && !host_.desk().paused; ++tick) host_.tick();
    host_.update_interface(static_cast<float>(ticks) * world::kTickSeconds, 1);
    host_.carry_out_requests();
  }

  void take_picture(const std::string& file) {
    if (!assets::fold_case(file).ends_with(".png")) throw Error("a picture's name ends with .png");
    Studio& studio = studio_ ? *studio_ : studio_.emplace();
    host_.dress(studio.stage, 1);
    studio.renderer.draw(host_.view());
    assets::write_png(file, studio.renderer.read_picture());
  }

  Host& host_;
  world::Session& session_ = host_.desk().session;
  std::optional<Studio> studio_;  ///< Without pictures, no Vulkan is needed.
};

}  // namespace

bool drive(const RunOptions& options, const WindowOptions& window) {
  world::Session session(options.source, options.modules);
  begin(session, options);
  Host host(session, options, window.size, nullptr);
  host.view().settings = window.settings;
  Driver driver(host);
  std::string order;
  for (int line = 1; !host.quitting() && std::getline(std::cin, order); ++line) {
    try {
      driver.obey(order);
    } catch (const Error& failure) {
      host.store();
      throw Error("line {} of the input: {}", line, failure.what());
    }
    driver.answer();
  }
  host.store();
  if (!options.record.empty()) session.write_recording(options.record);
  return session.faults().empty();
}

}  // namespace scraplight::app
