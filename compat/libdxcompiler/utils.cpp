#include <cerrno>

#include "libdxcompiler/blobs.h"
#include "libdxcompiler/classes.h"
#include "libdxcompiler/object.h"
#include "support/files.h"

namespace spry::compat::dxc {
namespace {

HRESULT loadFile(LPCWSTR path, UINT32 codePage, IDxcBlobEncoding** blob) {
  // As HRESULT_FROM_WIN32 makes it.
  constexpr UINT32 kSystemError = 0x80070000;
  int error = 0;
  const HRESULT status = handOut(blob, [&]() -> CComPtr<IDxcBlobEncoding> {
    std::optional<tool::FileContents> contents = path ? tool::readFile(narrowed(path)) : std::nullopt;
    if (path && !contents) error = errno;
    return contents ? newBlob(std::move(contents->text), codePage) : nullptr;
  });
  return error == 0 ? status : static_cast<HRESULT>(kSystemError | static_cast<UINT32>(error));
}

class FileIncluder final : public Object<IDxcIncludeHandler> {
 public:
  HRESULT LoadSource(LPCWSTR path, IDxcBlob** source) override {
    if (!source) return E_POINTER;
    IDxcBlobEncoding* blob = nullptr;
    const HRESULT status = loadFile(path, DXC_CP_ACP, &blob);
    *source = blob;
    return status;
  }

 private:
  void* find(REFIID id) override { return among<IDxcIncludeHandler>(this, id); }
};

template <class Interface, class Make>
HRESULT convert(IDxcBlob* blob, Interface** text, Make makeText) {
  return handOut(text, [&] {
    return blob ? makeText(std::string(tool::withoutByteOrderMark(textOf(bufferOf(*blob))))) : nullptr;
  });
}

class Utils final : public Object<IDxcUtils, IDxcLibrary> {
 public:
  HRESULT CreateBlobFromBlob(IDxcBlob* whole, UINT32 offset, UINT32 length, IDxcBlob** part) override {
    return handOut(part, [&]() -> CComPtr<IDxcBlobEncoding> {
      if (!whole || std::uint64_t{offset} + length > whole->GetBufferSize()) return nullptr;
      const DxcBuffer buffer = bufferOf(*whole);
      return newView(bytesOf(buffer).substr(offset, length), buffer.Encoding, whole);
    });
  }

  HRESULT CreateBlobFromPinned(LPCVOID data, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) override {
    return handOut(blob, [&] { return newView(bytesOf({data, size, codePage}), codePage); });
  }

  HRESULT MoveToBlob(LPCVOID data, IMalloc* allocator, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) override {
    const HRESULT status = CreateBlob(data, size, codePage, blob);
    if (SUCCEEDED(status))
      allocator ? allocator->Free(const_cast<void*>(data)) : CoTaskMemFree(const_cast<void*>(data));
    return status;
  }

  HRESULT CreateBlob(LPCVOID data, UINT32 size, UINT32 codePage, IDxcBlobEncoding** blob) override {
    return handOut(blob, [&] { return newBlob(std::string(bytesOf({data, size, codePage})), codePage); });
  }

  HRESULT LoadFile(LPCWSTR path, UINT32* codePage, IDxcBlobEncoding** blob) override {
    return loadFile(path, codePage ? *codePage : DXC_CP_ACP, blob);
  }
  HRESULT CreateDefaultIncludeHandler(IDxcIncludeHandler** handler) override {
    return handOut(handler, make<FileIncluder>);
  }
  HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobUtf8** text) override { return convert(blob, text, newUtf8Blob); }
  HRESULT GetBlobAsWide(IDxcBlob* blob, IDxcBlobWide** text) override { return convert(blob, text, newWideBlob); }

  HRESULT BuildArguments(LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile, LPCWSTR* arguments, UINT32 argumentCount,
                         const DxcDefine* defines, UINT32 defineCount, IDxcCompilerArgs** built) override {
    return handOut(built, [&] {
      return buildArguments(name, entryPoint, profile, arguments, argumentCount, defines, defineCount);
    });
  }

  HRESULT CreateReadOnlyStreamFromBlob(IDxcBlob*, IStream** stream) override { return lack(stream); }
  HRESULT GetDxilContainerPart(const DxcBuffer*, UINT32, void** part, UINT32*) override { return lack(part); }
  HRESULT CreateReflection(const DxcBuffer*, REFIID, void** reflection) override { return lack(reflection); }
  HRESULT GetPDBContents(IDxcBlob*, IDxcBlob** hash, IDxcBlob** container) override { return lack(hash, container); }

  // The older names.
  HRESULT SetMalloc(IMalloc*) override { return E_NOTIMPL; }
  HRESULT CreateBlobFromFile(LPCWSTR path, UINT32* codePage, IDxcBlobEncoding** blob) override {
    return LoadFile(path, codePage, blob);
  }
  HRESULT CreateBlobWithEncodingFromPinned(LPCVOID data, UINT32 size, UINT32 codePage,
                                           IDxcBlobEncoding** blob) override {
    return CreateBlobFromPinned(data, size, codePage, blob);
  }
  HRESULT CreateBlobWithEncodingOnHeapCopy(LPCVOID data, UINT32 size, UINT32 codePage,
                                           IDxcBlobEncoding** blob) override {
    return CreateBlob(data, size, codePage, blob);
  }
  HRESULT CreateBlobWithEncodingOnMalloc(LPCVOID data, IMalloc* allocator, UINT32 size, UINT32 codePage,
                                         IDxcBlobEncoding** blob) override {
    return MoveToBlob(data, allocator, size, codePage, blob);
  }
  HRESULT CreateIncludeHandler(IDxcIncludeHandler** handler) override { return CreateDefaultIncludeHandler(handler); }
  HRESULT CreateStreamFromBlobReadOnly(IDxcBlob*, IStream** stream) override { return lack(stream); }
  HRESULT GetBlobAsUtf8(IDxcBlob* blob, IDxcBlobEncoding** text) override { return convert(blob, text, newUtf8Blob); }
  HRESULT GetBlobAsWide(IDxcBlob* blob, IDxcBlobEncoding** text) override { return convert(blob, text, newWideBlob); }

 private:
  void* find(REFIID id) override { return among<IDxcUtils, IDxcLibrary>(this, id); }

  template <class... Outputs>
  static HRESULT lack(Outputs**... outputs) {
    ((outputs ? void(*outputs = nullptr) : void()), ...);
    return E_NOTIMPL;
  }
};

}  // namespace

CComPtr<IUnknown> newUtils() { return static_cast<IDxcUtils*>(make<Utils>().p); }

}  // namespace spry::compat::dxc
