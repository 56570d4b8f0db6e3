/** Puts Write or Type on a static page, with a worker as its transport. */
import { byId, root } from "../../predictor/web/dom.js";
import { show } from "../../predictor/web/main.js";
import { retryButton } from "../engine/retry.js";
import { WorkerTransport } from "../engine/transport.js";
import { showOfflineStatus } from "./offline-status.js";

/** @type {Record<string, string>} */
const ADDRESSES = { write: "./", type: "type.html" };

const page = document.body.dataset.page === "type" ? "type" : "write";
const transport = new WorkerTransport(() => new Worker("worker.js", { type: "module" }));
const retry = retryButton(transport);

/** @type {import("../../predictor/web/main.js").Host} */
const host = {
  place: "device",
  transport,
  open: (other) => location.assign(ADDRESSES[other]),
  remember(source) {
    if (source !== linkedSource()) history.pushState(null, "", `?model=${source}`);
    showPage();
  },
};

function linkedSource() {
  const linked = new URLSearchParams(location.search).get("model") ?? "";
  return BUILD.sources.includes(linked) ? linked : "bigram";
}

function showPage() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  return show(main, { ...BUILD.setup, page, html: BUILD.html[page], source: linkedSource() }, host);
}

// The site opens on Write, so whoever opens Type means to.
document.documentElement.dataset.wrote = "true";
addEventListener("popstate", showPage);

await showPage();
byId("empty").append(retry);
for (const link of root.querySelectorAll("a")) link.href = ADDRESSES[link.dataset.page ?? ""] ?? link.href;
showOfflineStatus(transport);
