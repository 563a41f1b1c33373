"""The final score, the opening roll, what is in the box, and setting up for a number of players."""

from calculators.core import facts
from calculators.core.wording import counted, listed
from calculators.setup.checklist import Setup
from calculators.singularity.score import FinalScore
from referee.asking.positions.head_count import PLAYERS, players_in
from referee.asking.positions.party import HOW_MANY_PLAY, SETTING_UP, about_the_table, setting_up
from referee.asking.positions.patterns import compiled
from referee.asking.positions.position import MissingError, Position, fact
from referee.asking.positions.printed import Stock, stock_taking
from referee.asking.positions.readers import ME, THEM, by_person, does, most_of_the_rest, person
from referee.asking.positions.said import Said
from referee.asking.positions.sentence import Sentence
from referee.games.singularity.questions.words import SPACE

_PLAYERS = players_in(range(2, 7))
_OPPONENT = "rival"
_SURVIVES = (
    r"(?:(?:only|last)(?: (?:ones|1|player|person|man))?(?: (?:left|standing|alive|in|remaining|on the board|"
    r"with pieces))+|"
    r"last (?:player|ones|man)|surviv\w+|outlasted|still (?:on the board|in|alive)|is last|was last|am last)"
)
_TOTALS = r"\d points|(?:ended|finished|tied|level) (?:on|at)|including|counting|both have"
_ON_BOARD = r"(?:left|still|remaining|alive|surviv\w+|on (?:the )?board)"


def _pieces_left(said: Said) -> tuple[int, int] | None:
    """Return the survivor's pieces, and where in the question that is said."""
    own = r"(?: of)?(?: (?:my|his|her|their|\w+))?(?: own)?"
    found = said.take(
        rf"(?:surviv\w+|standing|left|board|last|alive|player|ones),? with (1|2|both|a)(?:{own} pieces?)?"
        rf"(?: {_ON_BOARD})*(?! (?:captur|collect))",
        rf"(1|2|both|a)(?:{own} pieces?| of (?:mine|hers|his|my own)|)(?: (?:are|is|were|was))? {_ON_BOARD}"
        r"(?! on the board (?:and|with) \w+ (?:pieces?))",
        r"still (?:has|have|got|had) (1|2|both|a)(?! (?:captur|collect))",
        r"last(?: \w+){0,3}? with (1|2|both) (?:of \w+ )?pieces?(?! (?:captur|collect))",
        r"(?:has|have|with|kept) (both)(?! (?:captur|collect))",
        r"(?:surviv\w+|standing|last \w+),? (?:and )?(?:has|have) (1|2) pieces?(?! (?:captur|collect))",
    )
    return found and (2 if found[1] in ("2", "both") else 1, found.start())


