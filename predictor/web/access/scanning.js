/** Row and column scanning: a highlight steps through the rows, and then through the chosen row's buttons. */
import { byId, root } from "../dom.js";

/** The first of anything is the hardest to catch, since it lights up as the switch is pressed. */
const FIRST_STEP_FACTOR = 1.6;
/** Where rows are, in the order they are scanned. */
const AREAS = ["phrases", "offer", "keys", "actions", "access", "notice"];

/** @param {Element} row */
const buttonsOf = (row) => [...row.querySelectorAll("button")].filter((button) => button.checkVisibility());

const allRows = () =>
  AREAS.flatMap((id) => [...root.querySelectorAll(`#${id}.scan-row, #${id} .scan-row`)]).filter(
    (row) => buttonsOf(row).length || row.id === "strip",
  );

export class Scanner {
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
    byId("pause-scan").onclick = () => this.#rest();
    byId("stop-scan").onclick = () => settings.set({ scan: "off" });
    let mode = "";
    settings.watch(({ scan }) => {
      byId("pause-scan").hidden = byId("stop-scan").hidden = scan === "off";
      if (scan === mode) return;
      mode = scan;
      if (scan === "off") this.#rest();
      else this.#restart();
    });
  }

  /** The switch that chooses. */
  select() {
    const lit = this.#lit;
    if (!lit || lit === this.#row) this.#restart();
    else if (this.#row) {
      /** @type {HTMLElement} */ (lit).click();
      if (this.#lit) this.#restart();
    } else if (buttonsOf(lit).length) {
      this.#enter(lit);
      this.#light(buttonsOf(lit)[0], FIRST_STEP_FACTOR);
    }
  }

  /** The second switch, or the clock. After a row's last button the row itself lights up, as the way out. */
  next() {
    const choices = this.#row ? [...buttonsOf(this.#row), this.#row] : allRows();
    const following = this.#lit && choices[choices.indexOf(this.#lit) + 1];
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
    if (!root.querySelector("dialog[open]")) element?.scrollIntoView({ block: "nearest" });
    byId("pause-scan").textContent = element ? "Pause scanning" : "Paused: press the switch";
    clearTimeout(this.#timer);
    const { scan, scanSeconds } = this.#settings.values;
    if (element && scan === "one") this.#timer = setTimeout(() => this.next(), scanSeconds * 1000 * factor);
  }
}
