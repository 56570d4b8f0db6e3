/** Paints the suggestion strip, and tells screen readers what it holds. */
import { byId, make, percent, resize, target } from "../dom.js";
import { notify } from "../notice.js";

/** A word with rivals is never shown as certain, however its chance was rounded. */
const ALMOST_SURE = 0.999;
const ANNOUNCE_AFTER_MS = 500;

/**
 * @param {import("./predictions.js").Predictions} predictions
 * @param {(word: string) => void} forget
 */
export function showStrip(predictions, forget) {
  const strip = byId("strip");
  /** @param {number} index */
  const slot = (index) =>
    make("button", { onclick: () => predictions.take(index) }, make("bdi", {}), " ", make("small", {}));
  let timer = 0;

  predictions.offered.listen(({ strip: words, note, fresh }) => {
    resize(strip, words.length, slot).forEach((button, index) => {
      const [word, probability] = words[index];
      button.children[0].textContent = word;
      button.style.setProperty("--letters", String(word.length));
      button.children[1].textContent = percent(Math.min(probability, words.length > 1 ? ALMOST_SURE : 1));
      button.title = `${word}: the chance of this word, given the words before it and the letters typed so far`;
    });
    strip.ariaBusy = String(!fresh);
    byId("strip-note").textContent = words.length ? "" : note;
    clearTimeout(timer);
    timer = setTimeout(() => {
      const news = words.length ? `Suggestions: ${words.map(([word]) => word).join(", ")}` : note;
      if (byId("announcer").textContent !== news) byId("announcer").textContent = news;
    }, ANNOUNCE_AFTER_MS);
  });

  /** @param {Event} event */
  const offerRemoval = (event) => {
    const word = target(event, "button")?.children[0].textContent;
    if (!word) return;
    event.preventDefault();
    notify(`Stop suggesting “${word}”?`, { label: "Remove it", run: () => forget(word) });
  };
  strip.addEventListener("contextmenu", offerRemoval);
  strip.addEventListener("keydown", (event) => {
    const word = target(event, "button")?.children[0].textContent;
    if (word && event.key === "Delete") forget(word);
  });
}
