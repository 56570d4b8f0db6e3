/** Fits Write to its window: the size that it can hold, the keys that it has room for, the tools to fold away. */
import { closeDialog } from "../dialogs.js";
import { byId, root, target } from "../dom.js";

// In units of the text's size. The rows are the tools, the strip and four of keys; write.css gives their heights.
const LEAST_WIDTH = 12;
const [HEIGHT_BESIDE_TEXT, HEIGHT_OF_KEYS, STRIP_ROW] = [4.6, 5.6, 2];
const NARROW = 28;
const SMALLEST_PX = 14;
/** The keys unfold only where each row can be this high, and still leave these lines of text. */
const [KEY_PX, KEY_HEIGHT, LINES_BESIDE_KEYS] = [48, 2, 3];

/** @param {import("../settings.js").Settings} settings @param {import("./keys.js").Keys} keys
 * @param {Setup["languages"]} languages */
export function bindLayout(settings, keys, languages) {
  const fold = folding();
  const fit = () => {
    if (!root.isConnected) return;
    const { textSize, lineSpacing, layout, count, contrast, language, scan } = settings.values;
    const { showsKeys } = settings;
    // A phone's own keyboard covers the foot of the window without making it shorter.
    const seen = visualViewport?.scale === 1 && visualViewport.height - root.getBoundingClientRect().top;
    root.style.maxHeight = seen ? `${seen + (visualViewport?.offsetTop ?? 0)}px` : "";
    const { clientWidth: width, clientHeight: height } = root;
    const least = HEIGHT_BESIDE_TEXT + lineSpacing + (showsKeys ? HEIGHT_OF_KEYS : 0);
    const size = Math.max(SMALLEST_PX, Math.floor(Math.min(textSize, width / LEAST_WIDTH, height / least)));
    const wantsTwoRows = width / size < NARROW * (count / 5) && count > 2;
    const stripRows = wantsTwoRows && height / size > least + STRIP_ROW + lineSpacing ? 2 : 1;
    const beside = HEIGHT_BESIDE_TEXT + STRIP_ROW * (stripRows - 1) + LINES_BESIDE_KEYS * lineSpacing;
    const across = Math.ceil(count / stripRows);
    for (const [name, value] of Object.entries({
      size: `${size}px`,
      spacing: lineSpacing,
      down: stripRows,
      across,
    }))
      root.style.setProperty(`--${name}`, String(value));
    root.classList.toggle("contrast", contrast);
    root.classList.toggle("roomy", !showsKeys && height / size > 18 && width / size > 36);
    const room = (height - size * beside) / Math.max(KEY_PX, size * KEY_HEIGHT);
    keys.show(languages[language], showsKeys ? layout : "", room);

    byId("size-note").textContent = size < textSize ? `This window holds text up to size ${size}.` : "";
    byId("box").lang = byId("strip").lang = byId("keys").lang = language;
    byId("strip").dir = languages[language].direction;
    byId("toggle-keys").ariaPressed = String(showsKeys);
    byId("toggle-keys").hidden = scan !== "off"; // Scanning has nothing to write with unless the keys are up.
    byId("undo").hidden = showsKeys && !keys.isFolded; // They have their own.
    fold();
  };
  byId("toggle-keys").onclick = () => settings.set({ keys: !settings.values.keys });
  settings.watch(fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
  visualViewport?.addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
}

/** Gives a function that moves the rarer tools into More until the rest fit. */
function folding() {
  const [bar, folded, more] = ["tools", "folded", "more"].map((id) => byId(id));
  const tools = /** @type {HTMLElement[]} */ ([...bar.children]);
  const rarestFirst = tools
    .filter(({ dataset }) => dataset.fold)
    .sort((a, b) => Number(b.dataset.fold) - Number(a.dataset.fold));
  // Before the tool acts, so that it acts on the page and not behind a dialog.
  folded.addEventListener("click", (event) => target(event, "button") && closeDialog(), { capture: true });
  let fitted = "";
  return () => {
    const room = [
      bar.clientWidth,
      root.style.cssText,
      document.fonts.status,
      ...rarestFirst.map(({ hidden }) => hidden),
      byId("pause-dwell").hidden,
    ].join();
    if (room === fitted) return; // Moving a tool would take the focus from it.
    fitted = room;
    bar.replaceChildren(...tools);
    more.hidden = true;
    for (const tool of rarestFirst) {
      if (bar.scrollWidth <= bar.clientWidth) break;
      more.hidden = false;
      tool.remove();
    }
    folded.replaceChildren(...tools.filter((tool) => !tool.isConnected));
  };
}
