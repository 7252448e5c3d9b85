import pytest

from tests.glsl.language.helpers import run_main

EXTENSIONS = """
#extension GL_EXT_debug_printf : require
#extension GL_EXT_shader_explicit_arithmetic_types : require"""


def printed(arguments):
    messages = []
    run, _ = run_main(f"debugPrintfEXT({arguments});", EXTENSIONS, size=1, on_print=messages.append)
    return messages + [fault.message.partition(", ")[2] for fault in run.faults]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ('"%d %i %u", -1, 4294967295u, -1', "-1 -1 4294967295"),
        ('"%f %5.2e %g%%", 0.5, 1234.5, 2.5hf', "0.500000 1.23e+03 2.5%"),
        ('"%04x %X %o %u", 255u, 255u, 8u, true', "00ff FF 10 1"),
        ('"%lu %lx %a", 1ul << 40, 255ul, 1.5', "1099511627776 ff 0x1.8p+0"),
        ('"%v3d", ivec3(1, 2, 3), 7', "1, 2, 3"),
        (r'"\x41\102\\\"\v"', 'AB\\"\v'),
        ('"%d", 1.0', "%d does not take float"),
        ('"%f", vec2(1)', "%f does not take vec2"),
        ('"%u", 1ul', "%u does not take uint64_t"),
        ('"%d %d", 1', "'%d' has no argument"),
        ('"%s", 1', "'%s' is no specifier"),
    ],
)
def test_a_format_is_printed_or_its_mistake_is_reported(arguments, expected):
    assert printed(arguments) == [expected]
