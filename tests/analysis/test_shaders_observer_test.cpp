// What must hold of the observer for any shader.
#include <gtest/gtest.h>

#include <set>
#include <utility>

#include "recorder.h"
#include "shaders.h"

namespace spry::test {
namespace {

void expectUsesToBeDeclared(const Recorder& recorder, SourceManager& sources) {
  std::set<std::pair<Location, std::string_view>> declared;
  for (const auto& [meaning, scope] : recorder.declarations) {
    EXPECT_TRUE(meaning.name) << sources.place(meaning.location).lineText;
    EXPECT_NE(meaning.location, Location::None) << meaning.name.text();
    declared.emplace(meaning.location, meaning.name.text());
  }
  for (const auto& [meaning, at] : recorder.uses) {
    EXPECT_TRUE(meaning.location == Location::None || declared.contains({meaning.location, meaning.name.text()}))
        << meaning.name.text() << " in " << sources.place(at).lineText;
  }
}

void expectScopesToBeKnown(const Recorder& recorder) {
  EXPECT_TRUE(recorder.openScopes.empty());
  std::set<ScopeId> known{ScopeId::Global};
  for (const Recorder::Scope& scope : recorder.scopes) known.insert(scope.id);
  for (const Recorder::Scope& scope : recorder.scopes) EXPECT_TRUE(known.contains(scope.parent));
  for (const auto& [meaning, scope] : recorder.declarations) EXPECT_TRUE(known.contains(scope)) << meaning.name.text();
}

TEST(Observer, ChangesNoResultAndHearsOfAllThatItIsReferredTo) {
  Compiler compiler;
  std::size_t useCount = 0;
  for (const Shader& shader : testShaders()) {
    SCOPED_TRACE(shader.name);
    const Source source = shader.source();
    Recorder recorder;
    Analysis::Findings& findings = recorder.analysis.compile({&source, 1}, shader.options);
    EXPECT_EQ(describe(findings.result), describe(compiler.compile(source, shader.options)));
    expectUsesToBeDeclared(recorder, findings.workspace.sources);
    expectScopesToBeKnown(recorder);
    useCount += recorder.uses.size();
  }
  EXPECT_GT(useCount, 10'000U);
}

}  // namespace
}  // namespace spry::test
