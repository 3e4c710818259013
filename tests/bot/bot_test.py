"""The bot in small levels of the bundled game. SCRAPLIGHT_PROGRAM names the program."""

import json
import re
import subprocess
import sys
import unittest

from bot_support import PROGRAM, ROOT, BotTest

PLAYERS = ("expert", "novice")

FURNACE = '<light name="furnace" tags="burns" shape="directional" rotation="-90 0 0" intensity="20" range="0"/>'
CORRIDOR = """<static size="1 3 60" position="-9 1.5 -10"/><static size="1 3 60" position="9 1.5 -10"/>"""


def roof(width, length, x, z, name=""):
    return f"""<kinematic name="{name}" model="models/junkyard/container.glb" shape="none" position="{x} 5 {z}"
      scale="{width / 6} 0.1 {length / 2.4}"/>"""


def wall(width, length, x, z):
    return f'<static size="{width} 3 {length}" position="{x} 1.5 {z}"/>'


class Goals(BotTest):
    def test_every_verb_in_turn(self):
        self.level(wall(24, 1, 0, -5) + wall(1, 10, -12, 0) + wall(1, 10, 12, 0) + wall(1, 12, 16, -24) + """
          <group name="goal-1" tags="reach" position="0 0 -10"/>
          <fixture name="goal-2" type="breaker" tags="usable, use" circuit="pump" position="-8 0 -20"/>
          <fixture name="goal-3" type="lamp-post" tags="destroy" position="19 0 -24"/>
          <weapon name="goal-4" type="mortar" tags="take" position="20 0.5 -8"/>
          <weapon type="flamer" position="21 0.5 -8"/>
          <group name="goal-5" tags="hold" position="20 0 15"/>
          <robot type="gunner" position="30 0 24"/>
          <group name="goal-6" tags="escort" position="10 0 20"/><group name="to" position="-15 0 20"/>""")
        for bot in PLAYERS:
            self.assertLess(self.win(bot, seconds=120)["longest_stall"]["seconds"], 12)

    def test_it_finds_a_line_of_fire_into_a_pen_that_it_cannot_enter(self):
        self.level(wall(7, 1, 0, -9) + wall(1, 7, -3, -12) + wall(1, 7, 3, -12) + """
          <static size="7 3 0.2" position="0 1.5 -15" tags="see-through"/>
          <robot name="goal-1" type="dummy" tags="destroy" position="0 0 -12"/>""")
        for bot in PLAYERS:
            self.assertLess(self.win(bot)["place"][2], -15)

    def test_it_goes_round_to_the_part_that_is_marked(self):
        self.level("""<robot name="goal-1" type="dummy" hull="hull-tower" chassis="" engines="" utilities=""
          toughness="1" tags="disarm, destroy" position="0 0 -12"/>""")
        self.assertTrue(self.win("expert")["spared"])

    def test_it_does_not_shoot_at_a_hull_that_is_immune(self):
        self.level("""<fixture name="goal-1" type="lamp-post" health="300" tags="destroy" position="0 0 -12"/>
          <robot type="dummy" hull="hull-immune" position="3 0 0"/>""")
        (self.mod / "types").mkdir()
        for tags, kills in (("immune", 0), ("", 1)):
            (self.mod / "types/immune.xml").write_text(
                f'<types version="1"><hull id="hull-immune" type="hull-trooper" tags="{tags}"/></types>')
            self.assertEqual(self.win("expert")["kills"], kills)

    def test_a_blade_alone_is_enough(self):
        self.level("""<robot name="goal-1" type="dummy" tags="destroy" position="0 0 -12"/>""")
        (self.mod / "types").mkdir()
        (self.mod / "types/blade.xml").write_text(
            '<types version="1"><robot id="blade" type="ghost" weapons="cutter"/></types>')
        for bot in PLAYERS:
            self.win(bot, "--build", "blade", seconds=20)

    def test_a_goal_that_cannot_be_reached_shows_as_a_stall(self):
        self.level(wall(90, 1, 0, -5) + '<group name="goal-1" tags="reach" position="0 0 -15"/>')
        self.assertGreater(self.play("expert", seconds=20)["longest_stall"]["seconds"], 15)


class BurningLight(BotTest):
    GOAL = FURNACE + CORRIDOR + '<group name="goal-1" tags="reach" position="0 0 -22"/>'

    def test_it_takes_the_long_way_in_the_shade(self):
        self.level(self.GOAL + roof(16, 4, 0, 0) + roof(3, 22, 6, -11) + roof(16, 4, 0, -22))
        for bot in PLAYERS:
            self.assertLess(self.win(bot)["burnt"], 0.25)

    def test_it_waits_for_a_moving_shadow_and_walks_with_it(self):
        self.level(self.GOAL + roof(8, 4, 0, 0) + roof(8, 4, 0, -22) + roof(4, 4, 0, -19, "mover") + """
          <group name="from" position="0 6 -19"/><group name="to" position="0 6 -3"/>""")
        for bot in PLAYERS:
            self.assertLess(self.win(bot)["burnt"], 0.25)

    def test_it_runs_for_it_if_no_shadow_comes(self):
        self.level(self.GOAL + roof(8, 4, 0, 0) + roof(8, 14, 0, -17))
        for bot in PLAYERS:
            self.assertTrue(0.4 < self.win(bot)["burnt"] < 2)


