import json
import os
import re
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import pytest

from explorer import solver
from explorer.cli import main
from explorer.cli.options import COMMANDS, OPTIONS, check, split
from explorer.cli.terminal import meter
from explorer.puzzles.examples import example

ROOT = Path(__file__).parent.parent.parent
JUDGE = example("judge-1").load().text() + example("judge-2").load().text()
COMMAND = [sys.executable, "-m", "explorer"]


@pytest.mark.parametrize(
    ("line", "stdin", "output"),
    [
        ("solve", JUDGE, "4\n1\n"),
        ("solve -", "1 1\n0\n1 1", "0\n"),
        ("solve --case 2", JUDGE, "1\n"),
        ("solve --case 2 --all", JUDGE, "5\n"),
        ("solve --case 1", JUDGE + "not a board", "4\n"),
        ("solve --all", JUDGE, "1 3 7 9\n\n5\n"),
        ("solve --show", "1 3\n1 0 0\n1 2", "1\n# + .\n(1,1)\n"),
        ("solve --example four-experts --count", "", "2\n"),
        ("solve --example four-experts --cover exact", "", "no solution\n"),
        ("solve --example four-experts --cover exact --count", "", "0\n"),
        ("solve --example overlap --cover=minimum", "", "2\n"),
        ("solve --example knuth", "", "1 4 5\n"),
        ("solve --puzzle queens --count", "8\n3\n", "92\n0\n"),
        ("solve --puzzle queens --all", "3\n4 2 0 0 0", "no solution\n\n2 4 1 3\n"),
        ("solve --puzzle sudoku", "123434122143432.", "1234341221434321\n"),
        ("solve --puzzle pentominoes", "##.\n###", "PP./PPP\n"),
        ("solve --puzzle pentominoes", "##########\n" * 10, "no solution\n"),
    ],
)
def test_solve(run, line, stdin, output):
    assert run(line, stdin) == (0, output, "")


def test_the_judges_random_boards(run):
    cases = ROOT / "tests" / "cases"
    answers = (cases / "monsters-random.out").read_text()
    assert run("solve", (cases / "monsters-random.in").read_text()) == (0, answers, "")


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ("judge-2", {"status": "solved", "size": 1, "rows": [5], "shots": [[2, 2]]}),
        ("four-experts --count", {"status": "solved", "size": 2, "count": 2}),
        ("overlap", {"status": "no_solution"}),
        ("overlap --count", {"status": "no_solution", "count": 0}),
        ("knuth --all", {"case": 1, "status": "solved", "size": 3, "rows": [1, 4, 5]}),
    ],
)
def test_json(run, options, fields):
    assert json.loads(run(f"solve --json --example {options}")[1]) == fields


def test_an_error_comes_after_the_answers_before_it(run):
    status, out, err = run("solve", JUDGE + "2 2\n1\n")
    assert (status, out) == (2, "4\n1\n")
    assert err == "<stdin>:14: this row has 1 cell, but should have 2\n"


def test_a_limit_is_not_taken_for_no_solution(run):
    status, out, err = run("solve --puzzle queens --count --time-limit 0.001", "30\n")
    assert (status, err) == (3, "")
    assert re.fullmatch(r"unknown \(.+\)\n", out)


