"""Inputs too large to check in: at each limit of docs/limits.md an error, and below it a module."""

import resource
import unittest

from .support import IS_SANITIZED, CommandTest


def confine():
    """As little as a thread of an engine may have."""
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20))
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def repeat(count, pattern, separator=""):
    return separator.join(pattern.format(i, i + 1) for i in range(count))


def else_if(arms):
    return repeat(arms, "if (x == {0}.0) y = {1}.0;\n", "else ")


# The body of a shader, and what comes before it.
NESTINGS = {
    "parentheses": lambda n: [f"y = {'(' * n}x{')' * n};"],
    "unary operators": lambda n: [f"y = {'- ' * n}x;"],
    "calls": lambda n: [f"y = {'abs(' * n}x{')' * n};"],
    "indices": lambda n: [f"int a[1] = {{0}}; y = {'a[' * n}0{']' * n};"],
    "assignments": lambda n: [f"{'y = ' * n}x;"],
    "conditionals": lambda n: [f"y = {'x > 0.0 ? x : ' * n}x;"],
    "braces": lambda n: ["{" * n + "}" * n],
    "ifs": lambda n: ["if (x > 0.0) " * n + "y = x;"],
    "loops": lambda n: ["while (x > 0.0) " * n + "y = x;"],
    "initializers": lambda n: [f"float a{'[1]' * min(n, 200)} = {'{' * n}x{'}' * n};"],
    "dimensions": lambda n: [f"float a{'[1]' * n};"],
    "structs": lambda n: ["", "struct S0 { int m; };" + repeat(n, "struct S{1} {{ S{0} m; }};")],
}


@unittest.skipIf(IS_SANITIZED, "the sanitizers reserve terabytes of addresses, and make frames larger")
class ConfinedTest(CommandTest):
    """The body of each shader reads `x` and writes `y`."""

    def spry(self, *arguments, **options):
        return super().spry(*self.FLAGS, *arguments, preexec_fn=confine, **options)

    def listing(self, source, *flags):
        return self.spry("-H", *flags, self.write("a.frag", source), "-o", "a.spv").stdout

    def optimized(self, source):
        return self.listing(source, "-O")


