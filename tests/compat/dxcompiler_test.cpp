// libdxcompiler, as its clients use it.
#include <gtest/gtest.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "dxc/dxcapi.h"
#ifdef _WIN32
#include "dxc/com_pointer.h"
#endif

namespace {

constexpr char kPixel[] = "float4 main() : SV_Target { return VALUE; }";
const std::vector<LPCWSTR> kArguments{L"-spirv", L"-T", L"ps_6_0", L"-DVALUE=2"};

template <class Interface>
CComPtr<Interface> create(REFCLSID kind) {
  CComPtr<Interface> object;
  EXPECT_EQ(DxcCreateInstance(kind, IID_PPV_ARGS(&object)), S_OK);
  return object;
}

std::string bytesOf(IDxcBlob* blob) {
  return {static_cast<const char*>(blob->GetBufferPointer()), blob->GetBufferSize()};
}

struct Compiled {
  HRESULT status = E_UNEXPECTED;
  std::string output;
  std::string messages;
};

Compiled read(IDxcOperationResult* result) {
  Compiled compiled;
  CComPtr<IDxcBlob> output;
  CComPtr<IDxcBlobEncoding> messages;
  EXPECT_EQ(result->GetStatus(&compiled.status), S_OK);
  EXPECT_EQ(result->GetResult(&output), S_OK);
  EXPECT_EQ(result->GetErrorBuffer(&messages), S_OK);
  compiled.output = bytesOf(output);
  compiled.messages = static_cast<const char*>(messages->GetBufferPointer());
  EXPECT_EQ(messages->GetBufferSize(), compiled.messages.empty() ? 0 : compiled.messages.size() + 1);
  return compiled;
}

class DxCompiler : public testing::Test {
 protected:
  Compiled compile(DxcBuffer source, std::vector<LPCWSTR> arguments = kArguments,
                   IDxcIncludeHandler* includes = nullptr) {
    CComPtr<IDxcResult> result;
    EXPECT_EQ(compiler_->Compile(&source, arguments.data(), static_cast<UINT32>(arguments.size()), includes,
                                 IID_PPV_ARGS(&result)),
              S_OK);
    return read(result);
  }

  Compiled compile(const std::string& text, std::vector<LPCWSTR> arguments = kArguments,
                   IDxcIncludeHandler* includes = nullptr) {
    return compile(DxcBuffer{text.data(), text.size(), DXC_CP_UTF8}, std::move(arguments), includes);
  }

  CComPtr<IDxcCompiler3> compiler_ = create<IDxcCompiler3>(CLSID_DxcCompiler);
  CComPtr<IDxcUtils> utils_ = create<IDxcUtils>(CLSID_DxcUtils);
};

// It lives on the stack, and counts no references.
struct Files : IDxcIncludeHandler {
  HRESULT QueryInterface(REFIID, void**) override { return E_NOINTERFACE; }
  ULONG AddRef() override { return 0; }
  ULONG Release() override { return 0; }
  HRESULT LoadSource(LPCWSTR path, IDxcBlob** source) override {
    asked.emplace_back(path);
    if (!texts.contains(path)) return E_FAIL;
    IDxcBlobEncoding* blob = nullptr;
    const HRESULT status =
        create<IDxcUtils>(CLSID_DxcUtils)
            ->CreateBlob(texts[path].data(), static_cast<UINT32>(texts[path].size()), DXC_CP_ACP, &blob);
    *source = blob;
    return status;
  }

