"""A project that fetches spry's sources. Since that builds it all again, it also uses Clang and ThreadSanitizer."""

import shutil

from .support import ROOT, ConsumerTest


class Fetched(ConsumerTest):
    def repository(self):
        """Holds the working tree, with what is not committed yet."""
        names = self.tool("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout
        for name in filter(lambda name: (ROOT / name).is_file(), names.split("\0")):
            shutil.copyfile(ROOT / name, self.folder / self.write(f"origin/{name}", ""))
        git = ["git", "-C", "origin", "-c", "user.name=spry", "-c", "user.email=spry@example.invalid"]
        for command in (["init", "-b", "main"], ["add", "."], ["commit", "--no-verify", "-m", "Snapshot"]):
            self.tool(*git, *command)
        return (self.folder / "origin").as_uri()

    def test_it_builds_and_threads_do_not_race(self):
        self.configure("build", "-G", "Ninja", f"-DSPRY_URL={self.repository()}", "-DSPRY_WERROR=ON",
                       "-DSPRY_STATIC=OFF", "-DCMAKE_UNITY_BUILD=ON",
                       "-DCMAKE_C_COMPILER=clang-14", "-DCMAKE_CXX_COMPILER=clang++-14",
                       "-DCMAKE_C_FLAGS=-fsanitize=thread", "-DCMAKE_CXX_FLAGS=-fsanitize=thread")
        self.build("build")
        self.check_shaders("build")
        self.check_threads("build")

        rows = "".join(f"-DALPHA={alpha} -o {alpha % 5}.spv\n" for alpha in range(40)) + "-DALPHA=missing"
        result = self.tool("../../build/_deps/spry-build/spry", "-V", "--allow-include", "-Icommon code", "tint.frag",
                           "--batch", "-", "-j8", stdin=rows, status=2, cwd=self.folder / "my project/shaders")
        self.assertNotIn("ThreadSanitizer", result.stderr)
        self.assertIn("1 of 41 rows failed", result.stderr)
