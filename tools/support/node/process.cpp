// What WebAssembly cannot do, Node does, in process.js.
#include <cerrno>

#include "support/platform.h"

extern "C" {
bool nodeIsTerminal(int descriptor);
/// Each argument ends in a zero. Returns the exit status, or -1 if the program did not start.
int nodeRunProgram(const char* arguments, std::size_t size, int input, int output, int errors);
}

namespace spry::tool::platform {

bool isTerminal(std::FILE* stream) { return nodeIsTerminal(fileno(stream)); }

std::optional<bool> runProgram(const std::vector<std::string>& arguments, std::FILE* input, std::FILE* output,
                               std::FILE* errors) {
  std::string text;
  for (const std::string& argument : arguments) text += argument + '\0';
  const int status = nodeRunProgram(text.data(), text.size(), fileno(input), fileno(output), fileno(errors));
  if (status >= 0) return status == 0;
  errno = ENOENT;
  return std::nullopt;
}

}  // namespace spry::tool::platform
