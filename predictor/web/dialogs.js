/** Gives every dialog a title, Done, and buttons that turn its pages for those who cannot scroll. */
import { byId, make, root, Signal, target } from "./dom.js";
import { dropMention } from "./notice.js";

const [DOUBLE_MS, DOUBLE_PX] = [500, 20];

/** A dialog opened, or closed. @type {Signal<HTMLDialogElement>} */
export const toggled = new Signal();

/** The dialog in front, if any. One that opens over another comes after it in write.html. */
export const topDialog = () => [...root.querySelectorAll("dialog")].findLast(({ open }) => open);

/** @param {string} id @param {() => void} listener */
export const onOpen = (id, listener) =>
  toggled.listen((dialog) => dialog.id === id && dialog.open && listener());

/** @param {string} id */
export function openDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  dialog.showModal();
  /** @type {Element} */ (dialog.querySelector(".sheet")).scrollTop = 0;
  afterToggle(dialog);
}

/** Unlike `close` alone, this has taken full effect when it returns. */
export function closeDialog(dialog = topDialog()) {
  dialog?.close();
  if (dialog) afterToggle(dialog);
}

/** @param {HTMLDialogElement} dialog */
function afterToggle(dialog) {
  dropMention();
  // An open dialog covers everything outside it.
  const top = topDialog();
  if (top) top.append(byId("notice"));
  else byId("offer").before(byId("notice"));
  toggled.emit(dialog);
}

export function bindDialogs() {
  ignoreSecondPresses();
  for (const dialog of root.querySelectorAll("dialog")) {
    const sheet = /** @type {HTMLElement} */ (dialog.querySelector(".sheet"));
    const done = make("button", { onclick: () => closeDialog(dialog), autofocus: true }, "Done");
    const title = make("h2", {}, dialog.ariaLabel ?? "");
    dialog.prepend(make("header", { className: "scan-row" }, title, ...pageButtons(sheet), done));
    dialog.addEventListener("cancel", (event) => {
      if (event.target !== dialog) return;
      event.preventDefault();
      closeDialog(dialog);
    });
  }
  for (const opener of root.querySelectorAll("[data-opens]")) opener.ariaHasPopup = "dialog";
  root.addEventListener("click", (event) => {
    const id = target(event, "[data-opens]")?.dataset.opens;
    if (id) openDialog(id);
  });
}

/** The second half of a double click or tap must not fall on what a closed dialog or message has uncovered. */
function ignoreSecondPresses() {
  /** @type {MouseEvent | null} */
  let inDialog = null;
  /** @param {MouseEvent} event */
  const check = (event) => {
    if (target(event, "dialog, #notice")) inDialog = event;
    else if (inDialog && event.detail && target(event, "#box, #strip, #keys")) {
      const distance = Math.hypot(event.clientX - inDialog.clientX, event.clientY - inDialog.clientY);
      if (event.timeStamp - inDialog.timeStamp > DOUBLE_MS || distance > DOUBLE_PX) return;
      event.preventDefault();
      event.stopPropagation();
    }
  };
  root.addEventListener("mousedown", check, { capture: true });
  root.addEventListener("click", check, { capture: true });
}

/** @param {HTMLElement} sheet */
function pageButtons(sheet) {
  /** A row that is cut off at the edge is whole on the next page. @param {number} direction */
  const turn = (direction) => {
    const view = sheet.getBoundingClientRect();
    const edge = direction > 0 ? view.bottom : view.top;
    const rows = [...sheet.querySelectorAll("button, select, label")].map((row) =>
      row.getBoundingClientRect(),
    );
    const cut = rows.filter(({ top, bottom }) => top < edge && edge < bottom);
    const overlap = Math.max(
      0,
      ...cut.map(({ top, bottom }) => (direction > 0 ? edge - top : bottom - edge)),
    );
    sheet.scrollTop += direction * Math.max(view.height - overlap - 4, view.height / 4);
  };
  const back = make("button", { ariaLabel: "Previous page", onclick: () => turn(-1) }, "▲");
  const on = make("button", { ariaLabel: "Next page", onclick: () => turn(1) }, "▼");
  const paint = () => {
    back.disabled = sheet.scrollTop < 1;
    on.disabled = sheet.scrollTop + sheet.clientHeight > sheet.scrollHeight - 1;
  };
  for (const button of [back, on]) {
    button.className = "pager";
    button.dataset.notBy = "switch"; // Scanning brings each row into view by itself.
  }
  sheet.addEventListener("scroll", paint);
  new ResizeObserver(paint).observe(sheet);
  new MutationObserver(paint).observe(sheet, { childList: true, subtree: true });
  return [back, on];
}
