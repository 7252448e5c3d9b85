// Copy buttons. Whatever scrolls sideways gets a tab stop, by which the styles also mark it.
refgen.ready(() => {
  for (const block of document.querySelectorAll(".code")) {
    const button = refgen.element("button", { class: "copy", "aria-live": "polite" }, "Copy");
    button.addEventListener("click", async () => {
      const editor = block.querySelector("textarea");
      const listings = [...block.querySelectorAll("pre")].filter((listing) => listing.offsetParent);
      try {
        await navigator.clipboard.writeText(editor?.value ?? listings.map((listing) => listing.textContent).join("\n"));
        button.textContent = "Copied";
      } catch {
        // Plain http has no clipboard, so the reader is left one key press from it.
        if (editor) editor.select();
        else getSelection().setBaseAndExtent(listings[0], 0, listings.at(-1), listings.at(-1).childNodes.length);
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    block.append(button);
  }

  const update = (box) => {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  };
  const observer = new ResizeObserver((changes) => changes.forEach((change) => update(change.target)));
  for (const box of document.querySelectorAll(".code > pre, .scroll, .displayed, p:has(math)")) observer.observe(box);
});
