import json

import pytest


@pytest.fixture
def ask(demo, cli):
    """A command's JSON, once its text has been seen to work too."""

    def call(*arguments):
        status, text, error = cli(*arguments, "--home", demo.root)
        assert status == 0 and text and "SIMULATED" in error, error
        answer = json.loads(cli(*arguments, "--home", demo.root, "--format", "json")[1])
        assert answer["is_simulated"]
        return answer

    return call
