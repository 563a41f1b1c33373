- id: clockdown.dispute.roster
  kind: dispute
  title: Which ordinary roles exist
  standing: component
  likelihood: high
  answer: The rulebook does not list which power and weakness pairings are printed on the cards.
  text: |
    Three powers and three weaknesses make nine possible roles. But the 17 cards include two Singularities, two Pluralities and the Paradox, which leaves 12, or six for each team. So neither team can have all nine.

    The two colours may have the same six or different ones. The rulebook names only a Foam Cadet and a Red Chrono Caster.
  source: Components; Setup-Roles; Player Roles
  rules: [clockdown.team-roles, clockdown.components, clockdown.choosing-roles, clockdown.break-action]
  reason: Look through your 12 ordinary cards once, note the six in each colour, and tell everyone before you deal.
  asks:
    - which power and weakness combinations are in the box
    - do all nine combinations exist
    - is there a blue Tele Cadet card
    - full list of the 17 role cards
    - do red and blue have the same roles
    - which six roles does each team have
    - nine pairings but only twelve cards
    - which combos are missing from the deck
    - is there a Foam Scope in both colours
    - he guessed a role and I don't think that card even exists
    - exact card list
    - are any role cards duplicated
    - I want to guess that Tom is a blue chrono scope, but was that pairing ever printed
    - three talents times three flaws is nine, yet each colour has six foot soldiers, which are left out
    - we found a red tele caster but no blue one, are the colours meant to differ
    - Ella is writing a crib of every two word character that really exists, is there an official list

- id: clockdown.dispute.role-selection
  kind: dispute
  title: How the extra roles are picked
  standing: silent
  likelihood: high
  answer: The rulebook does not say how the ordinary roles are picked, or whether players are told which are in the game.
  text: Setup says how many Red and Blue cards to add, but not which ones or who may see them. That matters for Break calls. With six players only two ordinary cards are in play, but if nobody knows which, they could be any of 12.
  source: Setup-Roles
  rules: [clockdown.choosing-roles, clockdown.dealing-roles, clockdown.break-action]
  readings:
    - id: open-mirrored
      name: Open and matching
      ruling: Pick the ordinary roles face up, and give both teams the same ones as far as the cards allow.
      case: Everyone knows what a Break call could name, and neither team gets better powers.
    - id: open-free
      name: Open, any mix
      ruling: Pick the ordinary roles face up, in any mix, with the same number for each team.
      case: The rulebook asks only for teams of equal size.
    - id: unseen
      name: Drawn unseen
      ruling: Draw each team's ordinary roles at random, and let nobody see which were added.
      case: Players are meant to start out knowing almost nothing.
  reason: If nobody knows which roles are in play, a Break call is little more than a lottery.
  asks:
    - do we choose the ordinary roles face up or at random, and must the teams match
    - do we pick the extra roles or draw them at random
    - does everyone know which roles are in the game
    - should both teams get the same roles
    - are the added roles public
    - who chooses which ordinary roles go in
    - can we look at the leftover cards
    - do the red and blue roles have to match
    - should I announce the roles in play before dealing
    - can we choose the filler roles in secret
    - mirror the roles between teams
    - how can I guess a Break if I don't know which cards went in
    - can red have a Chrono if blue doesn't
    - we need two more foot soldiers per colour, do I hand pick them or take them blind
    - Ben built the pack in secret and won't say which characters he added, should we be told
    - red got all the stunning talents and blue got none, were the sides supposed to mirror each other
    - Nina is leafing through the unused identities to see what's in play, is that allowed

- id: clockdown.dispute.repeat-failure
  kind: dispute
  title: The same player failing twice
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether a team loses when the same player fails a second capture.
  text: After your failed capture, your team loses if "someone else" on it fails one. Nothing is said about you failing again. Read word for word, that lets a player who is already revealed keep trying at no risk of a second strike.
  source: "Alternative Turn Action #2: Capture!"
  rules: [clockdown.failed-capture, clockdown.capture]
  readings:
    - id: teammate-only
      name: Only a teammate's failure
      ruling: Play goes on when the same player fails a second capture. A team loses only when a second, different member fails one.
      case: The rule says "someone else", and gives no penalty for a repeat.
    - id: anyone
      name: Any second failure
      ruling: A team loses on its second failed capture, even if the same player made both.
      case: Otherwise one revealed player can try a capture every turn, and failing costs their team nothing more.
  reason: It is what the rule says. It does give the revealed player unlimited tries, so agree on it before you deal.
  asks:
    - the same man has now guessed wrong twice and nobody else on his side has, do they lose
    - he's already revealed so he thinks he can keep grabbing for free
    - does the second miss have to be a different teammate
    - what if the same player fails a capture twice
    - I already failed a capture so can I try again
    - do we lose if I get it wrong a second time myself
    - does my own second failed capture count
    - can one person keep guessing captures forever
    - does it have to be someone else who fails
    - same guy grabbed the wrong person again
    - unlimited capture attempts once I'm revealed
    - two failed captures both by me
    - she has missed two captures herself so is her team out
    - repeat failed capture by one player
    - I'm already exposed so are my captures free now
    - does the second wrong capture have to come from a different teammate
    - Leo made a bad arrest earlier and has just made another himself, has his side lost
    - I've already been unmasked for one wrong grab, can I keep pouncing every go without risk
    - both of our side's blunders were mine and nobody else's, is that still two strikes
    - Zoe says only a different person's mistake sinks her team, so she's trying a third time, can she
    - the same girl has nabbed two innocents in a row, does that end it
    - I'm already revealed from one bad grab, can I keep trying every turn
    - Dan blew a capture twice himself, nobody else did

