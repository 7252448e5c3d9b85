// The switch between light and dark.
{
  const choice = refgen.setting("theme");
  const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const apply = () => {
    if (choice.get()) document.documentElement.dataset.theme = choice.get();
  };

  apply();
  refgen.onReturn(apply);
  addEventListener("storage", apply);
  refgen.ready(() => {
    const label = "Switch between light and dark";
    const button = refgen.element("button", { class: "theme", "aria-label": label, title: label });
    button.addEventListener("click", () => {
      choice.set((choice.get() ?? system()) === "dark" ? "light" : "dark");
      apply();
    });
    document.querySelector(".bar").append(button);
  });
}
