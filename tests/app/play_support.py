"""What the tests of whole games share. SCRAPLIGHT_PROGRAM names the program."""

import json
import os
import pathlib
import subprocess
import sys
import tempfile
import threading
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/editor"))

from desktop import DEADLINE_SECONDS, Desktop, Lab, headless_environment  # noqa: E402

PROGRAM = pathlib.Path(os.environ["SCRAPLIGHT_PROGRAM"]).resolve()
BAD_INPUT, BAD_USAGE = 1, 2


class GameTest(unittest.TestCase):
    """Each test has a home and a folder for a game, with Cyrillic and spaces in their paths."""

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.home, self.game = self.folder / "дом Ивана", self.folder / "моя игра"
        self.home.mkdir()
        self.environment = {name: value for name, value in headless_environment().items() if "XDG_" not in name}
        # Compiling the shaders anew for each home would take most of the time.
        self.environment |= {"HOME": str(self.home), "ALSOFT_DRIVERS": "null", "LANG": "C.UTF-8", "LANGUAGE": "",
                             "MESA_SHADER_CACHE_DIR": str(PROGRAM.parent / "shader-cache")}

    def write(self, files, folder=None):
        for name, content in files.items():
            path = (folder or self.game) / name
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = self.folder / "draft"  # A running game must not see half of a file.
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            draft.replace(path)

    def run_program(self, *arguments, status=0, program=PROGRAM):
        result = subprocess.run([program, *map(str, arguments)], env=self.environment, cwd=self.home, text=True,
                                capture_output=True, timeout=DEADLINE_SECONDS)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def report(self, *arguments, **options):
        result = self.run_program(*arguments, "--json", **options)
        self.assertEqual(result.stderr, "")
        return json.loads(result.stdout)


class DesktopTest(GameTest):
    """The class has an X server of its own."""

    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        super().setUp()
        self.environment["DISPLAY"] = self.desktop.environment["DISPLAY"]

    def open_window(self, command, title):
        """Returns it with the focus."""
        window = Window(self.desktop, command, self.environment)
        self.addCleanup(window.close)
        window.focus(title)
        return window


class Window(Lab):
    """The program in a window. What a game prints as JSON is its status, and all else is a complaint."""

    def __init__(self, desktop, command, environment):
        self.desktop = desktop
        self.statuses, self.complaints = [{}], []
        # Python ignores SIGXFSZ, and so a limit on the size of files fails a write as a full disk does.
        self.process = subprocess.Popen([str(word) for word in command], stderr=subprocess.PIPE, text=True,
                                        env=environment | {"SCRAPLIGHT_VALIDATE": "1"}, restore_signals=False)
        self.reader = threading.Thread(target=self._read)
        self.reader.start()

    def _read(self):
        for line in self.process.stderr:
            if line.startswith("{"):
                self.statuses.append(json.loads(line))
            else:
                self.complaints.append(line)

    def close(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()
        self.process.stderr.close()

    def stderr(self):
        return "".join(self.complaints)

    def focus(self, title):
        def find():
            found = self.desktop.run("xdotool", "search", "--onlyvisible", "--name", f"^{title}$", check=False)
            return found.decode().strip() or None
        self.window = self.wait_until("the window", find)
        self.do("windowfocus", "--sync", self.window)

    def wait_for_status(self, **wanted):
        """Each is a value, or a test of one. Returns the status that has them all."""
        def probe():
            status = self.statuses[-1]
            fits = (name in status and (test(status[name]) if callable(test) else status[name] == test)
                    for name, test in wanted.items())
            return status if all(fits) else None
        return self.wait_until(f"the status {wanted}", probe)

    def wait_for_menu(self):
        """A menu takes one key in a frame, and none in its first."""
        frames = len(self.statuses) + 3
        self.wait_until("the next frames", lambda: len(self.statuses) >= frames)

    def wait_for_complaint(self, words):
        self.wait_until(words, lambda: words in self.stderr())

    def quit(self):
        """SDL takes this signal as it takes the close button. Returns the exit status and the complaints."""
        self.process.terminate()
        status = self.process.wait(DEADLINE_SECONDS)
        self.reader.join()
        return status, self.stderr()
