- id: redoubt.settled.deck-size
  kind: settled
  title: 24 cards, not 21
  answer: Play with all 24 character cards; the red cards are already included in the counts in brackets.
  text: The counts in the character list add up to 24, and the set-up shuffles them all. An asterisk means that one of that character's cards is red, not that there is an extra card. The 21 officers belong to the story and are not a rule.
  source: The Characters; Set up; The Story so far
  rules: [redoubt.deck, redoubt.dealing, redoubt.objective]
  asks:
    - is the deck 21 or 24 cards
    - the story says 21 officers but I count 24 cards
    - are the red cards extra to the numbers in brackets
    - should we remove three cards to make 21
    - does five engineers include the red one
    - do I have too many character cards in my box
    - total deck size including reds
    - the intro mentions twenty-one crew but Ava counted three more cards than that, is our copy wrong
    - Raj thinks the starred baddie comes on top of the four boffins listed, does it
    - box has more cards than crew members

- id: redoubt.settled.half-admiral
  kind: settled
  title: Half-red Admiral below seven players
  answer: With five or six players, the half-red Admiral stays in the deck and does not count as red; with seven it is red.
  text: All the character cards are used at every player count. The half-red Admiral is red only with seven players. With fewer it is an ordinary Admiral, so you need not choose it as your alignment, and it makes you blue if you do.
  source: The Characters; Set up
  rules: [redoubt.deck, redoubt.admiral, redoubt.dealing, redoubt.alignment]
  asks:
    - I got the two coloured card and we aren't seven, am I a baddie
    - do we remove the half red admiral with five players
    - is the half red admiral red in a six player game
    - I got the half red card and there are five of us, am I an invader
    - must I pick the split admiral as my alignment with six players
    - does the two colour admiral count as blue below seven
    - science showed me a half red admiral in a five player game
    - should the half and half card stay in the box with fewer than seven
    - we're six and I've been dealt the two tone top brass, am I forced to be a monster
    - Kim wants to take the partly crimson officer out as there are only five of us, should she
  facts:
    - answer: With seven players the half-red Admiral is red, so being dealt it makes you Red; with five or six it is not red.
      asks:
        - seven players and I was dealt the half red admiral, must I take it
        - we are 7 and I have admiral of two colours, I am red?

- id: redoubt.settled.must-be-red
  kind: settled
  title: A red card must be chosen
  answer: If you are dealt a red card, you must take a red card as your alignment; only with no red card is the choice free.
  text: You choose your alignment freely only when none of your three cards is red. You cannot keep your only red card in your hand and play as blue.
  source: Set up
  rules: [redoubt.alignment, redoubt.dealing]
  asks:
    - she was dealt a red and chose blue anyway
    - do I have to pick the red card
    - can I choose blue if I was dealt a red
    - I don't want to be the traitor, can I keep the red in my hand
    - one red and two blues, do I get a choice
    - is being an invader compulsory with a red card
    - can I refuse to be red
    - forced red alignment
    - I've one baddie card among my three but fancy being human, can I tuck a blue away instead
    - Lee held on to his crimson mechanic at the start and played as a goodie, was that cheating
    - he had a red but put down a blue, is that cheating
    - she reckons red is optional

- id: redoubt.settled.red-in-hand
  kind: settled
  title: A red card in your hand
  answer: Your team stays the same when you draw or hold a red card later, as only your alignment card sets it.
  text: The duty to choose a red card applies once, at set-up. After that, the victory rules look only at the card under your reminder card. A red card in your hand works as an ordinary card of its character.
  source: Set up; Victory Conditions
  rules: [redoubt.alignment, redoubt.recruiter, redoubt.red-victory]
  pair: [redoubt.alignment, redoubt.recruiter]
  asks:
    - Recruiter dealt me a red, does my alignment change
    - I began blue and have since drawn a red, have I changed sides
    - we saw a red card in his hand, doesn't that make him one
    - I drew a red card with the recruiter, am I red now
    - does a red card in my hand change my team
    - do I have to swap my alignment if I pick up a red later
    - I'm blue but holding a red card
    - I saw a red in his hand with tactical, does that make him an invader
    - drawing a red mid game
    - I started human and my redraw gave me a crimson boffin, have I turned into a monster
    - holding red but my face down is blue, who do I win with
    - does drawing red convert you
  facts:
    - answer: A red card in your hand proves a claim of its character like any other copy, and does not make you Red.
      asks:
        - can a red engineer in my hand prove an engineer claim
        - Maya proved her claim with a baddie coloured card from her hand, does that mean she's one of them

