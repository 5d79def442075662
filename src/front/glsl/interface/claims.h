// Makes sure that no two declarations take the same location, offset or id.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

inline constexpr EnumSet<Storage> kRayDataWithLocation{Storage::RayPayload,           Storage::IncomingRayPayload,
                                                       Storage::CallableData,         Storage::IncomingCallableData,
                                                       Storage::HitObjectAttributeNV, Storage::HitObjectAttribute};

/// GL_ARB_explicit_attrib_location has only the linker check locations, and nothing is being linked.
bool leavesLocationsToLinker(const Context& context);

/// Records that the owner takes these slots. Reports an overlap, and returns whether there was none.
bool claim(Context& context, const Claim& claim, Subject at);

/// `type` is the owner's, without the dimension that counts vertices.
void claimLocations(Context& context, const Declaration& owner, const Type* type, Subject at);

}  // namespace spry::glsl
