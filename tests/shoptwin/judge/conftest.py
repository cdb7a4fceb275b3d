import pytest


@pytest.fixture(scope="session")
def talks(cli, preset, tmp_path_factory):
    """A run of `plain`, which fails some checks. Copy it before writing in it."""
    run = tmp_path_factory.mktemp("talks") / "run"
    assert (
        cli("chat", preset("grocery").folder, "--agent", "plain", "--count", 12, "--workers", 1, "-o", run).status == 0
    )
    return run
