import io
import re
import unicodedata
from collections import Counter
from pathlib import Path

import pytest

import corpora
import predictor
from predictor import InputError, Keyboard, load, train
from predictor.conversation.setup import page_setup
from predictor.formats.arpa_export import write_arpa
from predictor.keyboard import LANGUAGES, Personal
from predictor.keyboard.build.recipe import build_blend
from predictor.keyboard.build.wordlists import word_frequencies
from predictor.keyboard.pack import write_pack
from predictor.text.languages import language_of
from predictor.text.tokenizer import Tokenizer

SIX = ["es", "fr", "de", "pt", "it", "hi"]


@pytest.fixture(scope="module")
def keyboard_in():
    """A new keyboard each time, on blends that are opened once."""
    blends = {}

    def keyboard(language):
        if language not in blends:
            blends[language] = build_blend(language=language)
        return Keyboard(blends[language])

    return keyboard


def offered(keyboard, before, k=5):
    return [suggestion.word for suggestion in keyboard.suggest(before, k)]


@pytest.mark.parametrize(
    ("language", "before", "first"),
    [
        ("es", "Muchas ", "gracias"),
        ("es", "Vivo en madri", "Madrid"),
        ("es", "Yo kiero", "quiero"),
        ("es", "Hola. ¿cóm", "Cómo"),
        ("de", "Mit freundlichen gr", "Grüßen"),
        ("de", "ein haus", "Haus"),
        ("de", "nach berli", "Berlin"),
        ("de", "Guten mor", "Morgen"),
        ("de", "Bis mor", "morgen"),
        ("de", "er vergaß", "vergaß"),
        ("de", "er saß", "saß"),
        ("de", "er sass", "saß"),
        ("de", "sehr schoen", "schön"),
        ("de", "Viele Gruse", "Grüße"),
        ("fr", "S'il vous ", "plaît"),
        ("fr", "et aujourd", "aujourd'hui"),
        ("fr", "Merci bocou", "beaucoup"),
        ("fr", "voici l'hom", "l'homme"),
        ("fr", "de l’archéolo", "l'archéologie"),
        ("it", "Grazie mil", "mille"),
        ("it", "un po", "po'"),
        ("it", "un po'", "po'"),
        ("pt", "Muito obrigado pela aten", "atenção"),
        ("pt", "eu nao", "não"),
        ("hi", "आप कैसे ", "हैं"),
        ("ca", "ara sacaba", "s'acaba"),
        ("ca", "la col·lecc", "col·lecció"),
        ("ca", "la collecci", "col·lecció"),
        ("he", "של ד״", "ד״ר"),
        ("fr", "voici l'autob", "l'autobus"),
        ("it", "Ho visto l'amico", "l'amico"),
        ("de", "Er sagte: „ic", "Ich"),
        ("pt", "Vou fazê-l", "lo"),
        ("tr", "Ben istanb", "İstanbul"),
        ("el", "ΚΑΛΗΜ", "ΚΑΛΗΜΕΡΑ"),
        ("el", "ο κόσμος", "κόσμος"),
        ("tr", "iç", "İçin"),
        ("tr", "IŞI", "IŞIK"),
        ("ar", "في المدين", "المدينة"),
    ],
)
def test_first_suggestion(keyboard_in, language, before, first):
    assert offered(keyboard_in(language), before)[0] == first


@pytest.mark.parametrize(
    ("language", "wrong"),
    [
        ("fr", "d'enculé biensur qu aujourd l'monde l'cul j'fais etre the"),
        ("it", "l'amiche sopratutto po l'fbi l'sms un'amico perchè"),
        ("ro", "într daca"),
        ("ca", "ligent l s'una l'amb"),
        ("es", "tambié porfavor kiero tambíen tambien"),
        ("de", "vergass sass daß gross"),
    ],
)
def test_fragments_and_misspellings_are_not_offered(keyboard_in, language, wrong):
    keyboard = keyboard_in(language)
    for word in wrong.split():
        assert word not in offered(keyboard, f"x {word}", 50)


@pytest.mark.parametrize(("language", "before"), [("it", "ho visto l'"), ("fr", "et l'"), ("ca", "i l'")])
def test_an_elided_word_goes_before_a_vowel(keyboard_in, language, before):
    words = [
        unicodedata.normalize("NFD", word.lower()) for word in offered(keyboard_in(language), before, 30)
    ]
    assert len(words) == 30
    assert all(re.match("l'h?[aeiouœy]", word) for word in words)


