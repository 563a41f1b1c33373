- id: singularity.dispute.board
  kind: dispute
  title: The layout of the board
  standing: component
  likelihood: high
  answer: Only your board shows how long the track is and where each space lies, as the rulebook has no picture of it.
  text: |
    The rulebook lists a board and explains each kind of space. It has no picture of the board, though, and never gives the length of the track, the order of the spaces, the two ends of the Wormhole or which spaces are green.
  source: Equipment; Spaces
  rules: [singularity.components, singularity.wormhole, singularity.event-horizon, singularity.green-spaces]
  reason: Count spaces on your own board. Once you know what kind of space a piece is on, look that space up by name to see what it allows.
  asks:
    - what does the board look like
    - how many spaces are on the board
    - board map
    - how long is the track
    - what order do the spaces come in
    - how far is it from START to Singularity
    - where is the Event Horizon on the board
    - where are the two ends of the Wormhole
    - which spaces are the green ones
    - how many Pulsars and Magnetars are there
    - we lost the board, can I draw my own from the rules
    - show me a picture of the board
    - what space will I land on with a 4 from START
    - how many squares between the horizon and the black hole
    - we're making a home-made copy on cardboard, how many circles go between the planet and the hole
    - coffee has wiped out part of our track, which special square belongs seventh from the beginning
    - I'm playing over the phone and can't see the table, whereabouts does the tunnel come out on the map
    - Jo thinks the magnet star comes before the flashing one along the path, which is nearer the planet

- id: singularity.dispute.cards
  kind: dispute
  title: What the cards do
  standing: component
  likelihood: high
  answer: Only the card itself tells you what it does; the rulebook does not give the text of the 24 cards, or say whether one beats the rule of a space.
  text: |
    The rulebook tells you to follow the instructions on each card, but it names none of the 24 cards and gives none of their text. Only the card in your hand can tell you what it does.

    It also never says which wins when a card and a space disagree, such as a card that moves a piece held on a Pulsar.
  source: Equipment; The Play; Spaces, Take Card
  rules: [singularity.playing-cards, singularity.components, singularity.take-card]
  readings:
    - id: card-wins-if-stated
      name: Card wins if stated
      ruling: Do what the card says. It overrides the rule of a space only where its text says so; otherwise the space's rule still applies.
      case: The rulebook tells you to play cards by their own instructions.
    - id: spaces-win
      name: Spaces always win
      ruling: A card never overrides the rule of a space. Do only as much of it as the spaces allow.
      case: The space rules use words like "only" and "never", and make no exception for cards.
  reason: It lets each card do what is printed on it, and no more.
  asks:
    - a card against the Magnetar or Pulsar, which takes priority
    - can a card move a piece that its space would hold
    - my card says one thing and the space says another, which wins
    - what do the cards do
    - list of all the cards
    - what does this card mean
    - card effects
    - what kinds of cards are in the deck
    - I drew a card and don't understand the wording
    - is there a card that swaps pieces
    - does a card override a space
    - can a card get me back over the Event Horizon
    - can a card move a piece off the Pulsar on the wrong number
    - do space rules still apply when I play a card
    - what's the best card in the game
    - is there a card that changes the die roll
    - I've drawn one with a picture of a comet and we can't agree what its text means, can you tell us
    - my card says move any man three, but hers is stuck on the odds-only star, does the card beat the square
    - he played something that pulls his ship back and says it works even across the no-return line, does it
    - we've lost a few from the pack and want to write replacements, what was printed on them

- id: singularity.dispute.drop-zone
  kind: dispute
  title: Whether the Drop Zone is START
  standing: unclear
  likelihood: high
  answer: The rulebook never says whether the Drop Zone and START are the same place.
  text: |
    Pieces begin on the planet START. The Drop Zone lets only one opposing piece be moved forward, and the rules for START are printed under its heading. Yet the two have different names, and the rulebook has no picture of the board.

    It matters from the first move. If they are one place, a single piece leaves START. If not, the whole group of opponents could leave together: up to 10 pieces with six players.
  source: Preparation; Spaces, Drop Zone
  rules: [singularity.drop-zone, singularity.start, singularity.starting-pieces, singularity.returning-to-start]
  pair: [singularity.drop-zone, singularity.start]
  readings:
    - id: same-as-start
      name: Drop Zone is START
      ruling: Only one opposing piece may be moved off START at a time, as START is the Drop Zone.
      case: The rules for START are printed under the Drop Zone heading.
    - id: separate
      name: A separate place
      ruling: A group of opposing pieces may leave START together. The Drop Zone is a separate place, and its one-piece limit does not apply to START.
      case: The rulebook uses two different names, and setup mentions only START.
  reason: The rulebook explains the two together, and otherwise one roll could launch every opponent at once. Look at your board first, in case it marks a separate Drop Zone.
  asks:
    - is the Drop Zone the same as START
    - where is the Drop Zone
    - Drop Zone versus START
    - is the starting planet the Drop Zone
    - is the Drop Zone a separate space
    - I can't find the Drop Zone on the board
    - does the one piece limit apply on START
    - can I move the whole stack off START
    - how many pieces can leave START at once
    - on the first turn can I push everyone off the planet together
    - what's the difference between START and the Drop Zone
    - do pieces begin in the Drop Zone
    - he launched all our pawns from START with one roll, is that legal
    - Lily says the home planet and the drop area are one place and I say they're two, who's right
    - on the very first go he shoved all six of our men off the planet together, or is it one at a time there
    - we've hunted all over the board for this drop place, is it just another name for where we begin
    - everyone is still heaped on the home world, does the single-man limit from the drop bit cover that too
    - can I move two pieces off START at once
    - does the one at a time limit apply to the home planet
    - can I push the whole pile out at the start
    - she wants to push all four off the first space at once

- id: singularity.dispute.one-move
  kind: dispute
  title: Splitting or sharing a roll
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether one roll can be split up, or can move pieces that stand on different spaces.
  text: |
    The turn rule speaks of moving "pieces" by the number on the die, without saying how many. The next rule allows pieces on one space to move together. Nothing says outright that you must choose just one piece or group, and nothing mentions dividing the number.
  source: The Play
  rules: [singularity.turn, singularity.group-move]
  readings:
    - id: one-piece-or-group
      name: One piece or group
      ruling: "A roll is not split: one piece, or one group on a single space, moves the whole number."
      case: There would be no need to allow group moves if you could already move any number of pieces.
    - id: several-pieces
      name: Several pieces, full roll
      ruling: You may move several pieces from different spaces, each by the whole roll. Choose either opponents' pieces or your own.
      case: The turn rule says "pieces", and sets no limit.
    - id: split-roll
      name: Split the roll
      ruling: You may divide the roll between pieces, as long as the spaces moved add up to the number rolled.
      case: The rule gives a number of spaces and talks of more than one piece.
  reason: It gives the group rule a purpose, and nothing in the rulebook describes dividing a roll.
  asks:
    - I want to use part of my roll on one piece and the rest on another
    - can I split my roll between two pieces
    - split the die
    - how many pieces can I move in a turn
    - can I move two pieces that are on different spaces
    - I rolled a 5, can I move one pawn 3 and another 2
    - do all my opponents' pieces move when I roll
    - do I move one piece or all of them
    - can I share the number out
    - can I use part of my roll on me and the rest on an enemy
    - does the whole roll have to go on one piece
    - can both my guys go back if they're on separate squares
    - she divided her six between two counters, is that allowed
    - one piece per roll
    - I threw a 6 and want to push red four and pull my own man back two, can I carve it up
    - Hal moved three rivals on three separate squares the full four each, can one throw do that
    - my 5 is one too many to sink her, can I give the spare step to a different counter
    - my two ships are far apart and I threw a 3, do both get to retreat or must I pick one
    - I rolled a six, can I do three on each of his pawns

