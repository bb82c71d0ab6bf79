import os
import re
import socket
import subprocess
import sys

from data import secret_words


def test_piped_input_plays_both_games_and_ends(tmp_path):
    script = "!secret easy\n[Hint]\n[take]\n!resign\n\n"
    script += "!duel @Bob\nbob: !accept\nBob: !resign\n[nope]\n!top duel"
    real = tmp_path / "real.db"
    done = subprocess.run(
        [sys.executable, "-c", "from bot.cli import app; app()", "demo"],
        input=script,
        capture_output=True,
        encoding="utf-8",
        env={
            **os.environ,
            "WORDSPAR_DATABASE": str(real),
            "WORDSPAR_PREFIX": "?",
            "PYTHONUTF8": "1",
        },
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"Wordspar \(private to Alice.*\):\n  Hint\n  Alice, try `\w{6}`", done.stdout)
    assert "ends in 60 min" in done.stdout
    assert "Alice wins" in done.stdout
    assert "no such button" in done.stdout
    assert "Alice · 1 point" in done.stdout
    assert not real.exists()


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-c", "from bot.cli import app; app()", "demo", "--port", port]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert port in done.stderr
    assert "Traceback" not in done.stderr


def test_the_language_can_be_chosen():
    command = [sys.executable, "-c", "from bot.cli import app; app()", "demo", "--language"]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120}
    options["env"] = {**os.environ, "PYTHONUTF8": "1"}
    played = subprocess.run([*command, "German"], input="!secret", **options)
    assert len(set(played.stdout.split()) & set(secret_words("de"))) >= 40
    refused = subprocess.run([*command, "Klingon"], input="", **options)
    assert refused.returncode == 1
    assert "pt-BR" in refused.stderr
