- id: rally.dispute.example-swap
  kind: dispute
  title: Blue and Green in the scoring example
  standing: contradiction
  likelihood: high
  answer: The scoring example puts Blue on 16:00 and Green on 19:00, but gives them points that only work the other way round.
  text: The example has Red on 24:00, Purple on 20:00, Blue on 16:00 and Green on 19:00. It then says that Red is 8 hours from Green, and gives Blue 3 points and Green none. From 19:00 to 24:00 is only 5 hours, so either the positions or the points are misprinted. Red scores 8 and Purple 4 either way.
  source: Scoring
  rules: [rally.scoring]
  readings:
    - id: positions-swapped
      name: The positions are swapped
      ruling: Green is on 16:00 and scores 0, and Blue is on 19:00 and scores 3. Everyone scores their hour minus the last figure's hour.
      case: The gap of 8 hours and the points for both Blue and Green all fit this.
    - id: points-swapped
      name: The points are swapped
      ruling: Blue is on 16:00 and scores 0, and Green is on 19:00 and scores 3. Everyone scores their hour minus the last figure's hour.
      case: The example gives the positions first, and says plainly which colour stands where.
  reason: One slip in the positions explains everything. Both readings score your own game in the same way.
  asks:
    - the scoring example doesn't add up
    - why does Blue get 3 points in the example
    - why does Green score 0 from 19:00
    - is the scoring example wrong
    - Blue and Green swapped
    - how is Red 8 hours from Green
    - misprint in the scoring example
    - Blue is on 16 and Green on 19 so shouldn't Blue be last
    - I can't get the same numbers as the worked example
    - should Green have 3 points in the example
    - scoring example typo
    - is Green on 16:00 or 19:00
    - in the booklet's sample round the piece on four in the afternoon beats the one on seven, how
    - we followed the printed illustration and got blue and green the other way round, are we wrong
    - the worked sum says eight hours from seven in the evening to the top, isn't that five
    - Omar thinks two colours got mixed up in the sample tally, did they

- id: rally.dispute.morning-shift
  kind: dispute
  title: Which morning figures gain 12 hours
  standing: unclear
  likelihood: high
  answer: The rulebook is unclear whether every figure on 01:00 to 11:00 gains 12 hours for scoring, or only one that overshot midnight.
  text: |
    Only the scoring example mentions moving morning figures to the inner circle, and it does not say how they came to be there. If all of them move, a figure that has crawled to 11:00 counts as 23:00 and beats one on 22:00.

    Say Red is on 24:00, Blue on 11:00 on its first lap, Green on 13:00 and Purple on 20:00. They score 11, 10, 0 and 7 if Blue moves, or 13, 0, 2 and 9 if it stays.
  source: Scoring
  rules: [rally.scoring, rally.missing-midnight]
  readings:
    - id: all-shift
      name: Every morning figure
      ruling: Every player's figure on 01:00 to 11:00 counts as 12 hours later for scoring, however it got there. So 11:00 beats 22:00.
      case: The example moves figures because of where they stand, and never asks how they got there.
    - id: overshot-only
      name: Only after overshooting
      ruling: For scoring, a figure on 01:00 to 11:00 counts as 12 hours later only if it has passed midnight this round. Any other keeps its hour.
      case: The shift softens the blow of overshooting, and should not reward a figure that has barely left the start.
    - id: no-shift
      name: Use the hours shown
      ruling: Every figure is scored on the hour where it stands, with nothing added.
      case: The scoring rule itself only says that closer to 24:00 is better, and the shift appears only in a faulty example.
  reason: It follows the example as printed, and nobody has to remember which figures have been round. Be ready for 11:00 to beat 22:00.
  asks:
    - she never got past the morning at all, does she still get twelve hours added when we score
    - does every morning figure move to the inner circle
    - does 11:00 really beat 22:00
    - I never left the morning, do I still get the extra 12 hours
    - is the inner circle only for figures that overshot
    - first lap morning figure scoring
    - he barely moved from the start and scores more than me
    - does 9 am count as 21 if I never passed midnight
    - morning shift for slow figures
    - still on 07:00 when the round ends, is that 19:00
    - do we really add twelve to all morning hours
    - can we just score the raw hours
    - why should someone on 10 outscore me on 20
    - Zoe crawled to ten in the morning and never lapped, does she really count as ten at night
    - I raced to nine in the evening and lose to someone who hardly left the start, can that be right
    - Jack says only pieces that went over the top get the twelve hours added, is that so
    - nobody played my colour all round so I'm still at breakfast time, do I slide to the inside too
    - 9am gets more points than 8pm, really

- id: rally.dispute.noon
  kind: dispute
  title: Scoring a figure on noon
  standing: rulebook
  likelihood: medium
  answer: A figure on noon is scored as 12:00, as only figures on 01:00 to 11:00 move to the inner circle.
  text: The scoring example names the morning hours as 01:00 to 11:00, which leaves out noon. With Red on 24:00, Blue on 12:00, Green on 15:00 and Purple on 20:00, the scores are 12, 0, 3 and 8.
  source: Scoring; Game setup
  rules: [rally.scoring, rally.setup]
  readings:
    - id: stays
      name: Noon stays 12:00
      ruling: A figure on 12:00 is scored as 12:00.
      case: The morning hours named in the example stop at 11:00.
    - id: becomes-midnight
      name: Noon counts as 24:00
      ruling: A figure on 12:00 moves to the inner circle and is scored as 24:00.
      case: The hours before it all move inward, and noon shares a card with midnight.
  reason: Noon is outside the printed range, and moving it would tie that figure with the one that really finished.
  asks:
    - the round ended with one pawn standing on twelve exactly, what does it count as
    - midday isn't in the range that gets moved, so where does he score from
    - how is 12:00 scored
    - figure on noon at scoring
    - does noon become 24
    - is midday a morning position
    - I'm on 12 when the round ends, what do I get
    - does 12:00 move to the inner circle
    - do we add twelve to noon
    - is noon the worst place to finish
    - 11 turns into 23 so does 12 turn into 24
    - does a pawn on midday tie with the winner
    - noon points
    - stuck on twelve at lunchtime when someone finished
    - Ava was on twelve in the daytime when the round stopped, is she last or level with the winner
    - my piece is at lunchtime on the same card as the finish, does it slide inwards for points
    - the morning pieces get twelve added, but what about Raj sitting exactly on midday
    - we're adding up and one spook is on the daytime twelve, what hour do we use

- id: rally.dispute.wanderer-shift
  kind: dispute
  title: A Wanderer in the morning at scoring
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether a Wanderer on 01:00 to 11:00 gains 12 hours before you find the last figure.
  text: |
    Players' morning figures move to the inner circle for scoring, and a Wanderer in last place sets the zero. The example never says where its Wanderer stands or whether it moves too.

    With a Wanderer on 02:00 and everyone else on 16:00 or later, the finisher scores 10 if it moves and 22 if it does not.
  source: Scoring
  rules: [rally.wanderer-baseline, rally.scoring]
  pair: [rally.wanderer-baseline, rally.scoring]
  readings:
    - id: shifts
      name: Wanderers gain 12 too
      ruling: A Wanderer on 01:00 to 11:00 gains 12 hours in the same way as a player's figure, before last place is found. With two Wanderers, the lower one is the one that may be last.
      case: Figures can only be compared fairly if they are all on the same scale.
    - id: stays
      name: Wanderers stay put
      ruling: A Wanderer keeps the hour where it stands when last place is found.
      case: The example says that the Wanderer takes no part in scoring, and moves only players' figures.
  reason: One scale for every figure is simplest, and it stops one round from paying nearly all of the 24 points.
  asks:
    - the spare figure is in the early hours when we score, is that the last place or does it get twelve added
    - nobody's pawn is on 3 in the morning, do we move that one inwards before counting
    - does the Wanderer move to the inner circle
    - do we add 12 hours to the Wanderer
    - Wanderer on 02:00 at scoring
    - is a morning Wanderer last
    - does the Wanderer count as 2 or 14
    - the neutral pawn just passed midnight, do I really score 22
    - morning shift for Wanderers
    - Wanderer in the early hours as the baseline
    - does the dummy stay on the outer ring for points
    - two Wanderers and one is in the morning, which is last
    - shift the Wanderer before finding last place
    - the spare figure is on 3 am when the round ends
    - the ownerless piece is on four in the morning as we add up, is it treated as four in the afternoon
    - Kim claims twenty-one points because the stray is at three at night, doesn't it slide inwards first
    - our own early pieces get twelve added for the tally, does the unclaimed colour get that too
    - the spare spook never left breakfast time, is it last or does it count as evening
    - the neutral is on 3am at scoring, does it become 15
    - does the spare ghost get twelve added too

