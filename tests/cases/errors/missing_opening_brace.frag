#version 450
float first(float x)
{
    for (int i = 0; i < 2; ++i)  // error: unpaired-brace "expected '{' for the '}' in line 7"
        x += 1.0;
        x *= float(i);
    }
    if (x > 0.0) { x = 0.0; }
    return x;
}
void main() {}
