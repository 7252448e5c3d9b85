// The search box: an ARIA combobox whose options are links.
refgen.ready(() => {
  const MAX_RESULTS = 40;
  const { element } = refgen;
  const form = document.querySelector("[role=search]");
  const input = form.elements.q;
  const list = element("div", { id: "_results", role: "listbox", tabindex: -1, "aria-label": "Results" });
  const message = element("p");
  const popup = element("div", { class: "results", hidden: "" }, list, message);
  const status = element("span", { class: "unseen", role: "status" });
  form.append(element("kbd", { "aria-hidden": true }, "/"), popup, status);
  const roles = { role: "combobox", "aria-autocomplete": "list", "aria-controls": list.id, "aria-expanded": false };
  for (const [name, value] of Object.entries(roles)) input.setAttribute(name, value);

  refgen.root = Promise.resolve(form.dataset.root);
  let root, index, loading;
  let active = 0;
  const script = (name) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(element("script", { src: `${root}assets/${name}` }), { onload, onerror }));
    });

  async function load() {
    root = await refgen.root;
    try {
      await Promise.all(["search-index.js", "ranking.js"].map(script));
      index = new refgen.SearchIndex(window.refgenSearchIndex);
    } catch {
      loading = null; // The next key tries again.
    }
  }

  function show(open) {
    popup.hidden = !open;
    input.setAttribute("aria-expanded", open && !list.hidden);
    if (!open || list.hidden) input.removeAttribute("aria-activedescendant");
  }

  function choose(place) {
    const options = [...list.children];
    if (!options.length) return;
    active = (place + options.length) % options.length;
    options.forEach((option, at) => option.setAttribute("aria-selected", at === active));
    input.setAttribute("aria-activedescendant", options[active].id);
    options[active].scrollIntoView({ block: "nearest" });
  }

  const option = (hit, place) =>
    element(
      "a",
      { id: `_result-${place}`, role: "option", tabindex: -1, href: root + hit.url },
      element("b", {}, hit.name), " ",
      element("small", {}, hit.note), " ",
      element("span", {}, hit.summary),
    );

  async function search() {
    if (!index) await (loading ??= load());
    const query = input.value.trim();
    const hits = index && query ? refgen.rank(index, query, refgen.target()) : [];
    list.replaceChildren(...hits.slice(0, MAX_RESULTS).map(option));
    list.hidden = !hits.length;
    message.hidden = hits.length > 0 && hits.length <= MAX_RESULTS;
    if (hits.length) message.textContent = `The best ${MAX_RESULTS} of ${hits.length}.`;
    else message.textContent = index ? `Nothing matches “${query}”.` : "The search index did not load.";
    status.textContent = !query ? "" : hits.length ? `${hits.length} found` : message.textContent;
    show(query !== "" && form.contains(document.activeElement));
    if (!popup.hidden) choose(0);
  }

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || (event.key === "Escape" && !popup.hidden))) return;
    event.preventDefault();
    if (!step) show(false);
    else if (popup.hidden) search();
    else choose(active + step);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (popup.hidden) await search();
    list.children[active]?.click();
  });
  form.addEventListener("focusout", (event) => form.contains(event.relatedTarget) || show(false));
  // Safari does not focus a clicked link, and the list would close before the click arrived.
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => show(false));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
    if (event.target.closest("textarea, input:not([type=checkbox])")) return;
    event.preventDefault();
    input.focus();
    input.select();
  });

  refgen.search = (query) => {
    input.value = query;
    input.focus();
    search();
  };
  // Later, so that the 404 page can first say where the site is.
  if (refgen.parameter("q")) setTimeout(refgen.search, 0, refgen.parameter("q"));
});
