"""Small white signs for tinting, each on a sheet of 100 units."""

from art.interface.pen import Pen, pairs, polar


def hull(pen: Pen) -> None:
    pen.fill(pairs(28, 8, 72, 8, 92, 28, 92, 72, 72, 92, 28, 92, 8, 72, 8, 28))
    pen.box(42, 24, 58, 76, ink=0)
    pen.box(24, 42, 76, 58, ink=0)


def heat(pen: Pen) -> None:
    pen.fill(pairs(52, 2, 62, 28, 80, 48, 84, 70, 68, 96, 32, 96, 16, 72, 20, 46, 32, 30, 38, 44))
    pen.fill(pairs(50, 54, 64, 76, 57, 96, 43, 96, 36, 78), ink=0)


def energy(pen: Pen) -> None:
    pen.fill(pairs(64, 2, 16, 58, 44, 58, 36, 98, 84, 40, 56, 40))


def mass(pen: Pen) -> None:
    pen.fill(pairs(24, 36, 76, 36, 92, 92, 8, 92))
    pen.arc(13, 9, centre=(50, 24))


def armour(pen: Pen) -> None:
    pen.fill(pairs(50, 4, 88, 18, 84, 62, 50, 96, 16, 62, 12, 18))
    pen.fill(pairs(50, 20, 74, 29, 71, 57, 50, 78), ink=0)


def speed(pen: Pen) -> None:
    for left in (14, 50):
        pen.stroke(pairs(left, 18, left + 30, 50, left, 82), 16)


def damage(pen: Pen) -> None:
    pen.fill([polar(24 if point % 2 else 49, point * 22.5) for point in range(16)])


def reach(pen: Pen) -> None:
    pen.arc(33, 11)
    pen.disc(10)
    for angle in range(0, 360, 90):
        pen.stroke([polar(24, angle), polar(49, angle)], 10)


def kills(pen: Pen) -> None:
    pen.fill(pairs(26, 8, 74, 8, 90, 24, 90, 60, 74, 72, 74, 92, 26, 92, 26, 72, 10, 60, 10, 24))
    for middle in (32, 68):
        pen.disc(15, (middle, 44), ink=0, sides=4)
    for left in (38, 55):
        pen.box(left, 74, left + 7, 92, ink=0)


def scrap(pen: Pen) -> None:
    pen.disc(47, sides=6)
    pen.disc(20, ink=0)


def clock(pen: Pen) -> None:
    pen.arc(39, 12)
    pen.stroke(pairs(50, 24, 50, 52, 70, 62), 11)


def star(pen: Pen) -> None:
    pen.fill([polar(22 if point % 2 else 50, point * 36, (50, 54)) for point in range(10)])


def lock(pen: Pen) -> None:
    pen.stroke(pairs(31, 46, 31, 22, 41, 12, 59, 12, 69, 22, 69, 46), 12)
    pen.box(14, 44, 86, 94)
    pen.box(44, 58, 56, 80, ink=0)


def warning(pen: Pen) -> None:
    pen.fill(pairs(50, 4, 98, 92, 2, 92))
    pen.box(44, 34, 56, 66, ink=0)
    pen.box(44, 73, 56, 85, ink=0)


def search(pen: Pen) -> None:
    pen.stroke(pairs(26, 34, 26, 22, 36, 12, 64, 12, 74, 22, 74, 38, 50, 54, 50, 68), 17)
    pen.box(41, 78, 59, 96)


def check(pen: Pen) -> None:
    pen.stroke(pairs(12, 52, 38, 78, 88, 22), 17)


def chevron(pen: Pen) -> None:
    pen.fill(pairs(18, 10, 48, 10, 86, 50, 48, 90, 18, 90, 56, 50))


def better(pen: Pen) -> None:
    pen.fill(pairs(50, 14, 94, 82, 6, 82))


def worse(pen: Pen) -> None:
    pen.fill(pairs(50, 86, 94, 18, 6, 18))


def arrow(pen: Pen) -> None:
    pen.fill(pairs(50, 6, 88, 88, 50, 68, 12, 88))


def empty(pen: Pen) -> None:
    for angle in range(45, 360, 90):
        pen.stroke([polar(37, angle - 24), polar(48, angle), polar(37, angle + 24)], 7)


def reticle(pen: Pen) -> None:
    pen.disc(5)
    for angle in range(0, 360, 90):
        pen.stroke([polar(20, angle), polar(44, angle)], 7)


def dark(pen: Pen) -> None:
    pen.disc(24)
    pen.disc(21, (62, 42), ink=0)
    for angle in range(0, 360, 30):
        pen.disc(4, polar(41, angle))


def dim(pen: Pen) -> None:
    pen.arc(21, 6)
    pen.fill([polar(22, angle) for angle in range(180, 361, 10)])
    for angle in range(0, 360, 60):
        pen.arc(41, 7, angle + 10, angle + 50)


def lit(pen: Pen) -> None:
    pen.disc(24)
    for angle in range(0, 360, 30):
        pen.fill([polar(30, angle - 11), polar(50, angle), polar(30, angle + 11)])


ON_PLATES = (hull, heat, energy, mass, armour, speed, damage, reach, kills, scrap, clock, star, lock, check, chevron,
             better, worse, empty)
OVER_THE_SCENE = (warning, search, arrow, reticle, dark, dim, lit)  # These are larger, and get a dark rim.
