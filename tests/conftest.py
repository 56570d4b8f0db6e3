import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    """Tests neither read nor write the cache of the person who runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PREDICTOR_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
