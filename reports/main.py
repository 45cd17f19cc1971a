"""The Python commands of Waymark, which the program `waymark` runs as a child process."""

import argparse
import os
import signal
import sys
import warnings
from pathlib import Path

from waymark_reports.errors import InputError, UnknownWord


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="waymark", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    report = commands.add_parser("report")
    report.add_argument("--out", type=Path)
    report.add_argument("folders", type=Path, nargs="+")
    for command in report, commands.add_parser("check"):
        command.add_argument("--exchange", type=Path, required=True)
        command.add_argument("--settings", type=Path, required=True)
    commands.add_parser("compare").add_argument("folders", type=Path, nargs=2)
    commands.add_parser("calibration").add_argument("folder", type=Path)
    picture = commands.add_parser("picture")
    picture.add_argument("recording", type=Path)
    picture.add_argument("file", type=Path)
    pack = commands.add_parser("pack")
    pack.add_argument("folder", type=Path)
    pack.add_argument("--out", type=Path)
    for switch in "--anonymous", "--no-inputs", "--overwrite":
        pack.add_argument(switch, action="store_true")
    for flag, kind in ("--source", str), ("--allow", str), ("--include", Path), ("--data", Path):
        pack.add_argument(flag, type=kind, action="append", default=[])
    return parser.parse_args()


def print_outcome(line: str, notes: list[str]) -> None:
    for note in notes:
        print(f"note: {note}", file=sys.stderr)
    print(line, flush=True)


def check_or_report(arguments: argparse.Namespace) -> int:
    from waymark_reports.settings.exchange import Exchange
    from waymark_reports.settings.read import read_section
    exchange = Exchange(arguments.exchange, arguments.settings)
    try:
        if arguments.command == "check":
            read_section(exchange.section, exchange.vocabulary())
            return 0
        from waymark_reports.report import Report
        page, notes = Report(arguments.folders, exchange.section).write(arguments.out)
    except UnknownWord as unknown:
        exchange.reply(unknown)
        return 2
    print_outcome(f"Report: {page}", notes)
    return 0


def run(arguments: argparse.Namespace) -> int:
    # Each command imports its own modules, because pandas and matplotlib take a second to load.
    if arguments.command == "compare":
        from waymark_reports.compare import compare
        lines, is_reproduced = compare(*arguments.folders)
        print("\n".join(lines), flush=True)
        return 0 if is_reproduced else 1
    if arguments.command == "calibration":
        from waymark_reports.calibration import judge_calibration
        lines, has_passed = judge_calibration(arguments.folder)
        print("\n".join(lines), flush=True)
        return 0 if has_passed else 1
    if arguments.command == "picture":
        from waymark_pictures.drawing import read_drawable, save_picture
        save_picture(read_drawable(arguments.recording), [arguments.file])
        return 0
    if arguments.command == "pack":
        from waymark_reports.packing.archive import PackRequest, pack
        del arguments.command
        archive, notes = pack(PackRequest(**vars(arguments)))
        print_outcome(f"Archive: {archive}", notes)
        return 0
    return check_or_report(arguments)


def interrupt(*_: object) -> None:
    """Raises KeyboardInterrupt for the first signal and ignores later ones.

    Ctrl-C also ends `waymark`, which then sends a second signal that must not stop the cleanup.
    """
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> int:
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, interrupt)
    # A label or a path may hold characters that the terminal's encoding lacks.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[attr-defined]
    # The libraries' warnings mean nothing to a user. The drawing jobs still record theirs, since
    # those reveal missing glyphs.
    warnings.simplefilter("ignore")
    try:
        return run(parse_arguments())
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Without this, Python would fail again when it flushes the output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (InputError, OSError) as error:
        cause = str(error)
        if isinstance(error, OSError) and error.filename:
            cause = f"{error.filename}: {error.strerror}"
        print("waymark:", *cause.splitlines(), file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
