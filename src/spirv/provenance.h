// What lowering knows about a module that its words do not say. The optimizer reads it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include "spirv/operands.h"

namespace spry::spv {

struct Provenance {
  struct Stretch {
    Id firstId;
    std::uint32_t location;
  };

  /// The statement that made each run of ids, in order.
  std::vector<Stretch> stretches;
  /// The instructions that the shader spelled out itself, which no grammar may know, by their opcode and operands.
  /// One with too many literals for a `Form` has none.
  std::map<std::vector<Word>, std::optional<Form>> foreignForms;

  /// 0 if no statement made the id.
  std::uint32_t locationOf(Id id) const {
    const auto after = std::partition_point(stretches.begin(), stretches.end(),
                                            [&](Stretch stretch) { return stretch.firstId <= id; });
    return after == stretches.begin() ? 0 : after[-1].location;
  }
};

}  // namespace spry::spv
