"""Writes the samples in this folder. It runs only under release 1.0.0: see README.md."""

# The imports name the release's modules, which the sorter cannot find here.
# isort: skip_file

import json
import os
import shutil
import sys
from contextlib import chdir
from importlib import import_module
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer import InputError, Problem, read, search, solve
from explorer.assets import ASSETS
from explorer.puzzles.examples import examples
from explorer.state.autosave import Autosaver, resume
from explorer.state.commands import run
from explorer.state.dialogs import Field, Task

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "promises"))
samples = import_module("samples")

GRAINS = ("link", "cover", "node", "solution")
MINIMUM, EXACT = ("plain", "bound", "reduce", "best-first"), ("fewest", "leftmost")
TEXTS = {
    "monsters": "5 6\n100110\n011001\n010100\n101010\n000101\n2 2\n",
    "experts": "6 7\n2 1 2\n2 2 3\n2 3 4\n2 4 5\n2 5 6\n2 1 6\n3 1 3 5\n",
    "pentominoes": "####.\n####.\n.##..\n",
    "queens": "5\n",
    "sudoku": "1...\n..2.\n.3..\n...4\n",
    "matrix": "甲 乙 丙 丁 | 备用\n甲 乙 备用\n丙 丁 备用\n甲 丙\n乙\n丁\n乙 丙\n甲 丁 备用\n",
}
# Each has one cover only, so that no test depends on which of several the solver meets first.
ONE_ANSWER = {
    "monsters": "4 4\n1001\n0110\n0110\n1001\n2 2\n3 4\n0000\n0110\n0110\n2 2\n",
    "experts": "5 4\n2 1 2\n3 3 4 5\n2 2 3\n1 5\n2 1\n1 1\n",
    "pentominoes": "###..\n##...\n.....\n#####\n",
    "queens": "4 2 0 0 0\n3\n",
    "sudoku": "1...\n..2.\n.3..\n...4\n",
    "matrix": "甲 乙 丙 | 备用\n甲 备用\n乙 备用\n乙 丙\n丙\n",
}
BAD = {
    "monsters": "2 2\n1 0\n0 7\n1 1\n",
    "experts": "2 2\n1 1\n1 9\n",
    "pentominoes": "#####\n###\n",
    "queens": "4\n4 9 0 0 0\n",
    "sudoku": "1...\n..2.\n.x..\n...4\n",
    "matrix": "A B\nA\nB\nA C\n",
}


def keep(name, value):
    text = json.dumps(value, ensure_ascii=False, indent=1) + "\n"
    (HERE / f"{name}.json").write_text(text, "utf-8", newline="\n")


def puzzle_for(strategy):
    return "monsters" if strategy in MINIMUM else "queens"


# Saved files.


def do(session, *commands):
    session.settle()
    for command in commands:
        if command[0] == "answer with":
            session.dialog.field, command = Field(str(command[1])), "accept"
        if command[0] == "choose row":
            session.activity.toggle(command[1])
        else:
            run(session, command if isinstance(command, tuple) else (command,))
        while isinstance(session.dialog, Task):
            session.advance(0, inf)
        session.settle()
    session.bench.finding.cancel()
    return session


def pasted(puzzle):
    return "open_text", TEXTS[puzzle], puzzle


def shown(session):
    activity, setup, course = session.activity, session.bench.setup, session.course
    event = activity.moment.event
    seen = {
        "puzzle": setup.puzzle.name,
        "text": setup.puzzle.text(),
        "strategy": setup.strategy,
        "mistake": setup.mistake,
        "mode": activity.mode,
        "grain": session.bench.grain,
        "panels": session.desk.visible_panels(),
        "step": activity.position,
        "event": event and ({"kind": "fault"} if event.kind == "fault" else event.as_dict()),
        "path": activity.moment.path,
        "rival": activity.rival if activity.mode == "compare" else None,
        "chosen": activity.chosen if activity.mode == "hand" else None,
        "slide": course and course.index + 1,
        "words": course and course.slide.text._asdict(),
    }
    return json.loads(json.dumps(seen))


