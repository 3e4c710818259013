"""The campaign through its real interface. Only the whole run, and what was released, use the real missions."""

import random
import shutil
import struct
import time
import unittest

from campaign_support import DIE, FAIL, FETCH, RELEASED, SKIP, CampaignTest

MISSIONS, WIN_SCRAP = 8, 60
FIRST_GOAL, SECOND_GOAL = "Throw the breaker behind the big gate", "Get out"
MOST_SECONDS = 30 * 60  # for a mission, with its deaths
PERKS = ["vent", "shockwave", "quick-boot", "scavenger", "last-spark", "flashover", "ambush"]


class WholeRun(CampaignTest):
    def fit(self, run, slot, about):
        run.focus("slots")
        run.press("PageUp", *["Down"] * (slot - 1), "Enter")
        self.assertEqual(run.screen["focus"], f"parts:{slot}")
        run.pick(f"parts:{slot}", about)
        run.press("Escape")
        self.assertEqual(run.screen["focus"], "slots")

    def grow(self, run, won):
        """Makes the reference build, and spends what there is on it."""
        if won == 1:
            run.choose("tab:garage")
            for slot, about in ((5, "Knocks back"), (6, "Takes the hits"), (7, "Throws a light")):
                self.fit(run, slot, about)
        run.choose("tab:ranks")
        run.focus("rank")
        for row in (3, 4, 0, 2, 1) * 2:  # The fitted parts come first: hull, chassis, engine and two weapons.
            run.press("PageUp", *["Down"] * row, "Enter")
        run.choose("tab:perks", *(f"perk:{perk}" for perk in PERKS), "tab:missions")

    def test_the_bot_plays_from_a_new_game_to_an_ending_with_a_quit_after_each_mission(self):
        for won in range(MISSIONS):
            run = (self.continued if won else self.new_game)("--bot", "expert", stand_in=False)
            if won:
                self.grow(run, won)
            run.choose("deploy")
            self.assertEqual(run.screen["level"], f"mission-{won + 1}")
            run.wait_for("go_on", MOST_SECONDS)
            self.assertTrue(run.shows("MISSION COMPLETE"))
            if won + 1 == MISSIONS:
                run.choose("go_on", "go_on")
                self.assertTrue(run.shows("The Scraplight project"))
            self.finish(run)
            self.assertEqual(run.clipped, set())
        run = self.launch(stand_in=False)
        self.assertTrue(run.shows("Campaign complete"))
        run.choose("continue", "ending")
        self.assertEqual(run.screen["focus"], "go_on")


