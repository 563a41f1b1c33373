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
    """2nd 3rd 4th 5th sixth seventh eighth ninth tenth additional again almost another apart besides both double except
    extra fewer further half instead last less loser minus more nearly opposite other others previous quarter rest
    reverse several spare third thrice triple twice unless whole wrong"""
)
"""These change a count or pick out another thing, even in a place where a word would otherwise only describe."""

GRAMMAR = word_set(
    """a about after ago all along already also altogether am and any anybody anyone anything are around as at be
    because been before being between but by can could did do does doing done down during each either even ever every
    everybody everyone everything for from get gets getting go goes going gone gonna got gotten had has have having here
    heres herself himself how hows i id if ill im in into is it itll its itself ive just lets many may me might mine
    much my myself now of on once ones only onto or our ours ourselves out over per plus re shall since so some
    something still such than that thats the then there theres these this those though till to too until up upon us very
    was we wed were weve what whats when where wheres whether which while who whom whos whose will with would yet you
    youd youll your youre yours youve"""
)

OF_A_RESULT = word_set(
    """able allow allowed alright amount answer bad become call come came correct count enough end exact exactly figure
    final fine finish fit game give gave given good happen land leave legal look make made mean move necessary new
    number ok okay outcome overall place play position possible possibly put reach result right roll say said spot stand
    stay stop take taken tell took total turn value verdict way work 1st"""
)
"""These ask for whatever a position comes to, without naming anything more."""

TABLE_TALK = word_set(
    """absolutely accident accidentally accidently according ace act actual actually adorable advise afraid afternoon
    afterwards agree ah ahh ahoy aim alas alone amazing amount angry annoying anyhoo anyhow anyway anywhere apologies
    apparent apparently appear appreciate approx approximately argh argue argument arrange assume atm attempt automatic
    aw aware awesome awful awkward babe bang bare barely basic basically bday beautiful beautifully bedtime beer began
    begin beginning begun behold best bet birthday bit bless blimey bloody board book boring boss bought box brain brand
    brave brilliant bring bro brought bruh brutal btw buddy busy cabin cafe cake calculate calm camp campus care careful
    case celebrate certain chance check cheeky cheer cheers chill chilly choice christmas church class classic classroom
    clean cleanly clear clearly clever club coffee colleague combined complete completely confident confirm confused
    confusing consider continue control convention cool cosy couch crazy crew crowd cup curious current currently cute
    damn dang dare darling darn day dear debate decide declare definitely delighted describe desperate determine dice
    die dinner direct directly disagree discuss dispute dog drink drunk dude duh dumb dunno eager early earn easy eg eh
    elderly em embarrassing english enjoy enquire entire entitled epic er erm especially etc evening event eventually
    everyday evidently example excellent excited exciting excuse expect explain fab fact fair fairly family fancy
    fantastic favour favourite feel fella fellow final finally finished flat folks follow forced forgive formal
    fortunately frankly fresh friday friendly full fully fun funny fyi gang garden gather gee general generally gently
    genuine genuinely gift glad glass god goodness gosh gotta grab grand granted grateful great group grownup guest guy
    ha haha hall handle happy hard head heck held hell hello help hence hey hi hm hmm hold holding holiday home honest
    honestly hooray hope hopefully horrible host hosting house huh hungry hurry huzzah idea idk ie imagine immediately
    imply important indeed inform innit inquire insist instantly intend intent interesting invite job jolly keen keep
    kept kid kind kinda kindly kitchen lad lady laid lame later lay learn legit lesson library like likely likewise list
    literally little live lmao lol long lord lot lounge love lovely luck luckily lucky lunch ma mad madam man manage
    marvellous match mate math maths matter maybe meant meanwhile measly meeting meetup memory mention mere merely messy
    mighty mind minute mistake moment monday mood morning muddle nah naturally naughty neat need needed nervous newbie
    nice nicely night noob normal normally note notice novice numerous obliged obviously occasion octopus offer office
    official officially oh okey old omg oof ooh oops opinion ordinarily ordinary original originally ouch ought outright
    overheard own pal paper pardon party pedant pedantic people perfect perfectly perhaps permit permitted person phew
    physically pick pint pizza plain plainly plan player please pleased pls plz polite politely poor pop practice pray
    precise precisely prefer prepare present presently presumably pretty probably problem proceed promise proper
    properly proud pub purely puzzle puzzled query question quick quickly quiet quite rain rainy ran rather read ready
    real realise realize really reason recall receive recent recently reckon record regular reliably remain remind reply
    report request require required resolve respect respectively retired reunion rightful rn robot rookie room roughly
    round rule rulebook run sad sadly safe same sat saturday school scout scratch seat sec secure seem select serious
    seriously session set settle share shiny show shown sight silly simple simply single sir sit sitting situated
    situation sleepover sleepy slow slug smile snack snake sofa solid somehow soon sorry sort sound specifically stack
    standard start state status stood straight strange stream strictly stuck student study stuff stupid succeed success
    successful suddenly suggest sum sunday super suppose supposed sure surely swear sweet table tally tea teacher
    technical technically terrible test thank thanks thereby therefore thing think tho thought threw throw thrown
    thursday thus thx tidy time tiny tired today together told tonight total totally tough tournament travel treat tried
    trip troop true truly try tuesday typical typically ugh uh um umm uncertain unclear understand unfortunately unlucky
    unsure unsurprisingly update upset urgent use used useful usual usually vacation valid verify vs wait wanna want
    warn wedding wednesday weekend weird well went whatever whereas whereupon whoa whoops whopping wind wine wise wish
    wonder wonderful woo woohoo word worm worried worry worth wow write wrote ya yall yay yeah year yep yes yesterday
    yikes yn yo young youngest youth yup"""
)
"""The words in which a position is told, in any voice. Their plurals and other endings are harmless too."""

