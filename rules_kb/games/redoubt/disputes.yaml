- id: redoubt.dispute.tracks
  kind: dispute
  title: Track lengths and colours
  standing: component
  likelihood: high
  answer: The rulebook does not give the length of either track, where each starts, or which engine spaces are green and orange.
  text: The rules use the Orbits Remaining and Engine Repair cards but never describe their spaces. So the text alone cannot tell you how many rounds a game has, or how many repairs are enough. It does not give the wording of the reminder cards either.
  source: Set up; Gameplay; Victory Conditions
  rules: [redoubt.orbits, redoubt.table-setup, redoubt.blue-victory, redoubt.red-victory]
  reason: Read the spaces and colours from the two track cards in your box. To decide a game you need to know whether the engine is on green, orange or its last space, and how far the orbit crystal can still move.
  asks:
    - how many orbits are there
    - how many rounds does the game have
    - how many spaces are on the engine track
    - how many repairs do we need to reach green
    - which engine spaces are orange
    - what space does the orbit crystal start on
    - length of the orbit track
    - how many crystals until the engine overloads
    - how many turns do we each get before the crash
    - we lost the track card, how many spaces did it have
    - what is printed on the reminder card
    - how many small crystals come in the box
    - where does the green zone begin
    - the countdown card has gone missing and we're drawing our own, how many boxes does it need
    - Dan wants to know how many fixes get us into the safe band, does the booklet say
    - we're planning ahead, how many laps do we get in total before hitting the moon
    - which box does the big ruby sit on when the game begins

- id: redoubt.dispute.call-vs-engine
  kind: dispute
  title: All reds jailed, engine not ready
  standing: contradiction
  likelihood: high
  answer: The rulebook gives two answers when Blue calls the end with every red player jailed but the engine not on green or orange.
  text: Blue's victory rule asks for both a successful call and an engine on green or orange. The rule for calling the end says that the caller's team wins if all its opponents are in jail, and never mentions the engine.
  source: Victory Conditions; The Story so far
  rules: [redoubt.blue-victory, redoubt.calling-the-end, redoubt.objective]
  pair: [redoubt.blue-victory, redoubt.calling-the-end]
  readings:
    - id: red-wins
      name: Red wins
      ruling: Red wins if Blue calls the end with every red player jailed but the engine short of green or orange.
      case: Blue's victory rule needs both things, and the story gives the crew both jobs.
    - id: blue-wins
      name: Blue wins
      ruling: Blue wins if it calls the end with every red player jailed, whatever the engine shows.
      case: The rule for calling the end looks only at who is in jail.
    - id: play-on
      name: Play on
      ruling: Nobody has won yet, and play goes on, if Blue calls the end with every red player jailed but the engine short of green or orange.
      case: Blue has not met its conditions, and neither track has won the game for Red.
  reason: Blue needs both conditions, and the game cannot fairly go on once every alignment has been shown.
  asks:
    - every red was locked up when we called it but the repairs were nowhere near green, who won
    - blue's call was right but the ship isn't fixed
    - what if the engine isn't ready when we call
    - all the reds are jailed but the engine isn't fixed, who wins
    - blue called the end before the engine was green
    - we caught every invader but forgot the repairs
    - does blue still win if the engine is not on green or orange when we call
    - called the end too early for the engine
    - correct call but broken engine
    - does red win from jail if the ship isn't repaired
    - do we keep playing if the call was right but the engine is short
    - is jailing all the invaders enough without repairs
    - the aliens are all locked up and we declared victory with no crystals on the engine
    - engine one short of orange when blue called it
    - right call, unrepaired ship
    - Ella declared and every monster was behind bars, but the motor's barely mended, whose game is it
    - we humans caught them all and announced it with only one jewel down, have we thrown it away
    - I'm a locked up baddie and they declared before the repairs reached orange, do I win
    - Tom says nabbing every saboteur wins even though the ship's still wrecked, does it
    - our declaration was spot on except for the unfinished repairs, do we play on
    - we caught every alien but never fixed the engine and called it
    - does an unfinished engine matter if the call catches every red

- id: redoubt.dispute.red-miscall
  kind: dispute
  title: Red calls wrongly, engine not ready
  standing: contradiction
  likelihood: medium
  answer: The rulebook gives two answers when Red calls the end with a blue player free and the engine not on green or orange.
  text: The rule for calling the end hands the win to the other team if one of them is free. Blue's victory rule, though, lets Blue win only with the engine on green or orange.
  source: Victory Conditions
  rules: [redoubt.calling-the-end, redoubt.blue-victory, redoubt.red-victory]
  readings:
    - id: blue-wins
      name: Blue wins
      ruling: Blue wins if Red calls the end while a blue player is free, whatever the engine shows.
      case: The rule for calling the end gives the free player's team the win, with no condition.
    - id: red-wins
      name: Red wins
      ruling: Red wins if it calls the end while the engine is short of green or orange, even with a blue player free.
      case: Blue cannot win without the engine, and the game is over.
    - id: nobody-wins
      name: Nobody wins
      ruling: Both teams lose if Red calls the end while a blue player is free and the engine is short of green or orange.
      case: Red's call failed, and Blue did not repair the engine.
  reason: The rule for calling the end awards the win outright. If Red won here, an invader could win just by calling on the first turn.
  asks:
    - a red called it wrongly with blues still free, but the engine is unrepaired so can blue win
    - red called the end wrongly but the engine isn't repaired, who wins
    - does blue win on a bad red call with a broken engine
    - an invader declared victory with crew still free and no repairs done
    - can red just call the end on turn one so blue can't win
    - does blue need the engine if red miscalls
    - red miscall with unrepaired engine
    - the traitor ended the game early while the engine was not green
    - is it a draw if red calls wrong and the ship isn't fixed
    - can both teams lose
    - I'm red and called it by mistake, but they never fixed the ship
    - can an alien force a win by ending the game before any repairs
    - failed invader call, engine below orange
    - Ben's a monster and declared with humans still free, but the motor's wrecked, does anybody win
    - a saboteur stopped the game in round one so we could never finish fixing, does that work
    - the baddies announced victory wrongly, do we goodies take it despite having done no repairs
    - Nina says her false declaration can't hand us the game as the ship isn't mended, is she right

- id: redoubt.dispute.red-count
  kind: dispute
  title: How many invaders there are
  standing: rulebook
  likelihood: high
  answer: There are from none to three invaders with five or six players, and from one to four with seven, as the deal falls. The two in the story are not a rule.
  text: |
    The story tells of two suspicious crew members. The set-up shuffles all the cards together, so red cards can stay in the deck or land in the same hand.

    Exactly two players are red in about 49% of five-player deals, 53% of six-player deals and 19% of seven-player deals. With seven players, three is the likeliest number.
  source: The Story so far; Set up; The Characters
  rules: [redoubt.dealing, redoubt.alignment, redoubt.deck, redoubt.objective]
  readings:
    - id: as-dealt
      name: Deal as written
      ruling: Shuffle and deal all the cards as usual. The number of invaders varies, and nobody knows it for sure.
      case: This is exactly what the set-up says to do.
    - id: exactly-two
      name: Fix the deal at two
      ruling: Arrange the deal in secret so that exactly two players get a red card.
      case: The story speaks of two invaders, and a known number makes the hunt fairer.
  reason: The set-up is a rule and the story is only flavour. Tell everyone before you deal that the number varies.
  asks:
    - the story says two but could there be a third traitor, or only one
    - how many invaders are there
    - are there always two shapeshifters
    - how many red players in a five player game
    - number of traitors with six players
    - how many bad guys with seven of us
    - the story says two aliens but we had three
    - should we rig the deck so there are exactly two reds
    - is the number of invaders random
    - can there be only one invader
    - four of us turned out red, is that right
    - how many impostors should we be looking for
    - can the reds outnumber the blues
    - what are the odds of two invaders
    - we've locked away two monsters, can we be sure there isn't a third among the six of us
    - the intro talks of a pair of intruders but Leo was the only one, did we deal wrongly
    - before we begin, Omar wants to know how many of us will be baddies, is it fixed
    - there were four saboteurs against three humans last game, is that meant to happen
    - how many shapeshifters are there
    - how many shapeshifters with 5 people
    - we are 7, how many aliens are in the game
    - since there are exactly two traitors, have we got them all
    - we've jailed two, could there be a third alien

