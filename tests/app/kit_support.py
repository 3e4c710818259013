"""What the tests of new games share."""

import json
import subprocess

from play_support import DEADLINE_SECONDS, PROGRAM, GameTest

# It takes the place of the player's hands: the thief's own script still judges the light.
PILOT = """
local pilot = {}
function pilot.on_tick(self)
  local route = game.options().route
  local leg = state.leg or 1
  local x, z = route:match(string.rep("[^;]*;", leg - 1) .. "([^,;]+),([^,;]+)")
  if not x or world.time() < (game.options().wait or 0) or game.outcome() ~= "running" then return end
  local way = vec3(tonumber(x), 0, tonumber(z)) - self.position:flat()
  if way:length() < 0.3 then state.leg = leg + 1 end
  self:steer(way:normalized() * self:get("speed"))
end
return pilot
"""
PILOTED = ('<types version="1"><patch id="thief" script="scripts/thief.lua, scripts/walker.lua, pilot.lua"/></types>')


class KitTest(GameTest):
    def drive(self, *arguments, orders):
        """The answer to each order."""
        result = subprocess.run([PROGRAM, "drive", *map(str, arguments)], env=self.environment, cwd=self.home,
                                input="\n".join(orders), text=True, capture_output=True, timeout=DEADLINE_SECONDS)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return [json.loads(line) for line in result.stdout.splitlines()]

    def walk(self, game, route, *arguments, wait=0):
        """The report of a run in which the thief waits for some seconds, and then walks through the points."""
        self.write({"pilot.lua": PILOT, "types/pilot.xml": PILOTED}, self.folder / "pilot")
        return self.report("simulate", game, "--mod", self.folder / "pilot", "--ticks", 60 * (wait + 25), *arguments,
                           "--option", f"wait={wait}", "--option", "route=" + "".join(f"{x},{z};" for x, z in route))