- id: singularity.dispute.mixed-stack
  kind: dispute
  title: Mixed groups and part of a group
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether you may move only part of a group, or move your own pieces along with an opponent's.
  text: |
    Pieces on one space may be moved together. But opponents normally go forwards and your own pieces go backwards, so a group that holds both has no obvious direction. The rulebook also does not say whether you can take some of a group and leave the rest.
  source: The Play
  rules: [singularity.group-move, singularity.turn]
  pair: [singularity.group-move, singularity.turn]
  readings:
    - id: any-subset
      name: Pick any that qualify
      ruling: You may move any of the pieces on a space and leave the rest. Each piece that you take must be allowed to go in that direction by itself, so yours does not ride along with an opponent's.
      case: Moving together is offered as a choice, and nothing says that it lifts the rule on direction.
    - id: all-or-one
      name: All or just one
      ruling: Move either a single piece or every piece on the space that is allowed to go in that direction. You cannot pick a number in between.
      case: The rulebook speaks of moving a group, never of moving part of one.
    - id: ride-along
      name: Mixed groups ride together
      ruling: Move any of the pieces on the space together. If you take both your own and an opponent's, they may all go forwards or all go backwards.
      case: The group rule says nothing about colours, so any pieces sharing a space can travel as one.
  reason: It keeps both rules as printed. Grouping stays optional, and every piece still goes in a direction that it is allowed to.
  asks:
    - three share a space and I only want to push one, he says all or nothing
    - mine is in the pile too, must it go along
    - can I move only part of a stack
    - mixed stack
    - my piece shares a space with an enemy, do they move together
    - do I have to move the whole group
    - can I leave my own pawn behind when I push the pile
    - can I take two of the three pieces on a space
    - can my piece ride forwards with the opponents
    - do I drag an enemy back with me when I retreat from a shared square
    - which way does a group with my piece and theirs go
    - can I choose which pieces in the group move
    - he says my guy has to go along because we're on the same spot
    - group with different colours including mine
    - my red is on one circle with a blue and a yellow, if I shove them does mine get dragged in too
    - three rivals are heaped together and I only want to push Dad's and Amy's, can I leave the third
    - she retreated from our shared spot and carried my man back with hers, can different sides travel like that
    - he insists that a pile moves all together or not at all, may I peel just one off it
    - my piece and hers are on one square, if I push does mine go too
    - there's one of mine in the stack I want to push
    - can I pick just her pawn out of the bunch
    - can I pull an enemy back with me since we're on the same square
    - can I break up a stack

- id: singularity.dispute.chain
  kind: dispute
  title: Chaining extra moves
  standing: unclear
  likelihood: medium
  answer: The rulebook does not make clear whether an extra move that lands on another of your pieces earns a further one.
  text: |
    A piece that you land on one of your own moves the same distance again. That second move might land on your other piece, and the rulebook does not say whether the rule then applies once more.

    Say you roll 3, and your pieces stand 3 and 6 spaces ahead of an opponent. That opponent travels either 9 spaces or 6.
  source: The Play
  rules: [singularity.opponent-lands-on-you, singularity.own-piece-lands-on-you]
  readings:
    - id: repeats
      name: It keeps going
      ruling: The piece moves the same distance again every time that it lands on one of your pieces, so extra moves can chain.
      case: The rule applies whenever you land a piece on your own, and sets no limit.
    - id: once
      name: One extra move only
      ruling: A piece gets one extra move at most in a turn, even if that move lands on another of your pieces.
      case: The rulebook describes moving again just once, and never mentions a chain.
  reason: The rule has no limit printed on it, and is worded as an instruction, not a choice.
  asks:
    - can the extra move happen more than once
    - the bonus move put her on my other piece, does she go a third time
    - he says the extra only happens once a turn
    - can extra moves chain
    - chain reaction
    - does the bonus move repeat
    - the second move landed on my other piece, does it go again
    - can a piece move three times in one turn
    - is the extra move once only
    - I bounced him off both my pawns, how far does he go
    - triple move
    - is there a limit on moving again
    - can I combo an opponent across both my pieces
    - I rolled 3 and hit both my guys, is it 6 or 9
    - does it keep hopping every time it lands on me
    - how many extra moves can I get from one roll
    - I pushed her two onto my first man, then two more onto my second, does she go a further two
    - Rob bounced me off one of his counters straight onto his other and wants a third hop, does he get it
    - my ships are four and eight ahead of yellow and I threw a 4, does he finish eight or twelve along
    - she says the free hop happens only once a go even if it hits me again, is that so
    - the bonus move put him on my other pawn, does he go a third time

- id: singularity.dispute.chain-blocked
  kind: dispute
  title: An extra move that is blocked
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what happens when an extra move would break another rule.
  text: |
    A piece that you land on one of your own has to move again, but that second move may not be allowed. It might leave a Magnetar or Pulsar on the wrong number, go the wrong way off a one-way space, overshoot Singularity or START, move your piece off START, or go back over the Event Horizon.

    Say you roll 4 and push an opponent onto your piece on a Magnetar. It could stop after 4 spaces, not move at all, or go 8.
  source: The Play; Spaces
  rules: [singularity.opponent-lands-on-you, singularity.own-piece-lands-on-you, singularity.magnetar, singularity.pulsar, singularity.exact-roll, singularity.event-horizon, singularity.start, singularity.returning-to-start, singularity.accretion-disk, singularity.relativistic-jet]
  readings:
    - id: stop-there
      name: Stop where it landed
      ruling: The piece stays where it landed, with your piece, if its extra move is not allowed.
      case: The first move was legal, and the limit forbids only the second.
    - id: whole-move-illegal
      name: Whole move is illegal
      ruling: You may not make a move at all if the extra move that it earns is not allowed.
      case: The extra move is compulsory, so a move that cannot be finished cannot be started.
    - id: ignores-limits
      name: Extra move ignores limits
      ruling: The extra move happens whatever the spaces say. If it runs out of track, the piece ends in Singularity or on START.
      case: The rule tells you to move again, and lists no exceptions.
  reason: The legal first move stands, and no space's limit is broken.
  asks:
    - the second lot of spaces would overshoot the middle, is the whole move illegal
    - the bonus would start from a space that needs a different roll or direction
    - what if the extra move is illegal
    - bonus move blocked
    - I landed him on my piece on a Magnetar with an even roll, does he move again
    - does the extra move ignore the Pulsar
    - the second move would overshoot Singularity
    - the extra move would take me back over the Event Horizon
    - I landed on my own piece on START, do I move again
    - the piece can't make its second move, does it stay there
    - is the first move still allowed if the bonus move isn't possible
    - do space limits apply to the move again rule
    - my other pawn is on the Accretion Disk and I backed onto it, do I go again
    - not enough room left for the double move
    - he has to go again after landing on me but Singularity is too close for the number
    - the repeat hop is too long to fit before the black hole
    - I pushed an enemy onto my guy on the Jet, does it carry on
    - I pushed him four onto my man, but the hole is only two further, what happens to the repeat hop
    - my 3 put her on my counter on the evens-only star, so does she bounce on or get stuck there
    - I backed onto my own ship and the second hop would cross the no-return line, do I stay or is it all off
    - Ian says that as the follow-up hop can't be done I can't make the first part either, is he right
    - bounce move off the pulsar with an odd number
    - he lands on my pawn on the magnetar with a 2, does he carry on

