"""`scraplight drive`, on a game of one menu."""

import json
import struct
import subprocess
import unittest

from play_support import BAD_INPUT, PROGRAM, GameTest

GAME = {
    "game.xml": '<game version="1" id="menu" level="empty" interface="menu.lua" menus="false"/>',
    "levels/empty.xml": '<level version="1"/>',
    "menu.lua": """return {
        draw = function()
          return ui.panel { id = "page", modal = true, width = 200, height = 260,
            ui.button { "One", id = "one" }, ui.button { "Two", id = "two" }, ui.button { "Three", id = "three" },
            ui.text { "pressed ", state.pressed or "nothing" }, ui.text { ("cut "):rep(30), lines = 1 },
            ui.text { ("spilt "):rep(60) } }
        end,
        on_widget = function(id)
          state.pressed = id
          ui.focus(id == "one" and "three" or "absent")
        end }""",
}


class Drive(GameTest):
    def drive(self, *orders, status=0):
        self.write(GAME)
        result = subprocess.run([PROGRAM, "drive", self.game, "--size", "640x360", "--quality", "low"], text=True,
                                input="".join(f"{order}\r\n" for order in orders), capture_output=True,
                                env=self.environment, cwd=self.home)
        self.assertEqual(result.returncode, status, result.stderr)
        return json.loads(result.stdout.splitlines()[-1]), result.stderr

    def test_keys_a_pad_and_the_mouse_work_a_menu(self):
        first, _ = self.drive("wait 7")
        self.assertEqual((first["ticks"], first["focus"]), (7, "one"))
        click = ("point {} {}".format(*first["controls"]["two"]), "press MouseLeft")
        for orders in ("press Down", "press Enter"), ("press PadDown", "press PadA"), click:
            answer, _ = self.drive("wait 2", *orders, "wait 1")
            self.assertEqual(("pressed two" in answer["texts"], answer["focus"]), (True, "two"))

    def test_a_hurry_runs_just_the_ticks_asked_for(self):
        self.assertEqual(self.drive("hurry 37", "hurry 0", "hurry 15")[0]["ticks"], 52)

    def test_a_script_moves_the_focus(self):
        self.assertEqual(self.drive("wait 2", "press Enter")[0]["focus"], "three")

    def test_text_that_is_cut_or_spills_is_reported(self):
        self.assertEqual([text.split()[0] for text in self.drive("wait 1")[0]["clipped"]], ["cut", "spilt"])

    def test_a_picture_has_the_size_of_the_screen(self):
        self.drive("wait 1", "picture a menu.png")
        self.assertEqual(struct.unpack_from(">II", (self.home / "a menu.png").read_bytes(), 16), (640, 360))

    def test_a_bad_order_is_named_by_its_line(self):
        for order, cause in (("dance", "an order is"), ("wait", "an order is"), ("wait 1.5", "an order is"),
                             ("point 1 2 3", "an order is"), ("press Entr", '"Enter"'), ("picture a.lua", ".png")):
            self.assertRegex(self.drive("wait 1", order, status=BAD_INPUT)[1], f"line 2 of the input: .*{cause}")


if __name__ == "__main__":
    unittest.main()
