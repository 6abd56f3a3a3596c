"""How a player's accuracy is followed over time."""

from bot.history.career import Career
from engine.computer.coach import Accuracy


def test_a_short_career_has_a_figure_for_each_match():
    career = Career(accuracies=[Accuracy(7, 10), Accuracy(18, 20)])
    assert (career.stretch, career.accuracy_course) == (1, [70, 90])


def test_a_longer_one_pools_the_decisions_of_its_latest_matches_in_six_equal_stretches():
    career = Career(
        accuracies=[Accuracy(0, 10), *[Accuracy(5, 10)] * 10, Accuracy(0, 10), Accuracy(30, 30)]
    )
    assert (career.stretch, career.accuracy_course) == (2, [50, 50, 50, 50, 50, 75])


def test_a_stretch_is_ten_matches_at_most():
    assert Career(accuracies=[Accuracy(1, 2)] * 500).stretch == 10
