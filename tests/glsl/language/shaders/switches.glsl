int classify(int value) {
    switch (value) {
        case -2: return 50;
        case 0: case 1: value += 10;
        default: value *= 3;
        case 4: { int value = 2; if (value > 5) break; } value++; break;
        case 2 + 3: value = -value;
    }
    return value;
}

void work(uint a, uint b) {
    put(classify(int(a % 9u) - 3));
    uint trail = 0u;
    for (uint i = 0u; i < 6u; i++) {
        switch ((a + i * b) % 5u) {
            case 0u: continue;
            case 1u: uint local = i; trail += local;
            case 2u:
                local = 3u;
                switch (b % 3u) { case 0u: trail ^= 64u; break; case 1u: trail++; default: trail += local; }
                if (i > 3u) break;
            case 3u: for (;;) { trail *= 3u; break; }
        }
        trail = trail * 7u + 1u;
    }
    put(trail);
}
