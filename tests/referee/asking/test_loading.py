"""Questions that come before the model has loaded, or when it cannot be had."""

import threading

from referee.asking.referee import Referee
from referee.games.questions import QUESTIONS
from rules_kb.library import Library
from rules_kb.loading import library
from rules_kb.search import engine
from rules_kb.search.download import ModelUnavailableError
from rules_kb.search.engine import Search


def test_until_the_model_has_loaded_only_names_and_numbers_get_a_verdict(with_meaning, monkeypatch):
    monkeypatch.delenv("REFEREE_SEARCH", raising=False)
    monkeypatch.setattr("referee.asking.loading._PATIENCE_SECONDS", 0)
    release, encoder = threading.Event(), with_meaning.search.index("rally").encoder
    rally = Library([library().games["rally"]], library().of_game("rally"))
    referee = Referee(Search(rally, lambda: release.wait() and encoder), QUESTIONS)
    referee.loader.start("rally")
    asked = ["do we reshuffle", "price of pizza", "recycle", "im on 22 and play a 3"]
    early = [referee.ask(question, "rally").first for question in asked]
    release.set()
    referee.loader.join()
    assert [answer.provisional and answer.verdict for answer in early] == ["unsure", "unsure", False, False]
    late = [referee.ask(question, "rally").first for question in asked]
    assert [answer.verdict for answer in late] == ["answer", "not-found", "answer", "answer"]
    assert (early[2].hits[0].entry, early[3].worked.answer) == (late[2].hits[0].entry, late[3].worked.answer)


def test_a_failed_download_is_tried_again_by_a_later_question(with_meaning, monkeypatch):
    monkeypatch.delenv("REFEREE_SEARCH", raising=False)
    monkeypatch.setattr(engine, "RETRY_SECONDS", 0.0)
    network = threading.Event()

    def load():
        if not network.is_set():
            raise ModelUnavailableError("no network", passing=True)
        return with_meaning.search.index("rally").encoder

    referee = Referee(Search(Library([library().games["rally"]], library().of_game("rally")), load), QUESTIONS)
    reasons = []
    for _ in range(2):
        referee.loader.start()
        referee.loader.join()
        reasons.append(referee.ask("do we reshuffle", "rally").search_note)
        network.set()
    assert reasons == ["Searching by words alone: no network.", None]


def test_a_game_that_is_asked_about_goes_ahead_of_one_that_is_half_read(with_meaning, monkeypatch, tmp_path):
    monkeypatch.delenv("REFEREE_SEARCH", raising=False)
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path))
    encoder, games = with_meaning.search.index("rally").encoder, ["rally", "redoubt", "singularity"]
    small = Library([library().games[game] for game in games], [library().of_game(game)[0] for game in games])
    referee = Referee(Search(small, lambda: encoder), QUESTIONS)
    loader, read, seen = referee.loader, encoder.each, []

    def read_and_watch(*given):
        for each in read(*given):
            yield each
            seen.append([loader.progress(game) for game in games])
            if seen[-1][0] > 0.3:
                loader.start("singularity")

    monkeypatch.setattr(encoder, "each", read_and_watch)
    assert loader.progress("rally") is None
    loader.start()
    loader.join()
    while_singularity_is_read = {(rally, redoubt) for rally, redoubt, singularity in seen if 0 < singularity < 1}
    ((rally, redoubt),) = while_singularity_is_read
    assert 0.3 < rally < 0.6 and redoubt == 0
    assert all(list(shares) == sorted(shares) for shares in zip(*seen, strict=True))
    assert loader.progress(None) == 1 and all(map(referee.search.has_meaning, games))
