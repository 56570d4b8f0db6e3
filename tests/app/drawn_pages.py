"""Compare, Generate and Explore, drawn without a browser."""

from streamlit.testing.v1 import AppTest

from predictor.app.state.sources import Role
from predictor.app.state.visitors import Visitor
from predictor.app.state.workspace import Workspace


def workspace_of(text=None, model=None, held_out=None, vocabulary=None, **settings):
    visitor = Visitor()
    files = {Role.TEXT: text, Role.MODEL: model, Role.HELD_OUT: held_out, Role.VOCABULARY: vocabulary}
    for role, data in files.items():
        if data:
            visitor.add(f"{role}.txt", data if isinstance(data, bytes) else data.encode(), role)
    return Workspace("restaurant", **{"min_count": 1} | settings, sources=visitor.sources)


def opened(page, workspace, **parameters):
    app = AppTest.from_string(f"from predictor.app.pages.{page} import page\npage()", default_timeout=120)
    app.session_state["workspace"] = workspace
    app.query_params.update(parameters)
    return app.run()


def shown(page, workspace, **parameters):
    return words_of(opened(page, workspace, **parameters))


def words_of(app):
    assert not app.exception
    kinds = ("subheader", "markdown", "caption", "info", "success")
    parts = [each.value for kind in kinds for each in getattr(app, kind)]
    return "\n".join([*parts, *(each.proto.body for each in app.get("html"))])