- id: redoubt.settled.alignment-no-proof
  kind: settled
  title: Your alignment card is no proof
  answer: Your alignment card cannot prove a claim; only a card in your hand can.
  text: The rule for "Doubtful" asks for the character in your hand, and rules out the alignment card by name. If that is your only copy, your claim counts as a bluff and you lose a card.
  source: Gameplay
  rules: [redoubt.doubtful, redoubt.alignment]
  pair: [redoubt.doubtful, redoubt.alignment]
  asks:
    - he hasn't got it in hand but his face down team card is that character, is that proof
    - can I show my alignment card to prove a claim
    - my face down card is an engineer, does that count when doubted
    - does the character on my alignment card matter
    - can I use my team card to win a challenge
    - I was challenged and my only science is under my reminder card
    - do I get the ability of my alignment card
    - alignment as proof
    - Dan called me a liar and my only guard is the one tucked away, can I flip that
    - Ella says she wasn't fibbing because her hidden side card is the mechanic, does that save her
    - he flipped his face down card to prove he was science
    - my only engineer is my team card

- id: redoubt.settled.wrong-doubter
  kind: settled
  title: A wrong challenge
  answer: The doubter loses a card when the claim is proved from the hand, and the bluffer loses one when it is not; on the final orbit a doubt of Medical always succeeds.
  text: The rule says that "that player" shuffles a card away "instead". It means the one who called "Doubtful", in place of the player who told the truth. On the final orbit, though, a challenge to Medical succeeds even if the card is shown.
  source: Gameplay; The Characters
  rules: [redoubt.doubtful]
  asks:
    - I called her bluff and she really had it, what happens to me
    - what happens if I doubt someone and I'm wrong
    - who loses a card when the claim was true
    - penalty for a wrong challenge
    - I called her a liar and she had the card
    - does the challenger lose a card
    - is there a cost for a false accusation
    - who is that player in the doubtful rule
    - I shouted liar at Tom and he calmly produced the boffin, what does that cost me
    - Ben accused me and I showed him the very officer, is he the one who pays
    - I doubted and was wrong, what do I lose
    - is there any downside to calling doubtful
    - challenging is free, right
    - Priya doubted me and I flipped over the card, who pays
    - so the doubter never loses anything, right

- id: redoubt.settled.over-repair
  kind: settled
  title: Repairing too much
  answer: Red wins, not Blue, when the Engine Repair track is filled to its last space, whoever placed the crystal and whoever is in jail.
  text: Blue wants the engine on green or orange, and no further. Reaching the last space is one of Red's ways to win, whoever placed the crystal.
  source: Victory Conditions
  rules: [redoubt.red-victory, redoubt.engineer, redoubt.blue-victory]
  pair: [redoubt.red-victory, redoubt.engineer]
  asks:
    - I thought we had to repair the engine completely
    - the last repair space got filled and the reds are cheering
    - surely a completely fixed ship is good for the crew
    - what if the track fills up
    - can you over repair the engine
    - doesn't a fully repaired engine win for blue
    - is it a misprint that red wins on a full engine track
    - too many repair crystals
    - should we stop repairing once we reach green
    - a blue player placed the last crystal, does red still win
    - engine overload
    - we're already in the safe band and Nina wants to keep fixing, can that backfire
    - we humans mended the motor all the way to the top, surely that can't mean we lose
    - we filled every repair space so blue wins, right
    - is more repair always good for the crew
    - he kept fixing past orange and now claims victory for the aliens
    - all the traitors were in the brig when we overfilled the engine

- id: redoubt.settled.red-may-call
  kind: settled
  title: Red may call the end
  answer: "A red player may call the end: Red wins if every blue player is in jail, whatever the engine shows, and the call fails if any blue player is free."
  text: The call is open to any player, and is judged by the caller's alignment. Red has no engine condition to meet.
  source: Victory Conditions
  rules: [redoubt.calling-the-end, redoubt.red-victory]
  pair: [redoubt.calling-the-end, redoubt.red-victory]
  asks:
    - all the crew are locked up, can we invaders end it now
    - can red call the end
    - can an invader say I believe my team has won
    - is calling the end only for blue
    - can the bad guys win by jailing all the crew
    - I'm the traitor and every blue is locked up, can I declare victory
    - does the engine matter when red calls with all blues jailed
    - shapeshifter ends the game
    - we monsters have got every human behind bars, may one of us say the winning line
    - Leo says only the goodies are allowed to declare, can't a saboteur do it too
    - all the crew are locked up, how do the reds finish it
    - can the shapeshifters win by jailing all of us

