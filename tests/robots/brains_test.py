"""Each brain keeps its rule, and the director its pace."""

import math
import unittest

from fights import FightTest, lamp, robot, wall

HUNTER = 'tags="hunter"'
LIT = lamp(0, 0)
ENTRANCES = '<group tags="spawn" position="26 0 0"/><group tags="spawn" position="0 0 -24"/>' \
            '<group tags="spawn" position="4 0 0"/>'


def shoot_off(name, part):
    return f"""if at(0.05) then
      for _, part in ipairs(find("{name}"):parts()) do if part.type == "{part}" then part.object:remove() end end
      find("{name}"):send("part_down", "{part}") end """


def travel(moments):
    return sum(one.distance(other.x, other.z) for one, other in zip(moments, moments[1:]))


class Minds(FightTest):
    def test_a_guard_keeps_its_post_and_a_patrol_its_route(self):
        route = '<group tags="waypoint" position="0 0 8"/>'
        fight = self.fight(14, robot("gunner", 20, 0, "guard") + robot("gunner", 0, -20, "patrol", members=route))
        self.assertLess(travel(fight["guard"]), 0.1)
        self.assertLess(min(moment.distance(0, -28) for moment in fight["patrol"]), 1)
        self.assertLess(min(moment.distance(0, -20) for moment in fight.during("patrol", 8)), 1)

    def test_it_fires_at_the_last_known_place_searches_there_and_goes_home(self):
        vanish = 'if at(0.15) then find("player"):teleport(vec3(40, 0, 40)) find("it").state.ready_at = 1 end'
        fight = self.fight(17, LIT + robot("gunner", 0, -9, "it"), vanish)
        self.assertTrue(any(moment.attacking and not moment.sees for moment in fight.during("it", 1, 3)))
        self.assertLess(min(moment.distance() for moment in fight.during("it", 2, 6.5)), 2)
        self.assertLess(fight["it"][-1].distance(0, -9), 1.5)

    def test_only_allies_in_earshot_are_told(self):
        fight = self.fight(3, LIT + robot("tower", 0, -9) + wall(0, -12, 20, 1) + robot("gunner", 0, -15, "near")
                           + robot("gunner", 0, -30, "far"))
        self.assertGreater(travel(fight["near"]), 4)
        self.assertLess(travel(fight["far"]), 0.1)

    def test_a_hunter_finds_a_player_who_hides_in_the_dark(self):
        fight = self.fight(30, wall(0, -4, 12, 1) + robot("mite", 0, -35, more=HUNTER))
        self.assertGreater(fight.damage(), 0)

    def test_a_pack_spreads_out_and_fires_only_from_the_screen(self):
        names = [f"gunner{index}" for index in range(6)]
        pack = "".join(robot("gunner", index * 1.5 - 4, 16, name) for index, name in enumerate(names))
        fight = self.fight(14, LIT + pack)
        for name in names:
            first = fight.attacks(name)[0]
            self.assertLess(first.distance(), 11.5)
            self.assertLess(first.z, 7.5)
        bearings = sorted(math.degrees(math.atan2(fight[name][-1].x, fight[name][-1].z)) for name in names)
        widest_gap = max((later - earlier) % 360 for earlier, later in zip(bearings, bearings[1:] + bearings[:1]))
        self.assertGreater(360 - widest_gap, 120)

    def test_the_difficulty_reaches_placed_enemies(self):
        names = [f"gunner{index}" for index in range(6)]
        pack = "".join(robot("gunner", index * 2 - 5, -6, name) for index, name in enumerate(names))
        for difficulty, most in (("easy", 2), ("normal", 4)):
            fight = self.fight(3, LIT + pack, options=["--option", f"difficulty={difficulty}"])
            at_once = [sum(moment.attacking for moment in moments) for moments in zip(*(fight[name] for name in names))]
            self.assertEqual(max(at_once), most)


