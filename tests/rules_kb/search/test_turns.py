import threading

import pytest

from rules_kb.search import turns


def test_the_caller_goes_on_while_work_is_aside():
    went_on = threading.Event()
    result = turns.aside(lambda: went_on.wait(10))
    went_on.set()
    assert result() is True


def test_one_thing_is_aside_at_a_time():
    first_began, first_may_end, second_began = (threading.Event() for _ in range(3))
    first = turns.aside(lambda: first_began.set() or first_may_end.wait(10))
    assert first_began.wait(10)
    second = turns.aside(second_began.set)
    assert not second_began.wait(0.1)
    first_may_end.set()
    first(), second()
    assert second_began.is_set()


def test_a_question_that_waits_for_the_model_lets_another_have_the_turn():
    def another_gets_it():
        if got := turns.TURN.acquire(timeout=5):
            turns.TURN.release()
        return got

    with turns.taken(), turns.taken():  # The page takes it, and then the referee.
        assert turns.aside(another_gets_it)() is True


def test_a_lull_begins_only_when_the_question_ends_even_if_it_fails():
    with pytest.raises(ZeroDivisionError), turns.taken():
        with turns.taken():
            assert not turns.aside(turns.is_lull)()
        assert not turns.is_lull()
        raise ZeroDivisionError
    assert turns.is_lull()


def test_a_failure_reaches_the_caller_and_holds_up_nothing():
    with pytest.raises(ZeroDivisionError):
        turns.aside(lambda: 1 / 0)()
    assert turns.aside(lambda: "read")() == "read"


def test_the_model_reads_the_same_aside(with_meaning):
    encoder, text = with_meaning.search.index("rally").encoder, "may two figures share an hour"
    aside, direct = encoder.begin(text)(), encoder.one(text)
    assert aside.tokens == direct.tokens
    assert (aside.words == direct.words).all() and (aside.whole == direct.whole).all()
