// The types of generated programs, and the state that the parts of the generator share.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>
#include <vector>

namespace spry::test {

struct Type {
  enum Kind : std::uint8_t { Int, Uint, Float, Bool, Matrix, Array, Struct };

  Kind kind;
  std::string name;
  /// Its components, columns, elements or members.
  std::vector<const Type*> parts;

  bool isScalar() const { return parts.empty(); }
  bool isVector() const { return kind <= Bool && !isScalar(); }
};

class Types {
 public:
  Types();
  Types(const Types&) = delete;
  Types& operator=(const Types&) = delete;

  const Type* vector(Type::Kind kind, std::size_t size) const { return &all_[kind * 4U + size - 1]; }
  const Type* scalar(Type::Kind kind) const { return vector(kind, 1); }
  const std::vector<Type>& all() const { return all_; }
  std::string declareStructs() const;

 private:
  const Type* add(Type::Kind kind, std::string name, std::vector<const Type*> parts);

  std::vector<Type> all_;
};

struct Variable {
  /// Or any other expression that names a place.
  std::string name;
  const Type* type;
  bool isWritable;
  /// No function but the one that is being written can see it.
  bool isLocal = false;
};

struct Function {
  struct Parameter {
    const Type* type;
    /// Empty, "out" or "inout".
    std::string direction;
  };

  std::string name;
  /// Null for none.
  const Type* result = nullptr;
  std::vector<Parameter> parameters;
  /// The statements that one call may run, and those that it holds once it is inlined.
  std::size_t steps = 0;
  std::size_t size = 0;
};

struct Scene {
  explicit Scene(std::uint32_t seed) : random(seed) {}

  std::size_t below(std::size_t limit) { return random() % limit; }
  bool oneIn(std::size_t odds) { return below(odds) == 0; }
  std::string pick(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }
  /// Scalars are the likeliest.
  const Type* pickType() {
    return oneIn(2) ? types.scalar(static_cast<Type::Kind>(below(4))) : &types.all()[below(types.all().size())];
  }

  std::mt19937 random;
  Types types;
  std::vector<Variable> variables;
  std::vector<Function> functions;
};

/// A braced list is evaluated in order, unlike the operands of `+`, so a seed gives the same text with every compiler.
std::string join(std::initializer_list<std::string> pieces);

}  // namespace spry::test
