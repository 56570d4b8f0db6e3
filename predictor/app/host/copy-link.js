/** Shows this page's address with the packed text after it, and copies that if the browser allows. */

/** @param {Component<[string]>} component */
export default async function mount({ data: [packed], parentElement }) {
  const link = `${location.origin}${location.pathname}${location.search}${packed && `#text=${packed}`}`;
  const box = /** @type {HTMLInputElement} */ (parentElement.querySelector("input"));
  const outcome = /** @type {HTMLElement} */ (parentElement.querySelector("p"));
  box.value = link;
  box.onfocus = () => box.select();
  try {
    await navigator.clipboard.writeText(link);
    outcome.textContent = "Copied.";
  } catch {
    outcome.textContent = "The browser would not copy it. Copy it from this box.";
    box.focus();
  }
}
