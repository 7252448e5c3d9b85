"""Ray tracing pipelines: a `ray_generation` fence, and the fences of the other ray stages that follow it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from refgen.examples.errors import OptionError
from refgen.examples.fence import Fence, read_fence
from refgen.examples.marks import find_marks
from refgen.examples.run import Part, Ran, caption_of, options_for, prepare
from refgen.glsl.catalog import Catalog
from refgen.glsl.emulator import HitGroup, RayPipeline, Resources, run_rays
from refgen.glsl.errors import GlslError
from refgen.glsl.run.dispatch.ray_pipeline.rows import CALLED_STAGES, GENERATION, RECORD
from refgen.model import Example, Kind, Page


class _Member(NamedTuple):
    example: Example
    fence: Fence


def run_pipelines(page: Page, catalog: Catalog) -> dict[Example, Part]:
    """What became of each fence that is part of a pipeline of several."""
    parts: dict[Example, Part] = {}
    for members in _pipelines(page, catalog):
        is_wanted = any(find_marks(example.code) or fence.has_stage_option for example, fence in members)
        if len(members) > 1 and is_wanted:
            parts.update(zip((member.example for member in members), _run(members, catalog), strict=True))
    return parts


def _pipelines(page: Page, catalog: Catalog) -> Iterator[list[_Member]]:
    """A heading, or any other example, ends one."""
    for section in page.sections:
        members: list[_Member] = []
        for node in section.walk():
            if not node.example and node.kind is not Kind.HEADING:
                continue
            member = _member(node.example, catalog) if node.example else None
            if members and member and member.fence.stage in CALLED_STAGES:
                members.append(member)
            else:
                yield members
                members = [member] if member and member.fence.stage == GENERATION else []
        yield members


def _member(example: Example, catalog: Catalog) -> _Member | None:
    try:
        fence = read_fence(example.options, catalog)
    except OptionError:
        return None  # running it reports that
    return None if "invalid" in fence.flags else _Member(example, fence)


def _run(members: Sequence[_Member], catalog: Catalog) -> Sequence[Part]:
    if any("norun" in member.fence.flags for member in members):
        return ["Its author marked its pipeline as not to be run."] * len(members)
    shaders: list[Resources] = []
    records: dict[str, dict[int, Resources]] = {stage: {} for stage in CALLED_STAGES}
    numbers = [0]
    launch = members[0].fence.numbers
    try:
        for example, fence in members:
            shader = prepare(example.code, fence, catalog)
            if fence.stage in records:
                numbers.append(_add_record(records[fence.stage], shader, fence))
            shaders.append(shader)
        watch = {
            shader: [mark.line for mark in find_marks(member.example.code) if mark.stated is not None]
            for shader, member in zip(shaders, members, strict=True)
        }
        pipeline = _pipeline(shaders[0], records, launch["depth"][0])
        runs = run_rays(
            pipeline, (launch["size"][0], launch["size"][1], 1), options_for(members[0].fence), watch
        )
    except GlslError as error:
        failed = next(
            (at for at, each in enumerate(shaders) if each is error.shader), len(shaders) % len(members)
        )
        return [
            error if at == failed else "Another shader of its pipeline stopped the run."
            for at in range(len(members))
        ]
    parts: list[Part] = []
    for shader, number, (_, fence) in zip(shaders, numbers, members, strict=True):
        if shader not in runs:
            parts.append("No ray of its pipeline reaches it.")
        elif fence.stage == GENERATION:
            parts.append(Ran(shader, runs[shader], caption_of(shader.program, fence, runs[shader])))
        else:
            record = f"{CALLED_STAGES[shader.program.stage]} {number}"
            caption = f"Run by the emulator in the pipeline above, for {record}. Values are listed by launch."
            parts.append(
                Ran(shader, runs[shader], caption if watch[shader] else caption.rpartition(" Values")[0])
            )
    return parts


def _add_record(table: dict[int, Resources], shader: Resources, fence: Fence) -> int:
    """Without `record`, a shader follows the last one of its stage."""
    is_given = fence.numbers["record"] != RECORD.default
    number = fence.numbers["record"][0] if is_given else next(reversed(table), -1) + 1
    if table.setdefault(number, shader) is not shader:
        raise OptionError(f"the pipeline already has a {fence.stage} shader with record={number}")
    return number


def _pipeline(generation: Resources, records: dict[str, dict[int, Resources]], depth: int) -> RayPipeline:
    def length(*stages: str) -> range:
        return range(max((number + 1 for stage in stages for number in records[stage]), default=0))

    return RayPipeline(
        generation,
        [records["miss"].get(number) for number in length("miss")],
        [
            HitGroup(*(records[stage].get(number) for stage in HitGroup._fields))
            for number in length(*HitGroup._fields)
        ],
        [records["callable"].get(number) for number in length("callable")],
        depth,
    )