@pytest.mark.parametrize(
    ("language", "before", "words"), [("de", "die Mass", "Masse Maße"), ("fr", "et l'am", "l'ami")]
)
def test_a_word_that_the_texts_lack_is_still_listed(keyboard_in, language, before, words):
    assert set(words.split()) <= set(offered(keyboard_in(language), before, 30))


def test_capitals_that_hide_a_mark_are_right_and_offered_once(keyboard_in):
    keyboard = keyboard_in("el")
    assert keyboard.check("ΚΑΛΗΜΕΡΑ ΦΙΛΕ ΜΟΥ.") == keyboard.check("ΕΥΧΑΡΙΣΤΩ", k=0) == []
    assert offered(keyboard, "ΜΙ").count("ΜΙΑ") == 1


def test_a_word_in_another_script_is_not_checked(keyboard_in):
    assert [doubt.word for doubt in keyboard_in("hi").check("कृप्या email भेजें")] == ["कृप्या"]


def test_a_german_noun_is_checked_despite_its_capital(keyboard_in):
    doubts = keyboard_in("de").check("Viele Grüsse an Zorblat, das macht Spass.")
    assert [doubt.suggestions[0] for doubt in doubts] == ["Grüße", "Spaß"]


def test_a_fragment_is_neither_doubted_nor_learned(keyboard_in):
    keyboard = keyboard_in("ro")
    keyboard.learn("Stau într-un oraș. " * 5)
    assert keyboard.check("Stau într-un oraș.") == []
    assert "într" not in offered(keyboard, "Stau în", 50)


@pytest.mark.parametrize(("language", "word"), [("de", "Haus"), ("de", "Berlin"), ("es", "Madrid")])
def test_learning_a_word_keeps_its_capital(keyboard_in, language, word):
    keyboard = keyboard_in(language)
    keyboard.learn(f"Ja {word}. " * 5)
    assert offered(keyboard, f"Ja {word[:-1].lower()}")[0] == word


def test_serbian_is_listed_for_its_latin_letters_only():
    assert "Latin" in LANGUAGES["sh"]
    assert not language_of("sh").can_spell("хвала")


def test_a_name_is_learned_with_its_capital_where_the_list_lacks_it(keyboard_in):
    keyboard = keyboard_in("ro")
    assert offered(keyboard, "cu soarel")[0] == "soarele"
    keyboard.learn("Vorbesc cu Soarele. " * 5)
    assert offered(keyboard, "cu soarel")[0] == "Soarele"


def test_a_word_that_was_added_with_a_hebrew_mark_still_opens(keyboard_in):
    stored = {"version": 1, "counts": {}, "choices": {"זרב״ל": "זרב״ל"}}
    keyboard = Keyboard(keyboard_in("he").source, Personal.from_dict(stored))
    assert "זרב״ל" in offered(keyboard, "של זרב")
    keyboard.forget("זרב״ל")
    again = Keyboard(keyboard.source, Personal.from_dict(keyboard.personal.to_dict()))
    assert "זרב״ל" not in offered(again, "של זרב")


def test_turkish_capitals_do_not_keep_a_removed_word_alive(keyboard_in):
    keyboard = keyboard_in("tr")
    keyboard.add("Irmaksu")
    assert "Irmaksu" in offered(keyboard, "ve Irmaks")
    keyboard.forget("Irmaksu")
    assert "Irmaksu" not in offered(keyboard, "ve Irmaks")


SENTENCES = [
    ("de", "Ich komme evtl. später", 1),
    ("de", "Wir sehen uns am 3. Mai", 1),
    ("de", "Das ist u.a. gut, d. h. fein", 1),
    ("de", "Am 3.10. ist frei", 1),
    ("de", "Es kostet 3.50 und z. B. mehr", 1),
    ("de", "Das war 1999. Dann um 14:30. Gut", 3),
    ("de", "„Komm.“ Er ging", 2),
    ("en", "I have 3. You have none", 2),
    ("en", "Really‽ Yes", 2),
    ("es", "Hola, Sra. García", 1),
    ("es", "Es un ave. Vuela", 2),
    ("fr", "Ça va ? Oui", 2),
    ("el", "Τι κάνεις; Καλά", 2),
    ("hi", "डॉ. राव आए। वे गए", 2),
]


@pytest.mark.parametrize(("language", "text", "count"), SENTENCES)
def test_python_and_the_page_end_sentences_alike(node, language, text, count):
    node.open()
    node.language(language)
    assert len(Tokenizer(language=language).sentences(text)) == len(node.sentences(text)) == count


@pytest.mark.parametrize("word", ["col·lecció", "ד״ר", 'ד"ר', "ג׳ון"])
def test_a_mark_inside_a_word_does_not_part_it(node, word):
    assert len(Tokenizer().forms(word)) == 1
    assert node.prefix(f"a {word}") == word


