"""A private X server, and a lab or an editor running on it that is driven as a user would drive it."""

import os
import struct
import subprocess
import tempfile
import time

import numpy as np

# Only a failure waits this long. The variable is for builds that run many times slower.
DEADLINE_SECONDS = 90 * int(os.environ.get("SCRAPLIGHT_TEST_PATIENCE", 1))
POLL_SECONDS = 0.1


def headless_environment():
    """This process's environment, without any way to the desktop that it runs on."""
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}
    return {name: value for name, value in os.environ.items() if name not in hidden}


def decode_xwd(data):
    """The rows of red, green and blue in a dump of a 24-bit window."""
    header = struct.unpack_from(">25I", data)
    header_bytes, width, height, row_bytes, color_count = (header[index] for index in (0, 4, 5, 12, 19))
    byte_order, pixel_bytes = header[7], header[11] // 8
    color_bytes = 12
    rows = np.frombuffer(data, np.uint8, height * row_bytes, header_bytes + color_count * color_bytes)
    pixels = rows.reshape(height, row_bytes)[:, :width * pixel_bytes].reshape(height, width, pixel_bytes)
    return (pixels[..., 2::-1] if byte_order == 0 else pixels[..., -3:]).astype(int)


class Desktop:
    def __init__(self, size=(1024, 768)):
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size[0]}x{size[1]}x24",
             "-nolisten", "tcp", "-noreset"],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as announcement:
            number = announcement.readline().strip()
        assert number, "Xvfb did not start"
        self.home = tempfile.TemporaryDirectory()  # Keeps out the user's X resources, such as a display scale.
        self.environment = headless_environment() | {"DISPLAY": f":{number}", "HOME": self.home.name}

    def close(self):
        self.server.terminate()
        self.server.wait()
        self.home.cleanup()

    def run(self, *command, check=True):
        return subprocess.run([str(word) for word in command], env=self.environment, check=check,
                              capture_output=True, timeout=DEADLINE_SECONDS).stdout


class Lab:
    def __init__(self, desktop, program, *arguments, folder=None, command="lab"):
        self.desktop = desktop
        self.errors = tempfile.TemporaryFile("w+")
        words = [program, command, "--quality", "low", *map(str, arguments)]  # "auto" would change the picture.
        self.process = subprocess.Popen(words, stderr=self.errors, cwd=folder,
                                        env=desktop.environment | {"SCRAPLIGHT_VALIDATE": "1"})
        self.window = None

    def close(self):
        self.process.kill()
        self.process.wait()
        self.errors.close()

    def stderr(self):
        self.errors.seek(0)
        return self.errors.read()

    def wait_until(self, what, probe):
        """Returns the first answer of the probe that is neither None nor false."""
        deadline = time.monotonic() + DEADLINE_SECONDS
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"the lab ended before {what}: {self.stderr()}"
            answer = probe()
            if answer is not None and answer is not False:
                return answer
            time.sleep(POLL_SECONDS)
        raise AssertionError(f"gave up waiting for {what}")

    def wait_for_title(self, file_name):
        def find():
            found = self.desktop.run("xdotool", "search", "--onlyvisible", "--name", f"^{file_name} - ", check=False)
            return found.decode().strip() or None
        self.window = self.wait_until(f"{file_name} in the title", find)

    def picture(self):
        return decode_xwd(self.desktop.run("xwd", "-silent", "-nobdrs", "-id", self.window))

    def wait_for(self, what, test):
        """Returns the first picture that passes the test."""
        def probe():
            picture = self.picture()
            return picture if test(picture) else None
        return self.wait_until(what, probe)

    def do(self, *words):
        self.desktop.run("xdotool", *words)

    def press(self, *keys):
        self.do("key", *keys)

    def point_at(self, pixel):
        self.do("mousemove", "--window", self.window, round(pixel[0]), round(pixel[1]))

    def click(self, pixel):
        self.point_at(pixel)
        self.do("click", 1)

    def drag(self, start, end, button=1):
        self.point_at(start)
        self.do("mousedown", button)
        self.point_at(end)
        self.do("mouseup", button)

    def quit(self):
        """Returns the exit status and what was written to standard error."""
        self.press("ctrl+q")
        return self.process.wait(DEADLINE_SECONDS), self.stderr()
