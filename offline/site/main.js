/** Puts Write or Type on a static page, with a worker as its transport. */
import { byId, make, root } from "../../predictor/web/dom.js";
import { show } from "../../predictor/web/main.js";
import { WorkerTransport } from "../engine/transport.js";
import { showOfflineStatus } from "./offline-status.js";

/** @type {Record<string, string>} */
const ADDRESSES = { write: "./", type: "type.html" };

const page = document.body.dataset.page === "type" ? "type" : "write";
const transport = new WorkerTransport("worker.js");
const retry = make("button", { hidden: true, onclick: restart }, "Try again");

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

function restart() {
  transport.restart();
  byId("box").focus();
}

// The site opens on Write, so whoever opens Type means to.
document.documentElement.dataset.wrote = "true";
transport.failed.listen((hasFailed) => (retry.hidden = !hasFailed));
addEventListener("online", () => retry.hidden || transport.restart());
addEventListener("popstate", showPage);

await showPage();
byId("empty").append(make("span", { className: "scan-row" }, retry));
for (const link of root.querySelectorAll("a")) link.href = ADDRESSES[link.dataset.page ?? ""] ?? link.href;
showOfflineStatus(transport);