- id: redoubt.dispute.no-reds
  kind: dispute
  title: A game with no invaders
  standing: silent
  likelihood: low
  answer: The rulebook does not say what happens when nobody is dealt a red card.
  text: All the red cards can end up in the deck. That happens in about 4% of five-player games and 1% of six-player games, and never with seven. The rules have no check for it.
  source: Set up; Victory Conditions
  rules: [redoubt.alignment, redoubt.calling-the-end, redoubt.dealing, redoubt.blue-victory]
  readings:
    - id: play-it-out
      name: The game counts
      ruling: A game with no red player counts. Blue wins by calling the end with the engine on green or orange, and can still lose to either track.
      case: With no opponents there is none out of jail, so the call succeeds.
    - id: redeal
      name: Deal again
      ruling: If it turns out that nobody is red, the game does not count and you deal again.
      case: The game is about catching invaders, and there were none to catch.
  reason: Nobody can tell at set-up that it has happened, and the victory rules still work, because no opponent is free.
  asks:
    - we turned the cards over and everybody was blue, misdeal or a win
    - what if there aren't any
    - what if nobody is red
    - everyone turned out to be blue
    - no invaders in the game
    - all the red cards were in the deck
    - do we redeal if there is no traitor
    - does blue win if there were no shapeshifters
    - can there be zero invaders
    - we flipped our cards and we were all crew
    - is a game with no bad guys valid
    - nobody got a red card in the deal
    - all blue table
    - we spent the whole game hunting an alien who didn't exist
    - we turned everything over and every one of us was human, does that game count
    - Zoe found all three baddie cards in the centre pile, so who are we playing against
    - we mended the motor and declared, and there had never been a monster, did we win
    - Jack wants a fresh deal since it turned out nobody was a saboteur, is he entitled
    - is it possible there are no traitors

- id: redoubt.dispute.two-reds
  kind: dispute
  title: Dealt more than one red card
  standing: silent
  likelihood: high
  answer: The rulebook does not say what to do when one player is dealt two or three red cards.
  text: The set-up tells you to choose the red card, as if there could be only one. Somebody gets two or more in about 16% of five-player deals, 19% of six-player deals and 41% of seven-player deals.
  source: Set up
  rules: [redoubt.alignment, redoubt.dealing]
  readings:
    - id: pick-one
      name: Pick one, keep the rest
      ruling: If you are dealt more than one red card, choose any one of them as your alignment, and keep the other cards in your hand as ordinary characters.
      case: You still choose a red card, as the rule demands.
    - id: redeal
      name: Deal again
      ruling: A player dealt more than one red card says so, and all the cards are dealt again.
      case: Two reds in one hand leave the red team a player short.
  reason: It follows the rule as far as it goes, and asking for a new deal gives information away.
  asks:
    - I was dealt more than one red, what happens to the spare
    - I was dealt two red cards
    - what if I get more than one red
    - two reds in my opening hand, which do I pick
    - do we redeal if someone has two red cards
    - all three of my cards are red
    - what happens to my second red card
    - double red deal
    - can I keep the spare red in my hand
    - do both red cards go face down
    - I've got a pair of invader cards at the start
    - is it a misdeal when one person gets multiple reds
    - do I have to tell people I got two reds
    - my opening three include a crimson mechanic and a crimson boffin, what do I do with the second
    - Ava confessed afterwards that she was dealt a couple of baddie cards, should she have asked for a redeal
    - I've been handed nothing but monster cards, which one gets tucked away
    - if one person starts with two of the saboteur cards, does the extra stay in their hand

- id: redoubt.dispute.single-free
  kind: dispute
  title: Several opponents still free
  standing: rulebook
  likelihood: low
  answer: A call of the end fails if even one of the caller's opponents is out of jail, and so also if several are.
  text: The call succeeds only with every opponent in jail. "A single" free opponent is enough to defeat it, so two or more defeat it as well.
  source: Victory Conditions
  rules: [redoubt.calling-the-end]
  readings:
    - id: at-least-one
      name: One or more
      ruling: A call of the end loses if one or more of the caller's opponents are out of jail.
      case: In everyday speech, "a single" often means "even one".
    - id: exactly-one
      name: Exactly one
      ruling: The other team wins only if exactly one of them is free. With two or more free, the rulebook names no winner.
      case: Taken word for word, "a single player" is one player.
  reason: The other reading leaves a game with two free opponents without any result.
  asks:
    - one of them was still loose when I called, does their side win outright
    - what if two opponents are free when the end is called
    - does a single player mean exactly one
    - two invaders were still out of jail at the call
    - more than one enemy unjailed at the end
    - does the call fail if several reds are free
    - single unjailed player meaning
    - at least one or exactly one free opponent
    - he says we don't lose because two aliens were loose, not a single one
    - three of the other team were free when she called it
    - multiple opponents not in jail
    - is it only a loss when just one opponent is out
    - Raj argues his declaration only fails with precisely one enemy loose, and there were two, is he serious
    - the booklet covers one opponent being free, but what about three of them
    - does a single mean even one here, or does a pair of loose monsters change the result
    - Kim says there's no winner since more than one of the other side was out, is that so

- id: redoubt.dispute.final-orbit
  kind: dispute
  title: When the orbits run out
  standing: unclear
  likelihood: high
  answer: The rulebook is unclear whether Red wins as the crystal reaches the last orbit space, or a round later when it cannot move.
  text: Red wins when the orbit crystal has no more spaces to move to. That is true as soon as it lands on the last space, yet it only matters when the crystal is next due to move. The rules also speak of a final orbit without saying which space that is. The difference is a whole round of 5 to 7 turns.
  source: Victory Conditions; Gameplay; Jailing
  rules: [redoubt.red-victory, redoubt.final-orbit, redoubt.orbits]
  pair: [redoubt.red-victory, redoubt.final-orbit]
  readings:
    - id: play-last-space
      name: Play the last space
      ruling: Everyone gets one more turn once the orbit crystal reaches its last space, and that round is the final orbit. Red wins when the first player's turn comes again and the crystal cannot move.
      case: The crystal runs out of spaces only when it has to move and cannot.
    - id: ends-on-arrival
      name: Red wins on arrival
      ruling: Red wins as soon as the crystal reaches the last space, so the final orbit is the round before that.
      case: On the last space, the crystal already has nowhere left to go.
  reason: The final-orbit rules need a round to be used in, and the last space is the natural one. Check your Orbits Remaining card in case it marks the final orbit.
  asks:
    - the big crystal just reached the last space, is it over or is there one more round
    - does red win as soon as the crystal hits the last space
    - do we get one more round on the last orbit space
    - which round is the final orbit
    - when exactly does the final orbit start
    - the timer just reached the end, do we still get our turns
    - is the last space on the orbit track playable
    - when does the final orbit end
    - does the game stop when the marker lands on the last spot or when it can't move
    - is the final orbit the last space or the one before
    - exact moment the ship crashes
    - red says they've won because the orbit crystal is on the final box
    - does everyone get a last turn before time runs out
    - no spaces left to move to meaning
    - the big ruby has just landed on the last box, have we crashed or is there one more lap
    - Lee the monster is cheering as the marker touches the end, but we want our goes, who's right
    - the countdown is one short of the end, is this the closing round or is the next
    - we can't agree whether the last lap rules have kicked in yet, which box starts them

- id: redoubt.dispute.first-tick
  kind: dispute
  title: Moving the orbit on the first turn
  standing: unclear
  likelihood: high
  answer: The rulebook is unclear whether the orbit crystal moves on the very first turn of the game.
  text: The crystal moves when the first player takes a turn, and no exception is made for the opening one. But the rule comes in a sentence about how play continues, and the set-up only puts the crystal beside the track. The answer changes the game's length by a round.
  source: Gameplay; Set up
  rules: [redoubt.orbits, redoubt.turn, redoubt.table-setup]
  readings:
    - id: from-first-turn
      name: Move from the start
      ruling: The orbit crystal moves on the opening turn too, and at the start of every turn of the first player, before their action.
      case: The rule makes no exception for the first turn.
    - id: from-second-round
      name: Move from round two
      ruling: The orbit crystal stays put on the opening turn, and first moves when play comes back to the first player.
      case: An orbit has not passed until everyone has had a turn.
  reason: No exception is given. Check whether your Orbits Remaining card shows a starting space.
  asks:
    - he moved the orbit before anyone had played
    - does the orbit crystal move on the very first turn
    - do we advance the timer in round one
    - does the countdown start straight away
    - skip the orbit move on the opening turn
    - does the orbit only start moving from the second round
    - I'm going first, do I move the red crystal now at the start of the game
    - first orbit tick
    - does the orbit move before or after the first player's action
    - is the first round free of the clock
    - we just started, should the marker already go up one
    - when is the first time the orbit marker moves
    - opening turn orbit
    - Maya is taking the opening go of the game and has already shifted the ruby, should she
    - nobody has acted yet, does the clock tick now or once it comes back to the starter
    - Dan says we've been robbed of a lap because the marker moved at the very beginning, have we
    - I lead off, is my first ever go exempt from advancing the countdown

