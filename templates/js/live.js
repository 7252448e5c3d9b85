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

  const canvasLike = (picture) =>
    element("canvas", {
      width: picture.getAttribute("width"),
      height: picture.getAttribute("height"),
      role: "img",
      "aria-label": "What this shader draws",
    });

  /** Replaces the text as typing would, so that undo brings it back. */
  const retype = (area, text) => {
    area.focus({ preventScroll: true });
    area.select();
    if (!document.execCommand("insertText", false, text)) area.value = text;
    area.setSelectionRange(0, 0);
  };

  /** With the code that the example uses of the project's library, in place of its #include lines. */
  const withLibrary = (source, { before, after }) => {
    if (!before) return source;
    const [first, ...rest] = source.replace(/^[ \t]*#[ \t]*include\b.*/gm, "").split("\n");
    return [first, before, ...rest, after].join("\n");
  };

  const enliven = (example, number) => {
    const picture = example.querySelector("img");
    const listing = example.querySelector("pre");
    const caption = example.querySelector(".verdict");
    const status = element("span", {}, "With WebGL 2, you could edit this shader here.");
    const hint = element("p", { class: "hint" }, status);
    caption.after(hint);
    let canvas, paint;

    /** Puts a canvas in the picture's place, until its context is lost. */
    const connect = () => {
      canvas = canvasLike(picture);
      if (!(paint = refgen.painter(canvas))) return;
      picture.replaceWith(canvas);
      status.textContent = "Live: your browser draws this, and redraws it as you edit the code.";
      canvas.addEventListener("webglcontextlost", () => {
        paint = null;
        canvas.replaceWith(picture);
        status.textContent = "WebGL stopped, so this is the emulator's picture of the original. An edit tries again.";
        report({ errors: [], notes: [] });
      });
    };
    connect();
    if (!paint) return;

    const original = listing.textContent;
    const saved = refgen.setting(`edit ${location.pathname} ${original}`);
    const copy = element("pre", { "aria-hidden": true });
    const messages = element("div", { class: "errors", role: "status", id: `_errors-${number}` });
    const reset = element("button", {}, "Reset");
    const area = element("textarea", {
      "aria-label": `Shader of live example ${number + 1}`,
      "aria-describedby": messages.id,
      spellcheck: false, autocapitalize: "off", autocomplete: "off", autocorrect: "off", wrap: "off",
    });
    let timer;

    const colour = () => {
      const unchanged = area.value === original;
      copy.replaceChildren(...colouredLines(area.value, unchanged));
      // The picture is now the browser's, so the caption holds only for the emulator's results.
      caption.hidden = !copy.querySelector("samp");
      reset.hidden = unchanged;
      area.scrollTo(0, 0);
    };
    const report = ({ errors, notes }) => {
      const describe = ({ line, text }) => element("p", { class: "fails" }, line ? `Line ${line}: ${text}` : text);
      messages.replaceChildren(...errors.map(describe), ...notes.map((note) => element("p", {}, note)));
      [...copy.children].forEach((row, at) => row.classList.toggle("faulty", errors.some(({ line }) => line === at + 1)));
      canvas.classList.toggle("stale", errors.length > 0);
      area.setAttribute("aria-invalid", errors.length > 0);
    };
    const redraw = () => {
      clearTimeout(timer);
      if (!paint) connect();
      if (paint) report(paint(withLibrary(area.value, example.dataset)));
    };
    const edited = () => {
      saved.set(area.value === original ? null : area.value);
      colour();
      clearTimeout(timer);
      timer = setTimeout(redraw, PAUSE_MS);
    };

    area.addEventListener("input", edited);
    reset.addEventListener("click", () => {
      retype(area, original);
      edited();
      redraw();
    });
    area.value = saved.get() ?? original;
    listing.replaceWith(element("div", { class: "editor" }, element("div", {}, copy, area)));
    hint.append(" ", reset);
    hint.after(messages);
    colour();
    redraw();
  };

  document.querySelectorAll(".live").forEach(enliven);
}
