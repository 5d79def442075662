// What each name means at this point in the source. A look-up is one indexing: each name holds its innermost meaning,
// which remembers the one that it hides.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "source/observer.h"
#include "tree/declaration.h"

namespace spry {

struct Symbol {
  enum class Kind : std::uint8_t {
    Variable,
    /// A member of a block that has no instance name.
    BlockMember,
    Type,
    Functions,
    /// Takes up the name, and means nothing in an expression.
    BlockName,
  };

  Kind kind = Kind::Variable;
  Name name;
  Location location = Location::None;
  Variable* variable = nullptr;
  std::uint32_t member = 0;
  const Type* type = nullptr;
  /// The first of the overloads.
  Function* function = nullptr;
  int depth = 0;
  Symbol* hidden = nullptr;

  /// For a variable or a block member.
  Declaration& declaration() const {
    return kind == Kind::Variable ? *variable : variable->type->innermost()->record->members[member];
  }
};

class Scopes {
 public:
  static constexpr int kGlobalDepth = 0;

  explicit Scopes(Arena& arena) : arena_(arena) {}

  /// Opens a scope for as long as it lives.
  class Guard {
   public:
    explicit Guard(Scopes& scopes)
        : scopes_(scopes), start_(scopes.locals_.size()), outer_(std::exchange(scopes.id_, scopes.newId())) {
      ++scopes_.depth_;
    }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard() {
      for (; scopes_.locals_.size() > start_; scopes_.locals_.pop_back()) {
        Symbol* symbol = scopes_.locals_.back();
        scopes_.meanings_[symbol->name] = symbol->hidden;
        symbol->hidden = std::exchange(scopes_.spare_, symbol);
      }
      --scopes_.depth_;
      scopes_.id_ = outer_;
    }

    ScopeId outer() const { return outer_; }

   private:
    Scopes& scopes_;
    std::size_t start_;
    ScopeId outer_;
  };

  bool isGlobal() const { return depth_ == kGlobalDepth; }
  ScopeId id() const { return id_; }
  ScopeId newId() { return static_cast<ScopeId>(++idCount_); }
  Symbol* find(Name name) { return meanings_.get(name); }

  Symbol* findInCurrentScope(Name name) {
    Symbol* symbol = find(name);
    return symbol && symbol->depth == depth_ ? symbol : nullptr;
  }

  Symbol* findGlobal(Name name) {
    Symbol* symbol = find(name);
    while (symbol && symbol->depth != kGlobalDepth) symbol = symbol->hidden;
    return symbol;
  }

  /// The symbol lasts as long as its scope.
  Symbol* declare(const Symbol& prototype) {
    Symbol* symbol =
        new (spare_ ? std::exchange(spare_, spare_->hidden) : arena_.allocate(sizeof(Symbol))) Symbol(prototype);
    symbol->depth = depth_;
    symbol->hidden = std::exchange(meanings_[symbol->name], symbol);
    (isGlobal() ? globals_ : locals_).push_back(symbol);
    return symbol;
  }

  /// Declares at global scope from any depth, behind whatever local meanings the name has.
  Symbol* declareGlobal(const Symbol& prototype) {
    Symbol* symbol = arena_.make(prototype);
    Symbol** link = &meanings_[symbol->name];
    while (*link && (*link)->depth != kGlobalDepth) link = &(*link)->hidden;
    symbol->hidden = std::exchange(*link, symbol);
    globals_.push_back(symbol);
    return symbol;
  }

  /// Takes a global name out of use.
  void forget(Name name) { meanings_[name] = nullptr; }

  template <class Visit>
  void forEach(Visit visit) const {
    for (auto symbol = locals_.rbegin(); symbol != locals_.rend(); ++symbol) visit(**symbol);
    for (const Symbol* symbol : globals_) visit(*symbol);
  }

 private:
  Arena& arena_;
  NameMap<Symbol*> meanings_{arena_};
  std::vector<Symbol*> globals_;
  std::vector<Symbol*> locals_;
  /// Those of closed scopes, linked through `hidden`.
  Symbol* spare_ = nullptr;
  int depth_ = kGlobalDepth;
  ScopeId id_ = ScopeId::Global;
  std::uint32_t idCount_ = 0;
};

}  // namespace spry
