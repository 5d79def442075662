// What glslang's command and its library both say of their versions. Tools parse these.
#pragma once

#define SPRY_ESSL_VERSION_TEXT "OpenGL ES GLSL 3.20 glslang Khronos. " SPRY_GLSLANG_VERSION
#define SPRY_GLSL_VERSION_TEXT "4.60 glslang Khronos. " SPRY_GLSLANG_VERSION
#define SPRY_SPIRV_VERSION_TEXT "0x00010600, Revision 1"
