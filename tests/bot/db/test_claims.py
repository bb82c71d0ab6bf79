import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext
from threading import Barrier

import pytest

from bot.db.claims import claim
from bot.refusal import Refusal

ALL = (None, None)


@pytest.mark.parametrize(
    ("first", "second", "named"),
    [
        (ALL, ALL, "every shard"),
        (ALL, (2, [1]), "every shard"),
        ((2, [1]), ALL, "shard 1 of 2"),
        ((2, [1]), (2, None), "shard 1 of 2"),
        ((4, [0, 1]), (4, [2, 1]), "shard 1 of 4"),
        ((2, [0]), (4, [2]), "shard 0 of 2"),
        ((2, [0]), (3, [1]), "shard 0 of 2"),
    ],
)
def test_a_server_is_claimed_by_one_at_a_time(tmp_path, first, second, named):
    path = tmp_path / "w.db"
    with claim(path, *first), pytest.raises(Refusal, match=named), claim(path, *second):
        pass
    with claim(path, *second):
        pass


@pytest.mark.usefixtures("mended_sqlite")
def test_other_shards_and_other_files_are_free_but_not_another_name_for_the_file(tmp_path):
    path, link = tmp_path / "w.db", tmp_path / "link.db"
    link.symlink_to(path)
    with claim(path, 4, [0, 1]), claim(path, 4, [2, 3]), claim(tmp_path / "other.db", *ALL):
        second_name = claim(link, *ALL)
        with pytest.raises(Refusal, match="Another Wordspar"), second_name:
            pass


def test_of_rivals_that_start_together_exactly_one_wins(tmp_path):
    together = Barrier(4)

    def wins(count):
        with ExitStack() as held:
            together.wait()
            try:
                held.enter_context(claim(tmp_path / "w.db", count, [0]))
            except Refusal as refusal:
                return str(refusal).split()[0]
            finally:
                together.wait()
            return "Won"

    with ThreadPoolExecutor(together.parties) as threads:
        assert sorted(threads.map(wins, [1, 2, 3, 4])) == ["Another"] * 3 + ["Won"]


@pytest.mark.parametrize(
    ("version", "refused"),
    [
        *((v, True) for v in [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 2)]),
        *((v, False) for v in [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 52, 0)]),
    ],
)
def test_a_second_process_is_refused_on_a_faulty_sqlite(tmp_path, monkeypatch, version, refused):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    outcome = pytest.raises(Refusal, match="Unset WORDSPAR_SHARD_IDS") if refused else nullcontext()
    with claim(tmp_path / "w.db", 2, [0]), outcome, claim(tmp_path / "w.db", 2, [1]):
        pass
