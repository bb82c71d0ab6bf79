import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import __version__
from bot.cli import app
from bot.db import files
from bot.ops import doctor
from bot.ops.environment import Settings, save_token
from tests.bot.db.damage import HARMS

TOKEN = "not.areal.token"


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("WORDSPAR_", "DISCORD_")):
            monkeypatch.delenv(name)
    Path(".env").write_bytes(
        f'\ufeffDISCORD_TOKEN="{TOKEN}"\r\nWORDSPAR_DATABASE=data/w.db\r\nOTHER=1\r\n'.encode()
    )
    return Path("data/w.db")


def wordspar(*arguments):
    result = CliRunner().invoke(app, arguments)
    assert TOKEN not in result.output
    return result


def test_the_environment_overrides_a_dot_env_saved_on_windows(monkeypatch, database):
    monkeypatch.setenv("WORDSPAR_PREFIX", "?")
    monkeypatch.setenv("WORDSPAR_SHARD_COUNT", "4")
    monkeypatch.setenv("WORDSPAR_SHARD_IDS", "1, 3")
    settings = Settings.load()
    assert (settings.require_token(), settings.database) == (TOKEN, database)
    assert (settings.prefix, settings.shard_ids) == ("?", [1, 3])
    assert TOKEN not in repr(settings)


def test_the_example_settings_load_and_use_the_data_folder():
    Path(".env").write_text((Path(__file__).parents[3] / ".env.example").read_text())
    settings = Settings.load()
    assert settings.token is None
    assert settings.database.is_absolute()


def test_doctor_passes_a_sound_installation_and_creates_nothing(database):
    assert wordspar("doctor").exit_code == 0
    assert not database.parent.exists()
    files.prepare(database)
    assert "is sound" in wordspar("doctor").stdout


@pytest.mark.parametrize(
    ("name", "value", "remedy"),
    [
        ("DISCORD_TOKEN", " ", "Reset Token"),
        ("DISCORD_TOKEN", f"my {TOKEN}", "spaces"),
        ("WORDSPAR_BACKUP", "bk", "Did you mean WORDSPAR_BACKUPS?"),
        ("WORDSPAR_LOGLEVEL", "debug", "Did you mean WORDSPAR_LOG_LEVEL?"),
        ("WORDSPAR_LOG_LEVEL", "loud", "'DEBUG', 'INFO'"),
        ("DISCORD_TOKEN", "clientsecret", "three parts"),
        ("WORDSPAR_PREFIX", "far too long", "1 to 5"),
        ("WORDSPAR_SHARD_COUNT", "many", "WORDSPAR_SHARD_COUNT"),
        ("WORDSPAR_SHARD_IDS", "0", "WORDSPAR_SHARD_COUNT"),
        ("WORDSPAR_DATABASE", ".env/w.db", "not a folder"),
        ("WORDSPAR_DATABASE", ".env", "Restore a backup"),
        ("WORDSPAR_BACKUPS", ".env", "set WORDSPAR_BACKUPS"),
    ],
)
def test_doctor_says_how_to_mend_a_setting(monkeypatch, name, value, remedy):
    monkeypatch.setenv(name, value)
    result = wordspar("doctor")
    assert result.exit_code == 1
    assert remedy in result.stdout


