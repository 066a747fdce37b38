import pytest

from tests.ui.finger import Finger, resize


@pytest.fixture
def finger(home):
    """Azathoth against two, at the first Mythos phase. A Cultist stands on the only Gate."""
    resize((800, 480))
    with Finger(home) as finger:
        finger.tap("2", "Start", "The table is ready", "The deck is ready")
        finger.tap("Pick it", "Cultist", "Pick it", "Occult Research")
        yield finger
