import pytest

from tests.browser.driver import PHONE, demo


@pytest.mark.browser
def test_the_welcome_is_in_view_and_what_it_teaches_works():
    from playwright.sync_api import expect

    with demo(PHONE) as player:
        expect(
            player.page.locator(".channel-message", has_text="You are Alice")
        ).to_be_in_viewport()
        assert "Alice challenges Carol" in player.say("!duel @Carol")
        player.become("Carol")
        player.press("Accept")
        player.skip("1d")
        player.sees("Duel over")
