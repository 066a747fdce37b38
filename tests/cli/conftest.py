import json

import pytest
from click.testing import CliRunner

from companion.cli.main import main


@pytest.fixture
def companion(tmp_path, monkeypatch):
    """Runs the command in a scratch folder. With --json, `results` has its lines."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        result = CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)
        if "--json" in arguments:
            result.results = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run
