#version 450
#extension GL_ARB_bindless_texture : require  // error: unsupported-extension "SPIR-V has no texture handles"
void main() {}
