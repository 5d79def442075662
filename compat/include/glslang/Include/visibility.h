// Marks what spry's libglslang exports.
#ifndef SPRY_GLSLANG_VISIBILITY_H
#define SPRY_GLSLANG_VISIBILITY_H

#if defined(_WIN32) && defined(SPRY_BUILDING_SHARED_LIBRARY)
#define GLSLANG_EXPORT __declspec(dllexport)
#elif defined(_WIN32)
#define GLSLANG_EXPORT
#else
#define GLSLANG_EXPORT __attribute__((visibility("default")))
#endif

#endif
