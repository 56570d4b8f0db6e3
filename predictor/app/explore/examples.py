"""What Explore's boxes open on: the textbook's words if the text knows them, or else its own."""

from predictor.app.workspace import Workspace
from predictor.evaluation.experiments import sample_lines
from predictor.evaluation.histories import dwindling_steps
from predictor.keyboard.offensive import is_offensive

MAX_CHARACTERS = 500
MOST_EXAMPLES = 100
_MOSTLY = 0.6
_EXAMPLE_WORDS = 8
_HISTORY_WORDS = 6
_SAMPLE_WORDS = 3_000


def is_mostly_known(workspace: Workspace, text: str) -> bool:
    words = text.lower().split()
    return sum(word in workspace.data.vocabulary for word in words) >= _MOSTLY * len(words)


def textbook_first(workspace: Workspace, textbook: str) -> list[str]:
    return list(dict.fromkeys([textbook] * is_mostly_known(workspace, textbook) + openings(workspace)))


def openings(workspace: Workspace) -> list[str]:
    """How some held-out sentences start, or training ones if those are unknown. Most known words first."""

    def build() -> list[str]:
        parts, data = workspace.holding_out().split, workspace.data
        for text in (parts.test, parts.train):
            lines = sample_lines(text, _SAMPLE_WORDS) if len(text.ids) else []
            starts = [line.split()[:_EXAMPLE_WORDS] for line in lines]
            starts = [forms for forms in starts if not any(is_offensive(form, "en") for form in forms)]
            starts.sort(
                key=lambda forms: -sum(data.tokenizer.word(form) in data.vocabulary for form in forms)
            )
            found = [" ".join(forms)[:MAX_CHARACTERS] for forms in starts[:MOST_EXAMPLES]]
            if found and is_mostly_known(workspace, found[0]):
                break
        return list(dict.fromkeys(found))

    return workspace.remember(("explore", "openings"), build, light=True)


def dwindling(workspace: Workspace) -> list[str]:
    """Short openings, first those whose count falls at the most steps."""

    def steps(context: str) -> int:
        return dwindling_steps(workspace.data, list(map(workspace.data.tokenizer.word, context.split())))

    def build() -> list[str]:
        contexts = dict.fromkeys(" ".join(each.split()[:_HISTORY_WORDS]) for each in openings(workspace))
        return sorted(contexts, key=steps, reverse=True)

    return workspace.remember(("explore", "dwindling"), build, light=True)