- id: clockdown.dispute.broken-gap
  kind: dispute
  title: Neighbours across a broken player
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether the players on either side of a broken player become adjacent to each other.
  text: A broken player is left out of adjacency. That could mean the circle closes up around them, or that they leave an empty place. It decides whether you can capture the next person along, and whether you can hit that person with the die.
  source: Breaking the Continuum; Adjacency
  rules: [clockdown.broken-not-adjacent, clockdown.broken, clockdown.capture-needs-adjacency, clockdown.capture, clockdown.no-hitting-neighbours]
  pair: [clockdown.broken, clockdown.capture-needs-adjacency]
  readings:
    - id: close-up
      name: Skip over them
      ruling: The nearest unbroken player on each side is your neighbour, past anyone who is broken. You can capture that unbroken player, and cannot hit them.
      case: The capture rule speaks of two adjacent players, and a broken player is not counted.
    - id: leave-gap
      name: They leave a gap
      ruling: A broken player leaves an empty place, and you have no neighbour on that side. You can hit the unbroken player beyond them, but cannot capture that player.
      case: The rulebook takes adjacency away from the broken player, and never hands it to anyone else.
  reason: The capture rule expects you to have two neighbours, and this is what makes breaking a bodyguard worth doing.
  asks:
    - the person between us is sitting down, can I grab the one on the far side
    - I hit the player beyond my broken neighbour and she says we're now adjacent
    - does the ring close up over someone who's out of action
    - can I capture past a broken player
    - my neighbour is broken so is the next person adjacent
    - does the circle close up around a broken player
    - do we skip over someone sitting down to find my neighbour
    - does a broken player leave a gap
    - can I reach over the guy who is sat down and grab the one behind him
    - I broke the bodyguard so can I capture the next one along
    - are the people either side of a broken player next to each other
    - can I hit the player just beyond my broken neighbour
    - does a broken player block a capture on the person past them
    - two people in a row have stepped back so who am I next to
    - does a Scope show the next person along if a neighbour is broken
    - the guard between me and their chief is on the floor, can I now nab the chief
    - Jack on my left is stunned, so does Ava beyond him become my neighbour
    - Raj leaned over a crouching player to arrest me, were we really next to each other
    - I threw at the first standing person past the one sitting beside me, was she too close to hit
    - with Kim knocked down, do I have nobody on that side or the next one along
    - the guy between us is sitting down, can I grab her over him
    - with him sitting, is the next one along close enough to capture or far enough to hit
    - who is my new neighbour, further along, when the person beside me is broken

- id: clockdown.dispute.what-is-a-hit
  kind: dispute
  title: What counts as a hit
  standing: silent
  likelihood: high
  answer: The rulebook does not say what counts as a hit, or whether players may dodge or catch the die.
  text: Every face acts on the players you hit, and the rules expect that there may be several. They never mention bounces, slow rolls, dodging or catching.
  source: Play; The faces on the ClockDown die
  rules: [clockdown.turn, clockdown.die-faces]
  readings:
    - id: any-contact
      name: Any touch counts
      ruling: Any touch before the die stops is a hit, even on a bounce or on clothes, except on the thrower's neighbours. Keep your feet planted, and do not dodge or catch it.
      case: The rules allow rolling and speak of several players being hit, which needs bounces to count.
    - id: first-contact
      name: First touch only
      ruling: Only the first player the die touches is hit, or the first players if it touches them at the same moment.
      case: It is easy to judge, and rewards a good aim.
    - id: dodge-or-catch
      name: Dodge or catch it
      ruling: Any touch is a hit, but players may dodge the die, and a clean catch cancels the hit.
      case: Nothing tells players to stand still.
  reason: The rules keep speaking of more than one player being hit, and a throw is worth little if everyone can step aside.
  asks:
    - she keeps jumping over the die or catching it
    - it only brushed his clothes, does that count
    - are people allowed to step out of the way
    - what counts as a hit
    - can I dodge the die
    - am I allowed to catch the die
    - does a bounce count as a hit
    - it only brushed my shoe so was I hit
    - does it count if it hits the floor first
    - can I jump out of the way
    - does touching my clothes count
    - the die rolled slowly into my foot
    - can I block the throw for a teammate
    - do ricochets count
    - is only the first person touched hit
    - Lee ducked and the cube sailed over him, is he allowed to avoid it
    - the block bounced twice, trickled along and nudged Maya's trainer, has she been struck
    - Dan grabbed it out of the air with both hands and says he's safe, is he
    - it just skimmed the hem of Ella's skirt and she says that's not contact, who's right
    - I aimed at Tom but it rebounded off the wall onto Ben, does Ben count
    - it rolled along the floor and touched her shoe, does that count
    - she caught the die
    - it only brushed her sleeve
    - am I allowed to duck
    - it only reached the second person on the rebound, is that a hit

- id: clockdown.dispute.adjacent-ricochet
  kind: dispute
  title: Hitting a neighbour and someone else
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether touching a neighbour spoils the whole throw or only that one hit.
  text: If you hit an adjacent player, "nothing happens". When the same throw also hits a legal target, that could mean nothing happens to the neighbour, or nothing happens at all.
  source: Play; Adjacency
  rules: [clockdown.no-hitting-neighbours, clockdown.turn]
  readings:
    - id: ignore-neighbour
      name: Ignore the neighbour
      ruling: When the die touches your neighbour and someone else, the other hits still count, and nothing happens to the neighbour.
      case: The faces deal with each hit player separately.
    - id: void-throw
      name: Whole throw is void
      ruling: If the die touches one of your neighbours, the throw does nothing to anybody.
      case: The rule says that nothing happens, and makes no exception for other players hit.
  reason: Effects are carried out one player at a time, so one bad touch need not undo the rest.
  asks:
    - it clipped the person beside me and went on to hit my real target, is the whole throw void
    - it bounced back into my neighbour after a good hit
    - the die hit my neighbour and then someone else
    - does clipping a neighbour cancel the whole throw
    - it bounced off my target into the person next to me
    - I hit one adjacent and one non-adjacent player
    - do the other hits still count if I touched my neighbour
    - ricochet off an adjacent player
    - is the entire roll void if it grazes the guy beside me
    - does nothing happens mean for everyone or just the neighbour
    - the die rebounded onto my neighbour after a good hit
    - can I bank the die off my neighbour to hit another player
    - hit two people and one of them was next to me
    - neighbour got in the way but it still reached my target
    - my throw grazed Nina at my elbow and went on to strike Leo opposite, does Leo still count
    - it got Omar fair and square, then rolled back onto the girl beside me, is everything cancelled
    - Zoe says I'm off the hook because the cube touched the thrower's neighbour before me, am I
    - two were struck, one far away and one flanking me, do I still use the result on the far one
    - it grazed the person beside me on the way to my target

