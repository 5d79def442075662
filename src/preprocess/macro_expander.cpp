#include "preprocess/macro_expander.h"

#include <algorithm>

#include "base/scoped.h"
#include "lex/lexer.h"
#include "preprocess/dxc_macros.h"
#include "source/capacity.h"
#include "source/observer.h"
#include "source/workspace.h"
#include "target/language.h"

namespace spry {
namespace {

using enum TokenKind;

// The value of a predefined macro that is a plain number; 0 if there is none.
int predefinedValue(std::string_view name, const Language& language) {
  const LanguageVersion version = language.version;
  const Client client = language.target.client;
  const bool hasProfiles = !language.isEs() && version.number >= 150;
  const std::pair<std::string_view, int> values[] = {
      {"__VERSION__", version.number},
      {"__HLSL_VERSION", language.dialect.directives.versionMacro},
      {"__spirv__", language.dialect.directives.spirvMacro},
      {"VULKAN", client == Client::Vulkan ? 100 : 0},
      {"GL_SPIRV", client == Client::OpenGL ? 100 : 0},
      {"GL_ES", language.isEs()},
      {"GL_FRAGMENT_PRECISION_HIGH", language.atLeast(130, 100)},
      {"GL_core_profile", hasProfiles},
      {"GL_compatibility_profile", hasProfiles && version.profile == Profile::Compatibility},
  };
  for (const auto& [known, value] : values) {
    if (known == name) return value;
  }
  constexpr std::string_view kStageMacros[] = {"GL_VERTEX_SHADER",
                                               "GL_TESSELLATION_CONTROL_SHADER",
                                               "GL_TESSELLATION_EVALUATION_SHADER",
                                               "GL_GEOMETRY_SHADER",
                                               "GL_FRAGMENT_SHADER",
                                               "GL_COMPUTE_SHADER"};
  const std::size_t stage = ordinal(language.stage);
  if (stage < std::size(kStageMacros) && name == kStageMacros[stage]) return language.hasStage && !language.isEs();
  const Extension found = findExtension(name);
  if (found == Extension::ARB_shader_subroutine && language.makesSpirv()) return 0;
  const ExtensionInfo& extension = describe(found);
  const int first = language.isEs() ? extension.es : extension.desktop;
  return first != 0 && version.number >= first ? 1 : 0;
}

std::optional<int> unlessZero(int value) { return value == 0 ? std::nullopt : std::optional(value); }

Token spelled(TokenKind kind, Name text, Location location) {
  Token token;
  token.kind = kind;
  token.name = text;
  token.location = location;
  return token;
}

Meaning meaningOf(Name name, const Macro& macro) {
  return {.kind = Meaning::Kind::Macro, .name = name, .location = macro.location, .macro = &macro};
}

void appendEscaped(std::string& out, std::string_view text) {
  for (const char c : text) {
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
}

}  // namespace

MacroExpander::MacroExpander(TokenSource& files, Workspace& workspace, const Language& language)
    : source(&files),
      arena_(workspace.textArena),
      names_(workspace.names),
      sources_(workspace.sources),
      language_(language),
      diagnostics_(workspace.diagnostics),
      observer_(workspace.observer) {}

Macro* MacroExpander::predefined(Name name) {
  const std::string_view text = name.text();
  if (!text.starts_with("GL_") && !text.starts_with("__") && text != "VULKAN") return &undefined_;
  const Dialect::Directives& directives = language_.dialect.directives;
  if (text == "__LINE__" || text == "__FILE__")
    return arena_.make(Macro{text == "__LINE__" ? Macro::Kind::Line : Macro::Kind::File});
  if (text == "__COUNTER__" && directives.followsC) return arena_.make(Macro{Macro::Kind::Counter});
  if (directives.hasDxcMacros) return numberMacro(dxcMacroValue(text, language_));
  return numberMacro(unlessZero(predefinedValue(text, language_)));
}

void MacroExpander::predefine(std::string_view name, int value) {
  macros_[names_.intern(name)] = numberMacro(unlessZero(value));
}

Macro* MacroExpander::numberMacro(std::optional<int> value) {
  if (!value) return &undefined_;
  Macro macro;
  macro.kind = Macro::Kind::Object;
  Token number = spelled(Number, names_.intern(std::to_string(*value)), Location::None);
  // As in any definition, so that a '#define' may repeat it.
  number.followsSpace = true;
  macro.body = {arena_.make(number), 1};
  return arena_.make(macro);
}

void MacroExpander::define(Name name, const Macro& macro) {
  if (changes) changes->push_back({name, find(name), true});
  const Macro* defined = macros_[name] = arena_.make(macro);
  if (observer_) observer_->declared(meaningOf(name, *defined), ScopeId::Global);
}

void MacroExpander::undefine(Name name) {
  if (changes) changes->push_back({name, find(name), false});
  macros_[name] = &undefined_;
}

[[gnu::cold, gnu::noinline]] void MacroExpander::tellUse(const Token& name, const Macro& macro) {
  observer_->used(meaningOf(name.name, macro), name.location);
}

bool MacroExpander::isDefined(const Token& name) {
  if (tested) tested->push_back(name.name);
  const Macro* macro = find(name.name);
  if (macro && observer_) tellUse(name, *macro);
  return macro != nullptr;
}

void MacroExpander::readAfterRun(Token& out) {
  while (!runs_.empty() && !isInRun() && !runs_.back().isArgument) pop();
  if (runs_.empty()) return source->readFromFile(out);
  if (isInRun()) return readFromRun(out);
  out = {};
}

bool MacroExpander::isFromMacro(const Token& token) const {
  return isExpanding() || sources_.expansion(token.location) != nullptr;
}

Token MacroExpander::next() {
  Token token;
  read(token);
  if (tested && token.is(Identifier)) tested->push_back(token.name);
  return token;
}

Token MacroExpander::nextUnexpanded() {
  Token token;
  readUnexpanded(token);
  return token;
}

void MacroExpander::expandAll(Token& token) {
  for (; token.is(Identifier) && !token.isFrozen; readUnexpanded(token)) {
    if (tested) tested->push_back(token.name);
    Macro* macro = find(token.name);
    if (!macro || !expand(token, *macro)) return;
  }
}

// Returns false if `name`, which it may change, stands for itself.
bool MacroExpander::expand(Token& name, Macro& macro) {
  if (macro.isExpanding) {
    name.isFrozen = true;
    return false;
  }
  if (macro.kind >= Macro::Kind::Line) {
    if (observer_) tellUse(name, macro);
    name = currentPlace(name, macro.kind);
    return false;
  }
  if (macro.kind == Macro::Kind::Function || macro.pastes) return expandCall(name, macro);
  const Location location = beginExpansion(name, macro);
  // Most such macros stand for one number or type.
  if (macro.body.size() == 1 && !mayExpand(macro.body.front())) {
    name = macro.body.front();
    name.location = location;
    return false;
  }
  runs_.push({macro.body.data(), macro.body.data() + macro.body.size(), &macro, nullptr, location, false});
  macro.isExpanding = true;
  return true;
}

Location MacroExpander::beginExpansion(const Token& name, const Macro& macro) {
  charge(macro.body.size() + 1, name);
  if (observer_) tellUse(name, macro);
  return sources_.addExpansion({name.name, name.location, macro.location});
}

Token MacroExpander::stringify(std::span<const Token> argument, Location location) {
  std::string text = "\"";
  for (const Token& token : argument) {
    if (token.followsSpace && text.size() > 1) text += ' ';
    appendEscaped(text, token.text());
  }
  const Token token = spelled(String, names_.intern(text + '"'), location);
  charge(text.size(), token);
  return token;
}

bool MacroExpander::namesFiles() const {
  return prefersFileNames || !language_.dialect.directives.gatesFileNames ||
         language_.isEnabled(Extension::GOOGLE_cpp_style_line_directive);
}

Token MacroExpander::currentPlace(const Token& name, Macro::Kind kind) {
  if (kind == Macro::Kind::Counter) return spelled(Number, names_.intern(std::to_string(counter++)), name.location);
  const Place place = sources_.place(name.location);
  std::string text = kind == Macro::Kind::Line ? std::to_string(place.line) : std::string(place.name);
  if (kind == Macro::Kind::File && (text.empty() || !std::all_of(text.begin(), text.end(), isDigit))) {
    if (namesFiles()) {
      text = "\"";
      appendEscaped(text, place.name);
      return spelled(String, names_.intern(text + '"'), name.location);
    }
    text = "0";
  }
  return spelled(Number, names_.intern(text), name.location);
}

Name MacroExpander::takeFingerprint(Macro& macro, Interner& fingerprints) {
  std::vector<std::uint32_t> words{static_cast<std::uint32_t>(macro.kind), macro.isVariadic,
                                   static_cast<std::uint32_t>(macro.parameters.size()),
                                   static_cast<std::uint32_t>(macro.body.size())};
  for (const std::span<const Token> body : {macro.body, macro.shortBody}) {
    for (const Token& token : body) {
      words.push_back(static_cast<std::uint32_t>(token.kind) << 1 | (token.followsSpace ? 1 : 0));
      words.push_back(token.is(MacroParameter) ? token.parameter : token.name ? token.name.index() : 0);
    }
  }
  return macro.fingerprint =
             fingerprints.intern({reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]});
}

void MacroExpander::pop() {
  Run& run = runs_.back();
  if (run.macro) run.macro->isExpanding = false;
  if (run.storage) spareBuffers_.push(run.storage);
  runs_.pop();
}

void MacroExpander::failTooLarge(Location at, Name name) {
  diagnostics_.fatal({at, name.text()}, Problem::MacroExpansionSize, capacity::kMacroTokens);
}

}  // namespace spry
