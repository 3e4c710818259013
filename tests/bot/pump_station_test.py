"""The pump station's banks of lamps, in a small level of the bundled game. SCRAPLIGHT_PROGRAM names the program."""

import unittest

from bot_support import BotTest

LANES = ("pipes", "causeway", "field", "culvert")
BREAKERS = "".join(f'<fixture type="breaker" name="{lane}-breaker" circuit="{lane}" position="{place * 3} 0 -8"/>'
                   for place, lane in enumerate(LANES))


class Banks(BotTest):
    def lit_after_each(self, *steps):
        """A step is a lane, whose breaker is thrown, or one of the module's functions."""
        self.level(BREAKERS)
        (self.mod / "course.lua").write_text("""local banks = require("scripts/pump-station/banks")
          local steps = { %s }
          local level = { on_circuit = banks.switched }
          function level.on_start()
            banks.start(2)
            state.place, state.step = {}, 0
            timer.every(0.1, "step")
          end
          function level.on_step()
            local lit = {}
            for _, lane in ipairs(banks.LANES) do
              if robots.is_live(lane) then table.insert(lit, lane) end
            end
            if steps[state.step] then state.place[state.step] = table.concat(lit, " ") end
            state.step = state.step + 1
            local step = steps[state.step]
            if step and banks[step] then banks[step]() elseif step then banks.breaker(step):send("use") end
          end
          return level""" % ", ".join(f'"{step}"' for step in steps))
        return self.play("idle", seconds=2)["place"]

    def test_a_third_bank_trips_the_oldest(self):
        self.assertEqual(self.lit_after_each("field", "pipes", "culvert", "field"),
                         ["field", "pipes field", "pipes culvert", "field culvert"])

    def test_switching_one_off_frees_its_power(self):
        self.assertEqual(self.lit_after_each("field", "pipes", "pipes", "culvert")[2:], ["field", "field culvert"])

    def test_a_brown_out_leaves_the_newest_until_power_is_restored(self):
        self.assertEqual(self.lit_after_each("pipes", "field", "brown_out", "culvert", "restore")[2:],
                         ["field", "culvert", " ".join(LANES)])


if __name__ == "__main__":
    unittest.main()
