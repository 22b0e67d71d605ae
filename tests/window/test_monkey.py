from tests.monkey import rampage


def test_random_input_raises_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert len(rampage(seed=1, actions=600, folder=tmp_path)) > 5
