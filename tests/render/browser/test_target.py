import pytest

INDEX_NAMES = ["mix", "round", "dFdx", "texture2D", "gl_Position", "barrier", "subgroupAdd"]


def answers(reader):
    return reader.texts("#declaration > .code .answer")


def listed(reader):
    shown = reader.texts("[data-offers]")
    return [name for name in INDEX_NAMES if name in shown]


def test_each_declaration_answers_for_the_target(reader):
    reader.open("mix.html")
    assert answers(reader) == []
    reader.choose("target", "webgl2")
    having = reader.texts(".group:has(.answer.yes) .declarations > span")
    assert len(having) == 3
    assert len(reader.texts("#declaration > .code .group:has(.answer.no) .declarations > span")) == 6
    assert reader.address.endswith("mix.html?target=webgl2")


def test_each_declaration_has_its_own_lines_to_paste(reader):
    assert answers(reader.open("fma.html?target=glsl:3.30")) == [
        "GLSL 3.30 has this with an extension #extension GL_ARB_gpu_shader5 : require",
        "GLSL 3.30 has this with an extension #extension GL_ARB_gpu_shader_fp64 : require",
    ]
    assert sorted(answers(reader.open("gl_InvocationID.html"))) == [
        "GLSL 3.30 has this with an extension in geometry shaders #extension GL_ARB_gpu_shader5 : require",
        "GLSL 3.30 has this with an extension in tessellation control shaders "
        "#extension GL_ARB_tessellation_shader : require",
    ]
    assert 'gl.getExtension("OES_standard_derivatives")' in answers(reader.open("dFdx.html?target=webgl1"))[0]


def test_without_scripts_each_group_says_what_it_needs(reader, site):
    floats, doubles = reader.open("fma.html?target=webgl2", root=site.scriptless_url).texts(
        "#declaration > .code .needs"
    )
    assert "GLSL 1.50–3.30 with GL_ARB_gpu_shader5." in floats
    assert doubles == "GLSL 4.00+ and Vulkan. GLSL 1.50–3.30 with GL_ARB_gpu_shader_fp64."


@pytest.mark.parametrize("from_disk", [False, True])
def test_the_choice_is_kept_across_pages(reader, site, from_disk):
    reader.open("mix.html", root=site.disk_url if from_disk else site.url).choose("target", "vulkan")
    reader.follow('.neighbours a[href="fma.html"]')
    assert answers(reader) == ["Vulkan has this"] * 2
    assert reader.address.endswith("fma.html?target=vulkan")
    reader.back()


def test_back_shows_the_latest_choice(returning_reader):
    reader = returning_reader.open("mix.html?target=webgl1")
    reader.follow('.neighbours a[href="fma.html"]')
    reader.choose("target", "vulkan")
    reader.back()
    reader.until(lambda: set(answers(reader)) == {"Vulkan has this"})
    assert (reader.value("select"), reader.address.partition("?")[2]) == ("vulkan", "target=vulkan")


def test_the_index_filters_by_target_and_stage(reader):
    assert listed(reader.open("index.html?target=webgl1")) == ["mix", "texture2D", "gl_Position"]
    reader.click("[name=extensions]")
    assert listed(reader) == ["mix", "dFdx", "texture2D", "gl_Position"]
    reader.choose("stage", "compute")
    assert listed(reader) == []
    reader.choose("target", "essl:3.10")
    assert listed(reader) == ["mix", "round", "barrier", "subgroupAdd"]
    reader.driver.refresh()
    assert listed(reader) == ["mix", "round", "barrier", "subgroupAdd"]


def test_after_back_the_address_the_controls_and_the_list_agree(returning_reader):
    reader = returning_reader.open("index.html")
    reader.follow('.jump a[href="#Common"]')
    reader.choose("target", "webgl2")
    reader.choose("stage", "compute")
    reader.js("history.back()")
    reader.until(lambda: reader.address.endswith("index.html?target=webgl2"))
    assert (reader.value("[name=target]"), reader.value("[name=stage]")) == ("webgl2", "")
    assert listed(reader) == ["mix", "round", "dFdx", "gl_Position"]


