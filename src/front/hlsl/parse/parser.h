// Recursive descent over the grammar of HLSL. Each rule stands above the function that parses it.
#pragma once

#include "base/scoped.h"
#include "front/hlsl/declare/declarations.h"
#include "front/hlsl/parse/token_stream.h"
#include "front/hlsl/values/classes.h"

namespace spry::hlsl {

class Parser {
 public:
  Parser(Context& context, Preprocessor& preprocessor, const SourceManager& sources, BraceLog& braces)
      : context_(context), tokens_(context, preprocessor, sources, braces) {}

  void parseUnit();

 private:
  using TemplateArguments = std::vector<TemplateArgument>;

  /// What the declarations that are being read belong to.
  struct Enclosure {
    ClassBuilder* builder = nullptr;
    Variable* block = nullptr;
    /// The instance that the next struct is.
    Template::Instance* instance = nullptr;
    /// Set within any instance of a template.
    bool isInTemplate = false;
    /// A `>` closes template arguments, and is no operator.
    bool isInAngles = false;
    /// A struct is open, so the bodies of methods must wait.
    bool isInClass = false;
  };

  struct Nesting : NestingLevel {
    explicit Nesting(Parser& parser) : NestingLevel(parser.tokens_) {}
  };

  /// Reads other tokens in another scope for as long as it lives, and then goes on where the parser was.
  class Replay {
   public:
    Replay(Parser& parser, Position position, Scope* scope, bool isInTemplate = true);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    ~Replay() { parser_.tokens_.seek(resume_); }

   private:
    Parser& parser_;
    Position resume_;
    Nesting nesting_;
    ScopedValue<Scope*> scope_;
    ScopedValue<Flow> flow_;
    ScopedValue<Enclosure> enclosure_;
  };

  /// A name with its qualifiers, and what it means.
  struct Resolved {
    Token token;
    /// The namespace or struct before the last `::`, if any.
    Scope* qualifier = nullptr;
    Entity* entity = nullptr;
    /// Its type is null unless it is one.
    WrittenType written;
  };

  // parse_names.cpp
  Token parseIdentifier();
  Resolved parseName();
  void resolve(Resolved& name);
  Resolved parseDeclaredName();
  std::string adviseOnUnknown(const Resolved& name, const NearMiss& nearMiss, bool mayBeMember = false);
  template <class Consider>
  void forEachVisibleName(const Resolved& name, Consider consider) {
    context_.scopes.forEachName(name.qualifier ? name.qualifier : context_.scope, !name.qualifier, consider);
  }

  // parse_types.cpp
  bool atQualifier();
  bool atDeclaration();
  bool lacksSemicolonAfterBrace();
  void parseQualifiers(Specifiers& specifiers);
  void parseType(Specifiers& specifiers);
  Specifiers parseSpecifiers();
  WrittenType parseTypeName();
  std::optional<WrittenType> tryTypeName();
  WrittenType parseBuiltinType(const Token& name);
  WrittenType parseShapedType(const Token& name);
  const Type* parseObjectType(const ObjectRow& row, Subject at);
  std::uint32_t parseCount(std::uint32_t lowest, std::uint32_t highest);
  const Type* parseDimensions(const Type* element);

  // parse_records.cpp
  const Type* parseStruct();
  void parseStructBody(ClassBuilder& builder);
  const Type* parseEnum();
  void parseConstantBuffer(const Specifiers& specifiers);

  // parse_declarations.cpp
  void parseDeclarationsInBraces();
  void parseDeclarationOrRecover();
  void parseDeclaration(StmtList& out, Attributes attributes = {});
  void parseNamespace();
  void parseUsing();
  void parseTypedef();
  void parseStaticAssert();
  void declareType(const Token& name, WrittenType written);
  Stmt* parseVariable(const Specifiers& specifiers, const Resolved& name);
  Declarator parseDeclarator(const Specifiers& specifiers, const Token& name);
  Initializer parseInitializer();

  // parse_annotations.cpp
  void parseAnnotations(Declarator& declarator);
  Register parseRegister();
  void parsePackOffset(Declarator& declarator);