- id: redoubt.dispute.jailed-timekeeper
  kind: dispute
  title: Orbits with the first player jailed
  standing: rulebook
  likelihood: high
  answer: The orbit crystal keeps moving while the first player is in jail, because a jailed player still has turns.
  text: The crystal moves whenever the first player takes a turn. Jailed players still have turns, since that is when they may discard to break out, and no exception is made for jail.
  source: Gameplay; Jailing
  rules: [redoubt.orbits, redoubt.actions-in-jail]
  pair: [redoubt.orbits, redoubt.actions-in-jail]
  readings:
    - id: keeps-moving
      name: The orbit still moves
      ruling: The orbit crystal moves whenever the first player's turn comes round, even if they are in jail.
      case: The jail rules speak of a prisoner's turn, so the turn still happens.
    - id: stalls
      name: The orbit stops
      ruling: The orbit crystal does not move while the first player is in jail.
      case: Moving the crystal is not on the list of a prisoner's options.
  reason: Prisoners still have turns, and otherwise Blue could stop the clock by jailing one player.
  asks:
    - the person who runs the tracks is locked up and does nothing on her turn, does the countdown still advance
    - does the orbit still move if the first player is in jail
    - first player jailed, who moves the crystal
    - can we stop the clock by jailing the starting player
    - does the countdown pause while the first player is locked up
    - the person running the tracks is in the brig
    - jailed first player orbit
    - does the timer freeze when player one is imprisoned
    - I'm first player and in jail, do I still advance the orbit
    - does first player pass to someone else when jailed
    - timekeeper in prison
    - starting player has no cards and is jailed, do rounds still count
    - does the orbit track stall with the lead player behind bars
    - Ella started the game and is now in the cells, does the ruby still climb on her go
    - Tom's plan is to lock up whoever minds the clock so that time stands still, does it work
    - our lead player has been behind bars for two rounds and nobody moved the countdown, should we have
    - I run the timer but I've been detained, does somebody else take over
    - can we freeze the clock by locking up the first player

- id: redoubt.dispute.action-after-doubt
  kind: dispute
  title: The action after a challenge
  standing: silent
  likelihood: high
  answer: The rulebook says who loses a card after "Doubtful", but not whether the challenged action still happens.
  text: An action that nobody doubts works. For one that is doubted, the rules say only who shuffles a card away, whether the claim was true or a bluff.
  source: Gameplay
  rules: [redoubt.doubtful, redoubt.turn]
  pair: [redoubt.doubtful, redoubt.turn]
  readings:
    - id: proved-resolves
      name: Only true claims work
      ruling: A doubted action happens if the player shows the card. A bluff that is caught does nothing, and the turn ends.
      case: An honest player loses nothing, and a caught bluffer gains nothing.
    - id: always-cancelled
      name: Any doubt cancels it
      ruling: A doubted action never happens, even if the player shows the card.
      case: The rulebook promises that an action works only when nobody doubts it.
    - id: always-resolves
      name: It always happens
      ruling: A doubted action happens anyway, even if it was a bluff. The only penalty is the lost card.
      case: The rulebook names a lost card as the penalty, and nothing else.
  reason: If every doubt cancelled the action, anyone could block honest play. If none did, a caught bluff would still get its way.
  asks:
    - he was caught bluffing and lost a card but says the ability still goes through
    - I proved my claim, do I still get to do it
    - does my action still happen after I prove it
    - I was doubted and had the card, do I still get to do the ability
    - does a caught bluff still resolve
    - does calling doubtful cancel the action
    - he lied about engineer and got caught, does the crystal stay on
    - is the action blocked by a successful challenge
    - is my action cancelled as well when my bluff is exposed
    - action after a failed challenge
    - I showed my security card, does she still go to jail
    - can I choose another action after my bluff is called
    - does the ability go through once the doubt is settled
    - does a wrong challenge stop the move anyway
    - doubted action resolves or not
    - Ben accused me, I showed the boffin and he paid, do I now get my peek
    - Nina was rumbled faking the guard and lost a card, am I locked up all the same
    - I was caught pretending to be the mechanic, can I do a real job instead this go
    - Leo says merely objecting stops my repair even though I proved it, does it
    - the forfeit has been paid after the accusation, but does the announced job get done
    - I was caught bluffing engineer, does the crystal still go on
    - she proved she had security, am I still jailed
    - he proved it, does he still get to look at my card
    - caught lying, do I get to pick a different action

- id: redoubt.dispute.proof-card
  kind: dispute
  title: The card shown as proof
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether you keep a card after showing it to beat a "Doubtful" call.
  text: You show the character and the challenger loses a card. Nothing more is said about the card that you showed, though everyone now knows that you have it.
  source: Gameplay
  rules: [redoubt.doubtful]
  readings:
    - id: keep
      name: Keep the card
      ruling: "You keep a card that you showed as proof: it goes back into your hand, and you draw nothing."
      case: The rule tells you only to reveal it.
    - id: redraw
      name: Shuffle and redraw
      ruling: Shuffle a card shown as proof into the deck, and draw one to replace it.
      case: It keeps your hand secret, as in some other bluffing games.
  reason: The rulebook mentions no new card. Drawing one is a habit from other games.
  asks:
    - I showed it to win the challenge, does it go back in my hand or get replaced
    - do I keep the card I revealed
    - do I draw a new card after proving my claim
    - does the shown card get shuffled back in
    - replace the proof card
    - is it like Coup where you swap the card you showed
    - I proved I had the engineer, does it go back in my hand
    - what happens to the card I show after a doubt
    - does the revealed card stay face up
    - everyone has seen my card now, do I get a fresh one
    - redraw after winning a challenge
    - must I trade in the character I just showed
    - revealed card after doubtful
    - I flashed my guard to prove Omar wrong, do I put it back in my hand or replace it
    - Zoe cleared herself by showing the mechanic and then drew a fresh card, is that right
    - now that the whole table knows I hold the doctor, am I stuck with her
    - Jack says an officer used as evidence must be mixed into the pile, must it
    - I showed my science to win the challenge, does it go back in my hand

- id: redoubt.dispute.lost-card
  kind: dispute
  title: Which card a challenge costs
  standing: silent
  likelihood: high
  answer: The rulebook does not say who picks the card lost in a challenge, or whether it is shown.
  text: The loser of a challenge shuffles a card into the deck. Cards discarded for jail actions are said to stay hidden, but nothing like that is said here, and nobody is named to choose the card.
  source: Gameplay; Jailing
  rules: [redoubt.doubtful, redoubt.jailing]
  readings:
    - id: loser-chooses
      name: Loser chooses, unseen
      ruling: The loser of a challenge chooses which card to lose, and shuffles it into the deck without showing it.
      case: The loser does the shuffling, and jail discards are hidden too.
    - id: random
      name: Random, unseen
      ruling: The card lost in a challenge is picked at random from the loser's hand, and is not shown.
      case: The rule never says that the loser may choose.
    - id: shown
      name: Loser chooses and shows
      ruling: The loser of a challenge chooses which card to lose, and shows it before shuffling it in.
      case: Only jail discards are said to stay hidden.
  reason: It works the same way as a discard for a jail action, the only similar case that the rulebook explains.
  asks:
    - is the card that's lost in a challenge seen by the table
    - she wants to pull my card at random and show everyone, can't I choose
    - do I reveal the one I lose
    - do I choose which card I lose in a challenge
    - is the lost card random
    - do I show the card I lose after doubtful
    - who picks the penalty card
    - does the challenger take a card from my hand blind
    - I got caught bluffing, can I decide which one to give up
    - is the card lost to a doubt revealed
    - who decides which of my two cards a challenge takes
    - does the table get to see what the liar threw away
    - penalty card face up or face down
    - can I keep my best card when my doubt was wrong
    - secret or public discard after a failed bluff
    - I've lost the argument and owe a card, do I pick it or does Ava pull one blind
    - Raj slid his forfeit into the pile unseen after being rumbled, aren't we entitled to look
    - I accused Kim wrongly and want to keep my guard, may I give up the other one
    - Lee won the challenge and wants to select which of my officers goes, can he
    - do I have to show the card I lost
    - can I give up my worse card

