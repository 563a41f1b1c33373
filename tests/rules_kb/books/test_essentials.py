import pytest

from rules_kb.books import bookmarks, essentials
from rules_kb.books.cutting import cut
from rules_kb.books.essentials import Essential
from rules_kb.books.models import Block
from rules_kb.books.player_range import player_range


def book(*headings):
    """A heading's level is its count of #. Each has words of its own, unless it gives others after a |."""
    blocks = []
    for each in headings:
        heading, _, words = each.partition("|")
        title = heading.lstrip("# ")
        said = words or f"{title[::-1].title()} is what this part tells. " + "The boats sail on through the fog. " * 8
        blocks += [Block(title, level=heading.count("#")), Block(said)]
    return cut(blocks)


def found(text, essential):
    first = essentials.find(text, essential)
    return None if first is None else [text.sections[at].title for at in essentials.extent(text, first, essential)]


@pytest.mark.parametrize(
    "headings",
    [
        ("Object of the Game", "Setting Up the Game", "On Your Turn", "Game End"),
        ("1. AIM", "2. PREPARATION", "3. HOW TO PLAY", "4. END OF GAME & SCORING"),
        ("Overview", "Set-up", "Let's play!", "Winning"),
        ("II. Goal", "III. Before you begin", "IV. Sequence of Play", "V. Game over"),
    ],
)
def test_each_essential_is_found_by_its_heading(headings):
    text = book("# Components", *(f"# {each}" for each in headings), "# Ports", "# Storms", "# Cargo")
    assert [found(text, essential) for essential in Essential] == [[each] for each in headings]


def test_an_essential_takes_in_its_parts_and_stops_at_the_next_matter():
    text = book(
        *("# Goal", "## Turn Overview", "## 1. Sail", "## 2. Trade", "## Storms"),
        *("# Ending the Game", "## Ties", "# Final Scores", "# Credits"),
    )
    assert found(text, Essential.GOAL) == ["Goal"]
    assert found(text, Essential.TURN) == ["Turn Overview", "1. Sail", "2. Trade"]
    assert found(text, Essential.END) == ["Ending the Game", "Ties", "Final Scores"]


def test_a_variants_heading_and_a_line_of_the_contents_lose_and_no_heading_finds_nothing():
    contents = "# Setup|See the second page for all that you need to begin."
    text = book(contents, "# Preparation", "# End of Turn", "# Solo Variant", "## Setup")
    assert found(text, Essential.SETUP) == ["Preparation"]
    assert found(text, Essential.END) is None


FIRST = book(
    "# Setup", "# Pirates", "## Daylight|Pirates raid one port that they can reach.", "# Traders", "## Daylight"
)


@pytest.mark.parametrize(
    ("newer", "number"),
    [
        (
            (
                "# Foreword",
                "# Setup",
                "# Traders",
                "## Daylight",
                "# 3. PIRATES",
                "## 3.1 Daylight|They now rest all day long, and do not raid.",
            ),
            5,
        ),
        (
            (
                "# Setup",
                "# Traders",
                "## Daylight",
                "# Raiders",
                "## Daylight|Pirates raid one port that they can reach.",
            ),
            4,
        ),
        (("# Setup", "# Pirates|They fly a flag. Pirates raid one port that they can reach."), 1),
        (("# Setup", "# Traders", "## Daylight", "# Smugglers", "## Daylight"), None),
        (("# Setup", "# Traders", "## Daylight"), None),
    ],
    ids=["moved and reworded", "chapter renamed", "heading dropped", "gone", "only another's is left"],
)
def test_a_bookmark_finds_its_section_in_a_newer_copy_or_nothing(newer, number):
    bookmark = bookmarks.bookmark_of(FIRST, 2)
    assert bookmarks.find(bookmark, [book(*newer)]) == (None if number is None else (0, number))


def test_every_section_of_an_unchanged_book_is_found_again_in_its_own_file():
    texts = [book("# Setup|The expansion needs a second board beside the first one."), FIRST]
    numbers = range(len(FIRST.sections))
    assert [bookmarks.find(bookmarks.bookmark_of(FIRST, at), texts) for at in numbers] == [(1, at) for at in numbers]


@pytest.mark.parametrize(
    ("opening", "players"),
    [
        (["For 2 - 5 players ages 8 and above"], (2, 5)),
        (["Players: 3-10 Age: 8+"], (3, 10)),
        (["A game of bluff for three to six players."], (3, 6)),
        (["Trading • 3–4 players • 60 minutes"], (3, 4)),
        (["Harbour is a game for 2 players."], (2, 2)),
        (["With 2-3 players, take out the red boats."], None),
        (["For 2-3 players, take out the red boats."], None),
        (["2-3 players: deal 7 cards."], None),
        (["2-3 players", "7 cards", "4-5 players", "5 cards"], None),
        (["In a game for 2 players each takes two boats."], None),
        (["A game for 2 or more players."], None),
        (["The boats sail on. " * 200, "Also from us: a game for 4-8 players."], None),
    ],
)
def test_the_range_of_players_is_read_only_where_it_is_stated(opening, players):
    assert player_range([Block(each) for each in opening]) == players