def test_settings_are_read_as_they_were_meant(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("WORDSPAR_SERVICE_PORT", "80")  # Kubernetes sets such names.
    monkeypatch.setenv("WORDSPAR_RESTART_SECONDS", "5")
    Path(".env").write_text(f"DISCORD_TOKEN=Bot {TOKEN}\nWORDSPAR_DATABASE=$HOME/db/w.db\n")
    settings = Settings.load()
    assert (settings.require_token(), settings.database) == (TOKEN, tmp_path / "db" / "w.db")
    Path(".env").write_text("WORDSPAR_DB=x.db\n")
    assert "Did you mean WORDSPAR_DATABASE?" in wordspar("doctor").stdout


def test_a_token_that_is_not_found_is_not_said_to_need_a_reset(tmp_path):
    Path(".env").rename(".env.txt")
    assert "Rename .env.txt" in wordspar("run").stderr
    Path(".env.txt").unlink()
    refused = wordspar("run")
    assert refused.exit_code == 78
    assert f"{tmp_path / '.env'}, which does not exist" in refused.stderr
    assert "Reset" not in refused.stderr


@pytest.mark.parametrize("name", ["DISCORD_BOT_TOKEN", "DISCORD_TOKN", "token"])
def test_a_token_under_another_name_is_pointed_out(name):
    Path(".env").write_text(f"{name}={TOKEN}\n")
    refused = wordspar("run").stderr
    assert f"has {name}." in refused
    assert "Reset" not in refused
    assert TOKEN not in refused


@pytest.mark.parametrize(("path", "unknown"), [("$NOPE/copies", "$NOPE"), ("~copies", "~copies")])
def test_a_path_that_cannot_be_expanded_is_refused(monkeypatch, path, unknown):
    monkeypatch.setenv("WORDSPAR_BACKUPS", path)
    assert f"{unknown} stands for nothing" in wordspar("doctor").stdout


def test_yes_and_no_are_not_taken_for_the_backups_folder(monkeypatch):
    usual = Settings.load().backup_folder
    for typed, folder in {"false": None, "No": None, "true": usual, "on": usual}.items():
        monkeypatch.setenv("WORDSPAR_BACKUPS", typed)
        assert Settings.load().backup_folder == folder


def test_a_token_is_saved_through_a_link():
    Path(".env").rename("real.env")
    Path(".env").symlink_to("real.env")
    save_token("a.new.one")
    assert "DISCORD_TOKEN=a.new.one" in Path("real.env").read_text()


def test_doctor_finds_damage(database, monkeypatch):
    files.prepare(database)
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("INSERT INTO word_lists VALUES (5, 'orphan')")
    monkeypatch.setattr(doctor, "secret_words", lambda: ("short",))
    report = wordspar("doctor").stdout
    assert "Restore a backup" in report
    assert "Install Wordspar again" in report


def test_backup_never_overwrites_by_accident(database):
    assert "no database" in wordspar("backup", "copy.db").stderr
    files.prepare(database)
    assert wordspar("backup", "copy.db").exit_code == 0
    assert files.version(Path("copy.db"), newest=99) == len(files.migrations())
    assert "--force" in wordspar("backup", "copy.db").stderr
    assert wordspar("backup", "copy.db", "--force").exit_code == 0
    assert "database itself" in wordspar("backup", str(database), "--force").stderr
    assert "folder exists" in wordspar("backup", "nowhere/copy.db").stderr
    assert "database itself" in wordspar("backup", f"{database}-wal", "--force").stderr


def empty(path):
    path.write_bytes(b"")


def swap_for_another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE theirs (a)")


@pytest.mark.parametrize("harm", [*HARMS, empty, swap_for_another_programs])
def test_a_bad_copy_never_replaces_a_good_backup(database, harm):
    files.prepare(database)
    wordspar("backup", "copy.db")
    good = Path("copy.db").read_bytes()
    harm(database)
    result = wordspar("backup", "copy.db", "--force")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "WORDSPAR_DATABASE" in result.stderr
    assert Path("copy.db").read_bytes() == good
    assert list(Path().glob("copy*")) == [Path("copy.db")]
    assert "is sound" not in wordspar("doctor").stdout


def test_doctor_faults_several_processes_on_a_faulty_sqlite(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 51, 2))
    assert "Shards" not in wordspar("doctor").stdout
    monkeypatch.setenv("WORDSPAR_SHARD_COUNT", "2")
    monkeypatch.setenv("WORDSPAR_SHARD_IDS", "0")
    result = wordspar("doctor")
    assert result.exit_code == 1
    assert "FAULT Shards" in result.stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows has a store of its own")
def test_doctor_finds_a_python_with_no_certificates(monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "nowhere")
    monkeypatch.setenv("SSL_CERT_DIR", "nowhere")
    result = wordspar("doctor")
    assert result.exit_code == 1
    assert "Install Certificates.command" in result.stdout


def test_the_version_needs_no_command():
    result = wordspar("--version")
    assert (result.exit_code, result.stdout) == (0, f"wordspar {__version__}\n")


def test_status_fails_without_a_database_and_creates_nothing(database):
    result = wordspar("status")
    assert result.exit_code == 1
    assert "WORDSPAR_DATABASE" in result.stdout
    assert not database.parent.exists()


def test_doctor_names_each_file_that_other_accounts_can_read(database):
    files.prepare(database)
    Path(".env").chmod(0o600)
    assert "ok    Private files" in wordspar("doctor").stdout
    for file in (Path(".env"), database):
        file.chmod(0o644)
    (line,) = [line for line in wordspar("doctor").stdout.splitlines() if "Private files" in line]
    assert line.startswith("warn")
    assert ".env" in line
    assert database.name in line
