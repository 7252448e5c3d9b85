// The switch between light and dark.
{
  const KEY = "refgen-theme";
  const chosen = document.documentElement.dataset;
  const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // Storage is blocked, so the choice lasts for this page alone.
    }
  };

  const stored = withStorage((storage) => storage.getItem(KEY));
  if (stored) chosen.theme = stored;

  refgen.ready(() => {
    const label = "Switch between light and dark";
    const button = refgen.element("button", { class: "theme", "aria-label": label, title: label });
    button.addEventListener("click", () => {
      const theme = (chosen.theme = (chosen.theme ?? system()) === "dark" ? "light" : "dark");
      // Going back to the system's theme follows the system again.
      withStorage((storage) => (theme === system() ? storage.removeItem(KEY) : storage.setItem(KEY, theme)));
    });
    document.querySelector(".bar").append(button);
  });
}
