template <int N> int deeper() { return deeper<N + 1>(); }  // error: template-limit
int main() : SV_Target { return deeper<0>(); }
