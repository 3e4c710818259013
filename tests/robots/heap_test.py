"""The rules of the first two missions: lessons that can be outrun, bait, and the Shunter's wheels."""

import unittest

from fights import FightTest, robot

BANK = '<group tags="bait" position="{} 0 0"><fixture type="lamp-bait"/></group>'
PROBE = """
local find = world.find
local function at(seconds) return world.tick() == math.floor(seconds * 60) end
local function go(name) find("player"):teleport(navigation.nearest(find(name).position)) end
local function wipe(tag) for _, each in ipairs(world.tagged(tag)) do each:remove() end end
local function keys()
  local open = {}
  for _, goal in ipairs(state.goals) do if not (goal.done or goal.optional) then table.insert(open, goal.key) end end
  return table.concat(open, " ")
end
return { on_tick = function() %s end }
"""
IN_THE_LOTS = 'if at(0.3) then find("gate-breaker").state.used = true; wipe("hub-guard") end '


class Bait(FightTest):
    def test_a_bank_draws_a_mite_from_a_foe_outside_its_light(self):
        fight = self.fight(4, BANK.format(12) + robot("wild-mite", 3, 0))
        self.assertLess(fight["wild-mite"][-1].distance(12, 0), 2.5)
        self.assertEqual(fight.damage(), 0)

    def test_a_foe_in_its_light_is_bitten(self):
        self.assertGreater(self.fight(4, BANK.format(6) + robot("wild-mite", 3, 0)).damage(), 0)


class Missions(FightTest):
    def probe(self, number, seconds, lua):
        """Runs a mission with `lua` in each tick, and returns what that left in `state.seen`."""
        (self.folder / "types").mkdir()
        (self.folder / "types/probe.xml").write_text(
            '<types version="1"><game script="scripts/game.lua, probe.lua"/></types>', encoding="utf-8")
        (self.folder / "probe.lua").write_text(PROBE % lua, encoding="utf-8")
        report, _ = self.simulate(seconds, "--mod", self.folder, "--level", f"mission-{number}", "--state", "seen")
        return report["state"]["seen"]

    def test_the_first_mites_come_to_a_player_who_stands_still(self):
        self.assertTrue(self.probe(1, 20, 'state.seen = state.seen or state.hurt ~= nil'))

    def test_a_player_who_runs_past_lessons_is_not_sent_back(self):
        self.assertEqual(self.probe(1, 5, """
          for step, name in ipairs { "beacon", "gully-end", "sorters-road", "roadside", "far-side" } do
            if at(0.7 * step) then go(name) end
          end
          state.seen = keys()"""), "scattergun")

    def test_the_first_bank_clears_the_hub_without_a_shot_and_then_trips(self):
        self.assertEqual(self.probe(2, 21, """
          if at(0.3) then find("gate-breaker"):send("use") end
          state.seen = { guards = #world.tagged("hub-guard"), live = robots.is_live("south-bank"), kills = state.kills }
          """), {"guards": 0, "live": False, "kills": 0})

    def test_a_gunner_gives_experience_and_a_wild_mite_does_not(self):
        self.assertEqual(self.probe(2, 1, """
          for step, kind in ipairs { "wild-mite", "gunner" } do
            if at(0.2 * step) then world.spawn(kind, find("player").position + vec3(2, 0, 0)):hurt(1e6) end
          end
          state.seen = { state.kills, state.experience }"""), [2, 2])

    def test_the_players_lamp_stirs_a_nest_and_the_dark_does_not(self):
        dark, lit = self.probe(2, 5, """
          if at(0.3) then wipe("hub-guard"); go("gate-breaker"); state.seen = {} end
          if at(3) or at(4.9) then table.insert(state.seen, #robots.all("wild")); find("player").lamp_on = true end""")
        self.assertEqual(dark, 0)
        self.assertGreater(lit, 0)

    def wheels_after_a_hit_from(self, side):
        return self.probe(2, 6, IN_THE_LOTS + f"""
          local shunter = find("shunter")
          if shunter and world.time() > 1 then
            state.stood = shunter.position
            shunter:hurt(20, shunter.position + shunter.facing * {side})
          end
          if at(5.9) then
            local wheels = find("wheels").position
            state.seen = {{ goals = keys(), stood = wheels:distance(state.stood),
              spare = wheels:distance(find("spare").position) }}
          end""")

    def test_an_engine_kill_leaves_the_shunters_wheels(self):
        seen = self.wheels_after_a_hit_from(-5)
        self.assertEqual(seen["goals"], "pump hull wheels")
        self.assertLess(seen["stood"], 3)

    def test_wrecking_the_shunter_leads_to_the_spare_wheels(self):
        seen = self.wheels_after_a_hit_from(5)
        self.assertEqual(seen["goals"], "pump hull wheels")
        self.assertLess(seen["spare"], 3)


if __name__ == "__main__":
    unittest.main()
