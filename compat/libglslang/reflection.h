// spry's reflection in glslang's classes.
#pragma once

#include <deque>

#include "glslang/Public/ShaderLang.h"
#include "spry/reflection.h"

namespace glslang {

class TType {
 public:
  const spry::ActiveResource& resource;
};

class TReflection {
 public:
  class List : public std::vector<TObjectReflection> {
   public:
    int count() const { return static_cast<int>(size()); }
    const TObjectReflection& get(int index) const;
    /// -1 if there is none.
    int find(std::string_view name) const;
  };

  explicit TReflection(spry::Reflection reflection);
  TReflection(const TReflection&) = delete;

  const spry::Reflection original;
  List uniforms;
  List uniformBlocks;
  List bufferVariables;
  List bufferBlocks;
  List atomicCounters;
  List inputs;
  List outputs;

 private:
  List convert(const std::vector<spry::ActiveResource>& resources);

  std::deque<TType> types_;
};

}  // namespace glslang
