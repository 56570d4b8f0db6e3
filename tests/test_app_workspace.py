import gzip
import io
from dataclasses import replace

import pytest

from predictor import UNK, InputError, train
from predictor.app import limits
from predictor.app.downloads import _file
from predictor.app.store import STORE
from predictor.app.visitors import MAX_FILES, Role, drop_departed, visitor_of
from predictor.app.workspace import Workspace
from predictor.formats.saved import read_model
from predictor.keyboard import Keyboard
from predictor.models.training import METHODS

SMALL = b"The zebra sleeps. The zebra eats. The yak eats."
FOODS = ["fish", "milk", "rice", "eggs", "ham", "peas", "figs", "jam", "tea", "corn", "nuts", "pie"]
TWELVE = "".join(f"the cat likes {food}\n" for food in FOODS)


@pytest.fixture(autouse=True)
def everyone_leaves():
    yield
    drop_departed(lambda _: False, -1)


def workspace_of(session="ann", **files):
    visitor = visitor_of(session)
    for role, data in files.items():
        visitor.add(role, data, Role[role.upper()])
    return Workspace("restaurant", 1, sources=tuple(visitor.listed), visitor=visitor)


def test_three_sentences_train_and_hold_nothing_out():
    workspace = workspace_of(text=SMALL)
    assert workspace.model("mle", 2).probability("zebra", "the") == 2 / 3
    assert workspace.model("kneser-ney", 3).generate(1, seed=1)
    assert len(workspace.holding_out().test_ids) == 0
    assert (workspace.title, workspace.is_private) == ("Your text", True)


def test_a_corpus_is_counted_whole():
    (to, *_) = Workspace("restaurant", 1).model("mle", 2).next_words("I want")
    assert (to.word, to.count, to.total) == ("to", 146, 204)


@pytest.mark.parametrize("method", METHODS)
def test_every_line_of_an_upload_is_counted_and_downloaded_as_train_would(method):
    workspace = workspace_of(text=TWELVE.encode())
    downloaded = read_model(io.BytesIO(_file(workspace.model(method, 2), "Saved model")), "download")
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
    assert not any(other.has("result") for other in (bob, ann.for_corpus("restaurant")))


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
    file = io.BytesIO()
    train("a b\na c", order=2, min_count=1).write(file)
    assert workspace_of(model=file.getvalue()).uploaded_model.probability("b", "a") == 0.5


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
    assert visitor.listed == [first]


def test_a_list_of_different_words_is_refused(monkeypatch):
    monkeypatch.setenv(limits.TEXT, "1")
    workspace = workspace_of(text=" ".join(f"w{number}" for number in range(31_000)).encode())
    with pytest.raises(InputError, match="30,000 different words"):
        workspace.model("mle", 2)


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
    drop_departed(lambda session: False, 3600)
    with pytest.raises(InputError, match="no room"):
        workspace_of("bob", text=text)
    drop_departed(lambda session: session == "bob", -1)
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


def test_an_evicted_private_model_is_built_again():
    workspace = workspace_of(text=SMALL)
    first = workspace.model("mle", 2)
    STORE.forget(workspace.visitor)
    assert workspace.model("mle", 2) is not first
    assert workspace.model("mle", 2).next_words("the") == first.next_words("the")
