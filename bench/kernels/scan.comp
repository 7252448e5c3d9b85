#version 450
// Turns each workgroup's values into their running totals, and keeps the last.
layout(local_size_x = 1024) in;
layout(std430, binding = 0) buffer Values { uint values[]; };
layout(std430, binding = 1) buffer Totals { uint totals[]; };
shared uint sums[gl_WorkGroupSize.x];

void main() {
    uint here = gl_LocalInvocationID.x;
    sums[here] = values[gl_GlobalInvocationID.x];
    barrier();
    for (uint gap = 1u; gap < gl_WorkGroupSize.x; gap *= 2u) {
        uint before = 0u;
        if (here >= gap) before = sums[here - gap];
        barrier();
        sums[here] += before;
        barrier();
    }
    values[gl_GlobalInvocationID.x] = sums[here];
    if (here == gl_WorkGroupSize.x - 1u) totals[gl_WorkGroupID.x] = sums[here];
}
