#include "front/common/token_cursor.h"

namespace spry {

void NestingLevel::fail() const {
  position_.diagnostics_.fatal(position_.current().subject(), "nesting",
                               "the code nests deeper than the limit of {} levels", capacity::kNesting);
}

}  // namespace spry
