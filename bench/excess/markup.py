"""Types and levels."""

from pathlib import Path

from excess.case import MIB, Case, Maker, write, write_level, write_types


def types(*lines: str) -> Maker:
    return lambda game: write_types(game, lines)


def many_types(game: Path) -> None:
    write_types(game, (f'<static id="t{number}" size="1 2 3"/>' for number in range(20_001)))


def chain_of_members(game: Path) -> None:
    write_types(game, ['<group id="t0"/>', *(f'<group id="t{n + 1}"><group type="t{n}"/></group>' for n in range(32))])


def much_inherited(game: Path) -> None:
    """Each heir copies 9,000 members."""
    write_types(game, ['<group id="base">', "<group/>" * 9000, "</group>",
                       *(f'<group id="t{number}" type="base"/>' for number in range(240))])


def full_level(game: Path) -> None:
    write_types(game, ['<group id="thousand">', "<group/>" * 999, "</group>"])
    write_level(game, ['<group type="thousand"/>'] * 200 + ["<group/>"])


def long_level(game: Path) -> None:
    write_level(game, (f'<static position="{number % 500} 0 {number // 500}"/>' for number in range(200_001)))


def many_files(line: str, lines: int, files: int) -> Maker:
    def make(game: Path) -> None:
        for number in range(files):
            write_types(game, [line] * lines, str(number))
    return make


IN_TYPES = r"all.xml:\d+: "
CASES = [
    Case("An XML file of over 16 MiB", lambda game: write(game, "types/all.xml", "", 16 * MIB + 1),
         "all.xml: .* over the limit"),
    Case("500,001 tags", lambda game: write_types(game, ["<a/>"] * 499_999), "all.xml: over the limit of 500000 tags"),
    Case("65 MiB of XML in `types/`", many_files(" " * MIB, 13, 5), r"\d.xml: .* over the limit of \d+ bytes"),
    Case("1,000,020 tags in `types/`", many_files("<a/>", 100_000, 10), r"\d.xml: .* over the limit of \d+ tags"),
    Case("33 elements inside each other", types("<a>" * 32, "</a>" * 32), IN_TYPES + "over the limit of 32 elements"),
    Case("33 members inside each other", chain_of_members, IN_TYPES + ".* over the limit of 32 objects"),
    Case("257 attributes", types("<a", *(f'a{number}=""' for number in range(257)), "/>"),
         IN_TYPES + "over the limit of 256 attributes"),
    Case("A value of 16,385 bytes", types(f'<group id="a" tags="{"x" * 16_385}"/>'),
         IN_TYPES + "tags: .* over the limit"),
    Case("A curve of 1,025 keys", types(f'<particles id="a"><emitter size="{"1 " * 1025}"/></particles>'),
         IN_TYPES + "size: over the limit of 1024"),
    Case("A list of 1,025 items", types('<particles id="a">', "<emitter/>" * 1025, "</particles>"),
         IN_TYPES + "over the limit of 1024"),
    Case("`nan` in XML", types('<dynamic id="a" mass="nan"/>'), IN_TYPES + "mass: .* not a finite number"),
    Case("20,001 types", many_types, IN_TYPES + "over the limit of 20000 types"),
    Case("Types that inherit 66 MiB", much_inherited, IN_TYPES + "with all that they inherit"),
    Case("A type of 10,001 objects", types('<group id="a">', "<group/>" * 10_000, "</group>"),
         IN_TYPES + ".* over the limit of 10000"),
    Case("A level of 200,001 objects, through types", full_level, r"main.xml:\d+: .* over the limit of 200000"),
    Case("A level of 200,001 objects, spelt out", long_level, r"main.xml:\d+: .* over the limit of 200000"),
]
