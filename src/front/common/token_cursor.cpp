#include "front/common/token_cursor.h"

namespace spry {

void NestingLevel::fail() const {
  position_.diagnostics_.fatal(position_.current().subject(), Problem::CodeNestsTooDeeply, capacity::kNesting);
}

}  // namespace spry
