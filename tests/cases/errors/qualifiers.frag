#version 450
layout(location = 0) flat flat in int repeated;  // error: repeated-qualifier
layout(location = 1) flat smooth in float both;  // error: conflicting-qualifiers
layout(location = 2) in int interpolated;  // error: needs-flat
layout(location = 3) in double wide;  // error: needs-flat
layout(location = 4) flat in bool flag;  // error: io-type
layout(location = 0) out mat2 matrix;  // error: io-type
flat float global;  // error: misplaced-qualifier
struct Member { const int x; };  // error: misplaced-qualifier
void main() {}