OF_THE_STORY = word_set(
    """announce ask believe choose chose chosen claim forget forgot guess hear knew know known name remember saw see
    seen shout speak spoke trust yell"""
)
"""These are harmless while a position is told. In the question itself they ask for something else: "how many know?"."""

PHRASES = (
    r"or (?:not|no)(?=$|[,.?!])|yes or no|y ?/ ?n|, no\?|no idea|no clue|not (?:sure|certain)|"
    r"never played(?= (?:it|this|before)\b)|oh no|no way",
    r"(?:dont|do not|cant|cannot) (?:know|remember|recall|understand|agree|decide|work it out|count|add)",
    r"(?:isnt|arent|doesnt|dont|cant|wont|didnt|wasnt) (?:it|i|we|he|she|they|there)(?=\?|$)",
    r"nothing (?:special|else|fancy|unusual|in the way)(?: \w+ that)?|no (?:cards?|powers?|specials?) (?:played|used)",
    r"should (?:\w+ ){0,2}(?:be|have|get|expect|roll|use|deal|add|put|score|start|allow|go|take|draw|hold|stay|move)",
    r"(?:what|how \w+(?: \w+){0,3}) (?:(?:do|does|would|will) \w+ (?:have|need) to|must|should)",
    r"last (?:night|week|question|thing|turn|round|time)|(?:1 )?more (?:thing|question)|each other|"
    r"the whole (?:time|game|thing)",
    r"(?:do|did) (?:you|u|anyone) know|at (?:most|least)(?=$|[,.?])|free for all|any use|so far|"
    r"age[ds](?= (?:from )?_)|nobody (?:has )?moved|(?:y|yes) / (?:n|and|no)|"
    r"(?:how many|which|all|any|each|both|some) of them|"
    r"double check\w*|left to right|(?:2nd|3rd|4th|5th|last|another) (?:language|game|time playing|round of the)",
)
"""Turns of speech that hold a negation or a word of change, and mean neither."""

NUMBERS = (
    r"#(?= (?:players?|of us|playing|people playing)\b)|(?:are|were|with|theres) # people|"
    r"(?:group|table|party|game) of #",
    r"age[ds] (?:from )?\d+(?: to|-| and) ?\d+",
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
    r"(?:is|are) #(?= missing)",
    # The asker's own guess at the result.
    r"(?:is (?:that|it)|so thats|(?:do|does) \w+ (?:get|draw|score|roll|take|have|(?:land|end up) on))(?: only| just)?"
    r"(?: a)? \d\w*(?: \w+)?(?: or (?:a |just |only )?\d\w*(?: \w+)?)?(?=\?|$| then| right)",
    r"(?<=[.?!,] )\d\w*(?: \w+)? or (?:just |only )?\d\w*(?: \w+)?(?=\?)",
    r"(?:thinks?|reckons?|insists?|i say|(?:he|she) says)(?: \w+){0,4} \d\w*",
    r"(?:the other|all|both|us|you|those|these|which) #(?=$|[,.?!;]| (?:are|were|have|of)\b)",
)
"""Numbers that are no part of a position."""
