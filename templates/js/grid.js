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
    z = clamp(Math.floor(layer.valueAsNumber) || 0, depth);
    layer.max = depth - 1;
    if (layer.value) layer.value = z;
    layer.parentElement.hidden = depth === 1;
    const was = place(selected);
    const row = (_, y) => element("tr", {}, ...Array.from({ length: width }, (_, x) => cellAt(x, y)));
    table.tBodies[0].replaceChildren(...Array.from({ length: height }, row));
    select(cellNear(...was));
  };

  // Browsers restore the boxes at different times, or not at all, so the history entry holds their values.
  const remember = () => {
    draw();
    history.replaceState({ ...history.state, grid: [...sizes, layer].map((one) => one.value) }, "");
  };
  [...sizes, layer].forEach((one, at) => (one.value = history.state?.grid?.[at] ?? one.defaultValue));

  table.addEventListener("pointerover", ({ target }) => !isPinned && target.matches("td") && select(target));
  for (const type of ["click", "focusin"]) {
    table.addEventListener(type, ({ target }) => {
      if (!target.matches("td")) return;
      isPinned = true;
      select(target);
    });
  }
  table.addEventListener("keydown", (event) => {
    const step = {
      ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
      Home: [-Infinity, 0], End: [Infinity, 0],
    }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const [x, y] = place(selected);
    select(cellNear(x + step[0], y + step[1]));
    selected.focus();
  });
  controls.addEventListener("input", remember);
  controls.append(limit);
  table.setAttribute("role", "grid");
  figure.hidden = controls.hidden = figure.querySelector("figcaption span").hidden = false;
  draw();
}
