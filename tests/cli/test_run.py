import numpy as np
import pytest
from PIL import Image

HEAD = "#version 450\nlayout(local_size_x = 4, local_size_y = 2) in;\n"
SCALE = """#version 450
#ifndef BIAS
#define BIAS 0.0
#endif
layout(local_size_x = 4) in;
layout(std430, binding = 0) readonly buffer Source { float source[]; };
layout(std430, binding = 1) buffer Target { float target[]; };
uniform float scale = 1.0;
layout(std140, binding = 0) uniform Shift { vec2 by; } shift;
void main() {
    uint i = gl_GlobalInvocationID.x;
    target[i] = source[i] * scale + shift.by.y + BIAS;
}
"""
INVERT = (
    HEAD
    + """layout(rgba8, binding = 0) readonly uniform image2D source;
layout(rgba8, binding = 1) uniform image2D target;
void invert(image2D into, ivec2 at) { imageStore(into, at, 1.0 - imageLoad(source, at)); }
void main() { invert(target, ivec2(gl_GlobalInvocationID)); }
"""
)
VALUES = np.arange(8, dtype=np.float32).reshape(2, 4)
PIXELS = np.arange(64, dtype=np.uint8).reshape(4, 4, 4) * 3


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("in.npy", VALUES)
    Image.fromarray(PIXELS).save("in.png")

    def run_shader(source, arguments):
        (tmp_path / "a.comp").write_text(source, encoding="utf-8")
        return cli("run", "a.comp", *arguments.split())

    return run_shader


def test_uniforms_and_definitions_reach_the_shader(run):
    options = "--uniform scale=2 --uniform by=ivec2(0,100) -D BIAS=0.5"
    result = run(SCALE, f"--groups 2,1,1 --buffer 0=in.npy {options} --save 1=out.npy")
    assert (result.returncode, result.stdout) == (0, "Ran 8 invocations: no faults.\n")
    assert "a.comp:7: note: the buffer Target (binding 1) has no file" in result.stderr
    np.testing.assert_array_equal(np.load("out.npy"), VALUES.ravel() * 2 + 100.5, strict=True)


def test_a_uniform_can_be_set_in_parts(run):
    source = f"""{HEAD}struct Light {{ vec2 at; uint power; }};
    uniform Light lights[2]; buffer B {{ vec3 seen; }};
    void main() {{ seen = vec3(lights[1].at, lights[0].power + lights[1].power); }}"""
    parts = "--uniform lights={Light(vec2(0),1),{{2,3},4}}"
    parts += " --uniform lights[1].at.y=7 --uniform lights[0].power=10"
    assert run(source, f"--groups 1 {parts}").stdout.startswith("seen = vec3(2.0, 7.0, 14.0)\n")


def test_a_saved_buffer_keeps_its_inputs_form(run, tmp_path):
    VALUES.tofile("in.bin")
    np.save("old.npy", np.zeros((4, 8), np.uint8))
    run(SCALE, "--groups 2 --buffer Source=in.bin --buffer target=old.npy --save 1=old.npy --save 1=out.bin")
    np.testing.assert_array_equal(np.load("old.npy"), VALUES.view(np.uint8).reshape(4, 8), strict=True)
    assert (tmp_path / "out.bin").read_bytes() == VALUES.tobytes()


def test_outputs_are_printed_when_none_is_saved(run):
    result = run(SCALE, "--groups 1 --buffer 0=in.npy --buffer 1=zeros:20")
    assert result.stdout.startswith("target = float[20](0.0, 1.0, 2.0, 3.0, " + "0.0, " * 12 + "...)\n")
    assert result.stderr == "a.comp:9: note: the uniform shift.by is not set, so it is zero\n"


def test_numpys_default_dtype_is_refused(run):
    np.save("wide.npy", np.ones(4))
    result = run(SCALE, "--groups 1 --buffer 0=wide.npy")
    assert result.returncode == 2
    assert "wide.npy is float64, but Source holds float" in result.stderr


def test_a_fault_fails_the_run_but_the_results_are_saved(run):
    result = run(SCALE, "--groups 3 --buffer 0=in.npy --save 1=out.npy")
    assert result.returncode == 1
    assert result.stderr.endswith(
        "a.comp:12: error out-of-bounds: index 8 is out of bounds for source, whose length is 8\n"
        "  in invocation (8, 0, 0) (workgroup (2, 0, 0), local (0, 0, 0)), and 3 more times\n"
    )
    assert np.load("out.npy").tolist() == [*range(8), 0, 0, 0, 0]


