"""What is known to leave a result as it is, in any game. A word that is not here, and was not read, makes a guess.

Add a word only if no position could turn on it. One that matters in some questions belongs to the game's `Dialect`,
or to the `Sentence` that it cannot affect.
"""

from rules_kb.text.words import word_set

NEGATIONS = word_set(
    """aint arent cannot cant couldnt didnt doesnt dont hadnt hasnt havent isnt neither never no nobody non none nor not
    nothing nowhere shouldnt wasnt werent without wont wouldnt"""
)
"""Each of these must be read where it stands, however often it is said."""

CHANGING = word_set(
    """2nd 3rd 4th 5th sixth seventh eighth ninth tenth additional again another apart besides both double except extra
    fewer further half instead last less loser minus more opposite other others plus previous quarter rest reverse
    several spare third thrice triple twice unless whole wrong"""
)
"""These change a count or pick out another thing, even in a place where a word would otherwise only describe."""

GRAMMAR = word_set(
    """a about after ago all along already also altogether am and any anybody anyone anything are around as at be because
    been before being between but by can could did do does doing done down during each either even ever every everybody
    everyone everything for from get gets getting go goes going gone gonna got gotten had has have having here heres how
    hows i id if ill im in into is it itll its itself ive just lets many may me might mine much my myself now of on once
    ones only onto or our ours ourselves out over per re shall since so some something still such than that thats the
    then there theres these this those though till to too until up upon us very was we wed were weve what whats when
    where wheres whether which while who whom whos whose will with would yet you youd youll your youre yours youve"""
)

OF_A_RESULT = word_set(
    """able allow allowed alright amount answer bad become call come came correct count enough end exact exactly figure
    final fine finish fit give gave given good happen land leave legal look make made mean move new number ok okay
    outcome overall place play position possible possibly put reach result right roll say said spot stand stay stop take taken
    tell took total turn value verdict way work 1st"""
)
"""These ask for whatever a position comes to, without naming anything more."""

TABLE_TALK = word_set(
    """absolutely accident accidentally accidently according actual actually afternoon afraid agree ah ahh alas almost
    alone amazing annoying anyhow anyway anywhere apologies apparently appear appreciate approx approximately argh argue argument
    ask assume atm aw awesome awful awkward basic basically bday beautiful beer begin began beginning begun believe best
    birthday bit blimey bloody board book boring box brand brave brilliant bro bruh btw buddy cafe calculate calm camp
    care careful case certain chance check cheers christmas class classroom clean clear clearly clever club coffee
    colleague combined complete completely confirm confused confusing consider cool couch crazy curious current
    currently cute damn dang darling darn day dear debate decide definitely die dice dinner dude dumb duh early easy eg
    eh em english entire entitled er erm especially etc evening everyday excited excuse expect explain fab fact fairly
    family fancy fantastic feel fella final finally folks follow forget forgive forgot fortunately frankly free fresh
    friendly fully funny fyi game gang gather gee general generally genuinely glad god goodness gosh gotta grand grateful
    great group guess guy ha haha hall hand happy hard head hear heck hell hello help hence hey hi hm hmm holiday
    home honest honestly hooray hope hopefully horrible house huh hurry idea idk ie imagine immediately indeed innit
    insist intend interesting job kid kind kinda kindly kitchen know knew known lad lady later learn legit library like
    likely literally little live lmao lol long lord lot love lovely luck luckily lucky lunch ma madam man manage match
    mate math maths matter maybe meanwhile meant measly mention mere merely mighty mind minute mistake moment morning
    nah naturally nearly neat need needed nice nicely night normal normally note notice obviously office oh old omg
    oof ooh oops ordinary original originally ought ouch pal pardon party people perfect perfectly perhaps permit
    permitted person phew pizza plain plan player please pleased pls plz poor precise precisely present presently
    presumably pretty probably problem proper properly pub query question quick quickly quite rather read ready real
    really recall reckon regular remember remind request require required respectively rn room roughly round rule
    rulebook sadly safe same saturday school scout sec see seem seen session set settle silly simple simply single sir
    sit sat sitting situation somehow soon sorry sort specifically standard start stood straight strange stuff stupid
    suddenly sunday super suppose supposed sure surely sweet table tea teacher technically terrible thank thanks
    therefore thing think thought tho thus thx time tiny tired today together told tonight totally tough tried troop
    true truly trust try typical typically ugh uh um umm uncertain unclear understand unfortunately unlucky unsure urgent
    use used usual usually valid verify wait wanna want weekend weird well went whoa whoops whopping wish wonder wonderful
    woo worried worry wow ya yall yay yeah year yep yes yesterday yo young yup"""
)
"""The words in which a position is told, in any voice. Their plurals and other endings are harmless too."""

