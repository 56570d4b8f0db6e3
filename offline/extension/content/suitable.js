/** Which fields get suggestions. It goes by what a field says of itself, and never reads its text. */

const NOT_PROSE = /password|one-time-code|username|cc-|transaction|email|url|tel|numeric|decimal/i;
/** What pages call such a field when they do not mark it. */
const NOT_PROSE_NAMES = new RegExp(
  [
    "pass ?(word|wort|wd|code|phrase)|\\b(pass|pwd?|pin)\\b|kennwort|mot de passe|contrase|senha|secret|token",
    "\\b(t?otp|[2m]fa)\\b|one time|(verif|secur|auth|confirm|recover|backup|sms|digit)\\w* ?code",
    "card ?(n[uo]|holder)|credit|debit|name on card|\\bcc|cv[vc]|\\bcsc|expir|iban|sort code|routing|account n[uo]",
    "e ?mail(?! subject)|\\burl\\b|website|phone",
  ].join("|"),
  "i",
);
/** Smaller ones only catch keys, for a terminal or an editor that draws its own text. */
const LEAST_WIDTH = 20;

/** The forms that have had a password. Showing it makes it a text field, or puts one in its place. */
const signIns = new WeakSet();
/** @param {HTMLInputElement} input */
const formOf = (input) => input.form ?? input.parentNode ?? input;

new MutationObserver((changes) => {
  for (const { target, oldValue } of changes)
    if (oldValue?.toLowerCase() === "password") signIns.add(formOf(/** @type {HTMLInputElement} */ (target)));
}).observe(document, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });

/** The observer sees neither into a shadow root nor a field's replacement. @param {Event} event */
export function notePasswords(event) {
  for (const node of event.composedPath())
    if (node instanceof Document || node instanceof ShadowRoot)
      for (const input of node.querySelectorAll("input[type=password]"))
        signIns.add(formOf(/** @type {HTMLInputElement} */ (input)));
}

/** @param {HTMLInputElement} input */
function isForProse(input) {
  const labels = [...(input.labels ?? [])].map((label) => label.textContent);
  const names = [input.name, input.id, input.placeholder, input.ariaLabel, ...labels].join(", ");
  const words = names.replace(/(?<=[a-z])(?=[A-Z\d])|[_-]/g, " ");
  return /^(text|search)$/.test(input.type) && !signIns.has(formOf(input)) && !NOT_PROSE_NAMES.test(words);
}

/** The field that has the focus, if it is one to write in. */
export function focusedElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  if (!(element instanceof HTMLElement) || !element.matches(":read-write:not([data-predictor=off])"))
    return null;
  if (element instanceof HTMLInputElement && !isForProse(element)) return null;
  const isMasked = getComputedStyle(element).getPropertyValue("-webkit-text-security") !== "none";
  const isSeen = element.offsetWidth >= LEAST_WIDTH && element.checkVisibility({ opacityProperty: true });
  const isMarked = NOT_PROSE.test(`${element.getAttribute("autocomplete")} ${element.inputMode}`);
  return isSeen && !isMasked && !isMarked ? element : null;
}
