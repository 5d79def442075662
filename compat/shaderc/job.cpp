#include "shaderc/job.h"

#include <algorithm>
#include <utility>

#include "common/include_log.h"
#include "shaderc/stage_pragma.h"
#include "support/files.h"
#include "support/numbers.h"
#include "support/other_programs.h"

namespace spry::compat {
namespace {

constexpr std::string_view kVersionLine = "#version ";

bool mayNameStage(std::string_view text) { return text.find(kStagePragma) != std::string_view::npos; }

// The `#line` directives that stand for includes name files, which needs an extension wherever the text goes next.
void allowFileNames(std::string& text, std::string_view name, int lineOffset) {
  const std::size_t version = text.find(kVersionLine);
  const std::size_t start = version == std::string::npos ? 0 : text.find('\n', version) + 1;
  const auto line = std::count(text.data(), text.data() + start, '\n') + 1 - lineOffset;
  text.insert(start, "#extension GL_GOOGLE_include_directive : enable\n#line " + std::to_string(line) + " \"" +
                         std::string(name) + "\"\n");
}

void convertWith(std::vector<std::string> command, shaderc_compilation_status refusal, Outcome& outcome) {
  using enum tool::ToolOutcome::Kind;
  tool::ToolOutcome converted = tool::runSpirvTool(std::move(command), outcome.bytes());
  if (converted.kind == Succeeded) {
    outcome.text = std::move(converted.text);
    outcome.words.clear();
  } else {
    outcome = Outcome::failure(converted.kind == Failed ? refusal : shaderc_compilation_status_internal_error,
                               std::move(converted.text));
  }
}

class JobRunner {
 public:
  JobRunner(const Job& job, const Settings& settings, bool hidesWarnings, Compiler& compiler)
      : job_(job), compiler_(compiler), options_(settings.resolveFor(job.language, job.entryPoint)) {
    options_.warningsAsErrors &= !hidesWarnings;
  }

  Outcome run() {
    if (job_.product == Product::Preprocessed) {
      Outcome outcome = preprocess();
      if (!outcome.includedFiles.empty() && !outcome.text.empty() && job_.language == SourceLanguage::Glsl)
        allowFileNames(outcome.text, job_.name, lineOffset(outcome.text));
      return outcome;
    }
    // Hardly any source has the pragma, so only those that might are preprocessed to look for it.
    mayNameStage_ = !job_.isStageForced && mayNameStage(job_.text);
    if (job_.stage && !mayNameStage_) {
      Outcome outcome = compile(*job_.stage);
      if (!mayNameStage_) return outcome;
    }
    Outcome scan = preprocess();
    if (scan.status != shaderc_compilation_status_success) return scan;
    Outcome refusal{shaderc_compilation_status_invalid_stage};
    std::optional<Stage> stage = findStagePragma(scan.text, job_.name, lineOffset(scan.text), refusal.diagnostics);
    if (!stage) stage = job_.stage;
    if (!refusal.diagnostics.empty()) refusal.status = shaderc_compilation_status_compilation_error;
    return stage && refusal.diagnostics.empty() ? compile(*stage) : refusal;
  }

 private:
  static Outcome outcomeOf(Result result) {
    Outcome outcome{shaderc_compilation_status_compilation_error, "", std::move(result.diagnostics),
                    std::move(result.includedFiles)};
    if (!result.succeeded()) return outcome;
    outcome.status = shaderc_compilation_status_success;
    outcome.text = std::move(result.preprocessed);
    if (!result.modules.empty()) outcome.words = std::move(result.modules.front().words);
    return outcome;
  }

  // Before GLSL 3.30, the line after `#line N` is N + 1.
  int lineOffset(std::string_view preprocessed) const {
    if (job_.language == SourceLanguage::Hlsl) return 0;
    const std::size_t line = preprocessed.find(kVersionLine);
    const auto written = line == std::string_view::npos
                             ? std::nullopt
                             : tool::parseNumber(preprocessed.substr(line + kVersionLine.size(), 3));
    const SourceOptions& source = options_.source;
    const int version = source.forcedVersion ? source.forcedVersion->number
                        : written            ? static_cast<int>(*written)
                                             : source.defaultVersion.number;
    return version > 100 && version < 300 ? 1 : 0;
  }

