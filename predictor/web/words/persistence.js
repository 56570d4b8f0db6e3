/** A browser may erase a site's store to make room, or after a week unused, unless it has agreed not to. */
import { toggled } from "../dialogs.js";
import { byId } from "../dom.js";
import { mention, notify } from "../notice.js";
import { Stored } from "../storage.js";

/** @param {import("./personal.js").PersonalWords} personal */
export function askToPersist(personal) {
  const told = new Stored("told", "settings");
  let [isAsked, isDue] = [false, false];
  /** @param {typeof mention} say */
  const tell = (say) => {
    isDue = false;
    told.write({});
    say("This browser may erase your words to make room, or if you stay away for long.", {
      "Export a copy": () => personal.export(),
      Dismiss: () => {},
    });
  };
  personal.stored.listen(async () => {
    if (isAsked) return;
    isAsked = true;
    if ((await navigator.storage?.persist().catch(() => false)) || told.read()) return;
    isDue = true;
    // On the page, it could push the keys from under the pointer, or hide the message that is there.
    if (byId("keys").hidden && !byId("notice").hasChildNodes()) tell(notify);
  });
  toggled.listen(({ open }) => open && isDue && tell(mention));
}
