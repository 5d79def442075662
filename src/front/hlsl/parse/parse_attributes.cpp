#include <algorithm>

#include "front/hlsl/parse/parser.h"
#include "spirv/grammar.h"
#include "tree/spirv_intrinsics.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;
using spv::ExecutionMode;
using spv::word;

struct AttributeRow {
  /// Any letter case stands for it.
  std::string_view name;
  Attr kind = Attr::Ignored;
  /// A letter for each argument: `n` a constant integer, `N` that or a specialization constant, `s` a string. Those
  /// after `|` are optional, `*` is any further constants, and `+` any further constants or globals. For `?`, the
  /// arguments are not read.
  std::string_view arguments = "?";
  std::uint32_t detail = 0;
};

constexpr AttributeRow mode(std::string_view name, Mode key, ExecutionMode value) {
  return {name, Attr::Mode, "", word(key) << 16 | word(value)};
}
constexpr AttributeRow flag(std::string_view name, Flag meant) { return {name, Attr::Flag, "", word(meant)}; }

constexpr AttributeRow kAttributes[] = {
    {"unroll", Attr::Unroll},
    {"loop", Attr::Loop},
    {"flatten", Attr::Flatten},
    {"branch", Attr::Branch},
    {"fastopt"},
    {"allow_uav_condition"},
    {"call"},
    {"forcecase"},
    {"maxtessfactor"},
    {"RootSignature"},
    {"shader", Attr::Shader, "s"},
    {"WaveSize"},
    {"WaveOpsIncludeHelperLanes", Attr::HelperLanes},
    {"raypayload"},
    {"vk::combinedImageSampler", Attr::CombinedSampler},
    {"noinline", Attr::NoInline},
    {"numthreads", Attr::NumThreads, "N|NN"},
    {"maxvertexcount", Attr::MaxVertexCount, "n"},
    {"instance", Attr::Instance, "n"},
    {"domain", Attr::Domain, "s"},
    {"partitioning", Attr::Partitioning, "s"},
    {"outputtopology", Attr::OutputTopology, "s"},
    {"outputcontrolpoints", Attr::OutputControlPoints, "n"},
    {"patchconstantfunc", Attr::PatchConstantFunction, "s"},
    mode("earlydepthstencil", Mode::EarlyFragmentTests, ExecutionMode::EarlyFragmentTests),
    mode("vk::post_depth_coverage", Mode::PostDepthCoverage, ExecutionMode::PostDepthCoverage),
    mode("vk::early_and_late_tests", Mode::EarlyAndLateFragmentTests, ExecutionMode::EarlyAndLateFragmentTestsAMD),
    mode("vk::depth_unchanged", Mode::DepthLayout, ExecutionMode::DepthUnchanged),
    mode("vk::stencil_ref_unchanged_front", Mode::StencilFront, ExecutionMode::StencilRefUnchangedFrontAMD),
    mode("vk::stencil_ref_greater_equal_front", Mode::StencilFront, ExecutionMode::StencilRefGreaterFrontAMD),
    mode("vk::stencil_ref_less_equal_front", Mode::StencilFront, ExecutionMode::StencilRefLessFrontAMD),
    mode("vk::stencil_ref_unchanged_back", Mode::StencilBack, ExecutionMode::StencilRefUnchangedBackAMD),
    mode("vk::stencil_ref_greater_equal_back", Mode::StencilBack, ExecutionMode::StencilRefGreaterBackAMD),
    mode("vk::stencil_ref_less_equal_back", Mode::StencilBack, ExecutionMode::StencilRefLessBackAMD),
    {"vk::location", Attr::Location, "n"},
    {"vk::index", Attr::Index, "n"},
    {"vk::builtin", Attr::Builtin, "s"},
    {"vk::binding", Attr::Binding, "n|n"},
    {"vk::set", Attr::Set, "n"},
    {"vk::counter_binding", Attr::CounterBinding, "n"},
    {"vk::global_cbuffer_binding", Attr::GlobalBinding, "n|n"},
    {"vk::input_attachment_index", Attr::InputAttachment, "n"},
    {"vk::constant_id", Attr::ConstantId, "n"},
    {"vk::offset", Attr::Offset, "n"},
    {"vk::image_format", Attr::Format, "s"},
    flag("vk::push_constant", Flag::PushConstant),
    flag("vk::shader_record_ext", Flag::ShaderRecord),
    flag("vk::shader_record_nv", Flag::ShaderRecord),
    flag("spv::nonwritable", Flag::ReadOnly),
    flag("spv::nonreadable", Flag::WriteOnly),
    {"vk::aliased_pointer"},
    {"vk::ext_capability", Attr::Capability, "n"},
    {"vk::ext_extension", Attr::Extension, "s"},
    {"vk::ext_instruction", Attr::Instruction, "n|s"},
    {"vk::spvexecutionmode", Attr::ExecutionMode, "n*"},
    {"vk::ext_decorate", Attr::Decorate, "n*", word(SpirvQualifiers::Kind::Decorate)},
    {"vk::ext_decorate_string", Attr::Decorate, "n*", word(SpirvQualifiers::Kind::DecorateString)},
    {"vk::ext_decorate_id", Attr::Decorate, "n+", word(SpirvQualifiers::Kind::DecorateId)},
    {"vk::ext_storage_class", Attr::StorageClass, "n", word(SpirvQualifiers::Kind::StorageClass)},
    {"vk::ext_type_def", Attr::TypeDefinition, "nn"},
    {"vk::ext_literal", Attr::Literal},
    {"vk::ext_reference", Attr::Reference},
    {"vk::ext_builtin_input", Attr::BuiltinInput, "n"},
    {"vk::ext_builtin_output", Attr::BuiltinOutput, "n"},
};

