/**
 * The hidden page that every tab's strip talks to. It has the settings and the user's words, and so decides
 * where the strip is off and what is learned.
 */
import { make, root } from "../../predictor/web/dom.js";
import { Settings } from "../../predictor/web/settings.js";
import { writtenElsewhere } from "../../predictor/web/storage.js";
import { onErasedElsewhere } from "../../predictor/web/words/word-store.js";
import { joinEngine } from "./engine.js";
import { Sites } from "./sites.js";

/** A frame in which someone has gone to a field, and the text that it last asked about.
 * @typedef {{ site: string, isPrivate: boolean, before?: string, tell(news: HubNews): void }} Visitor */

// The store's messages need a place. The options page meets the same trouble, and shows them.
root.append(make("div", { id: "notice" }));
const settings = new Settings();
// A private window leaves no trace in the store, not even a site's name.
const [sites, privateSites] = [new Sites(), new Sites("sessionStorage")];
/** @type {Set<Visitor>} */
const visitors = new Set();
/** @type {ReturnType<typeof joinEngine> | undefined} */
let engine;
let [before, pause] = ["", ""];

function startEngine() {
  const started = joinEngine(settings, () => before);
  started.personal.changed.listen(brief);
  started.link.answered.listen(([answer]) => {
    for (const visitor of visitors) if (visitor.before === answer.before) visitor.tell({ answer });
  });
  started.link.paused.listen((reason) => {
    if (reason === pause) return;
    pause = reason;
    for (const visitor of visitors) visitor.tell({ pause });
  });
  return started;
}

function brief() {
  for (const visitor of visitors) briefOne(visitor);
}

/** @param {Visitor} visitor */
function briefOne({ site, isPrivate, tell }) {
  const isOn = ![...sites.off, ...(isPrivate ? privateSites.off : [])].includes(site);
  if (isOn) engine ??= startEngine();
  const { language, learning, count, textSize, contrast } = settings.values;
  const { rules, languages } = BUILD.setup;
  const briefing = {
    ...{ site, isOn, language, learning: learning && isOn && !isPrivate, count, textSize, contrast },
    rules: { ...rules, ...languages[language]?.rules },
    direction: languages[language]?.direction,
    abbreviations: [...(engine?.personal.abbreviations ?? [])],
  };
  tell({ briefing, pause });
}

/** @param {Visitor} visitor @param {FrameNews} news */
function hear(visitor, news) {
  if ("turnOn" in news) {
    (visitor.isPrivate ? privateSites : sites).turn(visitor.site, news.turnOn);
    brief();
  } else if ("before" in news) {
    before = visitor.before = news.before;
    engine?.revive();
    engine?.link.ask();
  } else {
    const [kind, [language, sentence]] = news.lesson;
    engine?.personal.change(kind, sentence, language);
  }
}

chrome.runtime.onConnect.addListener((port) => {
  const { url, incognito = false } = port.sender?.tab ?? {};
  /** @type {Visitor} */
  const visitor = {
    site: URL.parse(url ?? "")?.hostname || (URL.parse(port.sender?.origin ?? "")?.hostname ?? ""),
    isPrivate: incognito,
    tell: (news) => port.postMessage(news),
  };
  visitors.add(visitor);
  port.onMessage.addListener((news) => hear(visitor, news));
  port.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // A page that is left for another gives one, which is no fault.
    visitors.delete(visitor);
  });
  briefOne(visitor);
});
writtenElsewhere.listen((name) => /^(settings|sites)$/.test(name) && brief());
onErasedElsewhere(() => {
  sessionStorage.clear();
  location.reload();
});