def test_a_target_in_the_address_may_be_spelt_as_people_spell_it(reader):
    for asked, meant in {"WebGL2": "webgl2", "glsl:330": "glsl:3.30", "ESSL 3.1": "essl:3.10"}.items():
        assert reader.open(f"fma.html?target={asked}").value("[name=target]") == meant


@pytest.mark.parametrize("path", ["index.html", "mix.html", "vulkan.html"])
def test_an_unknown_target_leaves_the_saved_one(reader, path):
    reader.open("fma.html").choose("target", "webgl1")
    for unknown in ("nonsense", "!"):
        reader.open(f"{path}?target={unknown}")
        if path != "vulkan.html":  # a guide has no picker
            assert reader.value("[name=target]") == "webgl1"
            assert f"There is no target “{unknown}” here." in reader.texts(".complaint")
    assert reader.open("fma.html").value("[name=target]") == "webgl1"


def test_a_guide_passes_on_the_target_in_its_address(reader):
    reader.open("vulkan.html?target=WebGL2")
    assert reader.open("fma.html").value("[name=target]") == "webgl2"


@pytest.mark.parametrize("from_disk", [False, True])
def test_after_back_the_index_shows_the_list_of_its_address(returning_reader, site, from_disk):
    path = "index.html?target=webgl2&stage=fragment"
    reader = returning_reader.open(path, root=site.disk_url if from_disk else site.url)
    before = reader.texts("[data-offers]")
    reader.follow('.family a[href="mix.html"]')
    reader.choose("target", "vulkan")
    reader.back()
    assert (reader.address.rpartition("/")[2], reader.value("[name=target]")) == (path, "webgl2")
    assert reader.texts("[data-offers]") == before
    reader.follow('.family a[href="mod.html"]')
    assert reader.value("[name=target]") == "webgl2"


def test_a_shared_list_does_not_take_the_reader_s_target(reader):
    sent = reader.open("index.html?stage=compute").texts("[data-offers]")
    reader.open("mix.html").choose("target", "webgl1")
    assert reader.open("index.html?stage=compute").texts("[data-offers]") == sent
    assert "barrier" in sent
    assert reader.address.endswith("index.html?stage=compute")
    assert reader.open("index.html").value("[name=target]") == "webgl1"


def test_filters_in_the_address_may_be_spelt_as_people_spell_them(reader):
    for query, stage, is_on in [
        ("stage=frag&extensions=off", "fragment", False),
        ("stage=Any-Hit&extensions", "any_hit", True),
        ("stage=tesc&extensions=0", "tess_control", False),
        ("stage=pixie&extensions=on", "", True),
    ]:
        reader.open(f"index.html?{query}")
        assert (reader.value("[name=stage]"), reader.find("[name=extensions]").is_selected()) == (
            stage,
            is_on,
        )
    assert "There is no stage “pixie” here." in reader.texts(".complaint")


def test_the_guides_are_in_reading_order_and_for_the_target(reader):
    def guides(target):
        reader.choose("target", target)
        script = "return [...document.querySelectorAll('#Guides li a:not([hidden])')].map(a => a.pathname)"
        return [path.rpartition("/")[2].removesuffix(".html") for path in reader.js(script)]

    reader.open("index.html")
    every = guides("")
    assert every[:2] == ["types", "operators"]
    assert every.index("compute-grid") < every.index("choosing-a-local-size") < every.index("subgroups")
    assert set(every) - set(guides("vulkan")) == {"webgl1-to-webgl2"}
    assert set(guides("webgl2")) - set(guides("webgl1")) == {"blocks"}
    assert set(guides("webgl2")).isdisjoint({"compute-grid", "memory-model", "vulkan", "ray-tracing"})


def test_the_box_the_declarations_and_the_table_give_one_answer(reader):
    reader.open("mix.html?target=webgl2")
    assert "WebGL 2 yes, but only for floats" in reader.texts(".availability .yes")
    assert reader.texts(".versions.essl thead th")[-1] == "WebGL 2"
    assert set(reader.texts(".versions.essl td:last-child")) == {"✔", "–"}
    assert set(answers(reader)) == {"WebGL 2 has this", "Not in WebGL 2"}
