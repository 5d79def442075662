// #version, #extension, #pragma, #line, #error, #warning and #include.
#include <algorithm>

#include "base/scoped.h"
#include "lex/number.h"
#include "lex/token_text.h"
#include "preprocess/condition.h"
#include "preprocess/preprocessor.h"
#include "source/capacity.h"
#include "source/observer.h"
#include "spry/options.h"
#include "target/language.h"

namespace spry {
namespace {

using enum TokenKind;

constexpr int kEsVersions[] = {100, 300, 310, 320};
constexpr int kDesktopVersions[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};

constexpr Gate kInclude = with(Extension::GOOGLE_include_directive, Extension::ARB_shading_language_include);
constexpr Gate kNamedLine = with(Extension::GOOGLE_cpp_style_line_directive, Extension::ARB_shading_language_include);

constexpr std::pair<std::string_view, Pragma> kPragmas[] = {
    {"STDGL invariant(all)", Pragma::InvariantAll},
    {"use_storage_buffer", Pragma::UseStorageBuffer},
    {"use_vulkan_memory_model", Pragma::UseVulkanMemoryModel},
    {"use_variable_pointers", Pragma::UseVariablePointers},
    {"use_replicated_composites", Pragma::UseReplicatedComposites},
    {"shader_64bit_indexing", Pragma::Indexing64Bit},
    {"promote_uint32_indices", Pragma::PromoteIndices},
};

bool isListed(std::span<const int> versions, std::uint64_t number) {
  return std::any_of(versions.begin(), versions.end(),
                     [&](int known) { return static_cast<std::uint64_t>(known) == number; });
}

LanguageVersion checkVersion(const Token& number, const Token& profile, Diagnostics& diagnostics) {
  const NumberLiteral literal = number.is(Number) ? parseNumber(number.text()) : NumberLiteral{};
  const std::string_view word = profile.text();
  const bool isEs = isListed(kEsVersions, literal.integer);
  if (literal.isFloat || !literal.suffix.empty() || (!isEs && !isListed(kDesktopVersions, literal.integer))) {
    diagnostics.report(number.subject(), Problem::UnknownVersion);
    return word == "es" ? LanguageVersion{320, Profile::Es} : LanguageVersion{460, Profile::Core};
  }
  const int version = static_cast<int>(literal.integer);
  if (isEs && version != 100) {
    if (word != "es") diagnostics.report(number.subject(), Problem::VersionNeedsEs, version);
  } else if (!word.empty() && (version < 150 || (word != "core" && word != "compatibility"))) {
    diagnostics.report(profile.subject(), Problem::VersionProfile, version,
                       version < 150 ? "no profile" : "the profile 'core' or 'compatibility'");
  }
  return {version, isEs ? Profile::Es : word == "compatibility" ? Profile::Compatibility : Profile::Core};
}

struct SpirvNeed {
  Extension extension;
  SpirvVersion version;
};

constexpr SpirvNeed kSpirvNeeds[] = {
    {Extension::EXT_cooperative_matrix_maintenance1, SpirvVersion::V1_3},
    {Extension::EXT_mesh_shader, SpirvVersion::V1_4},
    {Extension::EXT_ray_tracing, SpirvVersion::V1_4},
    {Extension::NV_ray_tracing_motion_blur, SpirvVersion::V1_4},
    {Extension::NV_cooperative_matrix2, SpirvVersion::V1_6},
    {Extension::NV_cooperative_matrix_decode_vector, SpirvVersion::V1_6},
};

void checkSpirvVersion(Extension extension, const Language& language, Diagnostics& diagnostics, Subject at) {
  for (const SpirvNeed& need : kSpirvNeeds) {
    if (need.extension != extension || language.target.spirv >= need.version) continue;
    diagnostics.report(at, Problem::ExtensionNeedsSpirv, static_cast<int>(need.version) >> 8 & 0xFF,
                       need.version < SpirvVersion::V1_6 ? " or later" : "", diagnostics.targetAdvice(need.version));
  }
}

// The two give one stage different execution models.
void checkOneMeshExtension(Extension extension, const Language& language, Diagnostics& diagnostics, Subject at) {
  using enum Extension;
  if (extension != EXT_mesh_shader && extension != NV_mesh_shader) return;
  if (language.wasRequested(extension == EXT_mesh_shader ? NV_mesh_shader : EXT_mesh_shader))
    diagnostics.report(at, Problem::ConflictingExtension);
}

}  // namespace

// If the source starts with '#version' when it is read as `assumed`, moves past that word and returns it.
std::optional<Token> Preprocessor::findVersionLine(LanguageVersion assumed) {
  language_.version = assumed;
  Lexer ahead = lexer();
  if (!ahead.next().is(Hash)) return std::nullopt;
  ahead.beginDirective();
  const Token directive = ahead.next();
  if (directive.text() != "version") return std::nullopt;
  lexer() = ahead;
  return directive;
}

void Preprocessor::readVersionLine() {
  versionLocation_ = lexer().location();
  if (!language_.dialect.directives.hasVersionLine) {
    // As a version, a shader model opens every gate of the preprocessor that no extension guards.
    language_.version = {language_.dialect.directives.version, Profile::Core};
    return;
  }
  // The version decides whether a backslash continues a comment, and such comments may come before it.
  std::optional<Token> found = findVersionLine({460, Profile::Core});
  if (!found) found = findVersionLine(options_.forcedVersion.value_or(options_.defaultVersion));
  if (!found) return;
  const Token& directive = *found;
  versionLocation_ = directive.location;
  const int errorsBefore = diagnostics_.errorCount();
  const Token number = lexer().next();
  const Token profile = lexer().next();
  language_.version = options_.forcedVersion ? *options_.forcedVersion : checkVersion(number, profile, diagnostics_);
  if (language_.isEs() && language_.version.number >= 300 && !language_.makesSpirv() && !options_.forcedVersion &&
      workspace_.sources.place(directive.location).line != 1) {
    language_.report(diagnostics_, directive.subject(), Problem::VersionNotOnFirstLine);
  }
  expectEndOfLine(directive, lexer().next());
  if (diagnostics_.errorCount() > errorsBefore) blameLookalike(directive.location, workspace_);
  lexer().endDirective();
  if (listener_) {
    listener_->keptDirective(directive.location,
                             format("#version {}{}{}", number.text(), profile.isEnd() ? "" : " ", profile.text()));
  }
}

void Preprocessor::onVersion(const Token& directive) {
  diagnostics_.report(directive.subject(),
                      !language_.dialect.directives.hasVersionLine ? Problem::VersionInHlsl : Problem::VersionNotFirst);
}

void Preprocessor::onExtension(const Token& directive) {
  hasSwitched_ = true;
  const Token name = lexer().next();
  const Token colon = lexer().next();
  const Token action = lexer().next();
  const std::string_view verb = action.text();
  const bool enables = verb == "require" || verb == "enable";
  if (!name.is(Identifier) || !colon.is(Colon) || (!enables && verb != "warn" && verb != "disable")) {
    diagnostics_.report(directive.subject(), Problem::ExtensionSyntax);
    return;
  }
  expectEndOfLine(directive, lexer().next());
  if (listener_) listener_->keptDirective(directive.location, format("#extension {} : {}", name.name, verb));

  const auto behavior = enables          ? ExtensionBehavior::Enable
                        : verb == "warn" ? ExtensionBehavior::Warn
                                         : ExtensionBehavior::Disable;
  if (name.text() == "all") {
    if (!enables) return language_.setBehaviorOfAll(behavior);
    return diagnostics_.report(name.subject(), Problem::ExtensionAll);
  }
  const Extension extension = findExtension(name.text());
  const bool isBindless = extension == Extension::ARB_bindless_texture;
  if ((isBindless || extension == Extension::ARB_shader_subroutine) && language_.makesSpirv() &&
      behavior != ExtensionBehavior::Disable) {
    return diagnostics_.reportAs(verb == "require" ? Severity::Error : Severity::Warning, name.subject(),
                                 isBindless ? Problem::BindlessInSpirv : Problem::SubroutinesInSpirv);
  }
  if (enables && !listener_) checkSpirvVersion(extension, language_, diagnostics_, name.subject());
  if (behavior != ExtensionBehavior::Disable && !listener_)
    checkOneMeshExtension(extension, language_, diagnostics_, name.subject());
  if (extension != Extension::None) return language_.setBehavior(extension, behavior);

  NearMiss nearMiss(name.text());
  for (const ExtensionInfo& known : allExtensions()) nearMiss.consider(known.name);
  // Preprocessed text may be meant for a compiler that has the extension.
  const Severity severity = verb == "require" && !listener_ ? Severity::Error : Severity::Warning;
  diagnostics_.reportAs(severity, {name.location, "#extension"}, Problem::UnsupportedExtension, name.name, nearMiss);
}

void Preprocessor::checkPragma(const Token& directive, std::string_view text) {
  if (!language_.dialect.directives.checksPragmas) return;
  const Subject at{directive.location, "#pragma"};
  if (text == "STDGL invariant(all)" && language_.stage == Stage::Fragment && language_.atLeast(kNever, 300))
    language_.report(diagnostics_, at, Problem::InvariantAllInFragment);
  if (!consumePrefix(text, "optimize(") && !consumePrefix(text, "debug(")) return;
  needsParser_ = true;
  if (text != "on)" && text != "off)") {
    language_.report(diagnostics_, at, Problem::PragmaSyntax);
  } else if (isInFunction) {
    language_.report(diagnostics_, at, Problem::PragmaInFunction);
  }
}

// Of DXC's warnings that a source can turn off, only those about conversions have a counterpart here.
void Preprocessor::applyDiagnosticPragma(std::string_view text) {
  if (!consumePrefix(text, "dxc diagnostic ") && !consumePrefix(text, "clang diagnostic ")) return;
  bool isQuiet = language_.pragmas.has(Pragma::QuietConversions);
  if (text == "push") pushedQuiet_.push_back(isQuiet);
  if (text == "pop" && !pushedQuiet_.empty()) {
    isQuiet = pushedQuiet_.back();
    pushedQuiet_.pop_back();
  }
  if (text.ends_with("\"-Wconversion\"") || text.ends_with("\"-Weverything\"")) isQuiet = text.starts_with("ignored");
  isQuiet ? language_.pragmas |= Pragma::QuietConversions : language_.pragmas -= Pragma::QuietConversions;
}

void Preprocessor::onPragma(const Token& directive) {
  hasSwitched_ = true;
  std::string text;
  bool afterWord = false;
  for (Token token = lexer().next(); !token.isEnd(); token = lexer().next()) {
    // It would make the pragma an unknown one, which is ignored.
    if (token.is(Stray)) reportIfLookalike(token.subject(), Severity::Warning, diagnostics_);
    if (afterWord && token.name) text += ' ';
    text += token.text();
    afterWord = static_cast<bool>(token.name);
  }
  if (listener_) listener_->keptDirective(directive.location, "#pragma " + text);
  checkPragma(directive, text);
  if (toLower(text) == "pack_matrix(row_major)") language_.pragmas |= Pragma::RowMajorMatrices;
  if (toLower(text) == "pack_matrix(column_major)") language_.pragmas -= Pragma::RowMajorMatrices;
  if (language_.dialect.directives.followsC) applyDiagnosticPragma(text);
  if (text == "once") {
    const Name identity = files_.back().identity;
    isIncludedOnce_[identity ? identity : workspace_.names.intern(lexer().file().name)] = 1;
  }
  for (const auto& [known, pragma] : kPragmas) {
    if (text == known) language_.pragmas |= pragma;
  }
}

// '#line' expression [ expression | string ]
void Preprocessor::onLine(const Token& directive) {
  // So that `#line 10 __FILE__` keeps the name that messages show.
  const ScopedValue names(macros_.prefersFileNames, true);
  ConditionParser parser(macros_, language_, diagnostics_);
  std::optional<std::int64_t> line = parser.evaluate();
  std::string name(workspace_.sources.place(directive.location).name);
  std::string nameOperand;
  if (line && parser.token().is(String)) {
    const std::string_view quoted = parser.token().text();
    const std::string current = std::exchange(name, quoted.substr(1, quoted.size() - 2));
    if (name != current && language_.dialect.directives.gatesFileNames)
      language_.require(kNamedLine, diagnostics_, parser.token().subject(), "a file name in '#line'");
    nameOperand = format(" {}", quoted);
    parser.advance();
  } else if (line && !parser.token().isEnd()) {
    const std::optional<std::int64_t> number = parser.evaluate();
    name = std::to_string(number.value_or(0));
    nameOperand = " " + name;
    if (!number) line.reset();
  }
  while (!line && !parser.token().isEnd()) parser.advance();
  expectEndOfLine(directive, parser.token());
  if (!line) return;
  constexpr std::int64_t kHighestLine = 2'000'000'000;
  const int nextLine =
      static_cast<int>(std::clamp<std::int64_t>(*line, 0, kHighestLine)) + (lineDirectiveNamesNextLine() ? 0 : 1);
  announceLine(directive.location, nextLine, nameOperand);
  workspace_.sources.renumber(lexer().location(), nextLine, name);
}

void Preprocessor::onError(const Token& directive) {
  diagnostics_.report({directive.location, "#error"}, Problem::ErrorDirective, lexer().restOfLine());
}

void Preprocessor::onWarning(const Token& directive) {
  diagnostics_.report({directive.location, "#warning"}, Problem::WarningDirective, lexer().restOfLine());
}

// Whether reading the file again would do nothing. Those who listen would still miss it.
bool Preprocessor::isGuarded(Name file, std::string_view text) {
  const GuardedFile* known = guardedFiles_.get(file);
  if (!known || listener_ || workspace_.observer || !macros_.find(known->guard)) return false;
  return known->text.data() == text.data() || known->text == text;
}

void Preprocessor::onInclude(const Token& directive) {
  const Subject at{directive.location, "#include"};
  if (language_.dialect.directives.gatesFileNames) language_.require(kInclude, diagnostics_, at);
  std::optional<Lexer::HeaderName> header = lexer().headerName();
  Token following = header ? lexer().next() : macros_.next();
  if (!header && following.is(String)) {
    header = {following.text().substr(1, following.text().size() - 2), false};
    following = macros_.next();
  }
  if (!header) {
    while (!following.isEnd()) following = macros_.next();
    return diagnostics_.report(at, Problem::IncludeSyntax);
  }
  expectEndOfLine(directive, following);
  if (!following.isEnd() && !language_.dialect.directives.followsC) return;
  if (files_.size() > capacity::kIncludeDepth || workspace_.sources.files().size() > capacity::kIncludes) {
    diagnostics_.fatal(at, Problem::IncludeDepth, capacity::kIncludeDepth, capacity::kIncludes);
  }
  const SourceFile& includer = (isInPreamble() ? files_.front() : files_.back()).lexer.file();
  std::string reason;
  const IncludeRequest request{header->path, includer.name, header->isSystem, static_cast<int>(files_.size()), &reason};
  std::optional<IncludedFile> file = options_.include ? options_.include(request) : std::nullopt;
  if (!file) {
    return diagnostics_.report(at, Problem::IncludeNotFound, header->path,
                               reason.empty() ? "" : format(" ({})", reason));
  }
  const Name name = workspace_.names.intern(file->name);
  const Name identity = file->identity.empty() ? name : workspace_.names.intern(file->identity);
  workspace_.sources.noteIncluded(name);
  if (workspace_.observer) workspace_.observer->included(name, directive.location);
  if (isIncludedOnce_[identity] != 0 || isGuarded(name, file->contents())) return;
  if (listener_) announceLine(directive.location, 1, format(" \"{}\"", file->name));
  if (!file->sharedText) file->sharedText = std::make_shared<std::string>(std::move(file->text));
  const std::string_view text = workspace_.sources.keep(std::move(file->sharedText));
  enter(file->name, text, directive.location);
  files_.back().guarded.text = text;
  files_.back().identity = identity;
}

}  // namespace spry
