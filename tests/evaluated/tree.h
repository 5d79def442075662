// A generated program. Each expression has its HLSL text beside its meaning, and only the evaluator reads the latter.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "numbers.h"

namespace spry::test {

inline constexpr std::uint32_t kThreads = 4;

/// A value is its scalars: members and elements in order, and a matrix row by row.
using Value = std::vector<Number>;
/// Of scalars within a value.
using Positions = std::vector<std::uint32_t>;

struct Type {
  enum Shape : std::uint8_t { Single, Vector, Matrix, Enum, Array, Struct };

  struct Member {
    /// Empty for a base.
    std::string name;
    const Type* type = nullptr;
    std::string declaration;
    /// Zero unless it is a bit-field.
    std::uint32_t width = 0;
    bool isRowMajor = false;
  };

  struct Leaf {
    Scalar scalar;
    std::uint32_t width;
  };

  Shape shape = Single;
  std::string name;
  Scalar scalar = Scalar::Bool;
  std::uint32_t rows = 1;
  std::uint32_t columns = 1;
  const Type* element = nullptr;
  std::uint32_t length = 0;
  std::vector<Member> members;
  std::vector<Leaf> leaves;
  /// Each enumerator as it is used, with its value; and the whole enum as it is defined.
  std::vector<std::pair<std::string, Number>> enumerators;
  std::string definition;
  /// Counts the enums, arrays and structs in the order of their definitions, from 1.
  std::size_t rank = 0;
  /// Of a template, which has the definition.
  bool isInstance = false;

  bool isNumeric() const { return shape <= Matrix; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(leaves.size()); }
};

enum class Storage : std::uint8_t { Local, Static, GroupShared, Texels, ConstantBuffer, StructuredBuffer, ByteBuffer };
enum class Passing : std::uint8_t { In, Out, InOut, Resource, This };

struct Variable {
  std::string name;
  const Type* type = nullptr;
  Storage storage = Storage::Local;
  Passing passing = Passing::In;
  bool isWritable = true;
  /// All threads can write it. A parameter for which this is set only gets such arguments.
  bool isShared = false;
  /// A shared parameter, for which each thread has another argument.
  bool isOwn = false;
  /// Of a buffer that can be passed to a function.
  std::string resourceType;
  /// Of a global.
  std::string declaration;
  Value initial;
  std::uint32_t binding = 0;
  /// The application gives it `initial`, in place of the value in the source.
  std::optional<std::uint32_t> constantId;

  bool isBuffer() const { return storage >= Storage::ConstantBuffer; }
};

struct Function;

struct Node {
  enum Kind : std::uint8_t {
    Constant,
    Name,
    /// The scalars at `positions`: a member, a base or a swizzle.
    Select,
    Index,
    /// Joins its operands, picks `positions` if there are any, and converts each scalar.
    Gather,
    Apply,
    /// Combines all components with `operation`.
    Reduce,
    /// Of two matrices, with `positions` holding the length of the sums.
    Product,
    /// Evaluates only the result that it takes.
    Branch,
    /// Evaluates all three operands, and picks by component.
    Blend,
    Comma,
    Assign,
    /// What the target of the enclosing assignment holds.
    Former,
    Call,
    /// A place, the other operands of `operation`, and maybe a place for the original.
    Atomic,
    /// Adds a scalar to the thread's digest.
    Note,
  };

  Kind kind = Constant;
  /// Null for `void`.
  const Type* type = nullptr;
  std::string text;
  std::vector<const Node*> operands;
  Value value;
  Positions positions;
  const Variable* variable = nullptr;
  const Operation* operation = nullptr;
  const Function* function = nullptr;
  /// It names an object, and no bit-field or part of a vector or matrix.
  bool isObject = false;
  bool isPostfix = false;
};

struct Statement;
using Statements = std::vector<Statement*>;

struct Statement {
  enum Kind : std::uint8_t {
    Evaluate,
    Declare,
    Group,
    If,
    Loop,
    DoLoop,
    Switch,
    Case,
    Break,
    Continue,
    Return,
    Barrier
  };

  Kind kind = Evaluate;
  /// For one with a body, what stands before that; for a `do`, what follows it.
  std::string text;
  /// A value or a condition. Null for `default`.
  const Node* node = nullptr;
  Statements body;
  Statements otherwise;
  /// What is declared, or the counter of a loop, which starts as `start`.
  const Variable* variable = nullptr;
  const Node* start = nullptr;
  const Node* step = nullptr;
  std::string attribute;
  /// While a failing program is reduced.
  bool isLeftOut = false;
};

struct Function {
  enum Home : std::uint8_t { Outside, InClass, InTemplate };

  std::string name;
  const Type* result = nullptr;
  /// A method's object is the first.
  std::vector<const Variable*> parameters;
  Statements body;
  Home home = Outside;
  /// As its definition starts, and as its class declares it.
  std::string head;
  std::string declaration;
  /// For its last parameter.
  const Node* defaultArgument = nullptr;
  /// About the number of operations that it has once it is inlined.
  int cost = 0;

  const Type* owner() const {
    return !parameters.empty() && parameters[0]->passing == Passing::This ? parameters[0]->type : nullptr;
  }
};

struct Program {
  Program() = default;
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  bool is2021 = false;
  bool hasDxcLayout = false;
  bool has16Bits = false;
  bool has64Bits = false;
  bool packsRows = false;
  bool isForVulkan13 = false;
  bool hasDebugInformation = false;

  std::string templates;
  std::vector<const Type*> aggregates;
  std::vector<const Variable*> globals;
  /// Each comes after those that it calls.
  std::vector<const Function*> functions;
  /// Only these can be barriers.
  Statements main;
  /// The thread's number, a zero that no compiler knows of, and a hash of what the thread has noted.
  const Variable* me = nullptr;
  const Variable* zero = nullptr;
  const Variable* digest = nullptr;

  std::deque<Type> allTypes;
  std::deque<Variable> allVariables;
  std::deque<Node> allNodes;
  std::deque<Statement> allStatements;
  std::deque<Function> allFunctions;
};

}  // namespace spry::test
