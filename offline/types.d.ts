/** What build/ writes into the scripts. Each script is given only the parts that it reads. */
declare const BUILD: {
  setup: Omit<Setup, "page" | "html">;
  html: Record<Setup["page"] | "options", string>;
  /** Those of the strip on other sites. */
  styles: string;
  /** What Type can guess from. */
  sources: string[];
  /** The large files by name, and the names of those that make up Python. */
  files: Record<string, { url: string; size: number }>;
  runtime: string[];
  lockFile: string;
  /** All the other files, as Workbox lists them. */
  shell: { url: string; revision: string; integrity: string }[];
};

/** What the worker posts to the page: one of these at a time. */
interface News {
  reply?: string;
  /** Why a reply is slow to come. */
  waiting?: string;
  /** Why none will come. */
  stopped?: string;
  /** Something is amiss, but replies go on. */
  warning?: string;
}
