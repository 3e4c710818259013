#!/usr/bin/env python3
"""Has the bots play the arena, prints how they fare, and fails unless the game's rules of balance hold."""

import argparse
import collections
import concurrent.futures
import dataclasses
import json
import os
import pathlib
import statistics
import subprocess
import sys

HERE = pathlib.Path(__file__).resolve().parent
TICKS_PER_SECOND = 60
BUILDS = ("starter", "ghost", "lamplighter", "bulldozer")
WIDEST_RATIO = 2  # between the builds' times
LEAST_CUT = 0.2  # the share of the damage that the right light must spare
WORST_LISTED = 3


@dataclasses.dataclass(frozen=True)
class Trial:
    """One way to play. With a foe, it is a drill: that kind alone, for a fixed time."""

    bot: str = "expert"
    build: str = "starter"
    foe: str = ""
    stance: str = ""


@dataclasses.dataclass(frozen=True)
class Result:
    seconds: float
    wave: int
    kills: int
    stall: float
    wounds: dict[str, float]


Results = dict[Trial, list[Result]]
SKILLS = (Trial("expert"), Trial("novice"), Trial("idle"))
# The stance that should help comes first.
DRILLS = {"gunner": ("dark", "lit"), "stalker": ("lit", "dark")}


def play(options: argparse.Namespace, trial: Trial, seed: int) -> Result:
    seconds = options.drill_seconds if trial.foe else options.seconds
    command = [options.program, "simulate", "--level", "arena", "--bot", trial.bot, "--build", trial.build,
               "--seed", str(seed), "--ticks", str(seconds * TICKS_PER_SECOND), "--json",
               "--state", "wave", "--state", "kills", "--state", "wounds"]
    if trial.foe:
        command += ["--mod", str(HERE / "drill"), "--option", f"foe={trial.foe}", "--stance", trial.stance]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    state = report["state"]
    return Result(report["ticks"] / TICKS_PER_SECOND, state["wave"], state["kills"],
                  report["longest_stall"]["seconds"], state["wounds"] or {})


def play_all(options: argparse.Namespace, trials: list[Trial]) -> Results:
    with concurrent.futures.ThreadPoolExecutor(options.jobs) as pool:
        pending = {trial: [pool.submit(play, options, trial, seed) for seed in range(1, options.seeds + 1)]
                   for trial in trials}
        return {trial: [run.result() for run in runs] for trial, runs in pending.items()}


def mean_seconds(runs: list[Result]) -> float:
    return statistics.mean(run.seconds for run in runs)


def worst_attackers(runs: list[Result]) -> str:
    damage: dict[str, float] = collections.defaultdict(float)
    for run in runs:
        for attacker, amount in run.wounds.items():
            damage[attacker] += amount
    worst = sorted(damage, key=lambda attacker: -damage[attacker])[:WORST_LISTED]
    return ", ".join(f"{attacker} {damage[attacker] / sum(damage.values()):.0%}" for attacker in worst)


def print_survival(results: Results) -> None:
    print("| Bot | Build | Mean seconds | Least | Most | Mean wave | Longest stall | Most hurt by |")
    print("|---|---|---|---|---|---|---|---|")
    for trial, runs in results.items():
        if not trial.foe:
            times = [run.seconds for run in runs]
            print(f"| {trial.bot} | {trial.build} | {mean_seconds(runs):.0f} | {min(times):.0f} | {max(times):.0f} "
                  f"| {statistics.mean(run.wave for run in runs):.1f} | {max(run.stall for run in runs):.0f} s "
                  f"| {worst_attackers(runs)} |")


def damage_in(results: Results, foe: str, stance: str) -> list[float]:
    """For each foe that was destroyed, since a faster player meets more of them."""
    return [run.wounds.get(foe, 0) / max(run.kills, 1) for run in results[Trial(foe=foe, stance=stance)]]


def print_drills(results: Results) -> None:
    print("\n| Foe | Stance | Mean damage from it | Mean kills | Damage a kill | Seeds with less than the other |")
    print("|---|---|---|---|---|---|")
    for foe, stances in DRILLS.items():
        for stance, other in (stances, stances[::-1]):
            damage = damage_in(results, foe, stance)
            wins = sum(own < rival for own, rival in zip(damage, damage_in(results, foe, other)))
            runs = results[Trial(foe=foe, stance=stance)]
            print(f"| {foe} | {stance} | {statistics.mean(run.wounds.get(foe, 0) for run in runs):.0f} "
                  f"| {statistics.mean(run.kills for run in runs):.0f} | {statistics.mean(damage):.2f} "
                  f"| {wins} of {len(damage)} |")


def judge(results: Results) -> dict[str, bool]:
    expert, novice, idle = (mean_seconds(results[trial]) for trial in SKILLS)
    builds = [mean_seconds(results[Trial(build=build)]) for build in BUILDS]
    ratio = max(builds) / min(builds)
    verdicts = {"the expert outlasts the novice": expert > novice,
                "the novice outlasts the idle bot": novice > idle,
                f"no build lasts {WIDEST_RATIO} times as long as another ({ratio:.2f})": ratio < WIDEST_RATIO}
    for foe, (right, wrong) in DRILLS.items():
        spared, exposed = (sum(damage_in(results, foe, stance)) for stance in (right, wrong))
        cut = 1 - spared / exposed if exposed > 0 else 0
        verdicts[f"keeping {right} cuts damage from {foe}s by {LEAST_CUT:.0%} or more ({cut:.0%})"] = cut >= LEAST_CUT
    return verdicts


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(HERE.parent / "build/scraplight"))
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=1200, help="after which a bot that lives is stopped")
    parser.add_argument("--drill-seconds", type=int, default=120)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if min(options.seeds, options.seconds, options.drill_seconds, options.jobs) < 1:
        parser.error("each number must be 1 or more")
    return options


def main() -> int:
    options = parse_options()
    drills = [Trial(foe=foe, stance=stance) for foe, stances in DRILLS.items() for stance in stances]
    results = play_all(options, list(dict.fromkeys([*(Trial(build=build) for build in BUILDS), *SKILLS, *drills])))
    print_survival(results)
    print_drills(results)
    print()
    verdicts = judge(results)
    for claim, holds in verdicts.items():
        print(f"{'holds' if holds else 'FAILS'}: {claim}")
    return 0 if all(verdicts.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
