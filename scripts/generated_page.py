"""The command line of a script that generates a page of the manual."""

import argparse
import sys
from pathlib import Path


def write_or_check(page: Path, text: str, description: str | None) -> int:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--check", action="store_true", help="fail if the checked-in page differs; write nothing")
    if not parser.parse_args().check:
        page.write_text(text)
    elif not page.exists() or page.read_text() != text:
        print(f"{page} is stale: run {parser.prog}", file=sys.stderr)
        return 1
    return 0
