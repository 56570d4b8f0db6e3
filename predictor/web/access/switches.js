/** Switches reach a browser as keys. An assigned key drives the scanner and does nothing else. */
import { toggled } from "../dialogs.js";
import { byId, root } from "../dom.js";

/** @typedef {"selectKey" | "nextKey"} Role */

/** @type {Role[]} */
const ROLES = ["selectKey", "nextKey"];

/** @param {import("../settings.js").Settings} settings @param {import("./scanning.js").Scanner} scanner */
export function bindSwitches(settings, scanner) {
  /** The switch that the next key press will be assigned to. @type {Role | null} */
  let assigning = null;
  /** Keys that are down and ours, whose release must not click the button in focus. @type {Set<string>} */
  const down = new Set();

  const paint = () => {
    for (const role of ROLES) {
      const name = settings.values[role].replace(/^(Key|Digit)/, "");
      byId(role).textContent = role === assigning ? "Press the switch…" : name;
    }
  };
  /** @param {Role | null} role */
  const awaitSwitch = (role) => {
    assigning = role;
    paint();
  };
  for (const role of ROLES) {
    byId(role).onclick = () => awaitSwitch(assigning === role ? null : role);
    byId(role).onblur = () => awaitSwitch(null);
  }
  toggled.listen(() => awaitSwitch(null));
  settings.watch(paint);

  /** One key cannot be both switches, so the other takes the key given up. @param {Role} role @param {string} code */
  const assign = (role, code) => {
    const other = ROLES[1 - ROLES.indexOf(role)];
    assigning = null;
    settings.set({
      [role]: code,
      ...(settings.values[other] === code && { [other]: settings.values[role] }),
    });
  };

  /** @param {string} code */
  const actionOf = (code) => {
    const { scan, selectKey, nextKey } = settings.values;
    const role = assigning;
    if (role) return () => assign(role, code);
    if (scan === "off" || !root.isConnected) return null;
    if (code === selectKey) return () => scanner.select();
    return scan === "two" && code === nextKey ? () => scanner.next() : null;
  };

  /** @param {KeyboardEvent} event */
  const intercept = (event) => {
    const code = event.code || event.key;
    // With Shift the key does its usual work, so that a keyboard can still reach Settings and turn scanning off.
    const isPlain = !event.shiftKey || event.key === "Shift";
    const action = event.type === "keydown" && isPlain ? actionOf(code) : null;
    if (action) down.add(code);
    else if (event.type === "keydown" ? !(event.repeat && down.has(code)) : !down.delete(code)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) action?.();
  };
  addEventListener("keydown", intercept, { capture: true });
  addEventListener("keyup", intercept, { capture: true });
}