- id: redoubt.dispute.many-doubters
  kind: dispute
  title: Several players doubt at once
  standing: silent
  likelihood: high
  answer: The rulebook does not say what happens when more than one player calls "Doubtful" on the same action.
  text: The rule is written for one challenger. It does not say who counts when several speak, or how long the table has to speak up.
  source: Gameplay
  rules: [redoubt.doubtful]
  readings:
    - id: first-only
      name: First caller only
      ruling: Only the first player to call "Doubtful" counts; in a tie, it is the one whose turn comes soonest. Pause briefly before each action, as it is too late to doubt once it is done.
      case: The rule speaks of one challenger and one lost card.
    - id: all-pay
      name: Every caller pays
      ruling: Everyone who calls "Doubtful" is a challenger, and each loses a card if the claim is proved. A caught bluffer still loses only one.
      case: Each of them made the call, so each should take the risk.
  reason: It keeps to one lost card for each challenge, as the rule describes.
  asks:
    - several of us shouted it together, does each lose a card
    - he wants one card for every challenger
    - two people called doubtful at the same time
    - can several players challenge one action
    - who counts as the challenger if we both shouted
    - do all the doubters lose a card
    - simultaneous doubts
    - three of us called him a liar and he had it, who pays
    - does a bluffer lose a card for each challenger
    - multiple challengers
    - can I join in on someone else's doubt
    - tie for who doubted first
    - how long do we have to call doubtful
    - is it too late to doubt once the action has started
    - can a second player doubt the same claim
    - Maya and Dan both yelled liar together and I had the card, do they both pay
    - the whole table objected to my fib at once, do I lose more than one card
    - Ella accused him first and I chimed in after, am I on the hook too
    - Tom had already placed the jewel when I spoke up, had I missed my chance to object
    - a caught bluff with several doubters at once, one card lost or one each

- id: redoubt.dispute.free-doubt
  kind: dispute
  title: Doubting with no cards
  standing: silent
  likelihood: high
  answer: The rulebook lets prisoners call "Doubtful", but does not say what a wrong call costs a prisoner who has no cards.
  text: A wrong challenge costs a card, and jailed players may challenge at any time. A player with an empty hand has nothing to lose, so could challenge every action for free.
  source: Jailing; Gameplay
  rules: [redoubt.actions-in-jail, redoubt.doubtful, redoubt.empty-hand]
  pair: [redoubt.doubtful, redoubt.empty-hand]
  readings:
    - id: no-risk
      name: Doubt for free
      ruling: A prisoner with no cards may call "Doubtful", and loses nothing if the call is wrong.
      case: Prisoners may doubt at any time, and no exception is made for an empty hand.
    - id: needs-card
      name: Need a card to doubt
      ruling: You may call "Doubtful" only while you have a card in your hand to lose.
      case: Challenges without risk make bluffing nearly impossible for everyone else.
  reason: It is what the text allows. It does make bluffing very hard once somebody is out of cards, so agree before you start if you would rather play the other way.
  asks:
    - he has no cards and doubts everything from jail since he has nothing to lose
    - can I call doubtful with no cards
    - what do I lose for a wrong doubt if my hand is empty
    - he has no cards and is challenging everything
    - do I need a card to challenge
    - cardless prisoner doubting
    - is doubting free when you have nothing to lose
    - can a jailed player with zero cards spam doubtful
    - penalty for a failed challenge with an empty hand
    - she's out of cards and calls every single bluff, is that allowed
    - do I lose my alignment card if I doubt wrongly with no hand
    - risk free challenges from jail
    - can an empty handed player still call people liars
    - how do we stop the guy with no cards doubting every turn
    - Ben is in the cells holding nothing and shouts liar at every claim, can he keep that up
    - I've no cards left and accused Nina wrongly, what am I supposed to pay with
    - Leo has nothing to stake, should his accusation even count
    - since my hand is gone, can I test everyone's claims with no downside
    - can you challenge if you've nothing to lose

- id: redoubt.dispute.captain-doubt
  kind: dispute
  title: Doubting the Captain
  standing: unclear
  likelihood: high
  answer: The Captain uses any ability "without penalty", but the rulebook does not say whether that means the Captain cannot be doubted.
  text: The words could mean that a challenge cannot be made at all, or only that the Captain loses no card to one. Where Security is paid for with a discard, the rulebook says outright that it cannot be doubted; it does not say so of the Captain.
  source: The Characters
  rules: [redoubt.captaincy, redoubt.doubtful]
  pair: [redoubt.captaincy, redoubt.doubtful]
  readings:
    - id: immune
      name: Cannot be doubted
      ruling: The Captain's action cannot be doubted, so a "Doubtful" call is ignored and nobody loses a card. The one exception is Medical on the final orbit.
      case: The Captain is allowed every ability, so there is no bluff to catch.
    - id: no-card-lost
      name: Stopped, but no card lost
      ruling: The Captain can be doubted. A Captain who cannot show the card loses the action, but no card.
      case: The penalty for bluffing is a lost card, and that is all that the Captain is excused.
  reason: If a doubt could stop the Captain's action, being Captain would be worth very little. Medical on the final orbit is a separate open point.
  asks:
    - I challenged the Captain, who hasn't got the card, and she says she can't be doubted
    - can the captain be doubted
    - can I call doubtful on the captain
    - what does without penalty mean
    - is the captain immune to challenges
    - does the captain lose a card if caught bluffing
    - I challenged the captain, do I lose a card
    - does the captain have to show a card when doubted
    - can a challenge stop the captain's action
    - I'm captain and someone called me a liar
    - doubtful versus captaincy
    - the captain is jailing me without a security card, can I challenge it
    - is there any point in doubting the captain
    - calling the skipper's bluff
    - Omar is in command and says he's doing a repair, can I call him a liar
    - I hold the boss card and Zoe demands proof that I have the boffin, must I show it
    - Jack accused the one in charge of faking, does either of them give up a card
    - Ava commands the ship and plainly has no guard, does objecting stop her arrest
    - the captain claimed science and I shouted doubtful, what now
    - does the captain have to prove it

- id: redoubt.dispute.captain-medical
  kind: dispute
  title: Captain's Medical on the final orbit
  standing: contradiction
  likelihood: medium
  answer: On the final orbit any doubt of Medical succeeds, yet the Captain uses abilities without penalty, and the rulebook does not say which wins.
  text: Medical's rule lets anyone challenge it successfully on the final orbit. The Captain's rule allows any ability without penalty. Neither mentions the other, and the swap can change who is on the winning team.
  source: The Characters
  rules: [redoubt.medical, redoubt.captaincy, redoubt.final-orbit]
  pair: [redoubt.medical, redoubt.captaincy]
  readings:
    - id: stopped
      name: The swap is stopped
      ruling: On the final orbit, a "Doubtful" call stops the Captain's Medical, but the Captain loses no card.
      case: Medical's rule is about one ability on one orbit, so it is the exception.
    - id: immune
      name: The Captain swaps anyway
      ruling: The Captain's Medical works on the final orbit even if somebody calls "Doubtful", and nobody loses a card.
      case: The Captain may use any ability, and no orbit is excepted.
  reason: The narrower rule beats the general one, and the Captain still pays no penalty.
  asks:
    - last orbit and the Captain is swapping team cards, does my doubt stop it
    - can the captain use medical on the final orbit
    - can we doubt the captain's medical in the last round
    - captain swaps alignment on the last orbit
    - does the automatic doubt on medical work against the captain
    - is the captain immune to the final orbit medical rule
    - I'm captain and want to switch teams in the last round, can they stop me
    - captain versus last orbit medic block
    - the captain is stealing my team card right at the end
    - does the captain lose a card when final orbit medical is doubted
    - which wins, captaincy or the last round medical challenge
    - captain acting as doctor on the final lap
    - last minute side swap by the captain
    - Raj is in command and trading sides with me on the closing lap, does my objection stop him
    - I hold the boss card in the last round, is my side swap safe from being blocked
    - anyone can stop the doctor just before the crash, but what if the one in charge is doing it
    - Kim says her rank beats the last lap rule against switching hidden cards, does it

