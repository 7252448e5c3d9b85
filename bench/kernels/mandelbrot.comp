#version 450
// Neighbouring invocations leave the loop at very different times.
layout(local_size_x = 16, local_size_y = 16) in;
layout(rgba8, binding = 1) writeonly uniform image2D target;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec2 c = vec2(pixel) / 384.0 - vec2(2.0, 1.33);
    vec2 z = vec2(0.0);
    int steps = 0;
    while (steps < 64 && dot(z, z) < 4.0) {
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        steps++;
    }
    imageStore(target, pixel, vec4(vec3(float(steps) / 64.0), 1.0));
}
