/** Write, in the panel that the toolbar's button opens beside the page. */
import { byId, make } from "../../predictor/web/dom.js";
import { show } from "../../predictor/web/main.js";
import { storedSettings } from "../../predictor/web/settings.js";
import { retryButton } from "../engine/retry.js";
import { sharedTransport } from "./engine.js";

// Chromium gives a private window's panel the ordinary store. It gets one that ends with the panel.
if ((await chrome.windows.getCurrent()).incognito) {
  const settings = storedSettings.read();
  Object.defineProperty(window, "localStorage", { value: sessionStorage });
  storedSettings.write(Object.assign({}, settings, { learning: false }));
}

const write = make("div", { innerHTML: BUILD.html.write });
write.querySelector("#copy")?.removeAttribute("data-fold"); // It is what the panel is for.
Object.assign(write.querySelector("#home") ?? {}, { href: "options.html", textContent: "Options" });

const transport = sharedTransport();
const retry = retryButton(transport);
await show(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  { ...BUILD.setup, page: "write", html: write.innerHTML },
  {
    place: "device",
    keepsStore: true,
    transport,
    open: () => chrome.runtime.openOptionsPage(),
    remember() {},
  },
);
byId("empty").append(retry);