- id: rally.dispute.wanderer-midnight
  kind: dispute
  title: A Wanderer landing on midnight
  standing: contradiction
  likelihood: high
  answer: One rule ends a free-for-all round when a figure lands on midnight, while another says that moving a Wanderer there earns a Booster.
  text: The free-for-all rule ends the round when a figure lands exactly on midnight, and makes no exception for Wanderers. The Booster rule rewards moving a Wanderer onto 24:00, which sounds as if play goes on.
  source: End of game; Booster Cards
  rules: [rally.gaining-boosters, rally.free-for-all-victory]
  pair: [rally.gaining-boosters, rally.free-for-all-victory]
  readings:
    - id: booster-only
      name: Play goes on
      ruling: "Play goes on when a Wanderer lands on 24:00: it earns its mover a Booster and does not end the round. Later cards move it on as usual."
      case: Wanderers have their own rule for midnight, and no owner who could win.
    - id: ends-round
      name: The round ends
      ruling: In a free-for-all, a Wanderer landing exactly on 24:00 ends the round, which is then scored.
      case: The rule speaks of a figure, and a Wanderer is a figure.
  reason: The rule written for Wanderers is the more exact one, and its reward is of most use if play goes on.
  asks:
    - the unowned figure stopped exactly on 24 and he says that ends the round, I say it's just a booster
    - does any figure on midnight finish the round, even the neutral one
    - the spare colour got there before any of us, do we score now or play on
    - does the Wanderer end the round on midnight
    - Wanderer lands exactly on 24
    - can the Wanderer win
    - do we score when the Wanderer hits midnight
    - the neutral pawn got to 24 first, is the round over
    - does play go on after the Wanderer reaches 24:00
    - can I end the round with the Wanderer
    - does the Wanderer stay on midnight or keep moving
    - dummy figure finishes first
    - does any figure on midnight stop the round, even an unowned one
    - booster or round end when the Wanderer is on 24
    - nobody's piece landed bang on midnight
    - the spook nobody owns has stopped dead on twelve at night, do we stop and add up
    - I'm well ahead, can I finish the round by parking the stray exactly on the goal
    - Lee says we've all lost because the unclaimed colour got home first, have we
    - yellow isn't anyone's and it's sitting right on the finish, does the race continue
    - the spare ghost stopped right on 24, is the round over
    - can the spare ghost win

- id: rally.dispute.second-move
  kind: dispute
  title: The second move after a finish
  standing: unclear
  likelihood: high
  answer: The rulebook is unclear whether the second figure on an Hour card still moves once the first has ended the round on midnight.
  text: |
    An Hour card moves two figures, in the order that you choose, and a landing on midnight ends the round. Nothing says whether it ends at once or after the whole card.

    Say Red reaches 24:00 while Green, on 16:00, still has 4 to move. Blue is on 19:00 and Purple on 20:00. Red, Blue, Green and Purple score 8, 3, 0 and 4 if play stops, or 5, 0, 1 and 1 if Green moves.
  source: Gameplay; End of game; The Hour Cards
  rules: [rally.move-order, rally.free-for-all-victory, rally.turn]
  pair: [rally.move-order, rally.free-for-all-victory]
  readings:
    - id: stop
      name: Stop at once
      ruling: "The second move is not made: the round ends the instant that the finishing figure lands on midnight. If both figures could finish, the one moved first does."
      case: Choosing which figure moves first matters most if the first move can end the round.
    - id: finish-card
      name: Finish the card
      ruling: Both figures on the card always move, and only then does the round end.
      case: A turn tells you to move both figures, with no exception for the last turn.
  reason: It gives a purpose to the rule that you choose the order, and it settles who finishes when both figures could.
  asks:
    - the first colour on my card reached 24 and she still wants her half of the card before we count points
    - does the round stop at once or do we finish the card
    - I won with the first number, does the other number still happen
    - does the second figure still move after someone hits midnight
    - does the round end immediately
    - do we finish the card before scoring
    - I landed on 24 with the first half, do I move the other colour
    - both figures reach midnight on the same card
    - can I move myself first and skip the other move by winning
    - other half of the winning card
    - round over mid card
    - two pawns land on 24 together, who wins
    - she finished but her card also moves me 4, do I get those hours
    - is the last move completed before counting points
    - instant stop on midnight
    - Maya got home with the first number on her card, does my colour still get its three before we tally
    - one card would put both Dan and me exactly on the finish, which of us has done it
    - I'd score more if the straggler stayed put, can I finish and leave the other half unplayed
    - Ella says everything freezes the instant she touches the goal, even halfway through a card, does it
    - I moved myself onto midnight first, does the other colour still go

- id: rally.dispute.duel-parking
  kind: dispute
  title: One figure waiting on midnight
  standing: silent
  likelihood: high
  answer: When you need both figures at midnight, the rulebook does not say whether the first to arrive is safe there.
  text: A Duel round needs both of your figures to reach midnight, and they will seldom arrive together. Hour cards move whichever colours they show, and no rule covers a card that shows a figure already on 24:00.
  source: End of game; Gameplay
  rules: [rally.duel-victory, rally.turn]
  pair: [rally.duel-victory, rally.turn]
  readings:
    - id: safe
      name: Safe on midnight
      ruling: A player's figure that lands on 24:00 is safe, and stays there for the rest of the round. Ignore its half of any later card, and move the other colour as usual.
      case: The rule asks that both figures reach midnight, and this one has.
    - id: pushed-off
      name: It can be pushed off
      ruling: A figure on 24:00 moves like any other, so both of your figures must stand there at the same time.
      case: Cards always move both colours, and no rule makes any hour safe.
  reason: If a figure can be pushed off, hardly any round will end before the cards run out.
  asks:
    - one of my two is already home and he wants to push it off again
    - is a finished figure locked on 24 while I bring the other one round
    - must I move my arrived ghost if my card shows its colour
    - is my first figure safe on midnight in a duel
    - can a figure be pushed off 24
    - does a finished pawn stay parked
    - do both figures have to be on midnight at the same time
    - one of mine is home and he played its colour, does it move
    - what happens to a card showing a figure that already finished
    - do I take my figure off the clock once it arrives
    - locked on midnight
    - can I knock her piece off the finish in a two player game
    - waiting on 24 for my second figure
    - can Déjà Vu pull a finished figure back
    - my partner's pawn is already on midnight, can it still be moved
    - my red is home and waiting for my blue, and Tom has played a red four, must it leave
    - in our one on one, is a piece that's made it protected while the other catches up
    - Ben lifted his finished spook off the dial so I can't shift it, is he entitled
    - the only cards I hold show my colour that's already home, do I ignore that half
    - can my finished ghost get knocked off midnight

- id: rally.dispute.six-team-finish
  kind: dispute
  title: One figure or two for a team of three
  standing: contradiction
  likelihood: high
  answer: The six-player rule says that one figure at midnight wins the round, but a note says that one is enough only when the cards run out.
  text: A team of three has two figures. The rule for six players gives a team the round when one figure arrives. The note on running out of cards says that only in that special case does one figure do. Teams of two are not affected, as with six players they have just one figure.
  source: End of game; Game mode
  rules: [rally.team-victory, rally.cards-run-out, rally.six-players]
  pair: [rally.team-victory, rally.cards-run-out]
  readings:
    - id: one-figure
      name: One figure wins
      ruling: A team of three wins the round as soon as either of its figures lands on midnight.
      case: The rule written for six players says so plainly.
    - id: both-figures
      name: Both figures are needed
      ruling: A team of three needs both its figures to reach midnight, unless the cards run out first.
      case: The team note allows one figure only when the cards run out, and two-figure sides in a Duel need both.
  reason: The six-player rule is explicit, and the note still makes sense for the Duel and for four-player teams.
  asks:
    - teams of three with two colours, only one of ours is home, is the round won
    - they say our side needs both pawns there
    - does a team of three need both figures at midnight
    - is one figure enough in 3v3
    - six players two colours, one home or both
    - our trio got one pawn to 24, have we won the round
    - teams of three finish
    - do both our colours have to finish with six players
    - the team note says one figure only counts when cards run out
    - they say we need the second figure too in our six player game
    - three a side, how many figures must reach 24
    - one or two figures for trios
    - six player rule against the note for team mode
    - when does a round end for teams of 3
    - we're three against three and one of our two spooks is home, is that the round or not
    - Nina's trio is celebrating with their second colour still at teatime, don't they need both
    - one line says a single piece wins for six and a note says only when cards are gone, which holds
    - our side of three steers red and green, must green finish as well as red
    - two teams of three, is getting one of our pair of colours to midnight enough

- id: rally.dispute.four-team-finish
  kind: dispute
  title: Winning with four in teams
  standing: silent
  likelihood: high
  answer: Four may play in teams, but the rulebook does not say how that game is won.
  text: The endings cover the Duel, the free-for-all and six-player teams. None is for four players in teams, though both the Duel rule and the free-for-all rule mention a team.
  source: Game mode; End of game
  rules: [rally.four-players, rally.duel-victory, rally.free-for-all-victory, rally.team-victory, rally.cards-run-out]
  readings:
    - id: duel-rules
      name: Play it as a Duel
      ruling: With two against two, a team wins a round when both its figures reach midnight, and the first team to 2 rounds wins.
      case: The Duel rule mentions teams, and two sides with two figures each and one Wanderer is exactly the Duel's set-up.
    - id: points
      name: Play to 24 points
      ruling: One player's figure on midnight ends the round, which is scored as in a free-for-all. Partners add their points together, and the first team to 24 wins.
      case: The rule for 3 to 5 players speaks of a player or team reaching 24 points.
    - id: one-figure
      name: One figure wins
      ruling: A team wins a round when either of its figures reaches midnight, and the first team to 2 rounds wins.
      case: This is the only ending that the rulebook labels as team play.
  reason: The table looks just like a Duel, and the note that one figure is enough only when cards run out fits it too.
  asks:
    - we're two against two, what ends the game
    - playing as couples, is it points or rounds
    - how do you win 2v2
    - four player team win condition
    - do both partners need to reach midnight with four players
    - points or rounds in four player teams
    - two against two, I got to 24 but my partner hasn't
    - does 2v2 use the duel rules
    - do we add our scores together as a team of two with four playing
    - what must a partnership do to take a round in 2v2
    - is one figure enough in 2v2
    - do four player teams play to 24 points
    - two couples playing, how is the winner decided
    - how many rounds in a 4 player team game
    - it's parents against kids, two a side, and Mum has got home, is the round theirs
    - the four of us paired off but can't find how partners win, what do we play to
    - Leo and I are a side against two others, do we pool points or count rounds
    - in doubles with four people, does my partner's piece have to finish too
    - two versus two victory
    - how is a round won with two teams of two

