"""The plays that annoy a partner, recognised with the engine alone."""

from collections import Counter

from engine.actions import Play
from engine.cards import Rank, of_suit
from engine.games.deberc.points import card_points
from engine.tricks import beats, winning


class Turn:
    """A card that is being played to a trick that another seat has led."""

    def __init__(self, match, card):
        self.view, self.deal, self.card = match.view(match.to_act), match._hand, card
        self.rules, self.seat, self.game = match.rules, match.to_act, match.rules.game.id
        self.best = winning(self.view.trick, self.view.trump, self.rules.game.ranking)
        self.led = self.view.trick[0].card.suit
        self.others = {action.card for action in self.view.legal_actions} - {card}
        self.is_partners = self.is_ours(self.best.seat)

    def is_ours(self, seat):
        return self.rules.side_of(seat) == self.rules.side_of(self.seat)

    def beats(self, card, other):
        return beats(card, other, self.view.trump, self.rules.game.ranking)

    def takes(self, card):
        sets_trump = self.view.trump is None and self.game != "klabor" and card.suit is not self.led
        return sets_trump or self.beats(card, self.best.card)

    def points(self, card):
        if self.game in ("deberc", "klabber"):
            return card_points(card, self.view.trump)
        return 10 * (self.game == "dehla-pakad" and card.rank is Rank.TEN)

    def short(self, seat):
        """How many more tricks a seat's bid needs, in 400."""
        return self.deal.bids[seat] - self.deal.won[seat]

    def has_partner_won(self):
        """No opponent is still to play; or nothing higher is left, and none has shown a void."""
        later = self.rules.round_after(self.seat)[: self.rules.seats - len(self.view.trick) - 1]
        opponents = [seat for seat in later if not self.is_ours(seat)]
        elsewhere = [
            card for at, held in enumerate(self.deal.held) if at != self.seat for card in held
        ]
        higher = any(
            self.beats(card, self.best.card)
            for card in of_suit([*elsewhere, *self.deal.stock], self.best.card.suit)
        )
        voids = {
            seat
            for trick in self.view.tricks
            if trick.cards[0].suit is self.led
            for seat, card in trick.plays
            if card.suit is not self.led
        }
        is_exhausted = not of_suit(elsewhere, self.led)
        return not opponents or not (higher or is_exhausted or voids.intersection(opponents))

    def trumps_partner(self):
        trump = self.view.trump
        if not self.is_partners or self.led is trump or self.card.suit is not trump:
            return False
        needs_it = self.game == "400" and self.short(self.seat) > 0 >= self.short(self.best.seat)
        collects = self.view.display.pile and self.view.tricks[-1].winner == self.seat
        could_discard = any(card.suit is not trump for card in self.others)
        return could_discard and not needs_it and not collects and self.has_partner_won()

    def wastes_an_honour(self):
        if self.is_partners or self.takes(self.card) or self.card.rank < Rank.JACK:
            return False
        if self.game == "klabor":  # Here high cards are shed on purpose, unless the bid needs them.
            ours = self.rules.seats_of(self.rules.side_of(self.seat))
            tops = [card for card in self.view.hand if card.rank >= Rank.KING]
            is_needed = self.card in tops and sum(map(self.short, ours)) >= len(tops)
            return is_needed and any(
                card not in tops and not self.takes(card) for card in self.others
            )
        lower = (
            card for card in of_suit(self.others, self.card.suit) if self.beats(self.card, card)
        )
        return any(self.points(card) <= self.points(self.card) for card in lower)

    def hands_over_points(self):
        if self.is_partners or self.takes(self.card) or not self.points(self.card):
            return False
        losers = [card for card in self.others if not self.takes(card)]
        plain = [
            card
            for card in losers
            if card.suit is not self.view.trump or card.suit is self.card.suit
        ]
        return any(not self.points(card) and card.rank < Rank.KING for card in plain)

    def sinks_partner(self):
        if self.game != "400" or not self.is_partners or not self.takes(self.card):
            return False
        could_duck = not all(map(self.takes, self.others))
        return could_duck and self.short(self.seat) <= 0 < self.short(self.best.seat)


KINDS = (Turn.trumps_partner, Turn.wastes_an_honour, Turn.hands_over_points, Turn.sinks_partner)


def rudeness(match, action):
    """The kinds of rude play that an action is, by name."""
    if not isinstance(action, Play) or not match.view(None).trick:
        return Counter()
    turn = Turn(match, action.card)
    return Counter(kind.__name__.replace("_", " ") for kind in KINDS if kind(turn))
