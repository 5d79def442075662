// What glslang offers for a process as a whole.
#include "glslang/Public/ShaderLang.h"
#include "glslang/SPIRV/GlslangToSpv.h"
#include "glslang/build_info.h"
#include "libglslang/habits.h"
#include "libglslang/version_text.h"

int ShInitialize() { return 1; }
int ShFinalize() {
  glslang::FinalizeProcess();
  return 1;
}

namespace glslang {

bool InitializeProcess() { return true; }
void FinalizeProcess() { spry::compat::releaseSharedMemory(); }

Version GetVersion() {
  return {GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH, GLSLANG_VERSION_FLAVOR};
}
const char* GetEsslVersionString() { return SPRY_ESSL_VERSION_TEXT; }
const char* GetGlslVersionString() { return SPRY_GLSL_VERSION_TEXT; }
void GetSpirvVersion(std::string& text) { text = SPRY_SPIRV_VERSION_TEXT; }

// The two halves of the generator word in spry's modules. Caches of modules key on these.
int GetKhronosToolId() { return 0; }
int GetSpirvGeneratorVersion() { return 0; }

const char* StageName(EShLanguage stage) {
  constexpr const char* kNames[EShLangCount] = {"vertex",
                                                "tessellation control",
                                                "tessellation evaluation",
                                                "geometry",
                                                "fragment",
                                                "compute",
                                                "ray-generation",
                                                "intersection",
                                                "any-hit",
                                                "closest-hit",
                                                "miss",
                                                "callable",
                                                "task",
                                                "mesh"};
  return stage < EShLangCount ? kNames[stage] : "unknown stage";
}

}  // namespace glslang
