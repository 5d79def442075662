// The interfaces, with a counted pointer on every system.
#pragma once

#include "dxc/dxcapi.h"
// It needs the declarations above.
#include "dxc/com_pointer.h"
