float pick(float x) { return 1.0; }
float pick(double x) { return 2.0; }
float pick(uvec2 x) { return 3.0; }
void widen(out int narrow) { narrow = 3; }

void work(uint a, uint b) {
    ivec4 v = ivec4(a % 100u, ivec2(b % 50u, 3), vec3(-2.75, 8, 9));
    v.wy += v.xz;
    v.zyx.xz = ivec2(v.y--, 7);
    v.wzy[a % 3u] <<= 2;
    if (a > b) v.rg = v.gr;
    put(v.x); put(v.y); put(v.z); put(v.wzyx[b % 4u]);
    put((int(a) - 2000000000) / (int(b % 19u) - 20));
    put(int(a >> 1) % int(b % 1000u + 1u));
    put(int(a) >> b % 32u);
    put(~a * b / (b % 77u + 1u) ^ -a << int(b % 32u));
    put(pick(a) + 10.0 * pick(1.0lf) + 100.0 * pick(ivec2(1)));
    float wide;
    widen(wide);
    put(wide.xx.y / 2);
    put(uint(bvec2(a % 2u, 0.5) == bvec2(true)));
    put(float(double(a) / 65536.0lf - double(a >> 16)));
}
