"""Scripts written against the release keep working: docs/commands.md."""

import json
from pathlib import Path

import pytest

from explorer import read, search
from tests.promises.samples import outcome, recorded, run

COMMANDS, LAST_STEPS, SHIPPED = map(recorded, ("commands", "last-steps", "shipped"))
EXAMPLES = Path(__file__).parents[2] / "assets" / "examples"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_prints_and_exits_as_released(name):
    now, released = outcome(**COMMANDS[name]["given"]), COMMANDS[name]["outcome"]
    if "--all" in name:  # The covers may come in any order.
        now, released = ({**each, "out": sorted(each["out"])} for each in (now, released))
    assert now == released


@pytest.mark.parametrize("grain", ["link", "cover", "node", "solution"])
@pytest.mark.parametrize(
    "strategy", ["plain", "bound", "reduce", "best-first", "fewest", "leftmost"]
)
def test_trace_prints_the_events_of_the_documented_search(strategy, grain):
    text = "A B C D\nA B\nC D\nA C\nB\nD\nB C\n"
    [problem] = read(text, "matrix")
    events = [json.loads(json.dumps(e.as_dict())) for e in search(problem, strategy, grain)]
    command = f"trace --puzzle matrix --strategy {strategy} --grain {grain}"
    assert [*map(json.loads, run(f"{command} --json", text)[1].splitlines())] == events
    starts = [line.split()[:2] for line in run(command, text)[1].splitlines()]
    assert starts == [[str(step), event["kind"]] for step, event in enumerate(events, 1)]


def test_a_case_left_unknown_exits_with_3():
    status, out, _ = run("solve --puzzle queens --count --json --time-limit 0.01", "30")
    answer = json.loads(out)
    assert (status, answer["status"], type(answer["found"])) == (3, "unknown", int)


@pytest.mark.parametrize(("flags", "last"), LAST_STEPS.items())
def test_render_takes_the_released_last_step_and_refuses_the_next(flags, last):
    command = f"render {flags} --panel board --size 320x240 -o out.svg --at"
    assert (run(f"{command} {last + 1}")[0], Path("out.svg").exists()) == (2, False)
    assert (run(f"{command} {last}")[0], Path("out.svg").exists()) == (0, True)


def test_every_released_example_and_lesson_is_listed():
    status, out, _ = run("list --json")
    [listed] = map(json.loads, out.splitlines())
    examples = {entry["name"]: entry for entry in listed["examples"]}
    lessons = {entry["name"]: entry for entry in listed["lessons"]}
    assert status == 0
    for name, released in SHIPPED["examples"].items():
        assert (examples[name]["puzzle"], type(examples[name]["title"])) == (
            released["puzzle"],
            str,
        )
    for name in SHIPPED["lessons"]:
        assert (type(lessons[name]["title"]), type(lessons[name]["slides"])) == (str, int)


@pytest.mark.parametrize("name", SHIPPED["examples"])
def test_a_released_example_never_changes(name):
    puzzle, text = SHIPPED["examples"][name]["puzzle"], SHIPPED["examples"][name]["text"]
    assert (EXAMPLES / puzzle / f"{name}.txt").read_text("utf-8") == text
    _, start, _ = run(f"trace --json --limit 5 --puzzle {puzzle}", text)
    assert run(f"trace --json --limit 5 --example {name}") == (0, start, "")
