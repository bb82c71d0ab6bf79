"""The build, run on a tiny SCOWL folder."""

from pathlib import Path

import pytest

from data.build import EXCLUSION_FILES, KEEP_FILE, LEVELS, SPELLINGS, build, main


@pytest.fixture
def scowl(tmp_path: Path) -> Path:
    folder = tmp_path / "scowl"
    folder.mkdir()
    for spelling in SPELLINGS:
        for level in LEVELS:
            (folder / f"{spelling}-words.{level}").touch()
    return folder


@pytest.fixture
def out(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path / "data"
    folder.mkdir()
    for name in (*EXCLUSION_FILES, KEEP_FILE):
        (folder / name).touch()
    monkeypatch.setattr("data.build.DATA_DIR", folder)
    return folder


def put(path: Path, words: str, encoding: str = "utf-8") -> None:
    path.write_text("".join(f"{word}\n" for word in words.split()), encoding=encoding)


def built(scowl: Path, out: Path, name: str) -> list[str]:
    build(scowl, out)
    return (out / name).read_text(encoding="ascii").split()


def test_output_is_sorted_distinct_and_the_same_on_a_rebuild(scowl: Path, out: Path) -> None:
    put(scowl / "english-words.10", "planet cat")
    put(scowl / "american-words.20", "planet center")
    for _ in range(2):
        assert build(scowl, out) == {"secret.txt": 2, "duel.txt": 3}
        assert (out / "secret.txt").read_bytes() == b"center\nplanet\n"
        assert (out / "duel.txt").read_bytes() == b"cat\ncenter\nplanet\n"


def test_higher_levels_and_other_spellings_are_ignored(scowl: Path, out: Path) -> None:
    put(scowl / "english-words.35", "walrus")
    put(scowl / "english-words.40", "zephyr")
    put(scowl / "british-words.10", "colour")
    assert built(scowl, out, "secret.txt") == ["walrus"]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_only_lower_case_a_to_z_words_are_read(scowl: Path, out: Path, encoding: str) -> None:
    put(scowl / "english-words.10", "London baby's éclair voilà planet", encoding)
    assert built(scowl, out, "duel.txt") == ["planet"]


def test_duel_words_have_three_to_eight_letters(scowl: Path, out: Path) -> None:
    put(scowl / "english-words.10", "at cat elephant crocodile")
    assert built(scowl, out, "duel.txt") == ["cat", "elephant"]


def test_level_35_gives_duels_only_scarce_letters_and_six_letters(scowl: Path, out: Path) -> None:
    put(scowl / "english-words.20", "snail")
    put(scowl / "english-words.35", "salmon sloth snail zebra")
    assert built(scowl, out, "duel.txt") == ["salmon", "snail", "zebra"]


def test_inflections_go_even_if_the_base_is_rarer_or_excluded(scowl: Path, out: Path) -> None:
    put(scowl / "english-words.10", "apples killed planet")
    put(scowl / "english-words.35", "apple kill")
    put(out / "unsuitable.txt", "kill")
    assert built(scowl, out, "secret.txt") == ["planet"]


def test_keep_list_overrules_the_rules_but_adds_nothing(scowl: Path, out: Path) -> None:
    put(scowl / "english-words.10", "wick wicked")
    put(out / KEEP_FILE, "wicked absent")
    assert built(scowl, out, "secret.txt") == ["wicked"]


@pytest.mark.parametrize("name", EXCLUSION_FILES)
def test_exclusions_overrule_the_keep_list(scowl: Path, out: Path, name: str) -> None:
    put(scowl / "english-words.10", "garden planet rocket")
    put(out / KEEP_FILE, "garden")
    (out / name).write_text("# Not planet\n\ngarden rocket  # planet stays\n")
    assert built(scowl, out, "secret.txt") == ["planet"]
    assert built(scowl, out, "duel.txt") == ["planet"]


def test_command_prints_the_counts(
    scowl: Path, out: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    put(scowl / "english-words.10", "cat dog garden planet")
    main([str(scowl)])
    assert capsys.readouterr().out == "secret.txt: 2 words\nduel.txt: 4 words\n"


def test_missing_scowl_file_is_named_and_the_lists_stay(
    scowl: Path, out: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    put(out / "secret.txt", "planet")
    (scowl / "american-words.35").unlink()
    with pytest.raises(SystemExit, match="2"):
        main([str(scowl)])
    assert "american-words.35" in capsys.readouterr().err
    assert (out / "secret.txt").read_text() == "planet\n"


def test_mistyped_exclusion_stops_the_build(
    scowl: Path, out: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    put(out / "unsuitable.txt", "garden Planet,")
    with pytest.raises(SystemExit, match="2"):
        main([str(scowl)])
    assert "unsuitable.txt, line 2: 'Planet,'" in capsys.readouterr().err
    assert not (out / "secret.txt").exists()
