// The stack of open files, and the dispatch of directives.
#include "preprocess/preprocessor.h"

#include <algorithm>

#include "base/check.h"
#include "lex/token_text.h"
#include "source/capacity.h"
#include "spry/options.h"
#include "target/language.h"

namespace spry {
namespace {

using enum TokenKind;

// Without a byte order mark, it shows in the zero half of the first character, which is ASCII.
bool isUtf16(std::string_view text) {
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
         (text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0'));
}

}  // namespace

Preprocessor::Preprocessor(Workspace& workspace, Language& language, const SourceOptions& options,
                           std::string_view name, std::string_view text, DirectiveListener* listener)
    : workspace_(workspace),
      diagnostics_(workspace.diagnostics),
      language_(language),
      options_(options),
      listener_(listener),
      macros_(*this, workspace, language) {
  SourceFile& file = enter(name, text, Location::None);
  const std::size_t skipped = text.size() - file.original.size();
  for (const SourceString& string : options.laterStrings)
    workspace.sources.addString(file, string.offset - std::min(skipped, string.offset), string.name);
  if (options.clientMacros) {
    macros_.predefine("VULKAN", options.clientMacros->vulkan);
    macros_.predefine("GL_SPIRV", options.clientMacros->glSpirv);
  }
  readVersionLine();
  language.enableDefaultExtensions();
  if (options.allowInclude) language.setBehavior(Extension::GOOGLE_include_directive, ExtensionBehavior::Enable);
  if (!options.preamble.empty()) enter("<preamble>", options.preamble, Location::None);
}

SourceFile& Preprocessor::enter(std::string_view name, std::string_view text, Location includedFrom) {
  if (workspace_.sources.totalBytes() + text.size() > capacity::kSourceBytes) {
    diagnostics_.fatal({includedFrom, name}, Problem::SourceSize, capacity::kSourceBytes >> 20);
  }
  SourceFile& file = workspace_.sources.addFile(name, text, includedFrom);
  if (isUtf16(text)) diagnostics_.fatal({file.start, ""}, Problem::Utf16);
  files_.push_back({Lexer(file, workspace_.names, language_, diagnostics_), conditionals_.size()});
  std::shared_ptr<const LexedFile>& lexed = files_.back().lexed;
  if (workspace_.lexedFiles) lexed = workspace_.lexedFiles->find(name, text);
  SPRY_CHECK(!lexed || lexed->text() == text);
  if (lexed) lexer().follow(*lexed, workspace_.textArena);
  return file;
}

void Preprocessor::readFromFile(Token& out) {
  lexer().read(out);
  if (mayBeDirectiveOrEnd(out)) obeyDirectives(out);
}

// Moves on to the first token that is no part of a directive.
void Preprocessor::obeyDirectives(Token& token) {
  while (obeyOne(token)) lexer().read(token);
}

// Returns false unless the token starts a directive or ends an included file.
bool Preprocessor::obeyOne(const Token& token) {
  if (token.is(EndOfInput)) return leaveFile(token);
  if (startsDirective(token)) return runDirective(token), true;
  if (files_.back().guarding != Guarding::Inside) files_.back().guarding = Guarding::None;
  return false;
}

// Returns false at the end of the main file.
bool Preprocessor::leaveFile(const Token& end) {
  for (; conditionals_.size() > files_.back().outerConditionals; conditionals_.pop_back()) {
    const Token& opener = conditionals_.back().directive;
    diagnostics_.report({end.location, ""}, Problem::MissingEndif, opener.name,
                        workspace_.sources.place(opener.location).line);
    diagnostics_.note(opener.location, "it starts here");
  }
  if (files_.size() == 1) return false;
  const bool wasIncluded = lexer().file().includedFrom != Location::None;
  if (wasIncluded && files_.back().guarding == Guarding::Closed)
    guardedFiles_[workspace_.names.intern(lexer().file().name)] = workspace_.textArena.make(files_.back().guarded);
  files_.pop_back();
  if (listener_ && wasIncluded) {
    const Place place = workspace_.sources.place(lexer().location());
    announceLine(Location::None, place.line + 1, format(" \"{}\"", place.name));
  }
  return true;
}

void Preprocessor::runDirective(const Token& hash) {
  struct Directive {
    std::string_view name;
    void (Preprocessor::*run)(const Token&);
  };
  static constexpr Directive kDirectives[] = {
      {"define", &Preprocessor::onDefine},   {"if", &Preprocessor::onIf},
      {"ifdef", &Preprocessor::onIf},        {"ifndef", &Preprocessor::onIf},
      {"endif", &Preprocessor::onEndif},     {"else", &Preprocessor::onElse},
      {"elif", &Preprocessor::onElse},       {"undef", &Preprocessor::onUndef},
      {"include", &Preprocessor::onInclude}, {"extension", &Preprocessor::onExtension},
      {"pragma", &Preprocessor::onPragma},   {"line", &Preprocessor::onLine},
      {"error", &Preprocessor::onError},     {"version", &Preprocessor::onVersion},
  };
  const std::size_t depth = files_.size();
  const int errorsBefore = diagnostics_.errorCount();
  lexer().beginDirective();
  const Token name = hash.is(Hash) ? lexer().next() : hash;
  if (Guarding& guarding = files_.back().guarding; guarding != Guarding::Inside)
    guarding = guarding == Guarding::AtStart && name.text() == "ifndef" ? Guarding::Inside : Guarding::None;
  const Directive* directive = kDirectives;
  while (directive != std::end(kDirectives) && directive->name != name.text()) ++directive;
  if (directive != std::end(kDirectives)) {
    (this->*directive->run)(name);
  } else if (name.text() == "warning" && language_.dialect.directives.followsC) {
    onWarning(name);
  } else if (!name.isEnd()) {
    NearMiss nearMiss(name.text());
    for (const Directive& known : kDirectives) nearMiss.consider(known.name);
    diagnostics_.report(name.subject(), Problem::UnknownDirective, nearMiss);
  }
  if (diagnostics_.errorCount() > errorsBefore && name.text() != "error") blameLookalike(hash.location, workspace_);
  files_[depth - 1].lexer.endDirective();
}

// Also drops whatever is left of macro expansions on the line.
void Preprocessor::expectEndOfLine(const Token& directive, Token next) {
  if (next.isEnd()) return;
  diagnostics_.reportAs(language_.dialect.directives.followsC ? Severity::Warning : language_.relaxableSeverity(),
                        next.subject(), Problem::ExtraTokens, directive.name);
  while (!next.isEnd()) next = macros_.nextUnexpanded();
}

bool Preprocessor::lineDirectiveNamesNextLine() const { return language_.atLeast(330, 100); }

void Preprocessor::announceLine(Location location, int nextLine, std::string_view nameOperand) {
  if (!listener_) return;
  const int operand = lineDirectiveNamesNextLine() ? nextLine : nextLine - 1;
  listener_->lineChanged(location, format("#line {}{}", operand, nameOperand), nextLine);
}

}  // namespace spry
