#include "front/hlsl/parse/keywords.h"

#include "front/hlsl/specifiers.h"
#include "spirv/grammar.h"
#include "tree/stmt.h"

namespace spry::hlsl {
namespace {

using spv::ExecutionMode;
using spv::word;

constexpr Keyword modifier(std::string_view name, EnumSet<Modifier> meant) {
  return {name, Word::Modifier, meant.bits()};
}

constexpr Keyword kKeywords[] = {
    modifier("static", Modifier::Static),
    modifier("uniform", Modifier::Uniform),
    modifier("groupshared", Modifier::GroupShared),
    modifier("in", Modifier::In),
    modifier("out", Modifier::Out),
    modifier("inout", {Modifier::In, Modifier::Out}),
    modifier("vertices", Modifier::Vertices),
    modifier("indices", Modifier::Indices),
    modifier("primitives", Modifier::Primitives),
    modifier("payload", Modifier::Payload),
    modifier("export", Modifier::Export),
    {"const", Word::Flag, word(Flag::Const)},
    {"precise", Word::Flag, word(Flag::Precise)},
    {"globallycoherent", Word::Flag, word(Flag::Coherent)},
    {"volatile", Word::Flag, word(Flag::Volatile)},
    {"nointerpolation", Word::Flag, word(Flag::Flat)},
    {"noperspective", Word::Flag, word(Flag::NoPerspective)},
    {"centroid", Word::Flag, word(Flag::Centroid)},
    {"sample", Word::Flag, word(Flag::Sample)},
    {"point", Word::Primitive, word(ExecutionMode::InputPoints)},
    {"line", Word::Primitive, word(ExecutionMode::InputLines)},
    {"lineadj", Word::Primitive, word(ExecutionMode::InputLinesAdjacency)},
    {"triangle", Word::Primitive, word(ExecutionMode::Triangles)},
    {"triangleadj", Word::Primitive, word(ExecutionMode::InputTrianglesAdjacency)},
    {"row_major", Word::Order, word(MatrixOrder::ColumnMajor)},
    {"column_major", Word::Order, word(MatrixOrder::RowMajor)},
    {"linear", Word::Ignored},
    {"inline", Word::Ignored},

    {"extern", Word::Ignored},
    {"shared", Word::Ignored},
    {"snorm", Word::Ignored},
    {"unorm", Word::Ignored},
    {"struct", Word::Struct},
    {"class", Word::Struct},
    {"enum", Word::Enum},
    {"cbuffer", Word::ConstantBuffer},
    {"tbuffer", Word::ConstantBuffer, 1},
    {"namespace", Word::Namespace},
    {"using", Word::Using},
    {"typedef", Word::Typedef},
    {"static_assert", Word::StaticAssert},
    {"_Static_assert", Word::StaticAssert},
    {"template", Word::Template},
    {"typename", Word::Typename},
    {"operator", Word::Operator},
    {"sizeof", Word::SizeOf},
    {"this", Word::This},
    {"false", Word::Boolean},
    {"true", Word::Boolean, 1},
    {"if", Word::If},
    {"else", Word::Else},
    {"for", Word::For},
    {"while", Word::While},
    {"do", Word::Do},
    {"switch", Word::Switch},
    {"case", Word::Case},
    {"default", Word::Default},
    {"break", Word::Jump, word(StmtKind::Break)},
    {"continue", Word::Jump, word(StmtKind::Continue)},
    {"return", Word::Jump, word(StmtKind::Return)},
    {"discard", Word::Jump, word(StmtKind::Discard)},
};
constexpr TableIndex kIndex(kKeywords);

}  // namespace

const Keyword& findKeyword(Name name) {
  const Keyword* keyword = kIndex.find(name.text(), name.hash());
  return keyword ? *keyword : kNoKeyword;
}

Terms listKeywords() { return termsOf(kKeywords); }

}  // namespace spry::hlsl
