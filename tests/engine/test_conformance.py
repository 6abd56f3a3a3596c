"""What every game must do, over seeded random matches with random options."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain
from random import Random

import pytest

import engine
from engine.actions import Bid, Deal, Keep, Pass, Play, Swap, Trump
from engine.cards import Suit, pack
from engine.computer import LEVELS, choose
from engine.events import Acted, RunShown, TurnedUp, UpcardTaken

EVERY_CHOICE = [
    Pass(),
    Swap(),
    Keep(),
    *map(Bid, range(15)),
    *map(Trump, Suit),
    *(Play(card, bella) for card in pack() for bella in (False, True)),
]

every_game = pytest.mark.parametrize("game", engine.GAMES)


def random_match(game, rng):
    options = {}
    for option in engine.GAMES[game].options:
        options[option.name] = rng.choice(option.possible(options))
    return engine.new(game, options, dealer=rng.randrange(int(options.get("players", 4))))


def positions(match, rng, hands=3):
    """Each position of a few hands, played partly at random and partly with sense."""
    while not match.over and (match.to_act is not None or len(match.sheet) < hands):
        yield match
        if match.to_act is None:
            match = match.apply(match.shuffle(rng))
        else:
            match = match.apply(choose(match.view(match.to_act), rng.choice(LEVELS), rng, 30))
    yield match


@cache
def three_hands(game, seed):
    """The positions of one seeded match. They are immutable, so all the tests share them."""
    rng = Random(f"{game} {seed}")
    return tuple(positions(random_match(game, rng), rng))


def sample(game, matches, hands=3):
    """Each position in the first `hands` (3 at most) of some matches, with a seeded generator."""
    for seed in range(matches):
        rng = Random(f"sampling {game} {seed}")
        for match in three_hands(game, seed):
            yield match, rng
            if match.to_act is None and len(match.sheet) >= hands:
                break


@every_game
def test_cards_are_conserved(game):
    for match, _ in sample(game, 12):
        if hand := match._hand:
            upcard = [card] if (card := match.view(None).display.upcard) else []
            played = [card for _, card in chain(hand.trick, *(t.plays for t in hand.tricks))]
            assert Counter(chain(*hand.held, hand.stock, upcard, played)) == Counter(
                match.rules.pack
            )


@every_game
def test_an_action_is_accepted_exactly_when_it_is_listed(game):
    for match, _ in sample(game, 5, hands=1):
        accepted = []
        for action in EVERY_CHOICE:
            try:
                match.apply(action)
            except engine.IllegalAction:
                continue
            accepted.append(action)
        assert Counter(accepted) == Counter(match.legal_actions())
        assert bool(accepted) == (match.to_act is not None)


@every_game
def test_the_record_replays_to_the_same_match_at_any_point(game):
    for match, rng in sample(game, 8):
        if match.to_act is None or rng.random() < 0.03:
            assert engine.replay(match.record()) == match


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_computers_play_a_match_to_a_result(game, seed):
    rng = Random(seed)
    match = random_match(game, rng)
    while not match.over:
        due = match.to_act is None
        match = match.apply(
            match.shuffle(rng) if due else choose(match.view(match.to_act), "club", rng)
        )
        assert len(match.sheet) < 150
    assert (match.to_act, match.legal_actions()) == (None, ())
    assert match.places[match.winners[0] % match.sides] == 1
    assert sorted(match.places)[1] == 2
    assert engine.replay(match.record()) == match


@every_game
def test_choose_repeats_itself(game):
    for match, _ in sample(game, 1, hands=1):
        if match.to_act is not None:
            view = match.view(match.to_act)
            for level in LEVELS:
                assert choose(view, level, Random(5)) == choose(view, level, Random(5))


def cards_known_to(seat, match):
    view = match.view(seat)
    known = set(view.hand)
    for event in view.history:
        match event:
            case Acted(action=Play(card)) | TurnedUp(card) | UpcardTaken(card=card):
                known.add(card)
            case RunShown(cards=cards):
                known.update(cards)
    return known | {view.display.upcard}


def with_cards_exchanged(match, one, other):
    """The same hand from a deal with two cards exchanged, if the same actions are legal in it."""
    *earlier, (deal, *actions) = match._actions
    trade = {one: other, other: one}
    packets = tuple(tuple(trade.get(card, card) for card in packet) for packet in deal.packets)
    twin = replace(match, _hand=None, _first_dealer=match._hand.dealer, _actions=tuple(earlier))
    try:
        for action in (Deal(packets), *actions):
            twin = twin.apply(action)
    except engine.IllegalAction:
        return None
    return twin


def public_runs(match):
    return [event for event in match.view(None).history if type(event).__name__.startswith("Run")]


@every_game
def test_a_view_does_not_change_when_cards_hidden_from_it_are_exchanged(game):
    compared = 0
    for match, rng in sample(game, 10, hands=2):
        if match.to_act is None or rng.random() > 0.4:
            continue
        seat = rng.choice([None, *range(match.seats)])
        hidden = sorted(set(match.rules.pack) - cards_known_to(seat, match))
        twin = len(hidden) > 1 and with_cards_exchanged(match, *rng.sample(hidden, 2))
        # Runs are announced by the rules, so a deal that changes them is rightly told apart.
        if twin and twin.to_act is not None and public_runs(twin) == public_runs(match):
            assert twin.view(seat) == match.view(seat)
            compared += 1
    assert compared > 100


@every_game
def test_printing_a_match_or_a_deal_shows_no_card(game):
    match = engine.new(game)
    deal = match.shuffle(Random(1))
    printed = repr((deal, match.apply(deal)))
    assert not any(str(card) in printed or card.face in printed for card in pack())
