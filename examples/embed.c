// Compiles a shader through the C interface, with an include file that lives in memory.
#include <stdio.h>
#include <string.h>

#include "spry/spry.h"

static const char shader[] =
    "#version 450\n"
    "#include \"luminance.glsl\"\n"
    "layout(location = 0) in vec3 tint;\n"
    "layout(location = 0) out vec4 colour;\n"
    "void main() { colour = vec4(vec3(luminance(tint)), ALPHA); }\n";

static void find_include(void* context, const char* path, const char* includer, bool is_system,
                         spry_include_answer* answer) {
  const char* text = "float luminance(vec3 c) { return dot(c, vec3(0.21, 0.72, 0.07)); }\n";
  (void)context, (void)includer, (void)is_system;
  if (strcmp(path, "luminance.glsl") == 0) spry_answer_include(answer, path, text, strlen(text));
}

int main(void) {
  spry_compiler* compiler = spry_compiler_create();
  spry_options* options = spry_options_create();
  if (!compiler || !options) return 1;
  spry_options_set(options, SPRY_OPTION_VULKAN_MINOR, 3);
  spry_options_set(options, SPRY_OPTION_ALLOW_INCLUDE, 1);
  spry_options_set_include_callback(options, find_include, NULL);
  spry_options_define(options, "ALPHA", "1.0");

  const spry_source source = {shader, strlen(shader), SPRY_STAGE_FRAGMENT, "tint.frag"};
  spry_result* result = spry_compile(compiler, &source, 1, options);
  if (!result) return 1;
  for (size_t i = 0; spry_result_diagnostic(result, i); ++i) fputs(spry_result_diagnostic(result, i)->text, stderr);
  const bool succeeded = spry_result_status(result) == SPRY_SUCCESS;
  // The module's words are what vkCreateShaderModule takes.
  if (succeeded) printf("%zu words of SPIR-V\n", spry_result_module(result, 0)->word_count);

  spry_result_destroy(result);
  spry_options_destroy(options);
  spry_compiler_destroy(compiler);
  return succeeded ? 0 : 1;
}
