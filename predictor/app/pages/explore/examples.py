"""What Explore's boxes open on. All of the text is counted, so an example of a zero has to be made."""

from collections.abc import Callable

from predictor.app.state.sources import Role, with_role
from predictor.app.state.typed import BOXES
from predictor.app.state.workspace import Workspace
from predictor.evaluation.experiments import sample_lines
from predictor.evaluation.histories import dwindling_steps
from predictor.evaluation.occurrences import places
from predictor.evaluation.sentences import likeliest
from predictor.evaluation.unseen import Words, unseen_variants
from predictor.keyboard.offensive import is_offensive

MOST_EXAMPLES = 100
_MOSTLY = 0.6
_EXAMPLE_WORDS = 8
_HISTORY_WORDS = 6
_ENOUGH_STEPS = 5
_SAMPLE_WORDS = 20_000
_TEST_TOKENS = 50


def textbook_first(workspace: Workspace, textbook: str) -> list[str]:
    """The textbook's words if the text has most of them, then sentences to which the trigram gives zero."""
    words = textbook.lower().split()
    is_known = sum(word in workspace.data.vocabulary for word in words) >= _MOSTLY * len(words)
    return [textbook] * is_known + [each for each in with_zeros(workspace) if each != textbook]


def scratch_tests(workspace: Workspace) -> list[str]:
    """The scratch corpus's first test sentences."""
    if not (workspace.is_scratch and with_role(workspace.sources, Role.HELD_OUT)):
        return []
    return [_typed(line.split()) for line in workspace.uploaded_text(Role.HELD_OUT).lines(_TEST_TOKENS)]


def with_zeros(workspace: Workspace) -> list[str]:
    """Sentences that the trigram calls impossible, first those that the bigram finds most natural."""
    trigram, bigram = workspace.model("mle", 3), workspace.model("mle", 2)

    def choose(sentences: list[Words]) -> list[Words]:
        found = unseen_variants(sentences, lambda forms: bool(trigram.score(_typed(forms)).first_zero))
        return sorted(found, key=lambda forms: -bigram.score(_typed(forms)).log10_probability / len(forms))

    return _examples(workspace, "zeros", choose)


def dwindling(workspace: Workspace) -> list[str]:
    """Histories that never occur, first those whose count falls at many steps on its way to zero."""
    data, trigram = workspace.data, workspace.model("mle", 3)

    def counted_as(forms: Words) -> Words:
        return list(map(data.tokenizer.word, data.tokenizer.open_sentence(_typed(forms))))

    def merit(forms: Words) -> tuple[int, int]:
        """A history reads naturally if even its rarest trigram is common."""
        rarest = min(factor.count or 0 for factor in trigram.score(_typed(forms)).factors[:-1])
        return min(dwindling_steps(data, counted_as(forms)), _ENOUGH_STEPS), rarest

    def choose(sentences: list[Words]) -> list[Words]:
        unended = ([form for form in forms[:_HISTORY_WORDS] if counted_as([form])] for forms in sentences)
        found = unseen_variants(
            list(filter(None, unended)), lambda forms: not len(places(data, counted_as(forms)))
        )
        return sorted(found, key=merit, reverse=True)

    return _examples(workspace, "dwindling", choose)


def word_order(workspace: Workspace) -> str | None:
    """A sentence against the same words backwards, which a bigram can tell apart."""
    bigram = workspace.model("mle", 2)
    for sentence in _examples(
        workspace, "sentences", lambda found: [each[:_EXAMPLE_WORDS] for each in found]
    ):
        pair = [sentence, " ".join(sentence.split()[::-1])]
        if likeliest([bigram.score(each) for each in pair]).winner == 0:
            return "\n".join(pair)
    return None


def _examples(workspace: Workspace, name: str, choose: Callable[[list[Words]], list[Words]]) -> list[str]:
    """What `choose` makes of a seeded sample of sentences, those with the most known words first."""

    def merit(forms: Words) -> tuple[bool, bool, int]:
        data = workspace.data
        is_known = all(data.tokenizer.word(form) in data.vocabulary for form in forms[:_EXAMPLE_WORDS])
        return is_known, len(forms) >= _HISTORY_WORDS, -abs(len(forms) - _EXAMPLE_WORDS + 1)

    def build() -> list[str]:
        sample = [line.split() for line in sample_lines(workspace.text, _SAMPLE_WORDS)]
        sample = [
            forms for forms in sample if not any(is_offensive(form, workspace.language) for form in forms)
        ]
        chosen = choose(sorted(sample, key=merit, reverse=True))
        return list(dict.fromkeys(map(_typed, chosen[:MOST_EXAMPLES])))

    return workspace.remember(("explore", name), build, light=True)


def _typed(forms: Words) -> str:
    return " ".join(forms)[: BOXES["sentence"].most_characters]
