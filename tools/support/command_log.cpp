#include "support/command_log.h"

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "support/files.h"
#include "support/json.h"
#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::tool {

void logCommand(std::string_view program, std::span<const char* const> arguments) {
  const char* path = std::getenv("SPRY_COMMAND_LOG");
  if (!path || *path == '\0') return;
  std::vector<std::string_view> words{program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  JsonWriter json;
  json.object([&] {
    json.key("directory").string(nameOf(std::filesystem::current_path()));
    json.key("arguments").array(words, [&](std::string_view word) { json.string(word); });
  });
  const std::string entry = json.text();
  // One write, so that the entries of a parallel build do not mingle.
  std::FILE* file = std::fopen(path, "ab");
  const bool isWritten = file && std::setvbuf(file, nullptr, _IONBF, 0) == 0 &&
                         std::fwrite(entry.data(), 1, entry.size(), file) == entry.size();
  if (!file || std::fclose(file) != 0 || !isWritten)
    throw UsageError(std::string("SPRY_COMMAND_LOG: cannot write '") + path + "': " + lastError());
}

}  // namespace spry::tool
