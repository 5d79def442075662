#include "front/hlsl/values/attribute_rules.h"

#include <algorithm>

namespace spry::hlsl {
namespace {

struct Rule {
  Attr kind;
  EnumSet<Site> sites;
  /// What it is for.
  std::string_view place;
  bool (*takes)(const Type* innermost) = nullptr;
};

bool hasCounter(const Type* type) { return kindOf(type) == Kind::StructuredBuffer && type->isStruct(); }
bool isSubpassInput(const Type* type) { return type->isImage() && type->image.kind == ImageKind::Subpass; }

constexpr EnumSet<Site> kIo{Site::Field, Site::Parameter, Site::Function};
constexpr Rule kRules[] = {
    {Attr::Binding, {Site::Uniform, Site::Static, Site::Block}, "a global variable, a cbuffer or a tbuffer"},
    {Attr::CounterBinding, Site::Uniform, "a structured buffer that has a counter", hasCounter},
    {Attr::InputAttachment, Site::Uniform, "a subpass input that is not static", isSubpassInput},
    {Attr::ConstantId, Site::Uniform, "a global variable that is not static"},
    {Attr::Location, kIo, "a parameter, a member or a function"},
    {Attr::Index, kIo, "a parameter, a member or a function"},
    {Attr::Builtin, kIo, "a parameter, a member or a function"},
    {Attr::BuiltinInput, Site::Static, "a static global variable"},
    {Attr::BuiltinOutput, Site::Static, "a static global variable"},
};

constexpr std::pair<Attr, Attr> kRivals[] = {
    {Attr::BuiltinInput, Attr::BuiltinOutput}, {Attr::Builtin, Attr::Location}, {Attr::Flag, Attr::Binding}};

bool contradicts(const Attribute& a, const Attribute& b) {
  if (a.kind == Attr::Mode && b.kind == Attr::Mode) return a.detail != b.detail && a.detail >> 16 == b.detail >> 16;
  // Of the flags, only those of a block without a descriptor have a rival.
  if (a.kind == Attr::Flag && kMemoryFlags.has(static_cast<Flag>(a.detail))) return false;
  return std::ranges::count(kRivals, std::pair(a.kind, b.kind)) > 0;
}

}  // namespace

void checkAttributes(Context& context, const Attributes& attributes, Site site, const Type* type) {
  if (!context.dialect.declarations.areStrict || (type && type->isError())) return;
  // A declaration has a handful. The bound keeps a generated one with thousands from taking their square.
  constexpr std::size_t kMostCompared = 64;
  const std::span<const Attribute> all(attributes.list.begin(), attributes.list.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Attribute& attribute = all[i];
    const Rule* rule = std::ranges::find(kRules, attribute.kind, &Rule::kind);
    if (rule != std::end(kRules) && (!rule->sites.has(site) || (rule->takes && !rule->takes(type->innermost()))))
      context.report(attribute.at, Problem::MisplacedAttribute, rule->place);
    const auto isRival = [&](const Attribute& other) {
      return contradicts(attribute, other) || contradicts(other, attribute);
    };
    if (std::ranges::any_of(all.first(std::min(i, kMostCompared)), isRival))
      context.report(attribute.at, Problem::ConflictingAttributes);
  }
}

}  // namespace spry::hlsl