def problem_of(session):
    return {key: shown(session)[key] for key in ("puzzle", "text", "strategy", "mistake")}


def scenes():
    monsters, experts = (pasted("monsters"), ("press", (0, 1))), (pasted("experts"),)
    queens, matrix = (pasted("queens"), ("press", (0, 1))), (pasted("matrix"),)
    tiles = (pasted("pentominoes"), ("press", (2, 1)), ("press", (2, 3)))
    hand = (("mode", "hand"), ("choose row", 7), ("choose row", 2), ("choose row", 4))
    compare = (("strategy", "reduce"), ("mode", "compare"), ("against", "best-first"))
    made = {
        "puzzle-monsters": (*monsters, ("setting", "fireball_columns", 1), ("go", 25)),
        "puzzle-experts": (*experts, ("press", (0, 3)), ("go", 31)),
        "puzzle-pentominoes": (*tiles, ("go", 120)),
        "puzzle-queens": (*queens, ("go", 60)),
        "puzzle-sudoku": (pasted("sudoku"), ("type_in", (0, 1), "2"), ("go", 33)),
        "puzzle-matrix": (*matrix, ("press", (3, 4)), ("go", 14)),
        "mode-watch": (*experts, "end"),
        "mode-build": (*matrix, ("mode", "build"), ("go", 8)),
        "mode-hand": (*experts, *hand),
        "mode-hand-stepped-back": (*experts, *hand, ("step", -1)),
        "mode-predict": (*monsters, ("grain", "cover"), ("go", 9), ("mode", "predict")),
        "mode-compare": (*monsters, *compare, ("go", 4)),
        "mode-compare-at-end": (*queens, ("mode", "compare")),
        "mode-solutions": (*queens, ("mode", "solutions"), ("jump", "solution", 2)),
        "mode-optimum": (*monsters, "optimum"),
        "cover-exact": (*experts, ("cover", "exact"), ("go", 20)),
        "cover-minimum": (*matrix, ("cover", "minimum"), ("go", 20)),
        "at-a-prune": (*monsters, ("jump", "prune", 2)),
        "between-steps": (*monsters, ("go", 45), ("grain", "node")),
        "panel-maximised": (*queens, ("go", 40), ("maximise", "tree")),
        "panel-hidden": (*matrix, ("go", 5), ("panel", "links"), ("panel", "code")),
    }
    for name in MINIMUM + EXACT:
        start, step = (monsters, 42) if name in MINIMUM else ((pasted("queens"),), 400)
        made[f"strategy-{name}"] = (*start, ("strategy", name), ("grain", "cover"), ("go", step))
    for name, step in zip(GRAINS, (77, 23, 11, 2), strict=True):
        made[f"grain-{name}"] = (pasted("queens"), ("grain", name), ("go", step))
    tangle = ("open_text", "甲 乙 丙 丁 戊\n甲 乙\n甲 丙 丁\n乙 丙 戊\n乙 丙\n甲 丁 戊\n", "matrix")
    chain = ("open_text", "5 4\n3 1 2 3\n3 3 4 5\n1 1\n1 5\n", "experts")
    for name, start in ("unlink-self", *experts), ("same-order", tangle), ("no-overlap", chain):
        made[f"mistake-{name}"] = (start, ("mistake", name))
    made["mistake-before-its-fault"] = (*experts, ("mistake", "unlink-self"), ("go", 3))
    return made


def record_scenes():
    shutil.rmtree(HERE / "scenes", ignore_errors=True)
    (HERE / "scenes").mkdir()
    seen = {}
    for name, commands in scenes().items():
        path = HERE / "scenes" / f"{name}.toml"
        saved = do(resume(), *commands, "save", ("answer with", path))
        assert saved.puzzle not in [example.load() for example in examples(saved.puzzle.name)], name
        seen[name] = shown(do(resume(), ("open_file", path)))
        assert seen[name] == shown(saved), (name, seen[name], shown(saved))
    keep("scenes", seen)


