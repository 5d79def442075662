"""What `cmake --install` and CPack make of the build."""

import shlex

from command.support import FRAGMENT, SPRY
from harness import spirv_tools

from .support import ROOT, ConsumerTest

SHADERC_CLIENT = """#include <shaderc/shaderc.h>
#include <stdio.h>
int main(void) {
  shaderc_compiler_t compiler = shaderc_compiler_initialize();
  puts(shaderc_result_get_error_message(shaderc_compile_into_spv(compiler, "#error words", 12, 0, "a", "main", NULL)));
}"""


class Installed(ConsumerTest):
    def install(self):
        """It must work wherever it is moved to."""
        self.tool("cmake", "--install", SPRY.parent, "--prefix", self.folder / "first")
        return (self.folder / "first").rename(self.folder / "moved")

    def test_cmake_finds_it_and_its_stand_ins(self):
        prefix = self.install()
        self.assertEqual(sorted(path.name for path in (prefix / "bin").iterdir()), ["spry", "spry-lsp"])
        self.assertEqual([path.name for path in (prefix / "include").iterdir()], ["spry"])
        for folder, generator in (("ninja", "Ninja"), ("make", "Unix Makefiles")):
            with self.subTest(generator):
                self.configure(folder, "-G", generator, f"-DCMAKE_PREFIX_PATH={prefix};{prefix}/lib/spry/compat")
                self.build(folder)
                self.check_shaders(folder)
                self.check_threads(folder)

    def test_pkg_config_finds_it_and_its_stand_ins(self):
        prefix = self.install()
        folders = ":".join(str(path) for path in prefix.rglob("pkgconfig"))
        libraries = ":".join(str(path.parent) for path in prefix.rglob("pkgconfig"))
        self.write("combined.c", SHADERC_CLIENT)
        for package, compiler, source, printed in (
                ("spry", ["c++", "-std=c++20"], ROOT / "examples/embed.cpp", "words of SPIR-V"),
                ("spry-c", ["cc"], ROOT / "examples/embed.c", "words of SPIR-V"),
                ("shaderc_combined", ["cc"], "combined.c", "'#error' : words"),
                ("glslang", ["cc"], ROOT / "tests/compat/clients/glslang_c.c", "disk linked: 1")):
            with self.subTest(package):
                flags = self.tool("pkg-config", "--cflags", "--libs", package, env={"PKG_CONFIG_LIBDIR": folders})
                self.tool(*compiler, source, *shlex.split(flags.stdout), "-o", "program")
                self.assertIn(printed, self.tool("./program", env={"LD_LIBRARY_PATH": libraries}).stdout)

    def test_the_archives_hold_working_commands(self):
        self.tool("cpack", "--config", SPRY.parent / "CPackConfig.cmake", "-B", self.folder / "archives")
        (deb,), (tarball,) = (list(self.folder.glob(f"archives/*.{suffix}")) for suffix in ("deb", "tar.gz"))
        self.assertIn("libstdc++6", self.tool("dpkg-deb", "--field", deb, "Depends").stdout)
        self.tool("dpkg-deb", "--extract", deb, "deb")
        self.tool("tar", "xf", tarball, "--one-top-level=tar", "--strip-components=1")
        self.write("a.frag", FRAGMENT)
        for prefix in ("deb/usr", "tar"):
            for command in (["bin/spry", "-V"], ["lib/spry/compat/bin/glslangValidator", "-V"],
                            ["lib/spry/compat/bin/glslc"]):
                self.tool(f"{prefix}/{command[0]}", *command[1:], "a.frag", "-o", "a.spv")
                self.assertEqual(spirv_tools.complaint(self.folder / "a.spv", ["-V"]), "")
                (self.folder / "a.spv").unlink()