- id: clockdown.dispute.miss-or-cocked
  kind: dispute
  title: A miss or a tilted die
  standing: silent
  likelihood: high
  answer: The rulebook does not say what happens when the die hits nobody or does not land flat.
  text: The turn rules assume that the die hits somebody and shows one clear face. They give no second throw, and do not forbid one either.
  source: Play
  rules: [clockdown.turn, clockdown.die-faces]
  readings:
    - id: miss-spent
      name: A miss ends your turn
      ruling: A throw that hits nobody does nothing, and uses up your turn. If the die lands tilted, keep the players it hit and roll again only to get a face.
      case: Aiming is part of the game, but a die leaning on a shoe is nobody's fault.
    - id: always-spent
      name: Never throw again
      ruling: You get one throw. If it misses or shows no clear face, your turn is over.
      case: The rulebook never offers a second throw.
    - id: throw-again
      name: Throw again
      ruling: If the die hits nobody or lands tilted, take the whole throw again.
      case: Poor throwers still get to do something every turn.
  reason: It keeps aim important without taking away a fair hit.
  asks:
    - the throw touched nobody, does she go again or is her turn over
    - it stopped tilted against something between two faces
    - what if I don't hit anyone
    - what if I miss everyone
    - do I get to throw again if I miss
    - the die didn't hit anybody
    - is my turn over after a miss
    - cocked die
    - the die landed on its edge
    - it's leaning against someone's leg so which face counts
    - can I reroll a bad throw
    - my throw went wide and rolled out of the circle
    - the die is tilted against the sofa
    - I whiffed completely so do I get another go
    - do I keep my hits if we re-roll a wonky die
    - missed throw
    - I flung it between two people and it touched no one, may I have another try
    - the cube ended up propped on a chair leg with two sides showing, what do we do
    - Jack's throw fell short of everybody and he's picking it up again, isn't his go finished
    - I struck Ava but the block is wedged at an angle in the grass, do I redo the whole thing
    - I rolled Power but the die hit nobody
    - it came up Trap and missed everyone, does anything happen
    - does the face still count if I hit no one
    - I got Swap without hitting anybody
    - my throw hit nobody, is that my turn gone
    - missed completely, do I rethrow

- id: clockdown.dispute.face-optional
  kind: dispute
  title: Declining the face you rolled
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether the thrower may decline to carry out the face.
  text: The turn rules say that you "get to" do something, which sounds like a choice. Each face is then written as an order. It matters most on Power, because using a power gives away part of your role.
  source: Play; The faces on the ClockDown die
  rules: [clockdown.turn, clockdown.die-faces, clockdown.power]
  readings:
    - id: compulsory
      name: You must do it
      ruling: You must carry out the face you rolled, on every player you hit.
      case: Each face is written as an instruction.
    - id: optional
      name: You may decline
      ruling: The thrower may decline to use the face, and the turn then ends.
      case: Something you "get to" do is a reward, not a duty.
  reason: The faces are instructions, and being forced to give things away is what lets people work out roles.
  asks:
    - do I have to use Move if I roll it
    - I don't want to move her anywhere, can I leave it
    - using my power would give me away, may I decline
    - must I carry out what I rolled
    - do I have to use the face I rolled
    - can I decline my roll
    - is using my power optional
    - I rolled Power but don't want to give away my role
    - can I choose not to move the person I hit
    - is the die result mandatory
    - can I skip the effect
    - must I Swap if I like where everyone is
    - can I pass on using Chrono because I hit my teammate
    - can I apply the face to only some of the people I hit
    - he refuses to use his power
    - can I do nothing after seeing the roll
    - I got the switch result but everyone is exactly where I want them, can I leave it
    - Raj rolled his skill and says he'd rather not use it, can we make him
    - using my talent would floor my own ally, am I forced to go through with it
    - I struck two people but only want to shift one of them, may I let the other off
    - can I just not move anyone when I roll move

- id: clockdown.dispute.multi-hit-order
  kind: dispute
  title: Order of several hits
  standing: silent
  likelihood: high
  answer: The rulebook does not say in what order to deal with several players hit by one throw.
  text: A face applies to each player hit, but no order is given. The order can change where people end up, and who is beside a Scope when they show their card. It comes up most in a big circle.
  source: The faces on the ClockDown die; Player Roles
  rules: [clockdown.die-faces, clockdown.turn, clockdown.trap, clockdown.role-weakness]
  readings:
    - id: thrower-chooses
      name: Thrower picks the order
      ruling: The thrower deals with the players hit one at a time, in any order. Who was hit is fixed when the die stops.
      case: The thrower already makes the other choices on a turn.
    - id: contact-order
      name: In the order hit
      ruling: Deal with the players hit one at a time, in the order that the die touched them.
      case: It follows what really happened, and gives the thrower no extra control.
    - id: simultaneous
      name: All at once
      ruling: All the effects happen together, judged from where everyone stood when the die stopped.
      case: One throw is one event, so nobody should gain from the order.
  reason: Nobody reliably remembers the order in which a bouncing die touched people.
  asks:
    - it hit three people and it matters who is dealt with first
    - I hit two people so who goes first
    - what order do multiple hits resolve in
    - can I choose the order of the players I hit
    - do several hits happen at the same time
    - Trap hit three players so whose weakness is first
    - two people both have to move to my right so who is closer
    - does the first person touched get resolved first
    - sequence for swapping several players
    - does the Scope show before or after the Cadet breaks
    - simultaneous effects
    - who do I move first when the die hit a few people
    - resolve order on a multi-hit
    - Kim and Lee were both snared by one throw, which of them does their forfeit first
    - I have three people to shift and the sequence changes where they end up, do I decide it
    - one victim has to sit and the other shows his neighbours, does the sitting happen before the showing
    - Maya says I must deal with her first because the cube reached her before Dan, must I

- id: clockdown.dispute.ticktock-step
  kind: dispute
  title: TickTock beside a broken player
  standing: unclear
  likelihood: medium
  answer: The rulebook does not make clear whether a broken player counts as a space for TickTock.
  text: TickTock moves a player one space, but the circle has no marked spaces, only people. Broken players are left out of adjacency, and nothing says whether they are also left out when counting that step.
  source: The faces on the ClockDown die; Breaking the Continuum
  rules: [clockdown.ticktock, clockdown.broken]
  pair: [clockdown.ticktock, clockdown.broken]
  readings:
    - id: next-body
      name: Broken players count
      ruling: On TickTock the player trades places with the very next person in that direction, broken or not.
      case: A broken player still has a place in the circle and a turn.
    - id: next-unbroken
      name: Skip broken players
      ruling: On TickTock the player passes any broken players and trades places with the next unbroken one.
      case: Stepping past only a broken player may change nobody's neighbours.
  reason: Broken players lose only their adjacency, and keep their place and their turn.
  asks:
    - the next place round is somebody sitting down, does he pass just her or the next standing person too
    - does a broken player count as a space for TickTock
    - does TickTock skip someone sitting down
    - TickTock past a broken player
    - the next person is sat down so where does TickTock put him
    - can TickTock trade places with a broken player
    - is one space the next body or the next standing player
    - do I hop over the stepped back player on tick tock
    - moving one step when the next spot is broken
    - TickTock toward two broken people in a row
    - does a seated player use up the one step
    - do broken players still take up a spot for TickTock
    - TickTock jumps broken players or not
    - I'm nudging Ella one place left but the person there is on the floor, does she go past him
    - Tom must scoot along one and a stunned player is in the way, is that his one step
    - when shifting somebody a single spot, do we count crouching people or only those standing
    - Ben says the one step result should carry him beyond both seated players, should it

