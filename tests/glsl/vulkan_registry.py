"""What vk.xml says that a device needs for a SPIR-V capability, a SPIR-V extension or a feature."""

import re
from functools import cache

from lxml import etree

from refgen.glsl.catalog.usage import OLDEST_VULKAN, Enabler
from tests.glsl.spirv import REGISTRY

_CORE_STRUCT = re.compile(r"VkPhysicalDeviceVulkan(\d)(\d)Features")


def is_feature(need):
    """A feature that SPIR-V does not show goes by its own name. Capabilities start with a capital."""
    return need[0].islower()


def known_as(capability, spirv_extensions):
    """The compiler may know a capability by a newer suffix than the module's extensions or vk.xml do."""
    declared = {way.extension for name in spirv_extensions for way in enablers(name) or ()}
    nvidias = re.sub("EXT$", "NV", capability)
    if enablers(capability) is None and any(way.extension in declared for way in enablers(nvidias) or ()):
        return nvidias
    older = re.sub("KHR$", "EXT", capability)
    return older if enablers(capability) is None and enablers(older) else capability


@cache
def enablers(need):
    """The ways to meet a need. None if Vulkan does not allow it, and no ways if every device meets it."""
    if is_feature(need):
        ways = [_feature(name) for name in need.split("/")]
        return [way for (way,) in ways] if all(ways) else None
    found = _registry().xpath("(spirvcapabilities|spirvextensions)/*[@name=$name]", name=need)
    if not found:
        return None
    ways = found[0].findall("enable")
    version = min((_version(way.get("version")) for way in ways if way.get("version")), default="")
    if version == OLDEST_VULKAN:
        return []
    listed = []
    for way in ways:
        if way.get("feature"):
            listed += _feature(way.get("feature"), way.get("requires")) or ()
        elif way.get("property"):
            requires = way.get("requires")
            extension = next((each for each in requires.split(",") if not _version(each)), "")
            member = (way.get(part) for part in ("property", "member", "value"))
            listed.append(Enabler(*member, extension, _version(requires)))
    extensions = [way.get("extension") for way in ways if way.get("extension")]
    listed += [Enabler("", "", "", extension, version) for extension in extensions]
    if version and not extensions:
        listed.append(Enabler("", "", "", "", version))
    oldest = {}  # vk.xml repeats a feature for each struct that has it
    for way in listed:
        key = way._replace(core="")
        oldest[key] = min(oldest.get(key, way), way)
    return list(oldest.values())


@cache
def _registry():
    return etree.parse(REGISTRY).getroot()


def _feature(name, requires=""):
    """By the feature's own struct, which serves the extension and the core alike."""
    name, kind = (name.removesuffix("NV"), "FeaturesNV") if name.endswith("NV") else (name, "Features")
    structs = _registry().xpath(
        "types/type[contains(@name, $kind)][member/name=$name]/@name",
        name=name,
        kind=kind,
        smart_strings=False,
    )
    core = min(
        ("{}.{}".format(*found.groups()) for found in map(_CORE_STRUCT.fullmatch, structs) if found),
        default="",
    )
    found = []
    for struct in structs:
        if struct == "VkPhysicalDeviceFeatures":
            return [Enabler(struct, name, "", "", OLDEST_VULKAN)]
        aliases = [struct, *_registry().xpath("types/type[@alias=$name]/@name", name=struct)]
        for alias in aliases:
            for extension in _registry().xpath("extensions/*[require/type/@name=$name]", name=alias):
                if "VK_VERSION" in requires or not requires or extension.get("name") in requires:
                    promoted = _version(extension.get("promotedto", "")) if core else ""
                    found.append(Enabler(struct, name, "", extension.get("name"), promoted))
    if not found and core:
        own = next((each for each in structs if not _CORE_STRUCT.fullmatch(each)), structs[0])
        found.append(Enabler(own, name, "", "", _version(requires) or core))
    found.sort(
        key=lambda way: not way.extension.startswith(("VK_KHR_", "VK_EXT_"))
    )  # a vendor's twin comes last
    return found[:1] or None


def _version(text):
    found = re.search(r"VK_VERSION_(\d)_(\d)", text)
    return f"{found[1]}.{found[2]}" if found else ""
