"""Files made from a known word list and independent parts, and what the readers make of them."""

import csv
import io
import json
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from bot.refusal import Refusal
from bot.solve.positions import read_puzzle
from cogs.secret.wordlists.vetting import need_a_choice, options

TAKEN, ASKED, MISREAD, NOT_OFFERED = "taken", "asked", "misread", "not offered"


class Language(NamedTuple):
    vowels: str
    titles: list[str]
    word_labels: list[str]
    other_labels: list[str]
    articles: list[str]
    prose: list[str]
    kinds: list[str]


def _language(vowels, titles, *rest):
    return Language(vowels, titles.split("|"), *(each.split() for each in rest))


LANGUAGES = [
    _language(
        "aeiou",
        "Third Grade Words|Spelling|Test|Week 3|My list|Mrs Lee's class, autumn|Words to learn"
        "|QUIZ|Animals|Unit 4 vocabulary|Good ones from Mike|Vocabulary (20 words)|HARD WORDS",
        "Word Vocab Term Item Entry Headword English first word words",
        "Meaning Definition Example Notes Pair Clue Hint other Status Extra",
        "to a the",
        "a the of to with that warm food round fruit small thing used for in very kind place",
        "noun verb adjective",
    ),
    _language(
        "aeiouáéíóú",
        "Palabras de la semana|Vocabulario|Semana 2|Lista de tercero|Repaso|Mis palabras|EXAMEN",
        "Palabra Vocablo Término Entrada palabra",
        "Significado Ejemplo Traducción Pista Tipo Estado otro",
        "el la los",
        "un una de que para con cosa fruta lugar muy algo pequeño comida se usa en",
        "nombre verbo adjetivo",
    ),
    _language(
        "aeiouãéêó",
        "Palavras da semana|Vocabulário|Lição 5|Lista do terceiro ano|Prova|Minhas palavras",
        "Palavra Termo Vocábulo Item palavra",
        "Significado Exemplo Tradução Dica Classe Nota outro",
        "o a os",
        "um uma de que para com coisa fruta lugar muito algo pequeno comida se usa em",
        "nome verbo adjetivo",
    ),
    _language(
        "aeiouäöü",
        "Wörter der Woche|Lernwörter|Woche 7|Diktat Klasse 3|Tiere|Meine Liste|WORTSCHATZ",
        "Wort Begriff Vokabel Eintrag wort",
        "Bedeutung Beispiel Übersetzung Hinweis Status Art andere",
        "der die das",
        "ein eine der zum mit für Ding Frucht Ort sehr etwas klein Essen man im und",
        "Nomen Verb Adjektiv",
    ),
]
CASES = [str.lower] * 4 + [str.capitalize, str.upper]
BULLETS = [""] * 8 + ["- ", "* ", "• ", "{n}. ", "{n}) ", "{n} ", "({n}) ", "{n}.", "- [ ] ", "  "]
EMPHASIS = ["{}"] * 8 + ["**{}**", "`{}`", '"{}"']
MARKS = [" - ", "- ", " – ", "—", ": ", ":", " = ", "=", ". ", " -> ", " / ", "\t", "   ", " "]
TITLES = ["{}\n\n"] * 3 + ["{}\n", "{}:\n", "# {}\n\n", "## {}\n", "**{}**\n\n", "{}\n=====\n"]
FOOTERS = ["Good luck", "Test on Friday", "Total: 20", "Viel Erfolg", "Buena suerte!"]


@cache
def _family(vowels, length, ending):
    """Made-up words that are alike enough to be played with."""
    starts = product("bcfghjklmprsvz", vowels)
    return ["".join(start) + ending[: length - 2] for start in starts]