- id: rally.dispute.deck-out-closest
  kind: dispute
  title: What closest to 24:00 means
  standing: unclear
  likelihood: medium
  answer: When the cards run out, the rulebook is unclear how to measure which figure is closest to 24:00.
  text: The closest figure wins, but there are three ways to measure. Take Red on 22:00, Blue on 01:00 and Green on 11:00. Red has the fewest hours to go, Blue is nearest if you may count backwards, and Green leads once morning figures gain 12 hours as they do for scoring. Ties are not covered either.
  source: End of game; Scoring
  rules: [rally.cards-run-out, rally.scoring]
  readings:
    - id: by-mode
      name: Match the game mode
      ruling: The closest figure is the one with the fewest hours still to travel forward, in a game won by rounds. In a game of points, it is the one with the latest hour after morning figures gain 12. Tied sides share the win.
      case: Overshooting is meant to hurt, and where there are points the round's winner should be its top scorer.
    - id: forward
      name: Fewest hours to go
      ruling: In every mode, the closest figure is the one with the fewest hours still to travel forward. Tied sides share the win.
      case: A figure that misses midnight has the whole day to live again.
    - id: either-way
      name: Nearest either way
      ruling: The closest figure is the one nearest to 24:00 counting forwards or backwards, so 01:00 is one hour away. Tied sides share the win.
      case: That is what closest usually means on a clock.
    - id: shifted
      name: After the morning shift
      ruling: In every mode, morning figures first gain 12 hours, and the latest hour is closest. Tied sides share the win.
      case: This is how the scoring example measures closeness to 24:00.
  reason: It keeps overshooting costly in games won by rounds, and agrees with the scores in games of points.
  asks:
    - no cards left, he's just past midnight and I'm just short of it, who is nearer
    - two of us are equally near when the cards are all gone
    - is 01:00 closer to midnight than 22:00
    - how do we measure closest to 24:00
    - does closest count backwards
    - cards ran out, I'm on 1 and she's on 22, who wins
    - does an overshot figure count as near midnight
    - closest in either direction
    - tie for closest when the cards run out
    - do morning figures move inward when deciding who is closest
    - nobody finished and we're both on 23
    - just past midnight or just before, which is nearer
    - hours to go or distance on the clock
    - no cards left, does 11:00 beat 22:00 for closest
    - all the cards are spent, Omar is two past the top and I'm three before it, who is nearer
    - Zoe overshot by one and claims she's nearest now that the hands are empty, is she
    - the last card has gone and two of us share ten at night, who takes the round
    - with nothing left to play, does eleven in the morning count as almost home

- id: rally.dispute.deck-out-points
  kind: dispute
  title: Points when nobody finishes
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what points are scored when a free-for-all round ends because the cards have run out.
  text: The closest figure wins such a round, but a free-for-all is won on points, and these are only promised after a landing on midnight. With the leader on 22:00 and the last figure on 16:00, the leader could score 6, 8 or nothing.
  source: End of game; Scoring
  rules: [rally.cards-run-out, rally.scoring, rally.free-for-all-victory]
  pair: [rally.cards-run-out, rally.scoring]
  readings:
    - id: normal-gaps
      name: Score as usual
      ruling: "Score as usual when the cards run out: every player gets the hours by which they lead the last figure."
      case: The way of scoring works without anyone on midnight.
    - id: leader-on-midnight
      name: Leader counts as 24:00
      ruling: When the cards run out, the closest figure is scored as if it stood on 24:00. Everyone else scores as usual.
      case: That player wins the round, so should score what a winner scores.
    - id: no-points
      name: Nobody scores
      ruling: A round that ends because the cards run out pays no points.
      case: The rulebook only awards points after an exact landing on midnight.
  reason: The usual scoring needs no finisher, so nothing has to be added to it.
  asks:
    - are points awarded when the round ends with the cards all played
    - the round fizzled out with nobody home, what do we write on the score sheet
    - she was nearest when the cards ended, does she get points
    - do we score points if nobody reached midnight
    - points when the cards run out
    - how many points does the closest player get
    - does the leader count as 24 when the deck is gone
    - no one finished, is the round worth anything
    - scoring a round with no finisher
    - I was nearest on 22 when the cards ended, do I score from 22 or 24
    - zero points if the hands run out
    - do the others score when the round ends on empty hands
    - free-for-all scoring after running out of cards
    - what is winning the round worth when nobody lands on 24
    - do we still count the gaps after a stalemate
    - the three of us ran dry with nobody home, does anything go on the score pad
    - Jack was nearest on nine at night when the hands emptied, does he tally as if he'd finished
    - Ava says no finisher means no points for anyone this round, is that right
    - I won the round only by being nearest, what number do I write down

- id: rally.dispute.pass-24-together
  kind: dispute
  title: Two players reaching 24 points
  standing: silent
  likelihood: medium
  answer: The rulebook does not say who wins when several players reach 24 points in the same round.
  text: The first to 24 points wins, but everyone scores at the same moment. The player who landed on midnight might reach 25 just as another reaches 27.
  source: End of game
  rules: [rally.free-for-all-victory, rally.scoring]
  readings:
    - id: highest
      name: Highest total wins
      ruling: The highest total wins if several players reach 24 points together. If the top totals are level, the round's finisher wins if they are among them; otherwise those players share the win.
      case: Points arrive all at once, so nobody is really first and the bigger total is the better game.
    - id: finisher
      name: The finisher wins
      ruling: If several players reach 24 points together and the round's finisher is one of them, the finisher wins. Otherwise the highest total wins.
      case: The finisher ended the round, and scores first in the example.
    - id: shared
      name: Share the win
      ruling: All players who reach 24 points in the same round share the win.
      case: Each has done what the rule asks, and no tie-break is printed.
  reason: The game is a race for points, so the most points should win, with the finish as a natural tie-break.
  asks:
    - two people crossed the target score in the same round, is it the higher total or whoever ended the round
    - we finished level on points above 24, is there a tiebreak
    - two players pass 24 points in the same round
    - tiebreaker
    - who wins if we both reach 24 points
    - I have 25 and she has 27, who won
    - tie on points at the end of the game
    - does the finisher or the highest total win
    - can the win be shared
    - several people over 24 at once
    - we ended level on 26
    - who got to 24 points first when we score together
    - final score draw
    - I hit midnight but he has more points and we're both over 24
    - Raj ended the round and reached 24 in total but I jumped to 29, who's champion
    - after adding up, three of us have crossed the winning total together, what now
    - Kim and I both finish the match on exactly 25, how do we split it
    - two totals went over the target in one tally, does getting home that round decide it

- id: rally.dispute.round-reset
  kind: dispute
  title: What resets between rounds
  standing: silent
  likelihood: high
  answer: The rulebook does not say what is reset for a new round, or what players keep.
  text: A game lasts several rounds, but set-up is described only once. The one hint is that a player who still has the lowest score may keep an unused Special Action card. Nothing is said about hands, Boosters, Ghost cards or other players' Special Actions.
  source: Game setup; End of game; Ghost Cards
  rules: [rally.setup, rally.lowest-score-bonus, rally.ghost-card]
  readings:
    - id: keep-specials
      name: Reset but keep Specials
      ruling: "Everyone keeps their unused Special Action cards, and all else is set up again: figures on 07:00, all Hour cards shuffled and dealt, Boosters returned and ghosts active."
      case: A new round is a fresh race, and the rulebook shows that a Special Action can outlast a round.
    - id: keep-hands
      name: Keep hands and ghosts
      ruling: Figures go back to 07:00 and the discards are shuffled back into their piles. Everyone keeps their whole hand, refilled to 5, and Ghost cards stay as they are.
      case: Nothing tells you to give up your cards or flip your ghost.
    - id: last-keeps
      name: Only last keeps Specials
      ruling: Set up again in full, with figures on 07:00, all Hour cards shuffled and dealt, Boosters returned and ghosts active. Only the player with the lowest score keeps unused Special Action cards.
      case: Keeping a card is only mentioned for that player, which would be needless if everyone could.
  reason: It gives everyone an even start and takes away no Special Action that was earned. Letting only the last player keep them is a fair alternative.
  asks:
    - starting the next round, do pawns go back and do I keep my unused special and booster
    - do we collect everything and deal afresh between rounds
    - is my ghost turned back over for round two
    - what resets between rounds
    - how do we start the next round
    - do I keep my hand for the new round
    - do figures go back to 07:00 after a round
    - do we reshuffle and redeal each round
    - can I keep my Special Actions into the next round
    - do boosters carry over
    - does my ghost flip back for a new round
    - round two setup
    - someone reached midnight and we scored, how do we set up again
    - I'm not last, do I lose my unused special
    - what carries over from round to round
    - we've written down the points, do we gather every card and put the spooks back at breakfast time
    - Lee wants to carry his turbo and his good hand into the next race, may he
    - my spirit was face down when the round finished, is it charged again for the new one
    - I'm leading and have an unspent trick card, must it go back before we deal again
    - for second round we begin all from new, or we keep the cards

