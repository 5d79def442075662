#include "front/hlsl/parse/pattern_reader.h"

#include <array>
#include <utility>

#include "front/hlsl/expr/literals.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;
using Sort = Pattern::Sort;

// Aliases that each name the one before twice would double the work of matching at each level.
constexpr std::uint64_t kHeaviestPattern = 10'000;

bool atCloser(const TokenStream& tokens) {
  return tokens.at(RightParen) || tokens.at(RightBracket) || tokens.at(LeftBrace) || tokens.at(RightBrace) ||
         tokens.at(Semicolon) || tokens.at(EndOfInput);
}

bool atEndOfArgument(const TokenStream& tokens) {
  return tokens.at(Comma) || tokens.at(Greater) || tokens.at(ShiftRight) || atCloser(tokens);
}

}  // namespace

const Pattern* Parser::PatternReader::unknown(const Pattern* pattern) {
  ++unknowns_;
  return pattern;
}

Arguments Parser::PatternReader::readArguments(const Template* generic) {
  return parser_.parseArgumentList(generic,
                                   [&](const TemplateParameter* parameter) { return readArgument(parameter); });
}

// argument: type dimensions | { atom }
const Pattern* Parser::PatternReader::readArgument(const TemplateParameter* parameter) {
  if (const Pattern* builtin = parser_.tryBuiltinTemplate(parameter)) return builtin;
  const Position start = tokens_.position();
  const int unknownsBefore = unknowns_;
  Arguments atoms;
  if (parser_.atQualifier() || tokens_.word() == Word::Typename || tokens_.word() == Word::Struct) {
    atoms.push_back(readDimensions(readType()));
  } else if (tokens_.atName() || tokens_.atScopeOperator()) {
    const Pattern* first = readName(false);
    const bool isType = first->category == Category::Type && !first->is(Sort::Formula);
    atoms.push_back(isType ? readDimensions(readQualifiers() ? patterns_.withConst(first) : first) : first);
  }
  while (!atEndOfArgument(tokens_)) readAtom(atoms);
  if (unknowns_ != unknownsBefore) return atoms.size() == 1 ? atoms[0] : patterns_.formula(atoms);
  tokens_.seek(start);
  const Pattern* argument = parser_.parseTemplateArgument(parameter);
  return argument->isError() ? unknown(argument) : argument;
}

// Returns whether `const` is among them.
bool Parser::PatternReader::readQualifiers() {
  bool isConst = false;
  while (tokens_.at("const") || parser_.atQualifier()) {
    isConst |= tokens_.at("const");
    const bool isLayout = tokens_.word() == Word::None;
    tokens_.advance();
    if (isLayout) tokens_.skipBalanced();
    if (tokens_.peek().is(LeftBracket)) tokens_.skipAttributes();
  }
  return isConst;
}

// type: qualifiers [ 'typename' | 'struct' | 'enum' ] name qualifiers
const Pattern* Parser::PatternReader::readType() {
  tokens_.skipAttributes();
  bool isConst = readQualifiers();
  if (!tokens_.accept(Word::Typename) && !tokens_.accept(Word::Struct)) tokens_.accept(Word::Enum);
  if (!tokens_.atName() && !tokens_.atScopeOperator()) tokens_.failExpecting("a type");
  const Pattern* type = tokens_.at("auto") ? patterns_.symbol(tokens_.advance().name) : readName(true);
  isConst |= readQualifiers();
  return isConst && !type->value ? patterns_.withConst(type) : type;
}

// dimensions: { '[' [ length ] ']' }
const Pattern* Parser::PatternReader::readDimensions(const Pattern* element) {
  if (!tokens_.at(LeftBracket) || tokens_.peek().is(LeftBracket)) return element;
  const Nesting nesting(parser_);
  const Position start = tokens_.position();
  const int unknownsBefore = unknowns_;
  const Pattern* length = readLength();
  const Pattern* inner = readDimensions(element);
  if (unknowns_ != unknownsBefore || !element->type) return patterns_.array(inner, length);
  tokens_.seek(start);
  const Pattern* array = patterns_.of(parser_.parseDimensions(element->type), element->isConst);
  return array->isError() ? unknown(array) : array;
}

