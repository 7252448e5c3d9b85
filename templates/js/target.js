// The reader's target: kept across pages, shown in the address, and answered for at each declaration.
refgen.ready(() => {
  const { element } = refgen;
  const choice = refgen.setting("target");
  const select = document.querySelector(".picker select");

  // Firefox keeps the storage of each file apart, so from disk the links carry the choice.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link?.protocol !== "file:" || link.pathname === location.pathname || !choice.get()) return;
    if (!link.search.includes("target=")) link.href = refgen.withParameter(link.href, "target", choice.get());
  });
  if (!select) {
    if (refgen.parameter("target")) choice.set(refgen.parameter("target"));
    return;
  }

  /** `WebGL2`, `glsl:330` and `GLSL 3.3` are spelt as the options are. */
  const spelling = (text) => text.toLowerCase().replace(/[^a-z\d]/g, "").replace(/(?<=\D\d\d)$/, "0");
  const valueOf = (text) => [...select.options].find(({ value }) => spelling(value) === spelling(text))?.value;
  const complaint = element("span", { class: "complaint", role: "status" });
  const { coverages, answers, verdicts } = JSON.parse(document.getElementById("_answers")?.textContent ?? "{}");

  const placeOf = (needs) => coverages[needs.dataset.coverage][select.selectedIndex - 1];
  /** The cases of one declaration share a line where the target treats them alike. */
  const answer = (needs) => {
    needs.querySelector(".answer")?.remove();
    const cases = [...needs.parentElement.querySelectorAll(":scope > [data-label]")];
    const areAlike = cases.length > 1 && cases.every((other) => placeOf(other) === placeOf(needs));
    needs.hidden = Boolean(select.value) && areAlike && needs !== cases[0];
    if (!select.value) return;
    const [state, lines] = answers[placeOf(needs)];
    const verdict = verdicts[state].replace("{}", select.selectedOptions[0].text);
    const words = needs.dataset.label && !areAlike ? `${verdict} ${needs.dataset.label}` : verdict;
    const code = lines ? [element("pre", {}, lines)] : [];
    needs.append(element("div", { class: `answer ${state}` }, element("p", {}, words), ...code));
  };
  const show = (value) => {
    select.value = value;
    complaint.textContent = "";
    refgen.setParameter("target", value);
    document.querySelectorAll("[data-coverage]").forEach(answer);
    select.dispatchEvent(new Event("refgen-target", { bubbles: true }));
  };
  const choose = (value) => {
    choice.set(value);
    show(value);
  };
  const showLatest = () => show(valueOf(choice.get() ?? refgen.parameter("target") ?? "") ?? "");

  select.addEventListener("change", () => choose(select.value));
  select.parentElement.hidden = false;
  select.parentElement.after(complaint);
  refgen.onReturn(showLatest);
  // A link's target is a new choice. An address that Back returns to has an old one.
  const asked = refgen.parameter("target");
  const isReturn = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (asked === null || isReturn) showLatest();
  else if (valueOf(asked) !== undefined) choose(valueOf(asked));
  else {
    show("");
    complaint.textContent = `There is no target “${asked}” here.`;
  }
});
