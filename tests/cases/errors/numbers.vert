#version 450
const uint largest = 0xFFFFFFFFu;
const int pattern = 4294967295;
const int octal = 089;  // error: bad-number "octal"
const int empty = 0x;  // error: bad-number
const float suffix = 1.0q;  // error: bad-number
const int huge = 4294967296;  // error: number-too-large "32"
const uint hugeHex = 0x100000000u;  // error: number-too-large
void main() {}