- id: redoubt.dispute.medical-penalty
  kind: dispute
  title: Cost of a doubted final-orbit Medical
  standing: unclear
  likelihood: medium
  answer: The rulebook is unclear whether a Medical that is doubted on the final orbit costs a card, even when the player really holds Medical.
  text: On the final orbit anybody can "successfully" doubt Medical. A successful doubt normally costs the acting player a card, but that is a penalty for bluffing, and this player may be telling the truth.
  source: The Characters; Gameplay
  rules: [redoubt.medical, redoubt.doubtful, redoubt.final-orbit]
  pair: [redoubt.medical, redoubt.doubtful]
  readings:
    - id: costs-card
      name: Cancelled and costs a card
      ruling: On the final orbit, a doubted Medical is cancelled and its player loses a card, even if they hold Medical.
      case: A successful doubt always costs the doubted player a card.
    - id: cancel-only
      name: Only cancelled
      ruling: On the final orbit, a doubted Medical is cancelled and nobody loses a card.
      case: The rule is there to stop last-minute swaps, not to punish an honest player.
  reason: The rulebook calls the doubt successful, and a lost card is what a successful doubt does.
  asks:
    - my Medical was stopped in the last round though I hold it, do I lose a card as well
    - do I lose a card if my medical is doubted on the final orbit
    - I really have the medic in the last round, do I still pay a card
    - does the automatic doubt cost a card or just cancel the swap
    - penalty for medical on the last orbit
    - honest medical challenged in the final round, who loses a card
    - is the last round swap only blocked or also punished
    - I showed my doctor card on the final orbit and they say I still discard
    - final orbit medical card loss
    - can a doubted last orbit medical send me to jail by taking my last card
    - does a truthful medic get penalised at the end
    - does anyone discard when the last round team swap is blocked
    - they blocked my side swap on the closing lap though I hold the doctor, must I forfeit a card too
    - Lee's honest last round switch was shouted down, does he pay as if he'd fibbed
    - we agree the late trade of hidden cards is stopped, but is anybody a card worse off
    - Maya says it's unfair to fine a real nurse just before the crash, is she fined
    - on the final orbit, what does a successful doubt cost the medic

- id: redoubt.dispute.medical-look
  kind: dispute
  title: Looking after a Medical swap
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether the two players may look at their new alignment cards after Medical.
  text: Medical exchanges two face-down cards. No rule says whether you may look at your own alignment card once it is on the table.
  source: The Characters; Set up; Victory Conditions
  rules: [redoubt.medical, redoubt.alignment, redoubt.calling-the-end]
  pair: [redoubt.medical, redoubt.alignment]
  readings:
    - id: both-look
      name: Both players look
      ruling: After a Medical swap, both players look privately at their new alignment cards.
      case: Everyone starts the game knowing their team, and it is now their card.
    - id: blind
      name: Swap blind
      ruling: After a Medical swap, neither player may look at their new alignment card, except by using Science.
      case: Medical says only to exchange, and looking at an alignment is what Science does.
  reason: You need to know your team to play for it, and to call the end.
  asks:
    - our face down cards were exchanged, may I peek at my new one
    - can I look at my new alignment after medical
    - is the medical swap blind
    - do both players see their new team card
    - someone swapped my alignment, am I allowed to peek
    - does the target of medical get to look
    - do I know which side I'm on after the doctor trades with me
    - do I need science to see my own card after a swap
    - peek after exchange
    - the medic switched our cards and says I can't look
    - does the medic see the card they took
    - swapped team cards, stay unseen or not
    - Dan has traded hidden cards with me, may I lift the new one to see what I am
    - I did the side swap with Ella, do I get to see what I took from her
    - Tom says we both have to play on without knowing our new colours, is that so
    - my team card got swapped, may I peek at it

- id: redoubt.dispute.captain-veto-scope
  kind: dispute
  title: Which jailings the Captain can stop
  standing: contradiction
  likelihood: medium
  answer: One rule lets the Captain stop a jailing by Security, while another seems to let the Captain stop any jailing.
  text: The section on jailing lets the Captain give up the Captaincy against a Security action. The character list says just "a jailing", which would also cover a player jailed for having no cards. Jailing by discard on the final orbit is described as a use of Security.
  source: Jailing; The Characters
  rules: [redoubt.captaincy, redoubt.empty-hand, redoubt.unjailing, redoubt.security]
  pair: [redoubt.captaincy, redoubt.empty-hand]
  readings:
    - id: security-only
      name: Security jailings only
      ruling: The Captain cannot save a player whose hand is empty. Giving up the Captaincy stops only a Security jailing, including one paid for with a discard.
      case: The fuller of the two rules names the Security action.
    - id: any-jailing
      name: Any jailing
      ruling: Giving up the Captaincy stops any one jailing, including one for an empty hand.
      case: The character list puts no limit on the kind of jailing.
  reason: A player saved from an empty-hand jailing would still have no cards, and would go straight back to jail.
  asks:
    - can the captain stop an empty hand jailing
    - I'm captain and lost my last card, can I forfeit to stay free
    - does the captain's veto work on any jailing or only security
    - can the captaincy save someone who ran out of cards
    - is an empty hand among the kinds of jailing that the captaincy cancels
    - forfeit captaincy with no cards left
    - my friend lost her last card to a doubt, can I give up being captain to save her
    - does the veto cover automatic jail
    - can the skipper cancel jail caused by a lost challenge
    - limits of the captain's veto
    - Ben is heading to the cells for having nothing left to hold, can I resign command to spare him
    - I'm in charge and a bad accusation took my last card, will handing in the title keep me out
    - Nina says the boss's pardon only works against the guard and not an empty hand, is that right
    - does stepping down cancel every sort of lock-up, even the automatic one

- id: redoubt.dispute.captaincy-return
  kind: dispute
  title: Where a forfeited Captaincy goes
  standing: silent
  likelihood: high
  answer: The rulebook does not say where the Captaincy goes when it is given up, or whether an Admiral can take it from its holder.
  text: The Captaincy starts in the middle, and the Admiral gives it to a player. Nothing says who has it after the Captain gives it up, or what the Admiral does when there is a Captain already.
  source: Jailing; The Characters; Set up
  rules: [redoubt.captaincy, redoubt.admiral, redoubt.table-setup]
  pair: [redoubt.captaincy, redoubt.admiral]
  readings:
    - id: to-centre
      name: Back to the middle
      ruling: A forfeited Captaincy returns to the middle of the table. An Admiral can give it out from there, or take it from the current Captain and give it to another player.
      case: The Admiral is the only way that the rulebook gives to make a Captain.
    - id: passed-on
      name: The Captain passes it on
      ruling: A Captain who forfeits hands the Captaincy to another player of their choice. An Admiral can still move it.
      case: The rulebook never says that the card goes back to the middle.
  reason: Only the Admiral awards the Captaincy, and that ability has no exception for a card that somebody already holds.
  asks:
    - playing Admiral while someone else is Captain
    - does an Admiral move the Captaincy from its holder
    - she gave it up, does it go back to the middle
    - he won't hand it over to the person my Admiral chose
    - who gets it afterwards
    - where does the captaincy go after it is forfeited
    - who becomes captain after the captain gives it up
    - does the captain card go back to the middle
    - can the admiral take the captaincy from the current captain
    - is the captaincy gone for good after a veto
    - can I hand the captain card to a friend when I forfeit
    - there's already a captain, can I still use admiral
    - can there be two captains
    - can the captaincy be stolen
    - can I be made captain again after giving it up
    - does the player I saved get the captaincy
    - how do we replace a captain we don't trust
    - forfeited captain card
    - Leo resigned his command to stop an arrest, who holds the card now
    - Omar is in charge and I think he's a monster, can the top brass hand his job to Zoe
    - I've stepped down as boss, do I choose my successor or put it in the centre
    - once the command card has been given up, can anybody ever be promoted again
    - she gave up being captain, who has it now

- id: redoubt.dispute.jailed-captain
  kind: dispute
  title: A Captain in jail
  standing: unclear
  likelihood: medium
  answer: The rulebook lists what a prisoner may do, and separately lets the Captain use any ability on their turn, without saying which applies to a jailed Captain.
  text: The list of what a prisoner may do has no abilities on it. The Captain's rule makes no exception for jail, and nothing says that a jailed Captain loses the Captaincy.
  source: Jailing; The Characters
  rules: [redoubt.actions-in-jail, redoubt.captaincy]
  pair: [redoubt.actions-in-jail, redoubt.captaincy]
  readings:
    - id: dormant
      name: Powers wait until freed
      ruling: A jailed Captain keeps the Captaincy but cannot use it, and has only a prisoner's usual options until free.
      case: The jail list says what any prisoner may do, and the Captain's powers are not on it.
    - id: acts-normally
      name: The Captain still acts
      ruling: A jailed Captain may still use any ability on their turn, and may still give up the Captaincy to stop a jailing.
      case: The Captain's rule makes no exception for jail.
  reason: Jail would mean nothing to a Captain who could use Security to walk out, and no rule takes the title away.
  asks:
    - the Captain is in the brig and wants to keep using free abilities, even to let himself out
    - can a jailed captain use abilities
    - does the captain lose the captaincy when jailed
    - captain in jail
    - I'm captain and locked up, can I still repair
    - can the captain use security to free himself from jail
    - do I keep the captain card in the brig
    - can an imprisoned captain veto a jailing
    - do captain powers work from prison
    - we jailed the captain, what happens to the title
    - is the captaincy suspended behind bars
    - can the skipper still give orders from a cell
    - am I still captain after I get out of jail
    - Jack is in command but we've thrown him in the cells, can he still do any job he likes
    - I hold the boss card behind bars, may I act as the guard and walk out
    - Ava was locked away while in charge, does she have to hand the title back
    - our detained commander wants to resign to stop Raj's arrest, can he from in there
    - we locked up the captain, can she just free herself as security

