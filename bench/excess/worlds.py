"""Levels and scripts that ask too much of a running world."""

from pathlib import Path

from excess.case import GIB, STILL_WITHIN, Case, write, write_level, write_types
from excess.models import instanced

ROW = 250  # objects, two metres apart


def crowded_level(what: str, kind: str, most: int, cause: str) -> Case:
    def make(game: Path) -> None:
        write_level(game, (f'<{kind} position="{2 * (n % ROW)} 0 {2 * (n // ROW)}"/>' for n in range(most + 1)))
    return Case(what, make, rf"main.xml:\d+: .*{cause}", ("simulate", "game", "--ticks", "1"))


def scripted(what: str, lua: str, cause: str, ticks: int = 1) -> Case:
    """The code runs in each tick."""
    def make(game: Path) -> None:
        write_types(game, ['<group id="thousand">', "<group/>" * 999, "</group>"], "groups")
        write_level(game, [], 'script="main.lua"')
        write(game, "main.lua",
              f"local main, here = {{}}, vec3(0, 0, 0)\nfunction main.on_tick() {lua} end\nreturn main")
    return Case(what, make, f"main.lua:2: .*{cause}", ("simulate", "game", "--ticks", str(ticks)))


def forests(game: Path) -> None:
    instanced(100_000, 1)(game)
    write_level(game, ['<static type="a" shape="none"/>'] * 40)


def spawning(what: str, kind: str, count: int, options: str, ticks: int) -> Case:
    """So many in each tick, until their memory reaches its limit."""
    place = f"vec3(n % {ROW} * 2, world.tick() * 2, n // {ROW} * 2)"
    lua = f"local options = {options} for n = 1, {count} do world.spawn('{kind}', {place}, options) end"
    return scripted(what, f"{lua} print('{STILL_WITHIN}')", "1024 MiB at most", ticks)


def breeding_blasts(game: Path) -> None:
    write_types(game, ['<blast id="chain" effects="chain, chain"/>'])
    write_level(game, ['<blast type="chain"/>'])


def specks_on_boxes(game: Path) -> None:
    specks = (f'<dynamic size="0.002" position="{n % 20 / 40 - 0.25} 0.51 {n // 20 / 50 - 0.25}"/>' for n in range(500))
    write_level(game, ["<static/>" * 600, *specks])


CASES = [
    crowded_level("A level of 50,001 lights", "light", 50_000, "at most 50000 lights"),
    crowded_level("A level of 50,001 dynamic objects", "dynamic", 50_000, "at most 50000 dynamic"),
    crowded_level("A level of 10,001 actors", "actor", 10_000, "at most 10000 actors"),
    Case("A level of 40 copies of 100,000 instances", forests, r"main.xml:\d+: .*1024 MiB at most",
         ("simulate", "game", "--ticks", "1")),
    Case("An object 50,001 m out", lambda game: write_level(game, ['<group position="50001 0 0"/>']),
         "main.xml:2: .*outside the world"),
    scripted("A script that spawns over 500,000 objects", "for _ = 1, 21 do world.spawn('thousand', here) end",
             "at most 500000 objects", 24),
    scripted("A script that nests objects without end",
             "local last while true do last = world.spawn('group', here, {owner = last}) end", "nested too deeply"),
    scripted("A script that sends events without end",
             "local text = ('x'):rep(10000) while true do world.send('echo', text) end", "too many events"),
    scripted("A script that loops for ever", "while true do end", "instructions"),
    scripted("A script that fills its memory",
             "for _ = 1, 100 do main[#main + 1] = ('x'):rep(100000) end", "memory", 54),
    scripted("A script that starts timers without end",
             "for n = 1, 1e9 do timer.after(9, ('t'):rep(200) .. n) end", "too many timers"),
    spawning("Filling: 40,000 boxes a tick", "static", 40_000, "nil", 9),
    spawning("Filling: 30,000 spheres a tick", "static", 30_000, "{shape = 'sphere'}", 5),
    spawning("Filling: groups with 8 kB of tags", "group", 14_000,
             "{tags = {}} for n = 1, 32 do options.tags[n] = ('x'):rep(255) end", 5),
    Case("Blasts that each set off two more", breeding_blasts, r"2000 blasts, .*\.xml:\d",
         ("simulate", "game", "--ticks", "30")),
    Case("300,000 pairs of bodies", specks_on_boxes, "250000 pairs", ("simulate", "game", "--ticks", "1")),
    scripted("NaN from a script", "world.spawn('dynamic', vec3(0 / 0, 0, 0))", "nan"),
    Case("A save of over 1 GiB", lambda game: write(game.parent, "a.sav", "", GIB + 1), "a.sav: .* over the limit",
         ("simulate", "game", "--load", "a.sav")),
]
