"""Inputs too large to check in: at each limit of docs/limits.md an error, and below it a module."""

import resource

from .support import CommandTest


def confine():
    """As little as a thread of an engine may have."""
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 20, 1 << 20))
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


class ConfinedTest(CommandTest):
    def spry(self, *arguments, **options):
        return super().spry(*arguments, preexec_fn=confine, **options)

    def optimized(self, source):
        return self.spry("-H", "-O", self.write("a.frag", source), "-o", "a.spv").stdout


def shader(body="", before=""):
    interface = "layout(location = 0) in float x;\nlayout(location = 0) out float y;"
    return f"#version 450\n{interface}\n{before}\nvoid main() {{\n{body}\n}}\n"


def repeat(count, pattern, separator=""):
    return separator.join(pattern.format(i, i + 1) for i in range(count))


def else_if(arms):
    return shader(repeat(arms, "if (x == {0}.0) y = {1}.0;\n", "else "))


NESTINGS = {
    "parentheses": lambda n: shader(f"y = {'(' * n}x{')' * n};"),
    "unary operators": lambda n: shader(f"y = {'- ' * n}x;"),
    "calls": lambda n: shader(f"y = {'abs(' * n}x{')' * n};"),
    "indices": lambda n: shader(f"int a[1] = int[](0); y = {'a[' * n}0{']' * n};"),
    "assignments": lambda n: shader(f"{'y = ' * n}x;"),
    "conditionals": lambda n: shader(f"y = {'x > 0.0 ? x : ' * n}x;"),
    "braces": lambda n: shader("{" * n + "}" * n),
    "ifs": lambda n: shader("if (x > 0.0) " * n + "y = x;"),
    "loops": lambda n: shader("while (x > 0.0) " * n + "y = x;"),
    "initializers": lambda n: shader(f"float a{'[1]' * min(n, 200)} = {'{' * n}x{'}' * n};"),
    "dimensions": lambda n: shader(f"float a{'[1]' * n};"),
    "structs": lambda n: shader(before="struct S0 { int m; };" + repeat(n, "struct S{1} {{ S{0} m; }};")),
}


class LongInputs(ConfinedTest):
    def test_a_sum_may_have_any_number_of_terms(self):
        self.assertEqual(self.disassembly(shader(f"y = {repeat(100_000, 'x', ' + ')};")).count("OpFAdd"), 99_999)

    def test_so_may_a_constant_sum(self):
        self.assertIn("OpStore %y %float_100000", self.disassembly(shader(f"y = {repeat(100_000, '1', ' + ')};")))

    def test_else_if_may_have_900_arms(self):
        # The validator needs half a minute for so many, so it sees fewer.
        self.module(else_if(90))
        self.assertEqual(self.spry("-H", self.write("a.frag", else_if(900))).stdout.count("SelectionMerge"), 900)

    def test_else_if_may_have_any_number_of_arms_when_only_checked(self):
        self.assertEqual(self.spry(self.write("a.frag", else_if(50_000))).stdout, "")

    def test_calls_may_chain_through_any_number_of_functions(self):
        chain = "void f0() {}\n" + repeat(30_000, "void f{1}() {{ f{0}(); }}\n")
        listing = self.spry("-H", self.write("a.frag", shader("f30000();", chain))).stdout
        self.assertEqual(listing.count("FunctionCall"), 30_001)

    def test_a_table_may_have_60000_entries(self):
        table = shader("y = table[int(x)];", f"const float table[] = float[]({repeat(60_000, '{0}.5', ',')});")
        self.assertIn("%float_59999_5", self.disassembly(table))
        self.assertEqual(self.optimized(table).count("ConstantComposite"), 1)


