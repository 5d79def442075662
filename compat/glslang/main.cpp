// The `glslang` and `glslangValidator` commands: `spry`, with glslang's version and the stand-ins' defaults.
#include "common/stand_in_options.h"
#include "libglslang/version_text.h"
#include "spry/run.h"

namespace spry::tool {
namespace {

// Build systems take the first line apart at its colons, and look for the others.
constexpr Identity kGlslang{
    .name = "glslang",
    .versionLines = "Glslang Version: 11:" SPRY_GLSLANG_VERSION
                    "\n"
                    "ESSL Version: " SPRY_ESSL_VERSION_TEXT
                    "\n"
                    "GLSL Version: " SPRY_GLSL_VERSION_TEXT
                    "\n"
                    "SPIR-V Version " SPRY_SPIRV_VERSION_TEXT
                    "\n"
                    "GLSL.std.450 Version 100, Revision 1\n"
                    "GL_KHR_vulkan_glsl version 100\n"
                    "ARB_GL_gl_spirv version 100\n",
    .bareVersion = "11:" SPRY_GLSLANG_VERSION,
    .setDefaults = compat::setStandInDefaults,
    .marksInvalidListings = false,
    .renamesOnlyNamedEntryPoints = true,
};

}  // namespace
}  // namespace spry::tool

int main(int argc, char** argv) {
  using namespace spry::tool;
  const auto run = [](Arguments arguments, Session& session) { return runCommandLine(arguments, session, kGlslang); };
  return Program{kGlslang.name, ": Error: ", kUsageHint, run}.main(argc, argv);
}
