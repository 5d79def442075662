#include <cstring>

#include "dxcompiler/job.h"
#include "libdxcompiler/blobs.h"
#include "libdxcompiler/classes.h"
#include "libdxcompiler/object.h"
#include "libdxcompiler/result.h"

#include "support/command_log.h"
#include "support/includes.h"
#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::compat::dxc {
namespace {

IncludeCallback includeThrough(IDxcIncludeHandler* handler, const Command& command) {
  if (!handler) return nullptr;
  return tool::searchIncludes(tool::Nearby::AllIncluders, command.includeFolders,
                              [handler](const std::string& path) -> std::optional<IncludedFile> {
                                // Handlers know that DXC starts each relative path with a dot.
                                const std::string name =
                                    tool::pathOf(path).has_root_path() || path.starts_with("./") ? path : "./" + path;
                                CComPtr<IDxcBlob> blob;
                                if (FAILED(handler->LoadSource(widened(name).c_str(), &blob)) || !blob)
                                  return std::nullopt;
                                return IncludedFile{.name = name,
                                                    .text = textOf(bufferOf(*blob)),
                                                    .identity = tool::nameOf(tool::pathOf(name).lexically_normal())};
                              });
}

Output primaryOutputOf(const Command& command, Outcome& outcome) {
  if (command.product == Product::Rule) return {DXC_OUT_TEXT, ruleFor(command, outcome), command.ruleFile};
  if (command.product == Product::Preprocessed)
    return {DXC_OUT_HLSL, std::move(outcome.bytes), command.preprocessedFile};
  return {DXC_OUT_OBJECT, std::move(outcome.bytes), command.moduleFile};
}

HRESULT copyString(const std::string& text, char** copy) {
  if (!copy) return E_POINTER;
  *copy = static_cast<char*>(CoTaskMemAlloc(text.size() + 1));
  if (!*copy) return E_OUTOFMEMORY;
  std::memcpy(*copy, text.c_str(), text.size() + 1);
  return S_OK;
}

bool isModule(std::string_view bytes) {
  return bytes.size() % 4 == 0 && bytes.size() >= 20 && bytes.starts_with("\x03\x02\x23\x07");
}

class DxcCompiler final : public Object<IDxcCompiler3, IDxcCompiler2, IDxcVersionInfo2, IDxcVersionInfo3> {
 public:
  HRESULT Compile(const DxcBuffer* source, LPCWSTR* arguments, UINT32 argumentCount, IDxcIncludeHandler* includes,
                  REFIID id, LPVOID* result) override {
    return handOut(id, result, [&] {
      return source && (arguments || argumentCount == 0) ? compile(*source, {arguments, argumentCount}, includes)
                                                         : nullptr;
    });
  }

  HRESULT Disassemble(const DxcBuffer* module, REFIID id, LPVOID* result) override {
    return handOut(id, result, [&] {
      return module && isModule(bytesOf(*module))
                 ? newResult(S_OK, {DXC_OUT_DISASSEMBLY, asText(bytesOf(*module))}, {DXC_OUT_ERRORS})
                 : nullptr;
    });
  }

  HRESULT Compile(IDxcBlob* source, LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile, LPCWSTR* arguments,
                  UINT32 argumentCount, const DxcDefine* defines, UINT32 defineCount, IDxcIncludeHandler* includes,
                  IDxcOperationResult** result) override {
    return handOut(result, [&] {
      return compile(source, buildArguments(name, entryPoint, profile, arguments, argumentCount, defines, defineCount),
                     includes);
    });
  }

  HRESULT Preprocess(IDxcBlob* source, LPCWSTR name, LPCWSTR* arguments, UINT32 argumentCount, const DxcDefine* defines,
                     UINT32 defineCount, IDxcIncludeHandler* includes, IDxcOperationResult** result) override {
    return handOut(result, [&] {
      const CComPtr<IDxcCompilerArgs> all =
          buildArguments(name, nullptr, nullptr, arguments, argumentCount, defines, defineCount);
      LPCWSTR flag = L"-P";
      return all && SUCCEEDED(all->AddArguments(&flag, 1)) ? compile(source, all, includes) : nullptr;
    });
  }

