/** Registers the service worker, and says how that stands. */

/** @param {(state: string) => void} show @param {(problem: string) => void} warn */
export async function install(show, warn) {
  if (!isSecureContext) return show("Needs HTTPS to work offline");
  // A browser in a private window may have no service workers.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  const fail = () => warn("The keyboard could not be stored in this browser, so it will not open offline.");
  if (!registration) return navigator.serviceWorker?.controller || fail();

  const watch = () => {
    const { installing, waiting, active } = registration;
    if (installing) installing.onstatechange = watch;
    if (active) show(waiting ? "Close all tabs to update" : "Opens offline");
    else if (!installing && !waiting) fail();
  };
  registration.onupdatefound = watch;
  watch();
}
