// Copy buttons, and keyboard access to whatever scrolls sideways.
refgen.ready(() => {
  for (const block of document.querySelectorAll(".code")) {
    const button = refgen.element("button", { class: "copy", "aria-live": "polite" }, "Copy");
    button.addEventListener("click", async () => {
      const editor = block.querySelector("textarea");
      const listing = block.querySelector("pre");
      try {
        await navigator.clipboard.writeText(editor?.value ?? listing.textContent);
        button.textContent = "Copied";
      } catch {
        // Plain http has no clipboard, so the reader is left one key press from it.
        if (editor) editor.select();
        else getSelection().selectAllChildren(listing);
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
