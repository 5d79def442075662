#include "driver/analysis.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "shaders.h"

namespace spry::test {
namespace {

const Variable& global(const Unit& unit, std::string_view name) {
  for (const Variable* variable : unit.globals) {
    if (variable->name.text() == name) return *variable;
  }
  throw std::out_of_range(std::string(name));
}

// What it was given is overwritten and gone when this returns.
Analysis::Findings& compileFleeting(Analysis& analysis, std::string text) {
  const auto shader = std::make_unique<Shader>(Shader{"a name that is too long to be inline.frag", std::move(text)});
  shader->options.bindings.autoBindings = true;
  shader->options.entryPoint = "a_name_for_the_entry_point";
  shader->options.source.allowInclude = true;
  shader->options.source.preamble = "float fromPreamble;\n";
  shader->options.source.include = [](const IncludeRequest&) { return IncludedFile{"b.h", "\nfloat fromHeader;\n"}; };
  const Source source = shader->source();
  Analysis::Findings& findings = analysis.compile({&source, 1}, shader->options);
  for (std::string* given :
       {&shader->text, &shader->name, &shader->options.source.preamble, &shader->options.entryPoint})
    std::ranges::fill(*given, '?');
  return findings;
}

TEST(Analysis, OutlivesItsArguments) {
  for (const std::string continuation : {"", "\\\n"}) {
    Analysis analysis;
    Analysis::Findings& findings =
        compileFleeting(analysis, "#version 450\n#include \"b.h\"\nuniform sampler2D first, second;\nvoid main() {" +
                                      continuation + " textureSize(first, 0); textureSize(second, 0); }\n");
    ASSERT_TRUE(findings.result.succeeded()) << describe(findings.result);
    EXPECT_EQ(findings.result.modules.size(), 1U);
    const Unit& unit = findings.units.at(0);
    const auto placeOf = [&](std::string_view name) {
      return findings.workspace.sources.place(global(unit, name).location);
    };
    EXPECT_EQ(placeOf("second").name, "a name that is too long to be inline.frag");
    EXPECT_EQ(placeOf("second").lineText, "uniform sampler2D first, second;");
    EXPECT_EQ(placeOf("fromPreamble").lineText, "float fromPreamble;");
    EXPECT_EQ(placeOf("fromHeader").lineText, "float fromHeader;");
    EXPECT_EQ(global(unit, "second").qualifiers.layout[Layout::Binding], 1U);
    EXPECT_EQ(unit.options->entryPoint, "a_name_for_the_entry_point");
    EXPECT_FALSE(unit.options->source.include);
  }
}

TEST(Analysis, IsUsableAfterErrors) {
  Analysis analysis;
  const Analysis::Findings& findings =
      compileFleeting(analysis, "#version 450\nfloat before = ;\nvoid f() { unknown; }\nvec3 after;\n/* never closed");
  ASSERT_EQ(findings.result.diagnostics.size(), 3U) << describe(findings.result);
  EXPECT_EQ(findings.result.diagnostics[2].code, "unterminated-comment");
  EXPECT_EQ(findings.result.status, Status::CompileFailed);
  EXPECT_EQ(findings.units.at(0).functions.at(0)->name.text(), "f");
  EXPECT_EQ(global(findings.units.at(0), "after").type, numericType(Scalar::Float, 3));
}

TEST(Analysis, ForgetsTheCompileBefore) {
  Analysis analysis;
  EXPECT_FALSE(compileFleeting(analysis, "#version 450\nfloat old = ;").result.succeeded());
  const Analysis::Findings& findings = compileFleeting(analysis, "#version 450\nvoid main() {}");
  EXPECT_TRUE(findings.result.succeeded());
  EXPECT_TRUE(findings.result.diagnostics.empty());
  EXPECT_EQ(findings.units.size(), 1U);
  EXPECT_THROW(global(findings.units.at(0), "old"), std::out_of_range);
}

}  // namespace
}  // namespace spry::test
