#include "dxcompiler/response_files.h"

#include <utility>
#include "support/files.h"
#include "support/usage_error.h"

namespace spry::compat::dxc {
namespace {

// Files may name one another in a circle.
constexpr int kMostFiles = 256;

std::vector<std::string> split(std::string_view text, const std::string& path) {
  std::vector<std::string> words;
  bool isInWord = false;
  bool isQuoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\0') throw tool::UsageError("the response file '" + path + "' is not text in UTF-8");
    if (!isQuoted && std::string_view(" \t\r\n").find(text[i]) != std::string_view::npos) {
      isInWord = false;
      continue;
    }
    if (!std::exchange(isInWord, true)) words.emplace_back();
    if (text[i] == '"') {
      isQuoted = !isQuoted;
    } else {
      words.back() += text[text.substr(i).starts_with("\\\"") ? ++i : i];
    }
  }
  if (isQuoted) throw tool::UsageError("a quote in the response file '" + path + "' is never closed");
  return words;
}

}  // namespace

std::vector<std::string> expandResponseFiles(tool::Arguments arguments, tool::Session& session) {
  std::vector<std::string> expanded;
  // The next is last.
  std::vector<std::string> pending(arguments.rbegin(), arguments.rend());
  for (int files = 0; !pending.empty();) {
    std::string word = std::move(pending.back());
    pending.pop_back();
    if (!word.starts_with('@')) {
      expanded.push_back(std::move(word));
      continue;
    }
    const std::string path = word.substr(1);
    if (++files > kMostFiles)
      throw tool::UsageError("more than " + std::to_string(kMostFiles) + " response files are read; does '" + path +
                             "' name itself?");
    const std::optional<std::string> text = session.read(path);
    if (!text) throw tool::UsageError("cannot read the response file '" + path + "': " + tool::lastError());
    const std::vector<std::string> words = split(tool::withoutByteOrderMark(*text), path);
    pending.insert(pending.end(), words.rbegin(), words.rend());
  }
  return expanded;
}

}  // namespace spry::compat::dxc