- id: singularity.dispute.chain-space-effect
  kind: dispute
  title: Space effects before an extra move
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a space takes effect when a piece lands there and at once has to move again.
  text: |
    Take Card and the Wormhole act when a piece lands on them. If you already have a piece there, the new arrival also has to move again. The rulebook does not say whether the space acts first or is skipped, which can be worth a card or a jump across the board.
  source: The Play; Spaces, Take Card; Spaces, Wormhole
  rules: [singularity.opponent-lands-on-you, singularity.own-piece-lands-on-you, singularity.take-card, singularity.wormhole]
  readings:
    - id: every-landing
      name: Every landing counts
      ruling: The space acts first, so draw the card or make the Wormhole jump. Then make the extra move only if you have another piece where the moving piece now stands.
      case: The piece really did land there, and landing is all that these spaces ask for.
    - id: final-space
      name: Only the last space
      ruling: Make any extra moves first. Only the space where the piece finally stops takes effect.
      case: The extra move is part of one longer move, so the piece was only passing through.
  reason: The piece has to land on a space to earn the extra move, so it has landed there for the space's rule too.
  asks:
    - extra move and Take Card together, do both happen
    - my piece is on a card space and he bounced on from it, do I still draw
    - she landed on me at the wormhole, does she jump or take the extra move
    - do I draw a card in the middle of an extra move
    - I landed him on my piece on Take Card, do I get the card before he moves on
    - does the middle space count in a double move
    - Wormhole or extra move first
    - my pawn is on the Wormhole and I pushed an enemy onto it, does he jump or move again
    - does only the final space trigger after moving again
    - space effect during a chain
    - do I get both cards if both landings are Take Card
    - does bouncing off my piece count as landing on that space
    - the Wormhole dropped him onto my piece, does he go again
    - which happens first, the space or the bonus move
    - I hopped off my own guy on the card square, do I still pick up
    - my man is on the pick-up square and I bounced a rival off him, do I draw though she didn't stay there
    - I pushed blue onto my counter at the tunnel mouth, does he warp or take the repeat hop
    - Eve only touched down on the card spot before hopping on from her own ship, does that stop count
    - he says the halfway square of a double hop does nothing and only the last one matters, is that right
    - he landed on my pawn on the wormhole, warp or bounce first
    - passed through the card square on a double move where my pawn sits, do I draw

- id: singularity.dispute.must-move
  kind: dispute
  title: Passing, or having no legal move
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether you may choose not to move, or what happens when your roll allows no move.
  text: |
    You are told to roll and move. But exact rolls, the Magnetar, the Pulsar and the one-way spaces can leave you with no legal move, or only with one that you do not want. The rulebook never mentions skipping a move or rolling again.
  source: The Play; Spaces
  rules: [singularity.turn, singularity.exact-roll, singularity.magnetar, singularity.pulsar, singularity.returning-to-start, singularity.event-horizon]
  readings:
    - id: move-if-able
      name: Move if you can
      ruling: You must make a legal move if there is one, and cannot pass. If there is none, nothing moves and the next player goes.
      case: The turn is written as an instruction, and the only choice offered is whose pieces to move.
    - id: may-pass
      name: Pass when you like
      ruling: You may choose not to move after rolling, even when you have a legal move.
      case: Nothing forbids passing or sets a penalty for it.
    - id: roll-again
      name: Roll again if stuck
      ruling: You must make a legal move if there is one. If there is none, roll again until there is; pass only if no number would allow a move.
      case: Every turn is described as having a move in it.
  reason: The rulebook tells you to move, and free passing would let players stall the game.
  asks:
    - every move is bad for me so I'd like to pass
    - nothing can legally move with this number, do I roll again or lose the turn
    - he keeps rolling and declining to move
    - do I have to move
    - can I pass
    - what if I have no legal move
    - can I skip my turn
    - nothing can move with this roll, what now
    - do I re-roll if I can't move
    - is moving compulsory
    - my only move is bad for me, must I make it
    - forced move
    - can I just stay where I am and do nothing
    - every piece is stuck, do I lose my go
    - I don't want to use this number
    - am I allowed to decline to move after rolling
    - I threw a 6 and every counter is either stuck or would overshoot, is my go just wasted
    - the only thing my 2 can do is set up a capture for Beth, may I leave everything where it is
    - Carl looked at his throw, shrugged and handed the dice on, is he allowed to sit it out
    - there's nothing she can legally do with a 5 and she wants another throw, does she get one
    - nothing on the board can legally go anywhere
    - I'm stuck, there's no move for me
    - can't do anything with a four
    - everyone's on spaces that don't work with a 3
    - I don't want to move anybody, can I miss my go
    - it is obligatory to move or I can renounce

- id: singularity.dispute.one-way-spaces
  kind: dispute
  title: Who may move off the Disk and Jet
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether you may move your own piece forwards off the Accretion Disk, or an opponent's backwards off the Relativistic Jet.
  text: |
    Normally you move opponents forwards and yourself backwards. The Accretion Disk allows only forward moves and the Relativistic Jet only backward ones. That may just take one of the usual moves away, or it may let anybody move any piece in the stated direction.
  source: The Play; Spaces, Accretion Disk; Spaces, Relativistic Jet
  rules: [singularity.accretion-disk, singularity.relativistic-jet, singularity.turn]
  readings:
    - id: restrict-only
      name: They only restrict
      ruling: You cannot move your own piece off the Accretion Disk, or an opponent's piece off the Relativistic Jet. The usual directions still apply.
      case: The word "only" sets a limit. It does not hand out a new move.
    - id: any-piece
      name: Anyone may move them
      ruling: Any player may move any piece forwards off the Accretion Disk, or backwards off the Relativistic Jet.
      case: Both rules tell you to move in a direction, without asking whose piece it is.
  reason: Both are worded as limits. Where the rulebook gives extra freedom, as on green spaces, it says so.
  asks:
    - opponents go only forwards and the Jet only backwards, so can he be moved
    - my own piece is on the forward only space, am I stuck or can I go forwards
    - he says he's untouchable on the jet as opponents can't go backwards
    - can I move my own piece forward off the Accretion Disk
    - can I move an opponent backwards off the Relativistic Jet
    - is my piece stuck on the Accretion Disk until someone else moves it
    - who can move a piece on the Jet
    - who can move a piece on the Disk
    - is a piece on the Jet untouchable for opponents
    - do one-way spaces override the normal directions
    - am I forced to move my own guy towards the black hole from the disc
    - can I send her pawn back from the Jet
    - does forward only apply to my own piece too
    - can anyone move any piece off a one-way space
    - can I camp on the Jet forever
    - how do I get an enemy off the Relativistic Jet
    - my own red is on the forwards-only swirl, may I walk him inwards myself or must I wait to be pushed
    - Dad's man is on the backwards-only beam, am I allowed to be the one who sends him outwards
    - she has sat on the beam all game saying only she can shift that counter, is she untouchable
    - he advanced his own ship off the disc to reach a card, does that square let you go against your usual direction
    - can I pull an enemy back off the jet
    - stuck on the disk, can I push myself off

