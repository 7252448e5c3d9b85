// Turns each live example into an editor. Without WebGL 2, the emulator's picture stays.
{
  const { element } = refgen;
  const PAUSE_MS = 150;
  // Each group has the class at its place in STYLES.
  const STYLES = ["c", "k", "t", "n"];
  const TOKEN = new RegExp(
    [
      /(\/\/.*|\/\*[^]*?(?:\*\/|$))/,
      /(#\w+|\b(?:break|case|const|continue|default|discard|do|else|flat|for|highp|if|in|inout|layout|lowp|mediump|out|precision|return|struct|switch|uniform|while)\b)/,
      /\b(void|bool|u?int|float|[biu]?vec[234]|mat[234](?:x[234])?)\b/,
      /(\b(?:true|false)\b|(?:\b\d|\.\d)(?:[eE][-+]|[\w.])*)/,
      /\w+|[^]/,
    ].map((part) => part.source).join("|"),
    "g",
  );

  /** One element for each line. `computed` marks the values after `// =>` as the emulator's. */
  const colouredLines = (source, computed) => {
    const lines = [element("span")];
    for (const [token, ...groups] of source.matchAll(TOKEN)) {
      const style = STYLES[groups.findIndex(Boolean)];
      token.split("\n").forEach((text, index) => {
        if (index) lines.push(element("span"));
        const result = computed && text.match(/^(\/\/.*=> )(.+)/);
        const content = result ? [result[1], element("samp", {}, result[2])] : [text];
        lines.at(-1).append(style ? element("span", { class: style }, ...content) : text);
      });
    }
    return lines;
  };

  const enliven = (example, number) => {
    const picture = example.querySelector("img");
    const listing = example.querySelector("pre");
    const caption = example.querySelector(".verdict");
    const canvas = element("canvas", {
      width: picture.getAttribute("width"),
      height: picture.getAttribute("height"),
      role: "img",
      "aria-label": "What this shader draws",
    });
    const hint = element("p", { class: "hint" }, "With WebGL 2, you could edit this shader here.");
    caption.after(hint);
    const paint = refgen.painter(canvas);
    if (!paint) return;

    const original = listing.textContent;
    const copy = element("pre", { "aria-hidden": true });
    const errors = element("div", { class: "errors", role: "status", id: `_errors-${number}` });
    const reset = element("button", {}, "Reset");
    const area = element("textarea", {
      "aria-label": `Shader of live example ${number + 1}`,
      "aria-describedby": errors.id,
      spellcheck: false, autocapitalize: "off", autocomplete: "off", autocorrect: "off", wrap: "off",
    }, original);
    let timer;
    let lost = false;

    const colour = () => {
      const unchanged = area.value === original;
      copy.replaceChildren(...colouredLines(area.value, unchanged));
      // The picture is now the browser's, so the caption holds only for the emulator's results.
      caption.hidden = !copy.querySelector("samp");
      reset.hidden = unchanged;
      area.scrollTo(0, 0);
    };
    const redraw = () => {
      if (lost) return;
      const found = paint(area.value);
      const describe = ({ line, text }) => element("p", { class: "fails" }, line ? `Line ${line}: ${text}` : text);
      errors.replaceChildren(...found.map(describe));
      for (const { line } of found) copy.children[line - 1]?.classList.add("faulty");
      canvas.classList.toggle("stale", found.length > 0);
      area.setAttribute("aria-invalid", found.length > 0);
    };
    const restore = () => {
      area.value = original;
      colour();
      redraw();
    };

    area.addEventListener("input", () => {
      colour();
      clearTimeout(timer);
      timer = setTimeout(redraw, PAUSE_MS);
    });
    reset.addEventListener("click", () => {
      restore();
      area.focus({ preventScroll: true });
    });
    canvas.addEventListener("webglcontextlost", () => {
      lost = true;
      canvas.replaceWith(picture);
      hint.replaceChildren("WebGL stopped, so this is the emulator's picture of the original. Reload to try again.");
    });
    listing.replaceWith(element("div", { class: "editor" }, element("div", {}, copy, area)));
    picture.replaceWith(canvas);
    hint.replaceChildren("Live: your browser draws this, and redraws it as you edit the code. ", reset);
    hint.after(errors);
    restore();
  };

  document.querySelectorAll(".live").forEach(enliven);
}