class Growth(CampaignTest):
    def test_a_win_counts_once_however_its_results_are_left(self):
        run = self.new_game()
        run.win()
        run.wait(600)
        run.kill()
        run = self.continued()
        self.assertEqual((run.screen["level"], run.after("Scrap"), run.after("Experience")), ("garage", "60", "200"))
        run.choose("mission:1")
        run.win()
        run.choose("go_on")
        self.assertEqual((run.after("Scrap"), run.after("Experience")), ("120", "400"))
        self.assertIn("mission:2", run.screen["controls"])
        self.assertNotIn("mission:3", run.screen["controls"])
        self.finish(run)

    def test_what_is_bought_and_chosen_reaches_the_mission(self):
        self.write({"types/tell.xml": '<types version="1"><game script="scripts/game.lua, tell.lua"/></types>',
                    "tell.lua": 'return { on_start = function() if world.level() == "mission-3" then '
                                'print(state.difficulty, next(state.perks)) end end }'})
        run = self.new_game()
        for _ in range(2):
            run.win()
            run.choose("go_on", "tab:missions")
        run.choose("tab:perks", "perk:ambush", "perk:ambush", "perk:vent")
        run.choose("difficulty:hard", "tab:ranks", "rank", "rank", "rank")
        self.assertEqual((run.after("Scrap"), run.after("Experience")), (str(120 - 35 - 70), str(400 - 250)))
        run.choose("deploy", "deploy")
        self.assertTrue(run.shows(str(260 * 14 // 10)), "two ranks add two fifths to the hull")
        self.assertEqual(run.quit(), (0, "hard\tambush\ttrue\n"))

    def test_parts_are_offered_once_they_are_brought_home(self):
        run = self.new_game()
        run.choose("deploy")
        run.press(FETCH, "E")
        self.assertTrue(run.shows("Fitted: Cutter"), run.screen)
        run.press("Escape")
        run.choose("garage", "tab:ranks")
        self.assertFalse(run.shows("Cutter") or run.shows("Scattergun"))
        run.choose("tab:missions", "restart", "restart")
        run.press(FETCH, "E")
        run.skip(3)
        run.wait_for("go_on", seconds=10)
        run.choose("go_on", "tab:ranks")
        self.assertTrue(run.shows("Cutter") and run.shows("Scattergun"))
        self.assertFalse(run.shows("Scout"))

    def test_the_arena_offers_a_reward_once_a_campaign_has_it(self):
        self.write({"types/reward.xml": '<types version="1"><patch id="hull-scout" tags="stock, reward"/></types>'})
        run = self.launch()
        run.choose("arena")
        self.assertEqual((run.shows("Worker"), run.shows("Scout")), (True, False))
        run.choose("title", "campaign", "profile:2")
        for _ in range(2):
            run.win()
            run.choose("go_on", "tab:missions")
        run.choose("title", "arena")
        self.assertTrue(run.shows("Scout"))

    def test_profiles_stay_apart_and_erasing_asks_first(self):
        run = self.new_game()
        run.win()
        run.choose("go_on", "title", "campaign", "profile:3")
        self.assertEqual(run.after("Scrap"), "0")
        run.choose("title", "campaign", "erase:1")
        run.press("Enter")
        self.assertTrue(run.shows("Mission 2"))
        run.choose("erase:1", "erase")
        self.assertEqual((run.shows("Mission 2"), run.shows("Mission 1"), self.profile.exists()), (False, True, False))


class Checkpoints(CampaignTest):
    def at_second_checkpoint(self):
        run = self.new_game()
        run.choose("deploy")
        run.skip(1)
        self.assertTrue(run.shows(SECOND_GOAL))
        return run

    def test_play_resumes_within_two_seconds_of_a_defeat_and_after_a_quit(self):
        run = self.at_second_checkpoint()
        for key in DIE, FAIL:
            run.press(key)
            self.assertEqual(run.screen["outcome"], "lost")
            run.wait(90)
            self.assertEqual((run.screen["outcome"], run.shows(SECOND_GOAL)), ("running", True))
            self.assertEqual(run.shows("The cart was destroyed"), key == FAIL)
        self.finish(run)
        self.assertTrue(self.continued().shows(SECOND_GOAL))

    def test_the_pause_menu_asks_before_it_drops_what_was_played_since(self):
        self.finish(self.at_second_checkpoint())
        for way, level in ("checkpoint", "mission-1"), ("garage", "garage"), ("title", "title"):
            run = self.continued()
            run.wait(5 * 60)
            run.press("Escape")
            played = run.screen["ticks"]
            run.choose(way)
            self.assertEqual((run.shows("since the last checkpoint"), run.screen["focus"]), (True, "back"))
            run.press("Enter")
            self.assertEqual((run.shows("PAUSED"), run.screen["ticks"]), (True, played))
            run.choose(way, "drop")
            self.assertEqual((run.screen["level"], "drop" in run.screen["controls"]), (level, False))
            self.assertLess(run.screen["ticks"], played)
            self.finish(run)
        run = self.continued()
        run.press("Escape")
        run.choose("title")
        self.assertEqual(run.screen["level"], "title")

    def test_one_of_another_run_or_mission_is_not_resumed(self):
        run = self.at_second_checkpoint()
        stale = self.checkpoint.read_bytes()
        run.skip(2)
        run.wait_for("go_on", seconds=10)
        run.choose("go_on", "tab:missions")
        for number in 1, 2:
            run.choose(f"mission:{number}", "deploy")
            self.finish(run)
            self.checkpoint.write_bytes(stale)
            run = self.continued()
            run.wait(30)
            self.assertEqual((run.screen["level"], run.shows(FIRST_GOAL)), (f"mission-{number}", True))
            run.press("Escape")
            run.choose("garage", "tab:missions")

    def test_one_that_cannot_be_used_is_explained_and_outlasts_later_ones(self):
        self.finish(self.at_second_checkpoint())
        good = self.folder / "good"
        shutil.copytree(self.data, good)
        for spoil, heading in ((damaged, "cannot be loaded"), (newer, "from a newer version")):
            for choice in "load_backup", "restart":
                shutil.rmtree(self.data)
                shutil.copytree(good, self.data)
                spoiled = spoil(self.checkpoint)
                run = self.continued()
                self.assertEqual((run.shows(heading), run.screen["focus"]), (True, "load_backup"))
                run.choose(choice)
                run.wait(30)
                self.assertTrue(run.shows(FIRST_GOAL))
                run.skip(1)
                self.finish(run)
                self.assertNotEqual(self.checkpoint.read_bytes(), spoiled)
                self.assertIn(spoiled, [file.read_bytes() for file in self.checkpoint.parent.iterdir()])

    def test_a_kill_during_a_save_loses_nothing(self):
        """Each kill comes a random moment after the draft of a checkpoint or a profile appears."""
        dice, wins = random.Random(1), 0
        self.finish(self.new_game())
        run = self.continued()
        for round_number in range(16):
            at_win = round_number % 2
            run.choose("mission:1")
            run.choose(*(["restart"] * 2 if "restart" in run.screen["controls"] else ["deploy"]))
            run.skip(2 * at_win)
            run.wait(30)
            folder = (self.profile if at_win else self.checkpoint).parent
            before = set(folder.iterdir()), folder.stat().st_mtime_ns
            print(f"press {SKIP}\nwait 90", file=run.process.stdin, flush=True)
            while (set(folder.iterdir()), folder.stat().st_mtime_ns) == before:
                self.assertIsNone(run.process.poll())
            time.sleep(dice.uniform(0, dice.choice((0.001, 0.005, 0.02))))
            run.kill()

            run = self.continued()
            if run.screen["level"] == "garage":
                self.assertTrue(at_win)
                wins += 1
            else:
                self.assertTrue(run.shows(SECOND_GOAL) or not at_win and run.shows(FIRST_GOAL), run.screen)
                run.press("Escape")
                run.choose("garage", "tab:missions")
            self.assertEqual(int(run.after("Scrap")), wins * WIN_SCRAP)
        self.finish(run)


def damaged(file):
    file.write_bytes(file.read_bytes()[:-9])
    return file.read_bytes()


def newer(file):
    """The version follows the first line."""
    heading, rest = file.read_bytes().split(b"\n", 1)
    file.write_bytes(heading + b"\n" + struct.pack("<I", 99) + rest[4:])
    return file.read_bytes()


class SpoiledProfiles(CampaignTest):
    def setUp(self):
        super().setUp()
        run = self.new_game()
        run.win()
        run.choose("go_on", "difficulty:easy")
        self.finish(run)

    def refuse_and_restore(self, heading, scrap="Scrap"):
        spoiled = self.profile.read_bytes()
        run = self.continued()
        self.assertEqual((run.shows(heading), run.screen["focus"]), (True, "restore"))
        run.choose("back", "profile:1")
        self.finish(run)
        self.assertEqual(self.profile.read_bytes(), spoiled)
        run = self.continued()
        run.choose("restore", "profile:1")
        self.assertEqual(run.after(scrap), str(WIN_SCRAP))
        run.choose("difficulty:hard", "title", "continue", "difficulty:normal")
        self.finish(run)
        return [file.read_bytes() for file in self.profile.parent.iterdir()]

    def test_a_damaged_one_in_russian(self):
        self.set(language="ru")
        self.assertIn(damaged(self.profile), self.refuse_and_restore("Профиль повреждён", scrap="Лом"))

    def test_a_newer_file(self):
        self.assertIn(newer(self.profile), self.refuse_and_restore("This profile is from a newer version"))

    def test_newer_data_in_a_file_of_today(self):
        later = self.folder / "later"
        self.write({"interface/main.lua": 'return { draw = function() profile.set("campaign", '
                                          '{ version = 2, mark = "from tomorrow" }, "campaign-1") end }'}, later)
        self.finish(self.launch("--mod", later))
        self.refuse_and_restore("This profile is from a newer version")
        self.assertIn(b"from tomorrow", self.profile.read_bytes())


class Released(CampaignTest):
    def test_a_campaign_that_a_released_version_stored_goes_on(self):
        shutil.copytree(RELEASED / "data", self.data)
        config = shutil.copytree(RELEASED / "config", self.home / ".config/scraplight/scraplight")
        run = self.continued(stand_in=False)
        self.assertEqual(run.screen["level"], "mission-2")
        for text in "Depot: wait for the pit to drain", "Car stacks: take the hull", "85", "38":  # kills, and scrap
            self.assertIn(text, run.screen["texts"])
        resumed = run.screen["ticks"]
        run.wait(10 * 60)
        self.assertEqual((run.screen["outcome"], run.screen["ticks"]), ("running", resumed + 10 * 60))

        run.press("Escape")
        run.choose("settings")
        run.focus("percent:shake")
        run.press("Left", "Escape")
        run.choose("garage", "drop", "tab:ranks")
        self.assertEqual((run.after("Scrap"), run.after("Experience")), ("66", "544"))
        self.assertEqual([run.shows(part) for part in ("Scattergun", "Flares", "Plate", "Scout")], [True] * 3 + [False])
        self.finish(run)
        rewritten = (config / "settings.xml").read_text()
        for setting in 'shake="0.9"', 'brightness="1.1"', 'game_speed="0.95"', 'text_size="1.2"', 'language="en"':
            self.assertIn(setting, rewritten)


class Guidance(CampaignTest):
    def test_a_place_to_hold_says_so_while_the_player_is_outside_it(self):
        self.write({"stand-in.lua": """
            local script = require("scripts/campaign/mission").define {
              stages = { { goals = { { key = "leave", verb = "hold", at = "exit", seconds = 60 } } } } }
            function script.on_tick()
              if input.pressed("skip") then world.find("player"):teleport(world.find("exit").position) end
            end
            return script"""})
        run = self.launch("--level", "mission-1")
        run.wait(30)
        self.assertTrue(run.shows("inside the ring"))
        run.skip(1)
        self.assertFalse(run.shows("inside the ring"))
        self.finish(run)

    def test_the_map_keeps_what_the_radio_said(self):
        run = self.launch("--level", "mission-1")
        run.wait(7 * 60)
        self.assertFalse(run.shows("WICK"))
        run.press("M")
        self.assertTrue(run.shows("WICK"))

    def test_a_gadget_other_than_flares_has_a_tile(self):
        for utility, has_tile in ("plate", False), ("crane-magnet", True):
            self.write({"types/rig.xml": f'<types version="1"><patch id="starter" utilities="{utility}"/></types>'})
            self.assertEqual("Q" in self.launch("--level", "mission-2").screen["texts"], has_tile)


class Menus(CampaignTest):
    def test_a_pad_reaches_the_first_mission_in_three_presses_and_its_map(self):
        run = self.launch()
        run.press("PadA", "PadA", "PadA")
        self.assertEqual(run.screen["level"], "mission-1")
        run.wait(30)
        for way_out in "PadBack", "PadB":
            run.press("PadBack")
            stopped = run.screen["ticks"]
            run.wait(5)
            self.assertEqual((run.shows("Breaker, on"), run.screen["ticks"]), (True, stopped))
            run.press(way_out)
            self.assertGreater(run.screen["ticks"], stopped)
        run.press("PadStart", "PadDown", "PadA", "PadB")
        self.assertTrue(run.shows("PAUSED"))
        self.finish(run)

    def test_the_language_is_the_systems_until_the_player_chooses(self):
        for system, chosen, word in (("ru_RU.UTF-8", "", "Кампания"), ("fr_FR", "", "Campaign"),
                                     ("ru_RU.UTF-8", "en", "Campaign")):
            self.environment["LANG"] = system
            self.set(language=chosen)
            run = self.launch()
            self.assertIn(word.upper(), map(str.upper, run.screen["texts"]))
            self.finish(run)

    def test_nothing_is_clipped_on_a_tour_by_mouse(self):
        for language, size, scale in (("en", "1920x1080", 1), ("ru", "1280x800", 1), ("ru", "1280x800", 1.4)):
            self.set(language=language, text_size=scale)
            run = self.launch("--size", size)
            for control in "credits", "back", "campaign", "profile:1", "deploy":
                run.click(control)
            run.wait(30)
            run.press("E", "M", "M", "Escape", "Escape", FAIL)
            run.wait(90)
            run.wait(4 * 60)
            run.press("Escape")
            for way in "checkpoint", "garage", "title":
                run.click(way)
                run.click("back")
            run.press("Escape", "E")
            run.skip(3)
            run.wait_for("go_on", seconds=10)
            run.wait(60)
            for control in ("go_on", "tab:ranks", "tab:perks", "tab:missions", "mission:1", "logs", "back", "title",
                            "campaign", "erase:1", "erase"):
                run.click(control)
            self.finish(run)
            self.assertEqual(run.clipped, set(), (language, scale))


if __name__ == "__main__":
    unittest.main()
