// Functions as text, for tests and for debugging. Values and constructs are numbered afresh, in order.
//
//   loop1 (%2: int = 0) {            a construct, with the parameters of its first region and what they start as
//     %3 = SLessThan %2 %count       a value; a constant stands as its number, and a global by its name
//     jump end1 (%2) unless %3
//     jump loop1 (%4)
//   } end1 (%5: int)                 its merge
#pragma once

#include <string>

#include "ir/module.h"

namespace spry::ir {

std::string print(Module& module, const Function& function);

/// Such as "a jump" or "an OpLoad".
std::string describeKind(const Node& node);

}  // namespace spry::ir
