#version 450 compatibility  // warning: compatibility-profile "core"
void main() {}
