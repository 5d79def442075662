// Recursive descent over the grammar of GLSL. Each rule stands above the function that parses it.
#pragma once

#include <vector>

#include "front/common/observation.h"
#include "front/glsl/parse/attributes.h"
#include "front/glsl/parse/token_stream.h"
#include "front/glsl/specifiers.h"
#include "tree/spirv_intrinsics.h"

namespace spry::glsl {

class Parser {
 public:
  Parser(Context& context, TokenFeed& feed, const SourceManager& sources, BraceLog& braces)
      : context_(context), tokens_(context, feed, sources, braces) {}

  /// Reads one thing at the top level. Returns false if there is none left.
  bool parseNext();

 private:
  struct Nesting : NestingLevel {
    explicit Nesting(Parser& parser) : NestingLevel(parser.tokens_) {}
  };

  /// A block scope, with the default precisions that are set in it.
  class BlockScope {
   public:
    explicit BlockScope(Parser& parser) : BlockScope(parser, parser.tokens_.current().location) {}
    BlockScope(Parser& parser, Location first)
        : context_(parser.context_),
          names_(context_.scopes),
          observed_(context_.observer, parser.tokens_, context_.scopes.id(), names_.outer(), first),
          precisionCount_(context_.defaults.precisions.size()) {}
    BlockScope(const BlockScope&) = delete;
    BlockScope& operator=(const BlockScope&) = delete;
    ~BlockScope() { context_.defaults.precisions.resize(precisionCount_); }

   private:
    Context& context_;
    Scopes::Guard names_;
    ObservedScope<TokenStream> observed_;
    std::size_t precisionCount_;
  };

  struct KnownNumber {
    const Type* type;
    const Value* value;
  };

  // parse_types.cpp
  bool atType() {
    if (!tokens_.atName()) return tokens_.word() >= Word::Type && tokens_.word() <= Word::Struct;
    const Symbol* symbol = context_.scopes.find(tokens_.current().name);
    return symbol && symbol->kind == Symbol::Kind::Type;
  }
  bool atUnknownType();
  bool lacksSemicolonAfter(const WrittenQualifiers& qualifiers);
  void parseQualifiers(WrittenQualifiers& qualifiers, bool allowsSubroutine = false) {
    if (isQualifier(tokens_.word())) parseSomeQualifiers(qualifiers, allowsSubroutine);
  }
  void parseSomeQualifiers(WrittenQualifiers& qualifiers, bool allowsSubroutine);
  void parseLayout(WrittenQualifiers& qualifiers);
  TypeSpecifier parseTypeSpecifier();
  const Type* parseParametricType();
  const Type* parseStruct();
  /// `block` is null for a struct.
  std::span<Member> parseMembers(const Qualifiers* block);
  void parseMemberDeclaration(const Qualifiers* block, std::vector<Member>& members);
  TypeSpecifier parseInlineBlock(WrittenQualifiers& qualifiers);
  Dimensions parseDimensions() { return tokens_.at(TokenKind::LeftBracket) ? parseSomeDimensions() : Dimensions{}; }
  Dimensions parseSomeDimensions();

  // parse_declarations.cpp
  void parseDeclaration(StmtList& out);
  bool parseQualifierDeclaration(const WrittenQualifiers& qualifiers);
  void parsePrecisionStatement();
  void parseBlock(const WrittenQualifiers& qualifiers);
  void parseAfterType(const WrittenQualifiers& qualifiers, const TypeSpecifier& type, StmtList& out);
  Stmt* parseVariable(const WrittenQualifiers& qualifiers, const TypeSpecifier& type, const Token& name);
  Expr* parseInitializer();
  Function* parseFunction(const WrittenQualifiers& qualifiers, const TypeSpecifier& result, const Token& name);
  std::span<Variable*> parseParameters();

  // parse_statements.cpp
  Stmt* parseBraces(bool allowsLabels = false);
  void parseStatement(StmtList& out, bool allowsLabels = false);
  void parseSimpleStatement(StmtList& out);
  Stmt* parseBranch();
  Stmt* parseAsBlock();
  Stmt* parseLoopBody();
  Stmt* parseIf();
  Stmt* parseFor();
  Stmt* parseWhile();
  Stmt* parseDoWhile();
  Stmt* parseSwitch();
  Stmt* parseJump();
  Expr* parseLoopCondition();
  Expr* parseParenthesized();

  // parse_attributes.cpp
  bool atAttributes();
  void parseAttributes(Attributes& attributes);

  // parse_subroutines.cpp
  void parseSubroutineTypes(WrittenQualifiers& qualifiers);
  void parseSubroutineDeclaration(const WrittenQualifiers& qualifiers);

  // parse_spirv.cpp
  SpirvQualifiers* parseSpirv();
  bool parseSpirvArgument(SpirvQualifiers& spirv);

  // parse_expressions.cpp
  Expr* parseExpression();
  Expr* parseAssignment();
  Expr* parseConditional();
  Expr* parseBranches(Expr* condition);
  Expr* parseBinary(int lowestPrecedence);
  Expr* parseTypeArgument(int lowestPrecedence);
  Expr* parseOperators(Expr* left, int lowestPrecedence);
  Expr* parseOperand();
  Expr* parsePrefixed();
  Expr* parseNumber();
  Expr* parsePostfix(Expr* expr);
  Expr* parsePrimary();
  Expr* parseConstructor(const TypeSpecifier& type);
  Expr* parseCastOrParenthesized();
  Expr* parseGroup();
  template <class Check>
  Expr* parseArguments(Check check);

  Context& context_;
  TokenStream tokens_;
  /// The arguments of the calls that are being parsed, the innermost last.
  std::vector<Expr*> arguments_;
  /// A type that was read as the start of a declaration and turned out to start a constructor.
  const TypeSpecifier* pendingConstructor_ = nullptr;
  /// Those that stand before the declaration being read.
  Attributes attributes_;
  std::vector<Member> spareMembers_;
  NameMap<const KnownNumber*> numbers_{context_.arena};
};

}  // namespace spry::glsl
