"""Seconds for every feature on a small and a large input, in Python, on the command line and in the page.

python -m benchmarks.features
"""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median
from urllib.parse import quote_plus

from playwright.sync_api import Page, sync_playwright

import corpora
from benchmarks.inputs import Inputs
from benchmarks.serving import serving
from benchmarks.startup import wait_for
from benchmarks.timing import PREDICTOR, print_table, run, seconds
from predictor import Keyboard, compare_orders, load, train
from predictor.app.state.typed import BOXES
from predictor.evaluation.keystrokes import keystroke_savings
from predictor.formats.arpa_export import write_arpa
from predictor.storage import replacing

Feature = tuple[str, Callable[[], object], list[object]]
"""A name, a call and any command."""

_SENTENCE = "I want to eat Chinese food"
_COMPARE_TABS = ["Orders", "Methods", "Training size", "Threshold", "Other corpora", "Keystrokes"]
_EXPLORE_TABS = ["Bigram table", "What follows", "Factor by factor", "Which is likelier", "Sparsity"]
_VIEWS = {
    **{f"Compare: {tab}": f"compare?view={quote_plus(tab)}" for tab in _COMPARE_TABS},
    "Compare: Methods, with classes": "compare?view=Methods&classes=on",
    "Generate": "generate?method=mle",
    "Generate, Kneser-Ney": "generate?method=kneser-ney",
    "Generate, beside Speeches": "generate?beside=speeches",
    **{f"Explore: {tab}": f"explore?topic={quote_plus(tab)}" for tab in _EXPLORE_TABS},
}
_KEYBOARDS = {"Type": "?model=bigram", "Write": "write?punctuation=off"}
# An edit has been drawn once a run has started and ended, and two frames have passed.
_REDRAWN = """async () => {
    const app = document.querySelector("[data-test-script-state]");
    const frame = () => new Promise(requestAnimationFrame);
    while (app.dataset.testScriptState === "notRunning") await frame();
    while (app.dataset.testScriptState !== "notRunning") await frame();
    await frame().then(frame);
}"""


def model_features(text: Path, typed: Path) -> Iterator[Feature]:
    """Python's queries use a model that is already loaded."""
    saved, arpa, contents = text.with_suffix(".model"), text.with_suffix(".arpa"), text.read_text()
    for method in ("mle", "add-one", "add-k", "interpolated", "classes", "kneser-ney"):
        yield (
            f"Train {method}",
            partial(train, contents, 3, method),
            ["train", text, "-o", saved, "--method", method],
        )
    model = load(saved)

    def export() -> None:
        with replacing(arpa) as file:
            write_arpa(model, file)

    yield "Perplexity", partial(model.perplexity, contents), ["perplexity", saved, text]
    yield "Score a sentence", partial(model.score, _SENTENCE), ["score", saved, _SENTENCE]
    counts = train(contents, 3)
    yield "Score a sentence, with arithmetic", partial(train(contents, 3, "add-one").score, _SENTENCE), []
    yield "Count an n-gram", partial(counts.count, "I want to"), []
    yield "List the bigrams", partial(counts.ngrams, 2), []
    yield "List the trigrams", partial(counts.ngrams, 3), []
    yield "Compare the orders", partial(compare_orders, contents), []
    yield "Open and suggest", lambda: Keyboard(load(saved)).suggest("I "), ["suggest", saved, "I "]
    yield "Generate 100", partial(model.generate, 100, 1), ["generate", saved, "-n", 100]
    typing = partial(keystroke_savings, Keyboard(model), typed.read_text().splitlines())
    yield "Keystrokes, 500 lines", typing, ["keystrokes", typed, "--model", saved]
    yield "Write ARPA", export, ["export", saved, "-o", arpa]
    yield "Open ARPA and suggest", lambda: Keyboard(load(arpa)).suggest("I "), ["suggest", arpa, "I "]


def blend_features(text: Path) -> Iterator[Feature]:
    """Python's calls use a blend that is already open."""
    keyboard, contents = Keyboard.default(), text.read_text()
    keyboard.check("Teh first call indexes the words.")
    yield "Check", partial(keyboard.check, contents), ["check", text]
    yield "Learn", partial(keyboard.learn, contents), []


def opened(page: Page, url: str) -> None:
    page.goto(url, wait_until="commit")
    wait_for(page, "[data-test-script-state=notRunning] h1")


def redrawn(page: Page, url: str, text: str) -> float:
    """The median of three edits to the scratch corpus, from the last key, with the pause that follows it."""
    page.goto(url, wait_until="commit")
    wait_for(page, "[data-test-script-state=notRunning] .st-key-scratch-boxes")
    if (menu := page.get_by_test_id("stExpandSidebarButton")).is_visible():
        menu.click()

    def edit(number: int) -> float:
        page.wait_for_timeout(500)
        page.get_by_role("textbox", name="Scratch corpus").fill(f"I am {'very ' * number}well\n{text}")
        return seconds(partial(page.evaluate, _REDRAWN))

    return median(map(edit, range(3)))


def _written(time: float | None) -> str:
    return "" if time is None else f"{time:.{5 if time < 0.001 else 3 if time < 0.1 else 2}f}"


def print_times(title: str, small: Iterator[Feature], large: Iterator[Feature]) -> None:
    rows: dict[str, list[str]] = {}
    for name, call, command in chain(small, large):
        times = seconds(call), run(*PREDICTOR, *command).seconds if command else None
        rows.setdefault(name, []).extend(map(_written, times))
    heads = [title, "Small: Python", "Command", "Large: Python", "Command"]
    print_table(heads, ([name, *times] for name, times in rows.items()))
    print()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(Path(folder))
        tiny = inputs.write("tiny", corpora.CATALOGUE["restaurant"].load())
        print_times("Trigram", model_features(tiny, tiny), model_features(inputs.raw, tiny))
        words = " ".join(corpora.CATALOGUE["speeches"].load()).split()
        short, long = (inputs.write(f"{n}", [" ".join(words[-n:])]) for n in (200, 20_000))
        print_times("Blend", blend_features(short), blend_features(long))
    with serving() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def timed(view: str, corpus: str) -> str:
            return f"{seconds(partial(opened, page, f'{server.url}/{view}&corpus={corpus}')):.1f}"

        views = ([name, timed(view, "restaurant"), timed(view, "chat")] for name, view in _VIEWS.items())
        print_table(["Page, opened from a link", "Restaurant", "Chat"], views)
        print()
        texts = (
            "I am Sam\nSam I am",
            corpora.CATALOGUE["restaurant"].load()[0][: BOXES["scratch"].most_characters - 30],
        )
        edits = (
            [name, *(f"{redrawn(page, f'{server.url}/{view}&corpus=scratch', text):.2f}" for text in texts)]
            for name, view in (_KEYBOARDS | _VIEWS).items()
        )
        print_table(["Page, after an edit to the scratch corpus", "3 sentences", "10,000 characters"], edits)


if __name__ == "__main__":
    main()
