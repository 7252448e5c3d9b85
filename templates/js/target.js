// The reader's target: kept across pages, shown in the address, and answered for at each declaration.
refgen.ready(() => {
  const { element } = refgen;
  const choice = refgen.setting("target");
  const select = document.querySelector(".picker select");
  const known = select ? [...select.options].map(({ value }) => value) : (document.body.dataset.targets ?? "").split(" ");
  /** `WebGL2`, `glsl:330` and `GLSL 3.3` are spelt as the options are. */
  const spelling = (text) => text.toLowerCase().replace(/[\s:._-]/g, "").replace(/(?<=\D\d\d)$/, "0");
  const valueOf = (text) => (text === null ? undefined : known.find((value) => spelling(value) === spelling(text)));
  const asked = () => valueOf(refgen.parameter("target"));
  const saved = () => valueOf(choice.get());

  /** The target that the reader sees, or "" for any. */
  refgen.target = () => (select ? select.value : (saved() ?? ""));

  // A link carries a target that the next page would not find saved. Firefox keeps each file's storage apart.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const target = refgen.target();
    if (link?.protocol !== location.protocol || link.host !== location.host || link.pathname === location.pathname) return;
    const isSaved = location.protocol !== "file:" && target === choice.get();
    if (target && !isSaved && !link.search.includes("target=")) link.href = refgen.withParameter(link.href, "target", target);
  });

  // A link's target is a new choice. An address that Back returns to has an old one.
  const isReturn = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (asked() !== undefined && !isReturn) choice.set(asked());
  if (!select) return;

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
  /** On the index an address with any filter names a whole list. Elsewhere the latest choice holds. */
  const current = () => {
    const filters = select.form ? [...select.form.elements].map(({ name }) => name) : [];
    if (!filters.some((name) => name && refgen.parameter(name) !== null)) return saved() ?? asked() ?? "";
    return refgen.parameter("target") === null ? "" : (asked() ?? saved() ?? "");
  };

  select.addEventListener("change", () => {
    choice.set(select.value);
    show(select.value);
  });
  select.parentElement.hidden = false;
  select.parentElement.after(complaint);
  refgen.onReturn(() => show(current()));
  const unknown = asked() === undefined && refgen.parameter("target");
  show(current());
  if (unknown) complaint.textContent = `There is no target “${unknown}” here.`;
});