- id: singularity.dispute.green-direction
  kind: dispute
  title: Both directions on green spaces
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether green spaces let you move your own piece forwards and an opponent's backwards.
  text: |
    Every piece on a green space may be moved both ways. That could free you from the usual rule of opponents forwards and yourself backwards. It could also be just a reminder that both of the usual moves still work there.
  source: The Play; Spaces, Green Spaces
  rules: [singularity.green-spaces, singularity.turn]
  pair: [singularity.green-spaces, singularity.turn]
  readings:
    - id: either-way
      name: Any piece, either way
      ruling: You may move any piece on a green space forwards or backwards, whoever owns it.
      case: The rule covers all pieces and both directions.
    - id: usual-directions
      name: Usual directions only
      ruling: On green spaces you still move opponents only forwards and your own pieces only backwards.
      case: The rule may only be reassuring you that pieces can still retreat there, and it never says who does the moving.
  reason: The rule speaks of all pieces, and would add nothing if it only repeated the usual directions.
  asks:
    - she moved her own piece towards the middle because green goes both ways
    - can I pull an opponent back from a green space
    - can I move my own piece forwards on a green space
    - can I move an opponent backwards on green
    - does both directions mean any piece either way
    - do the normal direction rules apply on green spaces
    - who can move which way on green
    - can I pull an enemy away from the black hole on a green square
    - do green spaces override opponents forwards and me backwards
    - my guy is on green, can I advance him
    - she dragged my pawn backwards from a green spot, is that legal
    - is the green rule just a reminder
    - can I back an opponent up on green to line up an exact roll
    - does green let me choose the direction for somebody else's piece
    - my own man is on a green dot and a card square is two ahead, may I walk him inwards to it
    - Zara hauled my counter away from the hole off a green circle, can you reverse somebody else there
    - he says green still means rivals in and yourself out, I say anyone goes any way, who's right
    - yellow is on green and too near the middle for my 4, can I send him outwards instead

- id: singularity.dispute.green-horizon
  kind: dispute
  title: Crossing the horizon from green
  standing: contradiction
  likelihood: medium
  answer: The rule for green spaces says that pieces on them may not pass the Event Horizon, while another rule lets any piece cross it towards Singularity.
  text: |
    The rule for green spaces forbids passing the Event Horizon and names no direction, while that space's own rule allows it inwards. The two clash if a piece on a green space is outside the Event Horizon and heading in.

    The rulebook has no picture of the board. If all the green spaces on yours are inside the Event Horizon, the clash never comes up.
  source: Spaces, Event Horizon; Spaces, Green Spaces
  rules: [singularity.green-spaces, singularity.event-horizon]
  pair: [singularity.green-spaces, singularity.event-horizon]
  readings:
    - id: inward-allowed
      name: Inwards is allowed
      ruling: A piece on a green space may cross the Event Horizon towards Singularity, but never away from it.
      case: The Event Horizon's own rule allows crossing inwards, and the green rule just repeats its ban on going back.
    - id: no-crossing
      name: No crossing either way
      ruling: A move that starts on a green space may not pass the Event Horizon in either direction.
      case: The green rule forbids passing, and makes no exception for going inwards.
  reason: The Event Horizon's own rule plainly allows crossing inwards. Check where the green spaces are on your board, as it may not matter.
  asks:
    - he says his piece can't be pushed over the line as it's standing on green
    - can a piece on green cross the Event Horizon going forwards
    - does the green rule block crossing in both directions
    - can I push an opponent from a green space in over the horizon
    - what does not pass the Event Horizon mean for green spaces
    - is a piece on green safe from being pushed past the horizon
    - he says I can't shove him over the line because he's on green
    - does the green ban only apply going outwards
    - entering the horizon from a green square
    - green says no passing but the horizon says pieces can pass
    - can I go inwards past the point of no return from green
    - which wins, the green rule or the Event Horizon rule
    - her man is on a green dot just outside the ring and I threw a 4, can I push him in across it
    - Will says counters starting on green can't cross the boundary even heading for the hole, is that so
    - one paragraph lets you go in over the line and the green one says no passing, which do we follow
    - I got shoved from a green circle into the no-return zone, shouldn't the green rule have stopped that

- id: singularity.dispute.horizon-retreat
  kind: dispute
  title: A retreat too long for the horizon
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether a piece stops on the Event Horizon, or cannot move, when the roll would carry it back out.
  text: |
    A piece inside the Event Horizon may not move back past it. Say yours is 2 spaces inside and you roll 5. The rulebook does not say whether that move is ruled out or is cut short. A roll of exactly 2, landing on the Event Horizon, is fine either way.
  source: Spaces, Event Horizon
  rules: [singularity.event-horizon, singularity.turn]
  pair: [singularity.event-horizon, singularity.turn]
  readings:
    - id: illegal
      name: The move is illegal
      ruling: A piece cannot make a move that would carry it back past the Event Horizon, and does not stop short. Landing exactly on the Event Horizon is allowed.
      case: A move covers the number on the die, and the rulebook never allows a shorter one.
    - id: stop-on-horizon
      name: Stop on the horizon
      ruling: A piece may move back and stop on the Event Horizon when the full roll would carry it past.
      case: Only passing is forbidden. START and Singularity ask for an exact roll, but the Event Horizon does not.
  reason: Nothing else in the rulebook lets a piece move just part of a roll.
  asks:
    - my roll would take me back out over the line, can I stop on it and waste the rest
    - inside the horizon with too high a number to go back
    - my roll would take me back past the Event Horizon, do I stop on it
    - rolled too high to retreat inside the horizon
    - do I stop at the Event Horizon or not move at all
    - I'm two inside the horizon and rolled a five
    - can I move back as far as the horizon and waste the rest
    - partial move back to the Event Horizon
    - do I need an exact roll to back up to the horizon
    - does the horizon act like a wall that stops my piece
    - overshooting the Event Horizon backwards
    - is a retreat illegal if the number is too big for the horizon
    - my guy hits the line going backwards with pips left over
    - can I shorten my move to stay inside the point of no return
    - my man is one step inside the ring and I threw a 4, can he reverse just the one and halt on the line
    - Pia was three past the boundary, threw a 6 and slid back as far as the edge, or should she not move
    - my retreat is bigger than the room I have inside the no-return zone, is it cut short or cancelled
    - he says I can't use a 5 to back up when the line is only two behind me, can't I drop the spare
    - I'm one step inside the horizon and rolled a four, can I go back just one

