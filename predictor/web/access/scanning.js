/** Row and column scanning: a highlight steps through the rows, and then through the chosen row's controls. */
import { toggled, topDialog } from "../dialogs.js";
import { byId, root, Signal } from "../dom.js";
import { CONTROLS, canPress, press } from "./controls.js";

/** The first of anything is the hardest to catch, since it lights up as the switch is pressed. */
const FIRST_STEP_FACTOR = 1.6;
/** Where rows are when no dialog is open, in the order they are scanned. */
const AREAS = ["offer", "keys", "tools", "notice"];

/** @param {Element} row */
const controlsOf = (row) =>
  /** @type {HTMLElement[]} */ ([row, ...row.querySelectorAll(CONTROLS)]).filter((each) =>
    canPress(each, "switch"),
  );

function allRows() {
  const dialog = topDialog();
  // In a dialog, a question comes before what may be a long list.
  const places = dialog ? ["#notice", "header", ".sheet"] : AREAS.map((id) => `#${id}`);
  return places
    .flatMap((place) => [...(dialog ?? root).querySelectorAll(`${place}.scan-row, ${place} .scan-row`)])
    .filter((row) => controlsOf(row).length || row.id === "strip");
}

export class Scanner {
  /** @type {Signal<Element>} */
  lit = new Signal();
  /** The row that was entered. @type {Element | null} */
  #row = null;
  /** What is lit, or null while scanning rests. @type {Element | null} */
  #lit = null;
  #timer = 0;
  #settings;
  #predictions;

  /** @param {import("../settings.js").Settings} settings @param {import("../suggestions/predictions.js").Predictions} predictions */
  constructor(settings, predictions) {
    this.#settings = settings;
    this.#predictions = predictions;
    byId("pause-scan").onclick = () => (this.#lit ? this.#rest() : this.#restart());
    toggled.listen(() => this.#lit && this.#restart());
    let mode = "";
    settings.watch(({ scan }) => {
      byId("pause-scan").hidden = scan === "off";
      if (scan === mode) return;
      mode = scan;
      if (scan === "off") this.#rest();
      else this.#restart();
    });
  }

  /** The switch that chooses. A row with one control needs no second press. */
  select() {
    const lit = this.#lit;
    if (!lit || lit === this.#row || !lit.checkVisibility()) return this.#restart();
    const controls = controlsOf(lit);
    if (controls.length === 1 && lit.id !== "strip") {
      press(controls[0]);
      // A quicker scan must be caught afresh each time, so no one can set a pace that they cannot undo.
      if (lit.matches(".stepper:not(:has(+ #scan-time))")) this.#light(lit, FIRST_STEP_FACTOR);
      else if (this.#lit) this.#restart();
    } else if (controls.length) {
      this.#enter(lit);
      this.#light(controls[0], FIRST_STEP_FACTOR);
    }
  }

  /** The second switch, or the clock. After a row's last control the row itself lights up, as the way out. */
  next() {
    const choices = this.#row ? [...controlsOf(this.#row), this.#row] : allRows();
    const following = this.#lit?.isConnected && choices[choices.indexOf(this.#lit) + 1];
    if (following) this.#light(following);
    else this.#restart();
  }

  /** @param {Element | null} row */
  #enter(row) {
    this.#row?.classList.remove("entered");
    this.#row = row;
    row?.classList.add("entered");
    this.#predictions.hold("scan", row?.id === "strip");
  }

  #restart() {
    this.#enter(null);
    this.#light(allRows()[0], FIRST_STEP_FACTOR);
  }

  #rest() {
    this.#enter(null);
    this.#light(null);
  }

  /** @param {Element | null} element */
  #light(element, factor = 1) {
    this.#lit?.classList.remove("scanned");
    this.#lit = element;
    element?.classList.add("scanned");
    if (element?.closest(".sheet")) element.scrollIntoView({ block: "nearest" });
    byId("pause-scan").textContent = element ? "Pause scan" : "Resume scan";
    byId("pause-scan").classList.toggle("paused", !element);
    clearTimeout(this.#timer);
    const { scan, scanSeconds } = this.#settings.values;
    if (element && scan === "one") this.#timer = setTimeout(() => this.next(), scanSeconds * 1000 * factor);
    if (element) this.lit.emit(element);
  }
}
