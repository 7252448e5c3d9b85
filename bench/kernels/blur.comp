#version 450
// A 3x3 blur, then a vignette and a gamma curve.
layout(local_size_x = 16, local_size_y = 16) in;
layout(rgba8, binding = 0) readonly uniform image2D source;
layout(rgba8, binding = 1) writeonly uniform image2D target;

void main() {
    ivec2 size = imageSize(source);
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, size))) return;
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float weight = float((2 - abs(x)) * (2 - abs(y))) / 16.0;
            sum += weight * imageLoad(source, clamp(pixel + ivec2(x, y), ivec2(0), size - 1)).rgb;
        }
    }
    float shade = 1.0 - smoothstep(0.3, 0.8, distance(vec2(pixel) / vec2(size), vec2(0.5)));
    imageStore(target, pixel, vec4(pow(sum * shade, vec3(1.0 / 2.2)), 1.0));
}