class EitherLanguage:
    def test_a_sum_may_have_any_number_of_terms(self):
        source = self.shader(f"y = {repeat(100_000, 'x', ' + ')};")
        self.assertEqual(self.disassembly(source).count("OpFAdd"), 99_999)
        self.assertEqual(self.optimized(source).count("FAdd"), 99_999)

    def test_so_may_a_constant_sum(self):
        self.assertIn("OpStore %y %float_100000", self.disassembly(self.shader(f"y = {repeat(100_000, '1', ' + ')};")))

    def test_else_if_may_have_900_arms(self):
        # The validator needs half a minute for so many, so it sees fewer.
        self.module(self.shader(else_if(90)))
        self.assertEqual(self.listing(self.shader(else_if(900))).count("SelectionMerge"), 900)
        self.assertIn(self.optimized(self.shader(else_if(900))).count("SelectionMerge"), (899, 900))

    def test_calls_may_chain_through_any_number_of_functions(self):
        chain = "float f0(float a) { return a; }\n" + repeat(30_000, "float f{1}(float a) {{ return sin(f{0}(a)); }}\n")
        source = self.shader("y = f30000(x);", chain)
        self.assertGreater(self.listing(source).count("FunctionCall"), 30_000)
        listing = self.optimized(source)
        self.assertEqual((listing.count("FunctionCall"), listing.count("(Sin)")), (0, 30_000))

    def test_a_debugger_hears_of_each_call_in_a_long_chain_once(self):
        chain = "float f0(float a) { return a; }\n" + repeat(10_000, "float f{1}(float a) {{ return sin(f{0}(a)); }}\n")
        listing = self.listing(self.shader("y = f10000(x);", chain), "-O", "-gV")
        self.assertIn(listing.count("DebugInlinedAt"), range(10_000, 10_003))

    def test_a_table_may_have_60000_entries(self):
        table = self.shader("y = table[int(x)];", f"{self.CONST} float table[] = {{{repeat(60_000, '{0}.5', ',')}}};")
        self.assertIn("%float_59999_5", self.disassembly(table))
        self.assertEqual(self.optimized(table).count("ConstantComposite"), 1)

    def test_inlining_stops_before_the_nesting_is_too_deep(self):
        chain = "float f0(float a) { return sin(a); }\n"
        chain += repeat(3000, "float f{1}(float a) {{ if (a > {1}.0) a = f{0}(a); return a; }}\n")
        self.assertIn(self.optimized(self.shader("y = f3000(x);", chain)).count("FunctionCall"), range(3, 10))

    def test_inlining(self):
        doubling = "float f0(float a) { return sin(a); }\n"
        doubling += repeat(60, "float f{1}(float a) {{ return f{0}(f{0}(a)); }}\n")
        self.assertEqual(self.optimized(self.shader("y = f10(x);", doubling)).count("(Sin)"), 1 << 10)
        self.assertLess(self.optimized(self.shader("y = f60(x);", doubling)).count("\n"), 30_000)
        self.assertIn("FunctionCall", self.listing(self.shader("y = f60(x);", doubling), "-Os"))

    def test_unrolling_stops_at_its_budget(self):
        loops = repeat(8, self.UNROLL + " for (int i{0} = 0; i{0} < 100; ++i{0})\n")
        listing = self.optimized(self.shader(f"{loops} y += x;"))
        self.assertIn("LoopMerge", listing)
        self.assertLess(listing.count("\n"), 300_000)

    def test_nesting(self):
        for name, nested in NESTINGS.items():
            with self.subTest(name):
                self.module(self.shader(*nested(100)))
                self.assertIn("EntryPoint", self.optimized(self.shader(*nested(100))))
                self.assert_refused("nesting", self.shader(*nested(50_000)), "limit of 25")

    def test_nesting_of_types(self):
        def buffer(depth):
            return self.shader("y = whole.n;", "struct S1 { float m; };"
                               + "".join(f"struct S{n + 1} {{ S{n} m; float n; }};" for n in range(1, depth))
                               + self.UNIFORM % f"S{depth} whole;")

        self.assertIn("EntryPoint", self.listing(buffer(253)))
        self.assert_refused("nesting", buffer(255), "limit of 254")

    def test_structs_that_double_at_each_level(self):
        def buffer(levels):
            return self.shader(f"y = whole{'.b' * levels}.m;", "struct S0 { float m; };"
                               + repeat(levels, "struct S{1} {{ S{0} a; S{0} b; }};")
                               + self.UNIFORM % f"S{levels} whole;")

        self.assertIn("EntryPoint", self.optimized(buffer(15)))
        self.assert_refused("too-many-members", buffer(60), "100000")

    def test_nesting_of_macro_arguments(self):
        def nested(n):
            return self.shader(f"y = {'SAME(' * n}x{')' * n};", "#define SAME(a) a")

        self.module(nested(200))
        self.assert_refused("macro-nesting", nested(300), "256")

    def test_macro_expansion(self):
        doubling = "#define M0\n" + repeat(40, "#define M{1} M{0} M{0}\n")
        self.assert_refused("macro-expansion-size", self.shader("M40", doubling), "20000000")

    def test_macro_parameters(self):
        self.module(self.shader("y = x;", f"#define M({repeat(4096, 'p{0}', ',')})"))
        self.assert_refused("macro-parameters", self.shader(before=f"#define M({repeat(4097, 'p{0}', ',')})"), "4096")

    def test_source_size(self):
        self.write("large.h", "//" + "x" * (64 << 20))
        self.assert_refused("source-size", self.shader(before='#include "large.h"\n' * 4), "256 MiB")

    def test_an_endless_source(self):
        self.assertIn("256 MiB", self.spry("-V", "-S", "frag", "/dev/zero", status=2).stderr)

    def test_include_depth(self):
        for n in range(201):
            self.write(f"{n}.h", f'#include "{n - 1}.h"' if n else "")
        self.module(self.shader("y = x;", '#include "199.h"'))
        self.assert_refused("include-depth", self.shader(before='#include "200.h"'), "200 levels")

    def test_include_count(self):
        for n in range(40):
            self.write(f"{n}.h", f'#include "{n - 1}.h"\n' * 2 if n else "")
        self.assert_refused("include-depth", self.shader(before='#include "39.h"'), "100000 files")

    def test_token_length(self):
        self.module(self.shader(f"float {'a' * 65_000} = x;"))
        self.assert_refused("token-too-long", self.shader(f"float {'a' * 65_001} = x;"), "65000")

    def test_error_count(self):
        self.assert_refused("too-many-errors", self.shader(repeat(5000, "y = absent{0};\n")), "1000",
                            after=["undeclared-identifier"] * 1000)

    def test_members(self):
        def struct(members):
            return self.shader("S s; s.m0 = x;", f"struct S {{ {repeat(members, 'float m{0};')} }};")

        self.module(struct(16_383))
        self.assert_refused("too-many-members", struct(16_384), "16383")

    def test_parameters(self):
        def call(count):
            return self.shader(f"f({repeat(count, 'x', ', ')});", f"void f({repeat(count, 'float p{0}', ', ')}) {{}}")

        self.module(call(255))
        self.assert_refused("too-many-parameters", call(256), "255")

    def test_control_flow_depth(self):
        self.assert_refused("spirv-limit", self.shader(else_if(1100)), "else if")

    def test_switch_labels(self):
        labels = repeat(16_384, "case {0}: ")
        self.assert_refused("spirv-limit", self.shader(f"switch (int(x)) {{ {labels} y = x; break; }}"), "16383 labels")

    def test_instruction_length(self):
        table = f"{self.CONST} int table[] = {{{repeat(70_000, '1', ',')}}};"
        self.assert_refused("spirv-limit", self.shader("y = table[int(x)];", table), "65535")

    def test_array_length(self):
        self.module(self.shader("float a[2147483647]; a[int(x)] = x;"))
        self.assert_refused("array-length", self.shader("float a[2147483648u];"), "2147483647")

    def test_block_size(self):
        for members in ("double a[600000000]; float b;", "float b; double a[2][600000000];"):
            self.assert_refused("block-too-large", self.shader("y = b;", self.UNIFORM % members), "4 GiB")


