/** Which fields get suggestions. It goes by what a field says of itself, and never reads its text. */

const NOT_PROSE = /password|one-time-code|username|cc-|transaction|email|url|tel|numeric|decimal/i;
/** What pages call a secret when they do not mark it. */
const SECRET_NAMES = new RegExp(
  [
    "pass ?(word|wort|wd|code|phrase)|(recovery|seed|secret) (phrase|words)|mnemonic|(api|private|secret) ?key",
    "kennwort|wachtwoord|mot de passe|contrase|senha|hasło|\\bheslo|\\bgeslo|jelszó|lösenord|passord|adgangskode",
    "salasana|lykilorð|\\bparol[aăe]\\b|slaptažod|lozinka|şifre|kata (sandi|laluan)|mật khẩu|парол|лозинка|κωδικ",
    "סיסמ|كلمة (ال)?(مرور|سر)|رمز عبور|پاس ورڈ|पासवर्ड|পাসওয়ার্ড|கடவுச்சொல்",
  ].join("|"),
  "i",
);
/** These rule out a field of one line only. A longer one called "email" holds the letter. */
const NOT_PROSE_NAMES = new RegExp(
  [
    "\\b(pass|pwd?|pin|code|card|ssn|t?otp|[2m]fa)\\b|secret|token|one time|(verif|auth|sms)\\w*code|security",
    "(card|kaart|karten) ?(n[uo]|holder)|credit|debit|\\bcc|cv[vc]|\\bcsc|expir|iban|routing|account n[uo]",
    "e ?mail(?! subject)|\\burl\\b|website|phone|user ?(name|id)|\\blog ?in\\b",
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

/** @param {HTMLInputElement | HTMLTextAreaElement} box */
function isForProse(box) {
  const labels = [...(box.labels ?? []), ...(box.ariaLabelledByElements ?? [])];
  const names = [box.name, box.id, box.placeholder, box.ariaLabel, ...labels.map((each) => each.textContent)];
  const words = names.join(", ").replace(/(?<=[a-z])(?=[A-Z\d])|[_-]/g, " ");
  if (SECRET_NAMES.test(words)) return false;
  if (box instanceof HTMLTextAreaElement) return true;
  return /^(text|search)$/.test(box.type) && !signIns.has(formOf(box)) && !NOT_PROSE_NAMES.test(words);
}

/** The field that has the focus, if it is one to write in. */
export function focusedElement() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  if (!(element instanceof HTMLElement) || !element.matches(":read-write:not([data-predictor=off])"))
    return null;
  if ((element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) && !isForProse(element))
    return null;
  const isMasked = getComputedStyle(element).getPropertyValue("-webkit-text-security") !== "none";
  const isSeen = element.offsetWidth >= LEAST_WIDTH && element.checkVisibility({ opacityProperty: true });
  const isMarked = NOT_PROSE.test(`${element.getAttribute("autocomplete")} ${element.inputMode}`);
  return isSeen && !isMasked && !isMarked ? element : null;
}
