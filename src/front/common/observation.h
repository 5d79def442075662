// What both front ends need to tell an observer of names and scopes.
#pragma once

#include <exception>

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
  return {Meaning::Kind::Function, function.name, function.location, function.result, nullptr, &function};
}

/// Tells of a scope from the current token to the last that is read while this lives.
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
