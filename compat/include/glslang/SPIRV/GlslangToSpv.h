// From a parsed shader or a linked program to SPIR-V.
#ifndef SPRY_GLSLANG_TO_SPV_H
#define SPRY_GLSLANG_TO_SPV_H

#include <string>
#include <vector>

#include "../Include/visibility.h"
#include "Logger.h"

namespace glslang {

class TIntermediate;

struct SpvOptions {
  bool generateDebugInfo = false;    ///< -g
  bool stripDebugInfo = false;       ///< -g0
  bool disableOptimizer = true;      ///< Wins over the next two
  bool optimizeSize = false;         ///< -Os
  bool optimizePerformance = false;  ///< -O
  bool disassemble = false;          ///< --spirv-dis
  /// Has no effect: a module is valid unless a warning has said why it is not.
  bool validate = false;
  bool emitNonSemanticShaderDebugInfo = false;    ///< -gV
  bool emitNonSemanticShaderDebugSource = false;  ///< -gVS
  bool compileOnly = false;                       ///< --no-link

  // These have no effect.
  bool optimizerAllowExpandedIDBound = false;
  const char* compilerSignature = nullptr;
  const char* commandLineArguments = nullptr;
  const char* currentWorkingDirectory = nullptr;
};

/// Adds the module's words to `spirv`. After an error it adds none, and the message goes to `logger`, or else to
/// standard error.
GLSLANG_EXPORT void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned int>& spirv,
                                 spv::SpvBuildLogger* logger, SpvOptions* options = nullptr);
GLSLANG_EXPORT void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned int>& spirv,
                                 SpvOptions* options = nullptr);

/// Write a file, as `-o` does: the words, or `-x`, or `--vn` if `arrayName` is not null.
GLSLANG_EXPORT bool OutputSpvBin(const std::vector<unsigned int>& spirv, const char* path);
GLSLANG_EXPORT bool OutputSpvHex(const std::vector<unsigned int>& spirv, const char* path, const char* arrayName);

GLSLANG_EXPORT void GetSpirvVersion(std::string& text);
GLSLANG_EXPORT int GetSpirvGeneratorVersion();

}  // namespace glslang

#endif