- id: redoubt.settled.last-card-escape
  kind: settled
  title: Leaving jail with no cards
  answer: You are jailed again at once if you escape with your last card or are freed with no cards; you need 2 cards to escape and stay out.
  text: An empty hand means jail at any time, so you need 2 cards to escape and stay out. Nothing in the game makes a hand bigger, as the Recruiter draws only as many cards as were shuffled in. A player with no cards is therefore in jail for good. Whether the Captain can stop this kind of jailing is an open point.
  source: Jailing; The Characters
  rules: [redoubt.empty-hand, redoubt.actions-in-jail, redoubt.unjailing, redoubt.recruiter]
  pair: [redoubt.empty-hand, redoubt.actions-in-jail]
  asks:
    - I paid my only card to get out and they put me straight back
    - we freed her but her hand is still empty
    - can I break out of jail with my last card
    - I have one card left, is it worth escaping
    - do I draw a card when I am released
    - security let me out but I have no cards, do I go straight back
    - do I get new cards after leaving prison
    - I'm in the cells with a single card, if I spend it to leave do I bounce straight back
    - one card left in jail, is it worth breaking out
    - I paid my only card to get out, am I free
    - we let her out but she's got no hand
  facts:
    - answer: A prisoner with no cards has nothing to discard, so cannot break out, and is jailed again at once if someone else frees them.
      asks:
        - how do I get out of jail with zero cards
        - am I stuck in jail forever with an empty hand
        - can we free a player who has no cards
        - Omar is locked away holding nothing, is there any point in us springing him
    - answer: A prisoner with one card who is freed by someone else stays out, as they keep that card; spending it on their own escape would jail them again.
      asks:
        - I've one card in jail and my friend pays to let me out, do I stay free
        - security released me and I still hold a card

- id: redoubt.settled.no-starting-captain
  kind: settled
  title: Nobody starts as Captain
  answer: Nobody is Captain at the start; the Captaincy lies in the middle until one player uses the Admiral to give it to another.
  text: The Captaincy begins in the middle of the table; the first player does not get it. There is no Captain until one player uses the Admiral to give it to another.
  source: Set up; The Characters
  rules: [redoubt.table-setup, redoubt.admiral, redoubt.captaincy]
  asks:
    - who starts as captain
    - is the first player the captain
    - does anyone get the captaincy at the beginning
    - do we elect a captain before we start
    - is the captain card dealt out
    - starting captain
    - Zoe is leading off and has helped herself to the command card, is it hers
    - we're about to begin, which of us is in charge of the ship to start with
    - who do we give the captain card to during setup
    - the captain card is still in the middle, whose is it
    - is the first captain chosen by a vote
    - nobody holds the captaincy yet, can my admiral claim it for me

- id: redoubt.settled.veto-for-others
  kind: settled
  title: The Captain can save anyone
  answer: The Captain may give up the Captaincy to stop any player being jailed by Security, the Captain included.
  text: The rule speaks of "a player" who would be jailed, not just the Captain. It is the Captain's choice, made when the jailing would happen. Whether a Captain who is already in jail can do this is an open point.
  source: Jailing
  rules: [redoubt.captaincy, redoubt.unjailing, redoubt.security]
  pair: [redoubt.captaincy, redoubt.security]
  asks:
    - I'm Captain and want to give it up to save somebody else from Security
    - can the captain save another player from jail
    - does the captain's veto only protect the captain
    - can I give up the captaincy for my teammate
    - can the captain stop their own jailing
    - my friend is being arrested and I'm captain, can I step in
    - who can the captain protect
    - can I forfeit the captaincy on someone else's turn
    - Jack is being nicked and I'm in command, can I resign for his sake or only my own
    - the guard is coming for Ava, who is the boss herself, may she step down to stay free

- id: redoubt.settled.paid-security
  kind: settled
  title: Paid Security cannot be doubted
  answer: Security claimed without a discard can be doubted, but a discard to free someone, or to jail someone on the final orbit, cannot be.
  text: The player pays with a card instead of claiming to hold Security, and the rulebook rules out "Doubtful" in both cases. Any card from the hand will do, and it is not shown. Security claimed without a discard can be doubted as usual.
  source: The Characters; Jailing
  rules: [redoubt.security, redoubt.doubtful, redoubt.final-orbit, redoubt.unjailing]
  pair: [redoubt.security, redoubt.doubtful]
  asks:
    - can someone call Doubtful when I pay to free a prisoner
    - I paid a card to spring my friend and he's challenging me to show Security
    - can a discard be doubted
    - can I doubt someone who discards to free a player
    - can a final orbit discard jailing be challenged
    - does the discarded card have to be security
    - he paid a card to lock me up in the last round, can I call doubtful
    - is paying to unjail safe from doubts
    - can I call a bluff on a paid release
    - which actions can't be doubted
    - Raj binned a card to spring Kim and I bet it wasn't a guard, can I call him a liar
    - I bought an arrest on the closing lap and Lee demands proof, do I owe him any
    - she paid a card to let him out, can I call doubtful on it
    - he threw away a card to arrest me in the last round, can I challenge
    - she paid a card rather than claiming, can we still challenge
    - is bail doubtable
    - he paid a card to release her, is that open to a challenge
    - may a rescue by discard be doubted