class Brains(FightTest):
    def test_mites_bite_until_a_flare_draws_them_off(self):
        fight = self.fight(7, robot("mite", 0, -3), 'if at(3) then world.spawn("flare", vec3(9, 0.2, 0)) end')
        self.assertGreater(fight.damage(), 0)
        self.assertEqual(fight.during("player", 4)[0].health, fight["player"][-1].health)
        self.assertLess(fight["mite"][-1].distance(9, 0), 2.5)

    def test_mites_go_to_the_brighter_of_two_lures(self):
        lures = "".join(f'<light tags="lure" position="{x} 1 -20" intensity="{candela}" range="9"/>'
                        for x, candela in ((-6, 5), (6, 40)))
        self.assertLess(self.fight(4, lures + robot("mite", 0, -20))["mite"][-1].distance(6, -20), 2.5)

    def test_a_gunner_strafes_and_fires_bursts(self):
        fight = self.fight(9, LIT + robot("gunner", 0, -7))
        self.assertGreater(travel(fight["gunner"]), 12)
        self.assertTrue(all(5 < moment.distance() < 8 for moment in fight["gunner"]))
        self.assertTrue(0.2 < len(fight.attacks("gunner")) / len(fight["gunner"]) < 0.6)
        self.assertGreater(fight.damage(), 0)

    def test_a_gunner_needs_its_lamp_to_see_in_the_dark(self):
        self.assertGreater(self.fight(4, robot("gunner", 0, -7, "it")).damage(), 0)
        self.assertEqual(self.fight(4, robot("gunner", 0, -7, "it"), shoot_off("it", "lamp-gunner")).damage(), 0)

    def test_the_dark_cuts_the_damage_from_hunting_gunners(self):
        pack = "".join(robot("gunner", x, -24, more=HUNTER) for x in (-3, 0, 3))
        dark, lit = (self.fight(30, light + pack).damage() for light in ("", LIT))
        self.assertTrue(0 < dark < lit * 0.75, (dark, lit))

    def test_a_gunner_with_nothing_left_keeps_away(self):
        stripped = shoot_off("it", "rivet") + shoot_off("it", "lamp-gunner")
        fight = self.fight(4, LIT + robot("gunner", 0, -3, "it"), stripped)
        self.assertGreater(fight["it"][-1].distance(), 8)

    def test_a_gunner_follows_in_a_bulwarks_shadow(self):
        fight = self.fight(8, LIT + robot("bulwark", 0, -12) + robot("gunner", 5, -12))
        bulwark, gunner = fight["bulwark"][-1], fight["gunner"][-1]
        self.assertLess(bulwark.distance(), 4.5)
        self.assertLess(gunner.distance(bulwark.x, bulwark.z), 2.6)
        self.assertGreater(gunner.distance(), bulwark.distance() + 1.5)
        self.assertTrue(fight.attacks("bulwark") and fight.attacks("gunner"))

    def test_a_spotter_calls_after_two_seconds_of_sight(self):
        fight = self.fight(8, LIT + robot("spotter", 0, -8))
        seen = next(moment.time for moment in fight["spotter"] if moment.sees)
        (call,) = fight.events["call"]
        self.assertAlmostEqual(call - seen, 2.1, delta=0.2)

    def test_a_spotter_that_loses_its_foe_or_its_lamp_does_not_call(self):
        vanish = 'if at(1.5) then find("player"):teleport(vec3(40, 0, 40)) end'
        for lua in (vanish, shoot_off("it", "lamp-searchlight")):
            self.assertNotIn("call", self.fight(4, LIT + robot("spotter", 0, -8, "it"), lua).events)

    def test_a_stalker_cuts_in_the_dark_and_runs_off(self):
        fight = self.fight(5, robot("stalker", 0, -14))
        struck = fight.attacks("stalker")[0].time
        self.assertLess(struck, 3.2)
        self.assertGreater(fight.damage(), 0)
        self.assertGreater(max(moment.distance() for moment in fight.during("stalker", struck)), 5)

    def test_a_stalker_freezes_for_as_long_as_a_beam_is_on_it(self):
        fight = self.fight(8, robot("stalker", 0, -14), """
            find("player").lamp_on = true find("player"):aim(robots.all("enemy")[1].position)""")
        self.assertLess(travel(fight.during("stalker", 2.5)), 0.1)
        self.assertEqual(fight.damage(), 0)

    def test_a_stalker_does_not_stay_for_ever_under_a_lamp(self):
        fight = self.fight(7, lamp(0, 0, 200) + robot("stalker", 0, -12))
        caught = next(moment.time for moment in fight["stalker"] if moment.light == "lit")
        self.assertLess(travel(fight.during("stalker", caught + 0.4, caught + 2.4)), 0.1)
        self.assertTrue(any(moment.light != "lit" for moment in fight.during("stalker", caught + 2.4)))

    def test_a_lobber_shells_only_the_lit(self):
        dim = self.fight(5, lamp(0, 0, 10) + robot("lobber", 0, -9))
        self.assertEqual((dim["player"][-1].light, dim["lobber"][-1].sees, dim.attacks("lobber")), ("dim", True, []))
        self.assertGreater(self.fight(5, LIT + robot("lobber", 0, -9)).damage(), 0)

    def test_a_bomber_brightens_and_stands_for_half_a_second_before_it_goes_off(self):
        glow = """local glow = find("it") and find("it"):member("glow")
            if glow then print("event glow", glow:get("intensity")) end"""
        fight = self.fight(6, LIT + robot("bomber", 0, -15, "it"), glow)
        self.assertEqual(fight.events["glow"], sorted(fight.events["glow"]))
        self.assertGreater(len(set(fight.events["glow"])), 4)
        self.assertAlmostEqual(fight.events["glow"].count(fight.events["glow"][-1]), 30, delta=2)
        self.assertEqual(fight.during("player", 0, fight["it"][-1].time)[-1].health, fight["player"][0].health)
        self.assertGreater(fight.damage(), 0)

    def test_a_mender_repairs_an_ally_and_then_a_lamp(self):
        objects = robot("mender", 20, -20) + robot("dummy", 27, -20, "ally", 'utilities=""') \
            + '<fixture type="lamp-post" name="post" position="20 0 -27"/>'
        fight = self.fight(10, objects, """if at(0.05) then find("ally"):hurt(60) find("post"):hurt(99) end
            if world.tick() > 9 and find("post").working then print("event lamp", world.time()) end""")
        whole = next(moment.time for moment in fight.during("ally", 0.2) if moment.health == 260)
        self.assertGreater(whole, 2)
        self.assertGreater(fight.events["lamp"][0], whole)

    def test_a_tower_sleeps_with_its_circuit(self):
        fight = self.fight(6, LIT + robot("tower", 0, -8, more='circuit="yard"'),
                           'robots.set_live("yard", world.time() > 3)')
        self.assertGreater(fight.attacks("tower")[0].time, 3)
        self.assertGreater(fight.damage(), 0)


