// `TProgram`.
#include <cstdio>
#include <utility>

#include "libglslang/model.h"
#include "libglslang/reflection.h"
#include "spry/reflection_text.h"

namespace glslang {

using namespace spry::compat;

class TOwnIoMapResolver final : public TIoMapResolver {};
class TOwnIoMapper final : public TIoMapper {};

struct TProgram::State {
  /// Null after an error.
  std::shared_ptr<const spry::Result> take(const Program::Step& done) {
    log += logOf(done.diagnostics, program->messages);
    return done.result->succeeded() ? done.result : nullptr;
  }

  std::shared_ptr<Program> program = std::make_shared<Program>();
  std::deque<TIntermediate> intermediates;
  std::unique_ptr<TReflection> reflection = std::make_unique<TReflection>(spry::Reflection());
  std::string log;
  std::string tree;
};

TProgram::TProgram() : state(new State()) {}

TProgram::~TProgram() { delete state; }

bool TProgram::link(EShMessages messages) {
  if (std::exchange(linked, true)) return false;
  state->program->messages = messages;
  for (int stage = 0; stage < EShLangCount; ++stage) {
    if (stages[stage].empty()) continue;
    for (const TShader* shader : stages[stage]) state->program->shaders.push_back(shader->getIntermediate()->shader());
    intermediate[stage] =
        &state->intermediates.emplace_back(TIntermediate{state->program, static_cast<spry::Stage>(stage)});
  }
  const auto result = state->take(state->program->check());
  // The trees of the single sources come first, and those are in their own logs.
  if (result) state->tree = result->tree.substr(std::min(result->tree.find("\n\nLinked "), result->tree.size()));
  return result != nullptr;
}

bool TProgram::mapIO(TIoMapResolver* resolver, TIoMapper* mapper) {
  if (!linked) return false;
  // Only a program that was built against glslang's own header can have others.
  if ((resolver && !dynamic_cast<TOwnIoMapResolver*>(resolver)) || (mapper && !dynamic_cast<TOwnIoMapper*>(mapper))) {
    state->log += render(errorSaying("mapIO: spry does not implement an application's own resolver or mapper"));
    return false;
  }
  state->program->mapsIo = true;
  return state->take(state->program->check()) != nullptr;
}

TIoMapResolver* TProgram::getGlslIoResolver(EShLanguage) { return new TOwnIoMapResolver(); }

TIoMapper* GetGlslIoMapper() { return new TOwnIoMapper(); }

const char* TProgram::getInfoLog() { return state->log.c_str(); }

const char* TProgram::getInfoDebugLog() { return state->tree.c_str(); }

bool TProgram::buildReflection(int options) {
  const auto result = linked ? state->take(state->program->reflect(options)) : nullptr;
  if (result) state->reflection = std::make_unique<TReflection>(result->reflection);
  return result != nullptr;
}

void TProgram::dumpReflection() {
  std::fputs(spry::tool::reflectionAsText(state->reflection->original).c_str(), stdout);
}

#define SPRY_LIST(list, counter, getter)                                    \
  int TProgram::counter() const { return state->reflection->list.count(); } \
  const TObjectReflection& TProgram::getter(int index) const { return state->reflection->list.get(index); }

SPRY_LIST(uniforms, getNumUniformVariables, getUniform)
SPRY_LIST(uniformBlocks, getNumUniformBlocks, getUniformBlock)
SPRY_LIST(bufferVariables, getNumBufferVariables, getBufferVariable)
SPRY_LIST(bufferBlocks, getNumBufferBlocks, getBufferBlock)
SPRY_LIST(atomicCounters, getNumAtomicCounters, getAtomicCounter)
SPRY_LIST(inputs, getNumPipeInputs, getPipeInput)
SPRY_LIST(outputs, getNumPipeOutputs, getPipeOutput)

int TProgram::getReflectionIndex(const char* name) const {
  const TReflection& all = *state->reflection;
  for (const TReflection::List* list : {&all.uniforms, &all.uniformBlocks, &all.bufferVariables, &all.bufferBlocks}) {
    if (const int index = list->find(name); index >= 0) return index;
  }
  return -1;
}

int TProgram::getReflectionPipeIOIndex(const char* name, bool isInput) const {
  return (isInput ? state->reflection->inputs : state->reflection->outputs).find(name);
}

unsigned TProgram::getLocalSize(int axis) const {
  return axis >= 0 && axis < 3 ? state->reflection->original.localSize[static_cast<std::size_t>(axis)] : 0;
}

}  // namespace glslang
