"""Plays the bundled game through `scraplight drive`, with a mod of tiny missions that stand in for the real ones."""

import json
import subprocess

from play_support import PROGRAM, ROOT, GameTest

GAME = ROOT / "games/scraplight"
PIECES = ROOT / "tests/app/campaign"
RELEASED = ROOT / "tests/app/released"
PRIZES = ['weapon type="cutter"', 'utility type="shroud"', 'lamp type="lamp-dazzler"', 'weapon type="flamer"',
          'weapon type="rail"', 'chassis type="chassis-hover"', 'weapon type="mortar"',
          'chassis type="chassis-hexapod"']
SKIP, FETCH, DIE, FAIL = "N", "J", "K", "L"
MOST_CONTROLS = 40


def stand_ins():
    actions = "".join(f'<action id="{action}" controls="{key}"/>'
                      for action, key in (("skip", SKIP), ("fetch", FETCH), ("die", DIE), ("fail", FAIL)))
    files = {"stand-in.lua": (PIECES / "stand-in.lua").read_bytes(),
             "types/stand-in.xml": f'<types version="1"><game>{actions}</game></types>'}
    for number, prize in enumerate(PRIZES, 1):
        files[f"levels/mission-{number}.xml"] = (PIECES / "level.xml").read_text().replace("PRIZE", prize)
        files |= {f"text/{code}/mission-{number}.lua": (PIECES / f"{code}.lua").read_bytes() for code in ("en", "ru")}
    return files


class Run:
    """One run of the program. `screen` is its last answer."""

    def __init__(self, arguments, environment):
        self.process = subprocess.Popen([PROGRAM, "drive", GAME, *map(str, arguments)], env=environment, text=True,
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.clipped = set()
        self.wait(2)

    def order(self, line):
        print(line, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, self.process.stderr.read()
        self.screen = json.loads(answer)
        self.clipped.update(self.screen["clipped"])

    def wait(self, frames):
        self.order(f"wait {frames}")

    def press(self, *controls):
        for control in controls:
            self.order(f"press {control}")
            self.wait(2)

    def press_until(self, control, holds):
        for _ in range(MOST_CONTROLS):
            if holds():
                return
            self.press(control)
        raise AssertionError(f"{control} leads nowhere from {self.screen}")

    def focus(self, wanted):
        self.press_until("Tab", lambda: self.screen["focus"] == wanted)

    def choose(self, *ids):
        """Presses each widget, by keyboard."""
        for wanted in ids:
            self.focus(wanted)
            self.press("Enter")

    def pick(self, rows, about):
        """Presses the row of a list that has this description."""
        self.focus(rows)
        self.press("PageUp", "PageUp", "PageUp", "PageUp")
        self.press_until("Down", lambda: self.shows(about))
        self.press("Enter")

    def after(self, label):
        texts = self.screen["texts"]
        return texts[texts.index(label) + 1]

    def click(self, wanted):
        self.order("point {} {}".format(*self.screen["controls"][wanted]))
        self.press("MouseLeft")

    def shows(self, words):
        return any(words in text for text in self.screen["texts"])

    def wait_for(self, control, seconds):
        for _ in range(2 * seconds):
            if control in self.screen["controls"]:
                return
            self.order("hurry 30")
        raise AssertionError(f"no {control} in {self.screen}")

    def skip(self, stages):
        for _ in range(stages):
            self.wait(30)
            self.press(SKIP)
        self.wait(15)

    def win(self):
        """Deploys from the briefing, and leaves the results showing."""
        self.choose("deploy")
        self.skip(3)
        self.wait_for("go_on", seconds=10)

    def quit(self):
        """Returns the exit status and the complaints."""
        complaints = self.process.communicate()[1]
        return self.process.returncode, complaints

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()


class CampaignTest(GameTest):
    def setUp(self):
        super().setUp()
        self.write(stand_ins())
        self.data = self.home / ".local/share/scraplight/scraplight"
        self.profile = self.data / "profiles/profile-campaign-1.profile"
        self.checkpoint = self.data / "saves/profile-campaign-1/slot-checkpoint.save"

    def set(self, **settings):
        fields = " ".join(f'{name}="{value}"' for name, value in settings.items())
        self.write({".config/scraplight/scraplight/settings.xml": f'<settings version="1" {fields}/>'}, self.home)

    def launch(self, *arguments, stand_in=True):
        run = Run((*(("--mod", self.game) if stand_in else ()), *arguments), self.environment)
        self.addCleanup(run.kill)
        return run

    def new_game(self, *arguments, **options):
        run = self.launch(*arguments, **options)
        run.choose("campaign", "profile:1")
        return run

    def continued(self, *arguments, **options):
        run = self.launch(*arguments, **options)
        run.choose("continue")
        return run

    def finish(self, run):
        status, complaints = run.quit()
        self.assertEqual((status, complaints), (0, ""), complaints)