- id: clockdown.dispute.question-public
  kind: dispute
  title: Whispering a Question
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether a Question and its answer must be spoken aloud.
  text: The Question face demands a true answer, but never says who gets to hear it. A whispered answer would help only the thrower.
  source: The faces on the ClockDown die
  rules: [clockdown.question]
  readings:
    - id: aloud
      name: Everyone hears
      ruling: The question and its answer are both spoken so that the whole circle can hear.
      case: Effects that are private say exactly who gets the information, and this one does not.
    - id: whisper
      name: Whispering allowed
      ruling: The thrower may ask in a whisper and get the answer in private.
      case: Foam says to announce, while Question only says to ask.
  reason: The rulebook names an audience whenever something is private.
  asks:
    - I asked in her ear so the others couldn't hear the answer
    - can I whisper my Question
    - does everyone hear the Question
    - is the answer to a Question public
    - can I ask my question in private
    - do I have to answer out loud
    - can I walk over and ask in his ear
    - secret question
    - may I answer with a quiet nod only the thrower sees
    - must the question be asked in front of the group
    - they whispered the question and we want to hear it
    - who gets to hear the yes or no
    - can I take someone aside for the Question face
    - I get to quiz Nina but don't want the reds overhearing, can I murmur it to her
    - Leo typed his query on his phone and showed only Omar, aren't we all entitled to know
    - Zoe asked me in front of everyone, may I give my reply just to her
    - they went off into the hallway to do the asking result, is that allowed

- id: clockdown.dispute.unknown-answer
  kind: dispute
  title: When you may answer "unknown"
  standing: unclear
  likelihood: medium
  answer: The rulebook does not make clear how unsure you must be to answer a Question with "unknown".
  text: A Question may be answered yes, no or unknown, and the answer must be true. The rules do not say whether something you have worked out, or strongly suspect, counts as known.
  source: The faces on the ClockDown die
  rules: [clockdown.question]
  readings:
    - id: unless-seen
      name: Unless you have seen it
      ruling: You may answer "unknown" about anything you only suspect, but never about your own card, your own Singularity or a card you were shown.
      case: What you have seen is knowledge, and the rest is guesswork.
    - id: no-idea
      name: Only with no idea
      ruling: Answer "unknown" only if you really cannot tell. If you have worked the answer out, say yes or no.
      case: Saying that you do not know when you are fairly sure is hardly truthful.
  reason: It draws a line that players can apply honestly, and forces nobody to state a guess as fact.
  asks:
    - he obviously has a good idea but answered unknown
    - what if they aren't sure
    - when can I answer unknown
    - can I say I don't know if I only suspect
    - I'm fairly sure but haven't seen the card so is unknown OK
    - does a hunch count as knowing
    - can I dodge a Question by saying unknown
    - I worked it out by deduction so must I say yes
    - he said unknown but he obviously knows
    - do I have to give my best guess to a Question
    - how certain must I be to answer yes or no
    - is dunno a legal answer when I have a good idea
    - someone told me their role so do I know it for a Question
    - Jack asked if Ava is red and I'm ninety percent sure she is, can I plead ignorance
    - I never saw Raj's card but pieced it together, may I still reply that I don't know
    - Kim shrugged at my query though she must have figured it out, is that honest enough
    - I've only got a gut feeling about who their boss is, does that oblige a yes or no

- id: clockdown.dispute.table-talk
  kind: dispute
  title: Talking, lying and showing cards
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether players may talk freely, lie in conversation or show their cards by choice.
  text: Roles are secret, and answers to a Question must be true. Beyond that there is no rule on sharing what you have learned, bluffing or flashing your card.
  source: Setup-Roles; The faces on the ClockDown die; Player Roles
  rules: [clockdown.dealing-roles, clockdown.question, clockdown.foam]
  readings:
    - id: talk-freely
      name: Talk, but never show
      ruling: In conversation say what you like, true or not, but show your card only when a rule makes you. Forced answers, announcements, powers and weaknesses must be honest.
      case: Decoys need to bluff, and the powers that reveal cards would be pointless if anyone could show one.
    - id: no-talk
      name: No table talk
      ruling: Do not discuss teams or roles, or show cards, except when a rule makes you.
      case: Roles are secret, and the die is the game's way of uncovering them.
    - id: show-freely
      name: Talk and show
      ruling: Say what you like and show your card to anyone. Forced answers, announcements, powers and weaknesses must still be honest.
      case: No rule forbids giving away your own secret.
  reason: It leaves room for bluffing, while the die's effects still tell people something they can trust.
  asks:
    - people are claiming roles, lying and conferring between throws
    - she flashed her card to a friend by choice
    - is table talk allowed
    - can I lie about my role in conversation
    - can I show my card to someone voluntarily
    - can I tell everyone what card I just saw
    - are we allowed to talk between turns
    - can I bluff about which team I'm on
    - may I flash my card to prove I'm blue
    - can I tell my teammates who the enemy Singularity is
    - can I claim to be the Singularity
    - are we allowed to discuss strategy or give signals
    - can I lie when Foam makes me announce my team
    - can I fake a different weakness or power
    - do we have to play in silence
    - can I share information
    - I peeked at Lee's identity last go, may I shout it out to the whole ring
    - Maya is waving her card at people to win their trust, is she allowed to
    - nobody has rolled anything on me, can I go round claiming I'm red when I'm blue
    - Dan keeps coaching his side on who to aim at, is chatting like that permitted
    - we're winking and pointing at each other between throws, is that cheating
    - he keeps lying about being blue between turns