  // parse_functions.cpp
  bool parseFunction(const Specifiers& specifiers, const Resolved& name);
  Routine* parseSignature(const Specifiers& specifiers, const Token& name, const Type* owner);
  void parseBody(Routine& routine);
  void compileWaitingBody(Routine& routine);
  void readLateDefinition(Routine& routine);
  void compileWantedBodies();

  // parse_templates.cpp
  void parseTemplate();
  std::span<TemplateParameter> parseTemplateParameters();
  Scope* classifyTemplate(Template& generic);
  void skipTemplateBody(Template& generic);
  void declareTemplate(Template& generic, Scope& home);
  void parseFunctionSpecialization();
  TemplateArguments parseTemplateArguments();

  // instantiate_templates.cpp
  Scope* bind(const Template& generic, TemplateArguments& arguments, Subject at);
  Entity* instantiate(Template& generic, TemplateArguments arguments, Subject at);
  void instantiateMember(const Template& member, const Template::Instance& instance);
  Routine* instantiateFunction(Template& generic, const TemplateArguments& given, std::span<Expr* const> arguments,
                               Subject at);
  Routine* readInstance(const Template& generic, Scope* scope);
  Template::Instance* findInstance(const Template& generic, std::span<const TemplateArgument> arguments) const;
  Template::Instance& addInstance(Template& generic, const TemplateArguments& arguments, Subject at);

  // deduce_templates.cpp
  void deduceFromCall(const Template& generic, std::span<Expr* const> arguments, TemplateArguments& deduced);
  void deduce(const Template& generic, const TemplateArgument& actual, TemplateArguments& deduced);
  void deduceList(const Template& generic, std::span<const TemplateArgument> actual, TemplateArguments& deduced);
  const Template* chooseSpecialization(const Template& generic, std::span<const TemplateArgument> arguments,
                                       Scope*& scope);

  // parse_attributes.cpp
  void parseAttributes(Attributes& attributes);
  void parseAttribute(Attributes& attributes);
  void parseLayout(Attributes& attributes);

  // parse_statements.cpp
  Stmt* parseBraces(bool allowsLabels = false);
  void parseStatement(StmtList& out, bool allowsLabels = false);
  void parseSimpleStatement(StmtList& out, Attributes attributes = {});
  Stmt* parseBranch();
  Expr* parseCondition();
  Stmt* parseIf();
  Stmt* parseLoop();
  Stmt* parseDoWhile();
  Stmt* parseSwitch();
  Stmt* parseJump();

  // parse_expressions.cpp
  Expr* parseExpression();
  Expr* parseAssignment();
  Expr* parseConditional();
  Expr* parseBinary(int lowestPrecedence);
  Expr* parseUnary();
  Expr* parsePostfix(Expr* expr);
  Expr* parsePrimary();
  Expr* parseNamed();
  Expr* parseSizeOf();
  Expr* parseEnclosed(TokenKind closer);

  // parse_calls.cpp
  std::vector<Expr*> parseArguments();
  Expr* parseMember(Expr* object);
  Expr* parseCall(const Resolved& name);
  Expr* callOverloads(const Entity& overloads, Expr* object, const TemplateArguments* given,
                      std::span<Expr* const> arguments, Subject at, bool mayFail = false);
  Expr* callOperator(std::string_view symbol, Expr* object, std::span<Expr* const> arguments, Subject at);
  Expr* thisObject(Location location);

  Context& context_;
  TokenStream tokens_;
  Enclosure enclosure_;
  /// Methods whose bodies wait for the end of their struct.
  std::vector<Routine*> waitingMethods_;
  /// The name that was last read. Looking for a type reads one twice, which must not take twice as long at each level.
  struct {
    Position start = 0;
    Position end = 0;
    const Scope* scope = nullptr;
    Resolved name;
  } lastName_;
  HashIndex<Template::Instance*> instances_{8};
  std::size_t instanceCount_ = 0;
};

}  // namespace spry::hlsl