class Glsl(EitherLanguage, ConfinedTest):
    FLAGS = []
    CONST = "const"
    UNROLL = "[[unroll]]"
    UNIFORM = "layout(binding = 0) uniform B { %s };"

    def shader(self, body="", before=""):
        return ("#version 450\n#extension GL_GOOGLE_include_directive : require\n"
                "#extension GL_EXT_control_flow_attributes : require\n"
                "layout(location = 0) in float x;\nlayout(location = 0) out float y;\n"
                f"{before}\nvoid main() {{\n{body}\n}}\n")

    def test_specialization_constants_may_chain_to_any_length(self):
        first = "layout(constant_id = 0) const int c0 = 1;\n"
        chain = repeat(20_000, "const int c{1} = c{0} + 1;\n")
        for before, length in (first + chain, "c20000"), (first, repeat(20_001, "c0", " + ")):
            source = self.shader("y = a[20000];", before + f"float a[{length}];")
            self.assertEqual(self.listing(source).count("SpecConstantOp"), 20_000)

    def test_else_if_may_have_any_number_of_arms_when_only_checked(self):
        self.assertEqual(self.spry(self.write("a.frag", self.shader(else_if(50_000)))).stdout, "")

    def test_constant_size(self):
        arrays = "const float a0 = 1.0;\n" + "".join(
            f"const float a{n + 1}{'[48]' * (n + 1)} = {{{repeat(48, f'a{n}', ',')}}};\n" for n in range(4))
        self.assert_refused("constant-size", self.shader(before=arrays), "4194304")

    def test_large_values_may_be_compared_and_copied_any_number_of_times(self):
        arrays = "layout(binding = 0) buffer B { float a[3000]; }; float b[3000];"
        listing = self.listing(self.shader("b = a; y += float(a == b);\n" * 3000, arrays))
        self.assertLess(listing.count("\n"), 100_000)

    def test_offsets_may_be_in_any_order(self):
        members = "".join(f"layout(offset = {n * 7919 % 16_000 * 4}) float m{n};" for n in range(16_000))
        self.assertIn("Offset 63996", self.listing(self.shader("y = m1;", self.UNIFORM % members)))
        overlapping = self.shader("", self.UNIFORM % (members + "layout(offset = 40) float late;"))
        self.assert_refused("layout-offset", overlapping, "40")

    def test_value_size(self):
        arrays = "layout(binding = 0) buffer B { int a[1000][1000]; int b[1000][1000]; };"
        self.assert_refused("value-size", self.shader("y = float(a == b);", arrays), "262144")


