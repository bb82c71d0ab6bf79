"""Harm of the kind that a failing disk does."""

import sqlite3
from contextlib import closing


def zero_a_page(path, table="results"):
    with closing(sqlite3.connect(path)) as connection:
        page, size = connection.execute(
            "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?",
            [table],
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def cut_in_half(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def garble_the_schema(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE moves", b"CREATE \xff\xfeBLE moves"))


def zero_the_header(path):
    path.write_bytes(bytes(100) + path.read_bytes()[100:])


def garble_the_header(path):
    sound = path.read_bytes()
    path.write_bytes(sound[:47] + b"\x77" + sound[48:])


HARMS = (garble_the_header, zero_a_page, cut_in_half, garble_the_schema, zero_the_header)
