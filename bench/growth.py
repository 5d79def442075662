"""How time and memory grow when a shader grows tenfold, in each of the ways that it can."""

import subprocess
from collections.abc import Callable
from pathlib import Path

HEAD = """#version 450
#extension GL_EXT_control_flow_attributes : require
layout(location = 0) in float x;
layout(location = 0) out float y;
"""


def lines(count: int, pattern: str) -> str:
    return "".join(pattern.format(i, i + 1) + "\n" for i in range(count))


def shader(body: str, before: str = "") -> str:
    return f"{HEAD}{before}void main() {{\nfloat v = x;\n{body}y = v;\n}}\n"


def hlsl(body: str, before: str) -> str:
    return f"{before}float main(float x : X) : SV_Target {{\nfloat v = x;\n{body}return v;\n}}\n"


# Each has the smaller of the two counts, which is large enough for the start of the process not to matter.
GROWTHS: dict[str, tuple[int, Callable[[int], str]]] = {
    "functions": (2000, lambda n: shader(lines(n, "v = f{0}(v);"),
                                         lines(n, "float f{0}(float a) {{ if (a < {0}.0) return x; return a * x; }}"))),
    "call depth": (2000, lambda n: shader(f"v = f{n}(v);\n", "float f0(float a) { return a; }\n"
                                          + lines(n, "float f{1}(float a) {{ return f{0}(a * {1}.0) + x; }}"))),
    "statements": (5000, lambda n: shader(lines(n, "v = v * x + {0}.0;"))),
    "locals": (5000, lambda n: shader("float l0 = x;\n" + lines(n, "float l{1} = l{0} * x;") + f"v = l{n};\n")),
    "branches": (2000, lambda n: shader(lines(n, "float b{0} = x; if (v < {0}.0) b{0} = sin(v);")
                                        + lines(n, "v += b{0};"))),
    "loops": (2000, lambda n: shader(lines(n, "for (int i = 0; i < int(x); ++i) v = v * x + {0}.0;"))),
    "unrolled loops": (500, lambda n: shader(lines(n, "[[unroll]] for (int i = 0; i < 4; ++i) v = v * x + i;"))),
    "cases": (1500, lambda n: shader(f"switch (int(x)) {{\n{lines(n, 'case {0}: v = sin(v + {0}.0); break;')}}}\n")),
    "globals": (5000, lambda n: shader(lines(n, "g{0} = v * x; v += g{0};"), lines(n, "float g{0};"))),
    "macros": (5000, lambda n: shader(lines(n, "v = M{0}(v);"), lines(n, "#define M{0}(a) (a * x + {0}.0)"))),
    "struct members": (1500, lambda n: shader(lines(n, "v += s.m{0};"), "layout(binding = 0) buffer S {\n"
                                              + lines(n, "float m{0};") + "} s;\n")),
    "constants": (5000, lambda n: shader(lines(n, "v += c{0};"), lines(n, "const float c{0} = {0}.5;"))),
    "table entries": (6000, lambda n: shader("v = table[int(x)];\n",
                                             f"const float table[] = float[](\n{lines(n, '{0}.5,')}0.0);\n")),
    "table lookups": (1000, lambda n: shader(lines(n, "v += table[int(v) + {0}];"),
                                             f"const float table[] = float[](\n{lines(n, '{0}.5,')}0.0);\n")),
    "struct copies": (1000, lambda n: shader("S s;" + lines(n, "if (v > {0}.0) s = u; v += s.m{0};"), "struct S {\n"
                                             + lines(n, "float m{0};") + "};layout(binding = 0) uniform U { S u; };")),
    "loop exits": (1000, lambda n: shader(lines(n, "float a{0} = x;") + "while (v < 9.0) {\n"
                                          + lines(n, "a{0} += v; if (a{0} > {0}.0) break;") + "++v; }\n"
                                          + lines(n, "v += a{0};"))),
    "HLSL overloads": (1000, lambda n: hlsl(lines(n, "v += f((S{0})0, 1u);"), lines(
        n, "struct S{0} {{ int m; }}; float f(S{0} s, float a) {{ return a; }}"))),
    "HLSL namespaces": (1000, lambda n: hlsl(lines(n, "v = f{0}(v);"), lines(
        n, "namespace N{0} {{ float f{0}(float a) {{ return a * a; }} }} using namespace N{0};"))),
    "errors": (100, lambda n: shader(lines(n, "v = missing{0};"), lines(10 * n, "float known{0};"))),
}


def cost(build: Path, source: Path, flags: list[str], repeats: int) -> tuple[float, float]:
    """The least seconds, and the peak kilobytes."""
    report = source.with_suffix(".cost")
    samples = []
    for _ in range(repeats):
        subprocess.run([build / "bench/spry_bench_launcher", report, build / "spry", "-V", *flags, source, "-o",
                        source.with_suffix(".spv")], capture_output=True, check=False)
        seconds, kilobytes = map(float, report.read_text().split())
        samples.append((seconds, kilobytes))
    return min(samples)


def report(build: Path, scratch: Path, repeats: int) -> None:
    print("\n# Growth\n\n| Ten times the | From | Time | Memory | Time with -O | Memory with -O |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, (count, generate) in GROWTHS.items():
        suffix, flags = (".frag.hlsl", ["-gV"]) if name.startswith("HLSL") else (".frag", [])
        small, large = scratch / f"small{suffix}", scratch / f"large{suffix}"
        small.write_text(generate(count))
        large.write_text(generate(10 * count))
        ratios: list[float] = []
        for level in "-Od", "-O":
            before, after = (cost(build, path, [level, *flags], repeats) for path in (small, large))
            ratios += [after[0] / before[0], after[1] / before[1]]
        print(f"| {name} | {count:,} |", " | ".join(f"{ratio:.1f}x" for ratio in ratios), "|", flush=True)