- id: clockdown.dispute.paradox-foam
  kind: dispute
  title: Foam against the Paradox
  standing: unclear
  likelihood: medium
  answer: The rulebook does not make clear what the Paradox says when Foam makes it announce its team.
  text: Foam makes a player announce their team, but the Paradox has none. It is also told to act like a Singularity, and saying "neutral" gives it away at once.
  source: Player Roles
  rules: [clockdown.foam, clockdown.paradox]
  pair: [clockdown.foam, clockdown.paradox]
  readings:
    - id: says-neutral
      name: Must say neutral
      ruling: A Paradox hit by Foam must announce that it is neutral.
      case: It belongs to neither team, so any colour would be false.
    - id: claims-colour
      name: May claim a colour
      ruling: A Paradox hit by Foam may announce Red or Blue, as it likes.
      case: It is meant to pass for a Singularity, and nobody will try to capture a known Paradox.
  reason: The Paradox has no team, and it copies the Singularities by sharing their power and weakness.
  asks:
    - the neutral player was made to say a team and picked a colour
    - what does the Paradox say when hit by Foam
    - can the Paradox lie to Foam
    - does the Paradox have to announce neutral
    - I'm the Paradox and must announce my team
    - Foam hit the player with no team
    - can the Paradox claim to be red or blue for Foam
    - does Foam expose the Paradox
    - I have no colour so what do I announce
    - Paradox versus Foam
    - the Paradox said blue when foamed so is that cheating
    - can the neutral player pick a side when forced to declare
    - Foam power on the neutral
    - I'm on nobody's side and Ella's skill says I must call out my colour, what do I say
    - Tom declared red when made to state his side, then turned out to be the loner, was that legal
    - does the say your colour talent force the joker to admit having none
    - as the independent one, may I pretend to be blue when a power demands my allegiance

- id: clockdown.dispute.break-timing
  kind: dispute
  title: How late you can call Break
  standing: unclear
  likelihood: medium
  answer: The rulebook does not make clear how late in a throw you may call Break.
  text: Break is called "while throwing". That might end when the die leaves your hand, or only when it stops. A late call lets you see who is hit, and perhaps which face is coming.
  source: "Alternative Turn Action #1: Break!"
  rules: [clockdown.break-action]
  readings:
    - id: before-release
      name: Before you let go
      ruling: You must call Break before the die leaves your hand.
      case: Break is a different action, chosen in place of a normal throw.
    - id: before-stop
      name: Until the die stops
      ruling: You may call Break at any moment before the die comes to rest.
      case: The throw is still going on while the die moves.
  reason: Otherwise players wait to see a poor face coming and call Break at no cost.
  asks:
    - he waits to see the face and then shouts it
    - she called it while the die was still bouncing, too late
    - when exactly must I say it
    - can I call Break after the die leaves my hand
    - can I shout break while it's in the air
    - he called Break late
    - is it too late to say Break once it hits someone
    - do I have to announce Break before throwing
    - can I call Break while the die is still rolling
    - Break timing
    - deadline for calling Break
    - can I wait to see how it's landing before yelling break
    - I forgot to say break until it bounced
    - what does while throwing mean
    - Ben waited until the cube had struck me before yelling that it was a guessing throw, is that too late
    - I shouted the word a split second after letting go, does it still count
    - Nina saw a useless side coming up and quickly cried break mid roll, can she
    - must I declare the naming attack while the block is still in my hands
    - what is the last moment at which a Break call still counts

- id: clockdown.dispute.target-reveal
  kind: dispute
  title: Whether a target shows their card
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether the target of a Break call or a failed capture must show their card.
  text: Somebody has to confirm whether a Break guess or a capture was right. The rules make a player who fails a capture reveal their own role, but ask nothing of the target.
  source: "Alternative Turn Action #1: Break!; Alternative Turn Action #2: Capture!"
  rules: [clockdown.failed-capture, clockdown.break-action, clockdown.capture]
  readings:
    - id: answer-only
      name: Just answer honestly
      ruling: The target of a Break guess or a capture keeps their card hidden, and just says honestly whether it was right.
      case: The only player told to reveal anything is the one who failed a capture.
    - id: show-card
      name: Show the card
      ruling: The target of a Break guess or a capture shows their card to prove the result.
      case: Nobody has to take the result on trust.
  reason: Showing the card would make a wrong guess an easy way to learn anyone's role.
  asks:
    - she says my guess was wrong but won't show her card to prove it
    - does the person I tried to capture show their card
    - do I reveal my role if someone wrongly captures me
    - does the target of a Break have to show their card
    - how do we check whether a Break guess was right
    - do I have to prove I'm not the Singularity
    - he guessed my role wrong so must I say what I am
    - can I demand to see the card after a failed capture
    - do we just take their word on a Break
    - does the accused have to reveal
    - someone grabbed me and I'm only the Plurality so do I tell them
    - proof of a wrong guess
    - how is a capture verified
    - Leo pounced on me and I'm not the boss, do I have to let him see my card
    - I named Omar's character and he just says nope, can I make him prove it
    - Zoe claims I arrested the wrong person but won't turn her identity over, must she
    - Jack guessed me correctly and I sat down, does he get to check my card too

- id: clockdown.dispute.end-list
  kind: dispute
  title: Who wins after two failed captures
  standing: silent
  likelihood: medium
  answer: A team loses when a second member fails a capture, but the rulebook does not list that as an ending or say who wins.
  text: The capture rules say that a team loses when a second member fails a capture. The Game End section has play stop only when a Singularity or the Paradox is caught. Neither says what becomes of the other team, or of the Paradox.
  source: "Alternative Turn Action #2: Capture!; Game End; Player Roles"
  rules: [clockdown.failed-capture, clockdown.game-end, clockdown.paradox]
  pair: [clockdown.failed-capture, clockdown.game-end]
  readings:
    - id: other-team-wins
      name: The other team wins
      ruling: The other team wins as soon as a second member of a team fails a capture. The game ends there, and the Paradox loses too.
      case: With one team beaten, the other has nobody left to play against, and the Paradox has met neither of its goals.
    - id: play-on
      name: Play goes on
      ruling: The team that failed has lost, but play continues until a Singularity or the Paradox is captured.
      case: The Game End section lists no other way to finish.
  reason: The Game End section reads as a short summary that leaves this case out.
  asks:
    - two different people on a side have failed, is the game over and who has won
    - does the game end when a team loses by failed captures
    - who wins after the second failed capture
    - does the other team automatically win if we fail twice
    - do we keep playing after one team auto-loses
    - does the Paradox win if a team loses on failed captures
    - can the game end without a Singularity being captured
    - red lost on wrong captures so does blue still need to catch someone
    - what happens to the Paradox when a team strikes out
    - is an automatic loss a win for the other side
    - game end section doesn't mention failed captures
    - do blue and the Paradox play on after red blows it
    - win by default
    - red has struck out with two bad arrests, is blue the winner without nabbing anyone
    - their side blew it twice and I'm the loner, do I get to carry on hunting
    - we've lost through wrong grabs but no chief was ever caught, does everybody stop playing
    - Ava says red losing on blunders isn't the same as blue winning, so who takes the game
    - our second wrong grab, is it over or do we play on
    - two of blue failed, does red win or do we carry on for the paradox

