// All that an observer hears, as lists in the order of hearing. Questions scan them: that costs far less than the
// compile, and an index would have to be built anew for each key that is typed.
#pragma once

#include <vector>

#include "source/observer.h"

namespace spry::ide {

struct Mention {
  Meaning meaning;
  Location at = Location::None;
  /// Of a declaration.
  std::optional<ScopeId> scope{};

  bool declares() const { return scope.has_value(); }
};

struct Stretch {
  Location first = Location::None;
  Location last = Location::None;
};

struct ScopeText {
  ScopeId id;
  ScopeId parent;
  Stretch text;
};

struct Selection {
  const Type* whole;
  std::optional<ScopeId> members;
  Location sign;
};

class Recording final : public Observer {
 public:
  std::vector<Mention> mentions;
  std::vector<ScopeText> scopes;
  std::vector<std::pair<ScopeId, ScopeId>> imports;
  std::vector<Selection> selections;
  std::vector<std::pair<Name, Location>> includes;
  std::vector<Stretch> skippedText;
  std::vector<Stretch> postponedText;

  void clear() {
    const auto clearAll = [](auto&... lists) { (lists.clear(), ...); };
    clearAll(mentions, scopes, imports, selections, includes, skippedText, postponedText, open_);
  }

 private:
  void declared(const Meaning& meaning, ScopeId scope) override {
    mentions.push_back({meaning, meaning.location, scope});
  }
  void used(const Meaning& meaning, Location at) override { mentions.push_back({meaning, at}); }
  void opened(ScopeId scope, ScopeId parent, Location firstToken) override {
    scopes.push_back({scope, parent, {firstToken}});
    open_.push_back(scopes.size() - 1);
  }
  void closed(ScopeId, Location lastToken) noexcept override {
    scopes[open_.back()].text.last = lastToken;
    open_.pop_back();
  }
  void imported(ScopeId scope, ScopeId other) override { imports.emplace_back(scope, other); }
  void selected(const Type* whole, std::optional<ScopeId> members, Location sign) override {
    selections.push_back({whole, members, sign});
  }
  void included(Name file, Location directive) override { includes.emplace_back(file, directive); }
  void skipped(Location start, Location end) override { skippedText.push_back({start, end}); }
  void postponed(Location firstToken, Location lastToken) override { postponedText.push_back({firstToken, lastToken}); }

  std::vector<std::size_t> open_;
};

}  // namespace spry::ide
