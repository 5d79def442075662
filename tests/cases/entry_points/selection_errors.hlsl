// RUN: -V --add-entry-point marked:vert --add-entry-point bare --add-entry-point mraked --all-entry-points
// error@0: no-entry-point "'marked'"
[shader("pixel")] void marked() {}  // error: stage-conflict
void bare() {}  // error: no-stage
[shader("pixle")] void misspelled() {}  // error: attribute-value "'pixel'"
[shader("node")] void graph() {}  // error: not-implemented
[shader("vertex")] void overloaded() {}
[shader("vertex")] void overloaded(float x : X) {}  // error: redefinition
