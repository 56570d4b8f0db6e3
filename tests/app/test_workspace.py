import gzip
import io
import weakref
from dataclasses import replace

import pytest

from predictor import UNK, InputError, train
from predictor.app.sidebar.choices import nearest_countable
from predictor.app.sidebar.downloads import _file
from predictor.app.sidebar.findings import examine, sort_out
from predictor.app.state import limits
from predictor.app.state.sources import Role
from predictor.app.state.visitors import MAX_FILES, drop_departed, visitor_of
from predictor.app.state.workspace import Workspace
from predictor.formats.saved import read_model
from predictor.keyboard import Keyboard
from predictor.models.training import METHODS

SMALL = b"The zebra sleeps. The zebra eats. The yak eats."
FOODS = ["fish", "milk", "rice", "eggs", "ham", "peas", "figs", "jam", "tea", "corn", "nuts", "pie"]
TWELVE = "".join(f"the cat likes {food}\n" for food in FOODS)


@pytest.fixture(autouse=True)
def everyone_leaves():
    yield
    drop_departed(lambda _: False, -1, 100)


def workspace_of(session="ann", **files):
    visitor = visitor_of(session)
    for role, data in files.items():
        visitor.add(role, data, Role[role.upper()])
    problems = sort_out(visitor)
    return Workspace("restaurant", 1, sources=tuple(each for each in visitor.sources if each not in problems))


def saved(text, **options):
    file = io.BytesIO()
    train(text, min_count=1, **options).write(file)
    return file.getvalue()


def test_three_sentences_train_and_hold_nothing_out():
    workspace = workspace_of(text=SMALL)
    assert workspace.model("mle", 2).probability("zebra", "the") == 2 / 3
    assert workspace.model("kneser-ney", 3).generate(1, seed=1)
    assert len(workspace.holding_out().test_ids) == 0
    assert workspace.title == "Your text"


def test_a_corpus_is_counted_whole():
    (to, *_) = Workspace("restaurant", 1).model("mle", 2).next_words("I want")
    assert (to.word, to.count, to.total) == ("to", 146, 204)


@pytest.mark.parametrize("method", METHODS)
def test_every_line_of_an_upload_is_counted_and_downloaded_as_train_would(method):
    workspace = workspace_of(text=TWELVE.encode())
    downloaded = read_model(io.BytesIO(_file(workspace.model(method, 2), "Saved model")[0]), "download")
    assert set(FOODS) <= set(downloaded.vocabulary.words)
    assert downloaded.next_words("likes") == train(TWELVE, 2, method, 1).next_words("likes")
    assert workspace.model("mle", 2).next_words("the")[0].total == 12


def test_the_held_out_view_has_models_of_its_own():
    whole = workspace_of(text=TWELVE.encode())
    held_out = whole.holding_out()
    counted = [each.model("mle", 2).next_words("the")[0].total for each in (whole, held_out)]
    assert counted == [whole.text.sentence_count, held_out.split.train.sentence_count] == [12, 10]
    assert held_out.data.vocabulary.unknown in held_out.test_ids


def test_a_small_text_improves_the_blend_without_replacing_it():
    keyboard = Keyboard(workspace_of(text=SMALL).blend())
    assert "zebra" in [suggestion.word for suggestion in keyboard.suggest("I saw the ")]
    assert keyboard.suggest("thank ")[0].word == "you"


def test_catalogue_results_are_shared_and_private_ones_are_not():
    assert workspace_of("ann").model("mle", 2) is workspace_of("bob").model("mle", 2)
    ann, bob = workspace_of("ann", text=SMALL), workspace_of("bob", text=SMALL)
    ann.remember("result", list)
    assert ann.has("result")
    assert not any(other.has("result") for other in (bob, Workspace("restaurant", ann.min_count)))


def test_each_setting_has_results_of_its_own():
    workspace = Workspace("restaurant", 1)
    changed = [workspace, replace(workspace, min_count=2), replace(workspace, punctuation=True)]
    assert len({len(each.data.vocabulary) for each in changed}) == 3


