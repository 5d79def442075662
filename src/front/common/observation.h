// What both front ends need to tell an observer of names and scopes.
#pragma once

#include <exception>
#include <span>

#include "source/observer.h"
#include "tree/declaration.h"

namespace spry {

inline Meaning meaningOf(const Declaration& declaration, Meaning::Kind kind) {
  return {kind, declaration.name, declaration.location, declaration.type, &declaration};
}

inline Meaning meaningOf(const Variable& variable) {
  return meaningOf(variable, variable.isParameter ? Meaning::Kind::Parameter : Meaning::Kind::Variable);
}

inline Meaning meaningOf(const Function& function) {
  return {.kind = Meaning::Kind::Function,
          .name = function.name,
          .location = function.location,
          .type = function.result,
          .function = &function};
}

/// For a list of parameters, whose scope goes from one parenthesis to the other.
[[gnu::cold]] inline void tellParameters(Observer& observer, std::span<Variable* const> parameters, ScopeId scope,
                                         ScopeId parent, Location first, Location last) {
  observer.opened(scope, parent, first);
  for (const Variable* parameter : parameters) {
    if (parameter->name) observer.declared(meaningOf(*parameter), scope);
  }
  observer.closed(scope, last);
}

/// Tells of a scope from `first` to the last token that is read while this lives.
template <class Tokens>
class ObservedScope {
 public:
  ObservedScope(Observer* observer, Tokens& tokens, ScopeId scope, ScopeId parent, Location first)
      : observer_(observer), tokens_(tokens), scope_(scope) {
    if (observer_) [[unlikely]] {
      exceptionsBefore_ = std::uncaught_exceptions();
      observer_->opened(scope, parent, first);
    }
  }
  ObservedScope(const ObservedScope&) = delete;
  ObservedScope& operator=(const ObservedScope&) = delete;
  ~ObservedScope() {
    if (observer_) [[unlikely]]
      close();
  }

 private:
  [[gnu::noinline]] void close() const noexcept {
    const bool isGivenUp = std::uncaught_exceptions() > exceptionsBefore_;
    observer_->closed(scope_, isGivenUp ? tokens_.current().location : tokens_.previous().location);
  }

  Observer* observer_;
  Tokens& tokens_;
  ScopeId scope_;
  int exceptionsBefore_ = 0;
};

}  // namespace spry
