// Reads types and constants that mention the parameters of a template, which the scope names as placeholders.
//
// Whatever turns out to mention none is read again by the parser proper. So it means what it means anywhere else, and
// its errors are found where the template is declared.
#pragma once

#include <optional>

#include "front/hlsl/parse/parser.h"

namespace spry::hlsl {

/// The name in a template's declaration.
struct Parser::DeclaredName {
  Resolved name;
  /// The instance of a class template that it is a member of, if that is open. Then the rest has not been read.
  const Pattern* owner = nullptr;
  /// What a specialization is for.
  std::optional<Arguments> arguments;
  Position argumentsStart = 0;
};

class Parser::PatternReader {
 public:
  explicit PatternReader(Parser& parser)
      : parser_(parser), context_(parser.context_), tokens_(parser.tokens_), patterns_(parser.patterns_) {}

  /// `generic` and `parameter` say what the arguments are for, and are null where that is not known.
  Arguments readArguments(const Template* generic);
  const Pattern* readArgument(const TemplateParameter* parameter);
  /// Without its dimensions.
  const Pattern* readType();
  const Pattern* readDimensions(const Pattern* element);
  DeclaredName readDeclaredName();

  /// Whether all that it has read is known without substitution.
  bool isSettled() const { return unknowns_ == 0; }

 private:
  bool readQualifiers();
  const Pattern* readName(bool isType);
  const Pattern* readComponent(Resolved& name);
  const Pattern* readMember(const Pattern* owner, const Token& name, bool takesArguments);
  const Pattern* apply(Resolved& name, const Pattern* head, Arguments arguments);
  const Pattern* expandAlias(Template& alias, ArgumentSpan arguments);
  const Pattern* meaningOf(const Resolved& name);
  const Pattern* readLength();
  void readAtom(Arguments& atoms);
  const Pattern* unknown(const Pattern* pattern);

  Parser& parser_;
  Context& context_;
  TokenStream& tokens_;
  PatternTable& patterns_;
  /// Counts placeholders and errors. Tokens that add to it are not for the parser proper.
  int unknowns_ = 0;
};

}  // namespace spry::hlsl
