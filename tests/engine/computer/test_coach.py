"""A review names real mistakes only, and praises what was well done."""

from random import Random

from engine.actions import Pass, parse
from engine.computer import choose, coach
from engine.computer.coach import Unit, review
from engine.computer.judging import judge
from tests.engine.computer.positions import every_game
from tests.engine.notation import act, deal, deal_deberc, start


def lines_of(match):
    return match.record().removeprefix(match.header()).splitlines()


def review_last(match, seed=0):
    lines = lines_of(match)
    return review(match.header(), lines, {len(lines) - 1}, Random(seed))


def test_throwing_a_ten_to_the_opponents_is_a_mistake_in_percent():
    hands = "A87.H 234.S 2345.C 234.D | T4.H A95.S KJ96.C AQ85.D"
    match = act(deal(start("dehla-pakad"), hands), "AH TH")
    (mistake,) = review_last(match)
    assert (mistake.move, mistake.hand, mistake.trick) == (2, 1, 1)
    assert (str(mistake.played), str(mistake.better)) == ("play TH", "play 4H")
    assert (mistake.unit, 5 < mistake.gain < 95) == (Unit.PERCENT, True)
    assert review(match.header(), lines_of(match), {0, 1000}, Random(0)) == []


def test_a_wild_bid_is_a_mistake_in_points():
    match = act(deal(start("tarneeb"), ""), "pass, pass, pass, pass")
    (mistake,) = review_last(act(deal(match, "9753.H 864.S 832.C 972.D"), "bid 12"))
    assert (mistake.hand, mistake.trick, mistake.better) == (2, 0, Pass())
    assert (mistake.unit, mistake.gain > 10) == (Unit.POINTS, True)


def test_forgetting_bella_is_a_mistake_only_once_it_is_too_late():
    def forgetting(option):
        hands = "8TQ.H 8TQ.C 8TQ.D | KQ.S 79J.H 79JK.C"
        match = deal_deberc(start("deberc", f"players 2, bella {option}"), hands, "7S")
        return review_last(act(match, "trump S, 8D KS"))

    (mistake,) = forgetting("first")
    assert (mistake.better.bella, mistake.gain >= 20) == (True, True)
    assert forgetting("either") == []


def test_a_review_does_not_depend_on_cards_that_the_player_could_not_see():
    def reviewed(others):
        return review_last(
            act(deal(start("tarneeb"), f"9753.H 864.S 832.C 972.D | {others}"), "bid 9")
        )

    assert reviewed("AKQJT.S AKQJT.H") == reviewed("| AKQJT.S AKQJT.H") != []


def test_a_choice_between_equally_good_trumps_is_no_mistake():
    match = deal(start("tarneeb"), "AK52.S AK52.H AK52.C 3.D")
    for suit in "SHC":
        assert review_last(act(match, f"bid 8, pass, pass, pass, trump {suit}")) == []


def test_a_card_that_is_equal_to_the_experts_is_the_best_move():
    match = act(
        deal(start("tarneeb"), "9H | 2H | 3H | KQJ4.H 23456789T.C"), "bid 13, trump S, 9H 2H 3H"
    )
    verdict = judge(match.view(3), parse("play KH"))
    assert (str(verdict.best), verdict.gain) == ("play KH", 0)


def test_a_choice_among_equal_cards_is_no_decision():
    match = act(deal(start("tarneeb"), "9H | KQJ.H 23456789TJ.C"), "bid 13, trump S, 9H")
    assert judge(match.view(1), parse("play KH")) is None


def assessed(game, level, hands):
    """Seat 0's decisions, at a level, among club players."""
    match, rng, own, lines = start(game), Random(game), set(), []
    while len(match.sheet) < hands and not match.over:
        if match.to_act is None:
            action = match.shuffle(rng)
        else:
            own |= {len(lines)} if match.to_act == 0 else set()
            action = choose(match.view(match.to_act), "club" if match.to_act else level, rng)
        match, lines = match.apply(action), [*lines, str(action)]
    return coach.assess(match.header(), lines, own)


@every_game
def test_the_expert_has_full_accuracy_and_a_random_player_does_not(game):
    assert (
        assessed(game, "random", 4).accuracy.percent
        < 95
        < assessed(game, "expert", 2).accuracy.percent
        == 100
    )


def test_the_best_play_is_the_one_that_gains_most_on_the_club_players():
    found = assessed("tarneeb", "expert", 6)
    best = found.verdicts[found.best_play]
    assert best.easier == choose(best.view, "club", Random(0)) != best.played
    assert best.margin == max(verdict.margin for verdict in found.verdicts.values())


def test_accuracy_is_100_only_with_no_mistake():
    assert coach.Accuracy(299, 300).percent == 99


@every_game
def test_a_random_players_worst_moves_are_listed_dearest_first(game):
    match, rng, own = start(game), Random(game), set()
    while len(match.sheet) < 2 and not match.over:
        if match.to_act is None:
            match = match.apply(match.shuffle(rng))
            continue
        if match.to_act == 0:
            own.add(len(lines_of(match)))
        level = "random" if match.to_act == 0 else "club"
        match = match.apply(choose(match.view(match.to_act), level, rng))
    lines = lines_of(match)
    mistakes = review(match.header(), lines, own, rng)
    assert 1 <= len(mistakes) <= 3
    assert mistakes == sorted(mistakes, key=lambda mistake: -mistake.gain)
    for mistake in mistakes:
        assert mistake.move in own
        assert lines[mistake.move] == str(mistake.played) != str(mistake.better)