  std::map<std::wstring, std::string> texts;
  std::vector<std::wstring> asked;
};

TEST_F(DxCompiler, TakesEachEncodingWithOrWithoutItsZero) {
  const Compiled plain = compile(kPixel);
  ASSERT_EQ(plain.status, S_OK);
  EXPECT_EQ(plain.output.substr(0, 4), "\x03\x02\x23\x07");
  EXPECT_EQ(plain.messages, "");
  constexpr char16_t kNarrow[] = u"\uFEFF/* \u00E9 */ float4 main() : SV_Target { return VALUE; }";
  constexpr wchar_t kWide[] = L"/* \U0001F600 */ float4 main() : SV_Target { return VALUE; }";
  EXPECT_EQ(compile(DxcBuffer{kPixel, sizeof kPixel, DXC_CP_ACP}).output, plain.output);
  EXPECT_EQ(compile(DxcBuffer{kNarrow, sizeof kNarrow, DXC_CP_UTF16}).output, plain.output);
  EXPECT_EQ(compile(DxcBuffer{kWide, sizeof kWide, DXC_CP_WIDE}).output, plain.output);
}

TEST_F(DxCompiler, ReportsFailuresInTheResult) {
  const Compiled faulty = compile(kPixel, {L"caf\u00E9.hlsl", L"-spirv", L"-T", L"ps_6_0"});
  EXPECT_EQ(faulty.status, E_FAIL);
  EXPECT_EQ(faulty.output, "");
  EXPECT_TRUE(faulty.messages.starts_with("caf\xC3\xA9.hlsl:1:36: error: 'VALUE'")) << faulty.messages;
  const Compiled forDirect3d = compile(kPixel, {L"-T", L"ps_6_0"});
  EXPECT_EQ(forDirect3d.status, E_INVALIDARG);
  EXPECT_NE(forDirect3d.messages.find("no DXIL"), std::string::npos);
  EXPECT_EQ(compile("#include \"a.h\"").status, E_FAIL);
}

TEST_F(DxCompiler, AsksTheHandlerForEachPlace) {
  Files files;
  files.texts = {{L"./lib/a.h", "#pragma once\n#include \"../lib/a.h\"\nstatic const float k = 2;"}};
  files.texts[L"./lib/../lib/a.h"] = files.texts[L"./lib/a.h"];
  const Compiled compiled = compile("#include \"a.h\"\nfloat4 main() : SV_Target { return k; }",
                                    {L"src/main.hlsl", L"-spirv", L"-Tps_6_0", L"-I", L"lib"}, &files);
  EXPECT_EQ(compiled.output, compile(kPixel).output) << compiled.messages;
  EXPECT_EQ(files.asked, (std::vector<std::wstring>{L"./src/a.h", L"./lib/a.h", L"./lib/../lib/a.h"}));
}

TEST_F(DxCompiler, OpensFilesWhoseNamesAreNotAscii) {
  const std::filesystem::path header = std::filesystem::temp_directory_path() / u8"spry \u00E9\u8868\U0001F600.h";
  std::ofstream(header) << "#undef VALUE\n#define VALUE 3\n";
  CComPtr<IDxcIncludeHandler> files;
  ASSERT_EQ(utils_->CreateDefaultIncludeHandler(&files), S_OK);
  const std::u8string name = header.u8string();
  const Compiled compiled =
      compile("#include \"" + std::string(name.begin(), name.end()) + "\"\n" + kPixel, kArguments, files);
  std::filesystem::remove(header);
  EXPECT_EQ(compiled.output, compile(kPixel, {L"-spirv", L"-Tps_6_0", L"-DVALUE=3"}).output) << compiled.messages;
}

TEST_F(DxCompiler, NamesItsOutputs) {
  const DxcBuffer source{kPixel, sizeof kPixel, DXC_CP_UTF8};
  LPCWSTR arguments[] = {L"-spirv", L"-Tps_6_0", L"-DVALUE", L"-Fo", L"out.spv"};
  CComPtr<IDxcResult> result;
  ASSERT_EQ(compiler_->Compile(&source, arguments, _countof(arguments), nullptr, IID_PPV_ARGS(&result)), S_OK);
  CComPtr<IDxcBlob> module;
  CComPtr<IDxcBlobWide> name;
  CComPtr<IDxcBlobUtf8> messages;
  ASSERT_EQ(result->GetOutput(DXC_OUT_OBJECT, IID_PPV_ARGS(&module), &name), S_OK);
  EXPECT_STREQ(name->GetStringPointer(), L"out.spv");
  ASSERT_EQ(result->GetOutput(DXC_OUT_ERRORS, IID_PPV_ARGS(&messages), nullptr), S_OK);
  EXPECT_EQ(messages->GetStringLength(), 0U);
  EXPECT_FALSE(result->HasOutput(DXC_OUT_PDB));
  CComPtr<IDxcBlob> absent;
  EXPECT_EQ(result->GetOutput(DXC_OUT_PDB, IID_PPV_ARGS(&absent), nullptr), E_INVALIDARG);

  const DxcBuffer words{module->GetBufferPointer(), module->GetBufferSize(), DXC_CP_ACP};
  CComPtr<IDxcResult> text;
  ASSERT_EQ(compiler_->Disassemble(&words, IID_PPV_ARGS(&text)), S_OK);
  EXPECT_NE(read(text).output.find("EntryPoint Fragment"), std::string::npos);
}

TEST_F(DxCompiler, HasTheOlderInterfaces) {
  CComPtr<IDxcBlobEncoding> source;
  ASSERT_EQ(
      create<IDxcLibrary>(CLSID_DxcLibrary)->CreateBlobWithEncodingFromPinned(kPixel, sizeof kPixel, CP_UTF8, &source),
      S_OK);
  EXPECT_EQ(source->GetBufferPointer(), kPixel);
  const CComPtr<IDxcCompiler> older = create<IDxcCompiler>(CLSID_DxcCompiler);
  LPCWSTR flag = L"-spirv";
  const DxcDefine define{L"VALUE", L"2"};
  CComPtr<IDxcOperationResult> compiled;
  CComPtr<IDxcOperationResult> preprocessed;
  ASSERT_EQ(older->Compile(source, L"a.hlsl", L"main", L"ps_6_0", &flag, 1, &define, 1, nullptr, &compiled), S_OK);
  EXPECT_EQ(read(compiled).output, compile(kPixel).output);
  ASSERT_EQ(older->Preprocess(source, nullptr, nullptr, 0, &define, 1, nullptr, &preprocessed), S_OK);
  EXPECT_NE(read(preprocessed).output.find("return 2;"), std::string::npos);
}

TEST_F(DxCompiler, ConvertsAndCutsBlobs) {
  CComPtr<IDxcBlobEncoding> whole;
  CComPtr<IDxcBlob> part;
  CComPtr<IDxcBlobWide> wide;
  CComPtr<IDxcBlobUtf8> narrow;
  ASSERT_EQ(utils_->CreateBlob("a\xC3\xA9z", 4, DXC_CP_UTF8, &whole), S_OK);
  EXPECT_EQ(utils_->CreateBlobFromBlob(whole, 2, 3, &part), E_INVALIDARG);
  ASSERT_EQ(utils_->CreateBlobFromBlob(whole, 1, 2, &part), S_OK);
  whole.Release();
  ASSERT_EQ(utils_->GetBlobAsWide(part, &wide), S_OK);
  EXPECT_STREQ(wide->GetStringPointer(), L"\u00E9");
  ASSERT_EQ(utils_->GetBlobAsUtf8(wide, &narrow), S_OK);
  EXPECT_STREQ(narrow->GetStringPointer(), "\xC3\xA9");
  EXPECT_TRUE(FAILED(utils_->LoadFile(L"/no/such/file", nullptr, &whole)));
  void* reflection = this;
  EXPECT_EQ(utils_->CreateReflection(nullptr, __uuidof(IUnknown), &reflection), E_NOTIMPL);
  EXPECT_EQ(reflection, nullptr);
}

// As a client in C does it, with a table of its own.
TEST_F(DxCompiler, HasNoSlotsBeforeItsOwnButThree) {
  CComPtr<IDxcVersionInfo> info;
  ASSERT_EQ(compiler_.QueryInterface(&info), S_OK);
  struct Table {
    void* unknown[3];
    HRESULT (*getVersion)(void*, UINT32*, UINT32*);
  };
  const Table* table = nullptr;
  std::memcpy(&table, static_cast<void*>(info.p), sizeof(void*));
  UINT32 major = 0;
  UINT32 minor = 0;
  EXPECT_EQ(table->getVersion(info.p, &major, &minor), S_OK);
  EXPECT_EQ(std::pair(major, minor), std::pair(1U, 8U));
  EXPECT_EQ(__uuidof(IDxcBlob), (GUID{0x8BA5FB08, 0x5195, 0x40E2, {0xAC, 0x58, 0x0D, 0x98, 0x9C, 0x3A, 0x01, 0x02}}));
}

TEST_F(DxCompiler, ServesManyThreads) {
  const std::string expected = compile(kPixel).output;
  std::vector<std::jthread> threads(8);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int i = 0; i < 50; ++i) EXPECT_EQ(compile(kPixel).output, expected);
    });
  }
}

}  // namespace
