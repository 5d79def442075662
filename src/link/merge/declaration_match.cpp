#include "link/merge/declaration_match.h"

#include <algorithm>

#include "link/merge/array_lengths.h"

namespace spry::link {
namespace {

using Keys = NumberMap<Layout>::Keys;

// One declaration may state these and another leave them out.
constexpr Keys kOptionalKeys{Layout::Location, Layout::Component, Layout::Index,     Layout::Set,
                             Layout::Binding,  Layout::XfbBuffer, Layout::XfbOffset, Layout::XfbStride};
constexpr Flags kOptionalFlags{Flag::Smooth, Flag::Precise, Flag::NonUniform};

std::string describeTypes(const Type* here, const Type* there) {
  return format("it is '{}' here and '{}' there", here, there);
}

std::string describeLengthMismatch(const Type* here, const Type* there) {
  if (here->length != 0 && there->length != 0) {
    const bool isSame = here->length == there->length && !here->specializedLength == !there->specializedLength;
    return isSame ? "" : describeTypes(here, there);
  }
  const std::uint32_t length = std::max(here->length, there->length);
  const std::uint32_t used = (here->length == 0 ? here : there)->usedLength;
  if (length == 0 || used <= length || used == Type::kRuntimeLength) return "";
  return format("one declaration has {} elements, and the other is indexed at {}", length, used - 1);
}

std::string describeMemberMismatch(const Record& here, const Record& there) {
  for (std::size_t i = 0; i < std::min(here.members.size(), there.members.size()); ++i) {
    const Member& mine = here.members[i];
    const Member& theirs = there.members[i];
    if (mine.name != theirs.name) return format("the member '{}' here is '{}' there", mine.name, theirs.name);
    const std::string mismatch = describeTypeMismatch(mine.type, theirs.type);
    if (!mismatch.empty()) return format("in the member '{}', {}", mine.name, mismatch);
  }
  if (here.members.size() == there.members.size()) return "";
  return format("'{}' has {} members here and {} there", here.name, here.members.size(), there.members.size());
}

// The name of a qualifier that differs; empty if none does.
std::string_view findQualifierMismatch(const Qualifiers& a, const Qualifiers& b, Keys ignored, bool comparesPrecision) {
  if (a.storage != b.storage) return "storage";
  if (comparesPrecision && a.precision != b.precision) return "precision";
  if (a.packing != b.packing) return "packing";
  if ((a.matrixOrder == MatrixOrder::RowMajor) != (b.matrixOrder == MatrixOrder::RowMajor)) return "row_major";
  if (a.format != b.format) return "image format";
  const Flags differing = ((a.flags - b.flags) | (b.flags - a.flags)) - kOptionalFlags;
  if (!differing.empty()) return keywordOf(differing.first());
  for (const Layout key : (a.layout.keys() | b.layout.keys()) - ignored) {
    const bool isInBoth = a.layout.has(key) && b.layout.has(key);
    if (isInBoth ? a.layout[key] != b.layout[key] : !kOptionalKeys.has(key)) return keywordOf(key);
  }
  return "";
}

std::string describeMismatch(const Context& context, const Unit& unit, const Variable& here, const Variable& there) {
  if (std::string mismatch = describeTypeMismatch(here.type, there.type); !mismatch.empty()) return mismatch;
  if (here.qualifiers.isUniformOrBuffer() && !here.name != !there.name)
    return "the block has an instance name in only one of them";
  // Relaxed rules place the atomic counters of all units anew.
  const Keys ignored = context.options.relaxedVulkan.enabled ? Keys{Layout::Offset} : Keys{};
  const bool isEs = unit.language.isEs();
  std::string_view qualifier = findQualifierMismatch(here.qualifiers, there.qualifiers, ignored, isEs);
  if (!qualifier.empty()) return format("the {} qualifier differs", qualifier);
  const std::span<Member> members = blockMembers(here);
  for (std::size_t i = 0; i < members.size(); ++i) {
    qualifier = findQualifierMismatch(members[i].qualifiers, blockMembers(there)[i].qualifiers, {}, false);
    if (!qualifier.empty()) return format("the {} qualifier of the member '{}' differs", qualifier, members[i].name);
  }
  const bool haveValues = here.value && there.value && (here.value->isConstant() || there.value->isConstant());
  return haveValues && !isSameConstant(here.value, there.value) ? "the initializer differs" : "";
}

void shareQualifiers(Qualifiers& a, Qualifiers& b) {
  a.layout.inherit(b.layout, kOptionalKeys);
  b.layout.inherit(a.layout, kOptionalKeys);
  a.flags = b.flags = a.flags | b.flags;
}

}  // namespace

LinkKey linkKeyOf(const Variable& variable) {
  return {variable.type->innermost()->isBlock() ? variable.qualifiers.storage : Storage::None,
          variable.interfaceName().index()};
}

std::string describeTypeMismatch(const Type* here, const Type* there) {
  if (here == there) return "";
  if (here->kind != there->kind) return describeTypes(here, there);
  if (here->isArray()) {
    const std::string mismatch = describeLengthMismatch(here, there);
    return mismatch.empty() ? describeTypeMismatch(here->element, there->element) : mismatch;
  }
  if (!here->isStruct() && !here->is(TypeKind::Reference))
    return isSameType(here, there) ? "" : describeTypes(here, there);
  if (here->record->name != there->record->name) return describeTypes(here, there);
  // A reference goes by name alone, because its block may hold references to itself.
  return here->isStruct() ? describeMemberMismatch(*here->record, *there->record) : "";
}

bool matchDeclarations(const Context& context, const Unit& unit, Variable& variable, Variable& other,
                       std::string_view there) {
  if (const std::string mismatch = describeMismatch(context, unit, variable, other); !mismatch.empty()) {
    context.report(unit, subjectOf(variable), Problem::DeclarationMismatch, there, mismatch);
    context.noteOther(other.location);
    return false;
  }
  shareLengths(variable.type, other.type);
  shareQualifiers(variable.qualifiers, other.qualifiers);
  const std::span<Member> members = blockMembers(variable);
  for (std::size_t i = 0; i < members.size(); ++i)
    shareQualifiers(members[i].qualifiers, blockMembers(other)[i].qualifiers);
  return true;
}

bool isSameConstant(const Expr* a, const Expr* b) {
  return a->isConstant() && b->isConstant() && std::ranges::equal(a->constant(), b->constant());
}

void checkMemberNames(const Context& context, const Unit& unit, std::span<Variable* const> variables) {
  NameMap<const Variable*> owners(context.workspace.arena);
  const auto claim = [&](const Declaration& declaration, const Variable* owner) {
    const Variable* other = std::exchange(owners[declaration.name], owner);
    // An old version has built-ins on their own that a later one has in a block. Only SPIR-V cannot have both.
    if (!other || (declaration.builtin && !unit.language.makesSpirv())) return;
    context.report(unit, declaration.subject(), Problem::NameClash);
    context.noteOther(other->location);
  };
  for (const Variable* variable : variables) {
    if (!variable->type->innermost()->isBlock()) claim(*variable, variable);
    for (const Member& member : variable->name ? std::span<Member>() : blockMembers(*variable)) claim(member, variable);
  }
}

}  // namespace spry::link