def test_a_held_out_file_frees_the_whole_text_for_training():
    workspace = workspace_of(text=SMALL + b"\nThe yak sleeps." * 20, held_out=b"The emu eats.").holding_out()
    assert workspace.split.train.sentence_count == 23
    assert [workspace.data.vocabulary.word(id_) for id_ in workspace.test_ids] == ["the", UNK, "eats", "</s>"]


def test_a_vocabulary_applies_to_a_catalogue_corpus_privately():
    assert workspace_of(vocabulary=b"want\nI\nxqz\n").data.vocabulary.words == ["i", "want"]
    assert "food" in workspace_of("bob").data.vocabulary


def test_a_saved_model_is_opened():
    assert workspace_of(model=saved("a b\na c", order=2)).uploaded_model.probability("b", "a") == 0.5


def test_a_second_held_out_file_replaces_the_first():
    workspace_of(held_out=SMALL)
    assert workspace_of(held_out=b"One more.").holding_out().split.test.word_count == 2


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_limit_covers_a_visitors_files_together_and_unpacked(monkeypatch, pack):
    monkeypatch.setenv(limits.TEXT, "1")
    visitor, data = visitor_of("ann"), pack(b"word " * 120_000)
    first = visitor.add("one.txt", data, Role.TEXT)
    with pytest.raises(InputError, match=r"two\.txt.*limit of 1 MB"):
        visitor.add("two.txt", data, Role.TEXT)
    assert visitor.sources == (first,)


@pytest.mark.parametrize("files", [1, 2])
def test_a_list_of_different_words_is_left_out(monkeypatch, files):
    monkeypatch.setenv(limits.TEXT, "1")
    for first in range(files):
        workspace = workspace_of(text=" ".join(f"w{each}" for each in range(first, 31_000, files)).encode())
    assert workspace.sources == ()
    problems = sort_out(visitor_of("ann")).values()
    assert ["30,000 different words" in each for each in problems] == [True] * files


def test_too_many_files_are_refused():
    visitor = visitor_of("ann")
    for _ in range(MAX_FILES):
        visitor.add("a.txt", SMALL, Role.TEXT)
    with pytest.raises(InputError, match=f"{MAX_FILES} files"):
        visitor.add("a.txt", SMALL, Role.TEXT)


def test_a_full_server_refuses_until_someone_leaves(monkeypatch):
    monkeypatch.setenv(limits.ALL_UPLOADS, "1")
    text = b"word " * 120_000
    ann = workspace_of("ann", text=text)
    ann.remember("result", list)
    drop_departed(lambda session: False, 3600, 100)
    with pytest.raises(InputError, match="no room"):
        workspace_of("bob", text=text)
    drop_departed(lambda session: session == "bob", -1, 100)
    assert not ann.has("result")
    assert workspace_of("bob", text=text).text.word_count == 120_000


def test_a_large_build_does_not_evict_what_type_needs(monkeypatch):
    monkeypatch.setenv(limits.BUILT, "1")
    workspace = Workspace("restaurant", 3)
    workspace.pin_typing()
    needed = [workspace.blend(), workspace.model("mle", 2)]
    workspace.model("mle", 4)
    workspace.remember("large", lambda: bytes(2_000_000))
    assert [workspace.blend(), workspace.model("mle", 2)] == needed
    assert not workspace.has(("model", "mle", 4))


def test_an_evicted_private_model_is_built_again(monkeypatch):
    monkeypatch.setenv(limits.BUILT, "1")
    workspace = workspace_of(text=" ".join(f"the w{number}." for number in range(500)).encode())
    first = workspace.model("mle", 2)
    workspace.remember("large", lambda: bytes(2_000_000))
    assert workspace.model("mle", 2) is not first
    assert workspace.model("mle", 2).next_words("the") == first.next_words("the")


def test_word_classes_that_would_outgrow_the_budget_are_refused_at_once(monkeypatch):
    monkeypatch.setenv(limits.BUILT, "1")
    workspace = workspace_of(text=TWELVE.encode() * 400)
    with pytest.raises(InputError, match="above order 4"):
        workspace.model("classes", 5)
    assert workspace.model("classes", 4).order == 4


