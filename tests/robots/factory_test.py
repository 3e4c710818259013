"""The rules of the press shop and the cold stores: breakers, fans, the lamp cart and its shadows."""

import unittest

from fights import FightTest, robot

CART = '<robot type="lamp-cart" name="cart" position="2 0 0"/>'
LANTERN = 'state.lantern = find("cart") '


class PressShop(FightTest):
    def test_a_mender_throws_a_breaker_back_and_wakes_its_tower(self):
        objects = ('<fixture type="breaker" name="breaker" position="20 0 -20" circuit="wing"/>'
                   + robot("mender", 30, -10, "mender") + robot("tower", 0, -3, more='circuit="wing"'))
        fight = self.fight(14, objects, """
          if at(0.05) then robots.set_live("wing", false) find("mender").state.breaker = find("breaker") end
          if world.time() > 1 and robots.is_live("wing") then print("event live", world.time()) end
        """)
        arrived = next(moment.time for moment in fight["mender"] if moment.distance(20, -20) < 3)
        self.assertAlmostEqual(fight.events["live"][0] - arrived, 3, delta=0.4)
        self.assertGreater(fight.attacks("tower")[0].time, fight.events["live"][0])

    def test_five_blades_pass_in_a_turn_of_a_roof_fan(self):
        fight = self.fight(360 / 26 + 0.5, '<fixture type="roof-fan" position="4.5 0 0"/>')
        lights = [moment.light for moment in fight.during("player", 0.5) if moment.light != "dim"]
        self.assertIn(sum(before != after for before, after in zip(lights, lights[1:])), (9, 10))

    def test_hardening_reaches_guards_and_later_arrivals(self):
        fight = self.fight(1, robot("dummy", 20, 0, "guard") + robot("dummy", 25, 0, "plain", 'team="other"'), """
          local enemies = require("scripts/enemies")
          if at(0.1) then enemies.harden { might = 1, toughness = 2 } end
          if at(0.2) then enemies.spawn("dummy", vec3(30, 0, 0), { fields = { name = "late" } }) end
          if at(0.5) then for _, name in ipairs { "guard", "late", "plain" } do find(name):hurt(4) end end""")
        lost = {name: fight[name][0].health - fight[name][-1].health for name in ("guard", "late", "plain")}
        self.assertGreater(lost["plain"], 0)
        self.assertAlmostEqual(lost["guard"], lost["plain"] / 2, places=3)
        self.assertAlmostEqual(lost["late"], lost["plain"] / 2, places=3)


class ColdStores(FightTest):
    def test_the_cart_stops_when_it_has_left_the_player_behind(self):
        leg = '<group name="leg"><group position="30 0 0"/></group>'
        fight = self.fight(9, CART + leg, 'if at(0.1) then find("cart"):send("roll", find("leg")) end')
        self.assertAlmostEqual(fight["cart"][-1].x, 7.5, delta=0.7)

    def test_the_cart_passes_a_corner_that_the_player_stands_on(self):
        leg = '<group name="leg"><group/><group position="0 0 -6"/></group>'
        cart = CART.replace("2 0 0", "5 0 0")
        fight = self.fight(9, cart + leg, 'if at(0.1) then find("cart"):send("roll", find("leg")) end')
        self.assertLess(fight["cart"][-1].distance(0, -6), 1)

    def test_the_lantern_guards_the_cart_while_the_player_is_away(self):
        cart = CART.replace("2 0 0", "32 0 0")
        fight = self.fight(12, cart + robot("stalker", 32, -12), LANTERN)
        self.assertLess(min(moment.distance(32, 0) for moment in fight["stalker"]), 8)
        self.assertEqual(fight["cart"][-1].health, fight["cart"][0].health)

    def test_a_stalker_goes_round_the_light_to_a_pillars_shadow(self):
        objects = CART + '<static type="pillar" position="-1.5 0 -1.5"/>' + robot("stalker", 4, -13)
        inside = next(moment for moment in self.fight(8, objects, LANTERN)["stalker"] if moment.distance(2, 0) < 6)
        self.assertLess(inside.x, -2)


if __name__ == "__main__":
    unittest.main()