- id: singularity.dispute.horizon-card
  kind: dispute
  title: A card for landing on the horizon
  standing: unclear
  likelihood: high
  answer: The rulebook does not make clear whether stopping exactly on the Event Horizon earns the card, or only going beyond it.
  text: |
    You draw for each piece that you move "over" the Event Horizon. Just before that, the rulebook treats landing on the space and passing it alike, since both trap the piece. It does not say whether landing counts as going over, and that can decide which player gets the card.
  source: Spaces, Event Horizon
  rules: [singularity.event-horizon-cards, singularity.event-horizon]
  readings:
    - id: on-reaching
      name: Landing on it counts
      ruling: Draw a card when you move a piece onto or past the Event Horizon from outside. Each piece earns this once, so moving it on from there earns nothing more.
      case: Landing on the space is already the point of no return.
    - id: on-passing
      name: Only going beyond it
      ruling: Landing on the Event Horizon earns nothing. The card goes to whoever first moves that piece beyond the space.
      case: Moving over a space normally means ending up on its far side.
  reason: The rulebook treats landing and passing alike for trapping a piece, so the card comes at that same moment, once per piece.
  asks:
    - the piece finished exactly on the line, he says on isn't over so no card
    - it was already on the horizon and I pushed it further in, who earns the card
    - do I get a card for landing exactly on the Event Horizon
    - does landing on the horizon count as moving over it
    - card for stopping on the Event Horizon
    - on or over the horizon for a card
    - do I draw when I move a piece forward off the Event Horizon space
    - I put him on the line and she pushed him past, who gets the card
    - can the same piece earn the horizon card twice
    - must a piece go beyond the horizon before I draw
    - what does over the Event Horizon mean
    - his pawn stopped right on the horizon, do I pick up
    - a piece backed onto the horizon and went in again, is that another card
    - is reaching the point of no return enough to draw
    - I pushed her man so he stopped dead on the boundary square, not past it, have I earned the draw
    - Ned's counter was already sitting on the line and I moved it further in, is there a card for that
    - she took a card for parking me right on the edge of the ring, doesn't it have to be beyond
    - he reversed onto the line and I shoved him inwards again, does that pay out a second time
    - I stopped him right on the horizon line, do I draw

- id: singularity.dispute.wormhole-limits
  kind: dispute
  title: Which way the Wormhole works
  standing: silent
  likelihood: medium
  answer: The Wormhole takes a piece from either end to the other, but the rulebook does not say whether it can carry one back out past the Event Horizon.
  text: |
    A piece that lands on one end of the Wormhole goes to the other. The rulebook names no entrance or exit, and does not say that the jump happens just once. It also does not say which rule wins if a jump would take a piece back out past the Event Horizon.

    The rulebook has no picture of the board, so check where the two ends are on yours.
  source: Spaces, Wormhole; Spaces, Event Horizon
  rules: [singularity.wormhole, singularity.event-horizon]
  pair: [singularity.wormhole, singularity.event-horizon]
  readings:
    - id: both-ways
      name: Both ways, horizon holds
      ruling: "The Wormhole works both ways: a piece that lands on either end jumps once to the other. It does not jump if that would take it back out past the Event Horizon."
      case: The two ends are described alike, and the ban on going back past the Event Horizon has no exceptions.
    - id: inward-only
      name: Inwards only
      ruling: The Wormhole carries pieces only towards Singularity. A piece that lands on the inner end stays there.
      case: The rulebook speaks of one side and the other side, which could mean an entrance and an exit.
    - id: overrides-horizon
      name: It beats the horizon
      ruling: A piece that lands on either end jumps once to the other, even if that takes it back out past the Event Horizon.
      case: The Wormhole rule has no exceptions, and a jump skips the spaces in between.
  reason: It treats both ends alike, as the rulebook does, and keeps the Event Horizon a true point of no return.
  asks:
    - she backed onto the far end and wants to come out at the near one
    - can it carry me from inside the line to outside
    - does the Wormhole work both ways
    - can I go backwards through the Wormhole
    - is the Wormhole one way
    - can the Wormhole take me back past the Event Horizon
    - Wormhole versus Event Horizon
    - can I escape the horizon through the portal
    - does a piece bounce back and forth through the Wormhole forever
    - after the jump do I go through again
    - which end of the Wormhole is the entrance
    - I pushed him onto the inner end, does he teleport back out
    - does the tunnel only go towards the black hole
    - can I use the Wormhole while retreating
    - Wormhole infinite loop
    - I retreated onto the tunnel end nearest the hole, do I pop out at the end nearer home
    - Una is inside the no-return ring and wants to warp out through the tunnel, does that beat the ring
    - he came out on the far mouth and says that's a landing too, so does he get sucked straight back
    - Dad says the shortcut has a way in and a way out, I say either end works, who's right

- id: singularity.dispute.self-capture
  kind: dispute
  title: Capturing your own piece
  standing: unclear
  likelihood: medium
  answer: The rulebook does not make clear whether your own piece scores for you if you move it into Singularity.
  text: |
    The aim is to send other players' pieces into Singularity, and your own normally move only backwards. But a green space or a card might let you move your own piece in. The rule for Singularity lets you keep a piece that you move there, and does not mention its colour.
  source: Basic Info, Object; Spaces, Green Spaces; Spaces, Singularity
  rules: [singularity.singularity, singularity.green-spaces, singularity.objective, singularity.turn]
  pair: [singularity.singularity, singularity.green-spaces]
  readings:
    - id: scores
      name: It scores for you
      ruling: Your own piece counts 1 for you, like any other, if you legally move it into Singularity.
      case: The rule gives you any piece that you move in, whatever its colour.
    - id: no-score
      name: Only opponents score
      ruling: Your own piece counts for nobody if you move it into Singularity, and it leaves the board.
      case: The aim of the game is to protect your pieces, so losing one on purpose should not pay.
  reason: The rule for Singularity makes no difference between colours.
  asks:
    - I'd rather drop my own piece in than let them have it, is it my point
    - can I capture my own piece
    - does my own piece score if I move it into Singularity
    - self capture
    - can I sacrifice my pawn to deny someone the point
    - do I keep my own piece if I put it in the black hole
    - can I jump into Singularity on purpose
    - own goal
    - do only enemy pieces count as captures
    - my guy is doomed anyway, can I sink him myself
    - is my own colour worth a point in my captured pile
    - she moved herself into the middle and wants a point for it
    - who gets my piece if I push it in myself
    - my own red is one from the hole on a green dot and I threw a 1, can I sink him and score it
    - Fay dived her last ship into the centre so I couldn't have it, does it go in her trophy pile
    - a card made me put my own man down the hole, is he a point for me or for nobody
    - he has one of his own colour among his captures because he tipped it in himself, does that count

