import pytest

from tests.browser.driver import PHONE, demo


@pytest.mark.browser
def test_a_round_by_taps_and_a_slash_command_on_a_phone():
    with demo(PHONE) as player:
        player.press("Guess the secret")
        board = player.sees("16 words").locator("pre")
        assert board.evaluate("block => block.scrollWidth <= block.clientWidth")
        player.slash("hint")
        assert "Only you can see this" in player.sees("Proven best").inner_text()
        player.say("!board")
        player.last.locator("pre").wait_for()
        player.finish_round(player.board())
        assert "1 hint taken" in player.sees("Alice found the secret").inner_text()