- id: clockdown.dispute.paradox-out
  kind: dispute
  title: How the Paradox leaves the game
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what happens to the Paradox's place in the circle once it is out.
  text: A failed capture makes the Paradox reveal its role, like anyone else, and puts it out of the game. The rules do not say whether it walks away or stays where it is, which decides whether its two neighbours become adjacent.
  source: "Player Roles; Alternative Turn Action #2: Capture!"
  rules: [clockdown.paradox, clockdown.failed-capture]
  pair: [clockdown.paradox, clockdown.failed-capture]
  readings:
    - id: leaves-circle
      name: Leaves the circle
      ruling: A Paradox that fails a capture reveals its role and leaves, and the circle closes up. Its failure counts against neither team.
      case: A player who is out takes no further part, and the Paradox has no teammates to share the blame.
    - id: stays-obstacle
      name: Stays as an obstacle
      ruling: A Paradox that fails a capture reveals its role and takes no more turns, but stays in place and keeps its two neighbours apart. Its failure counts against neither team.
      case: Closing the circle could hand somebody a capture that they did nothing to earn.
  reason: It is the plain meaning of being out of the game.
  asks:
    - the neutral player guessed wrong and is still standing in the ring in the way
    - once I'm out do I step away, and can I be hit
    - does the Paradox leave the circle when it is out
    - do we close the gap after the Paradox is eliminated
    - does the eliminated Paradox still count for adjacency
    - the Paradox is out so are its neighbours now adjacent
    - does the knocked out Paradox stay standing there
    - where does the Paradox go after being eliminated
    - does the circle shrink when the neutral player drops out
    - can I capture across the spot where the Paradox was
    - is the Paradox still an obstacle once it's out
    - removing the Paradox from the circle
    - the loner has been knocked out for a bad grab, does he walk off or keep his spot
    - Raj was the teamless one and is eliminated, are Kim and I now side by side
    - the ousted joker is still standing between me and their chief, does she block my arrest
    - do we shuffle inwards to fill the hole once the independent player is gone

- id: clockdown.dispute.weakness-position
  kind: dispute
  title: How far to the thrower's right
  standing: rulebook
  likelihood: medium
  answer: A Singularity, Plurality or Paradox hit by Trap moves to the thrower's right, which is the next place anticlockwise from the thrower.
  text: Their weakness sends them to the right of whoever hit them, just as the player "to your left" who goes next is the one beside you. That leaves them adjacent to the thrower.
  source: Player Roles
  rules: [clockdown.role-weakness, clockdown.trap]
  readings:
    - id: directly-right
      name: Directly beside them
      ruling: A Singularity, Plurality or Paradox hit by Trap steps in directly on the thrower's right, between the thrower and whoever stood there.
      case: In a circle everybody is somewhere to the thrower's right, so only the next place means anything.
    - id: anywhere-right
      name: Anywhere on that side
      ruling: A Singularity, Plurality or Paradox hit by Trap moves to any place they like in the half of the circle on the thrower's right.
      case: The weakness never says that you must be adjacent.
  reason: A looser reading would hardly be a weakness at all.
  asks:
    - trapped, and I went somewhere further along his right side, he says it must be next to him
    - do I have to stand directly next to the thrower after a Trap
    - how far to the right does the Singularity move
    - can I go anywhere on the thrower's right side
    - does move to the right mean immediately adjacent
    - can the trapped Plurality stand a few places away
    - do I squeeze in between the thrower and their neighbour
    - exact spot for the Singularity's weakness
    - I'm already somewhere on his right so must I move
    - can I keep a teammate between me and the person who trapped me
    - immediately right or just to the right
    - can the Paradox choose its place on the right
    - does the role weakness put me right beside the thrower
    - I'm the chief and got snared, can I stand four people down on Lee's right rather than touching him
    - Maya went vaguely rightwards after my trap, shouldn't she be at my elbow
    - my flaw sends me to the thrower's right, do I push in ahead of whoever's already there
    - Dan says anywhere in that half of the ring satisfies the boss's forfeit, does it

- id: clockdown.dispute.tele-viewer
  kind: dispute
  title: Who Tele may pick as the viewer
  standing: rulebook
  likelihood: low
  answer: Tele picks any player other than the thrower to see the cards, and that can be someone who was hit.
  text: Tele picks "another player" to see the cards. That rules out the thrower, and nobody else.
  source: Player Roles
  rules: [clockdown.tele]
  readings:
    - id: anyone-else
      name: Anyone but the thrower
      ruling: The Tele may pick any player except themselves, including one who was hit.
      case: The card speaks to its owner, so "another" means other than you.
    - id: not-a-victim
      name: Nobody who was hit
      ruling: The Tele must pick a player who is neither the thrower nor anyone who was hit.
      case: Showing a player their own card would let the Tele waste the power on purpose.
  reason: The natural contrast is with the player using the power.
  asks:
    - I hit two people and want one of them to be the one who looks
    - can Tele choose someone who was hit
    - can the Tele viewer be one of the victims
    - can I make him show his card to himself with Tele
    - I hit two people so can one see the other's card
    - does another player exclude the people I hit
    - must the Tele viewer be a bystander
    - can I waste Tele by picking the person I hit
    - Tele target also the viewer
    - does Tele need a third person who wasn't hit
    - who counts as another player for Tele
    - I was hit by Tele and also picked to look
    - can a hit player be shown the cards
    - my talent lets me nominate who sees the cards, can I nominate Ella though I struck her too
    - Tom hit only me and then named me as the one who gets the look, is that legal
    - I got Ben and Nina with the show someone else skill, may Ben be the one Nina shows
    - does my chosen spy have to be somebody the cube never touched

- id: clockdown.dispute.singularity-eyes
  kind: dispute
  title: Whether the Singularity may look
  standing: rulebook
  likelihood: low
  answer: A Singularity keeps their eyes shut and a hand raised while their teammates look.
  text: The Blue Singularity is told to raise a hand with eyes closed, and the Red round then goes the same way. Teammates look only to learn who their Singularity is, which the Singularity already knows.
  source: Setup-Identify Singularities
  rules: [clockdown.identify-singularities, clockdown.singularity]
  readings:
    - id: eyes-shut
      name: Eyes stay shut
      ruling: Both Singularities keep their eyes shut for the whole of setup, even while holding the die.
      case: The instruction for the Singularity is more specific than the one for the team.
    - id: may-look
      name: May look with the die
      ruling: A Singularity may look while holding the die in their own team's round, like any teammate.
      case: The permission covers everyone on the team.
  reason: The specific instruction wins, and the Singularity has nothing to learn by looking.
  asks:
    - my hand is up and the die has reached me, do I look or keep them shut
    - can the Singularity open their eyes during setup
    - I'm the Singularity so do I look when I get the die
    - does the Singularity keep eyes closed while holding the die
    - may the one with a hand up peek
    - does the red Singularity have to keep their eyes shut too
    - Singularity peeking
    - the first player is the Singularity so can they look
    - my hand is raised and the die reached me so do I open my eyes
    - does the leader get to look like the rest of the team
    - our Singularity opened her eyes with the die so is that cheating
    - eyes open or closed for the Singularity
    - is the Singularity blind for the whole ritual
    - I'm the boss with my arm in the air and I've been passed the cube, may I peek
    - Leo is the red chief and looked around during his own colour's lap, should he have
    - everyone on blue gets a glance while holding the block, does that include the one signalling
    - must the person being pointed out to the team stay blind even on their moment with the cube

