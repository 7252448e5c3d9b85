"""What is emulated, what is refused, and that nothing emulated goes unproven."""

import subprocess
import sys

import pytest

from refgen.errors import RefgenError
from refgen.glsl.catalog.types import VOID
from refgen.glsl.errors import NotEmulated
from refgen.glsl.run import builtins
from refgen.glsl.run.builtins.registry import CONTEXTUAL, PURE
from tests.catalog import CATALOG
from tests.glsl.builtins import (
    test_lanes_on_driver,
    test_memory_on_driver,
    test_pure_on_driver,
    test_subgroups_on_driver,
    test_textures_on_driver,
)
from tests.glsl.builtins.calling import all_emulated_overloads, emulated_overloads, overload, run
from tests.glsl.builtins.on_driver import vulkan_has

ON_DRIVER = (
    test_pure_on_driver,
    test_textures_on_driver,
    test_memory_on_driver,
    test_lanes_on_driver,
    test_subgroups_on_driver,
)
NOT_ON_DRIVER = {
    "it has no result": lambda o: o.returns == VOID and o.family in ("barriers", "subgroup", "hints"),
    "it tells of `demote`, which is tested in whole shaders": lambda o: o.name == "helperInvocationEXT",
    "the checker passes its argument on": lambda o: o.result_like is not None,
    "Vulkan lacks it, so its core twin stands in": lambda o: o in test_textures_on_driver.WITH_A_TWIN,
    "Vulkan lacks rectangles, and it is compared on other images": lambda o: (
        o.family == "image" and not vulkan_has(o)
    ),
    "lavapipe lacks it, so Python stands in": test_pure_on_driver.lavapipe_lacks,
    "it needs a scene, so tests/glsl/rays compares it in whole shaders": lambda o: (
        o.family in ("ray_query", "hit_object")
    ),
    "it needs a sparse resource, so examples test it": lambda o: (
        o.name in ("sparseImageLoadARB", "sparseTexelsResidentARB")
    ),
    "Mesa 22.3 has it wrong": test_textures_on_driver.mesa_is_wrong,
}


def test_every_emulated_overload_is_compared_with_the_driver_or_has_a_reason():
    compared = {overload for module in ON_DRIVER for overload in module.OVERLOADS}
    left_out = [overload for overload in emulated_overloads() if overload not in compared]
    assert [str(o) for o in left_out if not any(excuses(o) for excuses in NOT_ON_DRIVER.values())] == []
    assert [reason for reason, excuses in NOT_ON_DRIVER.items() if not any(map(excuses, left_out))] == []


def test_the_functions_are_those_of_the_table():
    assert {o.name for o in all_emulated_overloads()} == {*PURE, *CONTEXTUAL}


def test_every_refusal_gives_the_name_and_a_reason():
    refusals = [(o.name, builtins.refusal(o)) for entry in CATALOG.everything() for o in entry.overloads]
    unexplained = [text for name, text in refusals if text and not (name in text and "it needs" in text)]
    assert unexplained == []


def test_a_project_says_why_its_family_is_not_emulated_and_may_retitle_ours(tmp_path):
    (path := tmp_path / "vendor.def").write_text(
        "[families]\ncommon | Basics\ntiles | Tiles | modules tiles; needs a tiled GPU\n"
        "[builtins tiles]\nfloat tileACME() | 4.00 | -\n"
    )
    catalog = CATALOG.overlaid(path)
    assert builtins.refusal(catalog["tileACME"].overloads[0]).endswith("it needs a tiled GPU")
    assert catalog["mix"].overloads[0].emulation.modules == ("common",)
    path.write_text("[families]\ntiles | Tiles | steps many\n")
    with pytest.raises(RefgenError, match=r"vendor\.def:2: steps takes a whole number"):
        CATALOG.overlaid(path)


def test_what_is_refused_is_not_run():
    with pytest.raises(NotEmulated, match="texelFetch on sampler2DMS is not emulated"):
        run(overload("texelFetch", "sampler2DMS", "ivec2", "int"), [None] * 3, [True])


def test_barriers_do_nothing():
    barriers = [o for o in emulated_overloads() if "barrier" in o.name.lower() and not o.parameters]
    assert barriers
    assert all(run(barrier, [], [True, False]) == ([], []) for barrier in barriers)


def test_purity():
    names = ["mix", "uaddCarry", "noise1", "dFdx", "texture", "atomicAdd", "subgroupBallotBitCount"]
    assert [name for name in names if builtins.is_pure(CATALOG[name].overloads[0])] == [
        "mix",
        "uaddCarry",
        "noise1",
    ]


def test_families_are_imported_on_first_use():
    script = """
import sys, refgen.glsl.run.builtins as b
from tests.catalog import CATALOG
def loaded(): print(*sorted(m.rpartition(".")[2] for m in sys.modules if m.startswith(b.__name__ + ".")))
loaded(); b.is_pure(CATALOG["mix"].overloads[0]); loaded()
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert output.stdout.splitlines() == ["registry synchronization", "common registry synchronization"]