def _score(said: Said) -> Position:
    unnamed_best = most_of_the_rest(said)
    said.name_pronouns()
    if not said.names:
        said.rewrite("he|she", _OPPONENT)
    said.rewrite(r"(?<=ed )both(?= of)|(?<=took )both", "2")
    said.rewrite(r"# of (?:mine|hers|his|theirs)(?! (?:is |are )?(?:left|still))", r"\1")
    who = f"{said.any_name}|{_OPPONENT}|{ME}"
    said.take_all(r"(?:only|last) 1(?= (?:left|standing|on the board))(?<!has only 1)")
    left = _pieces_left(said)
    named = said.peek(rf"(?:survivor|last (?:player|ones|man)(?: \w+){{0,3}}) (?:is|was) ({who})") or said.peek(
        rf"({who})(?:,? (?:is|was|am|the|has|as|who|whos|ended up|being))* (?:{_SURVIVES}|(?:only|last) _|last)"
    )
    marked = said.peek(rf"{_SURVIVES}|last on the board")
    before = compiled(who).findall(said.rest[: left[1] if left else marked.start() if marked else 0])
    survivor = named[1] if named else before[-1] if before else None
    collected = by_person(said, not_before="players?|of us|cards?|spaces", also=_OPPONENT)
    if len(collected) < 2 or said.peek(THEM) or said.mentions(_TOTALS):
        said.decline()
    said.note("collected: " + listed(f"{name} {count}" for name, count in collected.items()))
    if survivor is None:
        raise MissingError(
            "Who is the last player on the board?",
            {name: f"{'I' if name == 'You' else name} survived" for name in collected},
        )
    last = person(said, survivor)
    if last not in collected:
        said.decline()
    if left is None:
        raise MissingError(
            f"How many pieces {'have you' if last == 'You' else f'has {last}'} on the board?",
            {"1": "1 piece left", "2": "2 pieces left"},
        )
    said.note(f"{last} last on the board, with {counted(left[0], 'piece')}")
    if unnamed_best is not None and unnamed_best >= max(*collected.values(), collected[last] + left[0]):
        said.decline()
    players = said.get(PLAYERS) or -(-(sum(collected.values()) + left[0]) // _pieces_each())
    unnamed = {f"Player {place}": 0 for place in range(len(collected) + 1, min(players, 99) + 1)}
    if unnamed and unnamed_best is None:
        said.assume("those not named collected none")
    asked = next((person(said, word) for word in compiled(who).findall(said.asked)), None)

    def say(final: FinalScore) -> str:
        best = final.scores[final.winners[0]]
        sum_up = f"{collected[last]} collected plus {left[0]} on the board"
        others = listed(
            f"{name} {points}"
            for name, points in sorted(final.scores.items(), key=lambda each: -each[1])
            if name in collected and name not in final.winners
        )
        won = does(final.winners[0], "win") if len(final.winners) == 1 else f"{listed(final.winners)} share the win"
        tie = ", as the last player wins a draw" if list(final.scores.values()).count(best) > len(final.winners) else ""
        if asked in final.scores and said.asks(r"score|total|how many|points"):
            made_of = f" ({sum_up})" if asked == last else ""
            return f"{does(asked, 'score')} {final.scores[asked]}{made_of}, and {won}{tie}."
        made_of = f" ({sum_up})" if final.winners == (last,) else ""
        return f"{won} with {best}{made_of}{tie}{f'; others: {others}' if len(final.winners) < len(collected) else ''}."

    count = {"collected": collected | unnamed, "survivor": last, "pieces_left": left[0]}
    return Position("singularity.score", count, say, ("singularity.winning", "singularity.last-player"))


def _own_score(said: Said) -> Position:
    is_out = said.has(
        r"(?:not|wasnt|am not) (?:the )?(?:survivor|last(?: \w+)?)|knocked out|eliminated|(?:im|i am|was) out|"
        r"(?:both |all )?(?:of )?(?:my |his |her )?pieces (?:are |were |got )?(?:gone|captured|taken|lost)|lost both"
    )
    left = None if is_out else _pieces_left(said) or said.decline()
    taken = said.number(r"(?:captured|collected|took|taken|got|sunk|sank) #", r"#(?: pieces?)? (?:captur|collect)\w+")
    if taken is None or not (is_out or said.has(rf"{_SURVIVES}|last")):
        said.decline()
    rules = ("singularity.last-player", "singularity.winning")
    if left is None:
        said.note(f"off the board, with {taken} collected")
        return fact(
            f"The score is {taken}: a player who is off the board counts only the pieces collected.", *rules[::-1]
        )
    said.note(f"the last player, with {taken} collected and {left[0]} on the board")
    return fact(f"The score is {taken + left[0]}: {taken} collected plus {left[0]} still on the board.", *rules)


def _to_win(said: Said) -> Position:
    """Work back from the best rival's count to what the last player must collect."""
    left = _pieces_left(said) or said.decline()
    own = said.number(r"(?:i|ive)(?: have| already)* (?:captured|collected|got|took|taken) #") or 0
    best = said.number(r"(?:has|had|on|captured|collected|took|got) #", r"# (?:captures|collected)") or said.decline()
    said.note(f"the best rival on {best}; you last, with {counted(left[0], 'piece')} on the board")
    needed = max(best - left[0] - own, 0)
    return fact(
        f"You need {needed}{' more' if own else ''} {'capture' if needed == 1 else 'captures'}: with {left[0]} on "
        f"the board that matches {best}, and the last player "
        "wins a draw.",
        "singularity.last-player",
        "singularity.winning",
    )


def _collected_for(said: Said) -> Position:
    """Work back from the last player's score to the pieces that they collected."""
    left = (_pieces_left(said) or said.decline())[0]
    score = said.number(r"(?:score|total) (?:was|is|of) #", r"scored #", r"# points") or said.decline()
    if score < left:
        said.decline()
    said.note(f"the last player, with a score of {score} and {left} on the board")
    return fact(
        f"The last player collected {score - left}: a score of {score}, less {left} still on the board.",
        "singularity.last-player",
        "singularity.winning",
    )


def _pieces_for(said: Said) -> Position:
    """Work back from the cards that a move earned to the pieces that it moved."""
    cards = said.number(r"# cards") or said.decline()
    said.take_all(r"1 (?:trip|move|go|push)")
    way, rule = (
        ("through the Wormhole", "wormhole")
        if said.has("wormhole")
        else ("over the Event Horizon", "event-horizon-cards")
    )
    said.note(f"{cards} cards for a move {way}")
    return fact(f"{cards} cards take {cards} pieces {way}, as each piece earns one.", f"singularity.{rule}")


def _first_player(said: Said) -> Position:
    rolls = by_person(said, not_before="players?|of us")
    best = [name for name, roll in rolls.items() if roll == max(rolls.values())]
    if len(rolls) < 2 or len(best) > 1 or rolls[best[0]] > facts.number("singularity.components", "die_sides"):
        said.decline()
    said.note(listed(f"{name} rolled {roll}" for name, roll in rolls.items()))
    return fact(
        f"{does(best[0], 'go')} first, as {rolls[best[0]]} is the highest roll; turns then pass to the right.",
        "singularity.first-player",
    )


def _setup(said: Said) -> Position:
    said.take_all(r"2(?: pieces)? each|(?:the|all) 12(?: pieces)?")
    each, in_all = _pieces_each(), facts.number("singularity.components", "pieces")
    wants_spare = said.asks(r"box|left over|unused|spare|leave out|not used|dont use")
    wants_opposing = said.asks(r"captur\w+|collect\w*|enemy|opponents?|opposing|rivals?|other players?")
    wants_own = said.asks(r"(?:do|does) (?:i|each \w+|everyone|we each) (?:get|have|start|take)")

    def say(setup: Setup) -> str:
        pieces, party = setup.counts["pieces"], f"With {setup.players} players"
        if wants_spare and said.asks("colou?rs"):
            return f"{party}, {counted((in_all - pieces) // each, 'colour')} of the {in_all // each} stay in the box."
        if wants_spare:
            return f"{party}, {in_all - pieces} pieces stay in the box, and {pieces} go on START."
        if wants_opposing:
            return f"{party}, there are {pieces - each} opposing pieces to collect, {each} for each other player."
        if wants_own:
            return f"{party}, each has {each} pieces, so {pieces} go on START."
        return f"{party}, {pieces} pieces go on START, {each} for each player."

    return setting_up("singularity", said.need(_PLAYERS), say, "singularity.starting-pieces")


def _pieces_each() -> int:
    return facts.number("singularity.starting-pieces", "pieces_each")


def _players_for(said: Said) -> Position:
    """Work back from the pieces in use, or in the box, to the number of players."""
    pieces, in_all = (
        said.number(r"#(?: \w+)? pieces") or said.decline(),
        facts.number("singularity.components", "pieces"),
    )
    is_spare = said.has(r"box|left over|unused|spare")
    players, odd = divmod(in_all - pieces if is_spare else pieces, _pieces_each())
    if odd or not 2 <= players <= in_all // _pieces_each():
        said.decline()
    said.note(told := f"{pieces} pieces {'in the box' if is_spare else 'in play'}")
    answer = f"With {told} there are {players} players, as each has {_pieces_each()}."
    return fact(answer, "singularity.starting-pieces", "singularity.components")


def _stocks() -> list[Stock]:
    rule = "singularity.components"
    return [Stock(name, f"{name}s?", facts.number(rule, f"{name}s"), (rule,)) for name in ("card", "piece")]


_RESULT = (
    r"whos? ~ (?:wins?|won|takes it)|winner|(?:final )?scores?|total|(?:do|did|does|have|has) \w+ (?:win|won)|result|"
    r"is (?:it|that) a (?:tie|draw)|how many points"
)
_OF_THE_SCORE = (
    "captured captures capture collected collect sunk sank tally score scored standing left ended beat won win plus"
)
SENTENCES = (
    *about_the_table("singularity", "singularity.at-a-glance"),
    Sentence(
        _first_player,
        r"\d+",
        r"who (?:goes|plays|is|moves) 1st|who (?:starts|begins)|(?:go|goes) 1st",
        knows="opening",
    ),
    Sentence(
        _score,
        r"\d+",
        _RESULT,
        unless=r"nobody (?:is |was )?left|same move|own piece (?:in|into)|rolled",
        bare=True,
        knows=_OF_THE_SCORE,
    ),
    Sentence(
        _to_win,
        r"last|surviv\w+",
        r"needs? to (?:win|tie|draw|beat)|fewest",
        knows=f"{_OF_THE_SCORE} leader rival best",
        anyone=True,
    ),
    Sentence(_collected_for, r"last|surviv\w+", r"how many ~~ (?:captur|collect)\w*", knows=_OF_THE_SCORE, anyone=True),
    Sentence(_pieces_for, r"wormhole|horizon", r"how many pieces", knows="drew draw cross crossed"),
    Sentence(_own_score, r"\d+", _RESULT, knows=_OF_THE_SCORE, anyone=True),
    Sentence(_players_for, r"\d+(?: \w+)? pieces", HOW_MANY_PLAY, knows="left stayed"),
    Sentence(
        _setup,
        about=r"\d+|me",
        asks=rf"how many (?:\w+ ){{0,2}}(?:pieces|colou?rs)|{SETTING_UP}|(?:most|max\w*) ~~ (?:collect|captur\w+)",
        unless=r"rolled|stack|group(?! of \d+[,.])|move|dropzone|turn|wormhole|horizon",
        knows="left most",
    ),
    stock_taking(
        _stocks, "cards?|pieces?", unless=rf"{SPACE}|singularity|players|of us|rolled|played", knows="hands between"
    ),
)
