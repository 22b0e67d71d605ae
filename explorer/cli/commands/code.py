"""The command `code`: print a textbook program."""

import sys
from argparse import Namespace

from explorer.cli.terminal import Terminal
from explorer.dlx.rules import RULES
from explorer.dlx.strategies import STRATEGIES
from explorer.dlx.textbook import LANGUAGES
from explorer.dlx.textbook.listing import USUAL_ORDER, Program, source
from explorer.errors import InputError
from explorer.words import phrase

_SPELLINGS = {"py": "python", "python3": "python", "cpp": "c++"}


def print_program(args: Namespace, _: Terminal) -> None:
    typed = args.dialect.lower()
    language = next((known for known in LANGUAGES if known == _SPELLINGS.get(typed, typed)), None)
    if language is None:
        raise InputError(phrase("code.no_language", names=LANGUAGES))
    strategy = args.strategy or RULES[args.cover or "minimum"].default_strategy
    cover = STRATEGIES[strategy].rules.name
    sys.stdout.write(source(Program(cover, strategy, args.order or USUAL_ORDER[cover]), language))
