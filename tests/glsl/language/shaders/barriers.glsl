struct Cell { uvec3 digits; double share; bool odd; };
shared uint keys[gl_WorkGroupSize.x];
shared Cell cells[gl_WorkGroupSize.x];
shared uint largest;

void order(uint here, uint span, uint gap) {
    uint mine = keys[here], theirs = keys[here ^ gap];
    barrier();
    keys[here] = ((here & gap) == 0u) == ((here & span) == 0u) ? min(mine, theirs) : max(mine, theirs);
    barrier();
}

void work(uint a, uint b) {
    uint here = gl_LocalInvocationIndex;
    keys[here] = a;
    cells[here] = Cell(uvec3(a, b, here) % 10u, double(b % 64u) / 4.0, a % 2u == 1u);
    if (here == 0u) largest = 0u;
    barrier();
    atomicMax(largest, b);
    for (uint span = 2u; span <= gl_WorkGroupSize.x; span *= 2u)
        for (uint gap = span / 2u; gap > 0u; gap /= 2u) order(here, span, gap);
    put(keys[here]);
    put(largest);
    Cell other = cells[b % gl_WorkGroupSize.x];
    put(other.digits.y + other.digits[a % 3u] + uint(other.odd));
    put(float(other.share));
    // Whole workgroups may skip a barrier.
    if (gl_WorkGroupID.x % 3u == 1u) {
        uint next = keys[(here + 1u) % gl_WorkGroupSize.x];
        memoryBarrierShared();
        barrier();
        keys[here] = next;
        barrier();
    }
    put(keys[here]);
}
