#include "front/hlsl/intrinsics/library.h"

#include "front/hlsl/resources/textures.h"

namespace spry::hlsl {
namespace {

constexpr const IntrinsicTable* kFunctions[] = {&kMathIntrinsics, &kBitIntrinsics,     &kSystemIntrinsics,
                                                &kWaveIntrinsics, &kPointerIntrinsics, &kRayIntrinsics};

constexpr std::pair<Kind, const IntrinsicTable*> kMethods[] = {
    {Kind::StructuredBuffer, &kStructuredBufferMethods},
    {Kind::ByteBuffer, &kByteBufferMethods},
    {Kind::Stream, &kStreamMethods},
    {Kind::RayQuery, &kRayQueryMethods},
    {Kind::BufferPointer, &kPointerMethods},
};

}  // namespace

constinit const Library kLibrary{kFunctions, kMethods, callTextureMethod, callOldTextureFunction};

}  // namespace spry::hlsl
