"""What follows an allowed move: cards, the Wormhole, extra moves and pieces collected."""

from calculators.core.wording import counted
from calculators.core.working import Working
from calculators.singularity import limits, readings
from calculators.singularity.plan import Landing, Place, Plan, Space, WormholeEnd


class Journey:
    """Carries the moving pieces from landing to landing. `forbidden` means that an extra move undid it all."""

    def __init__(self, plan: Plan, place: Place, working: Working) -> None:
        self._plan, self._working = plan, working
        self.place = place
        self.spaces = self.extra_moves = self.cards = self.jumps = self.collected = 0
        self.forbidden = False

    def travel(self) -> None:
        spaces = limits.reach(self._plan, self.place, self._working)
        # The last landing is an empty plain space, so the loop always ends by returning.
        for landing in (*self._plan.landings, Landing()):
            self._advance(spaces, landing.space)
            if self.place.space is Space.SINGULARITY:
                self._collect()
                return
            deferred = (landing.yours or landing.yours_beyond) and self._defers_space()
            on_yours = landing.yours if deferred else self._carry_out(landing)
            spaces = self._extra_move() if on_yours else 0
            if not spaces:
                if deferred and not self.forbidden:
                    self._carry_out(landing)
                return
            self.extra_moves += 1

    def _advance(self, spaces: int, onto: Space) -> None:
        before, plan = self.place, self._plan
        self.place = before.moved(spaces if plan.forward else -spaces, onto)
        if self.place.space is Space.SINGULARITY:
            spaces = before.to_singularity or 0
        elif self.place.space is Space.START:
            spaces = before.to_start or 0
        self.spaces += spaces
        if before.depth is not None and self.place.depth is not None and before.depth <= 0 <= self.place.depth:
            self._cross_horizon(before.depth, self.place.depth)

    def _cross_horizon(self, before: int, after: int) -> None:
        if before == after:
            return
        if before < 0 < after:
            earned = True
        else:
            card = self._working.follow("singularity.dispute.horizon-card", readings.HorizonCard)
            earned = (card is readings.HorizonCard.ON_REACHING) == (after == 0)
        if earned:
            self._draw(self._plan.pieces, "for the Event Horizon, at one a piece", "singularity.event-horizon-cards")

    def _draw(self, cards: int, why: str, rule: str, *, ours: bool = False) -> None:
        self.cards += cards
        self._working.step(f"You draw {counted(cards, 'card')} {why}.", rule, ours=ours)

    def _defers_space(self) -> bool:
        if self.place.space not in (Space.TAKE_CARD, Space.WORMHOLE):
            return False
        effect = self._working.follow("singularity.dispute.chain-space-effect", readings.ChainSpaceEffect)
        return effect is readings.ChainSpaceEffect.FINAL_SPACE

    def _carry_out(self, landing: Landing) -> bool:
        """Do what the space says. Returns whether the pieces then stand with one of the mover's."""
        if self.place.space is Space.TAKE_CARD:
            self._draw(1, "for Take Card, however many pieces land", "singularity.take-card")
        if self.place.space is not Space.WORMHOLE or not self._can_jump(landing.end):
            return landing.yours
        self.jumps += 1
        self.place = Place(Space.WORMHOLE)
        self._draw(self._plan.pieces, "for the jump through the Wormhole, at one a piece", "singularity.wormhole")
        if self._plan.wormhole_spans_horizon and landing.end is WormholeEnd.OUTER:
            why = "more, as the jump is taken to cross the Event Horizon"
            self._draw(self._plan.pieces, why, "singularity.event-horizon-cards", ours=True)
        return landing.yours_beyond

    def _can_jump(self, end: WormholeEnd) -> bool:
        if end is WormholeEnd.OUTER:
            return True
        wormhole = self._working.follow("singularity.dispute.wormhole-limits", readings.WormholeLimits)
        if wormhole is readings.WormholeLimits.BOTH_WAYS:
            return not self._plan.wormhole_spans_horizon
        return wormhole is readings.WormholeLimits.OVERRIDES_HORIZON

    def _extra_move(self) -> int:
        """Return how far the extra move goes, or 0 if there is none."""
        plan, working = self._plan, self._working
        if self.extra_moves and working.follow("singularity.dispute.chain", readings.Chain) is readings.Chain.ONCE:
            return 0
        working.step(f"Landing on your piece calls for an extra move of {plan.stride}.", "singularity.extra-move")
        if self.jumps:
            working.step("After a jump your distances no longer hold: check the track.", "singularity.dispute.board")
        if (plan.own if plan.forward else plan.opponents) and not self.extra_moves:
            working.step("It carries on the same way, whoever owns the piece.", "singularity.extra-move", ours=True)
        if not limits.note(list(limits.leaving(plan, self.place, working)), working):
            return limits.reach(plan, self.place, working)
        blocked = working.follow("singularity.dispute.chain-blocked", readings.ChainBlocked)
        self.forbidden = blocked is readings.ChainBlocked.WHOLE_MOVE_ILLEGAL
        has_track = plan.forward or self.place.space is not Space.START
        return plan.stride if blocked is readings.ChainBlocked.IGNORES_LIMITS and has_track else 0

    def _collect(self) -> None:
        plan, working = self._plan, self._working
        self.collected = plan.opponents
        if plan.own:
            capture = working.follow("singularity.dispute.self-capture", readings.SelfCapture)
            self.collected += plan.own if capture is readings.SelfCapture.SCORES else 0
        working.step(f"You collect {counted(self.collected, 'piece')} from Singularity.", "singularity.singularity")