- id: clockdown.dispute.die-icons
  kind: dispute
  title: What is printed on the die
  standing: rulebook
  likelihood: low
  answer: The die's six faces are Move, Swap, TickTock, Power, Trap and Question, and your die shows how each is marked.
  text: Move, Swap and TickTock are the positioning faces, and Power, Trap and Question are the deduction faces. We have no record of the symbols, so compare your die with your rulebook.
  source: Components; The faces on the ClockDown die
  rules: [clockdown.die-faces, clockdown.components]
  reason: Look faces up by name. If your die has only symbols, agree which is which before you start.
  asks:
    - what do the symbols on the die mean
    - which icon is which face
    - what does the Trap symbol look like
    - the die shows a picture I don't recognise
    - does the die have words or pictures
    - which face is the one with arrows
    - die icons
    - how do I tell Move from Swap on the die
    - what's the clock picture on the die
    - what does the lightning bolt side mean
    - key to the die's markings
    - which drawing is Power
    - it landed on a squiggle with no writing, how do we tell which result that is
    - our cube only has little drawings, and we disagree over which is the snare, is there a key
    - the top shows two curved arrows, which of the six is that meant to be
    - Omar says the star picture is the skill side and I say it's the quiz, who's right

- id: clockdown.dispute.joining-late
  kind: dispute
  title: Joining a game that has begun
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether someone may join once the game has begun.
  text: The deck is built for an exact number of players, with equal teams, and everyone learns their Singularity before the first turn. No rule adds a player after that.
  source: Setup-Roles; Setup-Identify Singularities
  rules: [clockdown.choosing-roles, clockdown.dealing-roles, clockdown.identify-singularities]
  readings:
    - id: next-deal
      name: Join at the next deal
      ruling: A latecomer joins at the next deal, with the deck rebuilt for the new number of players. Deal again now if anyone has yet to take a first turn; otherwise finish this game first.
      case: The teams stay equal, and nobody learns anything from the newcomer's card.
    - id: deal-in
      name: Deal them in now
      ruling: A latecomer draws unseen from one spare Red and one spare Blue ordinary card, and stands to the right of whoever is next. Repeat the eyes-closed round so that they learn their Singularity.
      case: Nobody waits, though one team gains a player. It needs a spare card in each colour.
  reason: One more player cannot be added without making a team bigger, or giving away who the Paradox is.
  asks:
    - can a new player join once the game has started
    - somebody turned up late, can we deal them in
    - add a player mid game
    - latecomer
    - my cousin just got here and we already started, can she play too
    - a friend is arrived late, he can enter in the game now?
    - we're halfway through and two more people want to step into the circle
    - can someone jump in partway with a spare role card
    - do we have to restart if another person arrives

- id: clockdown.dispute.leaving-early
  kind: dispute
  title: Leaving before the end
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what happens when a player has to leave before the game ends.
  text: Only the Paradox can go out of the game, by failing a capture. No rule covers a player who quits, and a team cannot play on without its Singularity.
  source: Game End; Player Roles
  rules: [clockdown.game-end, clockdown.choosing-roles, clockdown.singularity]
  readings:
    - id: close-up
      name: Show the card and close up
      ruling: A player who leaves shows their card, the circle closes up, and play goes on. If they were a Singularity, nobody wins and you deal again. Someone who is not playing may take over their card and place instead.
      case: Everyone learns the same thing, and the game stops only when it has lost a target.
    - id: redeal
      name: Always deal again
      ruling: When a player leaves, nobody wins. Rebuild the deck for those who are left, and deal again.
      case: The teams are meant to be the same size.
  reason: A team can spare a guard or a decoy, but not the player whom the other team must capture.
  asks:
    - a player has to leave before the end
    - someone quit mid game, what do we do with their role
    - can I drop out
    - can I resign or concede
    - my mum says I have to go home now and we haven't finished
    - one person must go away in middle of game, we continue or begin again
    - our singularity has to leave early, do we lose
    - can somebody take over my card and my place
    - Tom's taxi is here and he's walking off with the game still going
    - I don't want to play any more, can the rest carry on without me
    - I need to head off before we finish
    - what if I must leave in the middle

- id: clockdown.dispute.pass
  kind: dispute
  title: Passing your turn
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether you may pass, or sit out a turn.
  text: A turn is a throw, a Break call or a capture. Doing nothing is never mentioned, and neither is handing your turn to someone else.
  source: Play
  rules: [clockdown.turn]
  readings:
    - id: must-act
      name: No passing
      ruling: You may not pass or give your turn away, so throw, call Break or try a capture. If a player has stepped out for a moment, wait for them.
      case: The turn rule tells you to throw, and names only two alternatives.
    - id: may-pass
      name: Anyone may pass
      ruling: You may pass your turn by handing the die to your left. A player who has stepped out for a moment passes, and keeps their place.
      case: A player could throw wide on purpose anyway.
  reason: Throws are what bring roles to light, so a game in which people pass can stall.
  asks:
    - can I pass
    - can I skip my turn on purpose
    - do I have to throw, or can I do nothing on my go
    - I don't want to throw it at anybody, can I just not have my go
    - is obligatory to play my turn or I can jump it
    - can I sit out for a round
    - she's popped to the toilet and it's her turn, do we wait

- id: clockdown.dispute.taking-back
  kind: dispute
  title: Taking back a choice
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a call, a guess or a move may be taken back.
  text: No rule says when a choice becomes final. Most choices here bring out a secret, which cannot be hidden again.
  source: "Play; Alternative Turn Action #1: Break!; Alternative Turn Action #2: Capture!"
  rules: [clockdown.turn, clockdown.capture, clockdown.break-action]
  readings:
    - id: until-revealed
      name: Until something is learned
      ruling: A capture, a Break guess or a question cannot be taken back once it is spoken, nor a throw once it is made. You may change where you sent a player until the next turn begins.
      case: Even a flinch at a call gives something away, while a change of place tells nobody anything.
    - id: final
      name: Everything is final
      ruling: Nothing may be taken back once it is said or done.
      case: There is never anything to argue about.
  reason: It forgives a slip that costs nothing, and stops anyone from testing a call to see the reaction.
  asks:
    - can I take back what I just did
    - can I undo my move
    - are takebacks allowed
    - I said capture and changed my mind before she answered
    - I didn't mean to pick him, can I have a do-over
    - I sent her to the wrong spot, may I change it
    - I can cancel my action after I say it?
    - can I change my Break guess or my question once I've said it

