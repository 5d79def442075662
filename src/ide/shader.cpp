// A shader's life, and what its compile has reported.
#include "ide/model.h"

namespace spry::ide {
namespace {

std::optional<Span> spanOf(const Model& model, const Position& position) {
  const std::vector<const SourceFile*> read = model.openings(position.realFile);
  if (read.empty() || !model.spotOf(read.front()->start)) return std::nullopt;
  return Span{position.realFile,
              {position.offset, position.offset + static_cast<std::size_t>(position.endColumn - position.column)}};
}

std::vector<Span> includesThatLeadTo(const Model& model, std::string_view name) {
  std::vector<Span> spans;
  const std::vector<const SourceFile*> read = model.openings(name);
  for (const SourceFile* file = read.empty() ? nullptr : read.front(); file && model.spotOf(file->includedFrom);
       file = &model.sources().fileAt(file->includedFrom)) {
    const Spot spot = model.spotOf(file->includedFrom);
    const Written word = model.wordAt(spot);
    const std::size_t end = word ? (*word.pieces)[word.pieces->lastOfDirective(word.index)].range.end : spot.offset;
    spans.push_back({std::string(spot.file), {spot.offset, end}});
  }
  return spans;
}

Finding findingFor(const Model& model, const Diagnostic& diagnostic) {
  Finding finding{
      diagnostic.severity, diagnostic.code,
      diagnostic.token.empty() ? diagnostic.message : format("'{}': {}", diagnostic.token, diagnostic.message),
      spanOf(model, diagnostic.position).value_or(Span{model.input.name, {}})};
  finding.includes = includesThatLeadTo(model, finding.span.file);
  for (const Note& note : diagnostic.notes) {
    if (const std::optional<Span> span = spanOf(model, note.position)) {
      finding.related.push_back({*span, note.message});
    } else {
      finding.message += format("\n{}{}", note.message, note.position.isKnown() ? ": " + note.position.lineText : "");
    }
  }
  for (const Fix& fix : diagnostic.fixes) {
    if (const std::optional<Span> span = spanOf(model, fix.position)) finding.fixes.push_back({*span, fix.replacement});
  }
  return finding;
}

}  // namespace

Shader::Shader(const Source& source, const Options& options) : model_(std::make_unique<Model>()) {
  replace(source, options);
}
Shader::Shader(Shader&& other) noexcept = default;
Shader& Shader::operator=(Shader&& other) noexcept = default;
Shader::~Shader() = default;

void Shader::replace(const Source& source, const Options& options) {
  model_->analyse({std::string(source.name), std::string(source.text),
                   source.hasStage ? std::optional(source.stage) : std::nullopt,
                   source.options ? *source.options : options});
}

const Result& Shader::result() const { return model_->result(); }

Result Shader::preprocess() const {
  return Analysis().preprocessAndForget(model_->input.source(), model_->input.options);
}

bool Shader::reads(std::string_view file) const {
  return file == model_->input.name || !model_->openings(file).empty();
}

std::vector<Finding> Shader::findings() const {
  std::vector<Finding> found;
  for (const Diagnostic& diagnostic : result().diagnostics) found.push_back(findingFor(*model_, diagnostic));
  return found;
}

}  // namespace spry::ide