PHRASES = (
    r"or (?:not|no)(?=$|[,.?!])|yes or no|, no\?|no idea|no clue|(?:not|never) (?:sure|certain|played)|oh no|no way",
    r"(?:dont|do not|cant|cannot) (?:know|remember|recall|understand|agree|decide|work it out|count|add)",
    r"(?:isnt|arent|doesnt|dont|cant|wont|didnt|wasnt) (?:it|i|we|he|she|they|there)(?=\?|$)",
    r"nothing (?:special|else|fancy|unusual|in the way)(?: \w+ that)?|no (?:cards?|powers?|specials?) (?:played|used)",
    r"should (?:\w+ ){0,2}(?:be|have|get|expect|roll|use|deal|add|put|score|start|allow|go|take|draw|hold|stay|move)",
    r"(?:what|how \w+(?: \w+){0,3}) (?:(?:do|does|would|will) \w+ (?:have|need) to|must|should)",
    r"last (?:night|week|question|thing|turn|round|time)|(?:1 )?more (?:thing|question)|each other|the whole (?:time|game|thing)",
    r"double check\w*|left to right|(?:2nd|3rd|4th|5th|last|another) (?:language|game|time playing|round of the)",
)
"""Turns of speech that hold a negation or a word of change, and mean neither."""

NUMBERS = (
    r"#(?= (?:players?|people|persons?|of us|playing)\b)|(?:group|table|party|game) of #",
    r"(?:round|turn|game|page|day|week|table|since|aged?|until|till) #(?:h)?(?! (?:hp|span|points?|cards?)\b)",
    r"#(?:\.\d+)? (?:\w+ )?(?:minutes?|mins?|seconds|secs|years?|yrs?|weeks?|days?|months?|nights?|games?|beers?|"
    r"pizzas?|drinks?|pints?|cats?|dogs?|bottles?|glasses|cups?|slices?|phones?)",
    r"# (?:hours?|rounds?|turns?) (?:ago|in|into|now|already|earlier|back|running|straight)",
    r"(?:been (?:\w+ ){1,3}|after |argu\w+ (?:\w+ ){0,3})(?:for )?(?:about |like |over |nearly )?# hours?",
    r"1 of (?:us|them|my|our|the|his|her|their|those|these)|1 (?:(?:more|quick|last|other) )?"
    r"(?:thing|question|side|half|way|go|sec)",
    r"(?:in|with|per|on|for) (?:just |only )?1 (?:go|roll|move|turn|round|throw|hit|swing|shot|card|hand)",
    r"(?:the|is|this|that) 1 (?:big|little|giant|going|who|that|with|thing|holding|doing)",
    r"(?:its|it is) (?:nearly|almost|already|gone|past|about) \d+h?|(?:started|began|arrived|got here|leave|bed|"
    r"dinner) (?:at|by) \d+h?(?! hp)",
    r"#(?: of (?:them|us))? (?:ha(?:ve|s) never|(?:are|is) (?:new|drunk))|# monsters (?:on|in|left)",
    # The asker's own guess at the result.
    r"(?:is (?:that|it)|so thats|(?:do|does) \w+ (?:get|draw|score|roll|take|have|(?:land|end up) on))(?: only| just)?"
    r"(?: a)? \d\w*(?: \w+)?(?: or (?:a |just |only )?\d\w*(?: \w+)?)?(?=\?|$| then| right)",
    r"(?<=[.?!,] )\d\w*(?: \w+)? or (?:just |only )?\d\w*(?: \w+)?(?=\?)",
    r"(?:thinks?|reckons?|insists?|i say|(?:he|she) says)(?: \w+){0,4} \d\w*",
    r"(?:the other|all|both|us|you|those|these|which) #(?=$|[,.?!;]| (?:are|were|have|of)\b)",
)
"""Numbers that are no part of a position."""