def test_images_as_png_and_npy(run):
    np.save("old.npy", PIXELS)
    result = run(INVERT, "--groups 1,2 --image 0=in.png --image 1=old.npy --save 1=out.png --save 1=out.npy")
    assert (result.returncode, result.stderr) == (0, "")
    with Image.open("out.png") as picture:
        np.testing.assert_array_equal(np.asarray(picture), 255 - PIXELS)
    np.testing.assert_array_equal(np.load("out.npy"), 255 - PIXELS, strict=True)


def test_samplers_counters_and_one_channel_images(run):
    source = f"""{HEAD}layout(binding = 0) uniform sampler2D picture;
    layout(r32ui, binding = 0) writeonly uniform uimage2D reds;
    layout(binding = 2) uniform atomic_uint visits;
    void main() {{
        vec2 at = (vec2(gl_GlobalInvocationID) + 0.3) / 4.0 + 1.0;
        imageStore(reds, ivec2(gl_GlobalInvocationID), uvec4(round(texture(picture, at).r * 255.0)));
        atomicCounterIncrement(visits);
    }}"""
    options = "--texture 0=in.png --filter nearest --wrap repeat --uniform visits=100"
    run(source, f"--groups 1,2 {options} --save 0=reds.npy --save 2=visits.npy")
    np.testing.assert_array_equal(np.load("reds.npy"), PIXELS[..., 0].astype(np.uint32), strict=True)
    assert np.load("visits.npy").tolist() == [116]


def test_coverage_of_an_image(run):
    result = run(INVERT, "--groups 1,1 --image 0=in.png --image 1=zeros:5x4 --coverage")
    assert result.returncode == 1
    assert result.stdout.startswith(
        "a.comp:4: coverage: target (binding 1), 20 texels:\n"
        "  12 never written: (4, 0) to (4, 3), (0, 2) to (3, 3)\n"
    )


def test_coverage_of_buffers(run):
    source = f"""{HEAD}layout(binding = 0) buffer B {{ uint given, total; uvec2 pairs[4]; uint cells[9]; }};
    void main() {{
        uvec3 at = gl_LocalInvocationID;
        atomicAdd(total, given);
        pairs[at.x][at.y] = 1u;
        pairs[at.x][at.y] += 1u;
        cells[at.x + at.y * 3u] = 1u;
    }}"""
    assert run(source, "--groups 1 --coverage").stdout.splitlines()[:5] == [
        "a.comp:3: coverage: total (binding 0), 1 element: fully covered, with no clash",
        "a.comp:3: coverage: pairs (binding 0), 4 elements: fully covered, with no clash",
        "a.comp:3: coverage: cells (binding 0), 9 elements:",
        "  2 never written: [7] to [8]",
        "  1 written by several invocations: [3]",
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--groups 0 --buffer 0=in.npy", 2, "positive whole numbers"),
        ("--groups 65535,65535 --buffer 0=in.npy", 1, "past the limit of 67,108,864"),
        ("--groups 1", 2, "give it with --buffer 0=FILE"),
        ("--groups 1 --buffer 7=in.npy", 2, "it has the buffer Source (binding 0)"),
        ("--groups 1 --buffer in.npy", 2, "write N=FILE"),
        ("--groups 1 --buffer 0=absent.npy", 2, "absent.npy: No such file"),
        ("--groups 1 --buffer 0=in.png", 2, "must end in .npy or .bin"),
        ("--groups 1 --buffer 0=pickle.npy", 2, "pickle.npy: this is not a whole .npy file"),
        ("--groups 1 --buffer 0=cut.npy", 2, "cut.npy: this is not a whole .npy file"),
        ("--groups 1 --buffer 0=in.npy --buffer Shift=short.bin", 1, "a.comp:9: error: Shift needs at least"),
        ("--groups 1 --buffer 0=zeros:999999999", 1, "past the limit"),
        ("--groups 1 --buffer 0=in.npy --uniform size=1", 2, "scale, shift.by"),
        ("--groups 1 --buffer 0=in.npy --uniform scale=vec2(1)", 1, "must be float, not vec2"),
        ("--groups 1 --buffer 0=in.npy --save 5=out.npy", 2, "no such buffer or image"),
        ("--groups 1 --buffer 0=in.npy --save 1=absent/out.npy", 2, "folder that exists"),
        ("--groups 1 --buffer 0=in.npy --buffer Source=in.npy", 2, "(binding 0) is given twice"),
        ("--groups 1 --buffer 0=in.npy --save 0=../{folder}/kept.npy", 2, "named twice"),
        ("--groups 1 --buffer 0=in.npy -D 1X=2", 2, "write NAME or NAME=VALUE"),
        ("--groups 1 --buffer 0=in.npy -D BIAS=nothing", 1, "a.comp:12: error: nothing is not declared"),
    ],
)  # fmt: skip
def test_bad_input_gets_its_cause_and_changes_no_file(run, tmp_path, arguments, status, cause):
    np.save("pickle.npy", np.array([{}]))
    (tmp_path / "cut.npy").write_bytes((tmp_path / "in.npy").read_bytes()[:-4])
    (tmp_path / "short.bin").write_bytes(b"1234")
    (kept := tmp_path / "kept.npy").write_bytes(b"earlier")
    result = run(SCALE, f"{arguments.format(folder=tmp_path.name)} --save 1=kept.npy")
    assert (result.returncode, kept.read_bytes()) == (status, b"earlier")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("file", "cause"), [("cut.png", "cannot be read as a PNG"), ("flat.npy", "shape (height, width)")]
)
def test_a_bad_image_gets_its_cause(run, tmp_path, file, cause):
    (tmp_path / "cut.png").write_bytes((tmp_path / "in.png").read_bytes()[:45])
    np.save("flat.npy", VALUES.ravel())
    result = run(INVERT, f"--groups 1 --image 0={file}")
    assert result.returncode == 2
    assert cause in result.stderr


