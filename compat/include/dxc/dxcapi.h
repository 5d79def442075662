// The interface of DXC's library, as far as it bears on SPIR-V. The ids and the order of the methods are DXC's, so a
// program that was built with its header works with this library, and the other way round.
//
// An object may be used from several threads. What a function gives through a pointer to a pointer has one reference,
// which the caller releases.
#pragma once

#ifdef _WIN32
#include <objbase.h>

#include "com_guid.h"

#ifdef _MSC_VER
#define CROSS_PLATFORM_UUIDOF(Interface, text) struct __declspec(uuid(text)) Interface;
#else
#define SPRY_DECLARE_UUID(Interface, id)                                                                       \
  __CRT_UUID_DECL(Interface, id.Data1, id.Data2, id.Data3, id.Data4[0], id.Data4[1], id.Data4[2], id.Data4[3], \
                  id.Data4[4], id.Data4[5], id.Data4[6], id.Data4[7])
#define CROSS_PLATFORM_UUIDOF(Interface, text) \
  struct Interface;                            \
  SPRY_DECLARE_UUID(Interface, spry_com::guid(text))
#endif
#ifdef SPRY_BUILDING_SHARED_LIBRARY
#define DXC_API_IMPORT __declspec(dllexport)
#else
#define DXC_API_IMPORT __declspec(dllimport)
#endif
#define DXC_CP_WIDE DXC_CP_UTF16
#else
#include <dlfcn.h>

#include "WinAdapter.h"

#define DXC_API_IMPORT __attribute__((visibility("default")))
#define DXC_CP_WIDE DXC_CP_UTF32
#endif

#define DXC_CP_ACP 0
#define DXC_CP_UTF8 65001
#define DXC_CP_UTF16 1200
#define DXC_CP_UTF32 12000

#define DXC_ARG_ALL_RESOURCES_BOUND L"-all_resources_bound"
#define DXC_ARG_AVOID_FLOW_CONTROL L"-Gfa"
#define DXC_ARG_DEBUG L"-Zi"
#define DXC_ARG_DEBUG_NAME_FOR_BINARY L"-Zsb"
#define DXC_ARG_DEBUG_NAME_FOR_SOURCE L"-Zss"
#define DXC_ARG_ENABLE_BACKWARDS_COMPATIBILITY L"-Gec"
#define DXC_ARG_ENABLE_STRICTNESS L"-Ges"
#define DXC_ARG_IEEE_STRICTNESS L"-Gis"
#define DXC_ARG_OPTIMIZATION_LEVEL0 L"-O0"
#define DXC_ARG_OPTIMIZATION_LEVEL1 L"-O1"
#define DXC_ARG_OPTIMIZATION_LEVEL2 L"-O2"
#define DXC_ARG_OPTIMIZATION_LEVEL3 L"-O3"
#define DXC_ARG_PACK_MATRIX_COLUMN_MAJOR L"-Zpc"
#define DXC_ARG_PACK_MATRIX_ROW_MAJOR L"-Zpr"
#define DXC_ARG_PREFER_FLOW_CONTROL L"-Gfp"
#define DXC_ARG_RESOURCES_MAY_ALIAS L"-res_may_alias"
#define DXC_ARG_SKIP_OPTIMIZATIONS L"-Od"
#define DXC_ARG_SKIP_VALIDATION L"-Vd"
#define DXC_ARG_WARNINGS_ARE_ERRORS L"-WX"

static constexpr CLSID CLSID_DxcCompiler = spry_com::guid("73e22d93-e6ce-47f3-b5bf-f0664f39c1b0");
static constexpr CLSID CLSID_DxcCompilerArgs = spry_com::guid("3e56ae82-224d-470f-a1a1-fe3016ee9f9d");
static constexpr CLSID CLSID_DxcUtils = spry_com::guid("6245d6af-66e0-48fd-80b4-4d271796748c");
static constexpr CLSID CLSID_DxcLibrary = CLSID_DxcUtils;

