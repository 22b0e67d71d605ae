import io
import sys

import pytest

from explorer.cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    def run(line, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(line.split())
        return status, *capsys.readouterr()

    return run
