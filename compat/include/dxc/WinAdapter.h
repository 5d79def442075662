// The parts of Windows and COM that dxcapi.h and its users name, for other systems.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <type_traits>

using BOOL = bool;
using BYTE = unsigned char;
using UINT8 = unsigned char;
using WORD = std::uint16_t;
using DWORD = std::uint32_t;
using INT = int;
using UINT = unsigned int;
using INT32 = std::int32_t;
using UINT32 = std::uint32_t;
using UINT64 = std::uint64_t;
using LONG = long;
using ULONG = unsigned long;
using SIZE_T = std::size_t;
using HRESULT = int;
using WCHAR = wchar_t;
using LPSTR = char*;
using LPCSTR = const char*;
using LPWSTR = wchar_t*;
using LPCWSTR = const wchar_t*;
using BSTR = wchar_t*;
using LPVOID = void*;
using LPCVOID = const void*;
using HMODULE = void*;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define STDMETHODCALLTYPE
#define __stdcall
#define _In_
#define _In_z_
#define _In_opt_
#define _Out_
#define _COM_Outptr_
#define _COM_Outptr_result_maybenull_
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define ARRAYSIZE(array) _countof(array)
#define CoTaskMemAlloc std::malloc
#define CoTaskMemFree std::free

#define CP_ACP 0
#define CP_UTF8 65001

#define S_OK static_cast<HRESULT>(0)
#define S_FALSE static_cast<HRESULT>(1)
#define E_NOTIMPL static_cast<HRESULT>(0x80004001)
#define E_NOINTERFACE static_cast<HRESULT>(0x80004002)
#define E_POINTER static_cast<HRESULT>(0x80004003)
#define E_ABORT static_cast<HRESULT>(0x80004004)
#define E_FAIL static_cast<HRESULT>(0x80004005)
#define E_UNEXPECTED static_cast<HRESULT>(0x8000FFFF)
#define E_OUTOFMEMORY static_cast<HRESULT>(0x8007000E)
#define E_INVALIDARG static_cast<HRESULT>(0x80070057)
#define REGDB_E_CLASSNOTREG static_cast<HRESULT>(0x80040154)
#define SUCCEEDED(result) (static_cast<HRESULT>(result) >= 0)
#define FAILED(result) (static_cast<HRESULT>(result) < 0)

struct GUID {
  std::uint32_t Data1;
  std::uint16_t Data2;
  std::uint16_t Data3;
  std::uint8_t Data4[8];
};
using IID = GUID;
using CLSID = GUID;
using REFGUID = const GUID&;
using REFIID = const GUID&;
using REFCLSID = const GUID&;

inline bool IsEqualGUID(REFGUID a, REFGUID b) { return std::memcmp(&a, &b, sizeof a) == 0; }
inline bool IsEqualIID(REFIID a, REFIID b) { return IsEqualGUID(a, b); }
inline bool IsEqualCLSID(REFCLSID a, REFCLSID b) { return IsEqualGUID(a, b); }
inline bool operator==(REFGUID a, REFGUID b) { return IsEqualGUID(a, b); }
inline bool operator!=(REFGUID a, REFGUID b) { return !IsEqualGUID(a, b); }

#include "com_guid.h"

namespace spry_com {

template <class Interface>
REFIID idOf();

}  // namespace spry_com

/// Declares an interface, and gives it its id.
#define CROSS_PLATFORM_UUIDOF(Interface, text)        \
  struct Interface;                                   \
  template <>                                         \
  inline REFIID spry_com::idOf<Interface>() {         \
    static constexpr GUID kId = spry_com::guid(text); \
    return kId;                                       \
  }
#define __uuidof(Interface) spry_com::idOf<typename std::decay<Interface>::type>()
#define IID_PPV_ARGS(address) __uuidof(decltype(**(address))), reinterpret_cast<void**>(address)

// It has no virtual destructor, which would take slots of its own.
CROSS_PLATFORM_UUIDOF(IUnknown, "00000000-0000-0000-c000-000000000046")
struct IUnknown {
  virtual HRESULT QueryInterface(REFIID id, void** object) = 0;
  virtual ULONG AddRef() = 0;
  virtual ULONG Release() = 0;

  template <class Interface>
  HRESULT QueryInterface(Interface** object) {
    return QueryInterface(IID_PPV_ARGS(object));
  }
};

CROSS_PLATFORM_UUIDOF(IMalloc, "00000002-0000-0000-c000-000000000046")
struct IMalloc : IUnknown {
  virtual void* Alloc(SIZE_T size) = 0;
  virtual void* Realloc(void* memory, SIZE_T size) = 0;
  virtual void Free(void* memory) = 0;
  virtual SIZE_T GetSize(void* memory) = 0;
  virtual int DidAlloc(void* memory) = 0;
  virtual void HeapMinimize() = 0;
};

struct IStream;

#include "com_pointer.h"