/// For any other class, these give `E_NOTIMPL`. The allocator is not used.
extern "C" DXC_API_IMPORT HRESULT DxcCreateInstance(REFCLSID kind, REFIID id, LPVOID* object);
extern "C" DXC_API_IMPORT HRESULT DxcCreateInstance2(IMalloc* allocator, REFCLSID kind, REFIID id, LPVOID* object);
using DxcCreateInstanceProc = HRESULT (*)(REFCLSID, REFIID, LPVOID*);
using DxcCreateInstance2Proc = HRESULT (*)(IMalloc*, REFCLSID, REFIID, LPVOID*);

struct DxcBuffer {
  LPCVOID Ptr;
  /// In bytes. It may count a terminating zero.
  SIZE_T Size;
  /// One of the `DXC_CP_` values.
  UINT Encoding;
};
using DxcText = DxcBuffer;

struct DxcDefine {
  LPCWSTR Name;
  /// Null stands for 1.
  LPCWSTR Value;
};

struct DxcShaderHash {
  UINT32 Flags;
  BYTE HashDigest[16];
};

/// A result has an object, HLSL, a disassembly or text, and always has errors, which may be empty.
enum DXC_OUT_KIND : std::uint32_t {
  DXC_OUT_NONE,
  DXC_OUT_OBJECT,
  DXC_OUT_ERRORS,
  DXC_OUT_PDB,
  DXC_OUT_SHADER_HASH,
  DXC_OUT_DISASSEMBLY,
  DXC_OUT_HLSL,
  DXC_OUT_TEXT,
  DXC_OUT_REFLECTION,
  DXC_OUT_ROOT_SIGNATURE,
  DXC_OUT_EXTRA_OUTPUTS,
  DXC_OUT_REMARKS,
  DXC_OUT_TIME_REPORT,
  DXC_OUT_TIME_TRACE,
  DXC_OUT_NUM_ENUMS,
  DXC_OUT_LAST = DXC_OUT_TIME_TRACE,
};

static constexpr UINT32 DxcVersionInfoFlags_None = 0;
static constexpr UINT32 DxcVersionInfoFlags_Debug = 1;
static constexpr UINT32 DxcVersionInfoFlags_Internal = 2;

CROSS_PLATFORM_UUIDOF(IDxcBlob, "8ba5fb08-5195-40e2-ac58-0d989c3a0102")
struct IDxcBlob : IUnknown {
  virtual LPVOID GetBufferPointer() = 0;
  virtual SIZE_T GetBufferSize() = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcBlobEncoding, "7241d424-2646-4191-97c0-98e96e42fc68")
struct IDxcBlobEncoding : IDxcBlob {
  virtual HRESULT GetEncoding(BOOL* isKnown, UINT32* codePage) = 0;
};

/// This and the next end in a zero, which their length does not count. Their size does, unless they are empty.
CROSS_PLATFORM_UUIDOF(IDxcBlobUtf8, "3da636c9-ba71-4024-a301-30cbf125305b")
struct IDxcBlobUtf8 : IDxcBlobEncoding {
  virtual LPCSTR GetStringPointer() = 0;
  virtual SIZE_T GetStringLength() = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcBlobWide, "a3f84eab-0faa-497e-a39c-ee6ed60b2d84")
struct IDxcBlobWide : IDxcBlobEncoding {
  virtual LPCWSTR GetStringPointer() = 0;
  virtual SIZE_T GetStringLength() = 0;
};

/// It is asked for each path where a file may be, until it succeeds. The compiler takes no reference to it.
CROSS_PLATFORM_UUIDOF(IDxcIncludeHandler, "7f61fc7d-950d-467f-b3e3-3c02fb49187c")
struct IDxcIncludeHandler : IUnknown {
  virtual HRESULT LoadSource(LPCWSTR path, IDxcBlob** source) = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcOperationResult, "cedb484a-d4e9-445a-b991-ca21ca157dc2")
struct IDxcOperationResult : IUnknown {
  virtual HRESULT GetStatus(HRESULT* status) = 0;
  /// Empty after a failure.
  virtual HRESULT GetResult(IDxcBlob** primaryOutput) = 0;
  virtual HRESULT GetErrorBuffer(IDxcBlobEncoding** messages) = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcResult, "58346cda-dde7-4497-9461-6f87af5e0659")
