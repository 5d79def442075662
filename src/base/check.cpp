#include "base/check.h"

#include <stdexcept>

#include "base/text.h"

namespace spry {

void failCheck(const char* condition, const char* file, int line) {
  throw std::logic_error(format("{}:{}: this should hold: {}", file, line, condition));
}

}  // namespace spry
