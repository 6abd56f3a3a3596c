"""A check of each thing that the coach can say."""

from engine.actions import Bid, Declare, Hide, Keep, Pass, Swap, Trump
from engine.cards import Card, Rank, Suit, of_suit, without
from engine.computer.figures import Goal
from engine.games.deberc.points import card_points
from engine.games.deberc.runs import runs_in
from engine.games.four_hundred import lowest_total, value
from engine.tricks import Played, beats, winning


class Claims:
    """What each reason says, checked with the engine alone and with every card face up."""

    def __init__(self, match, action, other=None):
        self.other = other
        self.deal, self.action, self.view = match._hand, action, match.view(match.to_act)
        self.match, self.rules, self.seat, self.hand = (
            match,
            match.rules,
            match.to_act,
            self.view.hand,
        )
        self.game, self.card = match.rules.game.id, getattr(action, "card", None)
        self.trump = self.view.hidden.suit if self.view.hidden else self.view.trump
        self.elsewhere = [
            *(c for seat, held in enumerate(self.deal.held) if seat != self.seat for c in held),
            *self.deal.stock,
        ]
        if (hider := self.view.display.face_down) not in (None, self.seat):
            self.elsewhere.append(match.view(hider).hidden)
        self.to_come = self.rules.round_after(self.seat)[: match.seats - 1 - len(self.view.trick)]

    def holds(self, said):
        return getattr(self, said.key.removeprefix("hint-").replace("-", "_"))(**dict(said.values))

    # What the claims are made of.

    def length(self, suit):
        return len(of_suit(self.hand, suit))

    def beats(self, card, other):
        return beats(card, other, self.trump, self.rules.game.ranking)

    def is_ours(self, seat):
        return self.rules.side_of(seat) == self.rules.side_of(self.seat)

    def is_partner(self, seat):
        return seat != self.seat and self.is_ours(seat)

    def heads_trick(self):
        plays = (*self.view.trick, Played(self.seat, self.card))
        return winning(plays, self.trump, self.rules.game.ranking).seat == self.seat

    def higher(self, card):
        return [each for each in of_suit(self.elsewhere, card.suit) if self.beats(each, card)]

    def short(self, seat):
        return self.deal.bids[seat] - self.deal.won[seat]

    def has_its_bid(self):
        ours = self.rules.seats_of(self.rules.side_of(self.seat))
        return self.game == "klabor" and sum(map(self.short, ours)) <= 0

    def takers(self):
        return [
            p.card for p in self.view.legal_actions if self.beats(p.card, self.deal.best().card)
        ]

    def leads(self, suit):
        return not self.view.trick and self.card.suit is suit

    def is_void(self, seat, suit):
        return not of_suit(self.deal.held[seat], suit) and bool(of_suit(self.elsewhere, self.trump))

    def is_against_us(self, cards):
        return cards == (self.deal.best().card,) and not self.is_ours(self.deal.best().seat)

    def overtakes(self, seat):
        return self.is_partner(seat) and self.deal.best().seat == seat and self.heads_trick()

    # Figures. The arena measures how well they are calibrated.

    def with_figure(self, plan, figure):
        return self.holds(plan) and self.holds(figure)

    def trick_odds(self, odds):
        return self.match.sides < self.match.seats and bool(self.to_come)

    def own_trick_odds(self, odds):
        return self.match.sides == self.match.seats and bool(self.to_come)

    def goal_odds(self, goal, odds):
        if self.game in ("tarneeb", "deberc", "klabber"):
            goals = (
                (Goal.DEFEAT, Goal.MAKE) if self.game == "tarneeb" else (Goal.BITE, Goal.STAY_AHEAD)
            )
            return goal is goals[self.is_ours(self.view.declarer)]
        if self.game == "400":
            return goal is Goal.OWN_BID and 0 < self.short(self.seat) <= len(self.hand)
        return goal is (Goal.EXACT if self.game == "klabor" else Goal.ROUND)

    # Calls.

    def forced(self):
        return self.view.legal_actions == (self.action,)

    def contract(self, tricks, suit, odds):
        is_long = self.length(suit) + 1 >= max(map(self.length, Suit))
        return self.action == Trump(suit) or (isinstance(self.action, Bid) and is_long)

    def defend(self, n, tricks, suit, odds):
        return self.action == Pass() and self.view.legal_actions[1] == Bid(n) and odds <= 50

    def last_pass(self, n, odds):
        return n == 7 and self.match.apply(self.action).sheet[-1].thrown_in

    def lie_in_wait(self, n, odds):
        return self.action == Pass() and self.view.legal_actions[1] == Bid(n) and odds > 50

    def enough_to_win(self, odds):
        score = self.view.scores[self.seat]
        gain = value(self.action.tricks, self.rules.options["scoring"], score)
        return self.own_bid(None, odds) and score + gain >= 41

    def partners_contract(self, seat, n, odds):
        highest = max(self.deal.bids, key=self.deal.bids.get)
        return self.is_partner(seat) and seat == highest and n == self.deal.bids[seat] + 1

    def own_bid(self, tricks, odds):
        return not self.match.apply(self.action).sheet[len(self.match.sheet) :]

    def throw_in(self, n):
        return self.match.apply(self.action).sheet[-1].thrown_in and n == lowest_total(
            self.view.scores
        )

    def exact_bid(self, odds):
        return self.match.sides == self.match.seats

    def exact_bid_together(self, tricks, odds):
        return self.match.sides < self.match.seats

    def round_trump(self, suit, tricks, odds):
        return self.action == Trump(suit) or (
            isinstance(self.action, Hide) and self.card.suit is suit
        )

    def take_trump(self, suit, n, odds):
        return self.action == Trump(suit)

    def wait(self, suit, odds):
        return self.action == Pass() and Trump(suit) in self.view.legal_actions

    def declare(self):
        return self.action == Declare() and any(run.seat == self.seat for run in self.deal.runs)

    def swap(self):
        return self.action == Swap() and self.beats(self.deal.upcard, Card(Rank.SEVEN, self.trump))

    def keep(self):
        runs = runs_in(self.seat, self.hand)
        return self.action == Keep() and any(
            Card(Rank.SEVEN, self.trump) in run.cards for run in runs
        )

    # Leads.

    def bella(self):
        return self.action.bella and self.deal.bella_holder == self.seat

    def cash(self, suit):
        return self.leads(suit) and not self.higher(self.card)

    def draw_trumps(self, suit, n):
        can_go_on = self.length(self.trump) > 1 or not self.higher(self.card)
        return (
            self.leads(self.trump) and can_go_on and n == len(of_suit(self.elsewhere, self.trump))
        )

    def draw_hidden_trumps(self, suit, n):
        return self.view.hidden.suit is suit and self.draw_trumps(suit, n)

    def collect(self, n):
        return self.deal.pile[-1].winner == self.seat and n == len(self.deal.pile) + 1

    def not_two_aces(self):
        last = self.deal.pile[-1]
        is_after_ace = (last.winner, last.winning_card.rank) == (self.seat, Rank.ACE)
        can_collect = self.card.rank is not Rank.ACE and not self.higher(self.card)
        return self.rules.options["collect"] == "ace-rule" and is_after_ace and can_collect

    def partner_may_trump(self, seat, suit):
        return self.leads(suit) and self.is_partner(seat) and self.is_void(seat, suit)

    def force_out(self, cards, kept):
        return self.higher(self.card) == [*cards] == self.higher(*kept) and kept[0] in without(
            self.hand, self.card
        )

    def make_void(self, suit):
        return self.card.suit is suit and self.length(suit) == 1 and self.length(self.trump) > 0

    def cost_a_trump(self, seat, suit):
        return self.leads(suit) and not self.is_ours(seat) and self.is_void(seat, suit)

    def partners_suit(self, seat, suit):
        leads = [(trick.plays[0].seat, trick.cards[0].suit) for trick in self.view.tricks]
        return self.leads(suit) and self.is_partner(seat) and (seat, suit) in leads

    def lead_low(self, kept):
        return self.leads(kept[0].suit) and kept[0] in self.hand and self.beats(*kept, self.card)

    def only_a_trump(self, suit):
        return self.cash(suit) and suit is not self.trump and of_suit(self.elsewhere, self.trump)

    def give_up_the_lead(self):
        return not self.view.trick and bool(self.higher(self.card))

    def lose_the_lead(self):
        return self.has_its_bid() and bool(self.higher(self.card))

    def least_harm(self):
        return self.has_its_bid()

    # Following.

    def sets_trump(self, suit, n):
        return (
            self.trump is None
            and self.deal.after(self.action).trump is suit
            and n == self.length(suit)
        )

    def must_trump(self, cards):
        suits = {play.card.suit for play in self.view.legal_actions}
        return self.trump_it(cards) and suits == {self.trump}

    def trump_it(self, cards):
        is_void = not self.length(self.view.trick[0].card.suit)
        return self.is_against_us(cards) and is_void and self.heads_trick()

    def trump_for_partner(self, cards):
        return self.trump_it(cards) and not any(map(self.is_ours, self.to_come))

    def takes_trick(self):
        theirs = (
            card for seat in self.to_come if not self.is_ours(seat) for card in self.deal.held[seat]
        )
        return self.heads_trick() and not any(self.beats(card, self.card) for card in theirs)

    def bank_points(self):
        return self.takes_trick() and (
            self.card.rank is Rank.TEN or card_points(self.card, self.trump) > 10
        )

    def go_up(self, suit):
        return self.card.suit is suit and self.heads_trick() and not self.higher(self.card)

    def cover(self, cards):
        return cards == (self.deal.best().card,) and self.heads_trick()

    def must_overtake(self, seat):
        return self.overtakes(seat) and len(self.takers()) == len(self.view.legal_actions)

    def own_bid_first(self, n):
        return self.heads_trick() and n == self.short(self.seat) <= len(self.hand)

    def make_sure(self, seat, cards):
        return self.overtakes(seat) and not all(map(self.is_ours, self.to_come))

    def take_the_lead(self, seat):
        return self.overtakes(seat)

    def partner_ahead(self, seat):
        return self.is_partner(seat) and self.deal.best().seat == seat and not self.heads_trick()

    def partner_needs_it(self, seat, n):
        return self.partner_ahead(seat) and n == self.short(seat) <= len(self.hand)

    def feed_partner(self, seat):
        if self.game == "dehla-pakad":
            return self.partner_ahead(seat) and self.card.rank is Rank.TEN
        is_deberc = self.game in ("deberc", "klabber")
        return self.partner_ahead(seat) and is_deberc and card_points(self.card, self.trump) > 0

    def no_more_tricks(self):
        return self.has_its_bid() and not self.heads_trick()

    def hold_back(self, kept):
        return kept[0] in self.takers() and not self.heads_trick()

    def partner_to_come(self, seat, kept):
        return self.hold_back(kept) and self.is_partner(seat) and seat in self.to_come

    def cannot_beat(self, cards):
        return self.is_against_us(cards) and not self.takers()

    def shed(self, cards):
        return self.game == "klabor" and self.cannot_beat(cards)

    # In place of another card.

    def worth_keeping(self, kept):
        return kept == (self.other.card,) != (self.card,)

    def safer_to_keep(self, kept):
        return self.has_its_bid() and self.worth_keeping(kept)

    def high_enough(self, kept):
        does_head = self.heads_trick() or self.deal.after(self.action).trump is self.card.suit
        return self.worth_keeping(kept) and does_head and self.beats(*kept, self.card)

    def harder_to_beat(self, cards):
        return self.worth_keeping(cards) and self.beats(self.card, *cards)

    def odds_otherwise(self, odds):
        return self.other is not None
