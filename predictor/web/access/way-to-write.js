/** Type has no keys, dwell or scanning, so it leads those who rely on them to Write. */
import { root } from "../dom.js";
import { storedSettings } from "../settings.js";

/** @param {() => void} openWrite @param {boolean} isArriving whether the app has just been opened here */
export function leadToWrite(openWrite, isArriving) {
  const { keys, dwell, scan = "off" } = storedSettings.read() ?? {};
  if (isArriving && (keys || dwell || scan !== "off")) openWrite();

  /** @param {KeyboardEvent} event */
  const onSwitch = (event) => {
    const { scan = "off", selectKey = "Space" } = storedSettings.read() ?? {};
    if (!root.isConnected || scan === "off" || event.code !== selectKey || event.shiftKey) return;
    event.preventDefault();
    openWrite();
  };
  addEventListener("keydown", onSwitch, { capture: true });

  const link = /** @type {HTMLElement} */ (root.querySelector("[data-page=write]"));
  let timer = 0;
  link.onpointerenter = () => {
    const { dwell, dwellSeconds = 1 } = storedSettings.read() ?? {};
    if (dwell) timer = setTimeout(openWrite, dwellSeconds * 1000);
  };
  link.onpointerleave = () => clearTimeout(timer);
}
