"""Reading a Hunspell dictionary, and spelling out the forms that its affixes allow."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

Flags = frozenset[str]
NO_FLAGS: Flags = frozenset()


class DictionaryEntry(NamedTuple):
    stem: str
    flags: Flags


Form = tuple[str, Flags]
"""A spelling, with the flags of the affixes that made it and the flags that those pass on."""


class _Affix(NamedTuple):
    strip: str
    add: str
    passes_on: Flags
    marks: Flags


_Rules = dict[str, list[_Affix]]
"""One flag's affixes, by the condition that a stem must meet."""


class Dictionary:
    """Entries and affixes are ignored if they hold anything but letters and `silent` signs."""

    def __init__(
        self, aff: bytes, dic: bytes, skip_affixes: Flags = NO_FLAGS, silent: str = ""
    ) -> None:
        self._without_silent = dict.fromkeys(map(ord, silent))
        declared = re.search(rb"SET[ \t]+(\S+)", aff)
        encoding = declared[1].decode() if declared else "latin-1"
        self._settings: dict[str, str] = {}
        self._aliases: list[str] = []
        self._conversions: list[tuple[str, str]] = []
        self._parsed_flags: dict[str, Flags] = {}
        self._rules: dict[str, dict[str, _Rules]] = {"PFX": {}, "SFX": {}}
        self._uncrossed: set[tuple[str, str]] = set()
        self._by_ending: dict[tuple[Flags, str], list[tuple[re.Pattern[str], int, list[_Affix]]]]
        self._by_ending = {}
        self._conditions: dict[str, tuple[re.Pattern[str], list[re.Pattern[str]]]] = {}
        self._read_affixes(aff.decode(encoding, "replace"), skip_affixes)
        self._needs_affix = self.flags_for("NEEDAFFIX")
        self._circumfix = self.flags_for("CIRCUMFIX")
        self._prefixes = frozenset(flag for flag, rules in self._rules["PFX"].items() if rules)
        self._suffixes = frozenset(self._rules["SFX"])
        self._passes_prefixes = any(
            affix.passes_on & self._prefixes
            for rules in self._rules["SFX"].values()
            for affixes in rules.values()
            for affix in affixes
        )
        self.entries = list(self._read_entries(dic.decode(encoding, "replace")))

    def flags_for(self, *settings: str) -> Flags:
        """The flags that settings such as `FORBIDDENWORD` name."""
        return frozenset(self._settings[name] for name in settings if name in self._settings)

    def inflections(self, entry: DictionaryEntry) -> list[Form]:
        """The stem and its suffixed forms. Some may be marked as only for compounds."""
        return self._written([form for form in self._suffixed(entry) if self._is_whole(form[1])])

    def forms(self, entry: DictionaryEntry) -> list[Form]:
        """Its inflections, and then the forms that have a prefix."""
        suffixed = self._suffixed(entry)
        forms = [form for form in suffixed if not form[1] or self._is_whole(form[1])]
        own = entry.flags & self._prefixes
        for spelling, marks in suffixed if own or self._passes_prefixes else ():
            for flag in sorted(own | (marks & self._prefixes)):
                if spelling == entry.stem or self._crosses(flag, marks):
                    forms += self._prefixed(spelling, flag, marks)
        return self._written(forms)

    def _written(self, forms: list[Form]) -> list[Form]:
        """The Dutch files hold ij as one character, for instance, and say how to write it."""
        for held, written in self._conversions:
            forms = [(spelling.replace(held, written), marks) for spelling, marks in forms]
        return forms

    def headword(self, entry: DictionaryEntry) -> str:
        return self._written([(entry.stem, NO_FLAGS)])[0][0] if self._conversions else entry.stem

    def _is_whole(self, marks: Flags) -> bool:
        return marks.isdisjoint(self._needs_affix) and marks.isdisjoint(self._circumfix)

    def _crosses(self, prefix: str, marks: Flags) -> bool:
        return ("PFX", prefix) not in self._uncrossed and _UNCROSSED not in marks

    def _suffixed(self, entry: DictionaryEntry) -> list[Form]:
        forms = [(entry.stem, entry.flags & self._needs_affix)]
        for spelling, affix in self._with_suffix(entry.stem, entry.flags):
            forms.append((spelling, affix.marks))
            if affix.passes_on:
                marks = affix.marks - self._needs_affix
                twice = self._with_suffix(spelling, affix.passes_on)
                forms += [(longer, marks | second.marks) for longer, second in twice]
        return forms

    def _with_suffix(self, stem: str, flags: Flags) -> list[tuple[str, _Affix]]:
        # The last two letters rule out most of the thousands of suffixes, once for all stems.
        if (groups := self._by_ending.get((flags, stem[-2:]))) is None:
            groups = self._by_ending[flags, stem[-2:]] = [
                (pattern, len(letters), affixes)
                for flag in sorted(flags & self._suffixes)
                for condition, affixes in self._rules["SFX"][flag].items()
                for pattern, letters in [self._conditions[condition]]
                if all(map(re.Pattern.match, letters[:-3:-1], stem[::-1]))
            ]
        size = len(stem)
        return [
            (stem[: size - len(affix.strip)] + affix.add, affix)
            for pattern, length, affixes in groups
            if length <= size and pattern.match(stem, size - length)
            for affix in affixes
            if stem.endswith(affix.strip)
        ]

    def _prefixed(self, spelling: str, flag: str, marks: Flags) -> Iterator[Form]:
        for condition, affixes in self._rules["PFX"][flag].items():
            if self._conditions[condition][0].match(spelling):
                for affix in affixes:
                    paired = (affix.marks & self._circumfix) == (marks & self._circumfix)
                    if paired and spelling.startswith(affix.strip):
                        prefixed = affix.add + spelling[len(affix.strip) :]
                        yield prefixed, (marks - self._needs_affix) | affix.marks

    def _read_affixes(self, text: str, skipped: Flags) -> None:
        for line in text.removeprefix("\ufeff").splitlines():
            match line.split():
                case ["PFX" | "SFX" as kind, flag, *_] if flag in skipped:
                    pass
                case ["PFX" | "SFX" as kind, flag, "Y" | "N" as crosses, size, *_] if (
                    size.isdigit() and size != "0"
                ):
                    self._rules[kind].setdefault(flag, defaultdict(list))
                    if crosses == "N":
                        self._uncrossed.add((kind, flag))
                case ["PFX" | "SFX" as kind, flag, strip, add, *rest] if flag in self._rules[kind]:
                    self._add_rule(kind, flag, strip, add, rest[0] if rest else ".")
                case ["OCONV", held, written, *_] if held.isalpha():
                    self._conversions.append((held, written))
                case ["AF", flags, *_]:
                    self._aliases.append(flags)  # The first is their count, so they start at 1.
                case [name, value, *_]:
                    self._settings.setdefault(name, value)

    def _add_rule(self, kind: str, flag: str, strip: str, add: str, condition: str) -> None:
        add, _, passed = add.partition("/")
        strip, add = ("" if each == "0" else each for each in (strip, add))
        if not self._is_letters(add):
            return
        passes_on = self._flags(passed)
        marks = passes_on | {_made_by(flag)}
        if kind == "SFX" and (kind, flag) in self._uncrossed:
            marks |= {_UNCROSSED}
        self._rules[kind][flag][condition].append(_Affix(strip, add, passes_on, marks))
        if condition not in self._conditions:
            letters = list(map(_letter_pattern, re.findall(r"\[[^]]+\]|.", condition)))
            self._conditions[condition] = re.compile("".join(letters)), [*map(re.compile, letters)]

    def _is_letters(self, text: str) -> bool:
        return text.isalpha() or f"a{text}".translate(self._without_silent).isalpha()

    def _flags(self, written: str) -> Flags:
        if (flags := self._parsed_flags.get(written)) is None:
            text = self._aliases[int(written)] if self._aliases and written.isdigit() else written
            pattern = {"long": "..", "num": r"\d+"}.get(self._settings.get("FLAG", ""), ".")
            flags = self._parsed_flags[written] = frozenset(re.findall(pattern, text))
        return flags

    def _read_entries(self, text: str) -> Iterator[DictionaryEntry]:
        for line in text.splitlines()[1:]:
            # What follows a tab or a field such as ` po:` describes the word. A space is a phrase.
            stem, _, flags = re.split(r"\t| +(?:\w\w:|#)", line)[0].rstrip().partition("/")
            if stem and self._is_letters(stem):
                yield DictionaryEntry(stem, self._flags(flags.partition(" ")[0]))


_UNCROSSED = "takes no prefix"


def _made_by(flag: str) -> str:
    return f"made by {flag}"


def made_by(flags: Flags) -> Flags:
    """The marks of the forms that these flags' affixes make."""
    return frozenset(map(_made_by, flags))


def _letter_pattern(letter: str) -> str:
    if len(letter) == 1:
        return letter if letter == "." else re.escape(letter)
    opening = "[^" if letter.startswith("[^") else "["
    return f"{opening}{re.escape(letter[len(opening) : -1])}]"
