#include "front/glsl/parse/front_end.h"

#include "front/glsl/declare/extension_declarations.h"
#include "front/glsl/declare/subroutines.h"
#include "front/glsl/interface/stage_layout.h"
#include "front/glsl/parse/parser.h"
#include "front/glsl/rules/whole_shader_rules.h"
#include "preprocess/preprocessor.h"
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

void compileUnit(Workspace& workspace, Tree& tree, const Options& options, std::string_view name, std::string_view text,
                 Unit& unit, BraceLog& braces) {
  unit.language.isRelaxed = options.relaxedErrors;
  if (options.relaxedVulkan.enabled && unit.language.isVulkan()) unit.language.admitOpenGlFeatures();
  Preprocessor preprocessor(workspace, unit.language, options.source, name, text);
  unit.location = preprocessor.versionLocation();
  Context context(workspace, tree, options, unit);
  if (!unit.language.hasStage) return context.report({unit.location, ""}, Problem::GlslWithoutStage);
  checkVersionForTarget(context);
  Parser(context, preprocessor, workspace.sources, braces).parseUnit();
  finishStage(context);
  checkWholeShader(context, preprocessor.readLocation());
  finishExtensions(context);
  finishSubroutines(context);
}

}  // namespace spry::glsl
