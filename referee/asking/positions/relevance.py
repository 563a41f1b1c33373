"""Whether a result is what the question is about, and whether every number in it is accounted for."""

import re

from referee.asking.positions.known_words import known_words
from referee.asking.positions.patterns import compiled
from referee.asking.positions.readers import ODDS, PLAYERS_STATED
from referee.asking.positions.said import Said
from rules_kb.text.english import SMALL_WORDS
from rules_kb.text.numbers import FIGURE
from rules_kb.text.sentences import SENTENCE_END
from rules_kb.text.words import word_set

_SHORT_MESSAGE = 60
_STORY = 50
_HUGE = re.compile(r"\d{5}")  # No game has such a number, and a reader might count up to it.
_A_FIGURE = (
    rf"{ODDS}|how (?:many|much|far)|where|what (?:do|does) \w+ (?:score|need)|who (?:goes|is) next|whose turn|scores?|"
    r"points"
)
_A_QUARREL = r"wants? to|insists?|reckons?|argu\w+|refus\w+|forgot|instead|again|twice|rules?"
_ABOUT_THE_RULE = (
    r"(?:do|does) \w+ (?:have|need) to|must|instead|optional|1st(?! roll)|before|after \w+|rules?|again|twice|also|"
    r"too|still|choose|refuse|stop|rather|"
    r"wants? to|whose|turn|draw|reshuffle|keep|undo|take (?:it )?back|or (?!not|no)\w+"
)
_OPEN = re.compile(
    r"(?:\w+ )?(?:what|where|which|how m(?:uch|any)|whos? (?:is|gets|has|takes|ends))|\w+(?: \w+){0,2}\W*$"
)
_YES_OR_NO = re.compile(r"(?:do|does|did|is|are|am|must)\b")
_OPINION = (
    r"should (?:i|we) (?!be|have|get|expect|roll|use|deal|add|put|score|start|allow)\w+|better|best(?! card)|"
    r"smart(?:er)?|worth it|strategy|"
    r"tactically|good idea|wise|why|fair|balanced|recommend|fun|house rule|variant"
)
_ELSEWHERE = (
    r"expansion|edition|kickstarter|sleeves?|dollars?|euros?|quid|price|buy|shipping|monopoly|uno|chess|catan|poker|"
    r"yahtzee|warhammer|pokemon|dnd|d and d|5 e|pathfinder|werewolf|coup|avalon|blackjack|craps|backgammon|lottery|"
    r"snakes and ladders|ludo"
)
_BACKGROUND = (
    PLAYERS_STATED,
    r"(?:round|turn|game|page|day|week|table|since|aged?|until|till) #(?:h)?(?! (?:hp|span|points?|cards?)\b)",
    r"#(?:\.\d+)? (?:\w+ )?(?:minutes?|mins?|seconds|secs|years?|yrs?|weeks?|days?|months?|times|nights?|games?|beers?|"
    r"pizzas?|drinks?|pints?|kids|children|friends|cats?|dogs?|bottles?|glasses|cups?|slices?|phones?|adults)",
    r"# (?:hours?|rounds?|turns?) (?:ago|in|into|now|already|earlier|back|running|straight)",
    r"(?:been (?:\w+ ){1,3}|after |argu\w+ (?:\w+ ){0,3})(?:for )?(?:about |like |over |nearly )?# hours?",
    r"1 of (?:us|them|my|our|the|his|her|their|those|these)|1 (?:(?:more|quick|last|other) )?"
    r"(?:thing|question|side|half|way|go|sec)",
    r"(?:in|with|per|on|for) (?:just |only )?1 (?:go|roll|move|turn|round|throw|hit|swing|shot|card|hand)",
    r"(?:the|is|this|that) 1 (?:big|little|giant|going|who|that|with|thing|holding|doing)",
    r"(?:its|it is) (?:nearly|almost|already|gone|past|about) \d+h?|(?:started|began|arrived|got here|leave|bed|"
    r"dinner) (?:at|by) \d+h?(?! hp)",
    r"#(?: of (?:them|us))? (?:ha(?:ve|s) never|(?:are|is) (?:new|drunk|watching|asleep))|# monsters (?:on|in|left)",
    # The asker's own guess at the result.
    r"(?:is (?:that|it)|so thats|(?:do|does) \w+ (?:get|draw|score|roll|take|have|(?:land|end up) on))(?: only| just)?"
    r"(?: a)? "
    r"\d\w*(?: \w+)?(?: or (?:a |just |only )?\d\w*(?: \w+)?)?(?=\?|$| then| right)",
    r"(?<=[.?!,] )\d\w*(?: \w+)? or (?:just |only )?\d\w*(?: \w+)?(?=\?)",
    r"(?:thinks?|reckons?|insists?|i say|(?:he|she) says)(?: \w+){0,4} \d\w*",
    r"(?:the other|all|both|us|you|those|these|which) #(?=$|[,.?!;]| (?:are|were|have|of)\b)",
)
_AFTER_A_BARE_NUMBER = (SMALL_WORDS | word_set("play hours")) - word_set(
    "of more less behind before after back away left each"
)
_ABOUT_RESULTS = SMALL_WORDS | word_set(
    """amount answer bad become call come correct count deal die do end enough figure final finish fit give good happen
    land leave look make mean move new number outcome overall piece place play position put reach result roll round say
    score spot stand stop take tell turn up value win won work game out stay lose lost"""
)


