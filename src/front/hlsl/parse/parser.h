// Recursive descent over the grammar of HLSL. Each rule stands above the function that parses it.
#pragma once

#include "base/scoped.h"
#include "front/hlsl/declare/declarations.h"
#include "front/hlsl/expr/overload_tree.h"
#include "front/hlsl/observe.h"
#include "front/hlsl/parse/token_stream.h"
#include "front/hlsl/templates/ordering.h"
#include "front/hlsl/templates/template_table.h"
#include "front/hlsl/values/classes.h"

namespace spry::hlsl {

bool isDecltype(Name name);
/// Whether a name that is not declared is that of a part of HLSL which spry lacks.
bool isUnimplemented(std::string_view typeName);

class Parser {
 public:
  Parser(Context& context, TokenFeed& feed, const SourceManager& sources, BraceLog& braces)
      : context_(context),
        tokens_(context, feed, sources, braces),
        patterns_(context),
        templates_(context),
        overloadTrees_(context) {}

  /// Reads one thing at the top level. Returns false if there is none left.
  bool parseNext();
  void compileWantedBodies();

 private:
  class PatternReader;
  struct DeclaredName;

  /// What the declarations that are being read belong to.
  struct Enclosure {
    ClassBuilder* builder = nullptr;
    Variable* block = nullptr;
    /// Set within any instance of a template.
    bool isInTemplate = false;
    /// A `>` closes template arguments, and is no operator.
    bool isInAngles = false;
    /// A struct is open, so the bodies of methods must wait.
    bool isInClass = false;
    /// A call is reading the default value of a parameter.
    bool isInDefault = false;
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
    ScopedValue<std::uint32_t> dependentNames_;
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

  /// The declaration that an instance is made from, and the arguments for that one's own parameters.
  struct Choice {
    Template* declaration = nullptr;
    Arguments deduced;
  };

  struct OverloadSet {
    const Entity* set = nullptr;
    /// Also its functions that are declared after the call count.
    bool seesLater = false;
  };
  using Overloads = SmallList<OverloadSet, 2>;

  /// What `attempt` gives. If that meets an error, nothing is reported, and the result is false or null.
  template <class Attempt>
  auto trySubstituting(Attempt attempt) -> decltype(attempt()) {
    const ScopedValue substituting(context_.isSubstituting, true);
    try {
      return attempt();
    } catch (const SubstitutionFailed&) {
      return {};
    }
  }

