uint calls = 0u;
bool counted(bool value) { calls++; return value; }

uint search(uint seed, out uint visited) {
    visited = 0u;
    for (uint row = 0u; row < seed % 9u; row++) {
        uint column = seed % 3u;
        do {
            visited++;
            if ((row * 5u + column) % 7u == 3u) continue;
            if (row + column == seed % 17u) return row * 100u + column;
            if (column > row + 2u) break;
        } while (++column < 6u);
    }
    return 7777u;
}

void work(uint a, uint b) {
    uint visited;
    put(search(a, visited));
    put(visited);
    put(counted(a % 2u == 0u) && counted(b % 3u == 0u) || counted(a > b) ? calls++ : ++calls + 10u);
    put(calls);
    put(uint(a > b ^^ a % 2u == 0u));
    int left = int(a % 6u);
    while (bool more = left > 0) left -= more ? 2 : 100;
    put(left);
    if (b % 4u == 0u) return;
    put((a++, b--, a - b));
}
