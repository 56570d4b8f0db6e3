/** The sites on which the strip is turned off, by host name. */
import { Stored } from "../../predictor/web/storage.js";

export class Sites {
  /** @type {Stored<{ off: string[] }>} */
  #stored;

  /** @param {import("../../predictor/web/storage.js").Area} area */
  constructor(area = "localStorage") {
    this.#stored = new Stored("sites", "list of sites", area);
  }

  get off() {
    return this.#stored.read()?.off ?? [];
  }

  /** Say whether that was stored. @param {string} site @param {boolean} isOn */
  turn(site, isOn) {
    const others = this.off.filter((other) => other !== site);
    return this.#stored.write({ off: isOn ? others : [...others, site] });
  }
}
