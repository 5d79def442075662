#include "front/glsl/parse/front_end.h"

#include "front/glsl/declare/extension_declarations.h"
#include "front/glsl/declare/subroutines.h"
#include "front/glsl/interface/stage_layout.h"
#include "front/glsl/rules/whole_shader_rules.h"
#include "preprocess/token_feed.h"
#include "spry/options.h"

namespace spry::glsl {
namespace {

void checkVersionForTarget(Context& context) {
  Language& language = context.language;
  const int oldest = language.isEs() ? 310 : language.isVulkan() ? 140 : 330;
  const Subject at{context.unit.location, "#version"};
  if (!language.makesSpirv()) return;
  if (language.version.number < oldest) {
    context.report(at, Problem::VersionTooOld, language.isVulkan() ? "Vulkan" : "OpenGL",
                   language.isVulkan() ? 140 : 330);
    // The rest of the shader is most likely written for a recent version.
    language.version =
        language.version.number == 300 ? LanguageVersion{310, Profile::Es} : LanguageVersion{450, Profile::Core};
  } else if (language.version.profile == Profile::Compatibility) {
    context.diagnostics.report(at, Problem::CompatibilityProfile);
    language.version.profile = Profile::Core;
  }
}

}  // namespace

void FrontEnd::prepare(Language& language, const Options& options) {
  if (options.relaxedVulkan.enabled && language.isVulkan()) language.admitOpenGlFeatures();
}

FrontEnd::FrontEnd(Workspace& workspace, Tree& tree, const Options& options, Unit& unit, TokenFeed& feed,
                   BraceLog& braces)
    : feed_(feed), context_(workspace, tree, options, unit) {
  if (!unit.language.hasStage) {
    context_.report({unit.location, ""}, Problem::GlslWithoutStage);
    return;
  }
  checkVersionForTarget(context_);
  parser_.emplace(context_, feed, workspace.sources, braces);
}

void FrontEnd::finish() {
  if (!parser_) return;
  finishStage(context_);
  checkWholeShader(context_, feed_.endLocation());
  finishExtensions(context_);
  finishSubroutines(context_);
}

}  // namespace spry::glsl