- id: singularity.dispute.eliminated
  kind: dispute
  title: Playing on with no pieces
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether you still take turns after losing both your pieces.
  text: |
    With three or more players, somebody can lose both pieces long before the end. The game runs until one player is left on the board, but the rulebook never says that the others are out. Pushing an opponent needs no piece of your own, and they may still be holding cards.
  source: The Play; Winning the Game
  rules: [singularity.winning, singularity.turn-order, singularity.last-player]
  readings:
    - id: no-turns
      name: No more turns
      ruling: You take no turns and play no cards once both your pieces are gone. You keep the pieces that you collected, and can still win with them.
      case: The ending speaks of one player being left, which suggests that the others have dropped out.
    - id: keep-playing
      name: Keep playing
      ruling: You still take turns, push opponents, collect pieces and play cards once both your pieces are gone.
      case: No rule removes a player, and you need no piece of your own to move somebody else's.
  reason: It fits the wording of the ending, and players who drop out lose nothing that they have already earned.
  asks:
    - both of hers are gone but she wants to keep rolling and playing cards
    - is he out once he has nothing on the board
    - do I still play after losing both pieces
    - am I out when I have no pieces left
    - player elimination
    - both my guys fell in the black hole, do I still get a turn
    - can an eliminated player still move other people's pieces
    - can I play cards after I'm knocked out
    - do we skip someone with no pawns
    - what happens when I lose my last piece
    - can a dead player keep capturing
    - what happens to my cards when I'm eliminated
    - she has nothing on the board but wants to keep rolling
    - do knocked out players sit and watch
    - both of Greg's men have been swallowed but he still wants the dice to take revenge, does he get goes
    - I've nothing left on the track and three others are still playing, am I just a spectator now
    - she was wiped out ages ago and has just thrown down a card at me, can she still do that
    - my last ship has gone down the hole, can I carry on shoving people and collecting their counters
    - I've been wiped out, can I still push people
    - am I skipped once I'm off the board
    - I have no more figures on the board, I play still

- id: singularity.dispute.tie
  kind: dispute
  title: A tie that leaves out the last player
  standing: unclear
  likelihood: medium
  answer: The rulebook does not make clear who wins when the highest count is shared by players who are both off the board.
  text: |
    A draw goes to the last player on the board. That is simple when they are one of the leaders, but the rulebook does not say that they have to be.

    Say five players finish on 4, 4, 2, 0 and 0, and the last player has the 2. Either the two leaders share the win, or it goes to someone with a lower count.
  source: Winning the Game
  rules: [singularity.last-player, singularity.winning]
  pair: [singularity.last-player, singularity.winning]
  readings:
    - id: leaders-share
      name: Tied leaders share
      ruling: The tied leaders share the win when the last player is not one of them. The last player wins a tie for the highest count only if they are part of it.
      case: The highest count wins, and a tie-break normally chooses among those who tied.
    - id: survivor-wins
      name: Last player takes it
      ruling: Any tie for the highest count makes the last player on the board the winner, even with a lower count.
      case: The rule gives a draw to the last player, with no conditions.
  reason: The other reading can crown a player who has fewer pieces than the leaders.
  asks:
    - two of us are out with equal piles, both ahead of the last player, which of us wins
    - two knocked out players share the top count and the survivor has fewer
    - two eliminated players tie for the most pieces, who wins
    - tie that doesn't involve the survivor
    - does the last player win a draw they are not part of
    - can the survivor win with a lower score if the leaders tie
    - can we share the win
    - joint winners
    - we both have four captures but neither of us survived
    - tiebreak between two knocked out players
    - scores are 4, 4 and 2 and the survivor has the 2
    - does the last player have to be in the tie to win it
    - the top two are level and the last one standing is behind
    - does any draw hand the game to the last player
    - Ann and Bo were both wiped out but have four trophies each, and I survived with two, who has won
    - the two top scorers are level and neither has a man left, do they share it
    - he stayed alive with only one point and claims the game because we two leaders drew, can he
    - three of us finished equal first and the one still on the board came fourth, how is that settled
    - two dead players have the same top score

- id: singularity.dispute.no-survivor
  kind: dispute
  title: Nobody left on the board
  standing: silent
  likelihood: low
  answer: The rulebook does not say how to finish if the last pieces all enter Singularity together.
  text: |
    The game ends with one player left on the board. But a group holding the last pieces of two colours could go into Singularity in one move, leaving no last player to win a draw.

    It takes a card, or a ruling that lets you move your own piece forwards or keep playing with no pieces.
  source: The Play; Spaces, Singularity; Winning the Game
  rules: [singularity.winning, singularity.last-player, singularity.group-move, singularity.singularity]
  pair: [singularity.group-move, singularity.winning]
  readings:
    - id: captures-only
      name: Count captures only
      ruling: The most collected pieces wins when nobody is left on the board. There is no last player, so players tied for the highest count share the win.
      case: Nobody is on the board, so nobody has earned the last player's rewards.
    - id: mover-is-last
      name: Mover counts as last
      ruling: The game ends, and whoever made the final move counts as the last player for breaking a tie. They have no pieces on the board to add.
      case: The ending expects a last player, and the mover was the last to act.
  reason: The normal count still works, and it gives nobody a reward that the rulebook does not.
  asks:
    - the last pieces went in together so the board is empty
    - what if nobody is left on the board
    - no survivor
    - the last pieces all went into Singularity together
    - the board is empty, who wins
    - the final two players were knocked out at the same time
    - who is the last player if everyone falls in at once
    - I pushed my last pawn and his into the black hole in one stack
    - simultaneous elimination
    - who gets the tiebreak when no pieces remain
    - does the mover count as the survivor
    - everybody died on the same move
    - how do we score with no last player
    - my only man and her only man went down the hole in the same heap, so who counts as still standing
    - a card swept the final three counters into the centre and the track is bare, how do we finish
    - Vic sank everything that was left including his own ship, does he still get the survivor's tie-break
    - there isn't a single man of any colour on the board now, how do we pick a winner

