"""Draws one recorded search. `waymark solve` runs this."""

import argparse
import sys
from pathlib import Path

from waymark_pictures.drawing import draw_recorded
from waymark_pictures.recording import RecordingError


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recording", type=Path)
    parser.add_argument("picture", type=Path)
    arguments = parser.parse_args()
    try:
        draw_recorded(arguments.recording, [arguments.picture], {})
    except (RecordingError, OSError) as error:
        print(f"waymark: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
