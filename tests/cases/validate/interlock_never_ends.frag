#version 450
#extension GL_ARB_fragment_shader_interlock : require
void main() {  // error: interlock-order "endInvocationInterlockARB"
  beginInvocationInterlockARB();
}
