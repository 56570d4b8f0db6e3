/** Paints the suggestion strip, and tells screen readers what it holds. */
import { byId, make, resize, setText } from "../dom.js";

const ANNOUNCE_AFTER_MS = 500;

/** @param {string} news */
function announceInPage(news) {
  if (byId("announcer").textContent !== news) byId("announcer").textContent = news;
}

/** @param {number} index @returns {[string, string]} */
export const numbered = (index) => [String(index + 1), ""];

/**
 * @param {import("./predictions.js").Predictions} predictions
 * @param {(index: number, suggestion: Suggestion, count: number) => [figure: string, tooltip: string]} describe
 * @param {boolean} keepsButtons whether those not needed stay, empty
 */
export function showStrip(predictions, describe, announce = announceInPage, keepsButtons = false) {
  const strip = byId("strip");
  /** @param {number} index */
  const slot = (index) =>
    make("button", { onclick: () => predictions.take(index) }, make("bdi", {}), " ", make("small", {}));
  let timer = 0;

  /** Long words are set a little smaller. Any that still find no room are left out, and never broken. */
  const fit = () => {
    const buttons = /** @type {HTMLElement[]} */ ([...strip.children]);
    const beyond = () => buttons.filter(({ offsetTop }) => offsetTop >= strip.offsetHeight);
    for (const button of buttons) button.hidden = false;
    strip.classList.remove("tight");
    const left = beyond().length;
    if (!left) return;
    strip.classList.add("tight");
    strip.classList.toggle("tight", beyond().length < left);
    for (const button of beyond()) button.hidden = true;
  };
  new ResizeObserver(fit).observe(strip);

  predictions.offered.listen(({ strip: words, note, fresh, expanded }) => {
    const count = Math.max(words.length, keepsButtons ? strip.children.length : 0);
    resize(strip, count, slot).forEach((button, index) => {
      const [word] = words[index] ?? [""];
      const [figure, title] = word ? describe(index, words[index], words.length) : ["", ""];
      setText(button.children[0], word);
      setText(button.children[1], figure);
      button.title = title;
      button.classList.toggle("spare", !word);
      button.style.setProperty("--letters", String(word.length));
      button.classList.toggle("expansion", index === 0 && expanded !== undefined);
    });
    fit();
    strip.ariaBusy = String(!fresh);
    byId("empty").hidden = words.length > 0;
    setText(byId("strip-note"), words.length ? "" : note);
    clearTimeout(timer);
    const news = words.length ? `Suggestions: ${words.map(([word]) => word).join(", ")}` : note;
    timer = setTimeout(announce, ANNOUNCE_AFTER_MS, news);
  });
}
