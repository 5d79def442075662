// The rest of glslang's C interface.
#include <algorithm>

#include "glslang/SPIRV/GlslangToSpv.h"
#include "libglslang/c_handles.h"

namespace {

glslang::TIntermediate* stageOf(glslang_program_t* program, glslang_stage_t stage) {
  return stage < GLSLANG_STAGE_COUNT ? program->getIntermediate(static_cast<EShLanguage>(stage)) : nullptr;
}

void generate(glslang_program_t* program, glslang_stage_t stage, glslang::SpvOptions options) {
  spv::SpvBuildLogger logger;
  program->words.clear();
  if (const glslang::TIntermediate* intermediate = stageOf(program, stage)) {
    GlslangToSpv(*intermediate, program->words, &logger, &options);
  } else {
    logger.error("the program has no such stage, or has not been linked");
  }
  program->messages = logger.getAllMessages();
}

}  // namespace

void glslang_get_version(glslang_version_t* version) {
  const glslang::Version own = glslang::GetVersion();
  *version = {own.major, own.minor, own.patch, own.flavor};
}

int glslang_initialize_process() { return 1; }
void glslang_finalize_process() {}

glslang_program_t* glslang_program_create() { return new glslang_program_s(); }
void glslang_program_delete(glslang_program_t* program) { delete program; }
void glslang_program_add_shader(glslang_program_t* program, glslang_shader_t* shader) { program->addShader(shader); }
int glslang_program_link(glslang_program_t* program, int messages) {
  return program->link(static_cast<EShMessages>(messages));
}
int glslang_program_map_io(glslang_program_t* program) { return program->mapIO(); }
int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t* program, glslang_resolver_t*,
                                                    glslang_mapper_t*) {
  return program->mapIO();
}
const char* glslang_program_get_info_log(glslang_program_t* program) { return program->getInfoLog(); }
const char* glslang_program_get_info_debug_log(glslang_program_t* program) { return program->getInfoDebugLog(); }

void glslang_program_set_source_file(glslang_program_t* program, glslang_stage_t stage, const char* name) {
  if (const glslang::TIntermediate* intermediate = name ? stageOf(program, stage) : nullptr)
    intermediate->edit().fallbackName = name;
}

void glslang_program_add_source_text(glslang_program_t* program, glslang_stage_t stage, const char*, size_t) {
  if (const glslang::TIntermediate* intermediate = stageOf(program, stage)) intermediate->edit().quotesSource = true;
}

void glslang_program_SPIRV_generate(glslang_program_t* program, glslang_stage_t stage) { generate(program, stage, {}); }

void glslang_program_SPIRV_generate_with_options(glslang_program_t* program, glslang_stage_t stage,
                                                 glslang_spv_options_t* options) {
  if (!options) return generate(program, stage, {});
  generate(program, stage,
           {options->generate_debug_info, options->strip_debug_info, options->disable_optimizer, options->optimize_size,
            options->optimize_performance, options->disassemble, options->validate,
            options->emit_nonsemantic_shader_debug_info, options->emit_nonsemantic_shader_debug_source,
            options->compile_only});
}

size_t glslang_program_SPIRV_get_size(glslang_program_t* program) { return program->words.size(); }
void glslang_program_SPIRV_get(glslang_program_t* program, unsigned int* words) {
  std::ranges::copy(program->words, words);
}
unsigned int* glslang_program_SPIRV_get_ptr(glslang_program_t* program) { return program->words.data(); }

const char* glslang_program_SPIRV_get_messages(glslang_program_t* program) {
  return program->messages.empty() ? nullptr : program->messages.c_str();
}

glslang_mapper_t* glslang_glsl_mapper_create() { return new glslang_mapper_s(); }
void glslang_glsl_mapper_delete(glslang_mapper_t* mapper) { delete mapper; }
glslang_resolver_t* glslang_glsl_resolver_create(glslang_program_t*, glslang_stage_t) {
  return new glslang_resolver_s();
}
void glslang_glsl_resolver_delete(glslang_resolver_t* resolver) { delete resolver; }
