/** The user's settings, kept in this browser and bound to every control that has a `name`. */
import { byId, make, root, Signal } from "./dom.js";
import { Stored, writtenElsewhere } from "./storage.js";

const DEFAULTS = {
  language: "en",
  count: 5,
  textSize: 20,
  lineSpacing: 1.4,
  contrast: false,
  ghost: true,
  underline: true,
  hidePassed: false,
  allowOffensive: false,
  learning: true,
  keys: false,
  layout: "qwerty",
  speak: "asked",
  preview: false,
  voice: "",
  rate: 1,
  dwell: false,
  dwellSeconds: 1,
  scan: "off",
  scanSeconds: 1.2,
  selectKey: "Space",
  nextKey: "Enter",
};

/** @typedef {typeof DEFAULTS} Values */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @type {Stored<Values>} */
export const storedSettings = new Stored("settings", "settings");

const controls = () => /** @type {Control[]} */ ([...root.querySelectorAll("input[name], select[name]")]);

/** Whether the setting's control could have produced `value`. @param {[string, unknown]} entry */
function isValid([name, value]) {
  if (typeof value !== typeof DEFAULTS[/** @type {keyof Values} */ (name)]) return false;
  const control = controls().find((control) => control.name === name);
  if (control instanceof HTMLSelectElement) return [...control.options].some((o) => o.value === value);
  return control?.type !== "number" || clamp(control, Number(value)) === value;
}

/** @param {HTMLInputElement} control @param {number} value */
function clamp({ min, max, step }, value) {
  const stepped = Number((Math.round(value / Number(step)) * Number(step)).toFixed(1));
  return Math.min(Number(max), Math.max(Number(min), stepped));
}

/** Fill the list of languages, before the settings are read. @param {Setup["languages"]} languages */
export function listLanguages(languages) {
  for (const [code, { name, predicts }] of Object.entries(languages))
    byId(predicts ? "predicting" : "word-lists").append(new Option(name, code));
}

export class Settings {
  /** @type {Signal} */
  changed = new Signal();
  values = DEFAULTS;

  constructor() {
    writtenElsewhere.listen((name) => name === storedSettings.name && this.#read());
    for (const control of controls()) {
      control.addEventListener("change", () => this.#take(control));
      if (control instanceof HTMLInputElement && control.type === "number") this.#addSteppers(control);
    }
    this.#read();
  }

  /** Scanning has nothing to write with unless the keys are up. */
  get showsKeys() {
    return this.values.keys || this.values.scan !== "off";
  }

  /** @param {Partial<Values>} values */
  set(values) {
    this.values = { ...this.values, ...values };
    storedSettings.write(this.values);
    this.#show();
  }

  /** After all else is erased, someone who cannot use a mouse or a keyboard must still be able to come back. */
  keepAccess() {
    const { language: _, ...rest } = this.values;
    if (rest.dwell || rest.scan !== "off") storedSettings.write({ ...DEFAULTS, ...rest });
    this.#read();
  }

  /** Call `listener` now and after every change. @param {(values: Values) => void} listener */
  watch(listener) {
    this.changed.listen(() => listener(this.values));
    listener(this.values);
  }

  /** @param {Control} control */
  #take(control) {
    if (control instanceof HTMLSelectElement) this.set({ [control.name]: control.value });
    else if (control.type === "checkbox") this.set({ [control.name]: control.checked });
    else this.set(control.value ? { [control.name]: clamp(control, control.valueAsNumber) } : {});
  }

  /** Buttons big enough to tap or dwell on. @param {HTMLInputElement} control */
  #addSteppers(control) {
    const label = control.labels?.[0].textContent;
    /** @type {(sign: string, verb: string, steps: number) => HTMLElement} */
    const stepper = (sign, verb, steps) =>
      make(
        "button",
        { className: "stepper", ariaLabel: `${verb}: ${label}`, onclick: () => step(steps) },
        sign,
      );
    /** @param {number} steps */
    const step = (steps) => {
      control.stepUp(steps);
      this.#take(control);
    };
    const group = make("span", { className: "steppers" });
    control.before(group);
    group.append(stepper("−", "Less", -1), control, stepper("+", "More", 1));
  }

  #read() {
    const found = Object.entries(storedSettings.read() ?? {});
    this.values = { ...DEFAULTS, ...Object.fromEntries(found.filter(isValid)) };
    this.#show();
  }

  #show() {
    for (const control of controls()) {
      const value = this.values[/** @type {keyof Values} */ (control.name)];
      Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
    }
    this.changed.emit();
  }
}