def test_removing_an_upload_frees_it_and_what_was_built_from_it():
    workspace_of(text=SMALL)
    workspace = workspace_of(text=TWELVE.encode())
    kept, removed = workspace.sources
    built = [weakref.ref(each) for each in (workspace.text, workspace.model("mle", 2), workspace.blend())]
    visitor_of("ann").remove(removed)
    assert [each() for each in built] == [None] * 3
    assert (kept.data, removed.data) == (SMALL, b"")
    assert "cat" not in workspace_of().data.vocabulary


@pytest.mark.parametrize("leaves", [False, True])
def test_a_build_that_outlasts_its_upload_is_dropped(leaves):
    workspace, visitor = workspace_of(text=SMALL), visitor_of("ann")

    def build():
        text = workspace.text
        drop_departed(lambda _: False, -1, 100) if leaves else visitor.remove(*visitor.sources)
        return text

    late = weakref.ref(workspace.remember("late", build))
    assert late() is None
    with pytest.raises(InputError, match="has been removed"):
        workspace.model("mle", 2)


def test_a_replaced_model_gives_up_its_room(monkeypatch):
    monkeypatch.setenv(limits.ALL_UPLOADS, "1")
    words = " ".join(f"w{number}" for number in range(14_000))
    models = [saved(f"{words} {last}") for last in "abc"]
    assert 500_000 < len(models[0]) < 900_000
    for model in models:
        workspace = workspace_of(model=model)
    assert "c" in workspace.uploaded_model.vocabulary
    assert [source.data for source in visitor_of("ann").sources] == models[-1:]
    assert workspace_of("bob", text=b"word " * 20_000).text.word_count == 20_000


@pytest.mark.parametrize("role", ["held_out", "vocabulary", "model"])
def test_a_damaged_file_does_not_replace_a_good_one(role):
    good = saved(TWELVE) if role == "model" else SMALL
    damaged = good[:-40] if role == "model" else bytes(range(32)) * 9
    in_use = workspace_of(**{role: good}).sources
    for _ in range(2):
        assert workspace_of(**{role: damaged}).sources == in_use
    assert in_use[0].data == good
    assert len(visitor_of("ann").sources) == (1 if role == "model" else 2)


def test_a_twin_is_counted_once_however_it_was_saved():
    workspace_of(text=TWELVE.encode())
    workspace = workspace_of(text=TWELVE.replace("\n", "\r\n").encode("utf-16"))
    assert workspace.text.sentence_count == 12
    visitor = visitor_of("ann")
    assert "the same text" in sort_out(visitor)[visitor.sources[1]]
    visitor.remove(visitor.sources[0])
    assert workspace_of().text.sentence_count == 12


def test_a_vocabulary_with_no_word_of_the_text_is_not_in_use():
    workspace = nearest_countable(workspace_of(text=SMALL, vocabulary=b"emu\nibis\n"))
    assert [source.role for source in workspace.sources] == [Role.TEXT]


def test_a_threshold_that_no_word_reaches_gives_the_highest_that_one_does():
    assert nearest_countable(replace(workspace_of(text=SMALL), min_count=50)).min_count == 3


def test_a_vocabulary_on_one_line_loses_no_word():
    workspace = workspace_of(text=b"I am Sam and Sam I am", vocabulary=b"I, am, Sam")
    assert workspace.data.vocabulary.words == ["am", "i", "sam"]
    assert examine(workspace.sources[1]).facts == "3 words"


def test_an_arpa_download_knows_the_size_that_an_upload_is_held_to():
    data, size = _file(workspace_of(text=SMALL).model("kneser-ney", 3), "ARPA")
    assert size == len(gzip.decompress(data))


def test_of_too_many_absentees_those_with_uploads_are_kept():
    workspace_of("ann", text=SMALL)
    for session in ("bob", "cy", "di"):
        visitor_of(session)
    assert sorted(drop_departed(lambda session: session == "di", 3600, 1)) == ["bob", "cy"]