@pytest.mark.parametrize(
    ("stop", "status", "cases"), [(solver.OutOfTime, 3, 2), (KeyboardInterrupt, 130, 1)]
)
def test_a_stopped_solve_prints_what_is_known(run, monkeypatch, stop, status, cases):
    def stopped(matrix, progress):
        progress.lower, progress.best = 2, (1, 2, 3)
        raise stop

    monkeypatch.setattr(solver, "minimum_cover", stopped)
    assert run("solve", JUDGE) == (status, "unknown (2..3)\n" * cases, "")
    first = run("solve --json", JUDGE)[1].splitlines()[0]
    assert json.loads(first) == {"status": "unknown", "at_least": 2, "at_most": 3}


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(run, monkeypatch, terminal):
    monkeypatch.setattr(meter, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    _, out, err = run("solve --puzzle queens --count", "9")
    assert out == "352\n"
    assert ("searched" in err and err.endswith(" \r")) if terminal else not err


def test_trace(run):
    out = run("trace --json --grain node --case 2 --strategy plain", JUDGE)[1]
    assert json.loads(out.splitlines()[-1])["nodes"] == 29
    assert len(run("trace --example knuth --limit 3")[1].splitlines()) == 3
    assert run("trace --example knuth --limit 0") == (0, "", "")
    assert "覆盖" in run("trace --example knuth --lang zh")[1]


def test_a_chosen_case_keeps_its_number(run):
    assert json.loads(run("solve --case 2 --all --json", JUDGE)[1])["case"] == 2


@pytest.mark.parametrize("case", json.loads((ROOT / "tests/cases/orders.json").read_text()))
def test_trace_follows_the_order(run, case):
    line = "trace --json --grain node --case {case} --strategy {strategy} --order {order}"
    out = run(line.format_map(case), (ROOT / "tests/cases/monsters-painted.in").read_text())[1]
    events = [*map(json.loads, out.splitlines())]
    assert [event["row"] for event in events if event["kind"] == "try"][:40] == case["first_tries"]
    assert (events[-1]["nodes"], events[-1]["prunes"]) == (case["nodes"], case["prunes"])


def test_trace_and_render_go_top_down_unless_told(run, tmp_path):
    traces, pictures = [], []
    for order in "", "--order top-down", "--order bottom-up":
        traces.append(run(f"trace --example camp --limit 40 {order}"))
        line = f"render --example camp --grain node --at 3 --panel board {order} -o"
        assert main([*line.split(), str(tmp_path / "board.svg")]) == 0
        pictures.append((tmp_path / "board.svg").read_text("utf-8"))
    assert traces[0] == traces[1] != traces[2]
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_strategy_implies_its_cover(run):
    out = run("trace --example overlap --strategy bound --grain solution --json")[1]
    assert json.loads(out.splitlines()[0])["kind"] == "solution"


def test_list(run):
    shipped = json.loads(run("list --json")[1])
    assert shipped["examples"][0].keys() == {"name", "puzzle", "title"}
    assert all(lesson.keys() == {"name", "title", "slides"} for lesson in shipped["lessons"])
    assert "four-experts" in run("list")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve --bogus", "no option"),
        ("slove a.txt", "no command 'slove'"),
        ("solve a b", "too many"),
        ("solve --puzzle", "needs a value"),
        ("solve --count=3", "takes no value"),
        ("solve --puzzle chess", "monsters, experts"),
        ("solve --order top-down", "only for: the window, trace, render"),
        ("solve --time-limit nan", "seconds"),
        ("solve --count --all", "not both"),
        ("solve a.txt --example camp", "not both"),
        ("solve --example camp --puzzle queens", "belongs to"),
        ("solve --example nope", "choose from"),
        ("trace scene.toml", "lesson"),
        ("solve -- --absent", "--absent: there is no such file"),
        ("trace --strategy quick", "best-first"),
        ("trace --strategy fewest --cover minimum", "does not fit"),
        ("trace --case 3", "only 2"),
        ("solve --case 3", "only 2"),
        ("trace --order sideways", "top-down, bottom-up, most-first"),
        ("solve --proof --all", "not both"),
        ("solve --proof --example knuth", "add --cover minimum"),
        ("trace --proof", "only for: solve"),
        ("trace --case 0", "1 or more"),
        ("stress", "after --"),
        ("stress python mine.py", "after --"),
        ("stress a.txt b.txt -- mine", "too many"),
        ("stress a.txt --seed 3 -- mine", "not both"),
        ("stress --case 30 -- mine", "--cases"),
        ("generate 5", "too many"),
        ("generate --cases 0", "1 or more"),
        ("--size 800", "1280x720"),
        ("--size 99999x600", "8192"),
        ("--slide 2", "--lesson"),
        ("render --example camp", "-o"),
        ("render -o a.png --at -1", "0 or more"),
        ("render -o a.png --to 3", ".gif"),
        ("render -o a.gif --at 4 --to 3", "before"),
    ],
)
def test_bad_usage(run, line, cause):
    status, out, err = run(line, JUDGE)
    assert (status, out) == (2, "")
    assert cause in err
    assert re.search("[一-鿿]", run(f"--lang zh {line}", JUDGE)[2]) or "value" in cause


def test_the_options_of_render_become_values():
    line = "render a.txt -o a.gif --at 0 --to end --size 800x600 --present"
    args = check(split(line.split(), Namespace()))
    assert (args.file, args.at, args.to, args.size) == ("a.txt", 0, "end", (800, 600))
    assert (args.present, args.theme, args.case) == (True, None, None)


def test_the_words_after_two_dashes_are_the_programs_own():
    args = check(split(["stress", "a.txt", "--", "mine", "--help", "--", "-o"], Namespace()))
    assert (args.file, args.program, args.help) == ("a.txt", ["mine", "--help", "--", "-o"], None)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_help_and_the_manual_name_every_option(run, language):
    commands = "", *COMMANDS[1:]
    helped = "".join(run(f"{command} --help --lang {language}")[1] for command in commands)
    manual = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for option in OPTIONS:
        assert option.flags[-1] in helped
        assert option.flags[-1] in manual
    assert run("--version")[1].startswith("dlx-explorer")


def test_the_text_commands_import_no_more_than_they_need():
    script = """
import sys
from explorer.cli import main
assert main(["solve"]) == 0
assert not {"tomllib", "explorer.session", "explorer.dlx.search"} & sys.modules.keys()
assert not {"fractions", "explorer.solver.proofs"} & sys.modules.keys()
assert main(["trace", "--example", "knuth"]) == main(["list"]) == 0
assert "pygame" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], input=JUDGE.encode(), cwd=ROOT, check=True)


def test_a_pipe_may_close_early():
    line = [*COMMAND, "trace", "--example", "queens-8", "--grain", "link"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT) as trace:
        trace.stdout.readline()
        trace.stdout.close()
        assert (trace.stderr.read(), trace.wait()) == (b"", 0)


def test_an_error_never_lands_among_the_answers(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert run("solve no-such-file")[:2] == (2, "")


def test_a_console_that_lacks_chinese():
    line = [*COMMAND, "trace", "--example", "knuth", "--lang", "zh"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(line, capture_output=True, env=ascii_only, cwd=ROOT)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_trace_ends_with_its_totals(run):
    _, out, _ = run("trace --example knuth --lang en")
    assert out.endswith(" (nodes=6, updates=29, prunes=0, solutions=1)\n")
