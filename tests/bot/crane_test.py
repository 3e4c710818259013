"""The Crane and its magnet, in small levels of the bundled game. SCRAPLIGHT_PROGRAM names the program."""

import unittest

from bot_support import BotTest

CRANE = """<robot type="crane" name="crane" position="0 0 -10"/>
  <static type="car-stack" tags="car-stock" position="12 0 -10"/>"""


class Crane(BotTest):
    def test_a_dropped_car_casts_a_shadow_and_bars_the_way(self):
        found = self.found(CRANE, """
          function level.on_ready() world.find("crane"):send("phase", 1) end
          function level.on_car_dropped()
            local crane, car = world.find("crane"), world.tagged("dropped-car")[1]
            local place, across = car.position, car.direction:rotated(90) * 2
            crane:remove()
            world.spawn("light", place + across * 2 + vec3(0, 1, 0), { intensity = 200, range = 20 })
            timer.after(0.1, "measure", { near = place + across, far = place - across })
          end
          function level.on_measure(sides)
            local up = vec3(0, 0.6, 0)
            state.place = { near = light.level(sides.near + up), far = light.level(sides.far + up),
                            clear = navigation.clear(sides.near, sides.far) }
          end""", 12)
        self.assertGreater(found["near"], 20)
        self.assertLess(found["far"], 1)
        self.assertFalse(found["clear"])

    def test_its_cars_break_up_when_it_falls(self):
        (self.mod / "types").mkdir()
        (self.mod / "types/probe.xml").write_text(
            '<types version="1"><game script="scripts/game.lua, probe.lua"/></types>')
        (self.mod / "probe.lua").write_text("""return { on_tick = function()
          if world.tick() == 30 then
            world.spawn("crane-car", world.find("threshold").position, { model = robots.field("sedan-red", "model") })
            state.stage, state.goals, state.boss = 7, { { done = true } }, { phase = 3 }
            state.before = #world.tagged("dropped-car")
          end
          state.place = { state.before or 0, #world.tagged("dropped-car") }
        end }""")
        report = self.simulate("--mod", self.mod, "--level", "mission-4", "--ticks", 60, "--state", "place")
        self.assertEqual(report["state"]["place"], [1, 0])

    def test_it_holds_its_fire_without_its_searchlights(self):
        script = """
          function level.on_ready()
            world.find("crane"):send("phase", 1)
            world.find("player"):set("toughness", 1000)
            state.place = { fired = false }
            timer.every(0.05, "watch")
          end
          function level.on_watch()
            local crane = world.find("crane")
            crane.lamp_on = LAMPS
            state.place.fired = state.place.fired or crane.attacking
          end"""
        self.assertTrue(self.found(CRANE, script.replace("LAMPS", "true"), 20)["fired"])
        self.assertFalse(self.found(CRANE, script.replace("LAMPS", "false"), 20)["fired"])

    def test_the_magnet_gathers_and_crushes_what_is_near_it_but_no_tower(self):
        found = self.found("""<robot type="dummy" name="near" position="4 0 -11"/>
          <robot type="dummy" name="far" position="-12 0 -11"/>
          <robot type="tower" name="tower" sight="0" position="-4 0 -13"/>""", """
          function level.on_ready()
            local player = world.find("player")
            local build = player:build()
            build.utilities = { "crane-magnet" }
            player:refit(build)
            player:aim(vec3(0, 0, -11))
            player:gadget()
            timer.after(4, "measure")
          end
          function level.on_measure()
            state.place = {}
            for _, name in ipairs { "near", "far", "tower" } do
              local robot = world.find(name)
              state.place[name] = { x = robot.position.x, health = robot.health / robot.max_health }
            end
          end""", 5)
        self.assertLess(abs(found["near"]["x"]), 1.5)
        self.assertLess(found["near"]["health"], 1)
        self.assertEqual(found["far"], {"x": -12, "health": 1})
        self.assertEqual(found["tower"], {"x": -4, "health": 1})


if __name__ == "__main__":
    unittest.main()
