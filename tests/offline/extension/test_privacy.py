"""What the extension keeps out of, and what it keeps from the page."""

import json

import pytest

SECRET_FIELDS = [
    *(f"<input type={kind}>" for kind in ("password", "email", "number", "url", "tel")),
    *(f"<input autocomplete={kind}>" for kind in ("cc-name", "one-time-code", "current-password", "email")),
    *(f"<input name={name}>" for name in ("cardNumber", "user_pwd", "cvv2", "otp", "e-mail")),
    "<label>Security code <input></label>",
    *(f"<input name={name}>" for name in ("username", "card", "code", "api_key")),
    "<b id=caption>Wachtwoord</b><input aria-labelledby=caption>",
    "<label>Recovery phrase <textarea></textarea></label>",
    "<input inputmode=numeric>",
    "<textarea autocomplete=one-time-code></textarea>",
    "<input class=masked>",
    "<textarea data-predictor=off></textarea>",
]
# Each puts a password field in `place`, and shows it when the word beside it is pressed.
SHOWN_PASSWORDS = [
    "const tree = place, show = (field) => field.type = 'text';",
    "const tree = place, show = (field) => field.outerHTML = '<input>';",
    "const tree = place.attachShadow({ mode: 'open' }), show = (field) => field.type = 'text';",
]


def learned(options, tab, last):
    """All that is stored, once a sentence typed in `tab` after all else is."""
    tab.enter("#message").type(f"Ask {last}. ")
    options.lists(last)
    return json.dumps(options.stored()).lower()


def test_nothing_is_put_in_the_field_the_form_or_an_editors_document(open_tab):
    tab = open_tab().enter("#rich")
    before = tab.page.evaluate("document.body.outerHTML")
    tab.type("Thank y").offers("you")
    assert tab.page.evaluate("document.body.outerHTML") == before.replace("<br>", "Thank y")

    tab = open_tab("editors.html?written").until("window.model")
    editor = tab.page.frames[-1]
    before = editor.content()
    tab.enter(editor.locator("body")).type(" Thank y").offers("you")
    assert editor.content() == before.replace("it.", "it. Thank y")


def test_it_stays_out_of_fields_that_are_not_for_prose(open_tab, options):
    tab = open_tab().enter("#message")
    for html in SECRET_FIELDS:
        tab.page.evaluate("(html) => place.innerHTML = html", html)
        tab.page.evaluate(
            "document.querySelector('.masked')?.style.setProperty('-webkit-text-security', 'disc')"
        )
        tab.page.locator("#place :is(input, textarea)").click()
        assert not tab.type("Quuxblat").is_shown, html
    assert "quuxblat" not in learned(options, tab, "Ablewick")


@pytest.mark.parametrize("showing", SHOWN_PASSWORDS)
def test_it_stays_out_of_a_password_that_is_being_shown(open_tab, showing):
    tab = open_tab().enter("#message")
    tab.page.evaluate(f"""() => {{ {showing}
        tree.innerHTML = "<input type=password><b>Show</b>";
        tree.querySelector("b").onclick = () => show(tree.querySelector("input"));
    }}""")
    tab.page.get_by_text("Show").click()
    tab.page.locator("#place input:not([type=password])").click()
    assert not tab.type("Quuxblat").is_shown


def test_the_page_cannot_read_the_suggestions(open_tab):
    tab = open_tab().enter("#message")
    tab.page.evaluate("""window.shifts = [];
        new PerformanceObserver((list) => shifts.push(...list.getEntries()))
            .observe({ type: "layout-shift" })""")
    sizes = set()
    for letters, word in ("See you t", "tomorrow"), ("omorrow a", "at"), ("t the supe", "supermarket"):
        tab.type(letters).offers(word)
        tab.page.screenshot()  # So that it has been painted.
        sizes.add(str(tab.page.evaluate("shadow.querySelector('.floating').offsetWidth")))
    assert len(sizes) == 1
    assert tab.page.evaluate("""[
        document.querySelector("[popover]").shadowRoot,
        document.documentElement.getHTML({ serializableShadowRoots: true }).includes("market"),
        find("supermarket", false, false, true),
        shifts.length,
        localStorage.length,
    ]""") == [None, False, False, 0, 0]


def test_made_up_events_take_nothing_and_teach_nothing(open_tab, options):
    tab = open_tab().enter("#message").type("See you tomo")
    tab.offers("tomorrow")
    tab.page.evaluate(
        """([clientX, clientY]) => {
            const spread = { bubbles: true, composed: true, cancelable: true };
            for (const key of [{ key: "Tab" }, { key: "1", code: "Digit1", altKey: true }])
                message.dispatchEvent(new KeyboardEvent("keydown", { ...key, ...spread }));
            const press = new MouseEvent("click", { clientX, clientY, ...spread });
            document.querySelector("[popover]").dispatchEvent(press);
        }""",
        tab.middle_of("tomorrow"),
    )
    tab.holds("#message", "See you tomo")
    # A real key comes first. The input events of execCommand are marked as trusted.
    tab.press("Shift").page.evaluate("""for (const data of ". Zibbleton is here. ") {
        message.dispatchEvent(
            new InputEvent("beforeinput", { inputType: "insertText", data, bubbles: true }));
        document.execCommand("insertText", false, data);
    }""")
    assert "zibbleton" not in learned(options, tab, "Bramwick")


def test_one_click_turns_it_off_for_a_site(open_tab, options, pages):
    elsewhere = pages.url.replace("127.0.0.1", "localhost") + "/form.html"
    tab = open_tab(elsewhere).enter("#message").type("Ask Fennimore and th")
    tab.offers("the")
    tab.click("Off here").click("Undo").middle_of("Off here")
    tab.type("e").offers("the")
    tab.click("Off here").middle_of("Undo")
    assert not tab.type(" again. Ask").is_shown
    tab.page.reload()
    tab.page.locator("#message").click()
    assert "fennimore" not in learned(options, open_tab(), "Cranwick")
    assert not tab.type("Thank y").is_shown

    options.button("Remove localhost").click()
    tab.enter("#message").type("o").offers("you")


def test_version_1_of_the_list_of_sites_opens(options):
    stored = '{"version":1,"off":["mail.example"]}'
    options.page.evaluate("(stored) => localStorage.setItem('predictor.sites', stored)", stored)
    options.page.reload()
    options.lists("mail.example")
    options.button("Remove mail.example").click()


def test_it_asks_for_little_and_can_reach_no_host(extension, options, pages):
    manifest = json.loads((extension / "manifest.json").read_bytes())
    assert manifest["permissions"] == ["offscreen", "sidePanel", "unlimitedStorage"]
    assert not {"host_permissions", "web_accessible_resources", "externally_connectable"} & set(manifest)
    fetching = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"
    assert options.page.evaluate(fetching, f"{pages.url}/asked") == "refused"
    assert "/asked" not in pages.requests
