#include <deque>
#include <vector>

#include "libdxcompiler/blobs.h"
#include "libdxcompiler/classes.h"
#include "libdxcompiler/object.h"

namespace spry::compat::dxc {
namespace {

class ArgumentList final : public Object<IDxcCompilerArgs> {
 public:
  LPCWSTR* GetArguments() override { return pointers_.data(); }
  UINT32 GetCount() override { return static_cast<UINT32>(pointers_.size()); }

  HRESULT AddArguments(LPCWSTR* arguments, UINT32 count) override {
    return forEach(arguments, count, [&](LPCWSTR argument) {
      if (argument) add(argument);
    });
  }

  HRESULT AddArgumentsUTF8(LPCSTR* arguments, UINT32 count) override {
    return forEach(arguments, count, [&](LPCSTR argument) {
      if (argument) add(widened(argument));
    });
  }

  HRESULT AddDefines(const DxcDefine* defines, UINT32 count) override {
    return forEach(defines, count, [&](const DxcDefine& define) {
      add(L"-D");
      add(std::wstring(define.Name ? define.Name : L"")
              .append(define.Value ? L"=" : L"")
              .append(define.Value ? define.Value : L""));
    });
  }

  void add(std::wstring argument) { pointers_.push_back(texts_.emplace_back(std::move(argument)).c_str()); }

 private:
  void* find(REFIID id) override { return among<IDxcCompilerArgs>(this, id); }

  template <class Item, class Add>
  static HRESULT forEach(Item* items, UINT32 count, Add addOne) {
    if (!items && count > 0) return E_INVALIDARG;
    return guarded([&] {
      for (UINT32 i = 0; i < count; ++i) addOne(items[i]);
      return S_OK;
    });
  }

  std::deque<std::wstring> texts_;
  std::vector<LPCWSTR> pointers_;
};

}  // namespace

CComPtr<IDxcCompilerArgs> newArguments() { return make<ArgumentList>().p; }

CComPtr<IDxcCompilerArgs> buildArguments(LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile, LPCWSTR* arguments,
                                         UINT32 argumentCount, const DxcDefine* defines, UINT32 defineCount) {
  const CComPtr<ArgumentList> list = make<ArgumentList>();
  if (name && *name) list->add(name);
  for (const auto& [flag, value] : {std::pair(L"-E", entryPoint), std::pair(L"-T", profile)}) {
    if (!value || !*value) continue;
    list->add(flag);
    list->add(value);
  }
  return SUCCEEDED(list->AddArguments(arguments, argumentCount)) && SUCCEEDED(list->AddDefines(defines, defineCount))
             ? list.p
             : nullptr;
}

}  // namespace spry::compat::dxc