def record_lesson():
    path = HERE / "lesson.toml"
    path.unlink(missing_ok=True)
    slides = [
        ("en", 'Why is this "pruned"? A \\ is just text.', "at-a-prune"),
        ("zh", "先把“备用”列建出来。", "mode-build"),
        ("en", "Finish this cover.", "mode-hand"),
        ("zh", "哪一种策略更快？", "mode-compare"),
        ("en", "", "mistake-no-overlap"),
        ("en", "Only the tree.", "panel-maximised"),
    ]
    for language, text, scene in slides:
        session = do(resume(), *scenes()[scene])
        session.settings.language = language
        do(session, "add_slide", ("answer with", text), ("answer with", path))
    session = do(resume(), ("open_file", path))
    keep("lesson", [shown(session)] + [shown(do(session, ("turn", 1))) for _ in slides[1:]])


def record_autosave():
    session = do(resume())
    saver = Autosaver(session)
    do(session, pasted("pentominoes"), ("press", (2, 1)), ("press", (2, 3)))
    do(session, pasted("sudoku"), ("type_in", (0, 1), "2"))
    do(session, pasted("queens"), ("press", (0, 1)), ("strategy", "leftmost"))
    do(session, pasted("matrix"), ("press", (3, 4)))
    do(session, pasted("experts"), ("mistake", "unlink-self"))
    do(session, ("lesson", "pruning"), ("turn", 2), ("mode", "watch"))
    do(session, ("press", (0, 0)), ("press", (1, 2)), ("strategy", "reduce"), ("press", (4, 4)))
    do(session, ("grain", "cover"), ("go", 17), ("panel", "code"))
    do(session, "language", "theme", "motion", ("text_size", 1), ("speed", 1), ("speed", 1))
    session.settings.density = 0.3
    saver.close()
    shutil.copytree(os.environ["DLX_EXPLORER_HOME"], HERE / "home", dirs_exist_ok=True)

    again = do(resume())
    seen = {"settings": vars(again.settings), "scene": shown(again), "undos": []}
    assert seen["scene"] == shown(session)
    del seen["scene"]["words"]  # those of a shipped lesson, which may be reworded
    while again.bench.undos:
        seen["undos"].append(problem_of(do(again, "undo")))
    others = [name for name in TEXTS if name != session.puzzle.name]
    seen["puzzles"] = {name: problem_of(do(resume(), ("puzzle", name))) for name in others}
    keep("home", seen)


# Commands.


def record_commands():
    cases = {}

    def add(command, stdin="", files=None, note=""):
        given = {"command": command, "stdin": stdin} | ({"files": files} if files else {})
        name = f"{command} ({note})" if note else command
        assert name not in cases, name
        cases[name] = {"given": given, "outcome": samples.outcome(**given)}

    for puzzle, text in ONE_ANSWER.items():
        counts = samples.run(f"solve --puzzle {puzzle} --count", text)[1].split()
        assert set(counts) <= {"0", "1"}, (puzzle, counts)
        for flags in ("", " --show", " --json", " --show --json"):
            add(f"solve --puzzle {puzzle}{flags}", text)
        for flags in ("--count", "--all", "--count --json"):
            add(f"solve --puzzle {puzzle} {flags}", TEXTS[puzzle])
        add(f"solve --puzzle {puzzle} --all --json", text)
        add(f"solve --puzzle {puzzle} bad.txt", files={"bad.txt": BAD[puzzle]})
    boards = ONE_ANSWER["monsters"]
    for command in ("solve", "solve -", "solve --all", "solve --lang zh", "solve --time-limit 60"):
        add(command, boards)
    add("solve", boards + BAD["monsters"], note="bad third case")
    add("solve 棋盘.txt", files={"棋盘.txt": boards + BAD["monsters"]})
    add("solve boards.in", files={"boards.in": boards})
    for name in ("m.dlx", "m.xc"):
        add(f"solve {name}", files={name: ONE_ANSWER["matrix"]})
    add("solve --puzzle experts --cover exact --all", TEXTS["experts"])
    add("solve --puzzle matrix --cover minimum", TEXTS["matrix"])
    for command in (
        "solve --example knuth",
        "solve --example camp",
        "solve --example queens-8 --count",
        "solve --example queens-3 --lang zh",
        "solve missing.txt",
        "solve --example no-such-example",
        "solve --example knuth --count --all",
        "solve --example knuth --count --show",
        "solve --puzzle chess",
        "trace --example knuth --cover exact --strategy bound",
        "trace --example knuth --grain atom",
        "trace --example four-experts --cover exact",
        "trace --example four-experts --strategy leftmost",
        "trace --example knuth --grain node --json",
    ):
        add(command)
    add("trace --case 3", boards)
    add("trace", BAD["monsters"], note="bad board")
    keep("commands", cases)


