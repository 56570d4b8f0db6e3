/** Runs the page's pure modules for node.py: a call on each line in, and its result on a line out. */
import { createInterface } from "node:readline";
import { lessons, Teacher } from "../../predictor/web/editing/lessons.js";
import { Rules } from "../../predictor/web/editing/rules.js";
import { BLANK_PAGE, Writing } from "../../predictor/web/editing/writing.js";
import { applyChanges } from "../../predictor/web/words/saved.js";

let writing, teacher;
const rules = new Rules(JSON.parse(process.argv[2]), () => writing?.language ?? "en");

/** Change a text as a browser would, with no say from us. */
function browser(how, insert, from = writing.now.start, to = writing.now.end, { text } = writing.now) {
  const caret = from + insert.length;
  writing.follow({ text: text.slice(0, from) + insert + text.slice(to), start: caret, end: caret }, how);
}

const calls = {
  open(text = "", caret = text.length) {
    writing = new Writing(rules, { ...BLANK_PAGE, text, caret });
    writing.language = "en";
    teacher = new Teacher(rules, []);
  },
  language(language) {
    writing.language = language;
  },
  key: (text) => browser("typed", text),
  paste: (text) => browser("pasted", text),
  erase: (from, to) => browser("typed", "", from, to),
  compose(text) {
    const { now } = writing;
    for (let length = 1; length <= text.length; length++)
      browser("composing", text.slice(0, length), now.start, now.end, now);
    browser("composed", text, now.start, now.end, now);
  },
  tap: (text) => writing.do({ kind: "type", text }),
  take: (word, seen = writing.now.text.slice(0, writing.now.start)) =>
    writing.do({ kind: "take", word, seen }),
  select: (start, end) => writing.do({ kind: "select", start, end }),
  act: (action) => writing.do(action),
  undo: () => writing.undo(),
  redo: () => writing.redo(),
  clear: () => writing.clear(),
  use: () => writing.use(),
  box: () => [writing.now.text, writing.now.start, writing.now.end],
  lessons: () => [lessons(rules, writing.now), writing.now.gone],
  catchUp: () => teacher.catchUp(writing.now, true),
  prefix: (before) => rules.prefix(before),
  sentences: (text) => [...rules.sentences(text)].map(([start, end]) => text.slice(start, end)),
  replay(saved, changes) {
    for (const each of changes) applyChanges(saved, "en", each);
    return saved;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  console.log(JSON.stringify(calls[name](...values) ?? null));
}
