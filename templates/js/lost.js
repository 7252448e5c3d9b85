// The 404 page does not know how deep its address is, so it looks for the top of the site.
refgen.ready(() => {
  const form = document.querySelector("[role=search]");
  const built = form.dataset.root;
  const links = [...document.querySelectorAll("a[href]")].filter((link) => !link.getAttribute("href").startsWith("#"));

  async function findRoot() {
    if (location.protocol === "file:") return "";
    if (built && location.href.startsWith(built)) return built;
    const folders = location.pathname.split("/").slice(0, -1);
    for (; folders.length; folders.pop()) {
      const root = `${location.origin}${folders.join("/")}/`;
      const reply = await fetch(`${root}assets/search-index.js`, { method: "HEAD" }).catch(() => null);
      if (reply?.ok && !reply.headers.get("content-type")?.includes("html")) return root;
    }
    return built;
  }

  refgen.root = findRoot();
  for (const link of links) {
    const file = link.getAttribute("href").slice(built.length);
    if (built + file !== link.getAttribute("href") || file.includes(":")) continue;
    const found = refgen.root.then((root) => (link.href = root + file));
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      found.then((address) => location.assign(address));
    });
  }

  const missing = location.pathname.match(/\/(?!404\b)([\w.-]+?)(?:\.[a-z]+)?\/?$/);
  if (missing && !refgen.parameter("q")) refgen.search(missing[1].replaceAll("-", " "));
});
