const vec4 kOrigin = vec4(0.0);
