// The part of glslang's C++ interface that engines use, as spry implements it. It needs C++11.
//
// glslang's tree is not here: `TIntermediate` and `TType` are opaque. The data members of the classes lie where
// glslang's do, so that a program which was built against its header also runs on this library.
#ifndef SPRY_GLSLANG_SHADER_LANG_H
#define SPRY_GLSLANG_SHADER_LANG_H

#include <cstring>
#include <list>
#include <string>
#include <utility>
#include <vector>

#include "../Include/ResourceLimits.h"
#include "../Include/visibility.h"
#include "../MachineIndependent/Versions.h"
#include "ShaderEnums.h"

/// There is nothing to set up or tear down, so these four may be left out.
extern "C" GLSLANG_EXPORT int ShInitialize();
extern "C" GLSLANG_EXPORT int ShFinalize();

namespace glslang {

GLSLANG_EXPORT bool InitializeProcess();
GLSLANG_EXPORT void FinalizeProcess();

struct Version {
  int major;
  int minor;
  int patch;
  const char* flavor;
};

GLSLANG_EXPORT Version GetVersion();
GLSLANG_EXPORT const char* GetEsslVersionString();
GLSLANG_EXPORT const char* GetGlslVersionString();
GLSLANG_EXPORT int GetKhronosToolId();
extern "C" GLSLANG_EXPORT const char* StageName(EShLanguage stage);

/// One stage of a shader or a program, for `GlslangToSpv`.
class TIntermediate;
class TType;

struct TInputLanguage {
  EShSource languageFamily;
  EShLanguage stage;
  EShClient dialect;
  int dialectVersion;
  bool vulkanRulesRelaxed;
};

struct TClient {
  EShClient client;
  EShTargetClientVersion version;
};

struct TTarget {
  EShTargetLanguage language;
  EShTargetLanguageVersion version;
  bool hlslFunctionality1;
};

struct TEnvironment {
  TInputLanguage input;
  TClient client;
  TTarget target;
};

/// One source: set it up, `parse` it, and add it to a `TProgram`.
class GLSLANG_EXPORT TShader {
 public:
  /// Answers `#include`. `"file"` goes to `includeLocal` and then to `includeSystem`; `<file>` only to the latter.
  class Includer {
   public:
    /// For a failure, the name is empty and the data says why.
    struct IncludeResult {
      IncludeResult(const std::string& name, const char* data, size_t length, void* context)
          : headerName(name), headerData(data), headerLength(length), userData(context) {}

      const std::string headerName;
      const char* const headerData;
      const size_t headerLength;
      void* userData;
    };

    virtual IncludeResult* includeSystem(const char* /*path*/, const char* /*includer*/, size_t /*depth*/) {
      return nullptr;
    }
    virtual IncludeResult* includeLocal(const char* /*path*/, const char* /*includer*/, size_t /*depth*/) {
      return nullptr;
    }
    virtual void releaseInclude(IncludeResult* result) = 0;
    virtual ~Includer() {}
  };

  class ForbidIncluder : public Includer {
   public:
    void releaseInclude(IncludeResult*) override {}
  };

  explicit TShader(EShLanguage language);
  TShader(const TShader&) = delete;
  TShader& operator=(const TShader&) = delete;
  virtual ~TShader();

  // The source is the strings, joined. They and the preamble must last until `parse`, which copies them. A string whose
  // length is negative or not given ends at a zero byte.
  void setStrings(const char* const* texts, int count);
  void setStringsWithLengths(const char* const* texts, const int* sizes, int count);
  void setStringsWithLengthsAndNames(const char* const* texts, const int* sizes, const char* const* names, int count);
  void getStrings(const char* const*& texts, int& count) { texts = strings, count = numStrings; }
  /// Read as if it stood right after the `#version` line.
  void setPreamble(const char* text) { preamble = text; }
  void setOverrideVersion(int version);
  /// The entry point's name in the module, and in the source. In GLSL, the first counts only beside the second.
  void setEntryPoint(const char* name);
  void setSourceEntryPoint(const char* name);
  /// Names a source whose strings have no names.
  void setSourceFile(const char* name);

  /// Gives the language, and the value of the macro `VULKAN` or `GL_SPIRV`. A source that does not compile as the
  /// constructor's stage is compiled as this one.
  void setEnvInput(EShSource source, EShLanguage language, EShClient dialect, int version) {
    environment.input = {source, language, dialect, version, environment.input.vulkanRulesRelaxed};
  }
  /// Decides, with `EShMsgVulkanRules`, whether Vulkan's rules apply.
  void setEnvClient(EShClient client, EShTargetClientVersion version) { environment.client = {client, version}; }
  void setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version) {
    environment.target = {language, version, environment.target.hlslFunctionality1};
  }
  void setEnvTargetHlslFunctionality1() { environment.target.hlslFunctionality1 = true; }
  bool getEnvTargetHlslFunctionality1() const { return environment.target.hlslFunctionality1; }
  /// The module exports its functions, and needs no entry point.
  void setCompileOnly() { compileOnly = true; }
  bool getCompileOnly() const { return compileOnly; }

