float slope(float x) { return ddx(x); }  // error: misplaced-call "vertex"
float4 main(float x : SV_Positon) : SV_Position { return slope(x); }  // warning: unknown-semantic "SV_POSITION"