- id: clockdown.dispute.mistakes
  kind: dispute
  title: Mistakes and cards seen by accident
  standing: silent
  likelihood: medium
  answer: The rulebook does not say how to put right a mistake, or a secret that gets out by accident.
  text: There is no penalty for peeking, dropping a card, playing out of turn or giving a wrong answer, and no way is given to repair any of them.
  source: Setup-Roles; Setup-Identify Singularities; Play
  rules: [clockdown.dealing-roles, clockdown.identify-singularities, clockdown.turn]
  readings:
    - id: own-up
      name: Own up and play on
      ruling: Own up to a slip at once, correct any false answer, and play on without rewinding earlier turns. Deal again if the deck was wrong, or if the slip gave away a Singularity or the Paradox.
      case: Most slips change little, but the game is about finding those players.
    - id: redeal
      name: Always deal again
      ruling: Deal again whenever a slip gives away any role or changes a turn.
      case: Nobody can say how much a stray secret was worth.
  reason: It saves the game wherever there is still a fair one to play.
  asks:
    - I accidentally saw another player's card
    - he dropped his card face up and everyone saw it
    - I opened my eyes at the wrong time by mistake and saw their singularity
    - somebody went out of turn by accident, what now
    - we played a rule wrong a few turns ago, do we rewind
    - what is the penalty for cheating
    - my brother peeked when he wasn't supposed to, what do we do about it
    - we made error with the cards in the deal, must we begin again
    - she gave a false answer by mistake and only just realised

- id: clockdown.dispute.forgotten-singularity
  kind: dispute
  title: Forgetting your role or your Singularity
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what to do if you forget your card, or who your Singularity is.
  text: You are shown your Singularity once, in setup. No rule repeats that, and none stops you from reading your own card again.
  source: Setup-Identify Singularities
  rules: [clockdown.identify-singularities, clockdown.dealing-roles]
  readings:
    - id: repeat-round
      name: Repeat the eyes-closed round
      ruling: Look at your own card again whenever you like. If anyone forgot or missed their Singularity, repeat the whole eyes-closed round for both teams, without asking which team needs it.
      case: Everyone sees only what they were meant to know already.
    - id: play-on
      name: No second look
      ruling: Look at your own card again whenever you like, but a player who forgot their Singularity plays on without knowing.
      case: Remembering is part of the game, and the rulebook expects that someone may capture their own.
  reason: It gives nothing away, and spares a team from losing to a lapse of memory.
  asks:
    - I forgot who my singularity is
    - can we do the eyes closed part again
    - I didn't see whose hand was up, can I get another look
    - I not remember who is my leader, what I do
    - can I look at my own card again during the game
    - I can't remember what my card said, am I allowed to check

- id: clockdown.dispute.changing-places
  kind: dispute
  title: Changing places by choice
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether you may change your place in the circle by choice.
  text: Players are moved by Move, Swap and TickTock, and by one weakness. The Singularity is advised to stay near teammates, but no rule lets anyone simply walk to a new place.
  source: The faces on the ClockDown die; Player Roles
  rules: [clockdown.die-faces, clockdown.dealing-roles, clockdown.singularity]
  readings:
    - id: stay-put
      name: Stay in your place
      ruling: Keep your place in the circle unless a die face or a weakness moves you. Throw from that place, and go back to it after fetching the die.
      case: Three of the six faces would be pointless if players could walk where they liked.
    - id: move-as-turn
      name: Step instead of throwing
      ruling: In place of your throw, you may move yourself one place in either direction.
      case: It gives a Singularity a way to follow the advice to stay near teammates.
  reason: Where people stand decides every capture, so it should change only as the rules say.
  asks:
    - can I walk to a different spot whenever I want
    - can I move myself instead of throwing
    - can I run away from someone who is about to capture me
    - I want to go and stand next to my friend, can I just go
    - two of us agreed to change places without any roll, is that allowed
    - I can change my position alone, without the die?
    - can I step into the middle to throw from closer

- id: clockdown.dispute.hitting-yourself
  kind: dispute
  title: Hitting yourself with the die
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether the thrower can be hit by their own throw.
  text: You aim at somebody who is not your neighbour, and the face applies to those you hit. A die that comes back to the thrower is never mentioned.
  source: Play
  rules: [clockdown.turn, clockdown.no-hitting-neighbours]
  readings:
    - id: never
      name: The thrower is never hit
      ruling: Nothing happens to you if your own throw touches you. Anyone else that it hit is affected as usual.
      case: The die is thrown at someone else, and the faces are things that you do to them.
    - id: counts
      name: A rebound counts
      ruling: If your own throw bounces back and touches you, you are hit like anyone else.
      case: Only neighbours are ruled out as targets.
  reason: Otherwise a player could drop the die on their own foot to move or break themselves.
  asks:
    - can I hit myself with the die
    - it bounced back and hit me, the thrower
    - I dropped the dice on my own foot, does it count on me
    - can I target myself with my own throw
    - self hit

- id: clockdown.dispute.deals
  kind: dispute
  title: Deals and trading roles
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether players may make deals, trade role cards or change teams.
  text: Each player is dealt one secret role, and no face, power or weakness moves a card. Promises, bribes and alliances are never mentioned.
  source: Setup-Roles; Player Roles
  rules: [clockdown.dealing-roles, clockdown.objective]
  readings:
    - id: words-only
      name: Promises only
      ruling: Keep your own role card and team for the whole game. You may offer any deal or alliance, but no promise is binding and none changes who wins.
      case: Everything that players have learned depends on the cards staying put.
    - id: no-deals
      name: No deals
      ruling: Keep your own role card and team for the whole game, and make no deals or alliances.
      case: The teams are the only alliances that the game sets up.
  reason: A promise is only talk, but a traded card would undo the eyes-closed round.
  asks:
    - can I trade role cards with another player
    - can we swap cards between us as a deal
    - are deals and promises binding
    - are bribes allowed
    - can we make a truce or an alliance with the paradox
    - I don't like my card, can I have a different one
    - is possible change of team during the game
    - can two players trade roles or teams by agreement