bool fits(const Expr* argument, char letter) {
  if (argument->op == Op::String) return letter == 's' || letter == '*';
  if (letter == '+')
    return argument->isConstantOrSpecialized() ||
           (argument->op == Op::Variable && storageOf(argument) != Storage::Local);
  if (letter == '*') return argument->isConstant() && argument->type->isScalar();
  const bool isNumber = argument->isConstant() && argument->values->bits <= UINT32_MAX;
  return letter != 's' && argument->type->isIntegerScalar() &&
         (isNumber || (letter == 'N' && argument->has(Property::Specialized)));
}

bool fit(std::span<Expr* const> arguments, std::string_view letters) {
  for (const Expr* argument : arguments) {
    consumePrefix(letters, "|");
    if (letters.empty() || !fits(argument, letters[0])) return false;
    if (letters[0] != '*' && letters[0] != '+') letters.remove_prefix(1);
  }
  return arguments.size() > 1 || letters.empty() || letters[0] == '|' || letters[0] == '*' || letters[0] == '+';
}

std::optional<spv::ImageFormat> findFormat(std::string_view name) {
  if (name == "r11g11b10f") return spv::ImageFormat::R11fG11fB10f;
  for (std::uint32_t value = 0;
       const spv::EnumerantInfo* info = spv::findEnumerant(spv::OperandKind::ImageFormat, value); ++value) {
    if (toLower(info->name) == name) return static_cast<spv::ImageFormat>(value);
  }
  return std::nullopt;
}

void addFormat(Context& context, Attributes& attributes, std::string_view name, Subject at) {
  const std::optional<spv::ImageFormat> known = findFormat(toLower(name));
  if (!known) return context.report(at, Problem::UnknownImageFormat, name);
  attributes.list.push(context.arena, {Attr::Format, at, word(*known)});
}

const AttributeRow* findRow(std::string_view name) {
  const auto* row = std::ranges::find_if(
      kAttributes, [&](const AttributeRow& known) { return isSameIgnoringCase(known.name, name); });
  return row == std::end(kAttributes) ? nullptr : row;
}

void addUnknown(Context& context, Attributes& attributes, std::string_view name, Subject at) {
  if (consumePrefix(name, "spv::format_")) return addFormat(context, attributes, name, at);
  NearMiss nearMiss(name);
  for (const AttributeRow& row : kAttributes) nearMiss.consider(toLower(row.name));
  // These would change the module, so to ignore one would be wrong.
  if (name.starts_with("vk::ext_")) return context.report(at, Problem::AttributeNotImplemented, nearMiss);
  context.report(at, Problem::UnknownHlslAttribute, nearMiss);
}

void add(Context& context, Attributes& attributes, const AttributeRow& row, std::span<Expr* const> arguments,
         Subject at) {
  if (std::ranges::any_of(arguments, &Expr::isError)) return;
  if (row.arguments != "?" && !fit(arguments, row.arguments)) {
    const std::size_t most = row.arguments.size() - (row.arguments.find('|') == std::string_view::npos ? 0 : 1);
    return context.report(at, Problem::AttributeArguments,
                          most == 0              ? "no arguments"
                          : row.arguments == "s" ? "a string"
                          : most == 1            ? "a constant integer"
                                                 : format("up to {} constants", most));
  }
  // The compiler keeps such names for itself.
  if (row.kind == Attr::Builtin && arguments[0]->string->text().starts_with('$'))
    return context.report(at, Problem::UnknownBuiltinAttribute, *arguments[0]->string);
  if (row.kind == Attr::Format) return addFormat(context, attributes, arguments[0]->string->text(), at);
  attributes.list.push(context.arena, {row.kind, at, row.detail, context.arena.copy(arguments)});
}

}  // namespace

// attributes: { '[' [ attribute ] ']' | '[' '[' attribute { ',' attribute } ']' ']' }
void Parser::parseAttributes(Attributes& attributes) {
  while (tokens_.accept(LeftBracket)) {
    const bool isDouble = tokens_.accept(LeftBracket);
    for (bool hasMore = !tokens_.at(RightBracket); hasMore; hasMore = tokens_.accept(Comma)) parseAttribute(attributes);
    tokens_.expect(RightBracket);
    if (isDouble) tokens_.expect(RightBracket);
  }
}

// attribute: [ name '::' ] name [ arguments ]
void Parser::parseAttribute(Attributes& attributes) {
  Token token = tokens_.expect(Identifier);
  std::string name = toLower(token.text());
  if (tokens_.acceptScopeOperator()) name += "::" + toLower((token = tokens_.expect(Identifier)).text());
  const AttributeRow* row = findRow(name);
  ExprList arguments;
  if (tokens_.at(LeftParen)) row && row->arguments != "?" ? void(arguments = parseArguments()) : tokens_.skipBalanced();
  row ? add(context_, attributes, *row, arguments, token.subject())
      : addUnknown(context_, attributes, name, token.subject());
}

// layout: 'layout' '(' name [ '=' conditional ] { ',' ... } ')'. It is GLSL's way to say what the `vk::` attributes do.
void Parser::parseLayout(Attributes& attributes) {
  tokens_.expect(LeftParen);
  do {
    const Token name = tokens_.expect(Identifier);
    ExprList arguments;
    if (tokens_.accept(Equal)) arguments.push(parseConditional());
    const std::string text = toLower(name.text());
    if (const AttributeRow* row = findRow("vk::" + text)) {
      add(context_, attributes, *row, arguments, name.subject());
    } else {
      addUnknown(context_, attributes, findFormat(text) ? "spv::format_" + text : text, name.subject());
    }
  } while (tokens_.accept(Comma));
  tokens_.expect(RightParen);
}

Terms listAttributes() { return termsOf(kAttributes); }

}  // namespace spry::hlsl