  // Automatic numbers are always given. Shifts and sets take effect with `TProgram::mapIO`.
  void setAutoMapBindings(bool enable);
  void setAutoMapLocations(bool enable);
  void setBindingsPerResourceType();
  void addUniformLocationOverride(const char* name, int location);
  void setUniformLocationBase(int base);
  void setShiftBinding(TResourceType type, unsigned int base);
  void setShiftBindingForSet(TResourceType type, unsigned int base, unsigned int set);
  void setShiftSamplerBinding(unsigned int base);
  void setShiftTextureBinding(unsigned int base);
  void setShiftImageBinding(unsigned int base);
  void setShiftUboBinding(unsigned int base);
  void setShiftCbufferBinding(unsigned int base);
  void setShiftSsboBinding(unsigned int base);
  void setShiftUavBinding(unsigned int base);
  /// The set of the resources that name none; or a name, a set and a binding for each of some resources.
  void setResourceSetBinding(const std::vector<std::string>& words);
  void setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode);

  // Compiling a shader that was written for OpenGL for Vulkan.
  void setEnvInputVulkanRulesRelaxed() { environment.input.vulkanRulesRelaxed = true; }
  bool getEnvInputVulkanRulesRelaxed() const { return environment.input.vulkanRulesRelaxed; }
  void setGlobalUniformBlockName(const char* name);
  void setGlobalUniformSet(unsigned int set);
  void setGlobalUniformBinding(unsigned int binding);
  void setAtomicCounterBlockName(const char* name);
  void setAtomicCounterBlockSet(unsigned int set);
  void addBlockStorageOverride(const char* block, TBlockStorageClass backing);

  void setInvertY(bool enable);
  void setNoStorageFormat(bool enable);
  void setNanMinMaxClamp(bool enable);
  void setDiscardIsTerminate(bool enable);
  void setDxPositionW(bool enable);
  void setHlslIoMapping(bool enable);
  void setFlattenUniformArrays(bool enable);

  /// Makes `OpSource` quote the source that was parsed, as `EShMsgDebugInfo` does.
  void addSourceText(const char* text, size_t length);

  // These have no effect: `SpvOptions` decides the debug information.
  void setDebugInfo(bool enable);
  void addProcesses(const std::vector<std::string>& processes);
  void setUniqueId(unsigned long long id);
  void setEnhancedMsgs();

  /// `version` and `profile` stand in for a missing `#version` line, and with `force` for any. `forwardCompatible` has
  /// no effect.
  bool parse(const TBuiltInResource* limits, int version, EProfile profile, bool force, bool forwardCompatible,
             EShMessages messages, Includer& includer);
  bool parse(const TBuiltInResource* limits, int version, EProfile profile, bool force, bool forwardCompatible,
             EShMessages messages) {
    ForbidIncluder none;
    return parse(limits, version, profile, force, forwardCompatible, messages, none);
  }
  bool parse(const TBuiltInResource* limits, int version, bool forwardCompatible, EShMessages messages,
             Includer& includer) {
    return parse(limits, version, ENoProfile, false, forwardCompatible, messages, includer);
  }
  bool parse(const TBuiltInResource* limits, int version, bool forwardCompatible, EShMessages messages) {
    return parse(limits, version, ENoProfile, false, forwardCompatible, messages);
  }
  bool preprocess(const TBuiltInResource* limits, int version, EProfile profile, bool force, bool forwardCompatible,
                  EShMessages messages, std::string* output, Includer& includer);

  const char* getInfoLog();
  const char* getInfoDebugLog();
  EShLanguage getStage() const { return stage; }
  /// For a program of this shader alone.
  TIntermediate* getIntermediate() const { return intermediate; }

 protected:
  void* reserved0 = nullptr;
  EShLanguage stage;
  void* reserved1 = nullptr;
  TIntermediate* intermediate;
  void* reserved2 = nullptr;
  const char* const* strings = nullptr;
  const int* lengths = nullptr;
  const char* const* stringNames = nullptr;
  int numStrings = 0;
  const char* preamble = "";
  std::string sourceEntryPointName;
  int overrideVersion = 0;
  TEnvironment environment = {};
  bool compileOnly = false;

 private:
  void load(const TBuiltInResource* limits, int version, EProfile profile, bool force, EShMessages messages);
};

/// A uniform, block, input or output that a program uses.
class GLSLANG_EXPORT TObjectReflection {
 public:
  static TObjectReflection badReflection() { return TObjectReflection(); }

  const TType* getType() const { return type; }
  /// -1 if it has none.
  int getBinding() const;
  /// 4095 if it has none.
  unsigned int layoutLocation() const;
  /// Prints one line, as `spry -q` does.
  void dump() const;

  std::string name;
  int offset = -1;
  /// OpenGL's constant for the type.
  int glDefineType = -1;
  /// The bytes of a block; otherwise the elements of an array, or 1.
  int size = -1;
  /// Of its block.
  int index = -1;
  /// Of the block that holds an HLSL buffer's counter.
  int counterIndex = -1;
  int numMembers = -1;
  int arrayStride = 0;
  int topLevelArraySize = -1;
  int topLevelArrayStride = 0;
  EShLanguageMask stages = EShLanguageMask(0);

