"use strict";
// The index's filters. An offer is some stages, and a letter for each target: c(ore), e(xtension) or -.
{
  const form = document.querySelector(".filters");
  const { target, stage = { value: "" }, extensions } = form.elements;
  const offers = JSON.parse(document.getElementById("_offers").textContent);
  const names = [...document.querySelectorAll("[data-offers]")];
  const complaint = refgen.element("span", { class: "complaint", role: "status" });

  /** Whether an offer is for the chosen stage, and has one of `wanted` for the chosen target. */
  const suits = ([stages, letters], wanted) =>
    (!target.value || wanted.includes(letters[offers.targets.indexOf(target.value)])) &&
    (!stage.value || stages.split(" ").includes(stage.value));
  const hasStage = (wanted) => !stage.value || suits(offers.stages[stage.value], wanted);
  const matching = (wanted) =>
    new Set(names.filter((name) => hasStage(wanted) && offers.names[name.dataset.offers].some((one) => suits(one, wanted))));

  const hideEmpty = (boxes, content) => {
    for (const box of document.querySelectorAll(boxes)) box.hidden = !box.querySelector(`${content}:not([hidden])`);
  };

  const apply = () => {
    const shown = matching(extensions.checked ? "ce" : "c");
    for (const name of names) name.hidden = !shown.has(name);
    // The list of an API version, such as OpenGL 4.5, says nothing of GLSL and hides no guide.
    const isShading = document.body.dataset.targets?.split(" ").includes(target.value);
    for (const guide of document.querySelectorAll("[data-for]")) {
      guide.hidden = isShading && !guide.dataset.for.split(" ").includes(target.value);
    }
    hideEmpty(".family li", "a");
    hideEmpty(".family", "li");
    hideEmpty(".part", ".family");
    for (const link of document.querySelectorAll('.jump [href^="#"], .parts a')) {
      link.hidden = document.getElementById(decodeURIComponent(link.hash.slice(1))).closest("[hidden]") !== null;
    }
    hideEmpty(".jump p", "a");
    const more = matching("ce").size - shown.size;
    const count = `${shown.size} of ${names.length} names` + (more ? `, and ${more} more with extensions` : "");
    form.querySelector("output").value = hasStage("ce") ? count : "That target has no such stage";
  };

  const readAddress = () => {
    const asked = refgen.parameter("stage") ?? "";
    const spelling = (text) => text.toLowerCase().replace(/[\s._-]/g, "");
    const spellings = ({ value, text, dataset }) => [value, text, ...(dataset.suffixes?.split(" ") ?? [])].map(spelling);
    const found = [...(stage.options ?? [])].find((option) => spellings(option).includes(spelling(asked)));
    stage.value = found?.value ?? "";
    complaint.textContent = asked && !found ? `There is no stage “${asked}” here.` : "";
    extensions.checked = !/^(off|no|false|0)$/i.test(refgen.parameter("extensions") ?? "off");
    apply();
  };

  form.addEventListener("change", () => {
    complaint.textContent = "";
    refgen.setParameter("stage", stage.value);
    refgen.setParameter("extensions", extensions.checked ? "on" : "");
    apply();
  });
  form.addEventListener("refgen-target", apply);
  refgen.onReturn(readAddress);
  extensions.parentElement.before(complaint);
  form.hidden = false;
  readAddress();
}
