// Variables, records and functions.
#pragma once

#include <span>

#include "base/name.h"
#include "source/location.h"
#include "tree/qualifiers.h"
#include "tree/type.h"

namespace spry {

struct BuiltinVariable;
struct Stmt;

/// What a variable and a member have in common.
struct Declaration {
  /// Absent for a block without an instance name, and for an unnamed parameter.
  Name name;
  const Type* type = nullptr;
  Location location = Location::None;
  Qualifiers qualifiers;
  /// The table row, for a `gl_` name.
  const BuiltinVariable* builtin = nullptr;
  /// Whether an expression has named it.
  bool isUsed = false;

  Subject subject() const { return {location, name.text()}; }
};

using Member = Declaration;

struct Record {
  Name name;
  Location location = Location::None;
  /// Blocks that share these are one type in SPIR-V, with the name of the first that is needed.
  std::span<Member> members;
  bool isBlock = false;
  /// A block's own qualifiers. Its members have inherited those that apply to them.
  Qualifiers qualifiers;

  /// The member's position, or `members.size()`.
  std::uint32_t find(Name member) const {
    std::uint32_t position = 0;
    while (position < members.size() && members[position].name != member) ++position;
    return position;
  }
};

/// How an argument gets to a function.
enum class Passing : std::uint8_t {
  In,
  Out,
  InOut,
  /// A built-in works on the variable itself, as an atomic operation does.
  Reference,
};

struct Variable : Declaration {
  /// Dense over the whole compile, and growing in the order of declaration.
  std::uint32_t index = 0;
  bool isParameter = false;
  Passing passing = Passing::In;
  /// A parameter that gets a copy of its argument although it is opaque.
  bool isCopied = false;
  /// The parameter that a method is called on. Its argument is read when the call starts, not where it is named.
  bool isObject = false;
  /// A built-in that the shader has not redeclared. It is in the module only if the code uses it.
  bool isImplicit = false;
  /// The value of a constant, the default or formula of a specialization constant, a uniform's initializer, or where a
  /// heap block starts.
  Expr* value = nullptr;

  bool isConstant() const { return value && qualifiers.has(Flag::Const); }
  /// The name that other stages and the application know it by.
  Name interfaceName() const { return type->innermost()->isBlock() ? type->innermost()->record->name : name; }
};

struct Function {
  struct Call {
    Function* callee;
    Location location;
  };

  Name name;
  Location location = Location::None;
  std::uint32_t index = 0;
  const Type* result = nullptr;
  Precision resultPrecision = Precision::None;
  /// Those of `kFollowingFlags` that the result is declared with.
  Flags resultFlags;
  /// Known to initialize each variable where it declares it, and to have no way out without a result.
  bool hasPlainFlow = false;
  /// Other modules can call it.
  bool isExported = false;
  /// A mask of `spv::FunctionControl`.
  std::uint32_t control = 0;
  /// Set if the function is a `spirv_instruction`, which needs no body.
  const SpirvQualifiers* instruction = nullptr;
  std::span<Variable*> parameters;
  /// Null until the function is defined.
  Stmt* body = nullptr;
  ArenaList<Call> calls;
  Function* nextOverload = nullptr;
  /// What the source says of it in SPIR-V's own terms. Null if there is nothing.
  const SpirvQualifiers* decorations = nullptr;

  Subject subject() const { return {location, name.text()}; }
};

/// The name with the parameter types, as in "f(vec2, out int)".
void appendText(std::string& out, const Function* function);

/// A name that is different for each overload, as in "f(vf2;i1;".
std::string mangledName(const Function& function);

}  // namespace spry
