// Tests of the observer are sources with marks. The marks are taken out, the source is compiled, and what the observer
// hears is marked again. So nothing may be missing, and nothing too much.
//
//   @v1 x   declares a variable, which gets the number 1; the numbers count up in the order of the text. The letters
//           are those of `kKindLetters`.
//   ^1 x    uses it
//   ^0 x    uses something built in. Built-in types are left unmarked.
//   «  »    stand before the first token of a scope, and after its last
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "driver/analysis.h"
#include "source/observer.h"

namespace spry::test {

/// Variable, parameter, member, function, type, block, namespace, generic (a template) and define (a macro).
inline constexpr std::string_view kKindLetters = "vpmftbngd";

class Recorder final : public Observer {
 public:
  struct Declared {
    Meaning meaning;
    ScopeId scope;
  };
  struct Used {
    Meaning meaning;
    Location at;
  };
  struct Scope {
    ScopeId id;
    ScopeId parent;
    Location first;
    Location last;
  };

  Recorder() { analysis.observer = this; }

  void declared(const Meaning& meaning, ScopeId scope) override { declarations.push_back({meaning, scope}); }
  void used(const Meaning& meaning, Location at) override { uses.push_back({meaning, at}); }
  void opened(ScopeId scope, ScopeId parent, Location firstToken) override;
  void closed(ScopeId scope, Location lastToken) noexcept override;

  /// Compiles a fragment shader, and checks its marks of names or of scopes, and how many errors it has.
  void expectNames(SourceLanguage language, std::string_view marked, int errors = 0);
  void expectScopes(SourceLanguage language, std::string_view marked, int errors = 0);

  /// The last use of this name.
  const Meaning& useOf(std::string_view name) const;
  /// The names that the scope of the last declaration of this one has, then after a `<` those of its parent, and so on.
  std::string namesAround(std::string_view name) const;

  Analysis analysis;
  std::vector<Declared> declarations;
  std::vector<Used> uses;
  std::vector<Scope> scopes;
  /// Into `scopes`.
  std::vector<std::size_t> openScopes;

 private:
  void compile(SourceLanguage language, const std::string& text, int errors);

  const SourceManager* sources_ = nullptr;
};

}  // namespace spry::test
