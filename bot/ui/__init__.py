"""What messages are made of: content, controls, Markdown and charts."""

from bot.ui.content import Attachment, Content, Tone
from bot.ui.controls import (
    Control,
    advised_button,
    button,
    cancel_button,
    danger_button,
    game_buttons,
    main_button,
    menu,
    word_controls,
    word_menus,
)
from bot.ui.markdown import (
    bare_name,
    block,
    bold_name,
    deadline,
    dotted,
    grid,
    lines,
    paragraphs,
    plain_name,
    some_names,
)
from bot.ui.replies import Answer, CardAnswer, LiveCard, Origin, Reply

__all__ = [
    "Answer",
    "Attachment",
    "CardAnswer",
    "Content",
    "Control",
    "LiveCard",
    "Origin",
    "Reply",
    "Tone",
    "advised_button",
    "bare_name",
    "block",
    "bold_name",
    "button",
    "cancel_button",
    "danger_button",
    "deadline",
    "dotted",
    "game_buttons",
    "grid",
    "lines",
    "main_button",
    "menu",
    "paragraphs",
    "plain_name",
    "some_names",
    "word_controls",
    "word_menus",
]
