// The capabilities that follow from the form of an image. The grammar does not have these rules.
#pragma once

#include <array>

#include "spirv/generated/enums.h"

namespace spry::spv {

struct ImageForm {
  Dim dim = Dim::Dim2D;
  bool isArrayed = false;
  bool isMultisampled = false;
  bool isStorage = false;
};

/// Those of the type itself. `None` fills the rest.
std::array<Capability, 3> capabilitiesOf(ImageForm form);

/// That of indexing an array of such images with a variable, or `None`. A sampler counts as the default form.
Capability indexingCapability(ImageForm form, bool isNonUniform);

}  // namespace spry::spv