- id: rally.dispute.first-player
  kind: dispute
  title: Who goes first
  standing: silent
  likelihood: high
  answer: The rulebook does not say who takes the first turn, in the first round or any later one.
  text: Set-up ends with dealing the cards, and the turn rules only say that play goes clockwise. No starting player is named.
  source: Game setup; Gameplay
  rules: [rally.setup, rally.turn]
  readings:
    - id: rotate
      name: Random, then rotate
      ruling: Pick the first player at random. In each later round, the start moves one seat clockwise.
      case: It shares out the first turn evenly.
    - id: loser-starts
      name: The loser starts
      ruling: Pick the first player at random. Each later round is started by whoever is furthest behind.
      case: The rulebook already helps the player with the lowest score.
  reason: It is even-handed, and the player who is behind already gets a bonus card.
  asks:
    - all set up and we can't find who begins
    - does the winner or the loser lead the next round
    - who goes first
    - starting player
    - who starts
    - how do we pick the first player
    - who begins the next round
    - does the loser start the new round
    - does the winner lead off round two
    - does the youngest go first
    - does the start player rotate
    - cards are dealt, whose turn is it
    - who plays the opening card
    - first turn
    - everything's laid out and we're all staring at each other, which of us leads off
    - Maya won that race and thinks she opens the next, does she
    - Dan says whoever got up earliest today begins, is there any rule on it
    - I kicked off last round, does the honour pass along for this one

- id: rally.dispute.catch-up
  kind: dispute
  title: Ties for the lowest score
  standing: silent
  likelihood: high
  answer: The rulebook does not say who gets the bonus Special Action when the lowest score is tied, or in modes that have no points.
  text: The player with the lowest score gets a Special Action card as a new round begins. Players can tie for lowest, everyone is level before the first round, and the Duel and six-player games count rounds won, with no points at all.
  source: End of game
  rules: [rally.lowest-score-bonus, rally.duel-victory, rally.team-victory]
  readings:
    - id: all-tied
      name: All tied players draw
      ruling: Everyone tied for the lowest score gets a Special Action card, from the second round on, unless all are level. Where there are no points, count rounds won.
      case: Each of them has the lowest score, and each is behind.
    - id: nobody
      name: Nobody draws on ties
      ruling: "Nobody gets the Special Action card on a tie: it is given from the second round on, and only if one player or team is lowest alone. Where there are no points, count rounds won."
      case: The rule speaks of one player and one card.
  reason: The card is there to help whoever is behind, and sharing last place leaves you no less behind.
  asks:
    - two of us share the bottom score, who gets the consolation card
    - there are no points in our mode so does the side that's behind get the free special
    - tie for lowest score
    - two of us are joint last, who gets the special
    - do all tied players get the bonus card
    - does nobody get the catch-up card on a tie
    - lowest score bonus in a duel
    - does the losing team get a Special Action
    - who is lowest when there are no points
    - do we get a bonus special in the first round when everyone is on zero
    - one round each, does anyone get the extra card
    - shared last place bonus
    - I lost the first round of a two player game, do I get a special
    - everyone is level, who takes the consolation card
    - Ella and Tom are both bottom on three points, which of them takes the pity card
    - we count rounds rather than points one on one, does the one who's behind get the freebie
    - it's the opening deal and we're all on nothing, do we each take a trick card for being lowest
    - our pair lost the first race of a six person game, are we owed the consolation card
    - we're both bottom, do we both get a special
    - does the duel loser get a special

- id: rally.dispute.booster-values
  kind: dispute
  title: How much a Booster adds
  standing: component
  likelihood: high
  answer: Check the Booster card for the amount that it adds, as the rulebook does not give it.
  text: There are 7 Booster cards, and each raises one number on an Hour card. The rulebook never says by how much, or whether all seven are alike.
  source: Components; Booster Cards
  rules: [rally.booster, rally.components]
  reason: Use the number printed on the Booster that is being played.
  asks:
    - I've got an energy card and can't find how many hours it adds
    - does it double the number or add to it
    - how much does a booster add
    - booster value
    - how many extra hours is an energy card worth
    - is a booster plus one or plus two
    - are all boosters the same
    - what numbers are on the boosters
    - how far does the boost move me
    - does a booster double the move
    - biggest booster
    - how many steps do I add with energy
    - strength of a boost
    - I'm playing a booster on a 3, what does it become
    - I'm adding a speed card to my four, how many hours do I actually go
    - Ben says every power-up is worth three extra steps, where does it say that
    - I'm six from home with a five and a turbo, is the turbo worth exactly one
    - are some of the lightning cards stronger than others, or all equal

- id: rally.dispute.booster-hand
  kind: dispute
  title: Drawing with a Booster in hand
  standing: contradiction
  likelihood: high
  answer: A turn ends by drawing one card, but Boosters count towards a limit of 5, and the rulebook does not say which gives way.
  text: If you gain a Booster and then draw as usual, you hold 6 cards. If you play a Booster with an Hour card and draw just one, you hold 4. One passage counts Boosters in the limit of 5, while another calls it a limit of five Hour cards.
  source: Gameplay; Booster Cards; 01:00 at Night
  rules: [rally.booster-hand-limit, rally.turn, rally.special-action-hand-limit]
  pair: [rally.booster-hand-limit, rally.turn]
  readings:
    - id: refill
      name: Refill to five
      ruling: Draw until your Hour cards and Boosters together make 5, at the end of your turn. That can mean drawing none, or two.
      case: The rulebook says outright that Boosters count towards the 5.
    - id: draw-one
      name: Always draw one
      ruling: Draw exactly one card after playing an Hour card, even if that leaves you with more or fewer than 5.
      case: The turn tells you to draw one new card, with no exceptions.
    - id: hour-cards-only
      name: Five Hour cards
      ruling: Draw until you hold 5 Hour cards, and keep Boosters on top of those.
      case: The passage on Special Actions describes the limit as five Hour cards.
  reason: The note on Boosters is explicit, and always drawing one would break the limit that it sets.
  asks:
    - gaining a booster and then drawing put me on six cards
    - my hand is full, do I skip the draw or discard for the new energy card
    - do I still draw after gaining a booster
    - do I draw two after playing a booster
    - refill to five or draw one
    - I got an energy card and now have six cards
    - I used a booster and only have four cards
    - do I draw back up to five
    - must I discard when a booster takes me over the limit
    - does the booster replace my draw
    - how many do I pick up after spending an energy card
    - does my hand shrink after boosting
    - five Hour cards or five including boosters when I draw
    - earned a booster with a full hand
    - I laid a number card and a turbo, so I'm down to three, do I pick up one or two
    - Nina won a speed card and then drew as normal, so she holds six, is that right
    - the stray's prize has brought me back to five, do I skip picking up this go
    - Leo has been a card short ever since he spent his power-up, should he top up
    - I just earned an energy card and now I'd have six

- id: rally.dispute.booster-once
  kind: dispute
  title: Several Boosters in one turn
  standing: rulebook
  likelihood: medium
  answer: You may play only one Booster in a turn, as boosting is allowed only once.
  text: A Booster is played together with an Hour card and raises one of its colours, and you may do that only once per turn. Special Actions, unlike Boosters, are expressly allowed several at a time.
  source: Booster Cards
  rules: [rally.booster, rally.playing-special-cards]
  readings:
    - id: one-booster
      name: One Booster a turn
      ruling: You may play only one Booster in a turn.
      case: The rule speaks of playing two cards together, a Booster and an Hour card, and doing so once.
    - id: one-colour
      name: Several on one colour
      ruling: You may play several Boosters in a turn, as long as they all raise the same colour.
      case: The limit is attached to choosing a colour, and the rulebook speaks of Energy cards in the plural.
  reason: One Booster is the plainest meaning of once per turn.
  asks:
    - I hold two energy cards and want both on the same colour this turn
    - is the limit one booster or one colour
    - can I play two boosters at once
    - can I stack boosters on one colour
    - how many boosters per turn
    - what does only once per turn mean for energy cards
    - double boost
    - I've got two energy cards, can both go on my move
    - multiple boosters on the same number
    - is it one booster or one colour a turn
    - do boosters add together
    - second booster on the same Hour card
    - limit on energy cards played in a go
    - he put down three boosts together
    - I need two speed cards on my colour to get home, may I pile both on
    - Omar laid a pair of turbos on one number and says that's still boosting once, is it
    - does the once a go limit stop a second power-up, or only a second colour
    - I've hoarded three lightning cards, can they all be spent on a single move

