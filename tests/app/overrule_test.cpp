// The player can reach the engine's menus whatever a game's interface does.
#include "app/play/host.h"
#include "support/game.h"

namespace scraplight::test {
namespace {

using platform::Key;
using platform::KeyEvent;

class Overrule : public GameTest {
 protected:
  void play(const std::string& draw) {
    folder.write("game.xml", R"(<game version="1" id="test" level="main" interface="hud.lua" menus="false">
      <action id="walk" controls="D"/><action id="use" controls="Enter"/></game>)");
    level("<group/>");
    script("hud.lua", "function s.draw() " + draw + " end");
    start();
    const platform::UserFolders folders{home_.path(), home_.path(), home_.path()};
    host = std::make_unique<app::Host>(*session, app::RunOptions{.folders = folders}, ivec2(640, 360), nullptr);
    frame();
  }

  void frame(const std::vector<platform::Event>& events = {}) {
    host->take_input(events, host->view().size);
    host->update_interface(0.5F, 1);
    host->carry_out_requests();
  }

  void press(Key key, int frames_held = 0) {
    frame({KeyEvent{key, true}});
    for (; frames_held > 0; --frames_held) frame();
    frame({KeyEvent{key, false}});
    frame();
  }

  [[nodiscard]] bool shows_menu() const { return host->hud().survey().focus.starts_with("menus."); }

  TempGame home_;
  std::unique_ptr<app::Host> host;
};

TEST_F(Overrule, HoldingEscapePausesAGameThatRefusesTo) {
  for (const char* draw :
       {"game.pause(false)", "", "return ui.panel { id = 'p', modal = true, ui.button { id = 'b' } }",
        "state.menus_page = 'none' game.pause(false)"}) {
    play(draw);
    press(Key::kEscape, 2);
    EXPECT_FALSE(host->desk().paused || shows_menu()) << draw;
    press(Key::kEscape, 5);
    EXPECT_TRUE(host->desk().paused && shows_menu()) << draw;
    press(Key::kEnter);
    EXPECT_FALSE(host->desk().paused || shows_menu()) << draw;
    host.reset();
  }
}

TEST_F(Overrule, ATapIsEnoughWhenTheInterfaceIsBroken) {
  for (const char* draw : {"error('oops')", "while true do end", "return 7"}) {
    play(draw);
    host->desk().paused = true;  // As losing the focus leaves it.
    press(Key::kEscape);
    EXPECT_TRUE(shows_menu()) << draw;
    press(Key::kEscape);
    press(Key::kEscape);
    EXPECT_TRUE(host->desk().paused && shows_menu()) << draw;
    press(Key::kEscape);
    EXPECT_FALSE(host->desk().paused || shows_menu()) << draw;
    host.reset();
  }
}

TEST_F(Overrule, WhatIsHeldThroughALoadPressesNothing) {
  play("return ui.panel { id = 'p', modal = true, ui.button { id = 'b' } } end function s.on_widget() game.quit()");
  const std::vector<platform::Event> events{KeyEvent{Key::kSpace, true}, KeyEvent{Key::kSpace, false},
                                            KeyEvent{Key::kEnter, true}};
  host->take_input(events, host->view().size, app::Arrival::kWhileLoading);
  EXPECT_TRUE(host->input().held(Key::kEnter));
  frame();
  frame({KeyEvent{Key::kEnter, false}});
  EXPECT_FALSE(host->quitting());
  press(Key::kEnter);
  EXPECT_TRUE(host->quitting());
}

TEST_F(Overrule, AKeyPutDownDuringALoadActsInPlay) {
  play(R"(return not state.left and ui.panel { id = 'p', modal = true, ui.button { id = 'b' } } or {} end
          function s.on_widget() state.left = true)");
  frame();
  frame({KeyEvent{Key::kEnter, true}});
  frame();
  const std::vector<platform::Event> events{KeyEvent{Key::kEnter, false}, KeyEvent{Key::kD, true}};
  host->take_input(events, host->view().size, app::Arrival::kWhileLoading);
  frame();
  frame();
  EXPECT_EQ(platform::Actions(host->preferences().actions).take(), (std::vector<float>{1, 0}));
}

}  // namespace
}  // namespace scraplight::test