def is_off_topic(text: str, asked: str) -> bool:
    """Say whether the message wants an opinion, is about another game, or is a story that asks for no figure."""
    if _HUGE.search(text):
        return True
    if len(text.split()) > _STORY and not compiled(_A_FIGURE).search(asked):
        return True
    return bool(compiled(_OPINION).search(asked or text) or compiled(_ELSEWHERE).search(text))


def asks_plainly(text: str, asked: str) -> bool:
    """Say whether a short message may be asking only for whatever its position comes to."""
    asks_for_more = compiled(_ABOUT_THE_RULE).search(asked) if asked else compiled(_A_QUARREL).search(text)
    return len(text.split()) <= _SHORT_MESSAGE and not asks_for_more


def is_answered(said: Said, answer: str) -> bool:
    """Say whether an answer speaks of what was asked, for a question in words that its sentence does not know."""
    if not said.asked:
        return True
    spoken = re.findall(r"[a-z]+", " ".join([answer, *said.read, said.text.replace(said.asked, "")]).lower())
    stems = {word[:4] for word in (*spoken, *_ABOUT_RESULTS)}
    strange = [
        word
        for word in re.findall(r"\b[a-z]+\b", said.asked)
        if word[:4] not in stems and word.removesuffix("s") not in stems
    ]
    # An open question, such as "where do I land", is given the benefit of the doubt, and so is a full position.
    least_read, most_strange = (2, 1) if _OPEN.match(said.asked) else (3, 0)
    if len(said.read) > 2:
        most_strange += 1
    things_read = len(said.read) + 1 if said.taken else len(said.read)
    return things_read >= least_read and len(strange) <= most_strange


def is_yes_or_no(asked: str) -> bool:
    """Say whether a question wants a yes or a no, which a request for an input would not be."""
    return _YES_OR_NO.match(asked) is not None


def has_loose_number(said: Said, ignoring: tuple[str, ...]) -> bool:
    """Say whether a number that was not read could change the result."""
    if not FIGURE.search(said.rest):
        return False
    was_read = ["_" in part for part in SENTENCE_END.split(said.rest)]
    for again in sorted(said.taken):
        said.take_all(rf"(?:the|that|those|these|2nd|as|full|all|same|whole) {re.escape(again)}")
    said.take_all(*ignoring, *said.dialect.background, *_BACKGROUND)
    for part, holds_position in zip(SENTENCE_END.split(said.rest), was_read, strict=True):
        for number in FIGURE.finditer(part):
            # Things that no rule knows of, counted in a sentence of their own, are part of the story.
            things = re.match(r" ([a-z]{3,})s\b", part[number.end() :])
            if not things or holds_position or {things[1], things[0].strip()} & known_words():
                return True
    return False


def only_spare_number(said: Said) -> str | None:
    """Return the one unread number, if it is said once and counts no named thing."""
    spare = FIGURE.findall(said.rest)
    if len(spare) != 1 or not spare[0].isdigit() or spare[0] == "1" or FIGURE.findall(said.text).count(spare[0]) > 1:
        return None
    after = re.search(rf"\b{spare[0]}\b(?: ([a-z]+))?", said.rest)
    noun = after[1] if after else None
    return spare[0] if noun is None or noun in _AFTER_A_BARE_NUMBER else None
