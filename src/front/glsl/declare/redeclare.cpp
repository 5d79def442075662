#include "front/glsl/declare/redeclare.h"

#include <algorithm>

#include "front/glsl/declare/declare_types.h"
#include "front/glsl/declare/extension_declarations.h"
#include "front/glsl/expr/unknown_names.h"
#include "front/glsl/interface/claims.h"
#include "front/glsl/interface/layout_rules.h"
#include "front/glsl/interface/predeclared.h"
#include "front/glsl/interface/stage_layout.h"
#include "front/glsl/interface/transform_feedback.h"
#include "front/glsl/observe.h"
#include "front/glsl/rules/qualifier_rules.h"

namespace spry::glsl {
namespace {

using enum Extension;

struct Redeclarable {
  std::string_view name;
  Gate gate;
  /// What the redeclaration may add.
  Flags flags{};
  bool mustPrecedeUse = false;
};

constexpr Flags kVaryingFlags =
    kInterpolationFlags | Flags{Flag::Centroid, Flag::Sample, Flag::Invariant, Flag::Precise};
constexpr Gate kSeparateObjects = with(ARB_separate_shader_objects).removedIn(150, 0);

constexpr Redeclarable kRedeclarables[] = {
    {"gl_FragCoord",
     since(140, 320).orWith(ARB_fragment_coord_conventions, EXT_shader_io_blocks, OES_shader_io_blocks),
     {},
     true},
    {"gl_FragDepth",
     since(420, 320).orWith(ARB_conservative_depth, EXT_conservative_depth, EXT_shader_io_blocks, OES_shader_io_blocks),
     {},
     true},
    {"gl_FragStencilRefARB", kAlways, {}, true},
    {"gl_ClipDistance", kAlways},
    {"gl_CullDistance", kAlways},
    {"gl_TexCoord", kAlways, kVaryingFlags},
    {"gl_SampleMask", kAlways, Flag::OverrideCoverage},
    {"gl_SampleMaskIn", kAlways, Flag::Flat},
    {"gl_Layer", with(NV_viewport_array2, NV_stereo_view_rendering), Flag::ViewportRelative},
    {"gl_Color", desktopSince(130).in(Stage::Fragment), kVaryingFlags},
    {"gl_SecondaryColor", desktopSince(130).in(Stage::Fragment), kVaryingFlags},
    {"gl_FrontColor", desktopSince(130), kVaryingFlags},
    {"gl_BackColor", desktopSince(130), kVaryingFlags},
    {"gl_FrontSecondaryColor", desktopSince(130), kVaryingFlags},
    {"gl_BackSecondaryColor", desktopSince(130), kVaryingFlags},
    {"gl_Position", kSeparateObjects, {Flag::Invariant, Flag::Precise}, true},
    {"gl_PointSize", kSeparateObjects, {Flag::Invariant, Flag::Precise}, true},
    {"gl_ClipVertex", kSeparateObjects, {Flag::Invariant, Flag::Precise}, true},
    {"gl_FogFragCoord", kSeparateObjects, {Flag::Invariant, Flag::Precise}, true},
    {"gl_PrimitiveIndicesNV", kAlways},
    {"gl_PrimitivePointIndicesEXT", kAlways},
    {"gl_PrimitiveLineIndicesEXT", kAlways},
    {"gl_PrimitiveTriangleIndicesEXT", kAlways},
};
constexpr TableIndex kIndex(kRedeclarables);

void checkBlockLayout(Context& context, const Qualifiers& qualifiers, Subject at) {
  using Keys = NumberMap<Layout>::Keys;
  const bool isOutput = qualifiers.storage == Storage::Output;
  const Keys keys =
      qualifiers.layout.keys() - (isOutput ? kXfbKeys | Keys{Layout::Stream, Layout::SecondaryViewOffset} : Keys{});
  const Flags flags = (qualifiers.flags & kLayoutFlags) - (isOutput ? Flag::ViewportRelative : Flag::Passthrough);
  if (!keys.empty() || !flags.empty()) {
    context.report(at, Problem::LayoutOnBuiltin, keys.empty() ? keywordOf(flags.first()) : keywordOf(keys.first()));
  } else if (qualifiers.packing != Packing::None) {
    context.report(at, Problem::LayoutNeedsBlock);
  }
}

Member redeclareMember(Context& context, Member builtin, const Member& written, const Qualifiers& block) {
  const Subject at = written.subject();
  const Qualifiers& qualifiers = written.qualifiers;
  if (!(qualifiers.has(Flag::PerView) && builtin.qualifiers.has(Flag::PerView))) {
    refineType(context, builtin, written.type, at);
  } else if (written.type->isArray() && builtin.type->element->isUnsizedArray()) {
    // The number of views is fixed, but each view's array may still get its size.
    Declaration oneView = builtin;
    oneView.type = builtin.type->element;
    refineType(context, oneView, written.type->element, at);
  }
  allowOnly(context, qualifiers, kVaryingFlags | Flags{Flag::PerView, Flag::PerPrimitive}, at, "a built-in member");
  checkMemberLayout(context, written, block);
  if (qualifiers.layout.has({Layout::Location, Layout::Component})) context.report(at, Problem::LocationOnBuiltin);
  builtin.location = written.location;
  builtin.qualifiers.flags |= qualifiers.flags | (block.flags & Flags{Flag::Invariant, Flag::Precise});
  builtin.qualifiers.layout = qualifiers.layout;
  return builtin;
}

}  // namespace

Variable* findOpenArray(Context& context, const Qualifiers& qualifiers, Name name) {
  const Symbol* symbol = context.language.isEs() ? nullptr : context.scopes.findInCurrentScope(name);
  if (!symbol || symbol->kind != Symbol::Kind::Variable || symbol->variable->builtin) return nullptr;
  Variable* existing = symbol->variable;
  const auto& sizedByLayout = context.slots.perVertexArrays;
  const bool isPerVertex = std::find(sizedByLayout.begin(), sizedByLayout.end(), existing) != sizedByLayout.end();
  const Storage storage = qualifiers.storage != Storage::None ? qualifiers.storage
                          : context.scopes.isGlobal()         ? Storage::Global
                                                              : Storage::Local;
  const bool isSameKind = storage == existing->qualifiers.storage && !qualifiers.has(Flag::Const);
  return isSameKind && (existing->type->isUnsizedArray() || isPerVertex) ? existing : nullptr;
}

void refineType(Context& context, Declaration& existing, const Type* type, Subject at) {
  const Type* old = existing.type;
  if (isSameType(old, type) || type->isError()) return;
  if (!old->isArray() || !type->isArray() || !isSameType(old->element, type->element) ||
      (old->length != 0 && type->length != 0)) {
    return context.report(at, Problem::RedeclaredWithOtherType, old, type);
  }
  if (type->length == 0) return;
  if (type->length < old->usedLength) context.report(at, Problem::RedeclaredTooShort, old->usedLength - 1);
  const LimitField limit = existing.builtin ? existing.builtin->length : nullptr;
  if (limit && type->length > static_cast<std::uint32_t>(context.limits.*limit)) {
    return context.report(at, Problem::ArrayOverLimit, context.limits.*limit);
  }
  old->length = type->length;
  old->specializedLength = type->specializedLength;
  existing.type = type;
}

bool redeclareBuiltin(Context& context, const WrittenQualifiers& qualifiers, const Type* type,
                      const Declarator& declarator) {
  const Subject at = declarator.subject();
  const Redeclarable* rule = kIndex.find(at.token());
  const Symbol* symbol = rule && context.scopes.isGlobal() ? findOrPredeclare(context, declarator.name) : nullptr;
  if (!symbol || !symbol->variable || !symbol->declaration().builtin) return false;
  if (context.observer) tellUsed(context, *symbol, at.location);
  Declaration& builtin = symbol->declaration();
  if (!context.require(rule->gate, at, "redeclaring this")) return true;
  const bool isFirst = symbol->variable->isImplicit;
  if (rule->mustPrecedeUse && builtin.isUsed && isFirst) context.report(at, Problem::RedeclaredAfterUse);
  if (qualifiers.storage != builtin.qualifiers.storage)
    context.report(at, Problem::RedeclaredWithOtherStorage, keywordOf(builtin.qualifiers.storage));
  allowOnly(context, qualifiers, rule->flags, at, "this built-in");
  if (!(qualifiers.layout.keys() - Layout::SecondaryViewOffset).empty())
    forbidLayout(context, qualifiers, at, "this built-in");
  refineType(context, builtin, type, at);
  const Modes before = context.entry().modes;
  applySettings(context, qualifiers, at.token());
  const Modes::Keys conventions = before.keys() & Modes::Keys{Mode::OriginUpperLeft, Mode::PixelCenterInteger};
  if (!isFirst &&
      (before != context.entry().modes ||
       (at.token() == "gl_FragCoord" && static_cast<std::size_t>(conventions.size()) > qualifiers.settings.size()))) {
    context.report(at, Problem::RedeclaredWithOtherLayout);
  }
  builtin.qualifiers.flags |= qualifiers.flags & rule->flags;
  builtin.qualifiers.layout.inherit(qualifiers.layout, Layout::SecondaryViewOffset);
  if (qualifiers.precision != Precision::None && context.obeysPrecision())
    builtin.qualifiers.precision = qualifiers.precision;
  symbol->variable->isImplicit = false;
  return true;
}

bool redeclareConstant(Context& context, const WrittenQualifiers& qualifiers, const Type* type,
                       const Declarator& declarator, const Expr* initializer) {
  const Subject at = declarator.subject();
  const bool isSettable = at.token() == "gl_EnableOpacityMicromapEXT" && context.scopes.isGlobal();
  const Symbol* symbol = isSettable ? findOrPredeclare(context, declarator.name) : nullptr;
  if (!symbol || !symbol->variable || !symbol->variable->isConstant()) return false;
  if (context.observer) tellUsed(context, *symbol, at.location);
  Variable& constant = *symbol->variable;
  if (type != constant.type || qualifiers.flags != Flag::Const || qualifiers.storage != Storage::None ||
      qualifiers.hasAnyLayout() || !initializer->isConstant() || initializer->type != type) {
    context.report(at, Problem::BuiltinConstantForm, at.token(), at.token());
  } else if (constant.isUsed) {
    context.report(at, Problem::BuiltinConstantAfterUse);
  } else {
    constant.value = context.build.constant(type, initializer->values, at.location);
  }
  return true;
}

bool redeclareBlock(Context& context, const WrittenQualifiers& qualifiers, const Declarator& block,
                    std::span<Member> members, const Declarator& instance) {
  Variable* variable = findBuiltinBlock(context, block.name, qualifiers.storage);
  if (!variable) return false;
  const Subject at = block.subject();
  context.require(since(150, 310).orWith(ARB_separate_shader_objects), at, "redeclaring a built-in block");
  if (variable->isUsed || !variable->isImplicit) {
    context.report(at, Problem::BlockRedeclaredLate);
    return true;
  }
  if (qualifiers.has(Flag::Passthrough) && !instance.name && variable->name) {
    // The block stands for each vertex in turn, so it is no array.
    context.scopes.forget(std::exchange(variable->name, {}));
    variable->type = variable->type->innermost();
  }
  if (instance.name != variable->name || instance.dimensions.size() != (variable->type->isArray() ? 1U : 0U)) {
    context.report(at, variable->name ? Problem::BlockLosesInstanceName : Problem::BlockGainsInstanceName,
                   variable->name);
    return true;
  }
  checkBlockLayout(context, qualifiers, at);
  const Record& original = *variable->type->innermost()->record;
  for (const Member& written : members) {
    // The redeclaration may be meant for shaders with and without the extension that adds this member.
    const bool isOptional =
        written.name.text() == "gl_PrimitiveShadingRateEXT" && original.qualifiers.has(Flag::PerPrimitive);
    if (original.find(written.name) == original.members.size() && !isOptional)
      context.report(written.subject(), Problem::NoSuchMember, block.name, "");
  }
  Record written{block.name, block.location, members, true, qualifiers};
  if (qualifiers.storage == Storage::Output) {
    for (Member& member : members) member.qualifiers.storage = Storage::Output;
    written.qualifiers.layout.inherit(context.defaults.output.layout, Layout::Stream);
    placeXfbMembers(context, written);
  }
  std::vector<Member> kept;
  for (const Member& builtin : original.members) {
    if (!variable->name) context.scopes.forget(builtin.name);
    const std::uint32_t position = written.find(builtin.name);
    if (position < members.size()) kept.push_back(redeclareMember(context, builtin, members[position], qualifiers));
  }
  Record& record =
      *context.arena.make(Record{block.name, block.location, context.arena.copy(kept), true, written.qualifiers});
  record.qualifiers.flags |= original.qualifiers.flags;
  variable->type = typeOf(context, {at, context.types.structure(&record)}, instance.dimensions);
  variable->qualifiers = record.qualifiers;
  variable->location = instance.location;
  variable->isImplicit = false;
  std::erase(context.slots.perVertexArrays, variable);
  sizePerVertexArray(context, *variable, at);
  for (std::uint32_t i = 0; i < kept.size() && !variable->name; ++i) {
    context.scopes.declareGlobal({Symbol::Kind::BlockMember, kept[i].name, kept[i].location, variable, i});
  }
  return true;
}

void requalify(Context& context, const WrittenQualifiers& qualifiers, Name name, Location location) {
  const Subject at{location, name.text()};
  if (qualifiers.has(Flag::BufferReference)) return declareReferenceType(context, qualifiers, {name, location, {}});
  const Symbol* symbol = findOrPredeclare(context, name);
  if (!symbol) {
    reportUndeclared(context, name, location);
    return;
  }
  if (context.observer) tellUsed(context, *symbol, location);
  if (!symbol->variable) return context.report(at, Problem::QualifierOnNonVariable);
  Declaration& declaration = symbol->declaration();
  if (qualifiers.layout.keys() == Layout::ConstantId && symbol->variable->isImplicit &&
      symbol->variable->isConstant() && declaration.type->isScalar()) {
    if (declaration.isUsed) context.report(at, Problem::ConstantIdAfterUse);
    declaration.qualifiers.layout = qualifiers.layout;
    symbol->variable->value->properties |= Property::Specialized;
    claim(context, {Claim::Space::ConstantId, 0, qualifiers.layout[Layout::ConstantId], 1, 1, &declaration}, at);
    return;
  }
  const Flags added = qualifiers.flags & Flags{Flag::Invariant, Flag::Precise};
  if (added != qualifiers.flags || qualifiers.storage != Storage::None || qualifiers.precision != Precision::None ||
      qualifiers.hasAnyLayout()) {
    return context.report(at, Problem::QualifierAddedLater);
  }
  if (declaration.isUsed && declaration.qualifiers.isStageIo()) context.report(at, Problem::QualifierAddedAfterUse);
  if (added == Flag::Precise && !context.scopes.findInCurrentScope(name) && !declaration.builtin)
    context.report(at, Problem::PreciseAddedInOtherScope);
  if (added.has(Flag::Invariant)) {
    if (!context.scopes.isGlobal()) context.report(at, Problem::InvariantInFunction);
    checkInvariant(context, declaration.qualifiers.storage, at);
    if (declaration.qualifiers.builtIn == spv::BuiltIn::FrontFacing && context.language.isEs100())
      context.report(at, Problem::ImplicitlyInvariant);
  }
  declaration.qualifiers.flags |= added;
}

}  // namespace spry::glsl
