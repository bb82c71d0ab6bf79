"""`wordspar demo --browser`, played in Chromium from what the page shows."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from bot.games.secret.rules import Clue, Position

PHONE, DESKTOP = (390, 720), (1280, 1100)
_DEMOS_OWN = re.compile("WEBHOOK")
_WORD = "[a-zß-ÿ]+"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Player:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message").filter(has_not_text=_DEMOS_OWN)
        self.last = self.messages.last
        self.scrolls_down = True
        """After each action, as reaching an older control scrolls up."""

    def say(self, text, file=None):
        """`file` is the text to attach."""
        if file:
            with self.page.expect_file_chooser() as chooser:
                self.page.click("#attach")
            chooser.value.set_files(_upload(file))
        self.page.fill("#channel-composer-input", text)
        return self.act(lambda: self.page.click("#send-message"))

    def slash(self, command, file=None):
        """`file` is the text to attach, as the option of that name."""
        box = self.page.locator("#channel-composer-input")
        box.press_sequentially(f"/{command}")
        self.page.get_by_role("option").filter(has_text=f"/{command}").first.click()
        if file:
            self.page.click("[role=option][data-value=file]")
            self.page.set_input_files(".command-file-input", _upload(file))
        return self.act(lambda: self.page.click("#send-message"))

    def press(self, label):
        return self.act(self.messages.get_by_role("button", name=label, exact=True).last.click)

    def choose(self, word=None):
        """Choose a word, or else the first, from the newest message's buttons or menus."""
        buttons = self.last.get_by_role("button", name=re.compile(f"^{word or _WORD}$"))
        if buttons.count():
            return self.act(buttons.first.click)
        for menu in self.last.locator(".preview-select").all():
            menu.locator("button").first.click()
            options = self.page.locator(f"[role=option][data-value{f'={word}' if word else ''}]")
            if (option := options.locator("visible=true").first).count():
                return self.act(option.click)
            self.page.keyboard.press("Escape")
        raise LookupError(word)

    def select(self, menu, *labels):
        """Choose by label in the newest menu of any kind that shows this text, or is named so."""
        return self.act(lambda: self._fill_menu(self._menu(self.messages, menu), labels))

    def submit(self, answers):
        """Fill in the open form, by its labels, and send it. A menu's answer is a list."""
        form = self.page.locator(".modal-dialog")
        for label, answer in answers.items():
            field = form.locator(".modal-field", has_text=label)
            if isinstance(answer, str):
                field.locator(".modal-input").fill(answer)
            else:
                self._fill_menu(field.locator(".preview-select"), answer)
        return self.act(form.get_by_role("button", name="Submit").click)

    def _menu(self, within, name):
        menus = within.locator(".preview-select")
        showing = self.page.locator(".select-trigger", has_text=name)
        return menus.filter(has=showing.or_(self.page.get_by_label(name))).last

    def _fill_menu(self, menu, labels):
        menu.locator(".select-trigger").click()
        # A menu that Discord fills looks its options up, and takes no choice meanwhile.
        self._wait_until_idle()
        apply = self.page.locator(".select-apply")
        for label in labels:
            options = self.page.locator(".select-option").locator("visible=true")
            options.filter(has=self.page.get_by_text(label, exact=True)).first.click()
        if apply.count():
            apply.click()

    def options(self):
        """The words of the newest message's first menu, or else of its buttons."""
        words = self.last.get_by_role("button", name=re.compile(f"^{_WORD}$")).all_inner_texts()
        for menu in self.last.locator(".preview-select").all()[:1]:
            menu.locator("button").first.click()
            listed = self.page.locator("[role=option][data-value]").locator("visible=true").all()
            words = [option.get_attribute("data-value") for option in listed]
            self.page.keyboard.press("Escape")
        return [word.strip() for word in words]

    def become(self, name):
        self.act(lambda: self.page.select_option("#viewer-picker", label=name))

    def skip(self, span):
        """Let time pass: "90s", "5m", "1d"."""
        return self.say(f"skip {span}")

    def screenshot(self, path=None):
        """The whole viewport, as the player sees it, with no scrolling to any one message."""
        return self.page.screenshot(path=path)

    def mention(self, name):
        option = self.page.locator("#viewer-picker option", has_text=name)
        return f"<@{option.get_attribute('value')}>"

    def board(self):
        words = self.last.locator("pre").first.inner_text().split()
        return Position(tuple(word for word in words if not word.isupper()))

    def guess(self, position, word, typed=False):
        if typed:
            self.say(f"!guess {word}")
        else:
            self.choose(word)
        answer = self.sees(f"/6 · {word}").inner_text()
        return position.after(Clue(word, int(re.search(rf"(\d)/6 · {word}", answer)[1])))

    def sees(self, text):
        """The newest message that says this, once there is one."""
        message = self.messages.filter(has_text=text).last
        message.wait_for()
        return message

    def finish_round(self, position):
        while not position.clues or position.clues[-1].matches < 6:
            position = self.guess(position, position.candidates[0])

    def _wait_until_idle(self):
        self.page.wait_for_timeout(600)
        # The page says "Sending message…" and the like until it has read the outcome.
        self.page.locator("#action-status").filter(has_not_text="…").wait_for(state="attached")
        self.page.wait_for_selector("#preview-app[aria-busy=false]")

    def act(self, act):
        with self.page.expect_response(_is_receipt):
            act()
        self._wait_until_idle()
        if self.scrolls_down:
            self.page.evaluate("document.getElementById('channel-timeline').scrollTop = 1e9")
        return self.last.inner_text()


def _upload(text):
    return {"name": "words.csv", "mimeType": "text/csv", "buffer": text.encode()}


def _is_receipt(response):
    """Of an action, not of the look-up that a menu of members makes as it opens."""
    request = response.request
    return request.method == "POST" and b"browse_candidates" not in (
        request.post_data_buffer or b""
    )


@contextmanager
def demo(size, scale=1, flags=(), program=("-c", "from bot.cli import app; app()")):
    from playwright.sync_api import sync_playwright

    command = [sys.executable, *program, "demo", "--browser", *flags]
    environment = {**os.environ, "BROWSER": "true"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            url = process.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(
                    executable_path=shutil.which("chromium"), args=OFFLINE
                )
                viewport = dict(zip(("width", "height"), size, strict=True))
                page = browser.new_page(viewport=viewport, device_scale_factor=scale)
                page.goto(url)
                page.wait_for_selector(".channel-message")
                yield Player(page)
                page.click(".session-menu summary")
                page.click("#close")
                assert process.wait(30) == 0
        finally:
            process.kill()