// With its brackets. Null if they are empty.
const Pattern* Parser::PatternReader::readLength() {
  tokens_.advance();
  const Position start = tokens_.position();
  const int unknownsBefore = unknowns_;
  Arguments atoms;
  while (!atCloser(tokens_)) readAtom(atoms);
  tokens_.expect(RightBracket);
  if (atoms.empty()) return nullptr;
  if (unknowns_ != unknownsBefore) return atoms.size() == 1 ? atoms[0] : patterns_.formula(atoms);
  tokens_.seek(start);
  const Expr* length = parser_.parseEnclosed(RightBracket);
  if (length->isError()) return unknown(patterns_.of(errorType()));
  return length->isConstant() && length->type->isIntegerScalar() ? patterns_.constant(*length)
                                                                 : patterns_.formula(atoms);
}

// atom: [ 'typename' ] name | '.' [ 'template' ] identifier | '(' { atom } ')' | '[' { atom } ']' | token
void Parser::PatternReader::readAtom(Arguments& atoms) {
  const bool isType = tokens_.accept(Word::Typename);
  if ((tokens_.atName() && !tokens_.at("const") && !parser_.atQualifier()) || tokens_.atScopeOperator())
    return atoms.push_back(readName(isType));
  if (atCloser(tokens_)) tokens_.failExpecting("a name");
  const Token token = tokens_.advance();
  const auto symbolFor = [&](const Token& word) { return patterns_.symbol(context_.names.intern(word.text())); };
  atoms.push_back(symbolFor(token));
  if (token.is(Dot)) {
    const bool takesArguments = tokens_.accept(Word::Template);
    const Token member = tokens_.word() == Word::Operator ? parser_.parseIdentifier() : tokens_.expect(Identifier);
    atoms.back() = readMember(atoms.back(), member, takesArguments);
  } else if (token.is(LeftParen) || token.is(LeftBracket)) {
    const Nesting nesting(parser_);
    while (!atCloser(tokens_)) readAtom(atoms);
    atoms.push_back(symbolFor(tokens_.expect(token.is(LeftParen) ? RightParen : RightBracket)));
  }
}

// As `parseName`. Where only a type can stand, a `<` after a member of what is open needs no `template`.
const Pattern* Parser::PatternReader::readName(bool isType) {
  const Nesting nesting(parser_);
  Resolved name = parser_.parseComponent(tokens_.acceptScopeOperator() ? context_.globalScope : nullptr);
  const Pattern* meaning = readComponent(name);
  while (tokens_.acceptScopeOperator()) {
    const bool takesArguments = tokens_.accept(Word::Template) || isType;
    if (meaning->isOpen) {
      meaning = readMember(meaning, parser_.parseIdentifier(), takesArguments);
    } else {
      name.written.type = meaning->value ? nullptr : meaning->type;
      name = parser_.parseComponent(parser_.enter(name));
      meaning = readComponent(name);
    }
  }
  if (meaning->weight > kHeaviestPattern)
    context_.diagnostics.fatal(name.token.subject(), Problem::PatternTooLarge, kHeaviestPattern);
  return meaning->isError() ? unknown(meaning) : meaning;
}

const Pattern* Parser::PatternReader::readMember(const Pattern* owner, const Token& name, bool takesArguments) {
  Arguments parts = takesArguments && tokens_.at(Less) ? readArguments(nullptr) : Arguments();
  parts.insert(parts.begin(), {owner, patterns_.symbol(name.name)});
  return patterns_.formula(parts);
}

// After the identifier.
const Pattern* Parser::PatternReader::readComponent(Resolved& name) {
  const Entity* entity = name.entity = parser_.lookUp(name);
  const Name written = name.token.name;
  if (context_.observer && entity) tellUsed(context_, *entity, name.token.location);
  if (entity && entity->sort == Entity::Sort::Placeholder) {
    const Pattern* head = unknown(entity->pattern);
    return head->category == Category::Template && tokens_.at(Less) ? apply(name, head, readArguments(nullptr)) : head;
  }
  if (entity && entity->generic && tokens_.at(Less))
    return apply(name, patterns_.of(*entity->generic), readArguments(entity->generic));
  const Position start = tokens_.position();
  const int unknownsBefore = unknowns_;
  const Pattern* open = nullptr;
  if (!tokens_.at(Less)) {
    if (!entity && isDecltype(written) && tokens_.at(LeftParen)) {
      Arguments atoms;
      readAtom(atoms);
      open = patterns_.formula(atoms);
    }
  } else if (entity ? entity->pattern != nullptr : isBuiltinTemplate(written)) {
    open = patterns_.instance(entity ? entity->pattern : patterns_.builtin(written), readArguments(nullptr));
  } else if (entity ? !entity->templates.empty() : written.text().starts_with("vk::")) {
    // A function's arguments. Or those of a type that is not implemented, which is an error only where it is used.
    const Pattern* formula = readMember(patterns_.symbol(written, entity), name.token, true);
    return isUnimplemented(written.text()) ? unknown(formula) : formula;
  }
  if (unknowns_ != unknownsBefore) return open;
  tokens_.seek(start);
  parser_.resolve(name);
  return meaningOf(name);
}

