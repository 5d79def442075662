#include "reflect/variable_reader.h"

#include "base/text.h"
#include "tree/float_encodings.h"
#include "tree/scalar.h"

namespace spry::reflect {
namespace {

using spv::Decoration;
using spv::Dim;
using spv::Op;

constexpr std::size_t kMostVariables = 1'000'000;
// So much of a name counts as another variable.
constexpr std::size_t kBytesPerVariable = 256;
constexpr int kDeepestType = 1024;
constexpr std::uint32_t kPointerBytes = 8;
constexpr std::uint32_t kMostComponents = 16;

constexpr std::pair<Decoration, std::optional<std::uint32_t> InterfaceVariable::*> kNumbers[] = {
    {Decoration::DescriptorSet, &InterfaceVariable::set},
    {Decoration::Binding, &InterfaceVariable::binding},
    {Decoration::Location, &InterfaceVariable::location},
    {Decoration::Component, &InterfaceVariable::component},
    {Decoration::Index, &InterfaceVariable::index},
    {Decoration::InputAttachmentIndex, &InterfaceVariable::inputAttachment},
    {Decoration::Offset, &InterfaceVariable::offset},
    {Decoration::MatrixStride, &InterfaceVariable::matrixStride},
};

constexpr std::pair<Decoration, bool InterfaceVariable::*> kFlags[] = {
    {Decoration::RowMajor, &InterfaceVariable::isRowMajor},
    {Decoration::NonWritable, &InterfaceVariable::isReadOnly},
    {Decoration::NonReadable, &InterfaceVariable::isWriteOnly},
};

constexpr std::pair<Dim, std::string_view> kDimNames[] = {{Dim::Dim1D, "1D"},    {Dim::Dim2D, "2D"},
                                                          {Dim::Dim3D, "3D"},    {Dim::Cube, "Cube"},
                                                          {Dim::Rect, "2DRect"}, {Dim::Buffer, "Buffer"}};

bool isArray(const Definition& type) { return type.op == Op::TypeArray || type.op == Op::TypeRuntimeArray; }

bool isPointer(const Definition& type) { return type.op == Op::TypePointer || type.op == Op::TypeUntypedPointerKHR; }

const ScalarInfo& describeScalar(const Definition& type) {
  if (type.op == Op::TypeBool) return describe(Scalar::Bool);
  for (const FloatEncoding& row : kFloatEncodings) {
    if (type.op == Op::TypeFloat && type.operands.size() > 1 && type[1] == word(row.encoding))
      return describe(row.scalar);
  }
  const ScalarClass wanted = type.op == Op::TypeFloat ? ScalarClass::Float
                             : type[1] != 0           ? ScalarClass::Signed
                                                      : ScalarClass::Unsigned;
  for (const ScalarInfo& scalar : kScalars) {
    if (scalar.scalarClass == wanted && scalar.bits == type[0]) return scalar;
  }
  refuse("%{} is no scalar type that a shader can have", type.id);
}

// DXC names a stage's variables after their semantics.
std::string_view semanticIn(std::string_view name) {
  return consumePrefix(name, "in.var.") || consumePrefix(name, "out.var.") ? name : "";
}

}  // namespace

InterfaceVariable VariableReader::read(Annotated target, Id type, int depth) {
  InterfaceVariable variable;
  annotate(variable, target);
  const Definition* part = &module_[type];
  for (; isArray(*part) && depth <= kDeepestType; part = &partOf(*part), ++depth) {
    variable.dimensions.push_back({part->op == Op::TypeArray ? readCount((*part)[1]) : SpecializableCount{},
                                   module_.find({part->id}, Decoration::ArrayStride)});
  }
  if (depth > kDeepestType) refuse("its types nest more than {} deep", kDeepestType);
  const Definition& base = *part;
  variable.type = nameOfType(base.id);
  variable.shape = shapeOf(base);
  spend(1 + variable.dimensions.size() +
        (variable.name.size() + variable.type.size() + variable.semantic.size()) / kBytesPerVariable);
  if (base.op == Op::TypeImage && base[6] != word(spv::ImageFormat::Unknown))
    variable.format = nameOfEnumerant(spv::OperandKind::ImageFormat, base[6]);
  if (base.op == Op::TypeStruct) variable.members.reserve(base.operands.size());
  for (Word i = 0; base.op == Op::TypeStruct && i < base.operands.size(); ++i)
    variable.members.push_back(read({base.id, i}, base[i], depth + 1));

  if (variable.dimensions.empty() || !target.member) {
    variable.size = elementSize(variable, base);
  } else if (const auto& [length, stride] = variable.dimensions.front();
             stride && (length.value || !length.isSpecialized)) {
    variable.size = std::uint64_t{*stride} * length.value.value_or(0);
  }
  return variable;
}

void VariableReader::annotate(InterfaceVariable& variable, Annotated target) const {
  for (const Annotation& annotation : module_.annotationsOf(target)) {
    if (!annotation.decoration) variable.name = spv::decodeString(annotation.operands);
    if (annotation.decoration == word(Decoration::UserSemantic))
      variable.semantic = spv::decodeString(annotation.operands);
    if (annotation.decoration == word(Decoration::BuiltIn))
      variable.builtIn = nameOfEnumerant(spv::OperandKind::BuiltIn, annotation.number());
    for (const auto& [decoration, field] : kNumbers) {
      if (annotation.decoration == word(decoration)) variable.*field = annotation.number();
    }
    for (const auto& [decoration, field] : kFlags) variable.*field |= annotation.decoration == word(decoration);
  }
  if (variable.semantic.empty()) variable.semantic = semanticIn(variable.name);
}

void VariableReader::spend(std::size_t variables) {
  variableCount_ += variables;
  if (variableCount_ > kMostVariables) refuse("its types have too many members to list");
}

NumberShape VariableReader::shapeOf(const Definition& type) const {
  const bool isMatrix = type.op == Op::TypeMatrix;
  const Definition& column = isMatrix ? partOf(type) : type;
  const bool isVector = column.op == Op::TypeVector;
  const Definition& scalar = isVector ? partOf(column) : column;
  NumberShape shape{NumberKind::None, 0, isVector ? column[1] : 1, isMatrix ? type[1] : 0};
  if (shape.components == 0 || shape.components > kMostComponents || shape.columns > kMostComponents)
    refuse("%{} has a size that no vector or matrix can have", type.id);
  if (scalar.op == Op::TypeBool) shape.kind = NumberKind::Bool;
  if (scalar.op == Op::TypeFloat) shape.kind = NumberKind::Float;
  if (scalar.op == Op::TypeInt) shape.kind = scalar[1] != 0 ? NumberKind::Signed : NumberKind::Unsigned;
  if (shape.kind != NumberKind::None) shape.bits = scalar.op == Op::TypeBool ? 32 : scalar[0];
  if (isPointer(scalar)) return {NumberKind::BufferReference, 8 * kPointerBytes};
  return shape;
}

std::optional<std::uint64_t> VariableReader::elementSize(const InterfaceVariable& variable,
                                                         const Definition& type) const {
  if (type.op == Op::TypeStruct) {
    std::uint64_t size = 0;
    for (const InterfaceVariable& member : variable.members) {
      if (!member.offset || !member.size) return std::nullopt;
      size = std::max(size, *member.offset + *member.size);
    }
    return size;
  }
  if (!variable.offset) return std::nullopt;
  switch (type.op) {
    case Op::TypeInt:
    case Op::TypeFloat: return type[0] / 8;
    case Op::TypeVector: return std::uint64_t{describeScalar(partOf(type)).bits} / 8 * type[1];
    case Op::TypeMatrix:
      return std::uint64_t{variable.matrixStride.value_or(0)} * (variable.isRowMajor ? partOf(type) : type)[1];
    default: return kPointerBytes;
  }
}

SpecializableCount VariableReader::readCount(Id constant) const {
  const Definition& definition = module_[constant];
  if (definition.op == Op::Constant) return {definition[0]};
  if (definition.op != Op::SpecConstant) return {std::nullopt, true, std::nullopt, constants_.valueOf(constant)};
  return {definition[0], true, module_.find({constant}, Decoration::SpecId)};
}

std::string VariableReader::nameOfType(Id id) const {
  const Definition& type = module_[id];
  switch (type.op) {
    case Op::TypeBool:
    case Op::TypeInt:
    case Op::TypeFloat: return std::string(describeScalar(type).name);
    case Op::TypeVector: return format("{}vec{}", describeScalar(partOf(type)).prefix, type[1]);
    case Op::TypeMatrix: {
      const Definition& column = partOf(type);
      return format(column[1] == type[1] ? "{}mat{}" : "{}mat{}x{}", describeScalar(partOf(column)).prefix, type[1],
                    column[1]);
    }
    case Op::TypeImage: return nameOfImage(type, false);
    case Op::TypeSampledImage: return nameOfImage(partOf(type), true);
    case Op::TypeSampler: return "sampler";
    case Op::TypeAccelerationStructureKHR: return "accelerationStructureEXT";
    case Op::TypeStruct: return module_.nameOf({id});
    case Op::TypePointer: return module_.nameOf({type[1]}) + '*';
    case Op::TypeUntypedPointerKHR: return "*";
    default: return std::string(spv::findOpcode(type.op)->name);
  }
}

std::string VariableReader::nameOfImage(const Definition& image, bool hasSampler) const {
  const auto dim = static_cast<Dim>(image[1]);
  std::string name(describeScalar(partOf(image)).prefix);
  name += dim == Dim::SubpassData ? "subpassInput" : hasSampler ? "sampler" : image[5] == 1 ? "texture" : "image";
  for (const auto& [known, spelling] : kDimNames) {
    if (known == dim) name += spelling;
  }
  return name.append(image[4] != 0 ? "MS" : "")
      .append(image[3] != 0 ? "Array" : "")
      .append(hasSampler && image[2] == 1 ? "Shadow" : "");
}

const Definition& VariableReader::innermost(Id type) const {
  const Definition* base = &module_[type];
  for (int depth = 0; isArray(*base) && depth <= kDeepestType; ++depth) base = &partOf(*base);
  return *base;
}

// A part is declared before the whole, which rules out cycles. A pointer may come later, and is not followed.
const Definition& VariableReader::partOf(const Definition& type) const {
  const Definition& part = module_[type[0]];
  if (&part >= &type && !(isArray(type) && isPointer(part))) refuse("%{} is used before it is declared", part.id);
  return part;
}

}  // namespace spry::reflect
