/**
 * Serves the pages with no network. A new version is installed only once all of it has arrived, and takes over
 * only when the old one's tabs have all closed: nothing here calls skipWaiting.
 */
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { dropOldFiles, renewFiles } from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

precacheAndRoute(BUILD.shell, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// On a first visit the page is downloading the files itself, and showing its progress.
worker.addEventListener("install", (event) => worker.registration.active && event.waitUntil(renewFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
