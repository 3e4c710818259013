"""The Assembler and its copies, in the bundled game. SCRAPLIGHT_PROGRAM names the program."""

import unittest

from bot_support import BotTest

MACHINE = '<group type="assembler" name="assembler" position="0 0 -28"/>'
DAYLIGHT = '<light shape="directional" rotation="-90 0 0" intensity="20" range="0"/>'
BUILDS = ("starter", "ghost", "lamplighter", "bulldozer")


class Assembler(BotTest):
    def test_a_belt_is_slower_with_one_hand_and_stands_with_none(self):
        found = self.found(MACHINE, """
          function level.on_ready()
            for place = 1, 3 do world.tagged("assembler-arm")[place]:send("fit", "hand-saw") end
            state.line = { haste = 1, most = 9, fury = 1 }
            timer.after(10, "measure")
          end
          function level.on_measure()
            for place, belt in ipairs(world.tagged("assembler-belt")) do state.place[place] = belt.state.progress end
          end""", 11)
        self.assertGreater(found[0], 1.5 * found[1])
        self.assertGreater(found[1], 0)
        self.assertEqual(found[2], 0)

    def test_belts_deliver_the_players_parts_up_to_their_limit(self):
        found = self.found(MACHINE, """
          function level.on_ready()
            for _, arm in ipairs(world.tagged("assembler-arm")) do arm:send("fit", "hand-saw") end
            state.line = { haste = 10, most = 2, fury = 0 }
            timer.after(8, "measure")
          end
          function level.on_measure()
            for _, robot in ipairs(robots.all("enemy")) do
              if robot.type == "copy" then table.insert(state.place, robot:build().weapons) end
            end
          end""", 9, "--build", "ghost")
        self.assertEqual(found, [["rivet", "cutter"]] * 2)

    def test_a_copy_of_any_build_is_a_threat_but_no_sudden_death(self):
        for build in BUILDS:
            found = self.found(DAYLIGHT, """
              function level.on_ready()
                local copies = require("scripts/assembler/copies")
                copies.spawn(copies.pattern(), vec3(0, 0, -10), vec3(0, 0, 1), 1)
                timer.every(1, "measure")
              end
              function level.on_measure()
                local player = world.find("player")
                table.insert(state.place, player.health / player.max_health)
              end""", 15, "--build", build)
            self.assertGreater(found[2], 0.4, build)
            self.assertLess(found[-1], 0.8, build)

    def test_a_copy_that_is_half_built_in_a_save_is_finished(self):
        (self.mod / "scripts/missions").mkdir(parents=True)
        (self.mod / "scripts/missions/mission-8.lua").write_text("""
          local fight = require("scripts/assembler/fight")
          local stages = fight.stages()
          table.insert(stages, 1, { enter = function()
            world.find("player"):teleport(vec3(-14, 0, 0))
            world.find("player"):set("toughness", 1000)
            fight.prepare()
          end })
          return require("scripts/campaign/mission").define { stages = stages }""")

        def wounds(*words):
            return self.simulate("--mod", self.mod, "--state", "wounds", *words)["state"]["wounds"]

        save = self.mod / "fight.save"
        self.assertNotIn("copy", wounds("--level", "mission-8", "--ticks", 420, "--save", save))
        self.assertIn("copy", wounds("--load", save, "--ticks", 1200))


if __name__ == "__main__":
    unittest.main()
