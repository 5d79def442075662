#include "tree/declaration.h"

#include <algorithm>
#include "base/text.h"

namespace spry {
namespace {

std::string_view mangledScalar(Scalar scalar) { return scalar == Scalar::Float ? "f" : describe(scalar).prefix; }

void mangleImage(std::string& out, const Type* type) {
  using spv::Dim;
  constexpr std::pair<Dim, char> kDimLetters[] = {{Dim::Dim1D, '1'},      {Dim::Dim2D, '2'}, {Dim::Dim3D, '3'},
                                                  {Dim::Cube, 'C'},       {Dim::Rect, 'R'},  {Dim::Buffer, 'B'},
                                                  {Dim::SubpassData, 'P'}};
  const ImageShape& shape = type->image;
  out += describe(type->scalar).prefix;
  out += "stII"[ordinal(shape.kind)];
  out += shape.isArrayed ? "A" : "";
  out += shape.isShadow ? "S" : "";
  out += shape.isExternal ? "E" : shape.isYuv ? "Y" : "";
  for (const auto& [dim, letter] : kDimLetters) {
    if (dim == shape.dim) out += letter;
  }
  out += shape.isMultisampled ? "M1" : "1";
}

void mangle(std::string& out, const Type* type) {
  const Type* base = type->innermost();
  if (base->isMatrix()) {
    out += format("m{}{}{}", mangledScalar(base->scalar), base->columns, base->rows);
  } else if (base->isNumeric()) {
    out += base->isVector() ? "v" : "";
    out.append(mangledScalar(base->scalar)) += static_cast<char>('0' + base->rows);
  } else if (base->isImage()) {
    mangleImage(out, base);
  } else if (base->isStruct()) {
    out += format("struct-{}", base->record->name);
    constexpr std::size_t kMostMembersNamed = 128;
    for (const Member& member :
         base->record->members.first(std::min(base->record->members.size(), kMostMembersNamed))) {
      // Nested structs go by name alone, which keeps the length in step with the source's.
      out += '-';
      if (member.type->has(Trait::Struct)) appendText(out, member.type);
      if (!member.type->has(Trait::Struct)) mangle(out, member.type);
    }
    out += '1';
  } else if (base->is(TypeKind::Pointer)) {
    mangle(out, base->element);
  } else if (base->is(TypeKind::Reference)) {
    out += '1';
  } else {
    out += format("{}1", base);
  }
  for (; type->isArray(); type = type->element) out += format("[{}]", type->length);
}

}  // namespace

void appendText(std::string& out, const Function* function) {
  out += format("{}(", function->name);
  for (const Variable* parameter : function->parameters) {
    if (out.back() != '(') out += ", ";
    out += parameter->passing == Passing::Out ? "out " : parameter->passing == Passing::InOut ? "inout " : "";
    appendText(out, parameter->type);
  }
  out += ')';
}

std::string mangledName(const Function& function) {
  std::string out(function.name.text());
  out += '(';
  for (const Variable* parameter : function.parameters) {
    mangle(out, parameter->type);
    out += ';';
  }
  return out;
}

}  // namespace spry
