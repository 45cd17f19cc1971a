"""Moves a finished report into its folder, without harming files that a user keeps there.

A file belongs to an earlier report if that report's page links to it.
"""

import os
import re
import shutil
from pathlib import Path

from .errors import InputError

PAGE = "index.html"
PARTS = ("figures", "tables", "pictures")
# The new files wait in this folder, beside the old ones, until all of them are on that disk.
STAGE = ".waymark-draft"
OWN_LINK = re.compile(rf'(?:href|src)="((?:{"|".join(PARTS)})/[\w-][\w.-]*)"')


def earlier_files(out: Path, is_in_result_folder: bool) -> set[Path] | None:
    """Returns the files of the earlier report in `out`, which the new one may replace.

    The result is None if a result folder's own report has lost its page; any file of the same name
    may then be replaced. Any other folder that holds files but no report is refused.
    """
    if os.path.lexists(out) and not out.is_dir():
        raise InputError(f"{out}: this is not a folder")
    page = (out / PAGE).read_text("utf-8", "replace") if (out / PAGE).is_file() else ""
    if ": Waymark report</title>" in page:
        return {Path(PAGE), *map(Path, OWN_LINK.findall(page))}
    if is_in_result_folder and not os.path.lexists(out / PAGE):
        return None
    if out.is_dir() and any(file.name != STAGE for file in out.iterdir()):
        raise InputError(f"{out}: it holds files but no report; choose another folder with --out")
    return set()


def install(draft: Path, out: Path, earlier: set[Path] | None) -> None:
    # The page is moved first, so that even an interrupted move leaves only files that it links to.
    files = [Path(PAGE), *(file.relative_to(draft) for file in draft.glob("*/*"))]
    for file in files if earlier is not None else []:
        if file not in (earlier or ()) and os.path.lexists(out / file):
            raise InputError(f"{out / file}: the report would overwrite this file, which is not "
                             "its own; move it away")
    try:
        shutil.rmtree(out / STAGE, ignore_errors=True)
        for file in files:
            (out / STAGE / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft / file, out / STAGE / file)
        replace_files(files, out, set(files) if earlier is None else earlier)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(out)) from error
    finally:
        shutil.rmtree(out / STAGE, ignore_errors=True)


def replace_files(files: list[Path], out: Path, earlier: set[Path]) -> None:
    for file in sorted(earlier - {Path(PAGE)}) + [Path(PAGE)]:
        (out / file).unlink(missing_ok=True)
    # The page looks out of date until all files are in place, so that after an interruption the
    # next run draws the report again.
    os.utime(out / STAGE / PAGE, (0, 0))
    for file in files:
        (out / file).parent.mkdir(exist_ok=True)
        shutil.move(out / STAGE / file, out / file)
    os.utime(out / PAGE)
