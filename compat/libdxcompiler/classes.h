// The classes that `DxcCreateInstance` makes.
#pragma once

#include "libdxcompiler/com.h"

namespace spry::compat::dxc {

CComPtr<IUnknown> newCompiler();
CComPtr<IUnknown> newUtils();
CComPtr<IDxcCompilerArgs> newArguments();

/// The arguments that stand for the parameters of the older interfaces. Each pointer may be null.
CComPtr<IDxcCompilerArgs> buildArguments(LPCWSTR name, LPCWSTR entryPoint, LPCWSTR profile, LPCWSTR* arguments,
                                         UINT32 argumentCount, const DxcDefine* defines, UINT32 defineCount);

}  // namespace spry::compat::dxc
