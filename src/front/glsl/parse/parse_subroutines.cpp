#include "front/glsl/declare/declare_functions.h"
#include "front/glsl/declare/subroutines.h"
#include "front/glsl/observe.h"
#include "front/glsl/parse/parser.h"

namespace spry::glsl {

using enum TokenKind;

// subroutine-types: [ '(' name { ',' name } ')' ]
void Parser::parseSubroutineTypes(WrittenQualifiers& qualifiers) {
  if (!tokens_.accept(LeftParen)) return;
  do {
    const Token name = tokens_.expectName();
    qualifiers.subroutineTypes.push(context_.arena, findSubroutineType(context_, name.name, name.location));
  } while (tokens_.accept(Comma));
  tokens_.expect(RightParen);
}

// subroutine-declaration: type-specifier name ( function | dimensions { ',' name dimensions } ';' )
void Parser::parseSubroutineDeclaration(const WrittenQualifiers& qualifiers) {
  const TypeSpecifier type = parseTypeSpecifier();
  Token name = tokens_.expectName();
  if (!context_.scopes.isGlobal()) context_.report(name.subject(), Problem::SubroutineInFunction);

  if (!tokens_.at(LeftParen)) {
    declareSubroutineUniform(context_, qualifiers, type, {name.name, name.location, parseDimensions()});
    while (tokens_.accept(Comma)) {
      name = tokens_.expectName();
      declareSubroutineUniform(context_, qualifiers, type, {name.name, name.location, parseDimensions()});
    }
  } else if (qualifiers.subroutineTypes.empty()) {
    Function signature = checkResult(context_, qualifiers, type, name.name, name.location);
    const Location parenthesis = tokens_.current().location;
    signature.parameters = parseParameters();
    if (context_.observer) tellParameters(context_, signature.parameters, parenthesis, tokens_.previous().location);
    declareSubroutineType(context_, signature);
  } else {
    WrittenQualifiers ofResult = qualifiers;
    ofResult.layout.erase(Layout::Index);
    return associateSubroutine(context_, qualifiers, *parseFunction(ofResult, type, name));
  }
  tokens_.expectSemicolon();
}

}  // namespace spry::glsl