- id: rally.dispute.booster-stranded
  kind: dispute
  title: A hand with no Hour cards
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what you do when the draw pile is empty and you hold only Boosters or Special Actions.
  text: A round with no finisher ends when all hand cards have been played. Boosters and Special Actions need an Hour card, so a player can be left holding cards that cannot be played.
  source: Gameplay; End of game; Booster Cards
  rules: [rally.cards-run-out, rally.booster, rally.empty-draw-pile, rally.special-actions]
  readings:
    - id: skip
      name: Skip that player
      ruling: A player who has no Hour card is skipped once the draw pile is empty. The round ends when nobody has an Hour card.
      case: Boosters and Special Actions only work with an Hour card.
    - id: play-alone
      name: Play them alone
      ruling: With the draw pile empty, a player who has no Hour card plays a leftover card alone. A Booster moves a figure of their choice by its value. The round ends when every hand is empty.
      case: A Booster is called a movement card, and the round is meant to last until all cards are played.
  reason: It keeps the rule that these cards need an Hour card, and needs no new kind of move.
  asks:
    - my hour cards are gone and only a booster is left, do I pass
    - nothing but specials in my hand at the end of the deck
    - I only have boosters left
    - no Hour cards in my hand and nothing to draw
    - only Special Actions left at the end
    - do I skip if I have no Hour card
    - can my last card be a booster played alone
    - does the round end if someone still holds an energy card
    - stuck with unplayable cards
    - I ran out of cards before the others
    - do leftover specials count as hand cards for ending the round
    - deck's gone and all I've got is a Time Jump
    - do we have to play out boosters before the round ends
    - the pack's finished and my hand is just two turbos, what do I do on my go
    - Zoe has nothing but a trick card left while we still hold number cards, do we jump her
    - all the number cards are gone but Jack still has a power-up, is the round over yet
    - with nothing to draw and nothing to attach it to, can my last speed card move a piece
    - all I've got left is specials and the deck's empty
    - only an energy in hand and nothing to draw, what do I play

- id: rally.dispute.five-boosters
  kind: dispute
  title: Choosing a five-player house rule
  standing: rulebook
  likelihood: high
  answer: Five players have no Boosters, unless you take up one of the two house rules that the rulebook offers.
  text: Five players have no Wanderer and so no Boosters. A short note says that you may exchange the Special Action cards for Boosters, or let players choose on passing midnight. Both are optional, and the note gives no more detail.
  source: Game mode
  rules: [rally.five-player-boosters, rally.five-players]
  readings:
    - id: no-boosters
      name: No Boosters
      ruling: With five players, leave the Boosters in the box. Passing midnight earns a Special Action card as usual.
      case: This is the game as printed, and the others are only offered as house rules.
    - id: replace-specials
      name: Boosters replace Specials
      ruling: With five players, Boosters are used in place of Special Action cards, so a figure passing midnight earns its owner a Booster.
      case: This is the first house rule in the note.
    - id: choose-pile
      name: Choose a pile
      ruling: With five players, the owner of a figure that passes midnight takes either a Special Action card or a Booster.
      case: This is the second house rule in the note, and it keeps both kinds of card in play.
  reason: House rules apply only if the table agrees to them, so the default is to play without Boosters.
  asks:
    - all five colours are taken so nobody can earn an energy card, what do we do with them
    - which five player house rule should we use
    - should boosters replace specials with five
    - can I choose a booster instead of a special with five players
    - what does exchange the special cards for boosters mean
    - five players, I passed midnight, which pile do I take from
    - best way to handle boosters with five
    - swap the piles or let people choose
    - can I trade my special for a booster in a five player game
    - who picks the pile under the house rule
    - five of us and he wants energy instead of an action card
    - the five of us can't agree between the two suggested variants, which is better
    - does the five person variant mean replacing the whole trick stack, or trading cards one at a time
    - Ava wants pick your pile and Raj wants no turbos at all for our five, what do you recommend
    - we're five and never settled on a variant, and now Kim has overshot and wants a speed card, can she

- id: rally.dispute.wanderer-rewards
  kind: dispute
  title: A Wanderer on a reward hour
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether anyone benefits when a Wanderer reaches 01:00 or lands on a refresh hour.
  text: Any figure can set off the Special Action at 01:00 or a ghost refresh, and the reward goes to "that player". A Wanderer has no player. The only reward printed for moving one is the Booster at midnight.
  source: 01:00 at Night; 05:00/17:00 - 06:00/18:00 - 07:00/19:00; Booster Cards
  rules: [rally.gaining-special-actions, rally.ghost-refresh, rally.gaining-boosters, rally.special-action-recipient]
  readings:
    - id: nothing
      name: Only the Booster
      ruling: A Wanderer earns nobody a Special Action card or a ghost refresh. Its only reward is the Booster at midnight.
      case: Those rewards go to a figure's owner, and a Wanderer has none.
    - id: mover
      name: The mover benefits
      ruling: Whoever moves a Wanderer takes the Special Action card for 01:00 or the ghost refresh, as well as any Booster.
      case: Both rules apply to any figure, and the mover is the only player involved.
  reason: Wanderers already have a reward of their own, and the other rewards are for owners.
  asks:
    - I pushed the spare figure over one o'clock, do I take its special action
    - the neutral pawn stopped on a ghost hour, can the mover flip back
    - does the Wanderer give a Special Action at 01:00
    - who gets the special when the Wanderer crosses one o'clock
    - do I get both a booster and a special for the Wanderer
    - Wanderer lands on 17:00, can I refresh my ghost
    - does a Wanderer trigger the refresh hours
    - I moved the neutral pawn to 2 am, do I take an action card too
    - Wanderer on 01:00
    - can the dummy recharge my ghost
    - does the Wanderer draw a special
    - does any figure include Wanderers for rewards
    - spare figure stopped on 18, does anyone flip their ghost
    - double reward for moving the Wanderer over midnight
    - I pushed the stray through one at night and took my turbo, do I get a trick card too
    - the ownerless spook stopped on six in the evening on my card, may I wake my spirit
    - the unclaimed colour has reached the one o'clock stack, does anybody draw from it
    - Lee took from both side piles for one move of the spare piece, is that right
    - neutral crossed 1am, do I get its special
    - the wanderer landed on 6, does my ghost flip back

- id: rally.dispute.refresh-who
  kind: dispute
  title: Whose ghost is refreshed
  standing: rulebook
  likelihood: medium
  answer: The owner of the figure that lands on a refresh hour may refresh their ghost, whoever moved it there.
  text: Any figure, an opponent's included, can land on a refresh hour, and then "that player" may refresh. That is the figure's player, just as in the matching rule for 01:00.
  source: 05:00/17:00 - 06:00/18:00 - 07:00/19:00
  rules: [rally.ghost-refresh, rally.gaining-special-actions]
  readings:
    - id: owner
      name: The figure's owner
      ruling: The owner of the figure that lands on a refresh hour may refresh their ghost, whoever moved it.
      case: The rule for 01:00 uses the same wording, and there a note confirms that the owner is meant.
    - id: mover
      name: The player who moved
      ruling: The player who played the card may refresh their ghost, whichever player's figure lands on the refresh hour.
      case: Mentioning opponents' figures could mean that you can use them for your own refresh.
  reason: It treats two rules with the same wording in the same way.
  asks:
    - I moved her pawn onto the ghost hour, is it her card or mine that turns over
    - who refreshes their ghost, the mover or the owner
    - I moved her figure onto 18:00, whose ghost flips
    - does my ghost refresh if someone else moves me onto 17
    - can I recharge my ghost by landing an opponent on 19:00
    - who is that player in the refresh rule
    - opponent lands on a refresh hour
    - do I get my power back on another player's turn
    - he put me on 6 o'clock and flipped his own ghost
    - whose ghost ability comes back
    - does moving a rival to 17:00 help them or me
    - refresh using someone else's pawn
    - ghost refresh owner or active player
    - Maya's card put my piece on five in the afternoon, is it my spirit that wakes or hers
    - I landed Dan on a recharging hour and we both reached to flip our characters, who may
    - can I get my own redraw back by steering somebody else's spook onto seven in the evening
    - Ella says being moved there by me still recharges her, does it

- id: rally.dispute.ghost-count
  kind: dispute
  title: Ghost cards in Duels and teams
  standing: unclear
  likelihood: high
  answer: The rulebook is unclear whether there is one Ghost card per person or one per figure when players have two figures or share one.
  text: Set-up gives each player one Ghost card that matches their figure. In a Duel you have two figures, and with six players several people share a colour. The box has 10 Ghost cards for 5 colours, and the rulebook does not explain how they are shared out.
  source: Game setup; Game mode; Ghost Cards; Components
  rules: [rally.ghost-card, rally.two-players, rally.six-players, rally.setup, rally.components]
  readings:
    - id: per-person
      name: One per person
      ruling: Each person has one Ghost card, however many figures they have. In a Duel, either of your figures can refresh it. A figure shared by a team refreshes every teammate's ghost.
      case: Set-up tells each player to take a Ghost card, and two of each colour would be enough for teammates.
    - id: per-figure
      name: One per figure
      ruling: Each owned figure has one Ghost card, which only that figure refreshes. A Duel player has two, and teammates share their colour's card.
      case: A Ghost card shows the colour of a figure, so each colour in use needs its own.
  reason: It follows the set-up as written, and gives everyone the same one use of the ability.
  asks:
    - she has two colours and took two ghost cards, so she swaps twice
    - we share a colour, does each partner get a ghost
    - how many Ghost cards do I get in a duel
    - one ghost per player or per figure
    - I have two colours, do I get two ghost abilities
    - do teammates share a Ghost card
    - does each team member get their own ghost
    - can either of my figures refresh my ghost
    - does our team figure refresh both our ghosts
    - why are there ten Ghost cards for five colours
    - Ghost cards with six players
    - my partner used the ghost, can I still use mine
    - two ghost swaps in a two player game
    - which colour ghost do I take when I have two pawns
    - I'm running red and blue against Tom, do I lay out a spirit card for each
    - Ben and I share the green piece, is there one redraw between us or one apiece
    - my blue piece hit a recharging hour but my spent character card is red, does it wake
    - our side of three has two colours, how many phantom cards do we take

