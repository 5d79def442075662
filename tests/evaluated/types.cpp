// Makes up a program's types.
#include <algorithm>
#include <utility>

#include "scene.h"

namespace spry::test {
namespace {

// Lavapipe takes long to compile each access to memory.
constexpr std::uint32_t kMostScalars = 14;

const Type* numericType(Scene& scene, Type::Shape shape, Scalar scalar, std::uint32_t rows, std::uint32_t columns) {
  for (const Type& type : scene.program.allTypes) {
    if (type.shape == shape && type.scalar == scalar && type.rows == rows && type.columns == columns) return &type;
  }
  Type type{shape, std::string(nameOf(scalar)), scalar, rows, columns};
  if (shape == Type::Matrix) type.name += std::to_string(rows) + "x";
  if (shape != Type::Single) type.name += std::to_string(columns);
  type.leaves.assign(std::size_t{rows} * columns, {scalar, 0});
  return &scene.program.allTypes.emplace_back(std::move(type));
}

Type* add(Scene& scene, Type type, bool isListed) {
  Type* added = &scene.program.allTypes.emplace_back(std::move(type));
  if (isListed) scene.program.aggregates.push_back(added);
  added->rank = scene.program.aggregates.size();
  return added;
}

Type arrayOf(const Type* element, std::uint32_t length) {
  Type type{.shape = Type::Array, .element = element, .length = length};
  for (std::uint32_t i = 0; i < length; ++i)
    type.leaves.insert(type.leaves.end(), element->leaves.begin(), element->leaves.end());
  return type;
}

void addBitFields(Scene& scene, std::vector<Type::Member>& members) {
  Scalar scalar = scene.random.pick(scene.scalars);
  if (!isInteger(scalar)) scalar = scene.random.oneIn(2) ? Scalar::Int : Scalar::Uint;
  const Type* type = vectorType(scene, scalar);
  for (std::uint32_t count = scene.random.between(1, 3); count > 0; --count) {
    Type::Member member = makeMember(scene, type);
    member.width = scene.random.between(1, scene.random.oneIn(3) ? bitsOf(scalar) : 6);
    member.declaration += " : " + std::to_string(member.width);
    members.push_back(member);
  }
}

const Type* pickMemberType(Scene& scene) {
  if (scene.random.oneIn(4)) return arrayType(scene, vectorType(scene, scene.random.pick(scene.scalars)), kThreads);
  const Type* type = pickType(scene);
  return type->size() <= 6 && scene.random.oneIn(5) ? arrayType(scene, type, 2) : type;
}

}  // namespace

const Type* vectorType(Scene& scene, Scalar scalar, std::uint32_t count) {
  return numericType(scene, count == 1 ? Type::Single : Type::Vector, scalar, 1, count);
}

const Type* matrixType(Scene& scene, Scalar scalar, std::uint32_t rows, std::uint32_t columns) {
  return numericType(scene, Type::Matrix, scalar, rows, columns);
}

const Type* withScalar(Scene& scene, const Type* type, Scalar scalar) {
  return numericType(scene, type->shape, scalar, type->rows, type->columns);
}

const Type* arrayType(Scene& scene, const Type* element, std::uint32_t length) {
  for (const Type* type : scene.program.aggregates) {
    if (type->element == element && type->length == length) return type;
  }
  Type type = arrayOf(element, length);
  type.name = scene.freshName("A");
  return add(scene, std::move(type), true);
}

const Type* unnamedArrayType(Scene& scene, const Type* element, std::uint32_t length) {
  return add(scene, arrayOf(element, length), false);
}

Type* newStruct(Scene& scene, std::string name, std::vector<Type::Member> members, bool isListed) {
  Type type{.shape = Type::Struct, .name = std::move(name), .members = std::move(members)};
  for (const Type::Member& member : type.members) {
    type.leaves.insert(type.leaves.end(), member.type->leaves.begin(), member.type->leaves.end());
    if (member.width != 0) type.leaves.back().width = member.width;
  }
  return add(scene, std::move(type), isListed);
}

const Type* pickNumericType(Scene& scene) {
  Random& random = scene.random;
  const Scalar scalar = random.pick(scene.scalars);
  if (scene.hasMatrices && random.oneIn(3)) {
    constexpr std::pair<std::uint32_t, std::uint32_t> kSizes[] = {{2, 2}, {2, 2}, {2, 3}, {3, 2}, {2, 3}, {3, 2},
                                                                  {3, 3}, {2, 4}, {4, 2}, {4, 3}, {1, 3}, {2, 1}};
    const auto [rows, columns] = random.pick(kSizes);
    return matrixType(scene, scalar, rows, columns);
  }
  return vectorType(scene, scalar, random.oneIn(3) ? random.between(2, 4) : 1);
}

const Type* pickType(Scene& scene) {
  if (scene.program.aggregates.empty() || !scene.random.oneIn(3)) return pickNumericType(scene);
  const Type* type = scene.random.pick(scene.program.aggregates);
  return type->rank <= scene.context.lastRank ? type : pickNumericType(scene);
}

std::string declarator(const Type* type, const std::string& name) {
  return type->shape == Type::Array ? declarator(type->element, name + "[" + std::to_string(type->length) + "]")
                                    : type->name + " " + name;
}

Type::Member makeMember(Scene& scene, const Type* type) {
  Type::Member member{scene.freshName("m"), type};
  member.declaration = declarator(type, member.name);
  member.isRowMajor = scene.program.packsRows;
  while (type->shape == Type::Array) type = type->element;
  if (type->shape == Type::Matrix && !scene.random.oneIn(3)) {
    member.isRowMajor = scene.random.oneIn(2);
    member.declaration.insert(0, member.isRowMajor ? "row_major " : "column_major ");
  }
  return member;
}

bool hasEnum(const Type* type) {
  return type->shape == Type::Enum || (type->element && hasEnum(type->element)) ||
         std::any_of(type->members.begin(), type->members.end(),
                     [](const Type::Member& each) { return hasEnum(each.type); });
}

void defineEnum(Scene& scene) {
  Type type{Type::Enum, scene.freshName("E"), scene.random.oneIn(2) ? Scalar::Int : Scalar::Uint};
  type.leaves = {{type.scalar, 0}};
  const bool isScoped = scene.random.oneIn(2);
  type.definition = (isScoped ? "enum class " : "enum ") + type.name + " : " + std::string(nameOf(type.scalar)) + " {";
  for (Number next = 0; type.enumerators.size() < 3; ++next) {
    const std::string name = scene.freshName("e");
    type.definition += " " + name;
    if (scene.random.oneIn(2)) {
      const Node* given = plainLiteral(scene, std::int64_t{scene.random.below(9)} - (isSigned(type.scalar) ? 4 : 0));
      type.definition += " = " + given->text;
      next = given->value[0];
    }
    type.definition += ",";
    type.enumerators.emplace_back(isScoped ? type.name + "::" + name : name, next);
  }
  type.definition += " };\n";
  add(scene, std::move(type), true);
}

void defineStruct(Scene& scene) {
  std::vector<Type::Member> members;
  std::uint32_t size = 0;
  const Type* base = scene.program.aggregates.empty() ? nullptr : scene.program.aggregates.back();
  if (base && base->shape == Type::Struct && scene.random.oneIn(2)) {
    members.push_back({"", base});
    size = base->size();
  }
  for (std::uint32_t count = scene.random.between(2, 4); count > 0; --count) {
    // Compilers differ on whether neighbours of two types share a word.
    if (scene.hasBitFields && (members.empty() || members.back().width == 0) && scene.random.oneIn(2)) {
      addBitFields(scene, members);
      continue;
    }
    const Type* type = pickMemberType(scene);
    if (size + type->size() > kMostScalars) type = vectorType(scene, scene.random.pick(scene.scalars));
    members.push_back(makeMember(scene, type));
    size += type->size();
  }
  newStruct(scene, scene.freshName("S"), std::move(members));
}

}  // namespace spry::test
