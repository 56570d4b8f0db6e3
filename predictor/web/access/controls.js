/** What dwell and a switch can press. Neither is offered a control that would lock its user out. */
import { closeDialog, openDialog } from "../dialogs.js";
import { byId, inRows, make } from "../dom.js";

export const CONTROLS = "button:enabled, select, label:has([type=checkbox])";

/** @param {Element} control @param {"dwell" | "switch"} means */
export const canPress = (control, means) =>
  control.matches(CONTROLS) && control.checkVisibility() && !control.closest(`[data-not-by~=${means}]`);

/** A drop-down opens only for a real click, so its options are shown as buttons. @param {HTMLElement} control */
export function press(control) {
  if (!(control instanceof HTMLSelectElement)) return control.click();
  /** @param {HTMLOptionElement} option */
  const button = ({ text, value, selected }) => {
    const onclick = () => {
      closeDialog();
      control.value = value;
      control.dispatchEvent(new Event("change"));
    };
    return make("button", { ariaPressed: String(selected), onclick }, text);
  };
  /** @param {Element} group */
  const rows = (group) => inRows([...group.querySelectorAll("option")].map(button));
  const groups = [...control.querySelectorAll("optgroup")];
  byId("choices").replaceChildren(
    ...(groups.length
      ? groups.flatMap((group) => [make("h3", {}, group.label), ...rows(group)])
      : rows(control)),
  );
  byId("choices-dialog")
    .querySelector("h2")
    ?.replaceChildren(control.ariaLabel ?? control.labels[0].textContent ?? "");
  openDialog("choices-dialog");
}
