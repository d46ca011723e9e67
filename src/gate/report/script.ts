/** All that the page's script does: the filter, the copy buttons, and opening what a link leads to. */
export const script = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const form = document.querySelector("form");
for (const each of all("form, .copy")) each.hidden = false;

function filter() {
  const words = form.elements.text.value.toLowerCase().split(/\\s+/).filter(Boolean);
  const status = form.elements.status.value;
  const isOn = Boolean(status || words.length);
  const items = all("section .item");
  for (const item of items) {
    const text = item.textContent.toLowerCase();
    item.hidden = Boolean(status && item.dataset.status !== status) || !words.every((word) => text.includes(word));
  }
  for (const section of all("section")) section.hidden = isOn && all(".item", section).every((item) => item.hidden);
  form.elements.shown.value = isOn ? items.filter((item) => !item.hidden).length + " shown" : "";
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("click", async ({ target }) => {
  const link = target.closest("a[href^='#']");
  const to = link && document.getElementById(link.hash.slice(1));
  if (to?.closest("[hidden]")) form.reset(), filter();
  if (to?.matches("details")) to.open = true;
  if (!target.matches(".copy")) return;
  const code = target.previousElementSibling;
  const copied = await navigator.clipboard?.writeText(code.textContent).then(() => true, () => false);
  if (!copied) getSelection().selectAllChildren(code);
  target.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => (target.textContent = "Copy"), 2000);
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") for (const each of all(".zoom input")) each.checked = false;
});
`;
