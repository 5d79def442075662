// What all of the library's objects share.
#pragma once

#include <atomic>
#include <exception>
#include <new>
#include <utility>

#include "libdxcompiler/com.h"

namespace spry::compat::dxc {

/// Counts references, and starts with one.
template <class... Bases>
class Object : public Bases... {
 public:
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  HRESULT QueryInterface(REFIID id, void** object) final {
    if (!object) return E_POINTER;
    *object = find(id);
    if (!*object) return E_NOINTERFACE;
    AddRef();
    return S_OK;
  }

  ULONG AddRef() final { return ++references_; }

  ULONG Release() final {
    const ULONG left = --references_;
    if (left == 0) delete this;
    return left;
  }

 protected:
  virtual ~Object() = default;

  /// Itself as that interface, or null.
  virtual void* find(REFIID id) = 0;

  /// For `find`: the first of the interfaces that has the id. `IUnknown` is reached through the first.
  template <class First, class... Others, class Self>
  static void* among(Self* self, REFIID id) {
    if (id == __uuidof(First) || id == __uuidof(IUnknown)) return static_cast<First*>(self);
    if constexpr (sizeof...(Others) > 0) return among<Others...>(self, id);
    return nullptr;
  }

 private:
  std::atomic<ULONG> references_ = 1;
};

template <class Class, class... Arguments>
CComPtr<Class> make(Arguments&&... arguments) {
  CComPtr<Class> object;
  object.Attach(new Class(std::forward<Arguments>(arguments)...));
  return object;
}

/// No exception may reach the caller.
template <class Work>
HRESULT guarded(Work work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return E_OUTOFMEMORY;
  } catch (const std::exception&) {
    return E_FAIL;
  }
}

/// Gives the caller the object that `create` returns, as an interface. It gets null after any failure.
template <class Create>
HRESULT handOut(REFIID id, void** object, Create create) {
  if (!object) return E_POINTER;
  *object = nullptr;
  return guarded([&] {
    const auto created = create();
    return created ? created->QueryInterface(id, object) : E_INVALIDARG;
  });
}

template <class Interface, class Create>
HRESULT handOut(Interface** object, Create create) {
  return handOut(__uuidof(Interface), reinterpret_cast<void**>(object), create);
}

}  // namespace spry::compat::dxc
