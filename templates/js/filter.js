"use strict";
// The index's filters. An offer is some stages, and a letter for each target: c(ore), e(xtension) or -.
{
  const form = document.querySelector(".filters");
  const { target, stage, extensions } = form.elements;
  const offers = JSON.parse(document.getElementById("_offers").textContent);
  const names = document.querySelectorAll("[data-offers]");

  const suits = ([stages, letters]) => {
    const letter = letters[offers.targets.indexOf(target.value)];
    const inTarget = !target.value || letter === "c" || (letter === "e" && extensions.checked);
    return inTarget && (!stage.value || stages.split(" ").includes(stage.value));
  };

  const apply = () => {
    const targetHasStage = !stage.value || suits(offers.stages[stage.value]);
    for (const name of names) name.hidden = !(targetHasStage && offers.names[name.dataset.offers].some(suits));
    for (const row of document.querySelectorAll(".family li")) row.hidden = !row.querySelector("a:not([hidden])");
    document.querySelectorAll(".family").forEach((family, index) => {
      family.hidden = !family.querySelector("li:not([hidden])");
      document.querySelector(".side ul").children[index].hidden = family.hidden;
    });
    const shown = [...names].filter((name) => !name.hidden).length;
    form.querySelector("output").value = targetHasStage
      ? `${shown} of ${names.length} names`
      : "That target has no such stage";
  };

  const asked = new URLSearchParams(location.search);
  for (const select of [target, stage]) {
    select.value = asked.get(select.name);
    if (select.selectedIndex < 0) select.value = "";
  }
  extensions.checked = asked.has(extensions.name);
  form.hidden = false;
  form.addEventListener("change", () => {
    apply();
    const url = new URL(location);
    url.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(null, "", url);
  });
  apply();
}