class Hlsl(EitherLanguage, ConfinedTest):
    # A later -O wins.
    FLAGS = ["-D", "-Od", "--hlsl-dxc-layout"]
    CONST = "static const"
    UNROLL = "[unroll]"
    UNIFORM = "cbuffer B { %s };"

    def shader(self, body="", before=""):
        return f"{before}\nvoid main(float x : X, out float y : SV_Target) {{\n{body}\n}}\n"

    def test_nesting_of_what_only_hlsl_has(self):
        n = 50_000
        for source in (self.shader(f"y = {'(float)' * n}x;"), self.shader(before="namespace a {" * n + "}" * n),
                       self.shader(f"{'B<' * n}int{' >' * n} b;", "template <class T> struct B { T m; };")):
            self.assert_refused("nesting", source, "limit of 256")

    def test_constant_size(self):
        self.assert_refused("constant-size", self.shader("S s = (S)0;", "struct S { float a[5000000]; };"), "4194304")

    def test_value_size(self):
        self.assert_refused("value-size", self.shader("S s = (S)x;", "struct S { float a[300000]; };"), "262144")

    def test_a_chain_of_operators_that_converts_at_each_step(self):
        self.module(self.shader(f"y = {repeat(200, 'x', ' < ')};"))
        self.assert_refused("nesting", self.shader(f"y = {repeat(50_000, 'x', ' < ')};"), "limit of 256")

    def test_a_list_for_many_empty_structs(self):
        source = self.shader("E e[30000][30000] = {x};", "struct E {};")
        self.assert_refused("value-size", source, "262144")

    def test_inlining_that_resources_need(self):
        doubling = "Texture2D t; float f0(Texture2D u, float a) { return u.Load(a).x; }\n"
        doubling += repeat(60, "float f{1}(Texture2D u, float a) {{ return f{0}(u, f{0}(u, a)); }}\n")
        self.assert_refused("inlining-size", self.shader("y = f60(t, x);", doubling), "limit of 1000000", flags=["-O"])

    def test_copies_of_functions_that_work_in_place(self):
        parameters, names = repeat(12, "inout float a{0}", ", "), [f"a{i}" for i in range(12)]
        turned, swapped = ", ".join(names[1:] + names[:1]), ", ".join(names[1::-1] + names[2:])
        shuffling = f"struct S {{ {repeat(12, 'float m{0};')} }}; RWStructuredBuffer<S> b; void f0({parameters}) {{}}\n"
        shuffling += repeat(60, f"void f{{1}}({parameters}) {{{{ f{{0}}({turned}); f{{0}}({swapped}); }}}}\n")
        call = f"({repeat(12, 'b[0].m{0}', ', ')});"
        self.module(self.shader("f3" + call, shuffling))
        self.assert_refused("inlining-size", self.shader("f60" + call, shuffling), "limit of 1000000")

    def test_a_sum_in_a_method_that_works_in_place(self):
        method = f"struct S {{ float m; void add(float x) {{ m += {repeat(100_000, 'x', ' + ')}; }} }}; static S s;"
        self.assertEqual(self.disassembly(self.shader("s.add(x);", method)).count("OpFAdd"), 100_000)

    def test_thousands_of_overloads_may_be_called_with_conversions(self):
        overloads = repeat(20_000, "struct S{0} {{ int m; }}; float f(S{0} s, float a) {{ return a; }}\n")
        listing = self.listing(self.shader(repeat(20_000, "y += f((S{0})0, 1u);\n"), overloads))
        self.assertEqual(listing.count("FunctionCall"), 20_001)

    def test_a_large_struct_of_resources_may_be_passed_any_number_of_times(self):
        before = f"struct M {{ {repeat(5000, 'Texture2D t{0};')} }}; M m;\n"
        before += repeat(5000, "float f{0}(M given) {{ return given.t{0}.Load(0).x; }}\n")
        listing = self.optimized(self.shader(repeat(5000, "y += f{0}(m) * m.t{0}.Load(1).x;\n"), before))
        self.assertEqual(listing.count("ImageFetch"), 10_000)

    def test_parts_of_a_struct_of_resources(self):
        nested = "struct A { Texture2D t; }; struct B { A a[4000]; }; B b[4000];"
        self.assert_refused("array-length", self.shader(before=nested), "65535")

    def test_template_instances(self):
        source = self.shader(repeat(10_001, "B<{0}> b{0};"), "template <int N> struct B { int m; };")
        self.assert_refused("template-limit", source, "10000")

    def test_scalars_of_an_input(self):
        self.assert_refused("io-type", "float main(float x[4097] : X) : SV_Target { return x[0]; }", "4096")
