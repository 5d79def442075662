#include "libdxcompiler/classes.h"
#include "libdxcompiler/object.h"

HRESULT DxcCreateInstance(REFCLSID kind, REFIID id, LPVOID* object) {
  using namespace spry::compat::dxc;
  if (kind == CLSID_DxcCompiler) return handOut(id, object, newCompiler);
  if (kind == CLSID_DxcUtils) return handOut(id, object, newUtils);
  if (kind == CLSID_DxcCompilerArgs) return handOut(id, object, newArguments);
  if (object) *object = nullptr;
  return E_NOTIMPL;
}

HRESULT DxcCreateInstance2(IMalloc*, REFCLSID kind, REFIID id, LPVOID* object) {
  return DxcCreateInstance(kind, id, object);
}