class LongInputsOptimized(ConfinedTest):
    def test_a_sum(self):
        self.assertEqual(self.optimized(shader(f"y = {repeat(100_000, 'x', ' + ')};")).count("FAdd"), 99_999)

    def test_else_if(self):
        self.assertEqual(self.optimized(else_if(900)).count("SelectionMerge"), 900)

    def test_a_chain_of_calls(self):
        chain = "float f0() { return x; }\n" + repeat(30_000, "float f{1}() {{ return sin(f{0}()); }}\n")
        listing = self.optimized(shader("y = f30000();", chain))
        self.assertEqual((listing.count("FunctionCall"), listing.count("(Sin)")), (0, 30_000))

    def test_inlining_stops_before_the_nesting_is_too_deep(self):
        chain = "void f0() { y = x; }\n" + repeat(3000, "void f{1}() {{ if (x > {1}.0) f{0}(); }}\n")
        self.assertIn(self.optimized(shader("f3000();", chain)).count("FunctionCall"), range(3, 10))

    def test_inlining_stops_at_its_budget(self):
        doubling = "float f0(float a) { return sin(a); }\n"
        doubling += repeat(60, "float f{1}(float a) {{ return f{0}(f{0}(a)); }}\n")
        listing = self.optimized(shader("y = f60(x);", doubling))
        self.assertIn("FunctionCall", listing)
        self.assertLess(listing.count("\n"), 300_000)

    def test_unrolling_stops_at_its_budget(self):
        loops = repeat(8, "[[unroll]] for (int i{0} = 0; i{0} < 100; ++i{0})\n")
        listing = self.optimized(shader(f"{loops} y += x;", "#extension GL_EXT_control_flow_attributes : require"))
        self.assertIn("LoopMerge", listing)
        self.assertLess(listing.count("\n"), 300_000)


class Limits(ConfinedTest):
    def test_nesting(self):
        for name, nested in NESTINGS.items():
            with self.subTest(name):
                self.module(nested(100))
                self.assertIn("EntryPoint", self.optimized(nested(100)))
                self.assert_refused("nesting", nested(50_000), "limit of 25")

    def test_nesting_of_macro_arguments(self):
        def nested(n):
            return shader(f"y = {'SAME(' * n}x{')' * n};", "#define SAME(a) a")

        self.module(nested(200))
        self.assert_refused("macro-nesting", nested(300), "256")

    def test_macro_expansion(self):
        doubling = "#define M0\n" + repeat(40, "#define M{1} M{0} M{0}\n")
        self.assert_refused("macro-expansion-size", shader("M40", doubling))

    def test_source_size(self):
        self.write("large.h", "//" + "x" * (64 << 20))
        includes = "#extension GL_GOOGLE_include_directive : require\n" + '#include "large.h"\n' * 4
        self.assert_refused("source-size", shader(before=includes), "256 MiB")

    def test_token_length(self):
        self.module(shader(f"float {'a' * 65_000} = x;"))
        self.assert_refused("token-too-long", shader(f"float {'a' * 65_001} = x;"), "65000")

    def test_error_count(self):
        self.assert_refused("too-many-errors", shader("y = true;\n" * 5000), "1000", after=["assignment-type"] * 1000)

    def test_members(self):
        def struct(members):
            return shader("S s; s.m0 = x;", f"struct S {{ {repeat(members, 'float m{0};')} }};")

        self.module(struct(16_383))
        self.assert_refused("too-many-members", struct(16_384), "16383")

    def test_parameters(self):
        def call(count):
            return shader(f"f({repeat(count, 'x', ', ')});", f"void f({repeat(count, 'float p{0}', ', ')}) {{}}")

        self.module(call(255))
        self.assert_refused("too-many-parameters", call(256), "255")

    def test_control_flow_depth(self):
        self.assert_refused("spirv-limit", else_if(1100), "else if")

    def test_instruction_length(self):
        table = f"const int table[] = int[]({repeat(70_000, '1', ',')});"
        self.assert_refused("spirv-limit", shader("y = table[int(x)];", table), "65535")

    def test_constant_size(self):
        arrays = "const float a0 = 1.0;\n" + "".join(
            f"const float a{n + 1}{'[48]' * (n + 1)} = {{{repeat(48, f'a{n}', ',')}}};\n" for n in range(4))
        self.assert_refused("constant-size", shader(before=arrays), "4194304")

    def test_value_size(self):
        arrays = "layout(binding = 0) buffer B { int a[1000][1000]; int b[1000][1000]; };"
        self.assert_refused("value-size", shader("y = float(a == b);", arrays), "limit")
