// RUN: -V --hlsl-dialect dxc
template <typename T> T twice(T x)  // error: syntax "expected ';'"
float one() { return 1; }

template <typename T> T half_of(T x) : RESULT  // error: syntax "expected ';'"
float two() { return 2; }

template <typename T> struct Box { T get() const; };
template <typename T> T Box<T>::get() const  // error: syntax "expected ';'"
float three() { return 3; }

template float twice<float>(float);
template int twice<int>(int)  // error: syntax "expected ';'"
float four() { return 4; }

float4 main() : SV_Target { return 0; }