- id: redoubt.dispute.discard-timing
  kind: dispute
  title: When you may discard to jail or free
  standing: unclear
  likelihood: high
  answer: The rulebook is unclear whether discarding a card to jail, free or escape uses up your turn, and whether jailing or freeing must wait for your turn.
  text: Prisoners discard on their own turn, but are not told whether that ends it. Free players may discard to free someone, or to jail someone on the final orbit. That is called a use of the Security action, yet it is offered to any player with no time given.
  source: Jailing; The Characters
  rules: [redoubt.security, redoubt.final-orbit, redoubt.actions-in-jail, redoubt.jailing, redoubt.unjailing]
  readings:
    - id: turn-action
      name: It is your action
      ruling: Discarding to jail, to free or to escape is your one action for the turn, and is done only on your own turn.
      case: The rulebook calls it the Security action, and you get one action a turn.
    - id: free-extra
      name: An extra on your turn
      ruling: On your own turn you may discard to jail, to free or to escape, and still take your normal action if you are out of jail.
      case: You have already paid with a card, and nothing says that the turn ends.
    - id: any-time
      name: At any time
      ruling: A free player may discard to jail or to free at any moment, without using an action. Prisoners still discard only on their own turn.
      case: The offer is made to any player, and only the prisoners' options mention a turn.
  reason: The character list treats the discard as the Security action, and actions are taken one a turn. Escaping is best treated the same way.
  asks:
    - is escaping from jail my whole turn
    - I paid to get out and then took an action, they say that was my turn
    - I threw a card to jail him when it wasn't my go
    - does discarding to jail use my turn
    - can I discard to free someone out of turn
    - do I still get an action after breaking out of jail
    - can I jail someone on the final orbit when it isn't my turn
    - is paying a card to unjail a free action
    - can I discard two cards to jail two people in one turn
    - does escaping end my go
    - I just bought my way out, can I repair now too
    - can I use an ability and also discard to jail
    - timing of discard to jail
    - can I bail my friend out right away or must I wait for my turn
    - everyone is throwing cards to jail each other at once in the last round
    - how many people can I jail in one final orbit turn
    - is breaking out my whole turn
    - I've paid a card to leave the cells, do I also get to claim an officer this go
    - Kim tossed a card to spring Lee in the middle of my go, mustn't she wait
    - it's the closing lap and Maya wants to repair and then buy an arrest too, can she do both
    - my go has passed in the last round, can I still throw in a card to put Dan away
    - does bailing out a friend count as my one thing for the round
    - I paid a card to get out, can I act straight away
    - can I pay to arrest two people in the last round
    - I escaped, is that my whole turn
    - can I bail her out right now even though it's his go

- id: redoubt.dispute.prisoner-jails
  kind: dispute
  title: Jailing others from jail
  standing: unclear
  likelihood: high
  answer: On the final orbit "any player" may discard to jail someone, but that is not among a prisoner's listed options.
  text: A prisoner may doubt, escape or free someone else. The final-orbit rule offers jailing by discard to any player, and does not say whether that includes prisoners. It can decide who wins.
  source: Jailing; The Characters
  rules: [redoubt.actions-in-jail, redoubt.final-orbit, redoubt.security, redoubt.jailing]
  pair: [redoubt.actions-in-jail, redoubt.final-orbit]
  readings:
    - id: barred
      name: Prisoners cannot jail
      ruling: A jailed player cannot jail anyone, even on the final orbit.
      case: The jail list says exactly what prisoners may do, and jailing is not on it.
    - id: allowed
      name: Prisoners can jail
      ruling: On the final orbit, a jailed player may discard a card to jail another player.
      case: The rulebook says "any player" both times that it gives the rule.
  reason: The list of a prisoner's options is the more specific rule.
  asks:
    - I'm inside on the last orbit and want to pay a card to lock up someone else
    - can a jailed player jail someone on the final orbit
    - can I discard to jail from inside jail
    - does any player include prisoners for last round jailing
    - I'm locked up in the last round, can I drag someone in with me
    - prisoner jailing others
    - can inmates arrest people on the last orbit
    - he's in the brig and wants to throw a card to jail me
    - do I have to be free to use the final orbit jailing
    - revenge jailing from prison
    - can a jailed invader lock up the crew at the end
    - must I break out first before I discard to jail somebody
    - final orbit discard jailing while behind bars
    - Ella is behind bars on the closing lap and is paying a card to put me there too, can she
    - I'm a detained monster in the last round, may I buy an arrest from my cell
    - the last lap lets anyone pay to lock someone away, does anyone cover those already inside
    - Tom says he needn't escape before spending a card to detain Ben at the end, is he right
    - last orbit and I'm in the brig, can I drag someone in with me
    - I'm locked up on the last round, can I pay to lock her up too

- id: redoubt.dispute.prisoner-calls
  kind: dispute
  title: Calling the end from jail
  standing: rulebook
  likelihood: medium
  answer: A jailed player may call the end, as any player may at any time.
  text: The victory rules open the call to any player at any time. The jail rules list three things that a prisoner may do, and do not take the call away.
  source: Victory Conditions; Jailing
  rules: [redoubt.calling-the-end, redoubt.actions-in-jail]
  pair: [redoubt.calling-the-end, redoubt.actions-in-jail]
  readings:
    - id: allowed
      name: Prisoners may call
      ruling: A jailed player may call the end of the game like anyone else.
      case: The call is open to any player at any time.
    - id: barred
      name: Only free players call
      ruling: A jailed player cannot call the end of the game.
      case: It is not on the list of what a prisoner may do.
  reason: The call is not an action taken on a turn, and the rulebook opens it to everyone.
  asks:
    - can I declare that we've won from inside my cell
    - can I call the end from jail
    - can a jailed player say I believe my team has won
    - may prisoners declare victory
    - do I have to be free to end the game
    - I'm locked up but I think we've won, can I call it
    - does an end call from the brig count
    - prisoner ends the game
    - he called the end while in jail, is that valid
    - everyone is in jail, can anybody call the end
    - can an inmate claim the win
    - victory call behind bars
    - can a player with no cards call the end
    - Nina announced her side's victory from inside the cells, does the game really stop
    - I'm behind bars along with both monsters, may I be the one who declares
    - Leo says detainees aren't allowed to say the winning line, is that so
    - must I buy my way out before I can trigger the showdown
    - from jail I can see that we've won, am I allowed to say the words

- id: redoubt.dispute.call-interrupt
  kind: dispute
  title: Calling the end during an action
  standing: unclear
  likelihood: high
  answer: The rulebook ends the game "immediately" on a call, but is unclear about an action that has been announced and not yet finished.
  text: The end can be called at any time. Someone may call just as a prisoner announces an escape, or before the Captain or a doubter can answer a jailing. Who is in jail at that moment decides the game.
  source: Victory Conditions; Jailing
  rules: [redoubt.calling-the-end, redoubt.actions-in-jail, redoubt.captaincy, redoubt.unjailing]
  readings:
    - id: freeze
      name: Everything stops at once
      ruling: An unfinished action does not happen once the end is called. The game stops at that moment, and players count as jailed or free as they stand.
      case: The rulebook allows the call at any time and ends the game immediately.
    - id: finish-action
      name: Finish the action first
      ruling: When the end is called, first finish any action already announced, with any doubt or Captain's forfeit that answers it. Then reveal the alignments.
      case: The game should not go to whoever shouts fastest.
  reason: It is what the text says. It does reward shouting ahead of an escape or the Captain's forfeit, so agree before you start if you would rather finish the action.
  asks:
    - she called the end while he was in the middle of escaping, was he free
    - can I call the end in the middle of someone's action
    - he called the end just as I was breaking out of jail
    - does an announced action finish before the game ends
    - can I declare victory before the captain can veto
    - end call interrupts an escape
    - I was discarding to get out and she shouted that her team had won
    - does the captain get a chance to forfeit after the end is called
    - can I respond to an end call
    - who was first, the jailbreak or the victory call
    - end called while a doubt is being resolved
    - I jailed him and called it instantly, can he still challenge
    - does the medical swap go through if someone calls the end during it
    - race to shout the end call
    - Omar had his card halfway to the pile to escape when I declared, is he in or out
    - Zoe announced an arrest and the winning line in one breath, do we get to object first
    - I was about to resign command to save Jack when Ava stopped the game, does my pardon count
    - Raj declared victory while our hidden cards were in mid swap, whose is whose
    - she called it before the captain could veto
    - he said the words while my escape was being resolved

