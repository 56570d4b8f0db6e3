/** The controls above the box, and what the settings do to the page's looks. */
import { byId, root } from "../dom.js";
import { Stored } from "../storage.js";

const sources = () => [...byId("sources").querySelectorAll("button")];

/** Which model drives the strip. A new tab opens on the blend. */
export const chosenSource = () =>
  sources().find(({ ariaPressed }) => ariaPressed === "true")?.value ?? "blend";

/** @param {import("../settings.js").Settings} settings @param {import("./link.js").Link} link */
export function bindToolbar(settings, link) {
  /** @type {Stored<{ source: string }>} */
  const stored = new Stored("source", "settings", "sessionStorage");
  /** @param {string | undefined} source */
  const mark = (source) => {
    const chosen = sources().find(({ value }) => value === source) ?? sources()[0];
    for (const button of sources()) button.ariaPressed = String(button === chosen);
  };
  mark(stored.read()?.source);
  for (const button of sources()) {
    button.onclick = () => {
      stored.write({ source: button.value });
      mark(button.value);
      link.ask();
    };
  }
  link.described.listen(({ blend, corpus }) => {
    sources()[0].title = byId("blend").textContent = blend;
    byId("corpus").textContent = corpus;
  });

  byId("toggle-keys").onclick = () =>
    settings.set(settings.showsKeys ? { keys: false, scan: "off" } : { keys: true });
  byId("open-settings").onclick = () => byId("settings-dialog", HTMLDialogElement).showModal();
  for (const dialog of root.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => byId("box").focus({ preventScroll: true }));
  }

  settings.watch(({ count, textSize, language }) => {
    root.style.setProperty("--count", String(count));
    root.style.setProperty("--text-size", `${textSize}px`);
    byId("toggle-keys").ariaPressed = String(settings.showsKeys);
    byId("box").lang = byId("strip").lang = language;
  });
  settings.changed.listen(() => link.ask());
}