  // For one reading of the source.
  const Options& freshOptions() {
    options_.source.include = includes_.reader([this](const IncludeRequest& request) {
      std::optional<IncludedFile> file = job_.include(request);
      mayNameStage_ |= file && !job_.isStageForced && mayNameStage(file->contents());
      return file;
    });
    return options_;
  }

  Outcome preprocess() {
    return outcomeOf(compiler_.preprocess({job_.text, job_.stage.value_or(Stage::Vertex), job_.name}, freshOptions()));
  }

  Outcome compile(Stage stage) { return outcomeOf(compiler_.compile({job_.text, stage, job_.name}, freshOptions())); }

  const Job& job_;
  Compiler& compiler_;
  Options options_;
  IncludeLog includes_;
  bool mayNameStage_ = false;
};

// Builds probe for an extension by matching these messages in CMake, often unquoted, where a semicolon breaks the
// command. What comes after a missing extension mostly follows from it, and may well have one.
void keepProbesWorking(std::vector<Diagnostic>& diagnostics) {
  const auto isAboutExtension = [](const Diagnostic& diagnostic) { return diagnostic.code == "unsupported-extension"; };
  const auto first = std::ranges::find_if(diagnostics, isAboutExtension);
  const bool isRequired = std::any_of(first, diagnostics.end(), [&](const Diagnostic& diagnostic) {
    return isAboutExtension(diagnostic) && diagnostic.severity == Severity::Error;
  });
  if (isRequired)
    diagnostics.erase(std::remove_if(first, diagnostics.end(), std::not_fn(isAboutExtension)), diagnostics.end());
  for (Diagnostic& diagnostic : diagnostics) {
    if (isAboutExtension(diagnostic)) std::ranges::replace(diagnostic.message, ';', ',');
  }
}

// Moves the label of spry's line behind the place.
std::string formatMessage(Diagnostic diagnostic, std::string_view name) {
  const Position place = std::exchange(diagnostic.position, {});
  const std::string line = render(diagnostic);
  return (place.isKnown() ? place.file + ':' + std::to_string(place.line) : std::string(name)) +
         (diagnostic.severity == Severity::Error ? ": error" : ": warning") + line.substr(line.find(':'));
}

}  // namespace

Outcome Outcome::failure(shaderc_compilation_status status, std::string message) {
  return {status, "", {{Severity::Error, "", "", std::move(message)}}};
}

std::string_view Outcome::bytes() const { return words.empty() ? text : tool::bytesOf(words); }

std::size_t Outcome::count(Severity severity) const {
  return static_cast<std::size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

std::string Outcome::messages(std::string_view name, std::optional<DiagnosticStyle> excerpts) const {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += formatMessage(diagnostic, name);
    if (!excerpts) continue;
    const std::string annotated = render(diagnostic, *excerpts);
    text.append(annotated, annotated.find('\n') + 1);
  }
  return text;
}

Outcome runJob(const Job& job, const Settings& settings, Compiler& compiler) {
  const bool hidesWarnings = settings.hidesWarnings || job.product == Product::Preprocessed;
  Outcome outcome = JobRunner(job, settings, hidesWarnings, compiler).run();
  keepProbesWorking(outcome.diagnostics);
  if (hidesWarnings)
    std::erase_if(outcome.diagnostics, [](const Diagnostic& found) { return found.severity == Severity::Warning; });
  if (job.product == Product::Assembly && outcome.status == shaderc_compilation_status_success)
    convertWith({"spirv-dis", "--no-color"}, shaderc_compilation_status_internal_error, outcome);
  return outcome;
}

Outcome assemble(std::string_view text, const Settings& settings) {
  const auto word = static_cast<std::uint32_t>(settings.resolve().target.spirv);
  Outcome outcome{shaderc_compilation_status_success, std::string(tool::withoutByteOrderMark(text))};
  convertWith({"spirv-as", "--target-env", "spv1." + std::to_string(word >> 8 & 0xFF), "-o", "-"},
              shaderc_compilation_status_invalid_assembly, outcome);
  return outcome;
}

}  // namespace spry::compat
