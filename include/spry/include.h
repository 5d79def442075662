// How the compiler asks its host for `#include` files. It opens no file itself.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace spry {

struct IncludeRequest {
  /// The text between the quotes or angle brackets.
  std::string_view path;
  /// The name of the file that holds the directive.
  std::string_view includer;
  /// True for `<path>`.
  bool isSystem = false;
  /// 1 for a directive in the main source.
  int depth = 1;
  /// A callback that returns nothing may leave the cause here, for the error message. The compiler never passes null.
  std::string* failureReason = nullptr;
};

struct IncludedFile {
  /// Appears in messages, and is the includer of the file's own `#include` lines.
  std::string name;
  std::string text;
  /// If set, it is read in place of `text`. A cache can hand out a large header this way without copying it.
  std::shared_ptr<const std::string> sharedText{};
  /// What `#pragma once` knows the file by, if not by `name`: the same text for each path that leads to it. A source
  /// goes by its name.
  std::string identity{};

  const std::string& contents() const { return sharedText ? *sharedText : text; }
};

/// Returns nothing if there is no such file.
using IncludeCallback = std::function<std::optional<IncludedFile>(const IncludeRequest&)>;

}  // namespace spry
