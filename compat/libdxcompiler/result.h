#pragma once

#include <optional>
#include <string>

#include "libdxcompiler/com.h"

namespace spry::compat::dxc {

/// What one call has made. Only a module is not text.
struct Output {
  DXC_OUT_KIND kind = DXC_OUT_OBJECT;
  std::string bytes{};
  std::optional<std::string> file{};
};

CComPtr<IDxcResult> newResult(HRESULT status, Output primary, Output messages);

}  // namespace spry::compat::dxc
