// Turns checked sources into a program whose stages are ready to be lowered.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tree/unit.h"

namespace spry {

struct Options;

/// Joins the units of each stage into the first of them, and returns those in the order of `Stage`.
std::vector<Unit*> linkProgram(std::span<Unit* const> units, const Options& options, Workspace& workspace, Tree& tree);

/// Gives the linked stages their bindings and locations, and applies the options that depend on those.
void placeInterface(std::span<Unit* const> stages, const Options& options, Workspace& workspace, Tree& tree);

/// Rewrites what the client API has no form for, and reports what cannot be. Call right before lowering.
void prepareForTarget(Unit& stage, const Options& options, Workspace& workspace, Tree& tree);

/// Reports the bindings that no pipeline layout could have. `module` is the stage's finished one.
void checkBindings(const Unit& stage, std::span<const std::uint32_t> module, const Options& options,
                   Workspace& workspace, Tree& tree);

}  // namespace spry