- id: rally.dispute.backward-midnight
  kind: dispute
  title: Reversing onto midnight
  standing: silent
  likelihood: high
  answer: The rulebook does not say whether moving backwards onto 24:00 with Déjà Vu counts as reaching midnight.
  text: The goal is an exact landing on midnight, and no direction is given. Déjà Vu could take a figure that has overshot to 02:00 back 2 hours to 24:00. Yet the introduction says that missing midnight means living the day again.
  source: Goal; Special Actions
  rules: [rally.deja-vu, rally.objective, rally.missing-midnight]
  pair: [rally.deja-vu, rally.objective]
  readings:
    - id: counts
      name: Backwards counts
      ruling: "Moving backwards onto 24:00 counts: a figure that lands there exactly has reached midnight, whichever way it was moving."
      case: The goal asks only for an exact landing.
    - id: forward-only
      name: Forwards only
      ruling: Only a forward move onto 24:00 reaches midnight. A figure that backs onto it just stands there, and play goes on.
      case: Missing midnight is meant to cost you another whole day.
  reason: It adds no condition that the rulebook does not print.
  asks:
    - is it a win if Déjà Vu is what put me on 24
    - I was just past 24 and reversed exactly onto it, they say you must arrive going forwards
    - overshot and then came back with the reverse card, is that a finish
    - does stepping back onto midnight end the round
    - can I win by moving backwards onto midnight
    - does Déjà Vu onto 24 count
    - I overshot to 2, can I reverse back to midnight and finish
    - back into midnight
    - does landing on 24 backwards end the round
    - must I reach midnight going forwards
    - deja vu win
    - he rewound from 3 am to 24 and says he won
    - can I undo an overshoot with Déjà Vu to win
    - reverse landing on 24:00
    - does direction matter for finishing
    - hitting midnight from the wrong side
    - I flew past to three at night, can the rewind card bring me back three for the win
    - Nina retreated onto the finish from the small hours and is cheering, does it count
    - Leo says you have to arrive at the top going clockwise, is that written anywhere
    - my reverse trick would drop Omar exactly on twelve at night, would that hand him the round
    - I'm on 2 in the morning, can I reverse two and win

- id: rally.dispute.backward-rewards
  kind: dispute
  title: Rewards for moving backwards
  standing: unclear
  likelihood: medium
  answer: The rulebook is unclear whether moving backwards over 01:00 or midnight with Déjà Vu earns a card.
  text: A figure earns a Special Action by landing on or crossing 01:00, and a Wanderer earns a Booster by going onto or past 24:00. Neither rule names a direction. A figure could go back over the line and then forward again, and be paid each time.
  source: 01:00 at Night; Booster Cards; Special Actions
  rules: [rally.deja-vu, rally.gaining-special-actions, rally.gaining-boosters, rally.special-action-recipient]
  pair: [rally.deja-vu, rally.gaining-special-actions]
  readings:
    - id: either-way
      name: Either direction pays
      ruling: "Backward moves earn rewards too: a Special Action for landing on or crossing 01:00, a Booster for taking a Wanderer to midnight or across it, and a refresh for landing on a refresh hour."
      case: The rules speak of landing and crossing, with no direction.
    - id: forward-only
      name: Only forwards pays
      ruling: Only forward moves earn Special Action cards and Boosters. A backward landing on a refresh hour still counts.
      case: The cards mark the start of a new day, and this stops players collecting them by going back and forth.
  reason: It is closest to the wording of the 01:00 rule. If your table wants to stop players going back and forth to collect cards, choose the other reading.
  asks:
    - Déjà Vu on the Wanderer across midnight, is a Booster earned
    - I reversed over one o'clock and want another special for crossing it
    - took the wanderer back over 24 the wrong way, do I earn an energy card
    - do I get a special for crossing 01:00 backwards
    - does Déjà Vu trigger rewards
    - booster for moving the Wanderer backwards over midnight
    - reversed past one o'clock, do I draw a card
    - can I farm specials by going back and forth
    - does landing on 01:00 with deja vu count
    - do backward moves earn cards
    - does reversing onto 17:00 refresh my ghost
    - rewinding the neutral pawn through 24 for energy
    - are the bonuses only for going forwards
    - sent back from 3 to 23, do I get another action card
    - crossing midnight in reverse reward
    - I was rewound from two at night to ten in the evening, do I collect a trick card on the way
    - Zoe dragged the stray back over the top and took a turbo, is she entitled
    - Jack keeps retreating over one o'clock and crossing it again for prizes, does each crossing pay
    - I retreated onto six in the evening, does my spirit wake even though I arrived in reverse
    - went back through 1am with deja vu, card or not

- id: rally.dispute.modifier-order
  kind: dispute
  title: Combining Booster, Time Jump, Déjà Vu
  standing: silent
  likelihood: medium
  answer: The rulebook does not say in what order a Booster, Time Jump and Déjà Vu change an Hour card, or how low a number can go.
  text: All three may join one Hour card. If a Booster were worth 2, a boosted 3 with Déjà Vu could mean 5 hours back, or 3 back and 2 forward, which is 1 back. Time Jump could also take a number down to 0.
  source: Booster Cards; Special Actions
  rules: [rally.deja-vu, rally.booster, rally.time-jump, rally.special-actions]
  pair: [rally.deja-vu, rally.booster]
  readings:
    - id: boost-then-reverse
      name: Boost, then reverse
      ruling: Apply Time Jump, then the Booster, then let Déjà Vu reverse the totals, so the boost goes backwards too. A number may fall to 0 but no lower, and a figure that moves 0 has not landed anywhere.
      case: A Booster makes the card's number bigger, and Déjà Vu reverses the card's numbers.
    - id: boost-forward
      name: Boosters always go forward
      ruling: Apply Time Jump, then Déjà Vu, then add the Booster's hours forwards. Time Jump may lower a number to 0 but no lower, and a figure that moves 0 has not landed anywhere.
      case: Déjà Vu only mentions the numbers on the Hour card, and the Booster is a different card.
  reason: The rulebook describes a Booster as raising the Hour card's own value, so the raised value is what gets reversed.
  asks:
    - Time Jump and a Booster together, what order
    - Déjà Vu with a Booster, does the boost go backwards
    - with a booster and a reverse on one card, is the extra added before or after
    - can the smaller number be pushed to zero or below
    - time jump together with deja vu, which way does the extra step go
    - which of my add-on cards applies first
    - booster with Déjà Vu
    - does the boost go backwards too
    - what order do Time Jump and Déjà Vu apply
    - does deja vu reverse the energy card
    - boosted 3 in reverse, how far do I move
    - can Time Jump reduce a number to zero
    - can a number go negative with two Time Jumps
    - order of modifiers
    - Time Jump before or after the booster
    - does moving zero count as landing
    - I played reverse and a boost together, which comes first
    - does a booster shorten a backwards move
    - I laid a turbo and the rewind on a four, do the extra steps go back or forwards
    - the tweak card turns Ava's one into nothing, is a move of no hours allowed
    - Raj played the nudge, the reverse and a power-up together, which do we work out first
    - my piece moved zero while sitting on a recharging hour, has it landed there again

- id: rally.dispute.recycle-timing
  kind: dispute
  title: When Recycle happens
  standing: unclear
  likelihood: medium
  answer: The rulebook is unclear whether Recycle's swap comes before or after you play your Hour card.
  text: Special Actions are played together with an Hour card, and that card goes on the discard pile. If the swap comes first, you could play the card that you take. If it comes second, your own card is one of the top three.
  source: Gameplay; Special Actions
  rules: [rally.recycle, rally.playing-special-cards, rally.turn, rally.special-actions]
  pair: [rally.recycle, rally.playing-special-cards]
  readings:
    - id: before
      name: Swap first
      ruling: Make the Recycle swap before playing your Hour card. You may play the card that you have just taken.
      case: The swap helps with this turn, and you cannot play one card and take it straight back.
    - id: after
      name: Swap afterwards
      ruling: Play your Hour card first, then make the Recycle swap. The card just played is one of the top three, and may be taken back.
      case: Recycle is played with an Hour card, which is by then on the discard pile.
  reason: It stops a player from taking back the very card that they have just played.
  asks:
    - does Recycle happen first or does the Hour card
    - can I fish a card out of the discards and play it in the same turn
    - can I take back the very card that I just put down
    - can I play the card I just recycled
    - Recycle before or after my Hour card
    - can I take back the card I just played with Recycle
    - is my own card one of the top three
    - Recycle timing
    - do I swap first and then play
    - can I use the recycled card this turn
    - he played a card and fished it straight back
    - when exactly does the Recycle swap happen
    - must I wait a turn to use what I took from the discards
    - does Recycle resolve before moving
    - replay the same Hour card using Recycle
    - I salvaged a card from the played heap, may I lay it right now on this go
    - Kim laid a six, moved, then used the reuse trick to pick that same six up, can she
    - do I rummage in the old cards before choosing my number card or afterwards
    - does the card I've just put down push the third one out of my salvage's reach

