#version 450
// A ray marcher as Shadertoy has them: a distance field, normals from its gradient, and soft shadows.
out vec4 colour;
const vec2 SIZE = vec2(640.0, 360.0);

float box(vec3 p, vec3 extent) {
    vec3 q = abs(p) - extent;
    return length(max(q, 0.0)) + min(max(q.x, max(q.y, q.z)), 0.0);
}

float ring(vec3 p, float radius, float thickness) {
    return length(vec2(length(p.xz) - radius, p.y)) - thickness;
}

float blend(float a, float b, float width) {
    float h = clamp(0.5 + 0.5 * (b - a) / width, 0.0, 1.0);
    return mix(b, a, h) - width * h * (1.0 - h);
}

float scene(vec3 p) {
    float ball = length(p - vec3(0.0, 0.9, 0.0)) - 0.7;
    float shapes = blend(ball, ring(p - vec3(0.0, 0.4, 0.0), 1.1, 0.2), 0.3);
    return min(p.y, min(shapes, box(p - vec3(2.2, 0.5, 0.5), vec3(0.4)) - 0.1));
}

vec3 normal(vec3 p) {
    vec2 e = vec2(0.002, 0.0);
    return normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p));
}

float shadow(vec3 p, vec3 light) {
    float lit = 1.0, t = 0.05;
    for (int i = 0; i < 24 && t < 6.0; i++) {
        float d = scene(p + t * light);
        lit = min(lit, 8.0 * d / t);
        if (lit < 0.01) return 0.0;
        t += max(d, 0.05);
    }
    return lit;
}

void main() {
    vec2 uv = (2.0 * gl_FragCoord.xy - SIZE) / SIZE.y;
    vec3 eye = vec3(0.5, 1.8, -4.0), ray = normalize(vec3(uv.x, uv.y - 0.5, 2.0));
    float t = 0.0;
    for (int i = 0; i < 80; i++) {
        float d = scene(eye + t * ray);
        if (d < 0.001 * t || t > 20.0) break;
        t += d;
    }
    vec3 shade = vec3(0.6, 0.7, 0.9);
    if (t < 20.0) {
        vec3 p = eye + t * ray, light = normalize(vec3(-0.5, 0.8, -0.4));
        float diffuse = max(dot(normal(p), light), 0.0) * shadow(p, light);
        shade = mix(vec3(0.9, 0.7, 0.5) * (0.1 + diffuse), shade, smoothstep(5.0, 20.0, t));
    }
    colour = vec4(pow(shade, vec3(1.0 / 2.2)), 1.0);
}
