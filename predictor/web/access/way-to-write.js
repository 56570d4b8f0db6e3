/** Only Write has keys, dwell and scanning, so another page leads those who rely on them there. */
import { root } from "../dom.js";
import { storedSettings } from "../settings.js";

/** @param {() => void} openWrite @param {boolean} isArriving whether the app has just been opened here
 * @param {HTMLElement} page */
export function leadToWrite(openWrite, isArriving, page = root) {
  const { keys, dwell, scan = "off" } = storedSettings.read() ?? {};
  if (isArriving && (keys || dwell || scan !== "off")) openWrite();

  /** @param {KeyboardEvent} event */
  const onSwitch = (event) => {
    const { scan = "off", selectKey = "Space" } = storedSettings.read() ?? {};
    if (!page.isConnected || scan === "off" || event.code !== selectKey || event.shiftKey) return;
    event.preventDefault();
    openWrite();
  };
  addEventListener("keydown", onSwitch, { capture: true });

  const link = /** @type {HTMLElement} */ (page.querySelector("[data-page=write]"));
  let timer = 0;
  link.onpointerenter = () => {
    const { dwell, dwellSeconds = 1 } = storedSettings.read() ?? {};
    if (dwell) timer = setTimeout(openWrite, dwellSeconds * 1000);
  };
  link.onpointerleave = () => clearTimeout(timer);
}
