"""The command `link`: print a link that opens a problem, a scene or a lesson."""

from argparse import Namespace

from explorer.cli.choose import cases, chosen_case, is_homework_file
from explorer.cli.first_session import chosen_lesson
from explorer.cli.options import usage_error
from explorer.cli.terminal import Terminal
from explorer.errors import InputError
from explorer.lessons.link import Link, site_address
from explorer.lessons.slides import Lesson
from explorer.replay.setup import Setup
from explorer.session.sharing import link_to_lesson, link_to_scene, slide_at
from explorer.words import phrase

_FOR_A_PROBLEM = "puzzle", "cover", "case", "strategy", "order", "grain", "at"


def print_link(args: Namespace, _: Terminal) -> None:
    base = site_address(args.base)
    if is_homework_file(args):
        raise InputError(phrase("share.no_homework"), args.file)
    link = _to_lesson(lesson, args) if (lesson := chosen_lesson(args)) else _to_problem(args)
    print(link._replace(language=args.lang, theme=args.theme).address(base))


def _to_lesson(lesson: Lesson, args: Namespace) -> Link:
    for name in _FOR_A_PROBLEM:
        if getattr(args, name) is not None:
            raise usage_error("not_both", first=args.file or "--lesson", second=f"--{name}")
    return link_to_lesson(lesson, lesson.index_of(args.slide or 1))


def _to_problem(args: Namespace) -> Link:
    setup = Setup.usual(chosen_case(args, cases(args)), args.cover, args.strategy, args.order)
    return link_to_scene(slide_at(setup, args.at, args.grain))
