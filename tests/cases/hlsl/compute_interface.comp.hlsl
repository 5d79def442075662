[numthreads(1, 1, 1)]
void main(float given : GIVEN,  // error: io-type "no value"
          out float made : MADE) {  // error: io-type "no such output"
  made = given;
}
