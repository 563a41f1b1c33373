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
    """absolutely accident accidentally accidently according ace act actual actually adorable advise afar afraid
    afternoon afterwards agree ah ahh ahoy aim alas alone aloud amazing amount angry annoying anticipate anyhoo anyhow
    anyway anywhere apartment apologies apparent apparently appear appreciate approx approximately argh argue argument
    arrange assume atm attempt attic automatic autumn aw aware awesome awful awkward aye babe bag bang banter barbecue
    bare barely basement basic basically bday beautiful beautifully bedtime beer began begin beginning begun behold
    bench best bet birthday biscuit bit blanket bless blimey bloke bloody blooming board book boring boss bought box boy
    brain brand brave breakfast brilliant bring bro brought bruh brutal btw buddy bunch busy cabin cafe cake calculate
    calculation calm camp campus canteen caravan care careful carpet case casual celebrate certain chance chap chat
    check cheeky cheer cheers child children chill chilly choice christmas chuffed church class classic classroom clean
    cleanly clear clearly clever club coach cocoa coffee colleague combined complete completely confess confident
    confirm confused confusing consider continue control convention cool cosy cottage couch crazy crew crikey crisp
    crowd cup cuppa curious current currently cute damn dang dare darlin darling darn day dear debate decent decide
    declare deduce definitely delighted demonstrate den describe desk desperate determine diary dice die dining dinner
    direct directly disagree discuss dispute doc dog dorm downstairs dreadful drink drunk dude duh dumb dunno eager
    early earn earnest easily easy eat effectively eg eh elderly em embarrassing emphatic english enjoy enquire enquiry
    entire entirely entitled epic er erm especially essentially etc evening event eventually everyday evidently example
    excellent excited excitement exciting excuse expect explain fab fabulous fact fair fairly family famously fancy
    fantastic favour favourite feel fella fellow fiddle fill final finally finished flat folk folks follow forced
    forgive formal fortunately frankly frantic freaking fresh friday friendly frigging full fully fun funny fyi gal
    gamer gang garden gather gee geez general generally gently genuine genuinely gift giggle girl glad glass god goodbye
    goodness gorgeous gosh gotta grab grand grandchildren granted grateful great grin groan group grownup guest gutted
    guy ha haha hall hallway handle handy happy hard head heaven heck held hell hello help hence hereby hey hi hm hmm
    hold holding holiday home honest honestly honey hooray hope hopefully horrible host hosting hotel house howdy hubby
    huh humble hungry hurrah hurry huzzah idea idk ie imagine immediately impatient imply important inclined indeed
    indoors inform innit inquire insist instantly intend intent interesting invite jeez job jolly jot joy keen keep kept
    kettle kid kiddo kind kinda kindly kitchen lad lady laid lame lass later laugh lawn lay learn legally legit
    legitimate legitimately lemonade lesson library lid like likely likewise list literal literally little live lmao lo
    lol long lord lot lounge love lovely luck luckily lucky lunch ma mad madam man manage marvellous match mate math
    maths matter maybe meant meanwhile measly meeting meetup memory mention mere merely merry messy midst mighty mind
    minute mistake mo moan moment monday mood moreover morning muddle mug nah namely naturally naughty neat need needed
    nervous nevertheless newbie nice nicely night nonetheless noob normal normally note notebook notice novice
    numerically numerous obliged obvious obviously occasion octopus offer office official officially oh okey okie old
    omg oof ooh oops opinion ordinarily ordinary original originally ouch ought outdoors outright overheard own pack pal
    paper pardon party patio pedant pedantic pen pencil people perfect perfectly perhaps permissible permit permitted
    person phew physically pick picnic pint pitiful pizza plain plainly plan player pleasant please pleased pls plz
    polite politely ponder poor pop porch practice pray precious precise precisely prefer prepare present presently
    presumably presume pretty probably problem proceed promise promptly proper properly proud pub purely puzzle puzzled
    quarrel query question quibble quick quickly quiet quite quiz rain rainy ran rather read ready real realise realize
    really reason recall receive recent recently reckon record recount regular reliably remain remind rental reply
    report request require required resolve respect respectively resulting retired reunion rightful righto rn robot
    rookie room roughly round rug rule rulebook run sad sadly safe same sandwich sat saturday scenario school scout
    scratch scribble seat sec secondhand secure seem select serious seriously session set settle share sheepish shelf
    shiny show shown sigh sight silly simple simply single sir sit sitting situated situation sleepover sleepy slow slug
    smile smug snack snake snazzy sneaky sob sofa solid somehow soon sorry sort sound specifically spectacular splendid
    squabble stack standard start state status stood straight strange stream strictly stubborn stuck student study stuff
    stupid succeed success successful suddenly suggest sulk sum summer sunday sunny super superb suppose supposed sure
    surely swear sweet sweetheart sweetie table tally tea teacher technical technically tent terrible terribly test
    thank thanks thereby therefore thing think tho thought threw thrift thrilled throw thrown thursday thus thx tidy
    time tiny tipsy tired today together told tonight total totally tough tournament travel treat tried trip troop
    trouble true truly try tuck tuesday typical typically ugh uh ultimately um umm unbox uncertain unclear understand
    unfortunately unlucky unpack unsure unsurprisingly update upset upstairs urgent use used useful usual usually
    utterly vacation valid veranda verify village vs wait wanna want warn wedding wednesday wee weekend weekly weird
    well went whatever whereas whereupon whew whoa whoops whopping wind wine winter wise wish wonder wonderful wondrous
    woo woohoo word worm worried worry worth wow wretched write wrote ya yall yard yay yeah year yep yes yesterday yikes
    yn yo young youngest youth yuck yup"""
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
    r"the whole (?:time|game|thing|deck|pack|box|set|table|circle|ring|group)|how many different(?= people| players)",
    r"(?:rounds?|turns?|laps?) (?:have |has )?(?:passed|elapsed|gone by)|2nd hand (?:copy|game|box|set)",
    r"(?:mid|middle of the|end of(?: the)?) game|(?:crossing|passing|finishing on|landing on) nothing special",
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
    r"(?:supper|dinner|lunch|tea|bedtime|the (?:bus|train|taxi))(?: is| comes| leaves)? at \d+h?|1 (?:copy|box|set)",
    r"(?:is|are) #(?= missing)",
    # The asker's own guess at the result.
    r"(?:is (?:that|it)|so thats|(?:do|does) \w+ (?:get|draw|score|roll|take|have|(?:land|end up) on))(?: only| just)?"
    r"(?: a)? \d\w*(?: \w+)?(?: or (?:a |just |only )?\d\w*(?: \w+)?)?(?=\?|$| then| right)",
    r"(?<=[.?!,] )\d\w*(?: \w+)? or (?:just |only )?\d\w*(?: \w+)?(?=\?)",
    r"(?:thinks?|reckons?|insists?|i say|(?:he|she) says)(?: \w+){0,4} \d\w*",
    r"(?:the other|all|both|us|you|those|these|which) #(?=$|[,.?!;]| (?:are|were|have|of)\b)",
)
"""Numbers that are no part of a position."""
