#version 450
// Adds to each workgroup's values the total of all the workgroups before it.
layout(local_size_x = 1024) in;
layout(std430, binding = 0) buffer Values { uint values[]; };
layout(std430, binding = 1) readonly buffer Totals { uint totals[]; };

void main() {
    if (gl_WorkGroupID.x > 0u) values[gl_GlobalInvocationID.x] += totals[gl_WorkGroupID.x - 1u];
}