- id: rally.dispute.bad-hand
  kind: dispute
  title: Bad Hand and your Ghost card
  standing: unclear
  likelihood: high
  answer: The rulebook is unclear whether Bad Hand needs an active Ghost card and flips it.
  text: Bad Hand is described only as the ghost ability with your usual turn added. The ghost ability needs an active Ghost card and turns it over. The rulebook does not say whether Bad Hand copies that cost.
  source: Special Actions; Gameplay
  rules: [rally.bad-hand, rally.ghost-ability, rally.special-actions]
  pair: [rally.bad-hand, rally.ghost-ability]
  readings:
    - id: independent
      name: No ghost needed
      ruling: Bad Hand works whichever side of your Ghost card is up, and does not flip it. Exchange first, then play an Hour card, which may be a new one.
      case: It is a card of its own, and spending it is the cost.
    - id: uses-ghost
      name: It uses your ghost
      ruling: Bad Hand needs your Ghost card to be active, and flips it. Exchange first, then play an Hour card, which may be a new one.
      case: The rulebook calls it the same as the ghost ability, and names only one difference.
  reason: The card copies what the ability does, and you already pay for it by giving up the card.
  asks:
    - my ghost is already used so she says my Bad Hand does nothing
    - do I turn my ghost over after playing that special
    - does Bad Hand flip my Ghost card
    - can I play Bad Hand if my ghost is inactive
    - does Bad Hand need an active ghost
    - does Bad Hand use up my ghost ability
    - my ghost is already spent, does the redraw special still work
    - is Bad Hand separate from the ghost
    - do I keep my ghost power after Bad Hand
    - she played Bad Hand and didn't turn her ghost over
    - Bad Hand with a flipped ghost
    - my spirit is already face down, can I still spend the one-off redraw card
    - Lee used the rotten cards trick and we say his character must turn over, must it
    - if I redraw with the bonus card now, is my built-in redraw still there for later
    - Maya says the redraw trick only works while my phantom is charged, is that so

- id: rally.dispute.exchange-limits
  kind: dispute
  title: Limits on exchanging cards
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether Boosters can be exchanged, or how an exchange works when the draw pile is short.
  text: The ghost ability and Bad Hand exchange 1 to 5 hand cards for new ones, and only Special Actions are ruled out. Boosters are not mentioned. Nor is a draw pile with too few cards to replace your discards.
  source: Gameplay; Ghost Cards; Booster Cards
  rules: [rally.ghost-ability, rally.empty-draw-pile, rally.booster-hand-limit, rally.bad-hand]
  readings:
    - id: boosters-too
      name: Boosters too, if replaced
      ruling: You may exchange Hour cards and Boosters, but no more cards than the draw pile can replace. With an empty pile you cannot exchange.
      case: Only Special Actions are excluded, and an exchange needs new cards to come back.
    - id: hour-cards-only
      name: Hour cards only
      ruling: You may exchange only Hour cards, and no more than the draw pile can replace.
      case: The draw pile holds only Hour cards, so like is swapped for like.
    - id: discard-anyway
      name: Discard without replacing
      ruling: You may discard Hour cards and Boosters even if the draw pile is short or empty. Draw as many replacements as there are.
      case: No rule switches the ability off when the pile runs low.
  reason: It excludes only what the rulebook excludes, and keeps the exchange a true swap.
  asks:
    - ghost swap and boosters, can they be discarded
    - does Bad Hand let me get rid of an energy card
    - can an energy card be one of those I throw away in the swap
    - I want to change five but there are only two left to draw
    - can I discard a booster with the ghost ability
    - can energy cards be exchanged
    - can I use my ghost when the draw pile is empty
    - only two cards left in the deck, can I swap five
    - Bad Hand with an empty deck
    - can Bad Hand get rid of a booster
    - ghost exchange with too few cards to draw
    - can I discard without drawing replacements
    - is the ghost swap for Hour cards only
    - can I use the ghost to stall once the deck is gone
    - trade my boost for a fresh card
    - not enough cards to redraw
    - I'm trading in my hand with my spirit, can the unwanted turbo go too
    - Dan wants to redraw four but the pack only has one left, what happens
    - the middle stack is gone, can I still bin cards with my character to avoid playing them
    - Ella threw a speed card in with her redraw, are those allowed to be swapped
    - can I ghost swap when the deck's nearly gone

- id: rally.dispute.side-piles
  kind: dispute
  title: Empty Special or Booster piles
  standing: silent
  likelihood: medium
  answer: The rulebook does not say what happens when the Special Action pile or the Booster pile runs out.
  text: There are only 8 Special Actions and 7 Boosters, and used ones go to discard piles of their own. The rule against reshuffling mentions only the main draw pile.
  source: Game setup; Gameplay
  rules: [rally.playing-special-cards, rally.empty-draw-pile, rally.setup]
  readings:
    - id: stay-empty
      name: They stay empty
      ruling: An empty Special Action or Booster pile stays empty for the rest of the round, and anyone who earns a card from it gets nothing.
      case: The main pile is not reshuffled, and no rule refills these either.
    - id: reshuffle
      name: Reshuffle them
      ruling: When the Special Action or Booster pile is empty, shuffle its discards to make a new one.
      case: Reshuffling is only forbidden for the main pile, and the separate discard piles make it easy.
  reason: It treats all three piles alike.
  asks:
    - I crossed one o'clock and the little stack is empty, do I get nothing
    - all the boosters have been taken, do used ones come back
    - the Special Action pile is empty
    - no boosters left to take
    - do we reshuffle used specials
    - do spent energy cards go back into the pile
    - I crossed 01:00 but there are no specials left
    - booster pile ran out
    - do I get nothing if the reward pile is gone
    - refill the special stack
    - all eight Special Actions have been taken
    - moved the Wanderer past midnight and the energy pile is empty
    - can discarded boosters be earned again
    - side decks exhausted
    - I've earned a trick card but the stack by one o'clock is bare, do I go without
    - all seven turbos have been spent, do we shuffle them up to be won again
    - Tom is owed a prize and that little pile is finished, can he take a used one
    - does the ban on reshuffling cover the two small reward stacks as well
    - we have run out of Special Action cards
    - crossed 1am but the specials have all gone
    - no Booster cards left

- id: rally.dispute.team-talk
  kind: dispute
  title: Team seating, hands and talk
  standing: silent
  likelihood: medium
  answer: The rulebook does not say where teammates sit, whether they may see each other's cards, or what they may say.
  text: Four or six players can form teams, but the rulebook only covers their figures and colours. Each person is dealt a hand, and turns go clockwise.
  source: Game mode
  rules: [rally.six-players, rally.four-players, rally.setup]
  readings:
    - id: hidden-hands
      name: Hidden hands, open talk
      ruling: Teammates may say anything that the whole table can hear, but each keeps their own hand hidden. Seat the teams alternately.
      case: Each player is dealt a hand, and alternate seats stop a team from taking turns back to back.
    - id: shared-hands
      name: Teammates share hands
      ruling: Teammates may look at each other's cards and plan together, but each plays from their own hand. Seat the teams alternately.
      case: Nothing forbids it, and teammates win or lose together.
  reason: Everyone has a hand of their own, so everyone keeps their own decisions.
  asks:
    - the partners keep showing each other their hands and whispering plans
    - can teammates talk
    - can I show my partner my cards
    - table talk in team play
    - where do teammates sit
    - do teams share a hand
    - do partners sit opposite each other
    - can I tell my teammate what to play
    - seating order for teams
    - are hands secret within a team
    - they keep whispering about their cards
    - may we discuss strategy as a team
    - do teams alternate turns
    - Ben is tilting his hand so his partner can read it, is that allowed
    - may I tell my ally that I need a three, or must we keep quiet
    - Nina and Leo are partners and sat side by side so they play back to back, should they
    - our pair shares a piece, do we also pool our cards and decide together

