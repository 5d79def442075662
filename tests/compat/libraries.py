"""Runs each program in clients/ on the reference's libraries and on ours, built against the headers of each."""

import os
import re
import subprocess
from pathlib import Path

from command.support import COMPAT, SPRY, CommandTest
from harness import spirv_tools

REFERENCE = Path(os.environ.get("SPRY_REFERENCE_PREFIX", spirv_tools.INSTALLED.parents[1] / "compilers"))
CLIENTS = ["shaderc", "glslang", "glslang_c"]

# What the options under test change in a module, whatever its ids and their order.
FACTS = re.compile(r"""
    Version:\ .* | OpEntryPoint\ \w+ | (?<=\ )"\w+"(?=\ %|\n) | OpSource\ \w+\ \d+ | OpLine\b | QUOTED
  | (?:LocalSize|Origin)(?!Id).* | (?:%[a-z]\w*\ )?(?:Binding|DescriptorSet|Location)\ \d+
  | OpMemberDecorate\ %[A-Z]\w*\ \d+\ Offset\ \d+ | OpConstant\ %float\ \S+ | \b[FN]Min\b | OpFNegate | OpFunctionCall
""", re.VERBOSE)


def facts(module):
    text = spirv_tools.disassemble(module)
    # A block without an instance name goes by its type.
    for variable, block in re.findall(r"%(\w+) = OpVariable %_ptr_(?:Uniform|StorageBuffer)_(\w+)", text):
        text = text.replace(f"OpDecorate %{variable} ", f"OpDecorate %block_{block} ")
    return sorted(set(FACTS.findall(re.sub(r".*Op(String|Name|MemberName|(Source)?Extension).*", "", text))))


class Clients(CommandTest):
    maxDiff = None

    def story(self, client, headers, prefix):
        """What the client prints, and the modules that it makes."""
        folder = self.folder / f"{client}-{headers}-{prefix.name}"
        folder.mkdir()
        environment = {"LD_LIBRARY_PATH": str(prefix / "lib"), "PATH": spirv_tools.SEARCH_PATH}
        result = self.start(SPRY.parent / f"tests/compat/client_{client}_{headers}", cwd=folder, env=environment)
        self.assertEqual(result.stderr, "")
        return result.stdout, {path.name: path for path in folder.glob("*.spv")}

    def test_our_modules_are_valid(self):
        for client in CLIENTS:
            modules = self.story(client, "own", COMPAT)[1]
            self.assertGreaterEqual(len(modules), 3)
            for name, module in modules.items():
                flags = ["-G"] if name.startswith("opengl") else ["--hlsl-offsets"]
                self.assertEqual(spirv_tools.complaint(module, flags), "", f"{client}: {name}")

    def test_a_client_cannot_tell_the_libraries_apart(self):
        for client in CLIENTS:
            expected, theirs = self.story(client, "reference", REFERENCE)
            for headers in ("reference", "own"):
                with self.subTest(client=client, headers=headers):
                    printed, ours = self.story(client, headers, COMPAT)
                    self.assertEqual(printed, expected)
                    self.assertEqual({name: facts(module) for name, module in ours.items()},
                                     {name: facts(module) for name, module in theirs.items()})
                    # The generator word shows that it was not the reference again.
                    self.assertTrue(any(ours[name].read_bytes() != theirs[name].read_bytes() for name in ours))


class Interfaces(CommandTest):
    HEADERS = ["shaderc/shaderc.h", "glslang/Public/ShaderLang.h", "glslang/Public/resource_limits_c.h",
               "glslang/SPIRV/GlslangToSpv.h"]
    # Those that are left out go with `ShCompile`.
    ENUMERATOR = re.compile(r"(?!EShEx)(shaderc_|GLSLANG_|E[A-Za-z][a-z])")
    STRUCT = re.compile(r"struct (gls\w+_s|shaderc_include_result|TBuiltInResource|TLimits) \{([^}]*)\}")
    CLASSES = ["TBuiltInResource", "glslang::TShader", "glslang::TProgram", "glslang::TObjectReflection",
               "glslang::SpvOptions", "glslang::SpvVersion", "spv::SpvBuildLogger"]

    def test_every_enumerator_and_field_is_where_the_reference_has_it(self):
        includes = "".join(f"#include <{header}>\n" for header in self.HEADERS)
        text = self.start("c++", "-E", "-P", "-xc++", "-", f"-I{REFERENCE}/include", stdin=includes).stdout
        bodies = re.findall(r"\benum\b[^;{]*\{([^}]*)\}", text)
        names = [item.split()[0] for body in bodies for item in body.split(",") if item.strip()]
        terms = [name for name in names if self.ENUMERATOR.match(name)]
        for kind, body in self.STRUCT.findall(text):
            terms += [f"sizeof({kind})", *(f"offsetof({kind}, {field})" for field in re.findall(r"(\w+);", body))]
        terms += [f"sizeof({name})" for name in self.CLASSES]
        self.assertGreater(len(terms), 700)
        self.write("values.cpp", includes + "#include <cstdio>\nusing namespace glslang;\nint main() {\n"
                   + "".join(f'printf("{term} %ld\\n", (long){term});\n' for term in terms) + "}\n")
        values = []
        for prefix in (REFERENCE, COMPAT):
            self.start("c++", "values.cpp", f"-I{prefix}/include", "-o", "values")
            values.append(self.start("./values").stdout)
        self.assertEqual(*values)

    def test_the_libraries_export_every_c_function(self):
        def functions(path):
            symbols = subprocess.check_output(["nm", "-D", "--defined-only", path], text=True)
            return set(re.findall(r" T ((?:shaderc|glslang)_\w+)", symbols))

        for library in ("libshaderc.so.1", "libglslang.so.16", "libglslang-default-resource-limits.so.16"):
            self.assertEqual(functions(COMPAT / "lib" / library), functions(REFERENCE / "lib" / library))
