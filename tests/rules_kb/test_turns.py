from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from rules_kb.search import turns


def take_a_turn():
    with turns.taken():
        return "had it"


@pytest.fixture
def other_thread():
    with ThreadPoolExecutor(1) as pool:
        yield pool


def is_kept_waiting(future):
    return not wait([future], timeout=0.1).done


def test_another_question_gets_the_turn_only_while_it_is_lent(other_thread):
    with turns.taken():
        first = other_thread.submit(take_a_turn)
        assert is_kept_waiting(first)
        with turns.lent():
            assert first.result(10) == "had it"
        second = other_thread.submit(take_a_turn)
        assert is_kept_waiting(second)
    assert second.result(10) == "had it"


def test_a_thread_with_no_turn_lends_nobody_elses(other_thread):
    def add_a_book():
        with turns.lent():
            return "added"

    with turns.taken():
        assert other_thread.submit(add_a_book).result(10) == "added"
        waiting = other_thread.submit(take_a_turn)
        assert is_kept_waiting(waiting)


def test_a_model_that_fails_leaves_the_turn_free(other_thread):
    with pytest.raises(RuntimeError, match="the model"), turns.taken(), turns.lent():
        raise RuntimeError("the model failed")
    assert other_thread.submit(take_a_turn).result(10) == "had it"
