"""The command `render`: check its output, then draw a figure or the sheets of a homework."""

from argparse import Namespace

from explorer.cli.commands.homework_sheets import print_sheets, wants_sheets
from explorer.cli.commands.render import render
from explorer.cli.options import usage_error
from explorer.cli.overwriting import check_output


def draw(args: Namespace) -> int:
    output = args.output.lower()
    if not output.endswith((".png", ".svg", ".pdf", ".gif")):
        raise usage_error("needs_render")
    if args.to is not None and not output.endswith(".gif"):
        raise usage_error("to_needs_gif")
    if isinstance(args.at, int) and isinstance(args.to, int) and args.to < args.at:
        raise usage_error("to_before_at")
    # The ending was checked above, so whatever has this name is a picture of the same format.
    check_output(args.output, [args.file, args.log], is_own=lambda _: True)
    return print_sheets(args) if wants_sheets(args) else render(args)
