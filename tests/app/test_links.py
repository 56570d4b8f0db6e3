import pytest
from streamlit.testing.v1 import AppTest


def script():
    import streamlit as st

    from predictor.app.state import links

    links.follow()
    if not st.session_state.get("hidden"):
        st.selectbox(
            "Order", [1, 2, 3], key=links.choice("order", [1, 2, 3], st.session_state.get("usual", 2))
        )
        st.number_input("Seed", 0, 99, key=links.number("seed", 0, 99, 1))
        st.slider("Temperature", 0.5, 2.0, key=links.number("temperature", 0.5, 2.0, 1.0))
        st.toggle("Unknown", key=links.switch("unknown", True))


def opened(**parameters):
    app = AppTest.from_function(script, default_timeout=60)
    app.query_params.update(parameters)
    return app.run()


def values(app):
    return [widgets[0].value for widgets in (app.selectbox, app.number_input, app.slider, app.toggle)]


def test_a_link_sets_the_widgets():
    app = opened(order="3", seed="7", temperature="0.75", unknown="off")
    assert values(app) == [3, 7, 0.75, False]
    assert not app.toast


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("order", "9"),
        ("seed", "100"),
        ("seed", "1.5"),
        ("seed", ""),
        ("temperature", "nan"),
        ("unknown", "*"),
    ],
)
def test_a_bad_value_gives_the_default_and_one_notice(name, bad):
    app = opened(**{name: bad})
    assert values(app) == [2, 1, 1.0, True]
    assert name in app.toast[0].value
    assert not app.query_params
    assert not app.run().toast


def test_only_changed_values_stand_in_the_url():
    app = opened().selectbox[0].set_value(3).run()
    assert list(app.query_params) == ["order"]
    assert not app.selectbox[0].set_value(2).run().query_params


def test_a_value_outlives_its_widget():
    app = opened().selectbox[0].set_value(3).run()
    for hidden in (True, False):
        app.session_state["hidden"] = hidden
        app.query_params.clear()
        app.run()
    assert app.selectbox[0].value == 3


def test_an_untouched_value_follows_its_default():
    untouched, touched = opened(), opened(order="3")
    for app in (untouched, touched):
        app.session_state["usual"] = 1
    assert [app.run().selectbox[0].value for app in (untouched, touched)] == [1, 3]


def test_a_request_that_still_carries_the_old_url_undoes_nothing():
    app = opened(seed="7").number_input[0].set_value(8).run()
    app.query_params["seed"] = "7"
    assert values(app.toggle[0].set_value(False).run()) == [2, 8, 1.0, False]
