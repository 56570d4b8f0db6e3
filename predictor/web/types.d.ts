// What Python and the browser say to each other. conversation/messages.py is the other side.

/** Regular expressions from keyboard/rules.py, so that Python alone defines words and sentences. */
type Patterns = Record<
  | "wordBefore"
  | "wordAfter"
  | "letters"
  | "ending"
  | "closing"
  | "joining"
  | "undecided"
  | "opening"
  | "runOn"
  | "doubleQuote"
  | "inDoubleQuotes"
  | "inSingleQuotes"
  | "sentenceEnd"
  | "spokenEnd",
  string
>;

interface Language {
  name: string;
  /** Whether it knows context from the start, or is a word list. */
  predicts: boolean;
  voices: string[];
  /** The keys of its usual keyboard, if that has a to z; and its other letters and marks. */
  layout: string;
  otherKeys: string;
  capitals: Record<string, string>;
  direction: "ltr" | "rtl";
  /** Those that differ from the setup's. */
  rules: Partial<Patterns>;
}

interface Setup {
  page: "type" | "write";
  html: string;
  rules: Patterns;
  languages: Record<string, Language>;
  limits: Record<
    | "before"
    | "sentence"
    | "lesson"
    | "passage"
    | "passages"
    | "fileBytes"
    | "textBytes"
    | "phrases"
    | "abbreviations",
    number
  >;
  /** For Type: the corpus's language, openings to offer in an empty box, and the model that the address names. */
  language?: string;
  examples?: string[];
  source?: string;
}

type Suggestion = [word: string, probability: number];

interface Column {
  name: string;
  /** The context in plain words. */
  where: string;
  formula: string;
  note: string;
  /** `insert` is null for a marker, which is counted but cannot be typed. */
  rows: { word: string; insert: string | null; probability: number; count: number; total: number }[];
}

interface Question {
  before: string;
  language: string;
  source: string;
  count: number;
  allowOffensive: boolean;
  ghost: boolean;
  hidePassed?: boolean;
  letters?: boolean;
  columns?: boolean;
  ownWords?: boolean;
}

interface Answer {
  before: string;
  strip: Suggestion[];
  /** Why the strip is empty. */
  note: string;
  /** The strip as it will be once `drop` is cut from the text's end and `add` is put there. */
  ahead: [drop: string, add: string, strip: Suggestion[]][];
  ghost: string;
  letters: Record<string, number>;
  columns?: Column[];
  unknown?: string[];
}

interface Doubt {
  start: number;
  end: number;
  word: string;
  suggestions: string[];
}

interface Personal {
  version: number;
  counts: Record<string, number>;
  choices: Record<string, string>;
}

/** Increments, and choices to set or, for null, to drop. */
type Changes = Omit<Personal, "choices"> & { choices: Record<string, string | null> };

interface Saved {
  version: number;
  languages: Record<string, Personal>;
  phrases: string[];
  /** What each short form, in lower case, stands for. */
  abbreviations?: Record<string, string>;
}

type Job =
  | { kind: "load"; personal: Personal | null }
  | { kind: "learn" | "unlearn" | "add" | "forget"; text: string }
  | { kind: "list"; text: string }
  | { kind: "check"; passages: string[] }
  | { kind: "teach"; name: string; contents: string }
  | { kind: "import"; text: string; saved: string };

interface Outcome {
  id: number;
  error?: string;
  changes?: Changes;
  /** Python counts these places in code points. */
  doubts?: Doubt[][];
  words?: string[];
  total?: number;
  removed?: string[];
  imported?: { languages: Record<string, Changes> } & Pick<Saved, "phrases" | "abbreviations">;
}

interface Reply {
  id: number;
  error?: string;
  needsWords?: boolean;
  /** The host lacks a file that the request needs, and `error` says why. */
  unavailable?: boolean;
  answer?: Answer;
  outcome?: Outcome;
  about?: { corpus: string; blend: string };
}
