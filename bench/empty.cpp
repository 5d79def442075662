// The floor under every cold figure: what it costs to start and end a static program.
int main() { return 0; }
