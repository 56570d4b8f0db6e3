/** The on-screen keyboard. Keys are tinted by their chance of coming next, and never move. */
import { byId, make } from "../dom.js";

const ALPHABETICAL = "abcdefghijklmnopqrs'tuvwxyz";
const [MARKS, SHIFTED_MARKS] = [".,?!-", ':;"_+'];
const [DIGITS, SHIFTED_DIGITS] = ["1234567890", "=@#$%/&*()"];
/** A lone accent is shown on this. Fonts add it by themselves to the marks of other scripts. */
const CARRIER = "◌";
const ROW_LENGTH = 10;
/** Where room is short, a layer has three rows above the space bar. Shift and Backspace take three places. */
const [LAYER_ROWS, LAYER_LETTERS] = [4, 27];

/** @param {string} character @param {Language["capitals"]} capitals */
function shifted(character, capitals) {
  const index = (MARKS + DIGITS).indexOf(character);
  const capital = capitals[character] ?? character.toUpperCase();
  return (
    (SHIFTED_MARKS + SHIFTED_DIGITS)[index] ?? (capital.length === character.length ? capital : character)
  );
}

/** @template T @param {T[]} items @param {number} length */
const chunks = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, n) =>
    items.slice(n * length, (n + 1) * length),
  );

export class Keys {
  /** @type {Pick<Language, "layout" | "otherKeys" | "capitals" | "direction">} */
  #language = { layout: "", otherKeys: "", capitals: {}, direction: "ltr" };
  /** @type {Map<string, HTMLElement>} */
  #characters = new Map();
  /** @type {Record<string, number>} */
  #chances = {};
  #layout = "";
  isFolded = false;
  #layer = 0;
  #shown = "";
  /** Whether Shift was pressed since the last key, which reverses what the next would be. */
  #reversed = false;
  #shift = this.#key("⇧", "Shift", () => this.#setShift(!this.#reversed));
  #editor;
  #ghost;

