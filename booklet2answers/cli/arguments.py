"""The command line's grammar and help."""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from booklet2answers.options import DEFAULT_TIMEOUT, parse_labels, parse_pages
from puzzle_model.errors import BookletError

PROGRAM = "booklet2answers"
_COMMANDS = {
    "review": "see what was read beside the page, and correct it, in your browser",
    "check": "mark a contestant's answers and total the points",
    "fixtures": "write each puzzle's picture, clues, solution and key as a test fixture",
    "verify": "read and solve a folder of fixtures again, and show what differs",
    "audit": "report what an editor should mend before print, and write a solution booklet",
    "genres": "list the rule sets that are known",
}
_DESCRIPTION = """Find every puzzle of a logic-puzzle booklet, solve it, prove the solution unique, give the
answer key that the page asks for, and draw the solution into NAME.answers.pdf."""
_EPILOG = """other commands (each has its own --help):
{commands}

examples:
  booklet2answers round.pdf
  booklet2answers round.pdf --only 17,18 --keys-only
  booklet2answers photo.jpg --genre sudoku

exit status: 0 every puzzle has a unique answer with no doubt; 1 some puzzle has none or needs
a look, or none was found; 2 could not run."""
_INPUT_HELP = "a PDF, a picture, a folder, a saved file or a puzz.link URL"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BookletError(f"{message}; see `{self.prog} --help`")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import

        print(PROGRAM, version(PROGRAM))
        parser.exit()


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    if argv and argv[0] in _COMMANDS:
        command, *argv = argv
        parser = _Parser(f"{PROGRAM} {command}", description=_COMMANDS[command].capitalize() + ".")
    else:
        command = "solve"
        epilog = _EPILOG.format(commands="\n".join(f"  {name:<10}{text}" for name, text in _COMMANDS.items()))
        parser = _Parser(PROGRAM, None, _DESCRIPTION, epilog, formatter_class=argparse.RawDescriptionHelpFormatter)
    _GRAMMARS[command](parser)
    parser.set_defaults(command=command)
    return parser.parse_intermixed_args(argv)


def _solve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help=_INPUT_HELP)
    parser.add_argument("--version", action=_Version, nargs=0, default=argparse.SUPPRESS, help="show the version")
    output = parser.add_argument_group("output")
    form = output.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a line of JSON for each input; no PDF without -o")
    form.add_argument("--keys-only", action="store_true", help="print a line for each field of the entry form")
    output.add_argument("-o", "--output", type=Path, metavar="DIR", help="where the annotated PDF goes (default: here)")
    _csv(output, "the answer table")
    report_help = "write what was read beside the page as one HTML file (default: NAME.report.html)"
    output.add_argument("--report", nargs="?", const="", metavar="FILE", help=report_help)
    form.add_argument("--no-solutions", action="store_true", help="give only the --report, with no solution or key")
    output.add_argument("--save", type=Path, metavar="FILE", help="write the puzzles as read, to edit and give back")
    output.add_argument("--overwrite", action="store_true", help="let --save replace a file that differs")
    output.add_argument("--debug", type=Path, metavar="DIR", help="write pictures of what each stage saw")
    _solutions(parser)
    _reading(parser)


def _review(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="a PDF, a picture or a folder of pictures")
    parser.add_argument("--port", type=_port, default=0, help="on 127.0.0.1 (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--no-solutions", action="store_true", help="show no solution or key, only the verdicts")
    _reading(parser)


def _check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="the booklet, or a file saved from it")
    parser.add_argument("answers", type=Path, metavar="ANSWERS", help="a text file with lines such as '17a: XOOX'")
    parser.add_argument("--show-keys", action="store_true", help="reveal the right keys")
    _csv(parser, "the marks")
    _reading(parser)


def _fixtures(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="a PDF, a picture or a folder")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", required=True, help="where the fixtures go")
    parser.add_argument("--include-doubtful", action="store_true", help="also write puzzles that need a look")
    unsolved_help = "also write puzzles with no unique solution, and those whose rules are not known"
    parser.add_argument("--include-unsolved", action="store_true", help=unsolved_help)
    parser.add_argument("--overwrite", action="store_true", help="replace fixtures that exist and differ")
    _solutions(parser)
    _reading(parser)


def _verify(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a folder of fixtures, searched to any depth")
    parser.add_argument("--update", action="store_true", help="rewrite as solved those whose rules are now known")
    _effort(parser)


def _audit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="the booklet, or a file saved from it")
    parser.add_argument("--clues", action="store_true", help="also name the clues that are not needed; slow")
    booklet_help = "write the solved grids and keys, several to a page"
    parser.add_argument("--solution-booklet", type=Path, metavar="FILE.pdf", help=booklet_help)
    _solutions(parser)
    _reading(parser)


def _genres(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("search", nargs="*", metavar="NAME", help="part of a name or a family: shows their rules too")
    _own_rules(parser)


def _own_rules(parser: argparse._ActionsContainer) -> None:
    rules_help = "run this Python file for its genres and variants; may be repeated"
    parser.add_argument("--rules", type=Path, action="append", default=[], metavar="FILE.py", help=rules_help)


def _solutions(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--solutions", type=Path, metavar="FILE", help="an official solution booklet, to compare with")


def _csv(parser: argparse._ActionsContainer, what: str) -> None:
    parser.add_argument("--csv", nargs="?", const="-", metavar="FILE", help=f"write {what} as CSV (default: print it)")


def _reading(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("reading")
    group.add_argument("--genre", metavar="NAME", help='the rules, over any heading: masyu, "Nurikabe (Off-by-One)"')
    group.add_argument("--pages", type=parse_pages, metavar="2-4,7", help="only these pages")
    group.add_argument("--only", type=parse_labels, metavar="17,18", help="only the puzzles with these labels")
    group.add_argument("--password", metavar="TEXT", help="of a locked PDF (default: ask, on a terminal)")
    group.add_argument("--ocr-only", action="store_true", help="use nothing of a PDF but its pixels")
    choice = group.add_mutually_exclusive_group()
    choice.add_argument("--corrections", type=Path, metavar="FILE", help="default: the file beside the input")
    choice.add_argument("--no-corrections", action="store_true", help="ignore corrections made in a review")
    _effort(group)


def _effort(parser: argparse._ActionsContainer) -> None:
    timeout_help = f"for each puzzle (default: {DEFAULT_TIMEOUT:g})"
    parser.add_argument("--timeout", type=_seconds, default=DEFAULT_TIMEOUT, metavar="SECONDS", help=timeout_help)
    parser.add_argument("--jobs", type=_count, metavar="N", help="processes to use (default: one for each core)")
    _own_rules(parser)


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} should be a number of seconds above 0")


def _whole_number(text: str, lowest: int, highest: int) -> int:
    if not text.isdecimal() or not lowest <= int(text) <= highest:
        raise argparse.ArgumentTypeError(f"{text!r} should be a whole number from {lowest} to {highest}")
    return int(text)


def _count(text: str) -> int:
    return _whole_number(text, 1, 256)


def _port(text: str) -> int:
    return _whole_number(text, 0, 65535)


_GRAMMARS = {
    "solve": _solve,
    "review": _review,
    "check": _check,
    "fixtures": _fixtures,
    "verify": _verify,
    "audit": _audit,
    "genres": _genres,
}
