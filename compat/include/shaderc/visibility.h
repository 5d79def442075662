// Marks the functions that spry's libshaderc exports.
#ifndef SPRY_SHADERC_VISIBILITY_H
#define SPRY_SHADERC_VISIBILITY_H

#if defined(SPRY_BUILDING_SHARED_LIBRARY) && defined(_WIN32)
#define SHADERC_EXPORT __declspec(dllexport)
#elif defined(SPRY_BUILDING_SHARED_LIBRARY)
#define SHADERC_EXPORT __attribute__((visibility("default")))
#else
#define SHADERC_EXPORT
#endif

#endif
