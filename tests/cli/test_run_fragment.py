import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

HEAD = "#version 300 es\nprecision highp float;\n"
RAMP = HEAD + "out vec4 paint;\nvoid main() { paint = vec4(gl_FragCoord.xy / 4.0, 0.0, 1.0); }\n"
TOY = "void mainImage(out vec4 c, vec2 p) {{\n{}\n}}\n"


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_shader(source, arguments, name="a.frag"):
        Path(name).write_text(source, encoding="utf-8")
        return cli("run", name, *arguments.split())

    return run_shader


def picture(name="out.png"):
    with Image.open(name) as image:
        return np.asarray(image)


def test_a_pixel_is_printed_and_a_png_is_upright(run):
    result = run(RAMP, "--size 3x2 --at 2,1 --save paint=out.png --save paint=out.npy")
    assert result.stdout == "paint = vec4(0.625, 0.375, 0.0, 1.0)\nRan 6 invocations: no faults.\n"
    assert picture()[:, 0].tolist() == [[32, 96, 0, 255], [32, 32, 0, 255]]
    assert np.load("out.npy")[1, 2].tolist() == [0.625, 0.375, 0, 1]


@pytest.mark.parametrize(
    ("layout", "option"), [("layout(origin_upper_left) in vec4 gl_FragCoord;", ""), ("", "--vulkan")]
)
def test_y_can_count_downward(run, layout, option):
    source = f"""#version 450\n{layout}\nlayout(location = 0) out float y;
    void main() {{ y = gl_FragCoord.y / 4.0; }}"""
    result = run(source, f"--size 1x2 --at 0,1 --save y=out.png --save y=out.npy {option}")
    assert result.stdout.startswith("y = 0.375\n")
    assert picture()[:, 0].tolist() == [[32, 32, 32, 255], [96, 96, 96, 255]]
    assert np.load("out.npy").tolist() == [[0.125], [0.375]]


@pytest.mark.parametrize(
    ("name", "pragma", "option"),
    [
        ("a.glsl", "#pragma shader_stage(fragment)", ""),
        ("a.comp", "", "--stage frag"),
        ("a.frag.glsl", "", ""),
    ],
)
def test_the_stage_comes_from_the_option_the_pragma_or_the_suffix(run, name, pragma, option):
    assert run(RAMP + pragma, f"--size 1x1 --at 0,0 {option}", name).stdout.startswith("paint = ")


def test_built_in_outputs_and_arrays_are_saved(run):
    source = "void main() { if (gl_FragCoord.x < 1.0) discard; gl_FragData[1] = vec4(1); }"
    result = run(source, "--size 2x1 --at 0,0 --save gl_FragData[1]=out.png")
    assert result.stdout.startswith("Pixel (0, 0) is discarded.\n")
    assert picture().tolist() == [[[0] * 4, [255] * 4]]


def test_inputs_are_given_or_noted(run):
    source = HEAD + "in vec2 uv; in float h; in float k; out vec4 o;\nvoid main() { o = vec4(uv, h, k); }"
    result = run(source, "--size 2x4 --at 1,0 --input h=gl_FragCoord.x*2.0")
    assert result.stdout.startswith("o = vec4(0.75, 0.125, 3.0, 0.0)\n")
    assert "a.frag:3: note: the input uv is not given with --input, so it runs from 0 to 1" in result.stderr
    assert "the input k is not given with --input, so it is zero" in result.stderr


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (TOY.format("c = vec4(iResolution, iTime);"), "4.0, 2.0, 1.0, 3.0"),
        (TOY.format("c = vec4(p, iFrameRate, iMouse.x + iDate.w + float(iFrame));"), "1.5, 0.5, 60.0, 0.0"),
        ("uniform float iTime;\n" + TOY.format("c = vec4(iTime);"), "3.0, 3.0, 3.0, 3.0"),
        ("#version 300 es\n" + TOY.format("c = vec4(iTime);"), "3.0, 3.0, 3.0, 3.0"),
        ("#define mainImage(o, u) o.xy = u", "1.5, 0.5, 0.0, 1.0"),
        (TOY.format("#if HW_PERFORMANCE && defined(GL_ES)\nc.rgb = vec3(1);\n#endif"), "1.0, 1.0, 1.0, 0.0"),
    ],
)
def test_shadertoy_shaders_get_their_inputs(run, source, shown):
    result = run(source, "--size 4x2 --at 1,0 --uniform iTime=3", "toy.glsl")
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, f"fragColor = vec4({shown})")


def test_a_shadertoy_channel_is_upright_and_repeats(run):
    given = np.arange(24, dtype=np.uint8).reshape(2, 4, 3) * 10
    Image.fromarray(given).save("in.png")
    source = TOY.format("c = vec4(texture(iChannel2, p / iChannelResolution[2].xy + 1.0).rgb, 0);")
    for key in ("2", "iChannel2"):
        assert run(source, f"--size 4x2 --texture {key}=in.png --save fragColor=out.png").returncode == 0
        np.testing.assert_array_equal(picture(), np.dstack([given, np.full((2, 4), 255)]))
    assert "give it with --texture 2=FILE" in run(source, "--size 4x2").stderr


