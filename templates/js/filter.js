"use strict";
// The index's filters. An offer is [stages, targets that have a name in them, targets that need an extension].
{
  const form = document.querySelector(".filters");
  const { target, stage, extensions } = form.elements;
  const offers = JSON.parse(document.getElementById("_offers").textContent);
  const names = document.querySelectorAll("[data-offers]");

  const suits = ([stages, core, byExtension]) =>
    (!stage.value || stages.includes(stage.value)) &&
    (!target.value || core.includes(target.value) || (extensions.checked && byExtension.includes(target.value)));

  const apply = () => {
    for (const name of names) name.hidden = !offers[name.dataset.offers].some(suits);
    for (const row of document.querySelectorAll(".family li")) row.hidden = !row.querySelector("a:not([hidden])");
    document.querySelectorAll(".family").forEach((family, index) => {
      family.hidden = !family.querySelector("li:not([hidden])");
      document.querySelector(".side ul").children[index].hidden = family.hidden;
    });
    const shown = [...names].filter((name) => !name.hidden).length;
    form.querySelector("output").value = `${shown} of ${names.length} names`;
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