struct IDxcResult : IDxcOperationResult {
  virtual BOOL HasOutput(DXC_OUT_KIND kind) = 0;
  /// `name` may be null. It gets the file that the arguments name for the output, or null.
  virtual HRESULT GetOutput(DXC_OUT_KIND kind, REFIID id, void** output, IDxcBlobWide** name) = 0;
  virtual UINT32 GetNumOutputs() = 0;
  virtual DXC_OUT_KIND GetOutputByIndex(UINT32 index) = 0;
  virtual DXC_OUT_KIND PrimaryOutput() = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcCompiler3, "228b4687-5a6a-4730-900c-9702b2203f54")
struct IDxcCompiler3 : IUnknown {
  /// The arguments are those of the command. A compile that fails still gives `S_OK`, and a result with the status.
  virtual HRESULT Compile(const DxcBuffer* source, LPCWSTR* arguments, UINT32 argumentCount,
                          IDxcIncludeHandler* includes, REFIID id, LPVOID* result) = 0;
  virtual HRESULT Disassemble(const DxcBuffer* module, REFIID id, LPVOID* result) = 0;
};

/// The older form of `IDxcCompiler3`.
CROSS_PLATFORM_UUIDOF(IDxcCompiler, "8c210bf3-011f-4422-8d70-6f9acb8db617")
struct IDxcCompiler : IUnknown {
  virtual HRESULT Compile(IDxcBlob* source, LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile, LPCWSTR* arguments,
                          UINT32 argumentCount, const DxcDefine* defines, UINT32 defineCount,
                          IDxcIncludeHandler* includes, IDxcOperationResult** result) = 0;
  virtual HRESULT Preprocess(IDxcBlob* source, LPCWSTR name, LPCWSTR* arguments, UINT32 argumentCount,
                             const DxcDefine* defines, UINT32 defineCount, IDxcIncludeHandler* includes,
                             IDxcOperationResult** result) = 0;
  virtual HRESULT Disassemble(IDxcBlob* module, IDxcBlobEncoding** text) = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcCompiler2, "a005a9d9-b8bb-4594-b5c9-0e633bec4d37")
struct IDxcCompiler2 : IDxcCompiler {
  /// SPIR-V has its debug information in the module, so the last two get null.
  virtual HRESULT CompileWithDebug(IDxcBlob* source, LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile,
                                   LPCWSTR* arguments, UINT32 argumentCount, const DxcDefine* defines,
                                   UINT32 defineCount, IDxcIncludeHandler* includes, IDxcOperationResult** result,
                                   LPWSTR* debugName, IDxcBlob** debugData) = 0;
};

/// Only one thread at a time may add to it.
CROSS_PLATFORM_UUIDOF(IDxcCompilerArgs, "73effe2a-70dc-45f8-9690-eff64c02429d")
struct IDxcCompilerArgs : IUnknown {
  virtual LPCWSTR* GetArguments() = 0;
  virtual UINT32 GetCount() = 0;
  virtual HRESULT AddArguments(LPCWSTR* arguments, UINT32 count) = 0;
  virtual HRESULT AddArgumentsUTF8(LPCSTR* arguments, UINT32 count) = 0;
  virtual HRESULT AddDefines(const DxcDefine* defines, UINT32 count) = 0;
};

