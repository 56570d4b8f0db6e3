/** Resting the pointer on a button presses it, once: to press it again, leave and come back. */
import { byId, root, target } from "../dom.js";
import { CONTROLS, canPress, press } from "./controls.js";

/** A pointer that strays this far over a button's edge is still on it. */
const TREMOR_PX = 4;
/** After a press, the pointer must go this far before whatever is now beneath it counts. */
const AWAY_PX = 16;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {import("../settings.js").Settings} settings @param {import("../suggestions/predictions.js").Predictions} predictions */
export function bindDwell(settings, predictions) {
  const pause = byId("pause-dwell");
  let paused = false;
  /** @type {HTMLElement | null} */
  let under = null;
  let timer = 0;
  let place = { x: 0, y: 0 };
  /** @type {typeof place | null} */
  let pressedAt = null;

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
      pressedAt = place;
      if (canPress(element, "dwell")) press(element);
      stop();
    };
    element.style.setProperty("--width", `${element.offsetWidth}px`);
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
    if (
      element &&
      settings.values.dwell &&
      (!paused || element === pause || element.closest("dialog header"))
    )
      countDown(element);
  };
  root.addEventListener("pointermove", (event) => {
    place = { x: event.clientX, y: event.clientY };
    if (pressedAt && Math.hypot(place.x - pressedAt.x, place.y - pressedAt.y) < AWAY_PX) return;
    pressedAt = null;
    if (event.pointerType === "touch" || (under && isNear(under, place, event))) return;
    const control = target(event, CONTROLS);
    pointAt(control && canPress(control, "dwell") ? control : null);
  });
  root.addEventListener("pointerleave", () => pointAt(null));
  root.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    pressedAt = { x, y };
    stop();
  });

  /** @param {boolean} value */
  const setPaused = (value) => {
    paused = value;
    pause.classList.toggle("paused", paused);
    pause.textContent = paused ? "Resume dwell" : "Pause dwell";
  };
  pause.onclick = () => setPaused(!paused);
  settings.watch(({ dwell }) => {
    pause.hidden = !dwell;
    setPaused(paused && dwell);
  });
}

/** @param {Element} element @param {{ x: number, y: number }} place @param {Event} event */
function isNear(element, { x, y }, event) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isUncovered = element.closest("dialog") === target(event, "dialog");
  return isUncovered && Math.max(left - x, x - right, top - y, y - bottom) <= TREMOR_PX;
}