 protected:
  friend class TReflection;
  TObjectReflection() {}

  const TType* type = nullptr;
};

/// All stages of a program always share one numbering, which is what glslang's GLSL mapper and resolver are for. So
/// these are only tokens to pass to `mapIO`, and to delete. An application's own would need glslang's tree.
class GLSLANG_EXPORT TIoMapResolver {
 public:
  virtual ~TIoMapResolver() {}

 private:
  friend class TOwnIoMapResolver;
  TIoMapResolver() {}
};

class GLSLANG_EXPORT TIoMapper {
 public:
  virtual ~TIoMapper() {}

 private:
  friend class TOwnIoMapper;
  TIoMapper() {}
};

GLSLANG_EXPORT TIoMapper* GetGlslIoMapper();

/// Shaders that are linked together. After `link`, it no longer needs them.
class GLSLANG_EXPORT TProgram {
 public:
  TProgram();
  TProgram(const TProgram&) = delete;
  TProgram& operator=(const TProgram&) = delete;
  virtual ~TProgram();

  void addShader(TShader* shader) { stages[shader->getStage()].push_back(shader); }
  std::list<TShader*>& getShaders(EShLanguage stage) { return stages[stage]; }
  bool link(EShMessages messages);
  bool mapIO(TIoMapResolver* resolver = nullptr, TIoMapper* mapper = nullptr);
  TIoMapResolver* getGlslIoResolver(EShLanguage stage);
  /// Null before `link`, and for a stage that the program lacks.
  TIntermediate* getIntermediate(EShLanguage stage) const { return intermediate[stage]; }
  const char* getInfoLog();
  const char* getInfoDebugLog();

  /// Fills the lists below. `options` are `EShReflectionOptions`. An index outside a list gives `badReflection()`.
  bool buildReflection(int options = EShReflectionDefault);
  void dumpReflection();
  int getNumUniformVariables() const;
  int getNumUniformBlocks() const;
  int getNumBufferVariables() const;
  int getNumBufferBlocks() const;
  int getNumAtomicCounters() const;
  int getNumPipeInputs() const;
  int getNumPipeOutputs() const;
  const TObjectReflection& getUniform(int index) const;
  const TObjectReflection& getUniformBlock(int index) const;
  const TObjectReflection& getBufferVariable(int index) const;
  const TObjectReflection& getBufferBlock(int index) const;
  const TObjectReflection& getAtomicCounter(int index) const;
  const TObjectReflection& getPipeInput(int index) const;
  const TObjectReflection& getPipeOutput(int index) const;
  /// The position of a uniform, a buffer variable or a block in its list; or -1.
  int getReflectionIndex(const char* name) const;
  int getReflectionPipeIOIndex(const char* name, bool isInput) const;
  unsigned getLocalSize(int axis) const;

  // Older spellings of the same.
  int getNumLiveUniformVariables() const { return getNumUniformVariables(); }
  int getNumLiveUniformBlocks() const { return getNumUniformBlocks(); }
  int getNumLiveAttributes() const { return getNumPipeInputs(); }
  int getUniformIndex(const char* name) const { return getReflectionIndex(name); }
  int getPipeIOIndex(const char* name, bool isInput) const { return getReflectionPipeIOIndex(name, isInput); }
  const char* getUniformName(int i) const { return getUniform(i).name.c_str(); }
  int getUniformBinding(int i) const { return getUniform(i).getBinding(); }
  EShLanguageMask getUniformStages(int i) const { return getUniform(i).stages; }
  int getUniformBlockIndex(int i) const { return getUniform(i).index; }
  int getUniformType(int i) const { return getUniform(i).glDefineType; }
  int getUniformBufferOffset(int i) const { return getUniform(i).offset; }
  int getUniformArraySize(int i) const { return getUniform(i).size; }
  const TType* getUniformTType(int i) const { return getUniform(i).getType(); }
  const char* getUniformBlockName(int i) const { return getUniformBlock(i).name.c_str(); }
  int getUniformBlockSize(int i) const { return getUniformBlock(i).size; }
  int getUniformBlockBinding(int i) const { return getUniformBlock(i).getBinding(); }
  int getUniformBlockCounterIndex(int i) const { return getUniformBlock(i).counterIndex; }
  const TType* getUniformBlockTType(int i) const { return getUniformBlock(i).getType(); }
  const char* getAttributeName(int i) const { return getPipeInput(i).name.c_str(); }
  int getAttributeType(int i) const { return getPipeInput(i).glDefineType; }
  const TType* getAttributeTType(int i) const { return getPipeInput(i).getType(); }

 protected:
  struct State;

  State* state;
  std::list<TShader*> stages[EShLangCount];
  TIntermediate* intermediate[EShLangCount] = {};
  bool reserved0[EShLangCount] = {};
  void* reserved1[2] = {};
  bool linked = false;
};

}  // namespace glslang

#endif