- id: redoubt.dispute.target-prisoner
  kind: dispute
  title: Using abilities on a prisoner
  standing: rulebook
  likelihood: high
  answer: You may use Medical, Science, Tactical or Admiral on a jailed player, as each works on any other player, in jail or not.
  text: These abilities speak only of a player, and make no exception for jail. The Jailed card that lies across a prisoner's alignment card is only a reminder. It matters most for Medical, which can move a red alignment out of jail.
  source: The Characters; Jailing
  rules: [redoubt.medical, redoubt.jailing, redoubt.science, redoubt.tactical, redoubt.admiral]
  pair: [redoubt.medical, redoubt.jailing]
  readings:
    - id: allowed
      name: Prisoners can be chosen
      ruling: Any ability may be used on a jailed player. Medical swaps only the alignment cards, so the same person stays in jail.
      case: No ability makes an exception for prisoners.
    - id: immune
      name: Prisoners are off limits
      ruling: No ability may be used on a jailed player, except Security to free them.
      case: The Jailed card covers their alignment card, as if to lock it away.
  reason: The rulebook gives prisoners no protection.
  asks:
    - he says nobody can look at or swap his card while he's locked up
    - can I use that ability on someone who is in jail
    - can a prisoner be handed the Captaincy
    - can I use medical on a jailed player
    - can science look at a prisoner's alignment
    - can I target someone in jail
    - can tactical see a jailed player's hand
    - can the admiral make a prisoner captain
    - are prisoners immune to abilities
    - he's locked up, can I still check what team he is on
    - does the jail card protect the alignment under it
    - scanning an inmate
    - I'm in jail, can people still trade alignments with me
    - Kim is in the cells, can I still use the boffin to check we got the right person
    - Lee is free and wants to trade hidden cards with a detainee, is that allowed
    - I'm behind bars and Maya wants to inspect my hand, am I protected
    - can I put Dan in command of the ship while he's locked away
    - he's in the brig, can I still peek at his team
  facts:
    - answer: Medical on a prisoner swaps only the alignment cards, so the same person stays in jail.
      asks:
        - does the jailed card move with the alignment in a swap
        - I swapped team cards with someone in the brig, who is in jail now
        - can a red alignment be swapped out of jail
  meets:
    - these: [redoubt.science, redoubt.tactical, redoubt.admiral]
      those: [redoubt.jailing]
      answer: "{this} works on \"a player\", and a jailed player is still a player."

- id: redoubt.dispute.tactical-deck
  kind: dispute
  title: How much of the deck Tactical sees
  standing: rulebook
  likelihood: high
  answer: Tactical looks at the whole deck, not just its top card.
  text: |
    Tactical may look at "the deck", with no limit on the number of cards. At the start it has 9 cards with five players, 6 with six and 3 with seven, so seeing them says a lot about which red cards are in play.

    The rulebook does not say whether to shuffle it afterwards.
  source: The Characters
  rules: [redoubt.tactical, redoubt.dealing]
  readings:
    - id: whole-deck
      name: The whole deck
      ruling: Tactical looks at every card in the deck.
      case: The ability names the deck and sets no limit.
    - id: top-card
      name: The top card only
      ruling: Tactical looks privately at the top card of the deck only.
      case: The whole deck tells you far more than one player's hand does.
  reason: The rulebook names the deck, and states no limit.
  asks:
    - I went through the whole pile and they say top card only
    - does tactical see the whole deck
    - tactical top card or all of them
    - how many deck cards can I look at with tactical
    - can I go through the entire draw pile
    - can tactical rearrange the deck
    - look at the deck meaning
    - he picked up the whole pile with tactical, is that allowed
    - can I count the red cards in the deck with tactical
    - is the deck peek just one card
    - how much of the middle pile does the tactician get to see
    - do I only get the top of the deck
    - Ella claimed the strategist and is leafing through every card in the centre, isn't it just the top one
    - I chose to snoop in the pile instead of a hand, how many do I get to see
    - may I fan out all nine leftovers to see which baddie cards weren't dealt
    - do I get to see all the leftover cards or one
  facts:
    - answer: The rulebook does not say whether the deck is shuffled after Tactical has looked at it.
      standing: silent
      asks:
        - do I shuffle after looking through the deck
        - do I shuffle the deck after looking at it
        - Tom has inspected the stack, must he mix it before putting it back

- id: redoubt.dispute.recruiter-empty
  kind: dispute
  title: The Recruiter's empty hand
  standing: unclear
  likelihood: low
  answer: The Recruiter empties your hand for a moment, and the rulebook does not say whether that jails you.
  text: Having no cards at any time means jail at once. The Recruiter has you shuffle your whole hand away before you draw the new one.
  source: The Characters; Jailing
  rules: [redoubt.recruiter, redoubt.empty-hand]
  pair: [redoubt.recruiter, redoubt.empty-hand]
  readings:
    - id: one-step
      name: No jail
      ruling: Using the Recruiter does not jail you, as its shuffle and draw are one step.
      case: The ability ends with as many cards in your hand as it began with.
    - id: jailed
      name: The empty hand jails you
      ruling: Using the Recruiter jails you as your hand empties. You still draw your new cards.
      case: The jail rule applies at any time, with no exceptions.
  reason: An ability that jailed everyone who used it would make no sense.
  asks:
    - he jailed me in the instant between shuffling my hand away and drawing
    - does using the recruiter send me to jail
    - my hand is empty for a second while recruiting, am I jailed
    - recruiter and the no cards rule
    - do I get locked up between shuffling and drawing
    - is the recruiter's shuffle and draw one step
    - he says I had no cards mid redraw so I go to the brig
    - can I safely recruit with my last card
    - momentary empty hand
    - does swapping my whole hand trigger automatic jail
    - recruiter jails itself
    - does a redraw count as having no cards
    - is recruiting a trap because my hand hits zero
    - I put both cards in the pile to redraw and Ben shouted that I'm empty so I'm nicked, am I
    - Nina held nothing for a moment while trading in her hand, does she go to the cells
    - I've one card left, will using the hiring officer lock me up before I draw
    - Leo insists the no cards rule bites even halfway through a redraw, does it

- id: redoubt.dispute.pass
  kind: dispute
  title: Passing your turn
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether you may pass instead of taking an action.
  text: Each player picks an ability on their turn, and passing is never mentioned. A prisoner's options are things that they "may" do, and one with no cards can pay for nothing.
  source: Gameplay; Jailing
  rules: [redoubt.turn, redoubt.actions-in-jail]
  readings:
    - id: must-act
      name: Only prisoners may pass
      ruling: You may not pass while you are free, and must choose an ability on your turn. A jailed player may pass.
      case: Only the jail options are worded as a choice.
    - id: anyone-passes
      name: Anyone may pass
      ruling: Any player may pass and do nothing on their turn.
      case: Nothing forbids it, and sometimes every ability would hurt your team.
  reason: The turn rule has each player choose an ability, and only the prisoners' options are optional.
  asks:
    - I don't want to claim anything this turn, can I do nothing
    - can I pass
    - can I skip my turn
    - do I have to take an action
    - is doing nothing allowed
    - I don't want to use any ability this go
    - must I claim a character every turn
    - is acting compulsory
    - can I sit this round out
    - I don't want to bluff or use my cards, can I just say pass
    - every job would hurt my side right now, may I just knock and let Omar go
    - Zoe is free and says she's doing nothing this round, can we make her pick an officer
    - one more repair loses it and I don't want to fib, am I forced to announce something
    - Jack waved his go on without claiming anybody, is that legal
    - she's popped to the toilet and it's her turn, do we skip her

