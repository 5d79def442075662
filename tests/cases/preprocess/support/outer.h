// Found beside this file, not beside the one that includes it.
#include "once.h"
const int outer = once * 5;