class Composer:
    """Makes one file. Each part is chosen apart from the others."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.language = rng.choice(LANGUAGES)
        length, size = rng.randint(4, 7), rng.randint(18, 32)
        self.words = rng.sample(_family(self.language.vowels, length, "kunde"), size)
        self.alike = rng.sample(_family(self.language.vowels, length, "xtrop"), 70)
        self.case = rng.choice(CASES)
        self.shown = [self.case(word) for word in self.words]
        self.bullet, self.emphasis = rng.choice(BULLETS), rng.choice(EMPHASIS)

    def compose(self):
        forms = [self.plain, self.rows_of_words, self.defined, self.table, self.blocks, self.json]
        rarer = [self.with_headings, self.labelled_rows, self.records]
        form = self.rng.choices([*forms, *rarer], [5, 3, 5, 5, 1, 2, 1, 0.5, 0.5])[0]
        text, is_whole = form(), form in (self.json, self.records)
        if not is_whole and self.rng.random() < 0.5:
            layout, title = self.rng.choice(TITLES), self.rng.choice(self.language.titles)
            # With the words' own length and case, and nothing to set it off, it would be a word.
            if layout == "{}\n" and len(title) == len(self.words[0]) and self.case(title) == title:
                layout = "{}\n\n"
            text = layout.format(title) + text
        if not is_whole and self.rng.random() < 0.05:
            text = text.rstrip() + "\n\n" + self.rng.choice(FOOTERS)
        return text.replace("\n", self.rng.choice(["\n", "\n", "\r\n"]))

    def item(self, at, word):
        return self.bullet.format(n=at + 1) + self.emphasis.format(word)

    def prose(self):
        """A definition, some of whose words have the list's own length."""
        words = self.rng.choices(self.language.prose + self.alike[:4], k=self.rng.randint(2, 6))
        return " ".join(words)

    def second_cell(self):
        """Choose what stands beside each word, and return a function that makes it."""
        rng, language = self.rng, self.language
        return rng.choice(
            [
                lambda at: self.prose(),
                lambda at: self.prose(),
                lambda at: self.prose().capitalize() + ".",
                lambda at: f"{self.prose()}, {self.prose()}",
                lambda at: f"{rng.choice(self.alike[:6])} {rng.choice(self.alike[:6])}",
                lambda at: self.alike[at],
                lambda at: self.alike[at] + "o" * (at % 4),
                lambda at: rng.choice(language.kinds),
            ]
        )

    def plain(self):
        lines = [self.item(at, word) for at, word in enumerate(self.shown)]
        if self.rng.random() < 0.15:
            label = self.rng.choice(["\nWeek {}", "\n## Part {}", "\nSet {}:", ""])
            for at in (12, 6, 0):
                lines.insert(at, label.format(at // 6 + 1))
        return self.rng.choice(["\n"] * 9 + ["\n\n"]).join(lines).strip("\n")

    def rows_of_words(self):
        between = self.rng.choice([" ", " ", ", ", ", ", ",", "; ", "\t", " | ", "   "])
        width = self.rng.choice([2, 3, 4, 5, 6, 8, 40])
        rows = [self.shown[at : at + width] for at in range(0, len(self.shown), width)]
        return self.rng.choice(["\n", "\n", "\n\n", f"{between.strip()}\n"]).join(
            map(between.join, rows)
        )

    def with_headings(self):
        """A list with one or two headings further down, which have its words' own length."""
        lines = [self.item(at, word) for at, word in enumerate(self.shown)]
        other_case = str.capitalize if self.case is str.upper else str.upper
        layout = self.rng.choice(["\n{}", "--- {} ---", "\n=== {} ===", "[{}]"])
        for at in self.rng.choice([[12], [14, 7]]):
            lines.insert(at, layout.format(other_case(self.alike[at])))
        return "\n".join(lines)

    def labelled_rows(self):
        mark, between = self.rng.choice([(": ", ", "), (" - ", " "), (",", ","), ("\t", "\t")])
        label = self.rng.choice(["{} words", "Set {}"])
        rows = [self.shown[at::3] for at in range(3)]
        return "\n".join(
            label.format(self.alike[at].capitalize()) + mark + between.join(row)
            for at, row in enumerate(rows)
        )

    def records(self):
        """Rows that are not one to a line."""
        word, other = self.language.word_labels[0], self.language.other_labels[0]
        form = self.rng.choice(["{},{};", "{}\t{};", f"{word}: {{}}\n{other}: {{}}\n\n"])
        return "".join(form.format(each, self.prose()) for each in self.shown)

    def defined(self):
        mark, cell, lines = self.rng.choice([*MARKS, " ({})"]), self.second_cell(), []
        odd = self.rng.choice([0, 0, 0.1])
        for at, word in enumerate(self.shown):
            rest = mark.format(cell(at)) if "{" in mark else mark + cell(at)
            lines.append(self.item(at, word) + rest * (self.rng.random() >= odd))
        return "\n".join(lines)

    def table(self):
        rng, language = self.rng, self.language
        words = self.shown
        if rng.random() < 0.15:
            words = [f"{rng.choice(language.articles)} {word}" for word in words]
        figures = [str(rng.randint(1, 900)) for _ in words]
        if rng.random() < 0.3:
            figures[rng.choice([0, 0, 5])] = rng.choice(["easy", "n/a", "", "?"])
        extras = [list(map(self.second_cell(), range(len(words)))), figures, ["done"] * len(words)]
        columns = [words, *rng.sample(extras, rng.randint(1, 3))]
        labels = [rng.choice(language.word_labels), *rng.sample(language.other_labels, 3)]
        table = [[label, *cells] for label, cells in zip(labels, columns, strict=False)]
        if rng.random() < 0.3:
            rng.shuffle(table)
        rows = list(zip(*table, strict=True))[rng.random() < 0.3 :]
        if rng.random() < 0.15:
            lines = [f"| {' | '.join(row)} |" for row in rows]
            return "\n".join([lines[0], "|---" * len(table) + "|", *lines[1:]])
        written = io.StringIO()
        quoting = rng.choice([csv.QUOTE_MINIMAL] * 4 + [csv.QUOTE_ALL])
        dialect = {"delimiter": rng.choice(",,;\t"), "quoting": quoting, "lineterminator": "\n"}
        csv.writer(written, **dialect).writerows(rows)
        return written.getvalue()

    def blocks(self):
        form = self.rng.choice(
            ["## {0}\n{1}\n", "### {0}\n\n{1}\n", "{0}\n{1}\n", "{0}:\n  {1}", "- {0}\n  - {1}"]
        )
        cell = self.second_cell()
        return "\n".join(form.format(word, cell(at)) for at, word in enumerate(self.shown))

    def json(self):
        cell, name = self.second_cell(), self.rng.choice(self.language.word_labels)
        pairs = [(word, cell(at)) for at, word in enumerate(self.shown)]
        value = self.rng.choice(
            [
                self.shown,
                {"title": self.language.titles[0], name: self.shown},
                dict(pairs),
                [[word, other] for word, other in pairs],
                [["word", "meaning"], *pairs],
                [{word: other} for word, other in pairs],
                {"title": self.language.titles[0], name: ", ".join(self.shown)},
                [{name: word, "note": other, "n": 3} for word, other in pairs],
                {"entries": [{"like": [other], name: word} for word, other in pairs]},
                {word: {"note": other} for word, other in pairs},
            ]
        )
        indent, escaped = self.rng.choice([None, 2]), self.rng.random() < 0.5
        return json.dumps(value, indent=indent, ensure_ascii=escaped)


def uploaded(text, words):
    """Return what comes of a file that a manager uploads."""
    found = options(text.encode(), every=False)
    offered = sorted(words) in [option.vetted.words for option in found]
    if need_a_choice(found):
        return ASKED if offered else NOT_OFFERED
    if offered:
        return TAKEN
    return MISREAD if found[0].vetted.words else NOT_OFFERED


def solved(text, words):
    """Return what comes of a file that is given to `solve`, with each `--read` that it offers."""

    def is_right(way=""):
        return set(read_puzzle(text, way=way).position.board) == set(words)

    try:
        return TAKEN if is_right() else MISREAD
    except Refusal as refusal:
        ways = re.findall(r"`--read (\S+)`", str(refusal))
    for way in ways:
        with suppress(Refusal):
            if is_right(way):
                return ASKED
    return NOT_OFFERED


def outcomes(seeds):
    """Count each reader's outcomes, and return the files that were not read rightly too."""
    counts, wrong = {uploaded: Counter(), solved: Counter()}, []
    for seed in seeds:
        composer = Composer(seed)
        text = composer.compose()
        for reader, counted in counts.items():
            counted[outcome := reader(text, composer.words)] += 1
            if outcome not in (TAKEN, ASKED):
                wrong.append((seed, reader.__name__, outcome, text))
    return counts, wrong
