/** Only the browser sees what follows an address's #, and only its tab outlives a session. */

const KEPT = "predictor-typed-text";
const MARK = "#text=";

/** Storage may be blocked or full, and then a reload starts afresh. @param {() => string | null | void} use */
function stored(use) {
  try {
    return use() ?? "";
  } catch {
    return "";
  }
}

/** @param {Component<[TypedText]>} component */
export default function mount({ data: [session], setTriggerValue }) {
  const before = globalThis.predictorTypedText;
  before?.listening.abort();

  /** @param {string} hash @param {string} kept @param {boolean} isAwaited */
  const report = (hash, kept, isAwaited) => {
    const link = hash.startsWith(MARK) ? hash.slice(MARK.length, MARK.length + session.most + 1) : null;
    if (link !== null) history.replaceState(history.state, "", location.pathname + location.search);
    if (link !== null || kept || isAwaited) setTriggerValue("arrival", { kept, link });
  };

  if (before?.id !== session.id) {
    // Streamlit drops the # when it mends a setting in the address, so ask what the page was opened with.
    const opened = before ? undefined : performance.getEntriesByType("navigation")[0]?.name;
    const kept = stored(() => sessionStorage.getItem(KEPT));
    report(location.hash || new URL(opened ?? location.href, location.href).hash, kept, session.waits);
  } else if (session.packed !== before.packed) stored(() => sessionStorage.setItem(KEPT, session.packed));

  const listening = new AbortController();
  // A link that differs only after its # does not load the page again.
  addEventListener("hashchange", ({ newURL }) => report(new URL(newURL).hash, "", false), listening);
  globalThis.predictorTypedText = { ...session, listening };
}
