// What a frame's script and the hub say to each other.

interface Briefing {
  site: string;
  isOn: boolean;
  language: string;
  learning: boolean;
  count: number;
  textSize: number;
  contrast: boolean;
  rules: Patterns;
  direction: Language["direction"];
  abbreviations: [short: string, long: string][];
}

interface HubNews {
  briefing?: Briefing;
  answer?: Answer;
  /** Why there are no suggestions, or "". */
  pause?: string;
}

interface Element {
  /** Speaks to a screen reader. TypeScript does not know it yet. */
  ariaNotify?(message: string): void;
}

type FrameNews =
  | { before: string }
  | { lesson: ["learn" | "unlearn", import("../../predictor/web/editing/lessons.js").Lesson] }
  | { turnOn: boolean };