/// The methods for streams, containers, reflection and PDBs give `E_NOTIMPL`.
CROSS_PLATFORM_UUIDOF(IDxcUtils, "4605c4cb-2019-492a-ada4-65f20bb7d67f")
struct IDxcUtils : IUnknown {
  virtual HRESULT CreateBlobFromBlob(IDxcBlob* whole, UINT32 offset, UINT32 length, IDxcBlob** part) = 0;
  /// The data must outlive the blob.
  virtual HRESULT CreateBlobFromPinned(LPCVOID data, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) = 0;
  /// The data is freed, by the allocator or else by `CoTaskMemFree`.
  virtual HRESULT MoveToBlob(LPCVOID data, IMalloc* allocator, UINT32 size, UINT32 codePage,
                             IDxcBlobEncoding** blob) = 0;
  virtual HRESULT CreateBlob(LPCVOID data, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) = 0;
  virtual HRESULT LoadFile(LPCWSTR path, UINT32* codePage, IDxcBlobEncoding** blob) = 0;
  virtual HRESULT CreateReadOnlyStreamFromBlob(IDxcBlob* blob, IStream** stream) = 0;
  virtual HRESULT CreateDefaultIncludeHandler(IDxcIncludeHandler** handler) = 0;
  virtual HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobUtf8** text) = 0;
  virtual HRESULT GetBlobAsWide(IDxcBlob* blob, IDxcBlobWide** text) = 0;
  virtual HRESULT GetDxilContainerPart(const DxcBuffer* container, UINT32 kind, void** part, UINT32* size) = 0;
  virtual HRESULT CreateReflection(const DxcBuffer* data, REFIID id, void** reflection) = 0;
  virtual HRESULT BuildArguments(LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile, LPCWSTR* arguments,
                                 UINT32 argumentCount, const DxcDefine* defines, UINT32 defineCount,
                                 IDxcCompilerArgs** built) = 0;
  virtual HRESULT GetPDBContents(IDxcBlob* pdb, IDxcBlob** hash, IDxcBlob** container) = 0;
};

/// The older form of `IDxcUtils`.
CROSS_PLATFORM_UUIDOF(IDxcLibrary, "e5204dc7-d18c-4c3c-bdfb-851673980fe7")
struct IDxcLibrary : IUnknown {
  virtual HRESULT SetMalloc(IMalloc* allocator) = 0;
  virtual HRESULT CreateBlobFromBlob(IDxcBlob* whole, UINT32 offset, UINT32 length, IDxcBlob** part) = 0;
  virtual HRESULT CreateBlobFromFile(LPCWSTR path, UINT32* codePage, IDxcBlobEncoding** blob) = 0;
  virtual HRESULT CreateBlobWithEncodingFromPinned(LPCVOID data, UINT32 size, UINT32 codePage,
                                                   IDxcBlobEncoding** blob) = 0;
  virtual HRESULT CreateBlobWithEncodingOnHeapCopy(LPCVOID data, UINT32 size, UINT32 codePage,
                                                   IDxcBlobEncoding** blob) = 0;
  virtual HRESULT CreateBlobWithEncodingOnMalloc(LPCVOID data, IMalloc* allocator, UINT32 size, UINT32 codePage,
                                                 IDxcBlobEncoding** blob) = 0;
  virtual HRESULT CreateIncludeHandler(IDxcIncludeHandler** handler) = 0;
  virtual HRESULT CreateStreamFromBlobReadOnly(IDxcBlob* blob, IStream** stream) = 0;
  virtual HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobEncoding** text) = 0;
  virtual HRESULT GetBlobAsWide(IDxcBlob* blob, IDxcBlobEncoding** text) = 0;
};

/// The compiler has this and the next two. The caller frees their strings with `CoTaskMemFree`.
CROSS_PLATFORM_UUIDOF(IDxcVersionInfo, "b04f5b50-2059-4f12-a8ff-a1e0cde1cc7e")
struct IDxcVersionInfo : IUnknown {
  virtual HRESULT GetVersion(UINT32* major, UINT32* minor) = 0;
  virtual HRESULT GetFlags(UINT32* flags) = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcVersionInfo2, "fb6904c4-42f0-4b62-9c46-983af7da7c83")
struct IDxcVersionInfo2 : IDxcVersionInfo {
  virtual HRESULT GetCommitInfo(UINT32* count, char** hash) = 0;
};

CROSS_PLATFORM_UUIDOF(IDxcVersionInfo3, "5e13e843-9d25-473c-9ad2-03b2d0b44b1e")
struct IDxcVersionInfo3 : IUnknown {
  virtual HRESULT GetCustomVersionString(char** text) = 0;
};
