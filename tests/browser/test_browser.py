import pytest

from tests.browser.driver import PHONE, demo


@pytest.mark.browser
def test_a_round_by_taps_and_a_slash_command_on_a_phone():
    with demo(PHONE) as player:
        assert "16 words" in player.press("Guess the secret")
        board = player.last.locator("pre")
        assert board.evaluate("block => block.scrollWidth <= block.clientWidth")
        assert "Proven best" in player.slash("hint")
        player.say("!board")
        player.finish_round(player.board())
        assert "Alice found the secret" in player.last.inner_text()
        assert "Rank 1 of 1" in player.say("!top")
