#include "dump/type_text.h"

#include <algorithm>

#include "base/text.h"
#include "builtins/variable.h"
#include "spirv/grammar.h"

namespace spry::dump {
namespace {

struct BuiltinSpelling {
  std::string_view name;
  /// Stands in place of the storage keyword.
  std::string_view storage;
  /// Where it is not the name without "gl_".
  std::string_view meaning;
};

constexpr BuiltinSpelling kBuiltinSpellings[] = {
    {"gl_Position", "gl_Position"},
    {"gl_PointSize", "gl_PointSize"},
    {"gl_ClipVertex", "gl_ClipVertex"},
    {"gl_VertexID", "gl_VertexId", "VertexId"},
    {"gl_InstanceID", "gl_InstanceId", "InstanceId"},
    {"gl_FragCoord", "gl_FragCoord"},
    {"gl_PointCoord", "gl_PointCoord"},
    {"gl_FrontFacing", "gl_FrontFacing", "Face"},
    {"gl_FragColor", "fragColor"},
    {"gl_FragData", "fragColor"},
    {"gl_FragDepth", "gl_FragDepth"},
    {"gl_SampleID", "", "SampleId"},
    {"gl_SampleMask", "", "SampleMaskIn"},
    {"gl_PrimitiveIDIn", "", "PrimitiveID"},
    {"gl_PatchVerticesIn", "", "PatchVertices"},
};

BuiltinSpelling spellingOf(std::string_view name) {
  const auto* row = std::ranges::find(kBuiltinSpellings, name, &BuiltinSpelling::name);
  BuiltinSpelling spelling = row != std::end(kBuiltinSpellings) ? *row : BuiltinSpelling{};
  if (spelling.meaning.empty() && consumePrefix(name, "gl_")) spelling.meaning = name;
  return spelling;
}

std::string layoutText(const Qualifiers& qualifiers) {
  constexpr std::string_view kOrders[] = {"", " column_major", " row_major"};
  constexpr std::string_view kPackings[] = {"", " shared", " packed", " std140", " std430", " scalar"};
  std::string out;
  const auto numbers = [&](std::initializer_list<Layout> keys) {
    for (const Layout key : keys) {
      if (qualifiers.layout.has(key)) out += format(" {}={}", keywordOf(key), qualifiers.layout[key]);
    }
  };
  numbers({Layout::Location, Layout::Component, Layout::Index, Layout::Set, Layout::Binding, Layout::Stream});
  out.append(kOrders[ordinal(qualifiers.matrixOrder)]).append(kPackings[ordinal(qualifiers.packing)]);
  numbers({Layout::Offset, Layout::Align});
  if (qualifiers.format != spv::ImageFormat::Unknown)
    out += ' ' + toLower(spv::findEnumerant(spv::OperandKind::ImageFormat, spv::word(qualifiers.format))->name);
  numbers({Layout::XfbBuffer, Layout::XfbOffset, Layout::XfbStride, Layout::InputAttachment});
  for (const Flag flag : qualifiers.flags& kLayoutFlags) out += format(" {}", keywordOf(flag));
  return out.empty() ? out : "layout(" + out + ')';
}

std::string flagsText(Flags flags) {
  std::string out = flags.has(Flag::Invariant) ? " invariant" : "";
  out += flags.has(Flag::Precise) ? " noContraction" : "";
  const Flags centroid = Flag::Centroid;
  for (const Flags group : {centroid, kInterpolationFlags, kAuxiliaryFlags - centroid, kMemoryFlags}) {
    for (const Flag flag : flags& group) out += format(" {}", keywordOf(flag));
  }
  return flags.has(Flag::NonUniform) ? out + " nonuniform" : out;
}

std::string lengthText(const Type* array, Storage storage) {
  if (array->length != 0) return format(" {}-element array of", array->length);
  if (storage == Storage::Buffer || array->usedLength == Type::kRuntimeLength) return " runtime-sized array of";
  return format(" unsized {}-element array of", std::max(array->usedLength, 1U));
}

}  // namespace

QualifiedType TypeText::declared(const Declaration& declaration, Storage storage) const {
  QualifiedType result{declaration.type, keywordOf(storage), declaration.qualifiers};
  Qualifiers& qualifiers = result.qualifiers;
  qualifiers.storage = storage;
  if (storage == Storage::Local) result.storage = "temp";
  if (storage == Storage::Global) result.storage = "global";
  if (storage == Storage::None) result.storage = notation_.plainStorage;
  if (declaration.builtin && storage != Storage::Uniform) result.builtin = declaration.builtin->name;
  // The front end fills these in, and the notation shows only what the shader says.
  if (declaration.builtin) qualifiers.layout.erase(Layout::Location);
  if (!qualifiers.layout.has({Layout::XfbOffset, Layout::XfbStride}) && qualifiers.layout[Layout::XfbBuffer] == 0)
    qualifiers.layout.erase(Layout::XfbBuffer);
  // Geometry shaders write to stream 0 unless they name another.
  const bool hasStreams =
      notation_.showsImpliedQualifiers && language_.stage == Stage::Geometry && storage == Storage::Output;
  if (hasStreams) qualifiers.layout.set(Layout::Stream, qualifiers.layout[Layout::Stream]);
  const std::string_view special = spellingOf(result.builtin).storage;
  const bool isFromEarlierStage =
      storage == Storage::Input && kVertexProcessingStages.has(language_.stage) && language_.stage != Stage::Vertex;
  if (!special.empty() && !isFromEarlierStage && notation_.showsImpliedQualifiers) result.storage = special;
  return result;
}

QualifiedType TypeText::of(const Variable& variable) const {
  constexpr std::string_view kPassings[] = {"in", "out", "inout", "inout"};
  const Storage storage = variable.qualifiers.storage;
  QualifiedType result = declared(variable, storage);
  if (variable.isParameter) result.storage = kPassings[ordinal(variable.passing)];
  if (variable.qualifiers.has(Flag::Const)) result.storage = variable.value ? "const" : "const (read only)";
  if (variable.isConstant() && variable.value->has(Property::Specialized))
    result.storage = "specialization-constant const";
  const bool isInterpolated = (language_.stage == Stage::Vertex && storage == Storage::Output) ||
                              (language_.stage == Stage::Fragment && storage == Storage::Input);
  const bool isPlainVarying = isInterpolated && notation_.showsImpliedQualifiers &&
                              result.storage == keywordOf(storage) && !variable.type->innermost()->isBlock() &&
                              (!variable.builtin || isFloat(variable.type->innermost()->scalar));
  if (isPlainVarying && !variable.qualifiers.has(kInterpolationFlags)) result.qualifiers.flags |= Flag::Smooth;
  return result;
}

QualifiedType TypeText::member(const QualifiedType& whole, std::uint32_t position) const {
  const Record& record = *whole.type->innermost()->record;
  const Member& declaration = record.members[position];
  QualifiedType result = declared(declaration, record.isBlock ? whole.qualifiers.storage : Storage::None);
  Qualifiers& qualifiers = result.qualifiers;
  const Packing packing = whole.qualifiers.packing;
  const bool isPortable = packing >= Packing::Std140;
  if (!record.isBlock) {
    if (isPortable && !declaration.type->isScalarOrVector() && notation_.showsImpliedQualifiers)
      qualifiers.packing = packing;
  } else if (whole.qualifiers.isUniformOrBuffer() && record.name.text() != "$Global") {
    qualifiers.packing = packing;
    if (qualifiers.matrixOrder == MatrixOrder::None) qualifiers.matrixOrder = whole.qualifiers.matrixOrder;
    if (isPortable && notation_.showsImpliedQualifiers) {
      const std::uint64_t offset = memberOffsets(record, layoutOf(record.qualifiers))[position];
      qualifiers.layout.set(Layout::Offset, static_cast<std::uint32_t>(offset));
    }
  }
  return result;
}

QualifiedType TypeText::of(const Expr* expr) const {
  if (expr->op == Op::Variable) return of(*expr->variable);
  if (expr->op == Op::Member) {
    const QualifiedType whole = of(expr->operand());
    QualifiedType part = member(whole, expr->member);
    part.qualifiers.flags |= whole.qualifiers.flags & kMemoryFlags;
    return part;
  }
  QualifiedType result = expr->op == Op::Index ? of(expr->operand()) : QualifiedType{};
  result.type = expr->type;
  const bool keepsStorage = notation_.showsStorageOfElements && result.storage == "buffer";
  if (!keepsStorage) result.storage = expr->op == Op::Call || expr->op == Op::BuiltinCall ? storageOfResults() : "temp";
  if (expr->has(Property::Specialized)) result.storage = "specialization-constant const";
  if (expr->has(Property::NonUniform)) result.qualifiers.flags |= Flag::NonUniform;
  if (expr->has(Property::Precise)) result.qualifiers.flags |= Flag::Precise;
  result.qualifiers.precision = expr->precision;
  if (expr->operationPrecision != expr->precision) result.operationPrecision = expr->operationPrecision;
  return result;
}

std::string TypeText::operator()(const QualifiedType& qualified) const {
  if (qualified.operationPrecision == Precision::None) return format("({})", text(qualified));
  return format("({}, operation at {})", text(qualified), keywordOf(qualified.operationPrecision));
}

std::string TypeText::text(const QualifiedType& qualified) const {
  const Qualifiers& qualifiers = qualified.qualifiers;
  std::string out = format("{}{} {}", layoutText(qualifiers), flagsText(qualifiers.flags), qualified.storage);
  const Type* type = qualified.type;
  for (; type->isArray(); type = type->element) out += lengthText(type, qualifiers.storage);
  if (qualifiers.precision != Precision::None) out += format(" {}", keywordOf(qualifiers.precision));
  if (type->isMatrix()) out += format(" {}X{} matrix of", type->columns, type->rows);
  if (type->isVector()) out += format(" {}-component vector of", type->rows);
  if (type->isStruct()) return out + (type->isBlock() ? " block" : " structure") + members(qualified);
  out += format(" {}", type->isNumeric() ? numericType(type->scalar) : type);
  return qualified.builtin.empty() ? out : format("{} {}", out, spellingOf(qualified.builtin).meaning);
}

std::string TypeText::members(const QualifiedType& whole) const {
  const std::span<const Member> all = whole.type->innermost()->record->members;
  std::string out = "{";
  for (std::uint32_t i = 0; i < all.size(); ++i)
    out += format("{}{} {}", i > 0 ? ", " : "", text(member(whole, i)), all[i].name);
  return out + '}';
}

}  // namespace spry::dump
