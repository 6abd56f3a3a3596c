"""The coach's figures against what happens when the same deals are played out."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean

import engine
from engine import Match
from engine.actions import Pass
from engine.computer import coach
from engine.computer.judging import judge
from engine.games.deberc.points import card_points
from engine.hand import Phase
from engine.notes import Note
from tests.benchmarks.arena.duels import ROUNDS
from tests.benchmarks.arena.measuring import Estimate, Finding, Player, Run, play_hand

HANDS = 1000
# The most by which stated chances may miss on average, in percentage points, and tricks in tricks.
ODDS_SLACK, TRICKS_SLACK = 5, 0.25
# A group of equal claims is compared with what happened only if it is this large.
GROUP = 50


def hints(run: Run) -> Iterator[Finding]:
    """The expert plays every hand, at tables of its own kind and against club players."""
    expert, club = Player.at("expert"), Player.at("club")
    for game in run.games:
        claims = defaultdict(lambda: defaultdict(list))
        for number, seed in enumerate(run.seeds(f"{game} hints", HANDS, 5)):
            for kind, claim, outcome in _claims(
                game, (expert, club if number % 2 else expert), Random(seed)
            ):
                claims[kind][claim].append(outcome)
        for kind, groups in sorted(claims.items()):
            large = {claim: each for claim, each in groups.items() if len(each) >= GROUP}
            if total := sum(map(len, large.values())):
                miss = (
                    sum(abs(claim - fmean(each)) * len(each) for claim, each in large.items())
                    / total
                )
                slack = {"tricks": TRICKS_SLACK}.get(kind, ODDS_SLACK)
                is_met = None if run.is_quick else miss <= slack
                yield Finding(
                    f"{game}: {kind}",
                    f"out by {miss:.2f}, over {total:,} hints",
                    f"{slack} or less",
                    is_met,
                )


def _claims(
    game: str, players: tuple[Player, Player], rng: Random
) -> Iterator[tuple[str, float, float]]:
    """Each figure in the hints that the even seats follow in one hand, with what then happened."""
    match, hinted = _dealt(game, rng), []
    while (seat := match.to_act) is not None:
        if seat % 2:
            action = players[1].turn(match, rng)
        else:
            action, reason = coach.hint(match.view(seat), rng)
            hinted.append((match, action, dict(reason.values).get("figure", reason)))
        match = match.apply(action)
    for before, action, note in hinted:
        end = match
        if isinstance(action, Pass):
            # The figure is for the call that was not made, so make it.
            values = dict(note.values)
            action = f"bid {values['n']}" if "n" in values else f"trump {values['suit']}"
            end = play_hand(before.apply(action), players, rng)
        if "odds" in dict(note.values) and _stands(before, str(action), end):
            yield from _outcomes(before, note, end)


def _dealt(game: str, rng: Random) -> Match:
    match = engine.new(game, dealer=rng.randrange(4))
    return match.apply(match.shuffle(rng))


def _stands(before: Match, action: str, end: Match) -> bool:
    """Whether the hand was played out, and a bid at Tarneeb became the contract."""
    view = end.view(None)
    if not view.tricks:
        return False
    is_auction = end.rules.game.id == "tarneeb" and action.startswith("bid")
    return not is_auction or (
        view.declarer == before.to_act and f"bid {end._hand.bids[view.declarer]}" == action
    )


def _outcomes(before: Match, note: Note, end: Match) -> Iterator[tuple[str, float, float]]:
    values, seat, view = dict(note.values), before.to_act, end.view(None)
    ours = [trick for trick in view.tricks if trick.winner % end.sides == seat % end.sides]
    if note.key.endswith("trick-odds"):
        yield (
            "odds of the trick",
            values["odds"],
            100 * (view.tricks[len(before.view(None).tricks)] in ours),
        )
        return
    is_card = before.view(None).phase is Phase.PLAY
    yield (
        f"odds after a {'card' if is_card else 'call'}",
        values["odds"],
        100 * _succeeds(end, seat),
    )
    if "tricks" in values:
        claim = int(values["tricks"].rstrip("½") or 0) + 0.5 * ("½" in values["tricks"])
        yield "tricks", claim, end._hand.won[seat] if end.rules.game.id == "400" else len(ours)
    elif note.key == "hint-take-trump":
        yield (
            "card points",
            values["n"],
            sum(card_points(card, view.trump) for trick in ours for card in trick.cards),
        )


def _succeeds(end: Match, seat: int) -> bool:
    entries, declarer, side = end.sheet[-1].entries, end.view(None).declarer, seat % end.sides
    if end.rules.game.id in ("tarneeb", "deberc", "klabber"):
        return (entries[declarer % end.sides].points > 0) == (declarer % end.sides == side)
    return entries[seat if end.rules.game.id == "400" else side].points > 0


def reviews(run: Run) -> Iterator[Finding]:
    """Each level plays seat 0 among experts. Both moves of a mistake are then played out."""
    for game in run.games:
        accuracies, claimed, real = {}, [], []
        for level, hands in {"random": 60, "casual": 900, "club": 900}.items():
            verdicts = [
                each
                for seed in run.seeds(f"{game} {level}", hands, 2)
                for each in _judged(game, level, seed)
            ]
            accuracies[level] = fmean(not verdict.is_mistake for _, verdict in verdicts)
            for match, verdict in verdicts:
                if verdict.is_mistake and level != "random":
                    claimed.append(verdict.gain)
                    real.append(_result(match, verdict.best) - _result(match, verdict.played))
        figure = ", ".join(f"{level} {share:.0%}" for level, share in accuracies.items())
        is_ordered = (
            None if run.is_quick else list(accuracies.values()) == sorted(accuracies.values())
        )
        yield Finding(f"{game}: accuracy", figure, "in that order", is_ordered)
        if not run.is_quick:
            gain, claim = Estimate.of(real), fmean(claimed)
            is_met = abs(gain.mean - claim) <= max(claim / 4, 2 * gain.error)
            yield Finding(
                f"  {gain.samples} mistakes",
                f"{claim:.2f} said, {gain:.2f} found",
                "within a quarter",
                is_met,
            )


def _judged(game: str, level: str, seed: str) -> Iterator[tuple[Match, coach.Verdict]]:
    rng, players = Random(seed), (Player.at(level), Player.at("expert"))
    match = _dealt(game, rng)
    while (seat := match.to_act) is not None:
        action = players[seat != 0].turn(match, rng)
        if seat == 0 and (verdict := judge(match.view(0), action)):
            yield match, verdict
        match = match.apply(action)


def _result(match: Match, action: object) -> float:
    """Seat 0's result in the coach's unit, with experts playing the rest of the hand."""
    end = play_hand(match.apply(action), [Player.at("expert")], Random(0))
    scores = end.rules.by_side(end.scores)
    if end.rules.game.id in ROUNDS:
        return 100.0 * (scores[0] > 0) if any(scores) else 50.0
    return scores[0] - fmean(scores[1:])
