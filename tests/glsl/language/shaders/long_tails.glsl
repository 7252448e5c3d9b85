struct Tally { uint odd; uint recent[4]; };
uint halvings = 0u;

uint descend(uint n, inout Tally tally) {
    for (uint steps = 0u; ; steps++) {
        if (n <= 1u) break;
        if (n == 9232u) return 1000u + steps;
        tally.recent[steps % 4u] = n;
        if (n % 2u == 1u) { tally.odd++; n = 3u * n + 1u; continue; }
        while (n % 2u == 0u) { n /= 2u; halvings++; }
    }
    return n;
}

void work(uint a, uint b) {
    Tally tally = Tally(0u, uint[](0u, 0u, 0u, 0u));
    if (b % 5u != 0u) put(descend(a % 5000u, tally));
    put(tally.odd);
    put(tally.recent[b % 4u]);
    put(halvings);
    for (uint i = 0u; i < 700u + b % 300u; i++) {
        a = a * 1664525u + i;
        if (a % 2003u == 0u) return;
    }
    put(a);
}
