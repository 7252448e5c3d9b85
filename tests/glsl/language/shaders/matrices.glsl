void work(uint a, uint b) {
    vec3 p = vec3(a % 7u, b % 5u, a % 3u) - 2.0;
    mat2x3 tall = mat2x3(p, p.zxy + 1.0);
    mat3x2 wide = mat3x2(p.xy, 1, vec3(b % 4u));
    mat3 square = tall * wide + 1.0;
    square[a % 3u].zx -= vec2(3, 4);
    square *= mat3(2.0) - mat3(mat2(p, 5));
    square++;
    p *= square;
    put(p.x); put(p.y); put(p.z);
    put((square * p)[b % 3u]);
    put((wide * tall)[a % 2u][b % 2u]);
    put((p * tall).y);
    put(mat4(tall)[2].z + mat4(tall)[1].y + mat2x4(3.0)[1][b % 4u]);
    put((-square / 4.0)[1][2]);
    put(vec3(mat2(square)).z);
    put(float((dmat2(wide * tall) * vec2(1, 2)).x));
    put(uint(transpose(square) == square));
}