- id: redoubt.dispute.joining-late
  kind: dispute
  title: Joining a game that has begun
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether someone may join once the game has begun.
  text: Everyone is dealt in at set-up, and no rule adds a player later. A new hand could bring in another invader, and a seventh player turns the half-red Admiral red.
  source: Set up; The Characters
  rules: [redoubt.dealing, redoubt.alignment, redoubt.at-a-glance]
  readings:
    - id: next-deal
      name: Join at the next deal
      ruling: A latecomer joins at the next deal, up to seven players in all. Deal again now if anyone has yet to take a first turn; otherwise finish this game first.
      case: What players have learned about the deck and each other stays true.
    - id: deal-in
      name: Deal them in now
      ruling: With fewer than seven playing, shuffle the deck and deal a latecomer 3 cards, from which they choose an alignment as usual. They play last in the round, and the half-red Admiral stays blue for this game.
      case: Nobody waits, though the newcomer may be one more invader to find in the time that is left.
  reason: A game is short, and a new invader late in it could leave Blue no time to win.
  asks:
    - can a new player join once the game has started
    - somebody turned up late, can we deal them in
    - add a player mid game
    - latecomer
    - my cousin just got here and we already started, can she play too
    - a friend is arrived late, he can enter in the game now?
    - we're two orbits in and my flatmate wants a seat, can he take three cards from the deck
    - can someone jump in partway through
    - do we have to restart if another person arrives

- id: redoubt.dispute.leaving-early
  kind: dispute
  title: Leaving before the end
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what happens when a player has to leave before the game ends.
  text: Nobody goes out of the game, even with no cards. No rule says what becomes of a leaver's hand or alignment card, or whether they count as jailed or free when the end is called.
  source: Victory Conditions; Jailing
  rules: [redoubt.calling-the-end, redoubt.alignment, redoubt.table-setup]
  readings:
    - id: set-aside
      name: Set their card aside
      ruling: A player who leaves shuffles their hand into the deck, sets their alignment aside unseen, and counts for neither team. Their Captaincy goes back to the middle, and if they were first player, the orbit still moves at their seat. Someone who is not playing may take over the seat instead.
      case: Nobody learns whether an invader has gone, and the game keeps its length.
    - id: redeal
      name: Deal again
      ruling: When a player leaves, nobody wins. Deal again if at least five players are left.
      case: The leaver may have been the only invader.
  reason: The number of invaders is unknown anyway, so the game still works with one alignment out of play.
  asks:
    - a player has to leave before the end
    - someone quit mid game, what do we do with their cards
    - can I drop out
    - can I resign or concede
    - my mum says I have to go home now and we haven't finished
    - one person must go away in middle of game, we continue or begin again
    - the captain has to leave early, what happens
    - can somebody take over my place and my cards
    - Tom's taxi came and he might have been red, does he still count at the end
    - I don't want to play any more, can the rest carry on without me
    - if I leave now, does my side lose
    - need to head off, what about my alignment and my teammates
    - I need to head off before we finish
    - what if I must leave in the middle

- id: redoubt.dispute.taking-back
  kind: dispute
  title: Taking back a claim or a doubt
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether a claim, a target or a "Doubtful" call may be taken back.
  text: No rule says when a choice becomes final, except that a call of the end stops the game at once.
  source: Gameplay
  rules: [redoubt.turn, redoubt.doubtful]
  readings:
    - id: until-answered
      name: Until someone responds
      ruling: You may take back a claim or change its target only until someone doubts it or it takes effect. A "Doubtful" call is final once it is spoken.
      case: Until then nobody has risked or learned anything.
    - id: final
      name: Everything is final
      ruling: A claim, its target and a "Doubtful" call are all final once they are spoken.
      case: Even the table's silence tells a bluffer something.
  reason: It forgives a slip of the tongue, but lets nobody back out of a bluff that has been called.
  asks:
    - can I take back what I just did
    - can I undo my move
    - are takebacks allowed
    - I said doubtful and changed my mind before he showed anything
    - I said engineer but I meant science, can I have a do-over
    - can I withdraw my claim once someone doubts it
    - I can cancel my action after I say it?
    - I picked the wrong person for my ability, may I change it

- id: redoubt.dispute.mistakes
  kind: dispute
  title: Mistakes and cards seen by accident
  standing: silent
  likelihood: medium
  answer: The rulebook does not say how to put right a mistake, or a card that is seen by accident.
  text: There is no penalty for peeking, dropping a card, playing out of turn or forgetting a track, and no way is given to repair any of them.
  source: Set up; Gameplay
  rules: [redoubt.turn, redoubt.alignment, redoubt.orbits]
  readings:
    - id: own-up
      name: Own up and play on
      ruling: Own up to a slip at once, put the tracks and hand sizes right, and play on without rewinding earlier turns. Deal again if an alignment was seen by accident or wrongly chosen.
      case: A track or a hand is easily mended, but the game is about finding out alignments.
    - id: play-on
      name: Never deal again
      ruling: Put the tracks and hand sizes right after a slip, and play on whatever was seen.
      case: Science shows alignments anyway, and Medical can change them.
  reason: It saves the game wherever there is still a fair one to play.
  asks:
    - I accidentally saw another player's card
    - he knocked his alignment card face up and everyone saw it
    - we forgot to move the orbit crystal for a couple of rounds, how do we fix it
    - somebody went out of turn by accident, what now
    - we played a rule wrong a few turns ago, do we rewind
    - what is the penalty for cheating
    - my brother peeked when he wasn't supposed to, what do we do about it
    - we made error in the deal, must we begin again

- id: redoubt.dispute.table-talk
  kind: dispute
  title: Talking, lying and showing cards
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether players may tell or lie about what they know, or show their cards by choice.
  text: Alignments lie face down, and a card is shown to answer "Doubtful". Beyond that there is no rule on table talk, so nothing forbids telling what you saw, and nothing makes you tell the truth.
  source: Set up; Gameplay; The Characters
  rules: [redoubt.turn, redoubt.science, redoubt.alignment]
  readings:
    - id: talk-freely
      name: Talk, but never show
      ruling: Say what you like, true or not, about your team or anything that you have seen, so long as everyone can hear. Show a card only when a rule makes you.
      case: Science is of use only if you can tell people, and would be needless if anyone could show their alignment.
    - id: whisper
      name: Whispering allowed
      ruling: Say what you like, true or not, aloud or in private. Show a card only when a rule makes you.
      case: No rule says that talk is public, and invaders have no other way to plan.
  reason: It leaves room for bluffing, and keeps a look at a card worth a turn.
  asks:
    - can I tell the others what I saw
    - can I lie about what I saw with science
    - is table talk allowed
    - may I say which team I am on
    - can I tell everyone what is in her hand after tactical
    - are we allowed to discuss who is red
    - can we talk during the game
    - can I show my alignment card on purpose to prove I'm blue
    - can I let my friend see my cards if I want to
    - is permitted to whisper or make secret signs to other player
    - may I show my own hand to the other players by choice
    - voluntarily revealing my hand

- id: redoubt.dispute.deals
  kind: dispute
  title: Deals and giving cards
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether players may make deals, or give, lend or trade cards.
  text: Only Medical moves a card from one player to another, and that is an alignment card. Gifts, promises and bribes are never mentioned.
  source: Gameplay; The Characters
  rules: [redoubt.turn, redoubt.empty-hand, redoubt.medical]
  readings:
    - id: words-only
      name: Promises only
      ruling: You may not give, lend or trade the cards in your hand. You may offer any deal or alliance, but no promise is binding.
      case: A lost card is the game's one penalty, and a gift would undo it.
    - id: gifts
      name: Give a card as your action
      ruling: As your action, you may give one card from your hand to another player, unseen. No promise is binding.
      case: It gives a player with no cards a way back out of jail.
  reason: A promise is only talk, but passing cards would change who can prove a claim or stay out of jail.
  asks:
    - can I trade with another player
    - can we swap hand cards between us as a deal
    - can I lend someone a card
    - are deals and promises binding
    - are bribes allowed
    - can we make a truce or an alliance
    - my sister has no cards left, can I give her one of mine
    - he promised to free me if I didn't doubt him and now he won't
    - may I give a teammate a card from my hand
    - donate or pass cards to another player

- id: redoubt.dispute.own-alignment
  kind: dispute
  title: Looking at your own alignment
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether you may look at your own alignment card again.
  text: You choose the card and lay it face down. No rule lets you look at it afterwards, and none forbids it. Looking at a card that Medical has just given you is a separate open point.
  source: Set up
  rules: [redoubt.alignment]
  readings:
    - id: any-time
      name: Look whenever you like
      ruling: You may look privately at the alignment card that you chose, at any time.
      case: You have seen it already, so you learn nothing new.
    - id: remember
      name: Remember it
      ruling: Once your alignment card is face down, you may look at it only by using Science.
      case: Looking at an alignment is what Science does.
  reason: Nobody gains when a player forgets which team they are on.
  asks:
    - can I check my own alignment card
    - I've forgotten what I tucked away at the start, am I allowed another glance
    - I can't remember if I'm red or blue, can I peek at my own card
    - I forget my team, I can see my card again?