def test_a_failed_save_leaves_every_file_as_it_was(cli, tmp_path):
    resource = pytest.importorskip("resource")
    (tmp_path / "a.comp").write_text(SCALE, encoding="utf-8")
    for name in ("small.npy", "large.npy"):
        (tmp_path / name).write_bytes(b"earlier")
    options = "--groups 1 --buffer 0=zeros:4 --buffer 1=zeros:99999 --save 0=small.npy --save 1=large.npy"

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    result = cli("run", "a.comp", *options.split(), cwd=tmp_path, preexec_fn=fill_the_disk)
    assert result.returncode == 2
    assert "large.npy" in result.stderr
    assert [path.read_bytes() for path in tmp_path.glob("*npy*")] == [b"earlier"] * 2


def test_coverage_goes_down_to_the_elements_of_an_array_of_arrays(run):
    source = f"""{HEAD}layout(std430) buffer B {{ vec3 cells[][5]; }};
    void main() {{ cells[gl_LocalInvocationID.y][gl_LocalInvocationID.x] = vec3(1); }}"""
    result = run(source, "--groups 1 --buffer 0=zeros:2 --coverage")
    assert result.returncode == 1
    assert "10 elements:\n  2 never written: [0][4] to [1][4]\n" in result.stdout


def test_grey_is_grey_at_any_depth(run):
    Image.fromarray(PIXELS[..., 0]).save("8.png")
    Image.fromarray(PIXELS[..., 0].astype(np.uint16) * 257).save("16.png")
    for depth in (8, 16):
        run(INVERT, f"--groups 1,2 --image 0={depth}.png --save 1={depth}.npy")
    np.testing.assert_array_equal(np.load("16.npy"), np.load("8.npy"))


def test_values_that_are_lost_get_a_note(run):
    np.save("wide.npy", PIXELS.astype(np.int64))
    np.save("flags.npy", np.zeros((4, 4), bool))
    assert "wide.npy has values that rgba8 cannot hold" in run(INVERT, "--groups 1 --image 0=wide.npy").stderr
    options = "--groups 1 --image 0=in.png --image 1=flags.npy --save 1=out.npy"
    assert "values that bool cannot hold" in run(INVERT, options).stderr
    options = "--groups 1 --buffer 0=in.npy --uniform scale=sqrt(-1.0)"
    assert "--uniform scale=sqrt(-1.0): sqrt is undefined" in run(SCALE, options).stderr


def test_a_declaration_with_no_name_sets_the_next_counters_offset(run):
    source = f"""{HEAD}layout(binding = 1, offset = 8) uniform atomic_uint;
    layout(binding = 1) uniform atomic_uint first, second;
    void main() {{ atomicCounterIncrement(second); }}"""
    run(source, "--groups 1 --save 1=out.npy")
    assert np.load("out.npy").tolist() == [0, 0, 0, 8]


@pytest.mark.parametrize(("groups", "shape"), [("1,2", (3, 3, 4)), ("1,1", (2, 4, 4))])
def test_an_output_image_is_sized_like_the_input_that_the_dispatch_is_for(run, groups, shape):
    np.save("odd.npy", PIXELS[:3, :3])
    run(INVERT, f"--groups {groups} --image 0=odd.npy --save 1=out.npy")
    assert np.load("out.npy").shape == shape