@pytest.mark.parametrize("head", ["\n\n\n", HEAD.replace("\n", "\n#extension all : warn\n", 1)])
def test_faults_are_at_the_lines_of_the_shader_and_its_prelude(run, head):
    Path("common.glsl").write_text("// shared\nhighp float root(highp float x) { return sqrt(x); }", "utf-8")
    source = head + TOY.format("c = vec4(root(-p.x));\nc.x = log(-p.y);")
    result = run(source, "--size 2x2 --prelude common.glsl", "toy.glsl")
    errors = [line.partition(" is ")[0] for line in result.stderr.splitlines() if "error" in line]
    assert errors == ["common.glsl:2: error undefined: sqrt", "toy.glsl:6: error undefined: log"]
    assert "included from" not in result.stderr


def test_a_prelude_can_have_the_version(run):
    Path("common.glsl").write_text(HEAD + "#define V float(__VERSION__)", "utf-8")
    result = run("out float o; void main() { o = V; }", "--size 1x1 --at 0,0 --prelude common.glsl")
    assert result.stdout.startswith("o = 300.0\n")


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("a.frag", "--groups 1", "--groups is not for a fragment shader"),
        ("a.frag", "--size 0x4", "whole numbers from 1"),
        ("a.frag", "--size 2x2 --at 2,0", "outside the picture of 2x2"),
        ("a.frag", "--size 2x2 --save pain=out.png", "it has paint"),
        ("a.frag", "--size 2x2 --save paint=out.jpg", "must end in .npy or .png"),
        ("a.frag", "--size 2x2 --input uv=1", "it has none"),
        ("a.frag", "--prelude none.glsl", "does not exist"),
        ("a.glsl", "--size 2x2", "give --stage fragment"),
    ],
)
def test_a_bad_option_is_refused(run, name, arguments, cause):
    result = run(RAMP, arguments, name)
    assert result.returncode == 2
    assert cause in result.stderr
    assert not list(Path().glob("out.*"))


def test_an_unset_colour_is_a_fault_at_main_image_and_notes_leave_the_status_alone(run):
    result = run("\n" + TOY.format("c.rg = p;"), "--size 1x1")
    assert "a.frag:2: error uninitialized: fragColor.z is used before anything sets it" in result.stderr
    result = run(TOY.format("lowp float a = 9.0 * p.x;\nc = vec4(normalize(p - p), a, 1);"), "--size 1x1")
    assert result.returncode == 0
    assert "a.frag:2: note: a is given 4.5" in result.stderr
    assert "a.frag:3: note: normalize makes a NaN from finite values" in result.stderr


def test_a_built_in_input_can_be_given(run):
    source = HEAD + "out vec2 o; void main() { o = gl_PointCoord; }"
    result = run(source, "--size 2x2 --at 1,0 --input gl_PointCoord=gl_FragCoord.xy/2.0")
    assert result.stdout.startswith("o = vec2(0.75, 0.25)\n")


@pytest.mark.parametrize(
    "declarations",
    ["uniform sampler2D iChannel0; uniform sampler2D iChannel1;", "uniform sampler2D iChannel1, iChannel0;"],
)
def test_channels_that_the_shader_declares_keep_their_numbers(run, declarations):
    np.save("a.npy", np.full((1, 1), 0.25, np.float32))
    np.save("b.npy", np.full((1, 1), 0.5, np.float32))
    source = declarations + TOY.format("c = vec4(texture(iChannel0, p).r, texture(iChannel1, p).r, 0, 1);")
    result = run(source, "--size 1x1 --at 0,0 --texture 0=a.npy --texture 1=b.npy")
    assert result.stdout.startswith("fragColor = vec4(0.25, 0.5, 0.0, 1.0)")


def test_a_cube_map_channel_runs_once_it_is_declared(run):
    np.save("cube.npy", np.arange(6, dtype=np.float32).reshape(6, 1, 1))
    source = TOY.format("c = texture(iChannel1, vec3(0, 1, 0));")
    arguments = "--size 1x1 --at 0,0 --texture 1=cube.npy --filter nearest"
    assert "declare it, as in 'uniform samplerCube" in run(source, arguments).stderr
    assert run("uniform samplerCube iChannel1;" + source, arguments).stdout.startswith(
        "fragColor = vec4(2.0,"
    )


@pytest.mark.parametrize("storage", ["", "out highp"])
def test_a_shadertoy_shader_may_have_a_global_named_as_the_output(run, storage):
    source = f"{storage} vec4 fragColor;" + TOY.format("fragColor = vec4(1); c = fragColor * 2.0;")
    assert run(source, "--size 1x1 --at 0,0").stdout.startswith("fragColor = vec4(2.0, 2.0, 2.0, 2.0)")


def test_an_unset_colour_is_not_said_to_come_from_itself(run):
    result = run("void mainImage(out vec4 fragColor, vec2 p) {}", "--size 1x1")
    assert "fragColor.x is used before anything sets it\n" in result.stderr


def test_a_uniform_beyond_its_precision_gets_a_note(run):
    source = "precision mediump float;\nuniform float time;\nvoid main() { gl_FragColor = vec4(sin(time)); }"
    assert "a.frag:2: note: time is given 86400.0" in run(source, "--size 1x1 --uniform time=86400").stderr


def test_a_terminal_shows_progress_and_prints_stay_on_standard_output(tmp_path):
    pty = pytest.importorskip("pty")
    (shader := tmp_path / "a.frag").write_text(
        "#version 450\n#extension GL_EXT_debug_printf : require\n"
        'void main() { if (gl_FragCoord.xy == vec2(0.5)) debugPrintfEXT("corner"); }',
        encoding="utf-8",
    )
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "refgen", "run", str(shader)]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # which is how Linux tells that the terminal has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert process.stdout.read().startswith(b"corner\n")
    assert len(set(re.findall(rb"Drawing.*?(\d+)%", shown))) > 3
