"""What the publisher makes of news that crosses one of its requests."""

from bot.store.cards import Card, Posted, Subject
from cogs.chat.publishing.slot import Slot
from cogs.chat.reply import Reply

SHOWN = Card(Subject("race", "1"), Posted(2, 30), 1, 2, False, 7, raised=0, rung=0, shown=6)


def test_a_wish_to_rise_that_comes_during_a_request_stands_for_the_next():
    slot = Slot.of(SHOWN, unsure=False)
    assert slot.take_wishes() == (False, False)
    slot.learn(SHOWN._replace(revision=8, raised=8))
    slot.deliver(7, Reply("", live=True), now=0)
    assert slot.due
    assert slot.take_wishes() == (True, False)


def test_a_card_that_is_begun_again_is_due_though_its_revisions_start_afresh():
    slot = Slot.of(SHOWN, unsure=False)
    delivery = slot.deliver(7, Reply("The race is over."), now=0)
    slot.note_recorded(delivery)
    slot.learn(SHOWN._replace(posted=None, revision=1, raised=1, shown=0))
    assert (slot.due, slot.posted, slot.rising) == (True, None, True)
