#include "libdxcompiler/blobs.h"

#include <cstring>

#include "libdxcompiler/object.h"
#include "support/paths.h"

namespace spry::compat::dxc {
namespace {

// Windows has the narrower one.
using WideUnit = std::conditional_t<sizeof(wchar_t) == sizeof(char16_t), char16_t, char32_t>;

template <class Unit>
std::string fromUnits(std::string_view bytes) {
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  if (!units.empty()) std::memcpy(units.data(), bytes.data(), units.size() * sizeof(Unit));
  // Paths are the standard library's one way between the encodings that is not deprecated.
  const std::u8string text = std::filesystem::path(units).u8string();
  return {text.begin(), text.end()};
}

std::string_view bytesOfWide(std::wstring_view text) {
  return {reinterpret_cast<const char*>(text.data()), text.size() * sizeof(wchar_t)};
}

// `Text` is the interface that it also has, if it is terminated and its code page is that one's.
template <class Text, class Character, UINT32 kCodePage>
class Blob final : public Object<Text> {
 public:
  Blob(std::string bytes, UINT32 codePage) : own_(std::move(bytes)), bytes_(own_), codePage_(codePage) {}
  Blob(std::string_view bytes, UINT32 codePage, IUnknown* owner) : owner_(owner), bytes_(bytes), codePage_(codePage) {}

  LPVOID GetBufferPointer() override { return const_cast<char*>(bytes_.data()); }
  SIZE_T GetBufferSize() override { return bytes_.size(); }

  HRESULT GetEncoding(BOOL* isKnown, UINT32* codePage) override {
    if (!isKnown || !codePage) return E_POINTER;
    *isKnown = codePage_ != DXC_CP_ACP;
    *codePage = codePage_;
    return S_OK;
  }

  const Character* GetStringPointer() override {
    static constexpr Character kEmpty = 0;
    return bytes_.empty() ? &kEmpty : static_cast<const Character*>(GetBufferPointer());
  }
  SIZE_T GetStringLength() override { return bytes_.empty() ? 0 : bytes_.size() / sizeof(Character) - 1; }

 private:
  void* find(REFIID id) override {
    const bool isText =
        codePage_ == kCodePage && (bytes_.empty() || bytes_.ends_with(std::string_view("\0\0\0\0", sizeof(Character))));
    return isText && id == __uuidof(Text) ? static_cast<Text*>(this)
                                          : Object<Text>::template among<IDxcBlobEncoding, IDxcBlob>(this, id);
  }

  std::string own_;
  CComPtr<IUnknown> owner_;
  std::string_view bytes_;
  UINT32 codePage_;
};

template <class Bytes, class... Owner>
CComPtr<IDxcBlobEncoding> makeBlob(Bytes bytes, UINT32 codePage, Owner... owner) {
  if (codePage == DXC_CP_WIDE)
    return make<Blob<IDxcBlobWide, wchar_t, DXC_CP_WIDE>>(std::move(bytes), codePage, owner...).p;
  return make<Blob<IDxcBlobUtf8, char, DXC_CP_UTF8>>(std::move(bytes), codePage, owner...).p;
}

}  // namespace

CComPtr<IDxcBlobEncoding> newBlob(std::string bytes, UINT32 codePage) { return makeBlob(std::move(bytes), codePage); }

CComPtr<IDxcBlobEncoding> newView(std::string_view bytes, UINT32 codePage, IUnknown* owner) {
  return makeBlob(bytes, codePage, owner);
}

// Clients take any size for a message. The zero of an empty text is still there, behind it.
CComPtr<IDxcBlobEncoding> newUtf8Blob(std::string text) {
  if (!text.empty()) text += '\0';
  return newBlob(std::move(text), DXC_CP_UTF8);
}

CComPtr<IDxcBlobEncoding> newWideBlob(std::string_view text) {
  return newBlob(std::string(bytesOfWide(widened(text) + L'\0')), DXC_CP_WIDE);
}

DxcBuffer bufferOf(IDxcBlob& blob) {
  DxcBuffer buffer{blob.GetBufferPointer(), blob.GetBufferSize(), DXC_CP_ACP};
  CComPtr<IDxcBlobEncoding> encoded;
  BOOL isKnown = false;
  UINT32 codePage = DXC_CP_ACP;
  if (SUCCEEDED(blob.QueryInterface(&encoded)) && encoded && SUCCEEDED(encoded->GetEncoding(&isKnown, &codePage)) &&
      isKnown)
    buffer.Encoding = codePage;
  return buffer;
}

std::string_view bytesOf(const DxcBuffer& buffer) {
  return {static_cast<const char*>(buffer.Ptr), buffer.Ptr ? buffer.Size : 0};
}

std::string textOf(const DxcBuffer& buffer) {
  const std::string_view bytes = bytesOf(buffer);
  std::string text = buffer.Encoding == DXC_CP_UTF16   ? fromUnits<char16_t>(bytes)
                     : buffer.Encoding == DXC_CP_UTF32 ? fromUnits<char32_t>(bytes)
                                                       : std::string(bytes);
  text.erase(text.find_last_not_of('\0') + 1);
  return text;
}

std::string narrowed(std::wstring_view text) { return fromUnits<WideUnit>(bytesOfWide(text)); }

std::wstring widened(std::string_view text) {
  const std::basic_string<WideUnit> units = tool::pathOf(text).string<WideUnit>();
  return {units.begin(), units.end()};
}

}  // namespace spry::compat::dxc
