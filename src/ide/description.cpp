#include "ide/description.h"

#include <algorithm>
#include <charconv>

#include "builtins/listing.h"
#include "builtins/overload.h"
#include "front/hlsl/types/types.h"
#include "ide/vocabulary.h"
#include "preprocess/macro_expander.h"

namespace spry::ide {
namespace {

constexpr std::size_t kMostComponents = 16;
constexpr std::size_t kMostMembers = 40;

std::string spell(const Model& model, const Type* type) {
  return !type ? "" : model.isHlsl() ? hlsl::spell(type) : format("{}", type);
}

// The dimensions go behind the name.
std::string typed(std::string_view type, std::string_view name) {
  const std::size_t dimensions = std::min(type.find('[', type.rfind('>') + 1), type.size());
  return format(type.empty() || name.empty() ? "{}{}{}" : "{} {}{}", type.substr(0, dimensions), name,
                type.substr(dimensions));
}

const Variable* variableOf(const Meaning& meaning) {
  return meaning.kind == Meaning::Kind::Member ? nullptr : static_cast<const Variable*>(meaning.declaration);
}

std::string scalarText(Value value, Scalar scalar) {
  if (scalar == Scalar::Bool) return value.isTrue() ? "true" : "false";
  if (!isFloat(scalar)) return isSigned(scalar) ? format("{}", value.integer()) : format("{}", value.bits);
  char digits[32];
  const std::string text(digits, scalar == Scalar::Double
                                     ? std::to_chars(digits, std::end(digits), value.real()).ptr
                                     : std::to_chars(digits, std::end(digits), static_cast<float>(value.real())).ptr);
  return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

// With " = " before it; empty if it is not known.
std::string valueText(const Model& model, const Meaning& meaning) {
  const Variable* variable = variableOf(meaning);
  const Expr* value = variable && variable->isConstant() ? variable->value : meaning.value;
  if (!value || !value->isConstant() || !value->type->innermost()->isNumeric()) return "";
  std::vector<std::string> parts;
  for (const Value part : value->constant().first(std::min(kMostComponents, value->constant().size())))
    parts.push_back(scalarText(part, value->type->innermost()->scalar));
  if (value->constant().size() > kMostComponents) parts.emplace_back("...");
  if (value->type->isArray()) return " = {" + join(parts, ", ") + '}';
  return " = " + (value->type->isScalar() ? parts[0] : format("{}({})", spell(model, value->type), join(parts, ", ")));
}

std::string qualifierText(const Model& model, const Meaning& meaning) {
  const Variable* variable = variableOf(meaning);
  if (!variable) return "";
  const Storage storage = variable->qualifiers.storage;
  if (variable->isParameter) return std::string(passingText(variable->passing));
  if (variable->qualifiers.has(Flag::Const)) return "const ";
  if (model.isHlsl()) return storage == Storage::Shared ? "groupshared " : storage == Storage::Global ? "static " : "";
  return storage <= Storage::Global ? "" : format("{} ", keywordOf(storage));
}

Signature makeSignature(std::string head, std::span<const std::string> parameters) {
  Signature signature{std::move(head) + '('};
  for (const std::string& parameter : parameters) {
    if (!signature.parameters.empty()) signature.text += ", ";
    signature.parameters.push_back({signature.text.size(), signature.text.size() + parameter.size()});
    signature.text += parameter;
  }
  signature.text += ')';
  return signature;
}

// It keeps what the tree does not: aliases, semantics, default values, and a template's parameters.
std::optional<Signature> writtenSignature(const Model& model, const Meaning& meaning) {
  const Written name = model.declarationOf(meaning);
  if (!name || !name.pieces->isAnyOf(name.index + 1, "(")) return std::nullopt;
  const Pieces& pieces = *name.pieces;
  const std::size_t close = pieces[name.index + 1].partner;
  if (close == kNoPiece) return std::nullopt;
  std::vector<std::string> parameters;
  const std::vector<std::size_t> starts = pieces.itemsOf(name.index + 1, close);
  for (std::size_t i = 0, angles = 0; i + 1 < starts.size(); ++i) {
    const std::string item = pieces.joined(starts[i], starts[i + 1] - 2);
    if (item.find('#') != std::string::npos) return std::nullopt;
    // A comma between angle brackets parts nothing.
    angles > 0 ? parameters.back() += ", " + item : parameters.emplace_back(item);
    angles += static_cast<std::size_t>(std::ranges::count(item, '<') - std::ranges::count(item, '>'));
  }
  if (parameters.size() == 1 && (parameters[0].empty() || parameters[0] == "void")) parameters.clear();
  return makeSignature(pieces.joined(pieces.firstOfDeclaration(name.index, false), name.index), parameters);
}

std::vector<std::string> memberTexts(const Model& model, const Type* type) {
  std::vector<std::string> texts;
  if (hlsl::kindOf(type) == hlsl::Kind::Class) {
    for (const hlsl::Field& field : type->source->fields)
      texts.push_back(typed(spell(model, field.type), field.name.text()));
  } else if (type->isStruct() && !type->source) {
    for (const Member& member : type->record->members)
      texts.push_back(typed(spell(model, member.type), member.name.text()));
  }
  return texts;
}

std::string describeMacro(const Meaning& meaning, const std::optional<Signature>& signature) {
  std::string text = format("#define {}", signature ? std::string_view(signature->text) : meaning.name.text());
  for (const Token& token : meaning.macro->body) text.append(token.followsSpace ? " " : "") += token.text();
  return text;
}

std::string describeType(const Model& model, const Meaning& meaning) {
  const std::string real = spell(model, meaning.type);
  if (meaning.location == Location::None || real.empty()) return real.empty() ? format("{}", meaning.name) : real;
  if (real != meaning.name.text()) return "typedef " + typed(real, meaning.name.text());
  return format("{} {}", hlsl::kindOf(meaning.type) == hlsl::Kind::Enum ? "enum" : "struct", real);
}

std::string describeBlock(const Model& model, const Meaning& meaning) {
  const Storage storage =
      meaning.type && meaning.type->record ? meaning.type->record->qualifiers.storage : Storage::Buffer;
  return format("{} {}",
                !model.isHlsl()              ? keywordOf(storage)
                : storage == Storage::Buffer ? "tbuffer"
                                             : "cbuffer",
                meaning.name);
}

std::string_view trimmed(std::string_view text, std::string_view front) {
  text.remove_prefix(std::min(text.find_first_not_of(front), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

void appendWithoutMarks(std::string& out, std::string_view comment) {
  if (comment.starts_with("/*") && comment.ends_with("*/")) comment.remove_suffix(2);
  while (!comment.empty()) {
    const std::size_t end = std::min(comment.find('\n'), comment.size());
    out.append(out.empty() ? "" : "\n") += trimmed(trimmed(comment.substr(0, end), " \t"), "/*!< \t");
    comment.remove_prefix(std::min(end + 1, comment.size()));
  }
}

// Those with no blank line between them and the piece, and with no code before them on their lines.
std::span<const Range> commentsAbove(const Pieces& pieces, std::size_t first) {
  const std::vector<Range>& all = pieces.comments();
  const auto end = std::ranges::lower_bound(all, pieces[first].range.start, {}, &Range::start);
  const std::size_t codeEnd = first > 0 ? pieces[first - 1].range.end : 0;
  const std::size_t limit = first > 0 ? pieces.text().substr(0, pieces[first].range.start).find('\n', codeEnd) : 0;
  auto begin = end;
  for (std::size_t next = pieces[first].range.start; begin != all.begin() && begin[-1].start >= limit;
       next = (--begin)->start) {
    if (std::ranges::count(pieces.text({begin[-1].end, next}), '\n') > 1) break;
  }
  return {begin, end};
}

}  // namespace

Kind kindOf(const Meaning& meaning) {
  // In the order of `Meaning::Kind`.
  constexpr Kind kKinds[] = {Kind::Variable, Kind::Parameter, Kind::Member, Kind::Function, Kind::Type,
                             Kind::Block,    Kind::Namespace, Kind::Type,   Kind::Macro};
  const Variable* variable = variableOf(meaning);
  if (meaning.value || (variable && !variable->isParameter && variable->qualifiers.has(Flag::Const)))
    return Kind::Constant;
  const Function* function = meaning.function;
  return function && writtenParameters(*function).size() < function->parameters.size() ? Kind::Method
                                                                                       : kKinds[ordinal(meaning.kind)];
}

std::span<Variable* const> writtenParameters(const Function& function) {
  return function.parameters.subspan(!function.parameters.empty() && function.parameters[0]->isObject ? 1 : 0);
}

Signature signatureOf(const Term& term) {
  std::vector<std::string> parameters = term.parameters;
  for (std::size_t i = 0; i < term.roles.size(); ++i) parameters[i] = typed(parameters[i], term.roles[i]);
  Signature signature = makeSignature(format("{} {}", term.type == "..." ? "T" : term.type, term.name), parameters);
  signature.comment = summaryOf(term.name);
  return signature;
}

std::optional<Signature> signatureOf(const Model& model, const Meaning& meaning) {
  std::vector<std::string> parameters;
  if (meaning.macro) {
    if (meaning.macro->kind != Macro::Kind::Function) return std::nullopt;
    for (const Name name : meaning.macro->parameters) parameters.emplace_back(name.text());
    if (meaning.macro->isVariadic) parameters.back() = "...";
    return makeSignature(format("{}", meaning.name), parameters);
  }
  if (meaning.kind == Meaning::Kind::Type && !model.isHlsl() && meaning.type->isStruct())
    return makeSignature(format("{}", meaning.name), memberTexts(model, meaning.type));
  if (meaning.kind != Meaning::Kind::Function && meaning.kind != Meaning::Kind::Template) return std::nullopt;
  if (std::optional<Signature> written = writtenSignature(model, meaning)) return written;
  if (!meaning.function && !meaning.builtin) return std::nullopt;
  for (const Parameter& parameter : meaning.parameters)
    parameters.push_back(format("{}{}", passingText(parameter.passing), spell(model, parameter.type)));
  for (const Variable* parameter : meaning.function ? writtenParameters(*meaning.function) : std::span<Variable*>())
    parameters.push_back(
        format("{}{}", passingText(parameter->passing), typed(spell(model, parameter->type), parameter->name.text())));
  return makeSignature(format("{} {}", spell(model, meaning.type), meaning.name), parameters);
}

std::string describe(const Model& model, const Meaning& meaning) {
  if (meaning.kind == Meaning::Kind::Type) return describeType(model, meaning);
  if (meaning.kind == Meaning::Kind::Block) return describeBlock(model, meaning);
  if (meaning.kind == Meaning::Kind::Namespace) return format("namespace {}", meaning.name);
  const std::optional<Signature> signature = signatureOf(model, meaning);
  if (meaning.macro) return describeMacro(meaning, signature);
  if (signature) return signature->text;
  if (const Written name = meaning.kind == Meaning::Kind::Template ? model.declarationOf(meaning) : Written{})
    return name.pieces->joined(name.pieces->firstOfDeclaration(name.index, false), name.index);
  const std::string text = qualifierText(model, meaning) + typed(spell(model, meaning.type), meaning.name.text());
  return text + (meaning.kind == Meaning::Kind::Function ? "(...)" : valueText(model, meaning));
}

std::string describeFully(const Model& model, const Meaning& meaning) {
  std::string text = describe(model, meaning);
  if (!meaning.type || (meaning.kind != Meaning::Kind::Type && meaning.kind != Meaning::Kind::Block)) return text;
  std::vector<std::string> members = memberTexts(model, meaning.type);
  if (members.empty() || text.starts_with("typedef")) return text;
  const bool isCut = members.size() > kMostMembers;
  members.resize(std::min(members.size(), kMostMembers));
  return text + " {\n  " + join(members, ";\n  ") + (isCut ? ";\n  ...\n}" : ";\n}");
}

std::string describe(const Term& term, Kind kind) {
  if (term.type.empty()) return "";
  return kind == Kind::Function || kind == Kind::Method ? signatureOf(term).text : typed(term.type, term.name);
}

std::string commentOf(const Model& model, const Meaning& meaning) {
  if (meaning.location == Location::None) return std::string(summaryOf(meaning.name.text()));
  const Written name = model.declarationOf(meaning);
  if (!name) return "";
  const Pieces& pieces = *name.pieces;
  std::string text;
  const std::size_t first =
      pieces.firstOfDeclaration(name.index, meaning.kind == Meaning::Kind::Parameter || meaning.value);
  for (const Range comment : commentsAbove(pieces, first)) appendWithoutMarks(text, pieces.text(comment));
  const auto behind = std::ranges::lower_bound(pieces.comments(), name.range().end, {}, &Range::start);
  if (text.empty() && behind != pieces.comments().end() &&
      pieces.text({name.range().end, behind->start}).find('\n') == std::string_view::npos)
    appendWithoutMarks(text, pieces.text(*behind));
  return text.erase(text.find_last_not_of('\n') + 1);
}

}  // namespace spry::ide
