/** Shows one of the two pages. A host gives it a place, a transport and a way to the other pages. */
import { root, target } from "./dom.js";
import { buildType } from "./type.js";
import { buildWrite } from "./write.js";

/**
 * @typedef {object} Host
 * @property {"server" | "device"} place Where Python runs. Text with another `data-place` is hidden.
 * @property {import("./suggestions/link.js").Transport} transport
 * @property {boolean} [keepsStore] Whether the browser has agreed never to erase the store unasked.
 * @property {(page: string) => void} open
 * @property {(source: string) => void} remember Put Type's choice of model in the address.
 */
/** `update` is given the setup whenever the host shows the page.
 * @typedef {{ editor: import("./editing/editor.js").Editor, update?: (setup: Setup) => void }} Page */

/** @type {Promise<Page> | undefined} */
let built;

/** @param {ParentNode} parent @param {Setup} setup @param {Host} host */
export async function show(parent, setup, host) {
  const isThere = root.parentNode === parent;
  if (!isThere) parent.append(root);
  built ??= build(setup, host);
  const { editor, update } = await built;
  update?.(setup);
  if (isThere) return;
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
  // Someone who is already using a control elsewhere on the page keeps it.
  if (document.activeElement?.matches("body, a")) editor.focus();
}

/** @param {Setup} setup @param {Host} host */
async function build(setup, host) {
  root.classList.add(setup.page);
  root.addEventListener("click", (event) => {
    const page = target(event, "a")?.dataset.page;
    if (!page || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    host.open(page);
  });
  const page = await (setup.page === "write" ? buildWrite : buildType)(setup, host);
  for (const part of root.querySelectorAll("[data-place]"))
    part.toggleAttribute("hidden", part.getAttribute("data-place") !== host.place);
  return page;
}
