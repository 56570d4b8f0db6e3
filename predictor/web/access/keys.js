/** The on-screen keyboard. Keys are tinted by their chance of coming next, and never move. */
import { byId, make } from "../dom.js";

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl'", "zxcvbnm"],
  alphabetical: ["abcdefghij", "klmnopqrs'", "tuvwxyz"],
};
const [MARKS, SHIFTED_MARKS] = [".,?!-", ':;"_+'];
const [DIGITS, SHIFTED_DIGITS] = ["1234567890", "=@#$%/&*()"];
const ROW_LENGTH = 10;

/** @param {string} character */
function shifted(character) {
  const index = (MARKS + DIGITS).indexOf(character);
  const capital = character.toUpperCase();
  return (
    (SHIFTED_MARKS + SHIFTED_DIGITS)[index] ?? (capital.length === character.length ? capital : character)
  );
}

export class Keys {
  /** @type {Map<string, HTMLElement>} */
  #characters = new Map();
  /** The language's letters beyond a to z, which get rows of their own. @type {string[]} */
  #alphabet = [];
  #layout = "";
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

  /** @param {string} layout a name in LAYOUTS, or "" for no keys */
  show(layout) {
    if (layout === this.#layout) return;
    this.#layout = layout;
    // Our keys stand in for the system's, which a phone would otherwise raise over them.
    this.#editor.box.inputMode = layout ? "none" : "text";
    this.#build();
    if (byId("keys").getBoundingClientRect().bottom > innerHeight) byId("card").scrollIntoView();
  }

  /** @param {string[]} alphabet */
  setAlphabet(alphabet) {
    if (alphabet.join() === this.#alphabet.join()) return;
    this.#alphabet = alphabet;
    this.#build();
  }

  /** @param {Record<string, number>} chances */
  tint(chances) {
    for (const [character, key] of this.#characters) {
      // The root lets a fair chance show beside a near certainty.
      key.style.setProperty("--chance", Math.sqrt(chances[character] ?? 0).toFixed(2));
    }
  }

  #build() {
    this.#characters.clear();
    const rows = this.#layout ? this.#rows() : [];
    byId("keys").replaceChildren(...rows.map((keys) => make("div", { className: "scan-row" }, ...keys)));
    byId("keys").hidden = !this.#layout;
    this.#setShift(false);
  }

  #rows() {
    const editor = this.#editor;
    /** @param {Iterable<string>} characters */
    const keys = (characters) => [...characters].map((character) => this.#characterKey(character));
    const isLatin = !this.#alphabet.length || /\p{Script=Latin}/u.test(this.#alphabet.join(""));
    const latinRows = isLatin ? LAYOUTS[this.#layout].map(keys) : [];
    const bottom = latinRows.pop() ?? [];
    const others = keys(this.#alphabet);
    const otherRows = Array.from({ length: Math.ceil(others.length / ROW_LENGTH) }, (_, row) =>
      others.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH),
    );
    const backspace = this.#key("⌫", "Backspace", () => editor.do({ kind: "backspace" }), 2);
    const space = this.#key("space", "Space", () => this.#type(" "), 4);
    this.#characters.set(" ", space);
    return [
      ...latinRows,
      ...otherRows,
      [this.#shift, ...bottom, backspace],
      [space, ...keys(MARKS), this.#key("↵", "New line", () => this.#type("\n"))],
      keys(DIGITS),
      [
        this.#key("Delete word", "Delete word", () => editor.do({ kind: "deleteWord" }), 4),
        this.#key("Undo", "Undo", () => editor.undo(), 2),
        this.#key("Redo", "Redo", () => editor.redo(), 2),
        this.#key("←", "Caret back", () => editor.do({ kind: "left" })),
        this.#key(
          "→",
          "Caret forward, or take the grey text",
          () => this.#ghost.take() || editor.do({ kind: "right" }),
        ),
      ],
    ];
  }

  /** @param {string} label @param {string} name @param {() => void} onclick */
  #key(label, name, onclick, width = 1) {
    // Whoever can press Tab has a keyboard, and should not have to pass sixty keys.
    const key = make("button", { onclick, tabIndex: -1, ariaLabel: name || null, title: name }, label);
    key.style.gridColumn = `span ${width}`;
    return key;
  }

  /** @param {string} text */
  #type(text) {
    this.#editor.do({ kind: "type", text });
  }

  /** @param {string} character */
  #characterKey(character) {
    const key = this.#key(character, "", () => this.#type(key.textContent ?? ""));
    this.#characters.set(character, key);
    return key;
  }

  /** Letters start a sentence in capitals; marks and digits change only for Shift itself. @param {boolean} reversed */
  #setShift(reversed) {
    this.#reversed = reversed;
    const { before, rules } = this.#editor;
    const capitals = reversed !== (rules.startsSentence(before) && !/\S$/.test(before));
    this.#shift.ariaPressed = String(capitals);
    for (const [character, key] of this.#characters) {
      const shift = (MARKS + DIGITS).includes(character) ? reversed : capitals;
      if (character !== " ") key.textContent = shift ? shifted(character) : character;
    }
  }
}
