// The part of ATL's CComPtr that clients use. On Windows they have the original, so dxcapi.h leaves this out there.
#pragma once

#include <utility>

/// Holds one reference.
template <class Interface>
class CComPtr {
 public:
  CComPtr() = default;
  CComPtr(Interface* object) : p(object) {
    if (p) p->AddRef();
  }
  CComPtr(const CComPtr& other) : CComPtr(other.p) {}
  CComPtr(CComPtr&& other) noexcept : p(other.Detach()) {}
  CComPtr& operator=(CComPtr other) noexcept {
    std::swap(p, other.p);
    return *this;
  }
  ~CComPtr() { Release(); }

  operator Interface*() const { return p; }
  Interface& operator*() const { return *p; }
  Interface* operator->() const { return p; }
  /// For a function to fill. It must be empty.
  Interface** operator&() { return &p; }

  void Release() { Attach(nullptr); }
  /// These two pass the reference on.
  void Attach(Interface* object) {
    Interface* const old = p;
    p = object;
    if (old) old->Release();
  }
  Interface* Detach() {
    Interface* const old = p;
    p = nullptr;
    return old;
  }
  template <class Other>
  HRESULT QueryInterface(Other** object) const {
    return p->QueryInterface(IID_PPV_ARGS(object));
  }

  Interface* p = nullptr;
};