- id: redoubt.settled.jailed-blues
  kind: settled
  title: Teammates in jail at the end
  answer: Jailed players on the caller's own team do not spoil a call of the end, and they share the win; only the other team must all be in jail.
  text: The call checks only whether the other team is all in jail. It makes no difference how many of the caller's team are there too, and the win goes to the whole team. Blue's victory rule still asks for the engine to be on green or orange.
  source: Victory Conditions
  rules: [redoubt.calling-the-end, redoubt.blue-victory]
  asks:
    - we had an innocent locked up too when we called it, does that spoil it
    - what if one of ours is in jail as well
    - can blue win with a blue player in jail
    - do we have to free our teammates before calling the end
    - we jailed an innocent along with all the invaders, do we still win
    - do I still win if I'm in jail when my team wins
    - does a jailed crew member ruin the call
    - must all of my own side be free to win
    - innocent people locked up at the end
    - both monsters are behind bars but so is poor human Maya, must we spring her before declaring
    - my side won while I was sitting in the cells, do I count as a winner
    - I'm blue and locked up, do I share the win
    - do all the crew have to be out of jail to win

- id: redoubt.settled.no-voting
  kind: settled
  title: No voting or killing
  names: [vote, lynch]
  standing: silent
  answer: Spaceship Redoubt has no vote, and nobody is thrown out; one player jails a suspect with the Security action, or by discarding a card on the final orbit.
  text: Jailing is one player's own action, and needs nobody's agreement. Nobody is killed or ejected, and a jailed player stays in the game and on their team.
  source: Jailing; The Characters
  rules: [redoubt.jailing, redoubt.security, redoubt.empty-hand]
  asks:
    - do we vote to jail someone
    - can we hold a vote to kick someone out
    - Lee wants a show of hands to throw me in the cells, is that how it's done
    - when do we lynch somebody
    - what if the vote is tied
    - how do I call an emergency meeting
    - can we eject the impostor out of the airlock
    - does the majority decide who goes to prison
  facts:
    - answer: Spaceship Redoubt has no killing or attacking; the most that you can do to a player is jail them, or cost them a card in a challenge.
      asks:
        - how do the invaders kill people
        - can I shoot or attack another player
        - can I assassinate someone or launch a coup
        - who do the aliens murder at night

- id: redoubt.settled.no-resources
  kind: settled
  title: No health, money or dice
  standing: silent
  answer: Spaceship Redoubt has no coins, mana, hit points or armour; all that you can spend or lose is the cards in your hand, and an empty hand jails you.
  text: Claiming an ability costs nothing and needs no roll. The crystals only mark the two tracks, and belong to nobody.
  source: Set up; Gameplay; Jailing
  rules: [redoubt.turn, redoubt.empty-hand, redoubt.table-setup]
  asks:
    - how many coins do I start with
    - can I take income or collect money
    - how much mana or energy does an ability cost
    - how many hit points do I have
    - what is my armor class
    - can I buy things with the crystals
  facts:
    - answer: Spaceship Redoubt has no dice, board or moving about; on your turn you just claim one character's ability.
      asks:
        - what do I need to roll on the dice
        - how do I move between rooms or use the vents
        - which tasks do the crew have to do around the map

- id: redoubt.settled.no-blocking
  kind: settled
  title: Refusing or blocking an ability
  standing: silent
  answer: No rule lets you refuse an ability, or block it with a card of your own; you can call "Doubtful", and the Captain can give up the Captaincy to stop a jailing.
  text: An ability that nobody doubts takes effect, whether or not its target agrees. No character counters another.
  source: Gameplay; Jailing
  rules: [redoubt.turn, redoubt.doubtful, redoubt.captaincy]
  asks:
    - can the target refuse the swap
    - can I refuse to show my card to science or tactical
    - can I block an ability with a character of my own
    - can I counter his security with my security
    - I don't want her to look at my card, can I say no
    - can I turn down the captaincy
    - is there a shield or defence against other players' abilities
