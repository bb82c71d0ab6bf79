import pytest

from tests.browser.driver import PHONE, demo
from tests.browser.new_server import new_server


@pytest.mark.browser
def test_a_round_by_taps_and_a_slash_command_on_a_phone():
    with demo(PHONE) as player:
        player.say("!help")
        player.press("Guess the secret")
        board = player.sees("16 words").locator("pre").first
        assert board.evaluate("block => block.scrollWidth <= block.clientWidth")
        player.slash("hint")
        assert "Only you can see this" in player.sees("Proven best").inner_text()
        player.say("!board")
        player.last.locator("pre").first.wait_for()
        player.finish_round(player.board())
        assert "1 hint taken" in player.sees("Alice found the secret").inner_text()


@pytest.mark.browser
def test_from_the_welcome_to_a_crowning_by_taps_with_one_copier():
    with demo(PHONE) as player:
        seen = {sight: player.last.inner_text() for sight in new_server(player)}
        player.become("Bob")
        public = " ".join(player.messages.all_inner_texts())
    assert "Daily post: #games at 9:00" in seen["panel-set"]
    assert "Weekly prize: @Champion" in seen["panel-set"]
    crowns = [line for line in seen["crowning"].splitlines() if "Last week" in line]
    assert len(crowns) == 2
    assert "Carol" not in " ".join(crowns)
    assert "Fewest guesses (1)" in seen["crowning"]
    assert "1 member awaits a moderator" in seen["panel-held"]
    assert "less than 1 time in 1,000,000" in seen["member-held"]
    assert "Unranked by @Alice" in seen["member-unranked"]
    assert "copied" not in public
