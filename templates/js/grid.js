"use strict";
// Redraws the ID grid at the sizes that the reader chooses, one z layer at a time.
{
  const { element } = refgen;
  const MOST_INVOCATIONS = 1024; // in a workgroup: what desktop GLSL guarantees
  const MOST_CELLS = 8192;
  const figure = document.querySelector(".id-grid");
  const table = figure.querySelector("table");
  const controls = figure.querySelector(".controls");
  const input = (name) => controls.querySelector(`[name=${name}]`);
  const inputs = (name) => [..."xyz"].map((axis) => input(`${name}-${axis}`));
  const layer = input("layer");
  const limit = element("p", { class: "limit", role: "status" });
  const sizes = [...inputs("local"), ...inputs("groups")];
  let local, groups;
  let z = 0;
  let isPinned = false; // by a click or a key, after which the pointer may pass over other cells
  let selected = table.querySelector(".selected");
  // The reader's x, y and z. A grid that is too small for them, as while a size is retyped, shows the nearest.
  let wanted = [selected.cellIndex, selected.parentElement.rowIndex, 0];

  const idsAt = (x, y) => {
    const global = [x, y, z];
    const inGroup = global.map((at, axis) => at % local[axis]);
    return {
      gl_NumWorkGroups: groups,
      gl_WorkGroupSize: local,
      gl_WorkGroupID: global.map((at, axis) => Math.floor(at / local[axis])),
      gl_LocalInvocationID: inGroup,
      gl_GlobalInvocationID: global,
      gl_LocalInvocationIndex: [(inGroup[2] * local[1] + inGroup[1]) * local[0] + inGroup[0]],
    };
  };
  const place = (cell) => [cell.cellIndex, cell.parentElement.rowIndex];
  const clamp = (at, count) => Math.max(0, Math.min(at, count - 1));
  const cellNear = (x, y) => {
    const { cells } = table.rows[clamp(y, table.rows.length)];
    return cells[clamp(x, cells.length)];
  };

  const select = (cell) => {
    selected.classList.remove("selected");
    selected.tabIndex = -1;
    selected = cell;
    cell.classList.add("selected");
    cell.tabIndex = 0;
    const ids = idsAt(...place(cell));
    for (const term of figure.querySelectorAll("dt")) {
      const id = ids[term.textContent];
      const text = id.length > 1 ? `uvec3(${id.join(", ")})` : `${id}u`;
      // Only what changed is read out.
      if (term.nextSibling.textContent !== text) term.nextSibling.textContent = text;
    }
  };

  const cellAt = (x, y) => {
    const ids = idsAt(x, y);
    const shaded = ids.gl_WorkGroupID.reduce((sum, at) => sum + at) % 2;
    return element("td", shaded ? { class: "shaded" } : {}, ids[figure.dataset.printed].slice(0, 2).join());
  };

  const product = (numbers) => numbers.reduce((all, one) => all * one);

  /** Why the sizes cannot be drawn, if they cannot. */
  const refusal = () => {
    const wrong = sizes.find((one) => !one.value || !one.validity.valid);
    if (wrong) return `This picture needs a whole number from ${wrong.min} to ${wrong.max} there.`;
    if (product(local) > MOST_INVOCATIONS) {
      return `That is ${product(local)} invocations in a workgroup, and a GPU need not allow more than ${MOST_INVOCATIONS}.`;
    }
    const cells = product([...local.slice(0, 2), ...groups.slice(0, 2)]);
    return cells > MOST_CELLS ? `That is ${cells} cells, and this picture holds ${MOST_CELLS}. Try fewer workgroups.` : "";
  };

  const draw = () => {
    [local, groups] = ["local", "groups"].map((name) => inputs(name).map((one) => one.valueAsNumber));
    limit.textContent = refusal();
    for (const part of figure.querySelectorAll(".scroll, dl")) part.hidden = limit.textContent !== "";
    if (limit.textContent) return;
    const [width, height, depth] = local.map((size, axis) => size * groups[axis]);
    z = clamp(wanted[2], depth);
    layer.max = depth - 1;
    if (layer.value) layer.value = z;
    layer.parentElement.hidden = depth === 1;
    const row = (_, y) => element("tr", {}, ...Array.from({ length: width }, (_, x) => cellAt(x, y)));
    table.tBodies[0].replaceChildren(...Array.from({ length: height }, row));
    select(cellNear(...wanted));
  };

  // Browsers restore the boxes at different times, or not at all, so the history entry holds the whole state.
  let typed = sizes.map((one) => one.defaultValue);
  const remember = () => history.replaceState({ ...history.state, idGrid: { typed, wanted, isPinned } }, "");
  const restore = () => {
    sizes.forEach((one, at) => (one.value = typed[at]));
    layer.value = wanted[2];
    draw();
  };
  const choose = (cell) => {
    wanted = [...place(cell), z];
    select(cell);
  };

  table.addEventListener("pointerover", ({ target }) => !isPinned && target.matches("td") && choose(target));
  for (const type of ["click", "focusin"]) {
    table.addEventListener(type, ({ target }) => {
      if (!target.matches("td")) return;
      isPinned = true;
      choose(target);
    });
  }
  // Not at each step of a held key: browsers limit how often the history may change.
  for (const type of ["click", "keyup"]) table.addEventListener(type, remember);
  table.addEventListener("keydown", (event) => {
    const step = {
      ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
      Home: [-Infinity, 0], End: [Infinity, 0],
    }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const [x, y] = place(selected);
    choose(cellNear(x + step[0], y + step[1]));
    selected.focus();
  });
  controls.addEventListener("input", ({ target }) => {
    typed = sizes.map((one) => one.value);
    if (target === layer) wanted[2] = Math.floor(layer.valueAsNumber) || 0;
    draw();
    remember();
  });
  // A link within the page makes a history entry with no state.
  addEventListener("popstate", remember);
  addEventListener("hashchange", remember);
  addEventListener("pageshow", ({ persisted }) => persisted && restore());
  controls.append(limit);
  table.setAttribute("role", "grid");
  controls.hidden = figure.querySelector("figcaption span").hidden = false;
  if (history.state?.idGrid) ({ typed, wanted, isPinned } = history.state.idGrid);
  restore();
}