- id: singularity.dispute.card-priority
  kind: dispute
  title: Two cards played at once
  standing: silent
  likelihood: high
  answer: The rulebook does not say which card takes effect first when two are played at about the same time.
  text: |
    Anyone can play a card on any turn, so two players may do it at the same moment, or one may answer another. The rulebook gives no order for them. It does not give the text of the 24 cards either, so check whether yours say anything about timing.
  source: The Play; Spaces, Take Card
  rules: [singularity.playing-cards, singularity.played-cards, singularity.take-card]
  readings:
    - id: first-declared
      name: First declared goes first
      ruling: Cards take effect in the order they were announced. A card that is plainly a response to another acts before the card that it answers.
      case: Each card is carried out as it is played, which needs no extra rules.
    - id: last-declared
      name: Last declared goes first
      ruling: Let everyone announce their cards, then carry them out in reverse order, starting with the latest.
      case: Playing on another person's turn is most useful if you can get in ahead of what they do.
  reason: It is the simplest order to follow, and a card that is meant as a response still works.
  asks:
    - two cards went down at once and the order changes everything
    - two people played cards at the same time, which goes first
    - card priority
    - what order do cards resolve in
    - can I respond to a card with another card
    - whose card wins
    - does the last card played happen first
    - simultaneous cards
    - can I counter his card before it takes effect
    - we both slapped a card down together
    - is there a stack for cards like in Magic
    - does the active player's card come first
    - our two cards conflict with each other
    - I said mine first but hers hit the table first
    - Jay and I both shouted and threw a card down in the same instant, whose takes effect first
    - she played one to move my man and I answered with mine straight away, which do we carry out first
    - three cards have hit the table during one go and they clash, in what sequence do we do them
    - he says his card beats mine because it's his go, though I laid mine earlier, is that right

- id: singularity.dispute.hand-and-deck
  kind: dispute
  title: Hand limits, secrecy and an empty deck
  standing: silent
  likelihood: medium
  answer: The rulebook does not say how many cards you may hold, whether they are secret, or what happens when the deck runs out.
  text: |
    The deck is face down, you may keep cards for later, and played cards go under the deck. Nothing sets a hand limit or says whether others may see what you hold. If players save all 24 cards, there is no rule for drawing from an empty deck.

    The rulebook does not give the text of the 24 cards, so one of them may have its own rule on being kept or shown.
  source: Preparation; The Play; Spaces, Take Card
  rules: [singularity.take-card, singularity.card-deck, singularity.played-cards]
  readings:
    - id: hidden-unlimited
      name: Secret, with no limit
      ruling: Hold as many cards as you like, and keep them secret. If the deck is empty when you should draw, you get nothing.
      case: The deck is face down, and no rule sets a limit or makes you show a card.
    - id: open-hands
      name: Hands face up
      ruling: Keep your cards face up and hold as many as you like. If the deck is empty when you should draw, you get nothing.
      case: Only the deck is said to be face down, and open cards are easy for everyone to check.
    - id: capped
      name: Secret, with a limit
      ruling: Keep your cards secret, and agree a hand limit before play. You draw nothing while you are at that limit or the deck is empty.
      case: Played cards are meant to come round again, and a limit stops anyone hoarding them.
  reason: It adds no limit and no duty to show cards that the rulebook does not print.
  asks:
    - he's hoarding a huge hand and hiding it
    - I should draw but there are none left
    - is there a hand limit
    - how many cards can I hold
    - maximum hand size
    - are my cards secret
    - do I have to show the card I drew
    - do I keep my hand face up or hidden
    - can I look at other people's cards
    - what if the deck runs out
    - no cards left to draw
    - the draw pile is empty and I landed on Take Card
    - my brother is hoarding all the cards, is that allowed
    - do I have to discard if I have too many
    - I'm owed three cards but there's only one left
    - Tess is clutching nine cards and won't spend any, is there a point where she has to stop collecting
    - he keeps leaning over and says I must lay what I've drawn face up, can I keep it private
    - I've earned a draw but the whole pack is in people's hands, what do I get
    - we sent three through the tunnel and the pile has just two left in it, what happens about the third
    - max cards in hand

- id: singularity.dispute.opening-tie
  kind: dispute
  title: A tie on the opening roll
  standing: silent
  likelihood: high
  answer: The rulebook does not say who starts when two or more players share the highest opening roll.
  text: |
    Everyone rolls once and the highest roll starts, but there is no rule for a tie. It is common: about 17% of games with two players, 24% with three, 31% with four, 37% with five and 43% with six.
  source: Preparation
  rules: [singularity.first-player]
  readings:
    - id: leaders-reroll
      name: Tied leaders roll again
      ruling: Only the players tied for the highest opening roll throw again, until one of them rolls highest and starts.
      case: Everyone else has already been beaten.
    - id: all-reroll
      name: Everyone rolls again
      ruling: If the highest roll is tied, everybody rolls again, until one player rolls highest.
      case: It repeats the printed procedure without changing it.
  reason: Both are equally fair, and this one is quicker.
  asks:
    - two of us rolled the same highest number to start
    - we tied on the roll to go first
    - tie for first player
    - two of us rolled a six at the beginning, who starts
    - same number on the opening roll
    - does everyone re-roll or just the tied players
    - starting roll tiebreak
    - who goes first if the highest roll is shared
    - we drew when rolling to see who begins
    - do I get to roll again for first turn if the other two tied
    - three people got the same top number in the roll off
    - opening roll was a draw
    - how do we break a tie for who starts
    - Mo and I both threw fives to see who begins and Sal got a 2, what now
    - two of us matched for top throw before the game, does Gran who threw lower get another try too
    - all three of us got a 4 when deciding who leads off, how do we separate us
    - she says she opens because she threw her six before I threw mine, is that how a tie works

- id: singularity.dispute.passing-pieces
  kind: dispute
  title: Moving past other pieces
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a piece may jump over others, and has no rule that lets one block the way.
  text: A piece moves by the number on the die, and pieces may share a space. Nothing is said about the pieces that stand on the spaces in between.
  source: The Play
  rules: [singularity.turn, singularity.group-move]
  readings:
    - id: pass-freely
      name: Nothing blocks
      ruling: A piece moves past any other pieces freely. Count every space on the way, occupied or not.
      case: Pieces may even share a space, and no rule lets one stand in another's way.
    - id: pairs-block
      name: A pair blocks
      ruling: A piece moves past single pieces freely, but cannot pass two of one rival colour on a space. It may still land there.
      case: Some track games have such a blockade, and it gives a reason to keep your two pieces together.
  reason: It adds no limit that the rulebook does not print.
  asks:
    - may a pawn hop over the ones in its way
    - jumping over pieces
    - can I move past another player's piece
    - can I overtake
    - do other pieces block the way
    - can I make a blockade with my two pawns
    - do I count a space that somebody is standing on, or skip it
    - there's someone in front of my one, can it go over them
    - it is permitted to jump the figures of other players
    - leapfrog other pawns ok
    - Ida has both her men on one square and says nothing can get by them, is that so
    - I'm retreating four and there's a rival two behind me, can I go through him

- id: singularity.dispute.taking-back
  kind: dispute
  title: Taking back a move
  names: [undo, takeback]
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether you may take back a move or a card.
  text: A turn is a roll and a move, and then play passes to the right. Nothing says at what moment your choice is final.
  source: The Play
  rules: [singularity.turn, singularity.turn-order]
  readings:
    - id: until-revealed
      name: Until something is seen
      ruling: You may take back your move until a card is drawn or played, or the next player rolls. Keep the number that you rolled. A card that has been played stays played.
      case: Until then you have learned nothing new, so nobody is harmed.
    - id: final
      name: Letting go is final
      ruling: You cannot take back a move once you let go of the piece, or a card once it is shown.
      case: It is quick, and leaves nothing to argue about.
  reason: It forgives a slip of the hand, but lets nobody gain from seeing a card or a roll.
  asks:
    - can I undo my move
    - can I take back what I just did
    - I changed my mind after letting go, are takebacks allowed
    - I moved the wrong pawn, may I put it back and choose another
    - is it touch move
    - when is a move final
    - I didn't mean to do that, can I have my go again
    - I have moved already but I regret, it is possible to cancel
    - redo move
    - can I take a card back into my hand after playing it by mistake
    - Eli pushed me, saw that it set up a capture for Jo, and wants to do something else instead

