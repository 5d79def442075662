// The profile of a `#version` line, with glslang's values.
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

}  // namespace glslang

#endif
