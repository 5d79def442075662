#include "itself.h"  // error: include-depth
