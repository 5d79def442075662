#include "lsp/protocol/uri.h"

#include <cctype>
#include <charconv>

#include "lsp/project/files.h"
#include "support/paths.h"

namespace spry::lsp {

std::string pathOfUri(const std::string& uri) {
  if (!uri.starts_with("file:")) return uri;
  std::string path;
  for (std::size_t i = uri.starts_with("file:///") ? 7 : 5; i < uri.size(); ++i) {
    unsigned char byte = 0;
    const bool isEscape =
        uri[i] == '%' && i + 2 < uri.size() && std::from_chars(&uri[i + 1], &uri[i + 3], byte, 16).ptr == &uri[i + 3];
    path += isEscape ? static_cast<char>(byte) : uri[i];
    i += isEscape ? 2 : 0;
  }
  // As in "/C:/shaders", where the system has drives.
  if (path.starts_with('/') && tool::pathOf(path.substr(1)).has_root_name()) path.erase(0, 1);
  return canonicalPath(path);
}

std::string uriOfPath(const std::string& path) {
  if (!tool::pathOf(path).is_absolute()) return path;
  std::string uri = path.starts_with("//") ? "file:" : path.starts_with('/') ? "file://" : "file:///";
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    if (std::isalnum(byte) || std::string_view("/-._~").find(c) != std::string_view::npos) {
      uri += c;
    } else {
      uri += {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
    }
  }
  return uri;
}

}  // namespace spry::lsp
