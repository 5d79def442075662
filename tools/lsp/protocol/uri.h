#pragma once

#include <string>

namespace spry::lsp {

/// The canonical path of a `file:` URI. Any other, such as that of an untitled buffer, stands for itself.
std::string pathOfUri(const std::string& uri);
std::string uriOfPath(const std::string& path);

}  // namespace spry::lsp