def record_last_steps():
    last = {}
    for flags in (
        "--example knuth",
        "--example knuth --strategy leftmost --grain link",
        "--example four-experts",
        "--example four-experts --strategy plain --grain node",
        "--example four-experts --strategy reduce --grain link",
        "--example four-experts --strategy best-first",
        "--example queens-4 --grain solution",
    ):
        step = last[flags] = len(samples.run(f"trace {flags}")[1].splitlines())
        assert samples.run(f"render {flags} --at {step} -o out.svg")[0] == 0
        assert samples.run(f"render {flags} --at {step + 1} -o out.svg")[0] == 2
    keep("last-steps", last)


def record_shipped():
    listed = json.loads(samples.run("list --json")[1])
    texts = {
        entry["name"]: {
            "puzzle": entry["puzzle"],
            "text": (ASSETS / "examples/{puzzle}/{name}.txt".format_map(entry)).read_text("utf-8"),
        }
        for entry in listed["examples"]
    }
    keep("shipped", {"examples": texts, "lessons": [entry["name"] for entry in listed["lessons"]]})


# The Python API.


def event_lines(events):
    """Write events with repr, which tells a tuple from a list. Of a long search, keep the ends."""
    lines = [repr(dict(sorted(event.as_dict().items()))) for event in events]
    ends = {"first": lines[:10], "last": lines[-1], "lines": len(lines)}
    return lines if len(lines) <= 30 else ends


def matrix_lines(problems):
    lines = []
    for problem in problems:
        lines.append(f"{problem.columns} columns, secondary {sorted(problem.secondary)}")
        lines += map(repr, problem.rows)
    return lines


def record_api():
    api = {"read": {}, "bad": {}, "solve": {}, "search": {}, "problems": {}}
    for puzzle, text in ONE_ANSWER.items():
        problems = read(text, puzzle)
        api["read"][puzzle] = {"text": text, "matrices": matrix_lines(problems)}
        cover = "minimum" if puzzle in ("monsters", "experts") else "exact"
        api["solve"][puzzle] = {"cover": cover, "rows": [solve(p, cover) for p in problems]}
        try:
            read(BAD[puzzle], puzzle)
        except InputError as error:
            api["bad"][puzzle] = {"text": BAD[puzzle], "line": error.line}
    for strategy in MINIMUM + EXACT:
        [found] = read(TEXTS[puzzle_for(strategy)], puzzle_for(strategy))
        given = [found.columns, [*map(list, found.rows)], sorted(found.secondary)]
        api["problems"][strategy] = json.dumps(given)
        api["search"][strategy] = {
            grain: event_lines(search(Problem(*given), strategy, grain)) for grain in GRAINS
        }
    assert len({str(events) for events in api["search"].values()}) == len(MINIMUM + EXACT)
    keep("api", api)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        os.environ |= {"DLX_EXPLORER_HOME": str(Path(scratch, "home")), "LC_ALL": "C.UTF-8"}
        record_commands()
        record_last_steps()
        record_shipped()
        record_api()
        record_scenes()
        record_lesson()
        record_autosave()  # last, because the others start from an empty home
