/** Resting the pointer on a button presses it, once: to press it again, leave and come back. */
import { byId, root, target } from "../dom.js";

const TARGETS = "button:enabled, summary, label:has([type=checkbox])";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {import("../settings.js").Settings} settings @param {import("../suggestions/predictions.js").Predictions} predictions */
export function bindDwell(settings, predictions) {
  const pause = byId("pause-dwell");
  let paused = false;
  /** @type {HTMLElement | null} */
  let under = null;
  let timer = 0;

  const stop = () => {
    clearInterval(timer);
    under?.classList.remove("dwelling");
    predictions.hold("dwell", false);
  };

  /** @param {HTMLElement} element */
  const countDown = (element) => {
    const steps = reducedMotion.matches ? 3 : 25;
    let step = 0;
    const advance = () => {
      element.style.setProperty("--progress", String(step / steps));
      if (step++ < steps) return;
      if (element.checkVisibility()) element.click();
      stop();
    };
    element.classList.add("dwelling");
    predictions.hold("dwell", element.closest(".offers") !== null);
    timer = setInterval(advance, (settings.values.dwellSeconds * 1000) / steps);
    advance();
  };

  /** @param {HTMLElement | null} element */
  const pointAt = (element) => {
    if (element === under) return;
    stop();
    under = element;
    if (element && settings.values.dwell && (!paused || element === pause)) countDown(element);
  };
  root.addEventListener(
    "pointermove",
    (event) => event.pointerType !== "touch" && pointAt(target(event, TARGETS)),
  );
  root.addEventListener("pointerleave", () => pointAt(null));
  root.addEventListener("pointerdown", stop);

  /** @param {boolean} value */
  const setPaused = (value) => {
    paused = value;
    pause.textContent = paused ? "Resume dwell" : "Pause dwell";
  };
  pause.onclick = () => setPaused(!paused);
  settings.watch(({ dwell }) => {
    pause.hidden = !dwell;
    if (!dwell) setPaused(false);
  });
}
