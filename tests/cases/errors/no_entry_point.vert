#version 450
void notMain() {}
// error@0: no-entry-point
