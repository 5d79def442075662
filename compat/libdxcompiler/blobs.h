// Bytes and text, as the library takes and gives them. Text that is not in the encoding that it claims throws.
#pragma once

#include <string>
#include <string_view>

#include "libdxcompiler/com.h"

namespace spry::compat::dxc {

/// `DXC_CP_ACP` is for bytes that are no text, or of no known encoding.
CComPtr<IDxcBlobEncoding> newBlob(std::string bytes, UINT32 codePage);
/// It does not copy the bytes, and keeps their owner alive if they have one.
CComPtr<IDxcBlobEncoding> newView(std::string_view bytes, UINT32 codePage, IUnknown* owner = nullptr);
CComPtr<IDxcBlobEncoding> newUtf8Blob(std::string text);
CComPtr<IDxcBlobEncoding> newWideBlob(std::string_view text);

DxcBuffer bufferOf(IDxcBlob& blob);
std::string_view bytesOf(const DxcBuffer& buffer);
/// In UTF-8, without the zeros at its end.
std::string textOf(const DxcBuffer& buffer);

std::string narrowed(std::wstring_view text);
std::wstring widened(std::string_view text);

}  // namespace spry::compat::dxc
