// Hears what the preprocessor and the front ends find out about names, while they read a source.
//
// It is told in the order of checking, which is not always that of the text: a call comes after its arguments. Text
// that is read several times, as a macro's argument or a template is, is told of each time. A name that cannot be
// resolved is not told of, nor is a swizzle, nor the body of a template that has no instance.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/name.h"
#include "source/location.h"

namespace spry {

struct BuiltinFunction;
struct Declaration;
struct Expr;
struct Function;
struct Macro;
struct Parameter;
struct Record;
struct Type;

/// What a name stands for. The pointers last as long as the workspace, and each is null where it does not apply.
struct Meaning {
  enum class Kind : std::uint8_t { Variable, Parameter, Member, Function, Type, Block, Namespace, Template, Macro };

  /// A function that is an instance, and a template's parameter within an instance, have the kind of what they have
  /// become, and the location of the template or the parameter.
  Kind kind = Kind::Variable;
  Name name;
  /// Of the name in the declaration; `None` for what is built in. All names in one expansion of a macro's body share a
  /// location, so it takes the name too to tell them apart.
  Location location = Location::None;
  /// The type itself, that of a value, or a function's result.
  const Type* type = nullptr;
  const Declaration* declaration = nullptr;
  /// An HLSL member has these in place of a declaration, because its record is still growing when it is declared.
  const Record* record = nullptr;
  std::uint32_t position = 0;
  /// One overload. Its prototypes and its definition each have their own location, and share this.
  const Function* function = nullptr;
  /// For a built-in function of GLSL: its row, and the parameters of the overload that was chosen.
  const BuiltinFunction* builtin = nullptr;
  std::span<const Parameter> parameters{};
  const Macro* macro = nullptr;
  /// Of an enumerator, or of a template's argument.
  const Expr* value = nullptr;
};

/// Tells the scopes of one source apart. Macros count as global.
enum class ScopeId : std::uint32_t { Global = 0 };

class Observer {
 public:
  /// A name that several scopes get, as a member of a block without an instance name does, is told of for each.
  virtual void declared(const Meaning& meaning, ScopeId scope) = 0;
  virtual void used(const Meaning& meaning, Location at) = 0;

  /// Names that `scope` lacks are looked up in `parent`. A namespace is opened once for each of its parts.
  virtual void opened(ScopeId scope, ScopeId parent, Location firstToken) = 0;
  /// Ends the latest opening, also when an error does that. If the scope has no proper end, `lastToken` is where the
  /// parser gave it up.
  virtual void closed(ScopeId scope, Location lastToken) noexcept = 0;
  /// `scope` also has the names of a base class, or of a namespace that it uses.
  virtual void imported(ScopeId /*scope*/, ScopeId /*other*/) {}

  /// A name is due after the `.` or `::` that ends at `sign`. It is a part of a value of the type `whole`, or one of
  /// the names of the scope `members`; either may be missing.
  virtual void selected(const Type* /*whole*/, std::optional<ScopeId> /*members*/, Location /*sign*/) {}

  /// Also for a file that `#pragma once` keeps from being read again.
  virtual void included(Name /*file*/, Location /*directive*/) {}
  /// The text between two directives is left out.
  virtual void skipped(Location /*start*/, Location /*end*/) {}
  /// These tokens are read only where they are needed, as the body of a template is.
  virtual void postponed(Location /*firstToken*/, Location /*lastToken*/) {}

 protected:
  ~Observer() = default;
};

}  // namespace spry
