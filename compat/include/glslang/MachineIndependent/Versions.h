// Profiles, targets and the behaviours of extensions, with glslang's values.
#ifndef SPRY_GLSLANG_VERSIONS_H
#define SPRY_GLSLANG_VERSIONS_H

enum EProfile : unsigned {
  EBadProfile = 0,
  ENoProfile = 1,
  ECoreProfile = 2,
  ECompatibilityProfile = 4,
  EEsProfile = 8,
  EProfileCount
};

namespace glslang {

inline const char* ProfileName(EProfile profile) {
  return profile == EEsProfile              ? "es"
         : profile == ECoreProfile          ? "core"
         : profile == ECompatibilityProfile ? "compatibility"
         : profile == ENoProfile            ? "none"
                                            : "unknown profile";
}

/// Whose rules apply. Each number is a version, or 0 for none.
struct SpvVersion {
  unsigned int spv = 0;
  int vulkanGlsl = 0;
  int vulkan = 0;
  int openGl = 0;
  bool vulkanRelaxed = false;
};

enum TExtensionBehavior { EBhMissing, EBhRequire, EBhEnable, EBhWarn, EBhDisable, EBhDisablePartial };

}  // namespace glslang

#endif
