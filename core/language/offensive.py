"""Every rule on offensive words: their labels, and where they must not be seen.

The tables here are English. Any other language has only its own blocklist.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING

from core.language import EN, Language, read_recipe
from core.language.text import one_letter_away, split_words
from core.word_index import COMMON

if TYPE_CHECKING:
    from core.tools.define.wordnet_files import Synset

# Not on the blocklist, but inside an invention they read as rude or mocking. Model-labelled.
_LOOKALIKES = (
    "azz bich biatch cawk cnut coks dik dyk ejacul erotic fck fcuk fellat fuc fuk fuq fvck hitler"
    " jizm kkk kunt kyke masturb negr niqq orgas pedo paedo phag phuc phuk pusy racis scrot"
    " shiit shyt sodom suicid testic vagin vulv whor gay genit hore lesb nippl penic queer"
)
# No invention should bring these to mind, whether or not the list holds them. Model-labelled.
_VIOLENT = (
    "assrape auschwitz babykiller behead bloodbath buttrape childabuse childporn childrape"
    " daterape decapitate deathcamp disembowel gangrape gaschamber genocide gunman gunmen hitler"
    " holocaust homicide infanticide jihadist killer lynchmob manslaughter massacre murder"
    " murderer mutilate pogrom selfharm slaughter strangle terrorism terrorist torture wifebeater"
)
_SHORTEST_STEM = 3
_OPENING, _FEW_WORDS = 4, 2
_LONGEST_INNOCENT = 5
_UNMISTAKABLE = 5
"""A shorter slur hides inside names, and a shorter word is one letter from too many others."""

_INSULT = re.compile(
    r"\((ethnic slur|(sometimes )?offensive|derogatory|used pejoratively)|poor White"
    r"|(offensive|disparaging|derogatory|pejorative|insulting|contemptuous)"
    r" (term|name|slang|word|reference)s?\b(?! or passages)"
    r"|(now considered|regarded as) offensive|derogatory of|subnormal intelligence"
    r"|mental(ly)? retard|^retard(ed in|ation)"
)
# WordNet marks few of the names that people call each other, such as DOG, COW and FROG.
_NAME_CALLING = re.compile(
    r".{,55}\b(stupid|ugly|unattractive|unpleasant(ly)?|obnoxious|despicable|contemptible|coarse"
    r"|worthless|spiteful|malicious|dirty|disreputable|deformed|effeminate|promiscuous|immoral"
    r"|adulter(er|ous)|seductive|voluptuous(ly)?|bosom|fat|incompetent|inept|fatuous"
    r"|fool(ish)?|of \w+ descent$|for a (\(young\) )?woman|address for attractive)\b"
    r"(?! tasks| or boring)"
)
_OBSCENITY = re.compile(r"\((obscene|vulgar)|(obscene|vulgar) (term|name|slang|word)s?\b(?! or p)")
_SEXUAL = re.compile(
    r"\b(sexual(?! attraction| orientation)|ha(s|ve) sex|sex (organ|act)|copulat|genital|penis"
    r"|spermatozoa|prostitut|masturbat|testicles)"
)
# A mask would make "of either sex" and "a horny beak" look rude.
_PLAIN_IN_A_MEANING = {"sex", "sexes", "horny"}


def is_slur(word: str, language: Language) -> bool:
    return language.blocklist.get(word) == "slur"


def is_vulgar(word: str, language: Language) -> bool:
    return language.blocklist.get(word) == "vulgar"


def holds_a_slur(letters: str, shortest: int = 1, *, language: Language) -> bool:
    """Whether some run of at least `shortest` of the letters is one."""
    labels, spans = language.blocklist, combinations(range(len(letters) + 1), 2)
    return any(labels.get(letters[a:b]) == "slur" for a, b in spans if b - a >= shortest)


def name_holds_a_slur(name: str, language: Language) -> bool:
    """Whether a word or name is one or has one in it. SPICER, JAPAN and NIGEL pass."""
    letters = "".join(filter(str.isalpha, name))
    is_one = any(is_slur(word, language) for word in (letters, *split_words(name)))
    return is_one or holds_a_slur(letters, _UNMISTAKABLE, language=language)


def choice_holds_a_slur(text: str, language: Language) -> bool:
    """The same, for what someone chose. An everyday word such as FINANCE holds one by chance."""
    features = language.lexicon_or_empty.features
    for word in split_words(text):
        if name_holds_a_slur(word, language) and features(word):
            text = text.replace(word, " ")
    return name_holds_a_slur(text, language)


def rows_show_a_slur(rows: Iterable[Iterable[str]], language: Language) -> bool:
    """Whether one reads straight across or down, where anyone would see it at a glance."""
    across = list(map(tuple, rows))
    lines = (*across, *zip(*across, strict=True))
    return any(holds_a_slur("".join(line), language=language) for line in lines)


def holds_a_blocked_word(text: str, language: Language) -> bool:
    labels, spans = language.blocklist, combinations(range(len(text) + 1), 2)
    return any(text[a:b] in labels for a, b in spans)


def reads_as_offensive(letters: str, innocent_start: str = "", *, language: Language) -> bool:
    """Whether a blocked word or a look-alike of one is anywhere inside the letters.

    A short one is let pass inside `innocent_start`: whoever asks for NIGHT or GLASS has seen
    nothing rude in it.
    """
    letters = language.fold(letters)
    stems = _stems(language)
    excused = len(innocent_start)
    if excused and (0, excused) in stems.spans(innocent_start):
        excused = 0
    return letters in language.blocklist or any(
        end > excused or end - start > _LONGEST_INNOCENT for start, end in stems.spans(letters)
    )


def offensive_spans(tiles: str, language: Language) -> Iterator[tuple[int, int]]:
    """Where each blocked word or look-alike starts and ends."""
    return _stems(language).spans(tiles)


class _Stems:
    """What may not stand in a made-up word. The blocklist is not copied: it may be long."""

    def __init__(self, language: Language, patterns: Iterable[str]) -> None:
        """As in a recipe, `abc*` opens a word, `*abc` ends one and `*abc*` stands anywhere."""
        self._language = language
        longest_first = sorted(patterns, key=lambda pattern: -len(pattern.strip("*")))
        roots = (f"^{each}$".replace("^*", "").replace("*$", "") for each in longest_first)
        self._roots = re.compile(f"(?=({'|'.join(roots) or '(?!)'}))")
        self._lengths: dict[str, list[int]] = {}
        """Of the blocked words that begin with each three letters."""
        for first, length in sorted({(w[:_SHORTEST_STEM], len(w)) for w in language.blocklist}):
            if length >= _SHORTEST_STEM:
                self._lengths.setdefault(first, []).append(length)

    def spans(self, letters: str) -> Iterator[tuple[int, int]]:
        yield from (root.span(1) for root in self._roots.finditer(letters))
        blocked = self._language.blocklist
        for start in range(len(letters)):
            for length in self._lengths.get(letters[start : start + _SHORTEST_STEM], ()):
                if start + length <= len(letters) and letters[start : start + length] in blocked:
                    yield start, start + length


def _stems(language: Language) -> _Stems:
    return _stems_of(language, len(language.blocklist))  # It grows when its pack is added.


@cache
def _stems_of(language: Language, _size: int) -> _Stems:
    if language.has_word_shape_rules:
        return _Stems(language, (f"*{stem}*" for stem in _LOOKALIKES.split()))
    recipe = read_recipe(language.code)
    listed = [recipe.get("blocklist", {}).get(each, "") for each in ("slur", "vulgar", "sensitive")]
    text = language.fold(" ".join([*listed, recipe.get("words", {}).get("grim", "")]))
    return _Stems(language, [*re.findall(r"\*\w+\*?|\w+\*", text), *_slur_openings(language)])


def _slur_openings(language: Language) -> Iterator[str]:
    """Those that open hardly any everyday word, so that a reader can think only of the slur."""
    lexicon = language.lexicon_or_empty
    slurs = (word for word, label in language.blocklist.items() if label == "slur")
    for opening in sorted({slur[:_OPENING] for slur in slurs if len(slur) > _OPENING}):
        first, stop = (bisect_left(lexicon.ordered, opening + end) for end in ("", "\uffff"))
        if sum(tier <= COMMON for tier in lexicon.tiers[first:stop]) <= _FEW_WORDS:
            yield f"{opening}*"


def is_near_miss(word: str, language: Language) -> bool:
    """Whether one letter changed, added or dropped makes a blocked or violent word."""
    word = language.fold(word)
    if language.is_shipped:  # Its list is short enough to keep a table of, which is quicker.
        return not _gapped_words().isdisjoint(one_letter_away(word, "?"))
    near = language.blocklist.keys() & one_letter_away(word, language.letters)
    return any(len(blocked) >= _UNMISTAKABLE for blocked in near)


@cache
def _gapped_words() -> frozenset[str]:
    """Each word to keep clear of: whole, and with `?` for each letter in turn."""
    violent = (
        form
        for word in _VIOLENT.split()
        for form in (word, f"{word}s", *(word.removesuffix("e") + end for end in ("ed", "ing")))
    )
    words = [word for word in (*EN.blocklist, *violent) if len(word) >= _UNMISTAKABLE]
    gapped = (f"{word[:at]}?{word[at + 1 :]}" for word in words for at in range(len(word)))
    return frozenset(words).union(gapped)


def may_define(lemma: str, sense: "Synset") -> bool:
    """Whether a dictionary's sense of the word may be shown. An insult never is.

    Whoever looks up a rude word expects a rude meaning. Under another word, a sexual sense shows
    only if it is what the word is for: under CELIBATE, but not under TART or COME.
    """
    is_person, meaning = sense.topic == "person", sense.meaning
    if {"ethnic_slur", "disparagement"}.intersection(sense.usages) or _INSULT.search(meaning):
        return False
    if is_person and _NAME_CALLING.match(meaning):
        return False
    if "obscenity" in sense.usages or _OBSCENITY.search(meaning):
        return is_vulgar(lemma, EN) and not is_person
    is_main_sense = sense.number == 1 and sense.spellings[0] == lemma
    return is_main_sense or lemma in EN.blocklist or not _SEXUAL.search(meaning)


def may_show(word: str, asked: str) -> bool:
    """A blocked word is shown only to someone who asked about one, and a slur to no one."""
    harmless = word not in EN.blocklist or word in _PLAIN_IN_A_MEANING
    return not is_slur(word, EN) and (harmless or asked in EN.blocklist)
