#include "app/authoring.h"

#include <array>

#include "app/play/interface.h"
#include "core/files.h"
#include "world/check.h"

namespace scraplight::app {
namespace {

/// Draws the interface of the first level, in play and paused, with no window. Prints its faults, and counts them.
size_t try_interface(std::shared_ptr<world::Content> content, std::span<const world::Module> modules) {
  world::Session session(std::move(content), modules);
  const world::GameDesc& game = session.game()->desc();
  if (game.interface_script.empty()) return 0;
  session.start(game.level, 0);
  Faults none;
  Preferences preferences({}, game, none);
  const platform::Input input;
  const render::View view;
  Profiles profiles({}, game.id);
  Desk desk{session, preferences, profiles, input, view};
  Interface screen(desk);
  for (const bool paused : {false, true}) {
    desk.paused = paused;
    if (const std::string refusal = screen.update({}, world::kTickSeconds).error; !refusal.empty()) {
      session.report({{session.content().files.locate(game.interface_script), 0, refusal}});
    }
    session.step();
  }
  return session.faults().size();
}

}  // namespace

bool check(const world::GameSource& source, std::span<const world::Module> modules) {
  const auto content = std::make_shared<world::Content>(source);
  const world::CheckReport report = world::check_game(content, modules);
  for (Fault remark : report.remarks) {
    remark.message.insert(0, "warning: ");
    fmt::print(stderr, "{}\n", remark.text());
  }
  for (const Fault& fault : report.faults) fmt::print(stderr, "{}\n", world::full_text(fault));
  const size_t faults = report.faults.empty() ? try_interface(content, modules) : report.faults.size();
  const auto counted = [](size_t count, const char* noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
  };
  fmt::print("{}, {}\n", counted(faults, "fault"), counted(report.remarks.size(), "warning"));
  return faults == 0;
}

void write_references(const std::filesystem::path& folder, std::span<const world::Module> modules) {
  const std::vector<world::Module> all = world::with_engine(modules);
  const world::Tables tables(all);
  const script::Api simulation = world::declared_api(all, true);
  const script::Api presentation = world::declared_api(all, false);
  const std::array<script::NamedApi, 2> apis{{{"simulation", &simulation}, {"interface", &presentation}}};

  std::error_code ignored;  // Writing then says what is wrong.
  std::filesystem::create_directories(folder, ignored);
  const auto write = [&](const char* name, const std::string& text) {
    write_file(folder / name, {reinterpret_cast<const uint8_t*>(text.data()), text.size()});
  };
  write("scraplight.xsd", assets::write_schema(tables.vocabulary));
  write("xml-reference.md", assets::write_reference(tables.vocabulary));
  write("scraplight.lua", script::write_annotations(apis));
  write("lua-reference.md", script::write_reference(apis));
}

}  // namespace scraplight::app