  /** @param {import("../editing/editor.js").Editor} editor @param {import("../suggestions/ghost.js").Ghost} ghost */
  constructor(editor, ghost) {
    this.#editor = editor;
    this.#ghost = ghost;
    editor.changed.listen(() => this.#layout && this.#setShift(false));
  }

  /** @param {Language} language @param {string} layout as in the settings, or "" for no keys
   * @param {number} room how many rows would fit */
  show(language, layout, room) {
    this.#language = language;
    this.#layout = layout;
    const { main, extra } = this.#letters;
    const rows = Math.ceil((main.length + 3) / ROW_LENGTH) + Math.ceil(extra.length / ROW_LENGTH) + 3;
    this.isFolded = room < rows;
    const shown = [layout, this.isFolded, language.name].join();
    if (shown === this.#shown) return;
    this.#shown = shown;
    // Our keys stand in for the system's, which a phone would otherwise raise over them.
    this.#editor.box.inputMode = layout ? "none" : "text";
    byId("keys").style.setProperty("--rows", String(this.isFolded ? LAYER_ROWS : rows));
    this.#build(0);
  }

  /** @param {Record<string, number>} chances */
  tint(chances) {
    this.#chances = chances;
    for (const [character, key] of this.#characters) {
      // The root lets a fair chance show beside a near certainty.
      key.style.setProperty("--chance", Math.sqrt(chances[character] ?? 0).toFixed(2));
    }
  }

  /** Another script takes the place of a to z. */
  get #letters() {
    const { layout, otherKeys } = this.#language;
    const main = [...(layout ? (this.#layout === "alphabetical" ? ALPHABETICAL : layout) : otherKeys)];
    return { main, extra: [...layout, ...otherKeys].filter((key) => !main.includes(key)) };
  }

  /** @param {number} layer */
  #build(layer) {
    this.#layer = layer;
    this.#characters.clear();
    const rows = !this.#layout ? [] : this.isFolded ? this.#layerRows() : this.#allRows();
    const letters = [this.#shift, ...this.#letters.main.map((letter) => this.#characters.get(letter))];
    /** Digits and arrows run left to right in every script. @param {HTMLElement[]} keys */
    const row = (keys) => {
      const dir = keys.some((key) => letters.includes(key)) ? this.#language.direction : "ltr";
      return make("div", { className: "scan-row", dir }, ...keys);
    };
    byId("keys").replaceChildren(...rows.map(row));
    byId("keys").hidden = !this.#layout;
    this.#setShift(false);
    this.tint(this.#chances);
  }

  #allRows() {
    const { main, extra } = this.#letters;
    const letters = this.#letterRows(main, Math.ceil((main.length + 3) / ROW_LENGTH));
    const others = chunks(this.#keys(extra), ROW_LENGTH);
    return [...letters, ...others, this.#spaceRow(MARKS), this.#keys(DIGITS), this.#editingRow()];
  }

  /** The letters on as many layers as they need, and then a layer of digits, rare marks and editing keys. */
  #layerRows() {
    const { main, extra } = this.#letters;
    const layers = chunks([...main, ...extra], LAYER_LETTERS);
    const next = (this.#layer + 1) % (layers.length + 1);
    const label =
      layers[next]
        ?.slice(0, 2)
        .join("")
        .replace(/^(qw|az|ab)$/, "abc") ?? "123";
    const name = next === 0 ? "first letters" : layers[next] ? "more letters" : "digits and editing";
    const turn = this.#key(label, `${label}, ${name}`, () => this.#build(next), 2);
    const rows = layers[this.#layer]
      ? this.#letterRows(layers[this.#layer], LAYER_ROWS - 1)
      : [this.#keys(DIGITS), this.#editingRow(), ...this.#letterRows([...'!-:;"@/'], 1)];
    return [...rows, [turn, ...this.#spaceRow(MARKS.slice(0, 3))]];
  }

  /** @param {string[]} letters @param {number} count of rows, the last of which has Shift and Backspace */
  #letterRows(letters, count) {
    const keys = this.#keys(letters);
    const rows = Array.from({ length: count - 1 }, () => keys.splice(0, ROW_LENGTH));
    const backspace = this.#key("⌫", "Backspace", () => this.#editor.do({ kind: "backspace" }), 2);
    backspace.style.gridColumn = "9 / span 2";
    return [...rows, [this.#shift, ...keys, backspace]];
  }

  /** @param {string} marks */
  #spaceRow(marks) {
    const space = this.#key("space", "Space", () => this.#type(" "), 4);
    this.#characters.set(" ", space);
    return [space, ...this.#keys(marks), this.#key("↵", "New line", () => this.#type("\n"))];
  }

  #editingRow() {
    const editor = this.#editor;
    const forward = () => this.#ghost.take() || editor.do({ kind: "right" });
    return [
      this.#key("Delete word", "Delete word", () => editor.do({ kind: "deleteWord" }), 4),
      this.#key("Undo", "Undo", () => editor.undo(), 2),
      this.#key("Redo", "Redo", () => editor.redo(), 2),
      this.#key("←", "Caret back", () => editor.do({ kind: "left" })),
      this.#key("→", "Caret forward, or take the grey text", forward),
    ];
  }

  /** @param {string} label @param {string} name @param {() => void} onclick */
  #key(label, name, onclick, width = 1) {
    // Whoever can press Tab has a keyboard, and should not have to pass sixty keys.
    const key = make("button", { onclick, tabIndex: -1, ariaLabel: name || null, title: name }, label);
    key.style.gridColumn = `span ${width}`;
    key.classList.toggle("worded", label.length > 1);
    return key;
  }

  /** A letter or a space leads back to the first layer, where the next key most likely is. @param {string} text */
  #type(text) {
    this.#editor.do({ kind: "type", text });
    if (this.#layer && /[\p{L}\p{M}\s]/u.test(text)) this.#build(0);
  }

  /** @param {Iterable<string>} characters */
  #keys(characters) {
    return [...characters].map((character) => {
      const key = this.#key(character, "", () => this.#type(key.textContent?.replace(CARRIER, "") ?? ""));
      this.#characters.set(character, key);
      return key;
    });
  }

  /** Letters start a sentence in capitals; marks and digits change only for Shift itself. @param {boolean} reversed */
  #setShift(reversed) {
    this.#reversed = reversed;
    const { before, rules } = this.#editor;
    const capitals = reversed !== rules.startsSentence(before);
    this.#shift.ariaPressed = String(capitals);
    for (const [character, key] of this.#characters) {
      const shift = (MARKS + DIGITS).includes(character) ? reversed : capitals;
      const label = shift ? shifted(character, this.#language.capitals) : character;
      if (character !== " ")
        key.textContent = /[\u0300-\u036f]/.test(character) ? CARRIER + character : label;
    }
  }
}