  HRESULT Disassemble(IDxcBlob* module, IDxcBlobEncoding** text) override {
    return handOut(text, [&] {
      const std::string_view bytes = module ? bytesOf(bufferOf(*module)) : "";
      return isModule(bytes) ? newUtf8Blob(asText(bytes)) : nullptr;
    });
  }

  HRESULT CompileWithDebug(IDxcBlob* source, LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile, LPCWSTR* arguments,
                           UINT32 argumentCount, const DxcDefine* defines, UINT32 defineCount,
                           IDxcIncludeHandler* includes, IDxcOperationResult** result, LPWSTR* debugName,
                           IDxcBlob** debugData) override {
    if (debugName) *debugName = nullptr;
    if (debugData) *debugData = nullptr;
    return Compile(source, name, entryPoint, profile, arguments, argumentCount, defines, defineCount, includes, result);
  }

  HRESULT GetVersion(UINT32* major, UINT32* minor) override {
    if (!major || !minor) return E_POINTER;
    *major = kMajorVersion;
    *minor = kMinorVersion;
    return S_OK;
  }

  HRESULT GetFlags(UINT32* flags) override {
    if (!flags) return E_POINTER;
    *flags = DxcVersionInfoFlags_None;
    return S_OK;
  }

  // Engines put the hash into the keys of their caches, so it changes with spry's version.
  HRESULT GetCommitInfo(UINT32* count, char** hash) override {
    if (!count) return E_POINTER;
    *count = 0;
    return guarded([&] { return copyString("spry-" + std::string(version()), hash); });
  }

  HRESULT GetCustomVersionString(char** text) override {
    return guarded([&] { return copyString(versionText(), text); });
  }

 private:
  void* find(REFIID id) override {
    return among<IDxcCompiler3, IDxcCompiler2, IDxcCompiler, IDxcVersionInfo2, IDxcVersionInfo, IDxcVersionInfo3>(this,
                                                                                                                  id);
  }

  CComPtr<IDxcResult> compile(IDxcBlob* source, IDxcCompilerArgs* arguments, IDxcIncludeHandler* includes) {
    return source && arguments
               ? compile(bufferOf(*source), {arguments->GetArguments(), arguments->GetCount()}, includes)
               : nullptr;
  }

  CComPtr<IDxcResult> compile(const DxcBuffer& source, std::span<const LPCWSTR> arguments,
                              IDxcIncludeHandler* includes) try {
    std::vector<std::string> texts;
    for (const LPCWSTR argument : arguments) texts.push_back(argument ? narrowed(argument) : "");
    Command command = parseArguments(texts);
    if (command.answer) return newResult(S_OK, {DXC_OUT_TEXT, *command.answer}, {DXC_OUT_ERRORS});
    std::vector<const char*> words;
    for (const std::string& text : texts) words.push_back(text.c_str());
    tool::logCommand("dxc", words);
    if (command.input.empty()) command.input = "hlsl.hlsl";
    Compiler compiler(cache_);
    Outcome outcome = runJob(command, textOf(source), includeThrough(includes, command), compiler);
    return newResult(outcome.succeeded ? S_OK : E_FAIL, primaryOutputOf(command, outcome),
                     {DXC_OUT_ERRORS, std::move(outcome.messages), command.messageFile});
  } catch (const tool::UsageError& error) {
    return newResult(E_INVALIDARG, {}, {DXC_OUT_ERRORS, std::string("error: ") + error.what() + '\n'});
  }

  /// It has the working memory, and lets any number of threads share the object.
  Cache cache_;
};

}  // namespace

CComPtr<IUnknown> newCompiler() { return static_cast<IDxcCompiler3*>(make<DxcCompiler>().p); }

}  // namespace spry::compat::dxc