  // parse_names.cpp
  Token parseIdentifier();
  Resolved parseName();
  Resolved parseComponent(Scope* qualifier);
  Entity* lookUp(const Resolved& name);
  void resolve(Resolved& name);
  [[gnu::cold]] void tellResolved(const Resolved& name);
  Scope* enter(const Resolved& name);
  Scope* scopeOfDefinition(Scope& home, Scope& written);
  void reportUndeclared(const Resolved& name);
  Resolved parseDeclaredName();
  Hint adviseOnUnknown(const Resolved& name, const NearMiss& nearMiss, bool mayBeMember = false);
  template <class Consider>
  void forEachVisibleName(const Resolved& name, Consider consider) {
    if (!context_.wantsAdvice()) return;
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
  WrittenType parseDecltype();
  WrittenType parseShapedType(const Token& name);
  const Type* parseObjectType(const ObjectRow& row, Subject at);
  const Type* parseForeignType(const ObjectRow& row, Subject at);
  std::uint32_t parseCount(std::uint32_t lowest, std::uint32_t highest);
  const Type* parseDimensions(const Type* element);

  // parse_records.cpp
  const Type* parseStruct();
  const Type* parseQualifiedStruct();
  void parseStructBody(ClassBuilder& builder);
  const Type* parseEnum();
  void parseConstantBuffer(const Specifiers& specifiers);

  // parse_declarations.cpp
  void parseDeclarationsInBraces();
  void parseDeclarationOrRecover();
  void parseDeclaration(StmtList& out, Attributes attributes = {});
  void parseNamespace();
  void parseNamedNamespace();
  void parseUsing();
  void parseTypedef();
  void parseStaticAssert();
  Entity parseAliasedType();
  void declareType(const Token& name, WrittenType written, const SpirvQualifiers* requirements = nullptr);
  Stmt* parseVariable(const Specifiers& specifiers, const Resolved& name);
  void noteFixedType(const Specifiers& specifiers, const Declarator& declarator);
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

  // parse_templates.cpp
  void parseTemplate();
  std::span<TemplateParameter> parseTemplateParameters(const Template* generic, std::size_t first);
  TemplateParameter parseTemplateParameter(std::size_t place);
  void skipDefaultTemplateArgument(const TemplateParameter& parameter);
  DeclaredName parseTemplateHead(Template& generic);
  void parseOperands(Template& generic);
  bool skipTemplateBody(bool isClass, bool isPastName);

  // declare_templates.cpp
  void declareTemplate(Template& generic, const DeclaredName& declared);
  void declareFunctionTemplate(Template& generic, bool isQualified);
  void declareSpecialization(Template& special, const Entity* named, Arguments arguments);
  void declareMember(Template& member, const Pattern* owner);

  // template_arguments.cpp
  // template-arguments: '<' [ template-argument { ',' template-argument } ] '>'
  template <class ReadOne>
  Arguments parseArgumentList(const Template* generic, ReadOne readOne) {
    Arguments arguments;
    tokens_.expect(TokenKind::Less);
    if (tokens_.acceptClosingAngle()) return arguments;
    do {
      const bool isKnown = generic && arguments.size() < generic->parameters.size();
      arguments.push_back(readOne(isKnown ? &generic->parameters[arguments.size()] : nullptr));
    } while (tokens_.accept(TokenKind::Comma));
    tokens_.expectClosingAngle();
    return arguments;
  }
  Arguments parseTemplateArguments(const Template* generic = nullptr);
  const Pattern* parseTemplateArgument(const TemplateParameter* parameter);
  const Pattern* tryBuiltinTemplate(const TemplateParameter* parameter);
  bool completeArguments(const Template& generic, Arguments& arguments, Subject at);
  const Pattern* convertArgument(const Template& generic, const TemplateParameter& parameter, ArgumentSpan earlier,
                                 const Pattern* constant, Subject at);
  Scope* bind(const Template& declaration, ArgumentSpan arguments, Scope* parent);
  static Entity entityFor(const Token& name, const Pattern* argument);
  Arguments placeholdersOf(const Template& generic);

  // instantiate_templates.cpp
  Entity* instantiate(Template& generic, Arguments arguments, Subject at);
  Instance& nameClass(const Pattern* key, Subject at);
  Instance& defineAlias(const Pattern* key, Subject at);
  Instance& defineVariable(const Pattern* key, Subject at);
  const Type* complete(const Type* type, Subject at);
  void defineClass(const Template& definition, const Instance& instance);
  void defineMember(const Template& member, const Instance& instance);
  Choice chooseDeclaration(const Instance& instance, Subject at);
  std::optional<Arguments> match(const Template& partial, const Pattern* key);

  // instantiate_functions.cpp
  Candidate instantiateFunction(Template& generic, const Arguments& given, std::span<const Operand> operands,
                                const Type* result, Subject at);
  Routine* readSignature(const Template& declaration, ArgumentSpan arguments, const Routine* earlier);
  void readLateDefinition(Routine& routine);
  void parseFunctionSpecialization();
  Routine* findSpecialized(const Scope& home, const Token& name, const std::optional<Arguments>& given,
                           const Routine& special);

  // parse_attributes.cpp
  void parseAttributes(Attributes& attributes);
  void parseAttribute(Attributes& attributes);
  void parseLayout(Attributes& attributes);

  // parse_statements.cpp
  Stmt* parseBraces(bool allowsLabels = false);
  void parseStatement(StmtList& out, bool allowsLabels = false);
  void parseSimpleStatement(StmtList& out, Attributes attributes = {});
  void parseBlockInSwitch(StmtList& out);
  Stmt* parseBranch();
  Expr* parseCondition();
  Stmt* parseIf();
  Stmt* parseLoop();
  Stmt* parseScopedLoop();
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
  ExprList parseArguments();
  Expr* parseMember(Expr* object);
  Expr* parseCall(const Resolved& name);
  std::vector<TemplateArgument> completeForIntrinsic(ArgumentSpan given, Subject at);
  Expr* thisObject(Location location);

  // resolve_calls.cpp
  void addAssociated(Overloads& overloads, Name name, std::span<Expr* const> arguments, bool isDependent);
  Candidates gatherCandidates(const Overloads& overloads, const Arguments* given, std::span<Expr* const> arguments,
                              Subject at);
  Expr* callOverloads(const Overloads& overloads, Expr* object, const Arguments* given,
                      std::span<Expr* const> arguments, Subject at, bool hasRival = false);
  Routine* chooseCandidate(Candidates& candidates, std::size_t operandCount, Subject at);
  void completeParameters(const Routine& routine, Subject at);
  Expr* defaultArgument(const Routine& routine, std::size_t place, Subject at);
  Expr* callOperator(std::string_view symbol, Expr* object, std::span<Expr* const> arguments, Subject at);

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
    bool isDependent = false;
  } lastName_;
  /// Counts the names read that mean something else in each instance of a template. Tokens that add to it are
  /// dependent.
  std::uint32_t dependentNames_ = 0;
  /// What `parseNumericName` gives, for the names that have been tried.
  NameMap<const std::optional<NumericName>*> numericNames_{context_.arena};
  PatternTable patterns_;
  TemplateTable templates_;
  OverloadTrees overloadTrees_;
};

}  // namespace spry::hlsl