- id: rally.dispute.unlisted-cards
  kind: dispute
  title: Cards the rulebook does not describe
  standing: component
  likelihood: high
  answer: The rulebook does not give the Midnight Party card's use, the numbers on the Hour cards, or how many there are of each Special Action.
  text: The Midnight Party card appears only in the list of components. The 60 Hour cards are not listed, and the 8 Special Actions come in four kinds with no count for each. The picture of a three-player set-up is also missing from this copy of the rules.
  source: Components; Game setup; The Hour Cards; Special Actions
  rules: [rally.midnight-party, rally.components, rally.hour-card, rally.special-actions]
  reason: Look at your own cards. Unless the Midnight Party card says otherwise, use it to mark midnight. Count the Special Actions, and do not assume that there are two of each.
  asks:
    - card distribution in the deck
    - where is the picture of the three player setup
    - which cards does the rulebook leave unexplained
  facts:
    - answer: Read the Midnight Party card itself for what it does; the rulebook lists it and gives it no rule.
      asks:
        - what does the Midnight Party card do
        - where do we put the Midnight Party card
        - how is the party card used
        - we have a party card left over after setup
        - everything's laid out and the celebration card is still in my hand, where does it go
        - does anything happen with the ghostly disco card when somebody gets home
    - answer: Count your own cards to see how many there are of each Special Action; the rulebook gives only 8 in all, of four kinds.
      asks:
        - how many copies of each Special Action
        - are there two of each special
        - how many Déjà Vu cards are in the pile
        - I'm hoping to draw the rewind, how many of the eight tricks are that one
    - answer: Look through your own deck for the colours and numbers on the Hour cards; the rulebook says only that each splits 7 hours between two colours.
      asks:
        - which number splits are on the Hour cards
        - is there a 7 and 0 card
        - odds of drawing my colour
        - Omar is counting cards, does every pair of colours appear equally often in the pack

- id: rally.dispute.taking-back
  kind: dispute
  title: Taking back a move
  names: [undo, takeback]
  standing: silent
  likelihood: medium
  answer: The rulebook does not say whether you may take back a card that you have played.
  text: A turn is a card, two moves and a draw. Nothing says at what moment your choice is final.
  source: Gameplay
  rules: [rally.turn]
  readings:
    - id: until-revealed
      name: Until a card is drawn
      ruling: You may take back your card and its moves until anybody draws a card or the next player plays. After that, it stands.
      case: Until then you have learned nothing new, so nobody is harmed.
    - id: final
      name: A played card is final
      ruling: You cannot take back a card once it is on the discard pile.
      case: Counting the hours before you play is part of the game.
  reason: It forgives a miscount, but lets nobody gain from seeing a new card.
  asks:
    - can I undo my move
    - can I take back what I just did
    - I changed my mind after letting go, are takebacks allowed
    - I played the wrong card by accident, may I choose another
    - is a card laid a card played
    - when is a move final
    - I didn't mean to put that one down, can I have my go again
    - I have played already but I regret, it is possible to cancel
    - redo move
    - Eli saw too late that his card hands Jo the round, and wants it back

- id: rally.dispute.mistakes
  kind: dispute
  title: Putting a mistake right
  standing: silent
  likelihood: low
  answer: The rulebook does not say what to do about a forgotten card, a wrong move or a turn taken out of order.
  text: The rulebook gives no penalty for breaking a rule, and no way to mend a mistake that is noticed later.
  source: Gameplay
  rules: [rally.turn]
  readings:
    - id: mend-if-fresh
      name: Mend it if it is fresh
      ruling: Take a forgotten card or refresh as soon as you notice, with no penalty. Put a wrong move right if the next player has not yet played; after that it stands.
      case: A fresh mistake is easy to undo, and later cards depend on an old one.
    - id: stands
      name: What is done stands
      ruling: A mistake stands once the next player has played, and a forgotten reward is lost. A short hand is refilled at the end of your next turn.
      case: Everyone can see the clock, so everyone had the chance to speak up.
  reason: Nobody loses what they earned, and nobody has to rebuild an old position.
  asks:
    - we played a rule wrong three turns ago, do we rewind
    - somebody went out of turn by accident, what now
    - what is the penalty for cheating
    - he moved the wrong colour and we only just noticed
    - I forgot to draw last turn, can I still take the card
    - I never took the special I was owed two turns ago, is it too late
    - we miscounted the hours a while back
    - they missed out my go and it's not fair
    - we did an error before some turns, we must repeat the round
    - forgot to pick up a card

- id: rally.dispute.deals
  kind: dispute
  title: Deals, trades and table talk
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether players may make deals, gang up, or trade cards with each other.
  text: Every card moves two colours, so there is plenty to bargain over. The rulebook has no rule on talk or promises, and gives no way for a card to pass from one player to another.
  source: Gameplay
  rules: [rally.turn, rally.hour-card]
  readings:
    - id: talk-only
      name: Talk, but no trades
      ruling: You may talk, make deals and gang up, but no promise is binding. Cards are not traded, given away or taken from another player, even a teammate.
      case: Talk breaks no rule, while handing over a card is a move that the rulebook never offers.
    - id: trade-cards
      name: Cards may be traded
      ruling: On your turn you may trade one card for one of the same kind with a willing player. No promise about a later turn is binding.
      case: Nothing forbids it, and every hand keeps its size.
  reason: It adds no new kind of move, and leaves the ghost ability, Recycle and Bad Hand as the ways to change your cards.
  asks:
    - can we swap cards between us as a deal
    - can I give my booster or special to a friend as a gift
    - may I pass one of my cards to my teammate
    - can we make a truce or an alliance
    - are deals and promises binding
    - are bribes allowed
    - they're all ganging up on me, is that allowed
    - she promised not to push me over and then she did
    - it is permitted to exchange the cards with other player
    - Max offers me his red three if I leave his spook alone, may I take it
    - trading between players

- id: rally.dispute.secret-cards
  kind: dispute
  title: Secret hands and the discards
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether hands are secret, or whether you may look through the discards.
  text: Players hold their cards in hand, the three piles are face down, and Hour cards are discarded face up. Only Recycle mentions looking at the discards, and then at the top 3.
  source: Game setup; Gameplay; Special Actions
  rules: [rally.setup, rally.turn, rally.recycle]
  readings:
    - id: hidden
      name: Hands and old discards hidden
      ruling: Keep your hand secret, Boosters and Special Actions included. Only the top discard is on view, unless you play Recycle.
      case: Recycle would not need to let you look at three discards if anyone could look at them all.
    - id: open-discards
      name: Discards are open
      ruling: Keep your hand secret, Boosters and Special Actions included. Anyone may look through the discards, keeping their order.
      case: Everyone saw those cards played, so hiding them only tests memory.
  reason: It is how a hand is usually held, and it keeps the look that Recycle gives worth something.
  asks:
    - are my cards secret
    - do I have to show my hand to my opponents
    - do we play with our cards face up
    - must I reveal the special that I just drew
    - may I peek at the discards just to count what has gone
    - can I look at the next card on the draw pile
    - my brother keeps looking at my cards, is he allowed
    - the other players can see my cards or I must hide them
    - is the discard pile open for anyone to search at any time

- id: rally.dispute.joining-late
  kind: dispute
  title: Joining late
  standing: silent
  likelihood: low
  answer: The rulebook does not say whether somebody may join a game that has begun.
  text: The number of players sets the mode and the Wanderers before the first round. Nothing covers a player who arrives after that.
  source: Game mode; Game setup
  rules: [rally.setup, rally.three-players, rally.four-players]
  readings:
    - id: next-round
      name: Join at the next round
      ruling: A newcomer joins when the next round begins. In a free-for-all of 3 or 4, they take over a Wanderer's figure and start level with the lowest score. In any other game the mode changes, so start a new game with them.
      case: Every round is a fresh race, and a free-for-all of 3 or 4 has a figure to spare.
    - id: at-once
      name: Take a Wanderer at once
      ruling: In a free-for-all of 3 or 4, a newcomer takes over a Wanderer where it stands, with an active Ghost card, 5 Hour cards and no points. In any other game they wait for the next one.
      case: Nobody has to wait, and the Wanderer is already in the race.
  reason: Nobody loses a Wanderer that they were steering towards a Booster, and the newcomer has a real chance.
  asks:
    - can a new player join once we have started
    - somebody turned up late, can we deal them in
    - add a player mid game
    - latecomer
    - how many points does someone who joins halfway through start on
    - my cousin just got here and wants to play too but we already started
    - a friend is arrived now, he can enter in the game already begun
    - we're in round two and Noor has come home, can she take over the spare colour or must we restart

- id: rally.dispute.leaving-early
  kind: dispute
  title: Leaving early
  standing: silent
  likelihood: low
  answer: The rulebook does not say what happens when a player quits or sits out before the end.
  text: Figures that nobody takes at set-up are Wanderers. Nothing covers the figure, cards or points of somebody who stops playing later.
  source: Game mode; End of game
  rules: [rally.turn, rally.free-for-all-victory, rally.duel-victory]
  readings:
    - id: wanderer
      name: Their figure wanders
      ruling: The leaver's figure stays where it is as a Wanderer, their cards are discarded, and their points no longer count. In teams, their teammates keep the figure and take their turns; in a Duel, they concede. Somebody who only steps away misses their turns.
      case: Hour cards still show that colour, and the rulebook already has a role for a figure with no owner.
    - id: stop
      name: End the game there
      ruling: Finish the round, skipping the leaver's turns, and end the game there. The most points or rounds wins, and players who are level share the win.
      case: A game for a different number of players is a different game.
  reason: Everyone else can play on, with every card still usable.
  asks:
    - a player has to leave before the end
    - can I resign or concede
    - someone quit, what happens to their figure and cards
    - drop out mid game
    - can I step away for a few minutes and come back
    - can somebody take over my place while I answer the phone
    - my brother has to go to bed, what do we do with his ghost
    - one player must go home now, how we continue without him
    - Ola's taxi is here halfway through the round, does her colour become a wanderer
    - I give up, can I forfeit
    - Gran needs to leave, what becomes of her colour
    - he has to go early
    - my friend doesn't want to play any more
    - someone is going home before we finish
