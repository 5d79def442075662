#include "cache/parse.h"

namespace spry {

Parse::Parse(Workspace& workspace, const Options& options, const Language& language, Location start,
             const Script& script, const std::vector<Diagnostic>& reported)
    : tree(workspace), unit(language), feed(script, unit.language, reported) {
  unit.options = &options;
  resume(workspace, language, start);
  if (options.source.language == SourceLanguage::Glsl) {
    glsl.emplace(workspace, tree, options, unit, feed, braces);
  } else {
    hlsl.emplace(workspace, tree, options, unit, feed, braces);
  }
}

void Parse::resume(Workspace& workspace, const Language& language, Location start) {
  unit.location = start;
  unit.language.stage = unit.entry().stage = language.stage;
  unit.language.hasStage = language.hasStage;
  unit.language.version = language.version;
  unit.language.dialect = language.dialect;
  workspace.diagnostics.follow(&warnings);
}

}  // namespace spry
