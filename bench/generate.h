#pragma once

#include <string>

namespace spry::bench {

/// A fragment shader in the manner of a material graph's output: one function for each node. The same on every run.
std::string generateMaterialGraph(int nodes);

}  // namespace spry::bench
