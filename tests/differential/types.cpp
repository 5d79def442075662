#include "types.h"

namespace spry::test {

Types::Types() {
  constexpr std::size_t kRoomForAll = 32;
  constexpr const char* kScalars[] = {"int", "uint", "float", "bool"};
  constexpr const char* kVectors[] = {"ivec", "uvec", "vec", "bvec"};
  all_.reserve(kRoomForAll);
  for (const Type::Kind kind : {Type::Int, Type::Uint, Type::Float, Type::Bool}) {
    const Type* component = add(kind, kScalars[kind], {});
    for (std::size_t size = 2; size <= 4; ++size) add(kind, kVectors[kind] + std::to_string(size), {size, component});
  }
  const Type* square = add(Type::Matrix, "mat2", {2, vector(Type::Float, 2)});
  add(Type::Matrix, "mat2x3", {2, vector(Type::Float, 3)});
  const Type* integers = add(Type::Array, "int[3]", {3, scalar(Type::Int)});
  add(Type::Array, "vec2[2]", {2, vector(Type::Float, 2)});
  add(Type::Array, "int[2][3]", {2, integers});
  const Type* inner = add(Type::Struct, "Inner", {scalar(Type::Uint), vector(Type::Float, 3), scalar(Type::Bool)});
  add(Type::Array, "Inner[2]", {2, inner});
  add(Type::Struct, "Outer", {inner, integers, square});
}

const Type* Types::add(Type::Kind kind, std::string name, std::vector<const Type*> parts) {
  all_.push_back({kind, std::move(name), std::move(parts)});
  return &all_.back();
}

std::string Types::declareStructs() const {
  std::string text;
  for (const Type& type : all_) {
    if (type.kind != Type::Struct) continue;
    text += "struct " + type.name + " {";
    for (std::size_t i = 0; i < type.parts.size(); ++i)
      text += join({" ", type.parts[i]->name, " m", std::to_string(i), ";"});
    text += " };\n";
  }
  return text;
}

std::string join(std::initializer_list<std::string> pieces) {
  std::string text;
  for (const std::string& piece : pieces) text += piece;
  return text;
}

}  // namespace spry::test
