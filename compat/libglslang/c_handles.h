// What the handles of glslang's C interface hold. Its enumerations have the values of the C++ ones, so casts convert.
#pragma once

#include "glslang/Include/glslang_c_interface.h"
#include "libglslang/model.h"

struct glslang_shader_s : glslang::TShader {
  using TShader::TShader;

  void setCode(std::string text) {
    code = std::move(text);
    onlyString = code.c_str();
    setStrings(&onlyString, 1);
    spry::compat::Shader& shader = intermediate->edit();
    shader.includes = {};
    shader.remembersIncludes = true;
  }

  std::string code;
  const char* onlyString = nullptr;
  std::string ownPreamble;
  std::string preprocessed;
};

struct glslang_program_s : glslang::TProgram {
  std::vector<unsigned int> words;
  std::string messages;
};

// Only tokens: see `TIoMapper`.
struct glslang_mapper_s {};
struct glslang_resolver_s {};
