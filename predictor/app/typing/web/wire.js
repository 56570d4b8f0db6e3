/** The component inside the fragment. It travels with every reply, so link.js does the work. */

/** @param {Mount<Reply>} wire */
export default function mount(wire) {
  globalThis.predictorWire = wire;
  dispatchEvent(new Event("predictor-reply"));
}
