// Times the level editor's work in a level of 15,000 elements, made of the bundled game's types. Each time includes
// bringing the render scene up to date, so it is all that the processor adds to a frame. It also times opening and
// saving a level of a tenth that size, that size and ten times it.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <random>

#include "core/files.h"
#include "core/random.h"
#include "core/stopwatch.h"
#include "editor/document/open_level.h"
#include "editor/document/picking.h"
#include "robots/module.h"
#include "stage/stage.h"

namespace scraplight::editor {
namespace {

constexpr int kElements = 15'000;
constexpr float kWidth = 400;  // Metres.
constexpr float kDragStep = 0.5F;
constexpr int kRepeats = 100;
constexpr float kFrameSeconds = 1.0F / 60;

/// Mostly scenery, with 150 each of robots, fixtures, lights and loose bodies.
std::vector<uint8_t> write_level(size_t elements) {
  const float width = kWidth * std::sqrt(static_cast<float>(elements) / kElements);
  constexpr size_t kPeriod = 100;
  constexpr std::array kRare{R"(robot type="gunner")", R"(fixture type="lamp-beacon")", R"(light range="6")",
                             R"(dynamic size="0.6")"};
  constexpr std::array kScenery{R"(static type="truss")", R"(static type="dead-walker")", R"(static type="shreds")"};
  Random random{1};
  std::string text = "<level version=\"1\" exposure=\"1\">\n";
  for (size_t index = 0; index < elements; ++index) {
    const vec2 place = (vec2{random.fraction(), random.fraction()} - 0.5F) * width;
    const char* what =
        index % kPeriod < kRare.size() ? kRare.at(index % kPeriod) : kScenery.at(index % kScenery.size());
    text += fmt::format("  <{} name=\"thing{}\" position=\"{:.1f} 0 {:.1f}\" rotation=\"0 {} 0\"/>\n", what, index,
                        place.x, place.y, index % 360);
  }
  text += "</level>\n";
  return {text.begin(), text.end()};
}

class Editing {
 public:
  explicit Editing(Document& document) : document_(document) {
    view_.size = {1920, 1080};
    view_.camera = {{0, 28, 18}, look_along({0, -28, -18})};
    show();
  }

  void run() {
    time("a frame with no edit", [&](int) { document_.preview().advance(kFrameSeconds); });
    time("pick",
         [&](int) { (void)pick(document_, view_.camera, view_.aspect(), {random_.fraction(), random_.fraction()}); });
    time("pick along the ground",
         [&](int) { (void)pick_surface(document_, {{-kWidth, 1, random_.fraction() * kWidth / 2}, {1, 0, 0}}); });
    time("pick by rectangle",
         [&](int) { (void)pick_within(document_, view_.camera, view_.aspect(), vec2(0), vec2(1)); });
    const std::vector<ElementId> all = document_.members(ElementId::kLevel);
    const std::span<const ElementId> scenery = std::span(all).last(1);
    drag("a prop", scenery);
    drag("a robot", std::span(all).first(1));
    drag("100 objects", std::span(all).first(100));
    drag("1,000 objects", std::span(all).first(1000));
    time("a slider's step", [&](int count) { document_.set(scenery, "scale", 1 + count / double{kRepeats}); });
    time("place", [&](int) { document_.place({"truss"}); });
    time("duplicate", [&](int) { document_.duplicate(scenery); });
    time("delete", [&](int count) { document_.remove(std::span(all).subspan(count, 1)); });
    time("undo that", [&](int) { document_.undo(); });
    time("take a copy for recovery", [&](int) { (void)document_.snapshot(); });
  }

 private:
  void show() { stage_.update(document_.preview().world(), 1, view_); }

  void time(const std::string& name, const std::function<void(int)>& work, const std::function<void()>& untimed = {}) {
    std::vector<double> times;
    for (int count = 0; count < kRepeats; ++count) {
      if (untimed) untimed();
      // The processor's time, since a busy machine would otherwise decide which is slowest.
      const std::clock_t start = std::clock();
      work(count);
      show();
      times.push_back(static_cast<double>(std::clock() - start) * std::milli::den / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    fmt::print("| {} | {:.2f} | {:.2f} |\n", name, times[times.size() / 2], times.back());
  }

  void drag(const std::string& name, std::span<const ElementId> ids) {
    std::vector<Move> moves;
    for (const ElementId id : ids) moves.push_back({id, document_.placement(id)});
    document_.begin_step("Drag");
    time("a drag's step, " + name, [&](int) {
      for (Move& move : moves) move.to.position.x += kDragStep;
      document_.move(moves);
    });
    const auto redo = [&] {
      document_.redo();
      show();
    };
    time("undo that", [&](int) { document_.undo(); }, redo);
  }

  Document& document_;
  render::Scene scene_;
  stage::Stage stage_{scene_};
  render::View view_;
  Random random_{2};
};

void run_editing() {
  const auto content = std::make_shared<world::Content>(world::GameSource{BUNDLED_GAME});
  const auto game = world::Game::open(content, std::array{robots::module()});
  const std::vector<uint8_t> bytes = write_level(kElements);
  Stopwatch watch;
  Document document(game, "large", bytes);
  fmt::print("{} elements, {} objects: opened in {:.0f} ms\n", kElements, document.preview().world().objects().count(),
             watch.lap());
  fmt::print("| Work | Median, ms | Slowest, ms |\n|---|--:|--:|\n");
  Editing(document).run();
}

/// By the clock on the wall. Opening includes the game's XML, the models and the first render scene.
void time_files() {
  namespace fs = std::filesystem;
  const fs::path folder = fs::temp_directory_path() / fmt::format("scraplight-bench-{:08x}", std::random_device()());
  fs::create_directories(folder / "mod/levels");
  fmt::print("\n| Elements | Open, ms | Save, ms |\n|--:|--:|--:|\n");
  for (const int elements : {kElements / 10, kElements, kElements * 10}) {
    write_file(folder / "mod/levels/large.xml", write_level(elements));
    Stopwatch watch;
    OpenLevel level({.source = {BUNDLED_GAME, {folder / "mod"}},
                     .modules = {robots::module()},
                     .level = "large",
                     .recovery_folder = folder / "recovery"});
    const Editing shown(level.document());
    const double open_ms = watch.lap();
    level.document().place({"truss"});
    fmt::print("| {} | {:.0f} | {:.0f} |\n", elements, open_ms, milliseconds_of([&] { level.save(); }));
  }
  fs::remove_all(folder);
}

}  // namespace
}  // namespace scraplight::editor

int main() try {
  scraplight::editor::run_editing();
  scraplight::editor::time_files();
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 1;
}