class Director(FightTest):
    def direct(self, seconds, plan, lua="", objects=""):
        return self.fight(seconds, ENTRANCES + objects, f"if at(0.05) then director.start {plan} end {lua}")

    def test_it_spends_each_budget_out_of_sight_and_rests_between(self):
        plan = "{ rest = 3, waves = {{budget = 20, mix = {mite = 1}}, {budget = 8, mix = {gunner = 1}}} }"
        fight = self.direct(16, plan, """for _, enemy in ipairs(robots.all("enemy")) do
            print("event " .. enemy.type, enemy.position:length()) enemy:remove() end""")
        self.assertEqual((len(fight.events["mite"]), len(fight.events["gunner"])), (20, 2))
        self.assertGreater(min(fight.events["mite"] + fight.events["gunner"]), 20)
        self.assertAlmostEqual(fight.events["wave"][1] - fight.events["wave_clear"][0], 3, delta=0.2)
        self.assertEqual(fight.events["waves_done"], fight.events["wave_clear"][1:])

    def test_it_keeps_to_its_cap_and_stops_when_told(self):
        fight = self.direct(14, "{ cap = 10, waves = {{budget = 90, mix = {mite = 1}}} }", """
            print("event alive", #robots.all("enemy"))
            if at(9) then director.stop() for _, it in ipairs(robots.all("enemy")) do it:remove() end end""")
        self.assertEqual((max(fight.events["alive"]), fight.events["alive"][-1]), (10, 0))

    def test_a_straggler_that_never_comes_holds_nothing_up(self):
        fight = self.direct(12, "{ waves = {{budget = 1, mix = {mite = 1}}} }",
                            'for _, it in ipairs(robots.all("enemy")) do it:teleport(vec3(40, 0, 40)) end')
        self.assertIn("waves_done", fight.events)

    def test_it_answers_a_spotter(self):
        fight = self.direct(4, "{ answer = {budget = 4, mix = {gunner = 1}} }", objects=LIT + robot("spotter", 0, -8))
        self.assertAlmostEqual(fight["gunner"][0].time, fight.events["call"][0], delta=0.3)

    def test_an_idle_player_falls_in_the_arena_within_a_minute_and_a_half(self):
        for seed in (1, 2):
            self.assertEqual(self.simulate(90, "--level", "arena", "--seed", seed)[0]["outcome"], "lost")

    def test_a_saved_fight_of_every_kind_carries_on_identically(self):
        kinds = "mite gunner spotter stalker bulwark lobber bomber mender".split()
        mix = ", ".join(f"{kind} = 1" for kind in kinds)
        crowd = "".join(robot(kind, index * 3 - 10, -12) for index, kind in enumerate([*kinds, "tower"]))
        level = self.stage(ENTRANCES + LIT + crowd, f"""if at(5) then game.checkpoint() end
            if at(0.05) then director.start {{ waves = {{{{budget = 70, mix = {{{mix}}}}}}} }} end""")
        save = self.folder / "fight.save"
        unbroken, _ = self.simulate(11, *level)
        self.simulate(5, *level, "--save", save)
        resumed, _ = self.simulate(6, *level[:2], "--load", save)
        self.assertEqual(resumed["hash"], unbroken["hash"])


if __name__ == "__main__":
    unittest.main()
