struct Leg { ivec2 foot; bool lifted; };
struct Animal { Leg legs[3]; uint age; mat2 turn; };
const int PRIMES[] = {2, 3, 5, 7, 11};
const Leg RESTING = Leg(ivec2(PRIMES[1], PRIMES.length()), false);

Animal older(Animal animal) { animal.age += 1u; return animal; }
void swap(inout int first, inout int second) { int kept = first; first = second; second = kept; }
int[3] rotated(int values[3]) { return int[](values[1], values[2], values[0]); }

void work(uint a, uint b) {
    Animal herd[2] = {{{RESTING, RESTING, {ivec2(a % 50u), true}}, a, mat2(1)}, Animal(Leg[](RESTING, RESTING, RESTING), b, mat2(2))};
    Animal before[2] = herd;
    herd[a % 2u].legs[b % 3u].foot[a / 2u % 2u] += 40;
    if (a % 3u == 0u) herd[1] = older(herd[0]);
    if (b % 2u == 0u) herd[0].legs[1].foot.yx = herd[1].legs[a % 3u].foot;
    herd[b % 2u].turn[a % 2u][1] = 5.0;
    put(uint(herd[0] == before[0]) + 2u * uint(herd[1].legs != before[1].legs));
    put(older(herd[1]).age - before[1].age);
    for (int i = 0; i < 3; i++) put(herd[0].legs[i].foot.x * 1000 + herd[1].legs[i].foot.y);
    put((a > b ? herd[0] : herd[1]).turn[1].y);

    int grid[2][3] = int[][](int[](1, 2, 3), int[3](PRIMES[a % 5u], 0, int(b % 99u)));
    grid[a % 2u] = rotated(grid[b % 2u]);
    int at = int(a % 2u);
    swap(grid[0][at++], grid[1][2]);
    for (int i = 0; i < grid[0].length(); i++) put(grid[0][i] * 100 + grid[1][i] + at);
}
