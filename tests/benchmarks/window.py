"""The window's speed and memory, in a real window at 1920×1080 on Xvfb (Linux only).

python -m tests.benchmarks.window [endurance] [frames] [tour] [start] [growth] [events]

The times in brackets are the main thread's processor time, which a busy machine changes little.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import deque
from itertools import islice
from math import inf
from pathlib import Path
from random import Random
from threading import Timer, get_ident
from typing import NamedTuple

from explorer.controls.actions import run
from explorer.dlx.strategies import STRATEGIES
from explorer.lessons.slides import Slide
from explorer.lessons.writer import lesson_text
from explorer.puzzles import read_file
from explorer.puzzles.examples import example
from explorer.puzzles.matrix.model import Matrix
from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.session.explore.commands.changing import SetOrder
from explorer.session.explore.commands.playing import GoTo, GoToChapter, Jump, Play, SetGrain
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.storage.files import home
from explorer.window.jobs import DesktopRunner
from explorer.window.window import Window, pygame, start_display
from tests.sessions import do, session_on, settle
from tests.xvfb import RealWindow, autosave_path, virtual_screen

SIZE = 1920, 1080
PAINTED = Path(__file__).parents[1] / "cases" / "monsters-painted.in"
FIRST_FRAME = """
import os, sys
from explorer.window import window
window.Window.run = lambda self: (self.turn(0), print(flush=True), os._exit(0))
from explorer.cli import main
main(["--size", "1920x1080", *sys.argv[1:]])
"""


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)] * 1000


def spread(values):
    middle, high, worst = (percentile(values, share) for share in (0.5, 0.99, 1))
    return f"median {middle:.1f} ms, 99th percentile {high:.1f} ms, worst {worst:.1f} ms"


class Time(NamedTuple):
    wall: float
    processor: float

    @classmethod
    def now(cls):
        return cls(time.perf_counter(), time.thread_time())

    def since(self, earlier):
        return Time(self.wall - earlier.wall, self.processor - earlier.processor)


def spreads(times):
    walls, processors = zip(*times, strict=True)
    return ", ".join(
        f"{name} {percentile(walls, share):.1f} ({percentile(processors, share):.1f}) ms"
        for name, share in (("median", 0.5), ("99th percentile", 0.99), ("worst", 1))
    )


class TimedWindow(Window):
    """A window whose loop is turned from outside, and which counts its pictures."""

    def __init__(self, session):
        super().__init__(session, SIZE)
        self.pictures, self._last = 0, time.perf_counter()
        self.turn(0)

    def show(self, display):
        super().show(display)
        self.pictures += 1

    @property
    def playing(self):
        return self.app.session.workspace.player.playing

    def play(self):
        run(self.app.session, Play())
        self._last = time.perf_counter()

    def timed_turn(self, skipped=0, timeless=False):
        """Take a turn as `Window.run` does. Return its time, from reading input to the flip."""
        started = Time.now()
        self.turn(0 if timeless else min(started.wall - self._last, 0.1) + skipped)
        self._last, took = started.wall, Time.now().since(started)
        time.sleep(self.app.pause_after(started.wall))
        return took

    def play_for(self, seconds):
        times, end = [], time.perf_counter() + seconds
        while time.perf_counter() < end and self.playing:
            times.append(self.timed_turn())
        return times

    def pause_by_key(self, after):
        """Press Space so many seconds from now, and return the wait for the picture."""
        key = {"key": pygame.K_SPACE, "scancode": pygame.KSCAN_SPACE, "mod": 0}
        due, processor, sent = (
            time.perf_counter() + after,
            time.pthread_getcpuclockid(get_ident()),
            [],
        )

        def press():
            sent.append(Time(due, time.clock_gettime(processor)))
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key))

        Timer(after, press).start()
        while self.playing:
            started = Time.now()
            took = self.timed_turn()
        pygame.event.post(pygame.Event(pygame.KEYUP, key))
        return Time(started.wall + took.wall, started.processor + took.processor).since(sent[0])


def as_started(puzzle):
    """A session that searches this puzzle as the window starts it."""
    return do(Session(Setup.usual(puzzle), Settings(language="en"), DesktopRunner()))


def painted(number):
    """A session on a board as people paint them."""
    return as_started([*read_file(PAINTED)][number - 1])


def playing(session, grain, speed, *given):
    do(session, SetGrain(grain), *given)
    session.settings.choose_speed(speed)
    window = TimedWindow(session)
    window.play()
    return window


def frames(options):
    """A search that ends before the time is up is played again, from a fresh history."""
    sessions = {
        "face": (lambda: painted(1), 15),
        "blob": (lambda: painted(2), 30),
        "blob, top-down": (lambda: do(painted(2), SetOrder("top-down")), 30),
        "half-full": (lambda: session_on("half-full"), 300),
        "scott": (lambda: session_on("scott"), 40),
        "sudoku-hard": (lambda: session_on("sudoku-hard"), 20),
    }
    for name, (session, node) in sessions.items():
        for grain, speed in (("link", 4), ("cover", 60), ("node", inf)):
            times, pictures, played, end = [], 0, 0, time.perf_counter() + options.seconds
            while (left := end - time.perf_counter()) > 0:
                window = playing(session(), grain, speed, Jump(When(Count.NODE, node)))
                began = time.perf_counter()
                times += window.play_for(left)
                pictures, played = pictures + window.pictures, played + time.perf_counter() - began
                window.close()
            rate = f"{pictures / played:.0f} pictures a second"
            print(f"{name}, by {grain} at {speed}/s: {spreads(times)}; {rate}", flush=True)


def tour(options):
    """Whole tours, and then keys in their hurries."""
    sessions = {
        "face": lambda: painted(1),
        "blob": lambda: painted(2),
        "long": lambda: do(painted(96), SetOrder("top-down")),
        "too long": lambda: painted(7),
        "sudoku-hard": lambda: as_started(example("sudoku-hard").load()),
    }
    for name, session in sessions.items():
        window = TimedWindow(session())
        print(f"{name}:", flush=True)
        play_tour(window, options.faster)
        if waits := [*keys_in_hurries(window)]:
            print(f"  from a key in a hurry to the frame that answers it: {spreads(waits)}")
        window.app.session.guide.cancel()
        window.close()


def play_tour(window, faster):
    """Time passes so many times faster in the slow chapters, and the length allows for that.

    Every beat is still drawn and animated, in fewer frames. A beat's first frame is its dearest, so
    the percentiles come out no better for it. The planner would have had the time that was cut, so
    that much waiting for it is counted neither here nor by the guide.
    """
    session, frames, pictures = window.app.session, [], []
    guide, pacer = session.guide, window.app.display.pacer
    length = hurried = hurry_pictures = spare = passed = 0
    window.play()
    while window.playing:
        state, waiting, shown = guide.state(), guide.waiting, window.pictures
        in_hurry, skipped = bool(state and state.chapter.nodes), 0
        if state and not (in_hurry or session.hurrying):
            skipped = max(min(passed * (faster - 1), guide.seconds_left - passed), 0)
        began = time.perf_counter()
        took = window.timed_turn(skipped, timeless=waiting and spare > 0)
        passed, drew = time.perf_counter() - began, window.pictures > shown
        forgiven = min(passed, spare) if waiting else 0
        length, spare = length + passed + skipped - forgiven, spare + skipped - forgiven
        if in_hurry:
            hurried, hurry_pictures = hurried + passed, hurry_pictures + drew
        elif not waiting:
            frames.append(took)
            pictures += [pacer.ended - pacer.began] * drew
    chapters, nodes = guide.chapters, session.activity.moment.count(Count.NODE)
    planned = sum(chapter.seconds for chapter in chapters)
    print(
        f"  {length:.1f} s for a plan of {planned:.1f} s, to {chapters[-1].kind} at node {nodes:,}"
    )
    print(f"  a frame of the slow chapters: {spreads(frames)}")
    print(f"  a whole picture there, over all its frames: {spread(pictures)}")
    if planned := sum(chapter.seconds for chapter in chapters if chapter.nodes):
        rate = f"{hurry_pictures / hurried:.0f} pictures a second"
        print(f"  the hurries: {hurried:.1f} s for a plan of {planned:.1f} s; {rate}", flush=True)


def keys_in_hurries(window, presses=30):
    """Play the longest hurry again, and pause it now and then."""
    session, random = window.app.session, Random(1)
    guide = session.guide
    hurries = [(len(chapter.nodes), n) for n, chapter in enumerate(guide.chapters) if chapter.nodes]
    for _ in range(presses if hurries else 0):
        state, (_, number) = guide.state(), max(hurries)
        if not state or state.number != number or state.seconds > state.chapter.seconds - 0.3:
            do(session, GoToChapter(number))
        window.play()
        yield window.pause_by_key(random.uniform(0.08, 0.16))
        settle(session)


def first_frame(*arguments):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_FRAME, *arguments], check=True, capture_output=True)
    return time.perf_counter() - began


def growth(_):
    """What a long lesson and a huge autosave add to the first frame, as ratios."""

    def least(*arguments):
        return min(first_frame(*arguments) for _ in range(5))

    home().mkdir(exist_ok=True)
    lesson, slide = home() / "lesson.toml", '[[slide]]\nexample = "scott"\nat = "solution 3"\n'
    times = []
    for slides in (1, 10, 100):
        lesson.write_text("format = 1\n" + slide * slides)
        times.append(least(lesson))
    print(f"10 and 100 slides against 1: {times[1] / times[0]:.2f}, {times[2] / times[0]:.2f}")

    usual = least("--example", "camp")
    huge = Slide(Setup(Matrix(("a",), ((1,),) * 1_000_000), "fewest"))
    autosave_path().write_text(lesson_text([huge]))
    subprocess.run([sys.executable, "-c", FIRST_FRAME.replace("os._exit(0)", "self.close()")])
    print(f"a million-row autosave against none: {least('--example', 'camp') / usual:.2f}")
    autosave_path().unlink()


def start(options):
    times = [first_frame() for _ in range(7)]
    print(f"first frame, from starting the process: {spread(times)}")
    with RealWindow(os.environ["DISPLAY"], "--example", "half-full") as window:
        time.sleep(5)

        def used():
            fields = Path(f"/proc/{window.process.pid}/stat").read_text().split()
            return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

        before = used()
        time.sleep(20)
        print(f"paused: {(used() - before) / 20:.1%} of one core")


def events(_):
    for name, strategy in (("half-full", "plain"), ("half-full", "bound"), ("scott", "fewest")):
        engine, rates = STRATEGIES[strategy], []
        for _ in range(3):
            search = engine(engine.build_links(example(name).load().problem))
            began = time.process_time()
            deque(islice(search.explore(), 2_000_000), maxlen=0)
            rates.append((search.updates + search.relinks) / (time.process_time() - began))
        print(f"{name}, {strategy}: {sorted(rates)[1]:,.0f} link events a second")


def endurance(options):
    """Top speed on a search that will not end; then keys, and seeks all over its history."""
    window, random = playing(session_on(options.example), "link", inf), Random(1)
    session = window.app.session
    times = window.play_for(options.minutes * 60)
    history = session.document.timeline.history
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{options.minutes} minutes at top speed: {history.known(Count.NODE):,} nodes, ", end="")
    print(f"{history.known(Count.LINK_STEP):,} steps, peak memory {peak:.0f} MB; {spreads(times)}")

    waits = []
    for _ in range(100):
        waits.append(window.pause_by_key(random.uniform(0.02, 0.06)))
        settle(session)
        window.play()
    print(f"from a key at top speed to the frame that answers it: {spreads(waits)}")

    seeks = []
    for _ in range(300):
        began = time.perf_counter()
        run(session, GoTo(random.randrange(history.known(Count.LINK_STEP))))
        window.turn(0)
        while session.activity.busy:
            window.turn(0)
        seeks.append(time.perf_counter() - began)
    print(f"a seek to a random explored step, drawn: {spread(seeks)}")
    window.close()


if __name__ == "__main__":
    # Endurance comes first, because it reads the peak memory of the whole process.
    parts = {part.__name__: part for part in (endurance, frames, tour, start, growth, events)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--seconds", type=float, default=20, help="for each row of frames")
    parser.add_argument("--faster", type=float, default=1, help="for a tour's slow chapters")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--example", default="half-full", help="for endurance")
    options = parser.parse_args()
    with virtual_screen() as display, tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"DISPLAY": display, "DLX_EXPLORER_HOME": scratch}
        start_display()
        for name in options.parts or parts:
            parts[name](options)
        pygame.display.quit()