@pytest.mark.parametrize(
    ("language", "opening", "keys", "right"),
    [
        ("fr", "Ça", "?", "Ça va ?"),
        ("fr", "Ça", ".", "Ça va."),
        ("fr", "«", "»", "« va »"),
        ("es", "¿", "?", "¿va?"),
        ("es", "«", "»", "«va»"),
        ("de", "„", "“", "„va“"),
        ("da", "»", "«", "»va«"),
        ("sv", "”", "”", "”va”"),
        ("sv", "Han", "”", "Han va ”"),
        ("tr", "Ben", "'ya", "Ben va'ya"),
        ("en", "So", "?", "So va?"),
    ],
)
def test_marks_are_spaced_as_the_language_does(node, language, opening, keys, right):
    node.open(opening + " " * opening.isalpha())
    node.language(language)
    node.take("va")
    node.key(keys)
    assert node.box()[0] == right


def test_a_taken_word_stands_apart_from_a_french_quote(node):
    node.open()
    node.language("fr")
    node.key("«")
    node.key("m")
    node.take("Merci")
    assert node.box()[0] == "« Merci "


def test_choosing_another_language_changes_no_lesson(node):
    node.open()
    node.language("de")
    node.key("Ich komme evtl. am 3. Mai. ")
    assert node.catchUp() == [["learn", ["de", "Ich komme evtl. am 3. Mai."]]]
    node.language("en")
    assert node.catchUp() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_keys_can_write_the_commonest_words(language):
    described = page_setup()["languages"][language]
    keys = described["layout"] + described["otherKeys"]
    assert len(set(keys)) == len(keys)
    # The list's stray English words aside, a letter that is in 20 of these belongs to the language.
    words = [
        word for word in list(word_frequencies(language))[:3000] if described["layout"] or not word.isascii()
    ]
    common = {
        letter for letter, n in Counter("".join(words)).items() if n >= 20 and letter not in "\u200c'\""
    }
    typeable = {unicodedata.normalize("NFC", key + mark) for key in keys for mark in ["", *keys]}
    assert common - typeable <= set("".join(language_of(language).plain_spellings.values()))


@pytest.mark.parametrize(
    ("language", "letters"),
    [("fr", "ùëï"), ("pt", "à"), ("es", "ü¿"), ("uk", "ґ'"), ("mk", "љ"), ("hi", "ऋ।"), ("de", "ß„“")],
)
def test_rare_letters_have_keys_too(language, letters):
    assert set(letters) <= set(page_setup()["languages"][language]["otherKeys"])
    assert "ы" not in page_setup()["languages"]["uk"]["otherKeys"]


@pytest.mark.parametrize("language", SIX)
def test_each_of_the_six_has_its_text_and_a_small_pack(keyboard_in, language):
    corpus = corpora.CATALOGUE[language_of(language).corpus]
    assert (corpus.language, corpus.words >= 60_000) == (language, True)
    write_pack(keyboard_in(language).source, file := io.BytesIO())
    assert file.tell() <= 3_000_000


def test_a_corpus_is_mixed_only_into_its_own_language():
    assert "Hindi" in build_blend("everyday-hi", "hi").description.partition("mixed with")[2]
    assert (
        "mixed"
        not in build_blend("everyday-hi", "en").description + build_blend("restaurant", "hi").description
    )


def test_a_corpus_brings_its_language():
    assert offered(Keyboard.default("everyday-de"), "Guten ")[0] == "Morgen"


def test_a_model_keeps_its_language(tmp_path):
    model = train("Er kommt evtl. heute. Sie kommt am 3. Mai.", 2, "kneser-ney", language="de")
    model.save(tmp_path / "de.model")
    with (tmp_path / "de.arpa").open("wb") as file:
        write_arpa(model, file)
    for path in tmp_path.iterdir():
        assert offered(Keyboard(load(path)), "Er kommt evtl. ")[0] == "heute"


@pytest.mark.parametrize("language", ["ko", "zh", "../en"])
def test_a_language_that_cannot_work_is_not_listed(language):
    assert language not in LANGUAGES
    with pytest.raises(InputError, match="no language"):
        Keyboard.default(language=language)


def test_no_logic_names_a_language():
    codes = "|".join(LANGUAGES)
    test = re.compile(rf"""language\w* (?:[=!]==?|(?:not )?in) [("'{{\[]+(?:{codes})["']""")
    sources = [path for kind in ("py", "js") for path in Path(predictor.__file__).parent.rglob(f"*.{kind}")]
    assert [path.name for path in sources if test.search(path.read_text("utf-8"))] == []
