#version 450
shared uint counter;
void main() {
  uint local = atomicAdd(counter, 1u);
  atomicAdd(local, 1u);  // error: atomic-memory
}