- id: singularity.dispute.mistakes
  kind: dispute
  title: Putting a mistake right
  standing: silent
  likelihood: low
  answer: The rulebook does not say what to do about an illegal move, a forgotten card or a turn taken out of order.
  text: The rulebook gives no penalty for breaking a rule, and no way to mend a mistake that is noticed later.
  source: The Play
  rules: [singularity.turn, singularity.turn-order]
  readings:
    - id: mend-if-fresh
      name: Mend it if it is fresh
      ruling: Put a mistake right, with no penalty, if it is noticed before the next player has moved. After that it stands, though a forgotten card may still be drawn.
      case: A fresh mistake is easy to undo, and later moves depend on an old one.
    - id: stands
      name: What is done stands
      ruling: A mistake stands once the next player has rolled, and a forgotten card is lost.
      case: Everyone can see the board, so everyone had the chance to speak up.
  reason: Nobody loses what they earned, and nobody has to rebuild an old position.
  asks:
    - we played a rule wrong three turns ago, do we rewind
    - somebody went out of turn by accident, what now
    - what is the penalty for cheating
    - he made an illegal move and we only just noticed
    - I forgot to take my card last turn, can I still have it
    - we miscounted the spaces a while back
    - they missed out my go and it's not fair
    - we did an error before some turns, we must repeat the game

- id: singularity.dispute.stray-die
  kind: dispute
  title: A die that lands badly
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether a roll counts when the die falls off the table or lands tilted.
  text: You are told to roll the die, but not where it has to land.
  source: The Play
  rules: [singularity.turn]
  readings:
    - id: roll-again
      name: Roll it again
      ruling: Roll again if the die leaves the table or does not lie flat, whatever it shows.
      case: Everyone can see the new roll, and nobody gets to choose between two numbers.
    - id: counts
      name: It counts if readable
      ruling: The roll counts wherever the die stops, as long as one face is plainly on top.
      case: The number is just as random on the floor.
  reason: It is the usual custom, and leaves nothing to judge.
  asks:
    - the die rolled onto the floor, does it count
    - cocked die
    - the dice fell off the table, do I throw again
    - it landed wonky against the edge of the board
    - the cube is fallen down under the chair, the number is valid

- id: singularity.dispute.deals
  kind: dispute
  title: Deals, trades and table talk
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether players may make deals, gang up, or trade cards or captured pieces.
  text: You choose which opponent to push, so there is plenty to bargain over. The rulebook has no rule on talk or promises, and gives no way for a card or a captured piece to change hands. One of your cards may say otherwise.
  source: The Play
  rules: [singularity.turn, singularity.playing-cards, singularity.singularity]
  readings:
    - id: talk-only
      name: Talk, but no trades
      ruling: You may talk, make deals and gang up, but no promise is binding. Cards and captured pieces are not traded or given away, unless a card says so.
      case: Talk breaks no rule, while handing things over is a move that the rulebook never offers.
    - id: trade-cards
      name: Cards may be traded
      ruling: You may talk, make deals, and trade or give away cards. Captured pieces stay with their captor, and no promise about a later turn is binding.
      case: Nothing forbids it, and cards do not score.
  reason: It adds no new kind of move, and nobody can hand the win to a friend.
  asks:
    - can we swap cards between us as a deal
    - can I give one of my cards to a friend as a gift
    - can I give or sell a captured piece to someone
    - can we make a truce or an alliance
    - are deals and promises binding
    - are bribes allowed
    - is table talk allowed
    - can I tell another player what to move
    - they're all ganging up on me, is that allowed
    - she promised not to push me and then she did
    - it is permitted to exchange the cards with other player
    - Max offers me his card if I leave his last man alone, may I take it
    - trading between players
    - may I exchange a card with my brother

- id: singularity.dispute.joining-late
  kind: dispute
  title: Joining late
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether somebody may join a game that has begun.
  text: Everyone puts two pieces on START before the first roll, and there are colours for six. Nothing covers a player who arrives after that.
  source: Preparation; Basic Info
  rules: [singularity.starting-pieces, singularity.at-a-glance]
  readings:
    - id: before-first-capture
      name: Until the first capture
      ruling: A newcomer may join until the first piece is captured, if a colour is free. They put its 2 pieces on START, take no cards, and play when the turn reaches their seat. After a capture, they wait for the next game.
      case: Until somebody scores, a newcomer is neither behind nor much better off.
    - id: next-game
      name: Wait for the next game
      ruling: A newcomer waits for the next game, as nobody joins after the first turn.
      case: Pieces on START are the furthest from danger, so a late start is a head start.
  reason: It lets a friend in while that is still fair, and a game is short enough to wait for after that.
  asks:
    - can a new player join once we have started
    - somebody turned up late, can we deal them in
    - add a player mid game
    - latecomer
    - where do the pieces of someone who joins halfway through go
    - my cousin just got here and wants to play too but we already started
    - a friend is arrived now, he can enter in the game already begun
    - we're ten minutes in and Noor has come home, can she take the spare colour or must we restart

- id: singularity.dispute.leaving-early
  kind: dispute
  title: Leaving early
  standing: silent
  likelihood: low
  answer: The rulebook does not say what happens when a player quits or sits out before the end.
  text: The game runs until one player is left on the board. Nothing covers the pieces, cards or captures of somebody who stops playing before then.
  source: The Play; Winning the Game
  rules: [singularity.winning, singularity.turn-order]
  readings:
    - id: remove
      name: Take their pieces off
      ruling: Take the leaver's pieces off the board, to count for nobody, and put their cards under the deck. They cannot win, and everyone else keeps their captures. Somebody who only steps away misses their turns, and their pieces stay in play.
      case: Nobody gets easy points from pieces that cannot run away.
    - id: stay
      name: Their pieces stay
      ruling: The leaver's pieces stay on the board, for anyone to push and capture. Skip their turns, and put their cards under the deck. They cannot win, and do not count as a player left on the board.
      case: Players keep the captures that they have been working towards.
  reason: It favours nobody, and the game goes on as it would with one player fewer.
  asks:
    - a player has to leave before the end
    - can I resign or concede
    - someone quit, what happens to their pieces
    - drop out mid game
    - can I sit out for a few turns and come back
    - can somebody take over my place while I answer the phone
    - my brother has to go to bed, what do we do with his ones
    - one player must go home now, how we continue without him
    - Ola's taxi is here and she still has two men on the track and a card, do we carry on
    - I give up, can I forfeit
    - Gran needs to leave, what becomes of her pawns
    - he has to go early
    - my friend doesn't want to play any more
    - do we remove the pieces of a player who left
