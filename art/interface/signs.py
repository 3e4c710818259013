"""The campaign's signs, each on a sheet of 100 units: markers for the verbs of goals, and the perks."""

from art.interface.pen import Pen, Point, pairs, polar


def _lozenge(pen: Pen) -> None:
    pen.disc(47, sides=4)


def _burst(pen: Pen, centre: Point, inner: float, outer: float, points: int, ink: float = 1) -> None:
    pen.fill([polar(inner if step % 2 else outer, step * 180 / points, centre) for step in range(2 * points)], ink)


def _bolt(pen: Pen, centre: Point, size: float, ink: float = 1) -> None:
    outline = pairs(0.3, -1, -0.7, 0.17, -0.12, 0.17, -0.3, 1, 0.7, -0.2, 0.12, -0.2)
    pen.fill([(centre[0] + size * across, centre[1] + size * down) for across, down in outline], ink)


def goal_reach(pen: Pen) -> None:
    _lozenge(pen)
    pen.disc(31, ink=0, sides=4)
    pen.disc(15, sides=4)


def goal_use(pen: Pen) -> None:
    _lozenge(pen)
    _bolt(pen, (50, 50), 28, ink=0)


def goal_destroy(pen: Pen) -> None:
    _lozenge(pen)
    for angle in (45, 135):
        pen.stroke([polar(23, angle), polar(23, angle + 180)], 11, ink=0)


def goal_take(pen: Pen) -> None:
    _lozenge(pen)
    pen.disc(24, ink=0, sides=6)
    pen.disc(10)


def goal_hold(pen: Pen) -> None:
    _lozenge(pen)
    pen.fill(pairs(50, 27, 68, 35, 66, 57, 50, 76, 34, 57, 32, 35), ink=0)


def goal_escort(pen: Pen) -> None:
    _lozenge(pen)
    for top in (31, 50):
        pen.stroke(pairs(34, top + 15, 50, top, 66, top + 15), 9, ink=0)


def breaker(pen: Pen) -> None:
    pen.box(16, 10, 84, 90)
    _bolt(pen, (50, 50), 32, ink=0)


def breaker_off(pen: Pen) -> None:
    pen.stroke(pairs(21, 15, 79, 15, 79, 85, 21, 85), 10, closed=True)
    pen.box(34, 44, 66, 56)


def log(pen: Pen) -> None:
    pen.fill(pairs(16, 6, 64, 6, 84, 26, 84, 94, 16, 94))
    for top in (34, 52, 70):
        pen.box(28, top, 72, top + 9, ink=0)


def experience(pen: Pen) -> None:
    pen.box(22, 22, 78, 78)
    pen.box(38, 38, 62, 62, ink=0)
    for along in (28, 45, 62):
        for start in (4, 78):
            pen.box(along, start, along + 10, start + 18)
            pen.box(start, along, start + 18, along + 10)


def perk_vent(pen: Pen) -> None:
    pen.box(10, 66, 90, 94)
    for left in (22, 45, 68):
        pen.box(left, 73, left + 10, 87, ink=0)
        pen.stroke(pairs(left + 5, 58, left - 2, 42, left + 11, 24, left + 4, 6), 9)


def perk_shockwave(pen: Pen) -> None:
    pen.disc(14)
    for radius in (27, 44):
        for start in (35, 215):
            pen.arc(radius, 8, start, start + 110)


def perk_quick_boot(pen: Pen) -> None:
    pen.arc(39, 10, 40, 335)
    pen.fill(pairs(26, 0, 56, 10, 36, 34))
    _bolt(pen, (50, 53), 24)


def perk_scavenger(pen: Pen) -> None:
    pen.disc(47, sides=6)
    pen.disc(30, ink=0)
    _bolt(pen, (50, 50), 24)


def perk_last_spark(pen: Pen) -> None:
    pen.stroke(pairs(2, 62, 24, 62, 34, 86, 50, 30, 62, 62, 98, 62), 8)
    _burst(pen, (72, 24), 7, 24, 4)


def perk_flashover(pen: Pen) -> None:
    _burst(pen, (42, 50), 19, 40, 8)
    pen.disc(10, (42, 50), ink=0)
    for centre in ((84, 18), (86, 80)):
        _burst(pen, centre, 6, 15, 4)


def perk_ambush(pen: Pen) -> None:
    pen.disc(44)
    pen.disc(38, (70, 42), ink=0)
    for left in (48, 72):
        pen.stroke(pairs(left, 26, left + 16, 44, left, 62), 10)


def perk_sticky_flares(pen: Pen) -> None:
    pen.arc(25, 9, 75, 375, centre=(33, 67))
    pen.stroke(pairs(31, 69, 62, 38), 13)
    _burst(pen, (75, 25), 10, 25, 6)


def perk_solar_skin(pen: Pen) -> None:
    _burst(pen, (50, 50), 34, 50, 12)
    pen.box(43, 29, 57, 71, ink=0)
    pen.box(29, 43, 71, 57, ink=0)


def perk_cold_running(pen: Pen) -> None:
    for angle in range(0, 360, 60):
        pen.stroke([polar(0, angle), polar(48, angle)], 8)
        pen.stroke([polar(42, angle - 20), polar(27, angle), polar(42, angle + 20)], 6)


def perk_backdraft(pen: Pen) -> None:
    _burst(pen, (50, 50), 37, 50, 9)
    pen.fill(pairs(51, 20, 57, 36, 68, 49, 69, 62, 60, 75, 40, 75, 31, 62, 33, 47, 40, 38, 44, 46), ink=0)
    pen.fill(pairs(50, 53, 58, 66, 54, 76, 46, 76, 42, 66))


def perk_field_fit(pen: Pen) -> None:
    pen.stroke(pairs(12, 88, 62, 38), 17)
    pen.disc(26, (68, 32))
    pen.stroke(pairs(66, 34, 96, 4), 19, ink=0)
    pen.box(17, 8, 27, 42)
    pen.box(5, 20, 39, 30)


ON_PLATES = (log, experience)
OVER_THE_SCENE = (goal_reach, goal_use, goal_destroy, goal_take, goal_hold, goal_escort, breaker, breaker_off)
PERKS = (perk_vent, perk_shockwave, perk_quick_boot, perk_scavenger, perk_last_spark, perk_flashover, perk_ambush,
         perk_sticky_flares, perk_solar_skin, perk_cold_running, perk_backdraft, perk_field_fit)
