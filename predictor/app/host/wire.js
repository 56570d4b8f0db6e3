/** The component inside the fragment. It travels with every reply, so mount.js does the work. */

/** @param {Wire} wire */
export default function mount(wire) {
  globalThis.predictorWire = wire;
  dispatchEvent(new Event("predictor-reply"));
}