class Honesty(BotTest):
    def test_what_is_off_the_screen_changes_nothing(self):
        def place_with_foes_at(x):
            self.level("".join(f'<robot type="dummy" position="{x} 0 {30 + 2 * row}"/>' for row in range(6)))
            return self.play("expert", seconds=1)["place"]

        self.assertEqual(place_with_foes_at(-40), place_with_foes_at(40))
        self.assertNotEqual(place_with_foes_at(40), [0, 0, 0])

    def test_it_follows_the_arrow_to_the_last_foe(self):
        self.level('<robot type="dummy" position="-38 0 30"/>')
        self.assertEqual(self.play("expert", seconds=14)["kills"], 1)

    def test_the_code_that_decides_cannot_reach_the_world(self):
        for source in (ROOT / "src/bot").iterdir():
            if source.stem not in ("bot", "observer", "progress"):
                self.assertIsNone(re.search(r"world/|World\b|robots/robots\.h|observer\.h", source.read_text()), source)

    def test_a_fight_replays_without_the_bot_and_repeats_with_it(self):
        words = ("--level", "arena", "--bot", "expert", "--ticks", 1800, "--state", "kills")
        recording = self.mod / "fight.rec"
        first = self.simulate(*words, "--record", recording)
        self.assertGreater(first["state"]["kills"], 10)
        self.assertEqual(json.loads(self.run_program("replay", recording, "--json").stdout)["hash"], first["hash"])
        self.assertEqual(self.simulate(*words)["hash"], first["hash"])


class Commands(BotTest):
    def test_a_game_without_the_actions_is_refused(self):
        errors = self.run_program("simulate", ROOT / "games/lab", "--bot", "expert", status=1).stderr
        self.assertRegex(errors, "a bot cannot play this game: .*action")

    def test_bad_usage(self):
        self.assertIn("expert", self.run_program("simulate", "--bot", "clever", status=2).stderr)
        self.assertIn("--bot", self.run_program("simulate", "--stance", "dark", status=2).stderr)

    def test_state_is_reported_by_its_path(self):
        self.level("")
        (self.mod / "course.lua").write_text("""return { on_start = function()
          state.all = { list = { 1, 2.5, "x" }, who = world.find("chase"), at = vec3(1, 2, 3), [7] = true } end }""")
        state = self.play("idle", "--state", "all", "--state", "all.list", seconds=0)["state"]
        self.assertEqual(state["all"], {"list": [1, 2.5, "x"], "who": "chase", "at": [1, 2, 3], "7": True})
        self.assertEqual((state["all.list"], state["burnt"]), ([1, 2.5, "x"], None))

    def test_a_picture_shows_the_bots_play(self):
        self.level('<group name="goal-1" tags="reach" position="9 0 0"/><static type="fence" position="0 0 -3"/>')
        for bot in ("idle", "expert"):
            self.run_program("render", ROOT / "games/scraplight", "--level", "course", "--mod", self.mod,
                             "--bot", bot, "--time", 1, "--size", "96x54",
                             "--quality", "low", "--out", self.mod / f"{bot}.png")
        self.assertNotEqual((self.mod / "idle.png").read_bytes(), (self.mod / "expert.png").read_bytes())


class Balance(BotTest):
    """Only what holds by a wide margin on any seed. bench/balance.py judges the rest, over many."""

    def arena(self, bot, ticks, *words):
        return self.simulate("--level", "arena", "--bot", bot, "--ticks", ticks, "--state", "kills", *words)

    def test_more_skill_lasts_longer(self):
        idle, novice = (self.arena(bot, 20000, "--option", "difficulty=hard") for bot in ("idle", "novice"))
        self.assertEqual((idle["outcome"], novice["outcome"]), ("lost", "lost"))
        self.assertGreater(novice["ticks"], idle["ticks"])
        self.assertEqual(self.arena("expert", novice["ticks"], "--option", "difficulty=hard")["outcome"], "running")

    def test_each_build_fights(self):
        for build in ("ghost", "lamplighter", "bulldozer"):
            report = self.arena("expert", 1800, "--build", build)
            self.assertEqual(report["outcome"], "running", build)
            self.assertGreater(report["state"]["kills"], 10, build)

    def test_the_judge_fails_runs_that_are_too_short_to_differ(self):
        brief = ("--seeds", "1", "--seconds", "1", "--drill-seconds", "1")
        done = subprocess.run([sys.executable, "-B", ROOT / "bench/balance.py", "--program", PROGRAM, *brief],
                              capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (1, ""))
        self.assertIn("FAILS: the expert outlasts the novice", done.stdout)


class Missions(BotTest):
    """A few of the runs of bench/campaign.py."""

    def mission(self, number, bot, ticks, *words):
        return self.simulate("--level", f"mission-{number}", "--bot", bot, "--ticks", ticks, *words)

    def test_the_expert_wins_without_stalling(self):
        for number, build in ((1, "ghost"), (4, "bulldozer"), (5, "lamplighter")):
            report = self.mission(number, "expert", 36000, "--build", build, "--seed", 7)
            self.assertEqual(report["outcome"], "won", number)
            self.assertLess(report["longest_stall"]["seconds"], 60, number)

    def test_the_novice_wins_the_first_on_easy_and_the_idle_bot_does_not(self):
        self.assertEqual(self.mission(1, "novice", 36000, "--option", "difficulty=easy")["outcome"], "won")
        self.assertNotEqual(self.mission(1, "idle", 7200, "--option", "difficulty=easy")["outcome"], "won")


if __name__ == "__main__":
    unittest.main()
