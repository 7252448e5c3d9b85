#version 460
#extension GL_EXT_ray_query : require
// A camera ray and a shadow ray for each pixel.
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(std430, binding = 1) writeonly buffer Picture { float light[]; };

void main() {
    uvec2 size = gl_NumWorkGroups.xy * gl_WorkGroupSize.xy, pixel = gl_GlobalInvocationID.xy;
    vec2 p = (vec2(pixel) + 0.5) / vec2(size) - 0.5;
    vec3 eye = vec3(0, 4, 8), ahead = normalize(vec3(p.x, p.y - 0.45, -1));
    float value = 1.0;
    rayQueryEXT q;
    rayQueryInitializeEXT(q, scene, gl_RayFlagsOpaqueEXT, 0xFFu, eye, 0.01, ahead, 100.0);
    while (rayQueryProceedEXT(q)) {}
    if (rayQueryGetIntersectionTypeEXT(q, true) != gl_RayQueryCommittedIntersectionNoneEXT) {
        float t = rayQueryGetIntersectionTEXT(q, true);
        rayQueryInitializeEXT(q, scene, gl_RayFlagsOpaqueEXT | gl_RayFlagsTerminateOnFirstHitEXT, 0xFFu,
                              eye + t * ahead, 0.01, vec3(0.6, 0.8, 0), 100.0);
        while (rayQueryProceedEXT(q)) {}
        bool lit = rayQueryGetIntersectionTypeEXT(q, true) == gl_RayQueryCommittedIntersectionNoneEXT;
        value = (lit ? 4.0 : 1.0) / t;
    }
    light[pixel.y * size.x + pixel.x] = value;
}
