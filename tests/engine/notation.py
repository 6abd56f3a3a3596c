"""Writing positions in card notation. The last seat deals, so seat 0 speaks first."""

from collections import Counter
from dataclasses import replace
from itertools import islice

import engine
from engine.actions import Deal, Play
from engine.cards import Card
from engine.notes import Entry, Row


def cards(text):
    """`AS KS`, or a suit at a time: `AKQ.S`."""
    spelt = []
    for word in text.split():
        ranks, dot, suit = word.partition(".")
        spelt += [rank + suit for rank in ranks] if dot else [word]
    return tuple(map(Card.parse, spelt))


def start(game, options="", *, scores=None, bites=0):
    """A match with options such as `players 3, bite either`, perhaps joined part way through."""
    chosen = dict(pair.split() for pair in options.split(",") if pair)
    match = engine.new(game, chosen, dealer=int(chosen.get("players", 4)) - 1)
    if scores is None:
        return match
    bitten = (Entry(0, bite=True), *[Entry(0)] * (len(scores) - 1))
    rows = [Row((), bitten, scores)] * bites or [Row((), (Entry(0),) * len(scores), scores)]
    return replace(match, sheet=tuple(rows))


def deal(match, text):
    """Deal the packets written, filling any that is short from the rest of the pack."""
    written = [cards(packet) for packet in text.split("|")]
    written += [()] * (len(match.rules.packets) - len(written))
    rest = (Counter(match.rules.pack) - Counter(sum(written, ()))).elements()
    sizes = zip(written, match.rules.packets, strict=True)
    return match.apply(Deal(tuple((*p, *islice(rest, size - len(p))) for p, size in sizes)))


def act(match, text):
    """Apply `bid 7, pass, trump S, AS 2S KH! 3S`: bare cards are played, and `!` calls Bella."""
    for item in filter(None, map(str.strip, text.split(","))):
        if item[0].islower():
            match = match.apply(item)
            continue
        for word in item.split():
            match = match.apply(Play(Card.parse(word.rstrip("!")), bella=word.endswith("!")))
    return match


def play_out(match, text):
    """Finish the hand, each seat playing its first legal card in the order written."""
    order = [cards(packet) for packet in text.split("|")]
    while match.to_act is not None:
        legal = match.legal_actions()
        match = match.apply(next(Play(c) for c in order[match.to_act] if Play(c) in legal))
    return match


def legal(match):
    return ", ".join(map(str, match.legal_actions())).replace("play ", "")


def written(match):
    return tuple(entry.points for entry in match.sheet[-1].entries)


def story(match):
    return [note.key for note in match.sheet[-1].story]


def seat_0_takes(tricks, trump="S", plain="H"):
    """A deal in which seat 0, on lead, takes this many tricks and seat 1 the rest."""
    ranks = "AKQJT98765432"
    top, rest, low = ranks[:tricks], ranks[tricks:], ranks[:tricks][::-1]
    return f"{top}.{trump} {rest}.{plain} | {rest}.{trump} {low}.{plain} | {ranks}.C | {ranks}.D"


def deal_deberc(match, hands, upcard):
    """Deal so that the hands are as written once filled. With four, the dealer's has the upcard."""
    up, held = Card.parse(upcard), [cards(hand) for hand in hands.split("|")]
    held = [[card for card in hand if card != up] for hand in held]
    stock = [
        up,
        *(card for seat in match.rules.round_after(match.dealer) for card in held[seat][6:]),
    ]
    packets = [*(hand[:6] for hand in held), stock]
    return deal(match, " | ".join(" ".join(map(str, packet)) for packet in packets))


def play_rows(match, rows, *, calls="", upto=None):
    """Deal and play a hand written a trick to a line, with a column for each seat."""
    tricks = [cards(row) for row in rows.strip().splitlines()]
    match = act(match.apply(Deal(tuple(zip(*tricks, strict=True)))), calls)
    for trick in tricks[:upto]:
        for _ in trick:
            match = match.apply(Play(trick[match.to_act]))
    return match


def six_follow_suit(winners):
    """Sixteen tricks for six players, in which everyone follows suit and these seats win."""
    rows = []
    for number, winner in enumerate(winners):
        top, *rest = ["AQT864", "AQT864", "KJ9753", "KJ9753"][number % 4]
        rest.insert(winner, top)
        rows.append(" ".join(rank + "SHCD"[number // 4] for rank in rest))
    return "\n".join(rows)
