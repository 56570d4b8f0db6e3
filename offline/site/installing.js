/** Registers the service worker, and follows how that stands. */

/** @typedef {"impossible" | "failed" | "installed" | "outdated"} Installation */

/** @param {(state: Installation) => void} report */
export async function install(report) {
  // Plain HTTP has no service workers, and nor have some private windows.
  if (!navigator.serviceWorker) return report("impossible");
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => null);
  if (!registration) return report(navigator.serviceWorker.controller ? "installed" : "failed");

  const watch = () => {
    const { installing, waiting, active } = registration;
    if (installing) installing.onstatechange = watch;
    if (active) report(waiting ? "outdated" : "installed");
    else if (!installing && !waiting) report("failed");
  };
  registration.onupdatefound = watch;
  watch();
}
