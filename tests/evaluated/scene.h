// The state that the parts of the generator share, and what each part offers the others.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../properties/random.h"
#include "tree.h"

namespace spry::test {

using Nodes = std::vector<const Node*>;

struct Scene {
  /// What holds where the next expression or statement will stand.
  struct Context {
    std::vector<const Variable*> variables;
    /// Null in `main`.
    const Function* function = nullptr;
    /// Of the last array or struct that is defined here.
    std::size_t lastRank = SIZE_MAX;
    int callDepth = 0;
    int blockDepth = 0;
    int expressionDepth = 0;
    bool isInLoop = false;
    /// Only one thread gets here.
    bool isAlone = false;
    /// Expressions have only literals, and maybe those are hidden from the compiler.
    bool isConstant = false;
    bool hidesLiterals = false;
  };

  struct Template {
    std::uint32_t seed;
    std::string definition;
  };

  Scene(Program& target, std::uint32_t seed) : program(target), random(seed) {}

  std::string freshName(const char* prefix) { return prefix + std::to_string(nameCount++); }

  Program& program;
  Random random;
  Context context;
  /// Each program has only some features, and so has more of those.
  std::vector<Scalar> scalars;
  bool hasMatrices = false;
  bool hasBitFields = false;
  /// Each operation uses up one. Without any, expressions are names and literals.
  int fuel = 0;
  std::uint32_t nameCount = 0;
  std::vector<const Function*> callable;
  std::vector<std::string_view> unusedOperators{"+", "[]", "()", "<", "*", "%"};
  std::vector<Template> templates;
  /// Picking it again makes arguments alias one another, and the globals that the callee uses.
  const Variable* recent = nullptr;
  /// Until the next barrier, element `me ^ laneMask` of a shared array is the thread's own.
  std::uint32_t laneMask = 0;
};

// types.cpp

const Type* vectorType(Scene& scene, Scalar scalar, std::uint32_t count = 1);
const Type* matrixType(Scene& scene, Scalar scalar, std::uint32_t rows, std::uint32_t columns);
const Type* withScalar(Scene& scene, const Type* type, Scalar scalar);
/// Only the first is listed among the program's types.
const Type* arrayType(Scene& scene, const Type* element, std::uint32_t length);
const Type* unnamedArrayType(Scene& scene, const Type* element, std::uint32_t length);
Type* newStruct(Scene& scene, std::string name, std::vector<Type::Member> members, bool isListed = true);
const Type* pickNumericType(Scene& scene);
const Type* pickType(Scene& scene);
Type::Member makeMember(Scene& scene, const Type* type);
bool hasEnum(const Type* type);
void defineEnum(Scene& scene);
void defineStruct(Scene& scene);
/// Without a typedef.
std::string declarator(const Type* type, const std::string& name);

// nodes.cpp

Node* makeNode(Scene& scene, Node::Kind kind, const Type* type, std::string text, Nodes operands = {});
Statement* makeStatement(Scene& scene, Statement::Kind kind, std::string text, const Node* node = nullptr);
Statement* evaluation(Scene& scene, const Node* node);
Variable* makeVariable(Scene& scene, std::string name, const Type* type);
const Node* use(Scene& scene, const Variable* variable);
const Node* reworded(Scene& scene, const Node* node, std::string text);
const Node* converted(Scene& scene, const Node* node, const Type* type);
const Node* cast(Scene& scene, const Node* node, const Type* type);
/// The operands are converted to `common`.
const Node* applied(Scene& scene, const Operation& operation, const Type* common, const Nodes& operands);
/// In the type of `left`.
const Node* binary(Scene& scene, std::string_view name, const Node* left, const Node* right);
const Node* logical(Scene& scene, bool isAnd, const Node* left, const Node* right);
const Node* assignment(Scene& scene, const Node* target, const Node* value);
/// `target name= value`, which computes in `common`.
Node* compound(Scene& scene, std::string_view name, const Type* common, const Node* target, const Node* value);
const Node* memberOf(Scene& scene, const Node* whole, std::size_t index);
const Node* elementOf(Scene& scene, const Node* whole, const Node* index);
const Node* swizzleOf(Scene& scene, const Node* whole, const Positions& positions);
std::string listOf(const Nodes& nodes);

// literals.cpp

Number pickNumber(Scene& scene, Scalar scalar);
/// Without a suffix. The number is not negative, or it is a small `int`.
const Node* plainLiteral(Scene& scene, std::int64_t number, Scalar scalar = Scalar::Int);
/// Has its type whatever stands beside it.
const Node* typedLiteral(Scene& scene, Scalar scalar, Number number);
const Node* pickLiteral(Scene& scene, const Type* type);
/// Has no suffix, and means the same whether it has a type of its own or, as in DXC, takes that of its use.
/// As an operand, it stands beside a value of type `scalar`. Otherwise, it is converted at once.
const Node* pickBareLiteral(Scene& scene, Scalar scalar, bool isOperand);

// places.cpp

enum class Use : std::uint8_t {
  Read,
  Write,
  /// As an object that all threads share, or that is shared and the thread's own.
  Common,
  Own,
};

struct Place {
  const Node* node;
  const Variable* variable;
  /// In shared memory, no other thread means the same.
  bool isOwn;
};

/// Of any type, if that is null. It may be the base of what its text names, if `allowsBase`.
std::optional<Place> findPlace(Scene& scene, const Type* type, Use purpose, bool allowsBase = false);
/// A scalar or vector that is put together from the components of a vector or matrix.
const Node* pickComponents(Scene& scene, const Node* whole, const Type* type, bool mayRepeat);
/// With `byLane`, the first array with an element for each thread gives the thread's own.
const Node* scalarAt(Scene& scene, const Node* whole, std::uint32_t position, bool byLane = false);

// expressions.cpp

/// Has exactly this type.
const Node* makeValue(Scene& scene, const Type* type);
/// May rely on an implicit conversion.
const Node* makeConvertible(Scene& scene, const Type* type, bool mayChangeShape = true);
const Node* makeInitializer(Scene& scene, const Type* type);
/// An assignment of any kind or an increment, to any type if that is null. Null if nothing can be written.
const Node* makeChange(Scene& scene, const Type* type);
/// Implicitly, from any numeric type.
const Node* adapted(Scene& scene, const Node* node, const Type* type);

// operations.cpp: each returns null if it cannot give the type.

const Node* makeOperation(Scene& scene, const Type* type);
const Node* makeProduct(Scene& scene, const Type* type);
const Node* makeChoice(Scene& scene, const Type* type);
const Node* makeLogical(Scene& scene, const Type* type);
const Node* makeNanTest(Scene& scene, const Type* type);
/// Of any type that `operation` can take beside a `common`.
const Node* makeRightOperand(Scene& scene, const Operation& operation, const Type* common);

// calls.cpp

/// Of a new or an earlier function. Without a type, the result is not used. May return null.
const Node* makeCall(Scene& scene, const Type* result);
const Node* callOf(Scene& scene, const Function* function, const Nodes& arguments);

// templates.cpp

void defineTemplates(Scene& scene);
const Node* makeTemplateCall(Scene& scene, const Type* type);

// statements.cpp

Statement* makeAnyStatement(Scene& scene);
/// Each returns null if no variable suits it.
Statement* makeAssignment(Scene& scene);
Statement* makeAtomic(Scene& scene);
Statements makeStatements(Scene& scene, std::uint32_t most);
/// Also puts the variable in scope.
Statement* declaration(Scene& scene, const Type* type, const Node* initial, const std::string& qualifiers = "");
Statement* returning(Scene& scene, const Node* value);
Statement* noting(Scene& scene, const Node* scalar);
Statement* onlyIn(Scene& scene, std::uint32_t thread, Statements body);

}  // namespace spry::test
