// What the linker and reflection both know of descriptors.
#pragma once

#include <string_view>

#include "base/enum_set.h"
#include "spry/reflection.h"

namespace spry {

/// For messages.
constexpr std::string_view nounFor(DescriptorType type) {
  // In the order of `DescriptorType`.
  constexpr std::string_view kNouns[] = {"a sampler",
                                         "a combined sampler",
                                         "a texture",
                                         "a storage image",
                                         "a uniform texel buffer",
                                         "a storage texel buffer",
                                         "a uniform buffer",
                                         "a storage buffer",
                                         "an input attachment",
                                         "an acceleration structure",
                                         "a tensor",
                                         "an atomic counter",
                                         "a uniform outside blocks"};
  return kNouns[ordinal(type)];
}

/// A combined descriptor serves a texture and a sampler too.
constexpr DescriptorType servingType(DescriptorType type) {
  return type == DescriptorType::Sampler || type == DescriptorType::SampledImage ? DescriptorType::CombinedImageSampler
                                                                                 : type;
}

}  // namespace spry
