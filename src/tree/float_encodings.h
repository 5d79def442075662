// How SPIR-V names the floats that their width alone does not identify.
#pragma once

#include "spirv/generated/enums.h"
#include "tree/scalar.h"

namespace spry {

struct FloatEncoding {
  Scalar scalar;
  spv::FPEncoding encoding;
  spv::Capability capability;
};

inline constexpr FloatEncoding kFloatEncodings[] = {
    {Scalar::BFloat16, spv::FPEncoding::BFloat16KHR, spv::Capability::BFloat16TypeKHR},
    {Scalar::FloatE5M2, spv::FPEncoding::Float8E5M2EXT, spv::Capability::Float8EXT},
    {Scalar::FloatE4M3, spv::FPEncoding::Float8E4M3EXT, spv::Capability::Float8EXT},
    {Scalar::FloatE2M1, spv::FPEncoding::Float4E2M1EXT, spv::Capability::Float4EXT},
    {Scalar::FloatE3M2, spv::FPEncoding::Float6E3M2EXT, spv::Capability::Float6EXT},
    {Scalar::FloatE2M3, spv::FPEncoding::Float6E2M3EXT, spv::Capability::Float6EXT},
    {Scalar::FloatUE8M0, spv::FPEncoding::Float8UnsignedE8M0EXT, spv::Capability::Float8UnsignedE8M0EXT},
    {Scalar::FloatMxInt8, spv::FPEncoding::MXInt8EXT, spv::Capability::MXInt8EXT},
};

}  // namespace spry
