"""A command line for each kind of output file."""

import resource
import signal

from .support import COMPAT, SPRY

GLSLC = COMPAT / "bin/glslc"
# `out` is the first file that each of these writes.
COMMANDS = [
    [SPRY, "-V", "a.frag", "-o", "out"],
    [SPRY, "-V", "a.frag", "--vn", "words", "-o", "out"],
    [SPRY, "-V", "a.frag", "--depfile", "out"],
    [SPRY, "-V", "a.frag", "--reflect-json", "out"],
    [SPRY, "-V", "a.frag", "--batch", "rows", "-o", "out"],
]
if COMPAT.exists():
    COMMANDS += [[GLSLC, "a.frag", *flags.split(), "out"] for flags in ("-o", "-mfmt=c -o", "-E -o", "-MD -MF")]
NOBODY = 65534


def room_for_8_bytes(on_overflow):
    def limit():
        signal.signal(signal.SIGXFSZ, on_overflow)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))

    return limit
