#include "spirv/image_capabilities.h"

namespace spry::spv {
namespace {

using enum Capability;

struct DimCapabilities {
  Dim dim;
  bool onlyIfArrayed;
  Capability sampled;
  Capability storage;
};

constexpr DimCapabilities kDimCapabilities[] = {
    {Dim::Dim1D, false, Sampled1D, Image1D},
    {Dim::Buffer, false, SampledBuffer, ImageBuffer},
    {Dim::Rect, false, SampledRect, ImageRect},
    {Dim::Cube, true, SampledCubeArray, ImageCubeArray},
    {Dim::TileImageDataEXT, false, TileImageColorReadAccessEXT, TileImageColorReadAccessEXT},
    {Dim::SubpassData, false, InputAttachment, InputAttachment},
};

}  // namespace

std::array<Capability, 3> capabilitiesOf(ImageForm form) {
  const bool hasSamples = form.isMultisampled && form.isStorage;
  std::array needed{None, hasSamples ? StorageImageMultisample : None,
                    hasSamples && form.isArrayed ? ImageMSArray : None};
  for (const DimCapabilities& row : kDimCapabilities) {
    if (row.dim == form.dim && (form.isArrayed || !row.onlyIfArrayed))
      needed[0] = form.isStorage ? row.storage : row.sampled;
  }
  return needed;
}

Capability indexingCapability(ImageForm form, bool isNonUniform) {
  if (form.dim == Dim::SubpassData)
    return isNonUniform ? InputAttachmentArrayNonUniformIndexing : InputAttachmentArrayDynamicIndexing;
  if (form.dim == Dim::Buffer && form.isStorage)
    return isNonUniform ? StorageTexelBufferArrayNonUniformIndexing : StorageTexelBufferArrayDynamicIndexing;
  if (form.dim == Dim::Buffer)
    return isNonUniform ? UniformTexelBufferArrayNonUniformIndexing : UniformTexelBufferArrayDynamicIndexing;
  if (!isNonUniform) return None;
  return form.isStorage ? StorageImageArrayNonUniformIndexing : SampledImageArrayNonUniformIndexing;
}

}  // namespace spry::spv
