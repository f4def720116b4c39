import pytest

from prevalens.publish.preview import settled

BEFORE, AFTER = {"a.yaml": (10, 1)}, {"a.yaml": (12, 3)}


@pytest.mark.parametrize("midway", [{}, {"a.yaml": (0, 2)}])
def test_a_file_that_is_briefly_missing_or_empty_is_waited_for(midway):
    looks = iter([midway, midway, AFTER, AFTER])
    assert settled(looks.__next__, BEFORE, midway) == AFTER


def test_a_file_that_stays_deleted_is_given_up():
    assert settled(dict, BEFORE, {}) == {}
