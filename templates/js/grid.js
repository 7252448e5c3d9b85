"use strict";
// Redraws the ID grid at the sizes that the reader chooses, one z layer at a time.
{
  const { element } = refgen;
  const figure = document.querySelector(".id-grid");
  const table = figure.querySelector("table");
  const controls = figure.querySelector(".controls");
  const input = (name) => controls.querySelector(`[name=${name}]`);
  const inputs = (name) => [..."xyz"].map((axis) => input(`${name}-${axis}`));
  const layer = input("layer");
  const limit = element("p", { class: "limit", role: "status" });
  let local, groups;
  let selected = table.querySelector(".selected");

  const idsAt = (x, y) => {
    const global = [x, y, layer.valueAsNumber];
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

  const draw = () => {
    const wrong = [...controls.querySelectorAll("input")].find((one) => !one.value || !one.validity.valid);
    limit.textContent = wrong ? `This picture needs a whole number from ${wrong.min} to ${wrong.max} there.` : "";
    if (wrong) return;
    [local, groups] = ["local", "groups"].map((name) => inputs(name).map((one) => one.valueAsNumber));
    const [width, height, depth] = local.map((size, axis) => size * groups[axis]);
    layer.max = depth - 1;
    layer.value = clamp(layer.valueAsNumber, depth);
    layer.parentElement.hidden = depth === 1;
    const was = place(selected);
    const row = (_, y) => element("tr", {}, ...Array.from({ length: width }, (_, x) => cellAt(x, y)));
    table.tBodies[0].replaceChildren(...Array.from({ length: height }, row));
    select(cellNear(...was));
  };

  for (const type of ["pointerover", "click", "focusin"]) {
    table.addEventListener(type, ({ target }) => target.matches("td") && select(target));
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
  controls.addEventListener("input", draw);
  controls.append(limit);
  table.setAttribute("role", "grid");
  figure.hidden = controls.hidden = figure.querySelector("figcaption span").hidden = false;
  draw();
}
