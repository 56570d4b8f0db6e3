import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from predictor import InputError
from predictor.app.state.packing import MOST_PACKED, pack, unpack
from predictor.app.state.typed import BOXES


def packed(data):
    return urlsafe_b64encode(zlib.compress(data)).decode()


@given(st.dictionaries(st.sampled_from(list(BOXES)), st.text(max_size=200), min_size=1))
def test_any_text_comes_back_as_it_went(texts):
    assert unpack(pack(texts)) == texts


@pytest.mark.parametrize("character", ["\0", "😀"])
def test_full_boxes_fit_whatever_they_hold(character):
    texts = {name: character * kind.most_characters for name, kind in BOXES.items()}
    assert unpack(pack(texts)) == texts


def test_a_link_of_the_first_release_still_opens():
    assert unpack("eNqrVipOLkosSc5QslLyVEjMVQhOzFWqBQBUyQcb") == {"scratch": "I am Sam"}


def test_a_link_cut_short_anywhere_is_called_damaged():
    whole = pack({"scratch": "I am Sam\nSam I am"})
    for end in range(len(whole)):
        with pytest.raises(InputError, match="damaged or cut short"):
            unpack(whole[:end])


@pytest.mark.parametrize(
    "data",
    [b"\xff", b"[]", b'{"scratch": 1}', b'{"corpus": "a"}', b'{"scratch": "\\ud800"}', b'{"a":' * 20_000],
    ids=range(6),
)
def test_other_data_is_called_damaged(data):
    with pytest.raises(InputError, match="damaged"):
        unpack(packed(data))


@pytest.mark.parametrize(
    "link",
    [packed(b" " * 20_000_000), "A" * (MOST_PACKED + 1), pack({"opening": "a" * 201})],
    ids=["bomb", "long", "past a box's limit"],
)
def test_too_much_is_refused(link):
    with pytest.raises(InputError, match="more text than a link may carry"):
        unpack(link)
