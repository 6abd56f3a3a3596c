from tests.engine.notation import (
    act,
    cards,
    deal,
    legal,
    play_out,
    play_rows,
    seat_0_takes,
    six_follow_suit,
    start,
    story,
)


def played(took, options=""):
    hands = seat_0_takes(took)
    return play_out(act(deal(start("court-piece", options), hands), "trump S"), hands)


def test_the_seat_after_the_dealer_names_trump_from_five_cards_and_leads():
    match = deal(start("court-piece"), "2C 9H AS 4D 5D KS | 23456.H AH")
    assert (match.to_act, legal(match)) == (0, "trump S, trump H, trump C, trump D")
    assert match.view(0).hand == cards("AS 9H 2C 5D 4D")
    assert match.view(1).hand == cards("65432.H")
    match = act(match, "trump D")
    assert (match.to_act, len(match.view(1).hand)) == (0, 13)


def test_trump_can_be_called_from_the_whole_hand():
    assert len(deal(start("court-piece", "call-from all"), "").view(0).hand) == 13


def test_blind_trump_is_set_in_play_with_every_card_seen():
    match = deal(start("court-piece", "trump blind"), "7H | AH | 3D AKQJT9876543.C | KH")
    assert len(match.view(0).hand) == 13
    assert act(match, "7H AH 3D KH").to_act == 2


def test_most_tricks_wins_and_tens_mean_nothing():
    assert played(7).scores == (1, 0)
    assert played(6).scores == (0, 1)  # Side 0 has three of the tens.


def test_every_trick_is_a_court_piece_and_wins_the_match():
    match = played(13, "best-of 7")
    assert (match.scores, story(match), match.winners) == ((52, 0), ["court-piece"], (0, 2))


def test_naming_trump_and_winning_no_trick_is_a_gu_court():
    match = played(0)
    assert (match.scores, story(match), match.winners) == ((0, 2704), ["gu-court"], (1, 3))


def test_setting_trump_in_play_and_winning_no_trick_is_a_gu_court():
    hands = "AKQJT98765432.C | 2S KQJT98765432.H | AKQJT9876543.S AH | AKQJT98765432.D"
    assert play_out(deal(start("court-piece", "trump blind"), hands), hands).scores == (2704, 0)


def test_a_trick_won_but_not_collected_spares_the_caller_a_gu_court_but_not_a_court():
    match = played(1, "collect two-in-a-row")
    assert (match.scores, story(match)) == ((0, 52), ["court-piece"])


def test_a_drawn_round_scores_nothing_even_with_a_trickless_caller():
    match = start("court-piece", "players 6, teams pairs")
    match = play_rows(match, six_follow_suit([1, 2] * 8), calls="trump S")
    assert (match.scores, story(match), match.over) == ((0, 0, 0), ["round-drawn"], False)


def test_a_tie_settled_by_the_last_trick_can_be_a_gu_court():
    match = start("court-piece", "players 6, teams pairs, tie last-trick")
    match = play_rows(match, six_follow_suit([1, 2] * 8), calls="trump S")
    assert (match.scores, match.places) == ((0, 0, 2704), (2, 2, 1))
