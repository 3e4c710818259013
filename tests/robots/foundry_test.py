"""Burning light hurts what it reaches, and nothing in a shadow."""

import unittest

from fights import FightTest, robot

BURN = 'require("scripts/foundry/burning").on_tick() '
FIRE = '<light tags="burns" position="0 2.9 -11" intensity="3000" range="40"/>'
HEARTH = '<group name="hearth" type="smelter-hearth" position="0 0 -11"/>'
TOUGHNESS = 10  # the staged player's


def hurt_between(fight, start, end):
    moments = fight.during("player", start, end)
    return (moments[0].health - moments[-1].health) * TOUGHNESS


class Burning(FightTest):
    def test_the_damage_rises_to_its_full_rate(self):
        fight = self.fight(8, FIRE, BURN)
        self.assertLess(hurt_between(fight, 0, 1), 30)
        self.assertAlmostEqual(hurt_between(fight, 3, 7.05) / 4, 34, delta=1)

    def test_light_without_the_tag_is_harmless(self):
        self.assertEqual(self.fight(2, FIRE.replace('tags="burns"', ""), BURN).damage(), 0)

    def test_a_pillar_shelters_only_what_is_behind_it(self):
        fight = self.fight(2, FIRE + '<static type="pillar" position="0 0 -3"/>' + robot("dummy", 5, 0), BURN)
        self.assertEqual(fight.damage(), 0)
        self.assertLess(fight["dummy"][-1].health, fight["dummy"][0].health - 50)

    def test_a_bulwark_shelters_the_player(self):
        fight = self.fight(3, FIRE + robot("bulwark", 0, -2.2, more='script=""'), BURN)
        self.assertEqual(fight.damage(), 0)

    def test_a_kiln_warns_then_burns_then_shuts(self):
        fight = self.fight(10, '<static type="kiln" position="0 0 -12"/>', BURN)
        self.assertEqual(hurt_between(fight, 0, 1.6), 0)
        self.assertGreater(hurt_between(fight, 1.6, 5), 65)
        self.assertEqual(hurt_between(fight, 5.8, 10), 0)

    def test_a_ladles_shadow_passes_when_geometry_says(self):
        """At 8 degrees a second, a ladle 2.7 m wide and 6.2 m out hides a point for about 3.1 s."""
        ladles = '<group name="ladles" type="carousel-inner" position="0 0 -11" rotation="0 -45 0"/>'
        start = 'if at(0.1) then find("hearth"):send("open") find("ladles"):send("turn", 8) end'
        fight = self.fight(11, HEARTH + ladles, BURN + start)
        self.assertGreater(hurt_between(fight, 2, 4), 40)
        self.assertEqual(hurt_between(fight, 5.1, 7.7), 0)
        self.assertGreater(hurt_between(fight, 8.8, 11), 40)


class Lance(FightTest):
    def test_it_goes_through_a_rank(self):
        lancer = robot("starter", 3, 0, "lancer", 'script="" weapons="furnace-lance"')
        rank = "".join(robot("dummy", 3, -z, f"dummy{z}", 'toughness="3"') for z in (4, 7, 10))
        fire = 'find("lancer"):aim(vec3(3, 0, -10)) find("lancer"):trigger(1, true)'
        fight = self.fight(2, lancer + rank, fire)
        for z in (4, 7, 10):
            self.assertLess(fight[f"dummy{z}"][-1].health, fight[f"dummy{z}"][0].health - 50)


if __name__ == "__main__":
    unittest.main()
