"""The library reaches files only through the include callback: it calls nothing that could do so."""

import re
import subprocess
import unittest

from .support import SPRY

REACHES_OUTSIDE = re.compile(r"""
    ^_*(?:f?open|freopen|creat|p?read|p?write|fread|fwrite|f?puts|f?putc|putchar|v?f?printf|perror|[lf]?x?stat|access
         |opendir|readlink|realpath|getcwd|tmpfile|mkstemp|remove|unlink|rename|dlopen|system|popen|fork|exec\w+
         |posix_spawnp?|socket|syscall|getenv|secure_getenv|exit|std(?:in|out|err))(?:at)?(?:64)?(?:_chk|_2)?$
  | std::(?:__cxx11::)?(?:filesystem|basic_[io]?fstream|basic_filebuf|w?c(?:in|out|err|log)\b|ios_base::Init)
""", re.VERBOSE)


def imports(archive):
    listing = subprocess.check_output(["nm", "--undefined-only", "--demangle", SPRY.parent / archive], text=True)
    return set(re.findall(r"^ +[Uvw] (.*)", listing, re.M))


class LibrarySymbols(unittest.TestCase):
    def test_the_library_uses_no_file_stream_process_or_variable_of_the_environment(self):
        symbols = imports("src/libspry.a")
        self.assertTrue(any(symbol.startswith("operator new") for symbol in symbols))
        self.assertEqual(sorted(filter(REACHES_OUTSIDE.search, symbols)), [])

    def test_the_same_search_finds_what_the_commands_use(self):
        found = "\n".join(filter(REACHES_OUTSIDE.search, imports("tools/libspry_support.a")))
        self.assertRegex(found, "open")
        self.assertRegex(found, "std::filesystem")
