/** The page's one root element, and shorthands for working in it. */

/** A host may take it off the page and put it back, and nothing is lost. */
export const root = Object.assign(document.createElement("div"), { className: "typing" });

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_kind] tells the type checker what the page has there
 */
export function byId(id, _kind) {
  return /** @type {T} */ (root.querySelector(`#${id}`));
}

/**
 * A new element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Give `parent` exactly `count` children, keeping those it has: focus, dwell and scanning point at them.
 * @template {HTMLElement} T
 * @param {HTMLElement} parent
 * @param {number} count
 * @param {(index: number) => T} create
 */
export function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(create(parent.children.length));
  return /** @type {T[]} */ ([...parent.children]);
}

/** Unlike textContent, this removes no node. Any removal ends Chromium's undo step in the field being typed in.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  (element.firstChild ?? element.appendChild(new Text())).nodeValue = text;
}

/** Buttons in rows, which scanning can pass over a few at a time. @param {HTMLElement[]} buttons */
export function inRows(buttons, length = Math.max(4, Math.ceil(Math.sqrt(buttons.length)))) {
  return Array.from({ length: Math.ceil(buttons.length / length) }, (_, row) =>
    make("div", { className: "line scan-row" }, ...buttons.slice(row * length, (row + 1) * length)),
  );
}

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * The element under an event that matches `selector`.
 * @param {Event} event
 * @param {string} selector
 */
export function target(event, selector) {
  return /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(selector));
}

/** @param {number} probability */
export function percent(probability, decimals = 0) {
  const least = 10 ** -decimals;
  if (probability < 1 && probability * 100 > 100 - least) return `>${100 - least}%`;
  return probability * 100 < least ? `<${least}%` : `${(probability * 100).toFixed(decimals)}%`;
}

/**
 * Something that happens, and those who want to know.
 * @template [T=void]
 */
export class Signal {
  /** @type {((value: T) => void)[]} */
  #listeners = [];

  /** @param {(value: T) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {T} value */
  emit(value) {
    for (const listener of this.#listeners) listener(value);
  }
}