const Pattern* Parser::PatternReader::apply(Resolved& name, const Pattern* head, Arguments arguments) {
  Template* generic = head->generic;
  if (!generic) return patterns_.instance(head, std::move(arguments));
  if (!anyIsOpen(arguments)) {
    name.entity = parser_.instantiate(*generic, std::move(arguments), name.token.subject());
    name.written = name.entity->written;
    return meaningOf(name);
  }
  if (!parser_.completeArguments(*generic, arguments, name.token.subject())) return patterns_.of(errorType());
  if (generic->sort == Template::Sort::Alias) return expandAlias(*generic, arguments);
  if (generic->sort == Template::Sort::Class) return patterns_.instance(head, std::move(arguments));
  return patterns_.formula(patterns_.key(*generic, arguments)->parts);
}

// An alias is transparent: what is deduced from it is deduced from the type that it stands for.
const Pattern* Parser::PatternReader::expandAlias(Template& alias, ArgumentSpan arguments) {
  const Pattern*& expansion = parser_.templates_.expansionOf(patterns_.key(alias, arguments));
  if (expansion) return expansion;
  parser_.templates_.countInstance(alias.name.subject());
  const Replay replay(parser_, alias.rest, parser_.bind(alias, arguments, alias.inner));
  tokens_.skipAttributes();
  tokens_.expect(Equal);
  return expansion = readDimensions(readType());
}

const Pattern* Parser::PatternReader::meaningOf(const Resolved& name) {
  const Entity* entity = name.entity;
  if (name.written.type) return patterns_.of(name.written);
  if (entity && entity->value && entity->value->isConstant() && entity->value->type->isScalar())
    return patterns_.constant(*entity->value);
  const Pattern* symbol = patterns_.symbol(name.token.name, entity);
  // A call may mean an intrinsic, or a function that its arguments lead to.
  if (entity ||
      (!name.qualifier && (tokens_.at(LeftParen) || findConstant(context_, name.token.name, name.token.location))))
    return symbol;
  if (isUnimplemented(name.token.text())) return unknown(patterns_.formula(std::array{symbol}));
  parser_.reportUndeclared(name);
  if (tokens_.at(Less)) tokens_.skipAngles();
  return patterns_.of(errorType());
}

// declared-name: [ '::' ] { identifier [ template-arguments ] '::' } identifier [ template-arguments ]
Parser::DeclaredName Parser::PatternReader::readDeclaredName() {
  for (Scope* qualifier = tokens_.acceptScopeOperator() ? context_.globalScope : nullptr;;) {
    DeclaredName declared{{parser_.parseIdentifier(), qualifier}};
    Resolved& name = declared.name;
    name.entity = parser_.lookUp(name);
    Template* generic = name.entity ? name.entity->generic : nullptr;
    if (context_.observer && name.entity && (tokens_.at(Less) || tokens_.atScopeOperator()))
      tellUsed(context_, *name.entity, name.token.location);
    declared.argumentsStart = tokens_.position();
    if (tokens_.at(Less)) declared.arguments = readArguments(generic);
    if (!tokens_.acceptScopeOperator()) return declared;
    tokens_.accept(Word::Template);
    if (generic && declared.arguments) {
      const Pattern* owner = apply(name, patterns_.of(*generic), *declared.arguments);
      if (owner->isOpen) return {name, owner};
      name.written.type = owner->type;
    } else if (name.entity) {
      name.written = name.entity->written;
    }
    qualifier = parser_.enter(name);
  }
}

}  // namespace spry::hlsl
