// A program that uses glslang's C interface. It must tell the same story on either library.
#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

#include "record.h"

static const char shader_text[] =
    "#version 450\n"
    "#extension GL_GOOGLE_include_directive : require\n"
    "#include \"scale.h\"\n"
    "uniform float depth;\n"
    "layout(binding = 1) uniform sampler2D map;\n"
    "out vec4 colour;\n"
    "void main() { colour = texture(map, vec2(depth)) * SCALE * EXTRA; }\n";
static const char scale_text[] = "#define SCALE 0.25\n";

static glsl_include_result_t* find(void* context, const char* path, const char* includer, size_t depth) {
  glsl_include_result_t* result = malloc(sizeof *result);
  printf("include %s from '%s', depth %zu, for %s\n", path, includer, depth, (const char*)context);
  *result = (glsl_include_result_t){"lib/scale.h", scale_text, strlen(scale_text)};
  return result;
}

static int release(void* context, glsl_include_result_t* result) {
  printf("released, for %s\n", (const char*)context);
  free(result);
  return 0;
}

static void generate(const char* name, glslang_shader_t* shader, glslang_spv_options_t* options) {
  glslang_program_t* program = glslang_program_create();
  glslang_program_add_shader(program, shader);
  const int is_linked = glslang_program_link(program, GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT);
  printf("%s linked: %d\n", name, is_linked);
  record_message(name, glslang_program_get_info_log(program), " stage");
  if (is_linked) {
    printf("mapped: %d\n", glslang_program_map_io(program));
    glslang_program_set_source_file(program, GLSLANG_STAGE_FRAGMENT, "a.frag");
    if (options) {
      glslang_program_SPIRV_generate_with_options(program, GLSLANG_STAGE_FRAGMENT, options);
    } else {
      glslang_program_SPIRV_generate(program, GLSLANG_STAGE_FRAGMENT);
    }
    const size_t count = glslang_program_SPIRV_get_size(program);
    unsigned int* words = calloc(count, sizeof *words);
    glslang_program_SPIRV_get(program, words);
    record_module(name, words, count);
    printf("same words: %d\n", memcmp(words, glslang_program_SPIRV_get_ptr(program), count * sizeof *words) == 0);
    printf("has messages: %d\n", glslang_program_SPIRV_get_messages(program) != NULL);
    free(words);
  }
  glslang_program_delete(program);
}

static void compile(const char* name, const char* code, bool has_callbacks, glslang_spv_options_t* options) {
  const glslang_input_t input = {
      .language = GLSLANG_SOURCE_GLSL,
      .stage = GLSLANG_STAGE_FRAGMENT,
      .client = GLSLANG_CLIENT_VULKAN,
      .client_version = GLSLANG_TARGET_VULKAN_1_1,
      .target_language = GLSLANG_TARGET_SPV,
      .target_language_version = GLSLANG_TARGET_SPV_1_3,
      .code = code,
      .default_version = 100,
      .default_profile = GLSLANG_NO_PROFILE,
      .resource = glslang_default_resource(),
      .callbacks = {NULL, has_callbacks ? find : NULL, has_callbacks ? release : NULL},
      .callbacks_ctx = (void*)name,
  };
  glslang_shader_t* shader = glslang_shader_create(&input);
  glslang_shader_set_preamble(shader, "#define EXTRA 3.0\n");
  glslang_shader_set_options(shader, GLSLANG_SHADER_AUTO_MAP_BINDINGS | GLSLANG_SHADER_AUTO_MAP_LOCATIONS |
                                         GLSLANG_SHADER_VULKAN_RULES_RELAXED);
  glslang_shader_set_default_uniform_block_name(shader, "Globals");
  glslang_shader_set_default_uniform_block_set_and_binding(shader, 2, 3);
  glslang_shader_shift_binding(shader, GLSLANG_RESOURCE_TYPE_COMBINED_SAMPLER, 6);
  const int is_preprocessed = glslang_shader_preprocess(shader, &input);
  printf("%s preprocessed: %d\n", name, is_preprocessed);
  printf("has the scale: %d\n", strstr(glslang_shader_get_preprocessed_code(shader), "0.25") != NULL);
  const int is_parsed = is_preprocessed && glslang_shader_parse(shader, &input);
  printf("%s parsed: %d\n", name, is_parsed);
  record_message(name, glslang_shader_get_info_log(shader), " : ");
  if (is_parsed) generate(name, shader, options);
  glslang_shader_delete(shader);
}

int main(void) {
  glslang_version_t version;
  glslang_get_version(&version);
  printf("%d.%d.%d, initialized: %d\n", version.major, version.minor, version.patch, glslang_initialize_process());

  char settings[] = "MaxDrawBuffers 3 whileLoops 0 MaxDualSourceDrawBuffersEXT 2";
  glslang_resource_t* limits = glslang_resource();
  *limits = *glslang_default_resource();
  glslang_decode_resource_limits(limits, settings);
  printf("limits: %d %d %d %d\n", limits->max_draw_buffers, limits->limits.while_loops, limits->limits.do_while_loops,
         limits->maxDualSourceDrawBuffersEXT);

  FILE* header = fopen("scale.h", "w");
  fputs(scale_text, header);
  fclose(header);
  glslang_spv_options_t debug = {.generate_debug_info = true, .disable_optimizer = true};
  compile("callbacks", shader_text, true, NULL);
  compile("disk", shader_text, false, NULL);
  remove("scale.h");
  compile("absent", shader_text, false, NULL);
  compile("debug", shader_text, true, &debug);
  compile("error", "#version 450\nvoid main() {\n  missing;\n}\n", false, NULL);
  compile("no-main", "#version 450\n", false, NULL);
  glslang_finalize_process();
  return 0;
}
