"""Finding every word that a rack spells."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from core.language import EN, Language
from core.lexicon import RARE, Lexicon
from core.tools.rack.matching import Need, more_than, unmet_needs
from core.tools.rack.notation import Rack
from core.tools.rack.pattern import GAP, compile_pattern, cover
from core.tools.rack.values import BONUS_TILES, TileGame, tile_score
from core.word_index.shelves import LONGEST_WORD, Shelf, shelves

DEFAULT_MIN_LENGTH = 3


class Order(StrEnum):
    LENGTH = "length"
    SCORE = "score"

    @property
    def unit(self) -> str:
        return "letter" if self is Order.LENGTH else "point"


@dataclass(frozen=True, slots=True)
class Query:
    rack: Rack
    """With no tiles and a `pattern`, any letters will do, as in a crossword."""
    min_length: int | None = None
    """By default three letters, or fewer where the rack or the pattern allows no more."""
    exact: bool = False
    """Use every tile."""
    pattern: str = ""
    """From `parse_pattern`. It only filters: its letters are not extra tiles."""
    through: str = ""
    """From `parse_through`. These letters are on the table, and cost no tile."""
    tier: int = RARE
    include_blocked: bool = False
    """For judging a player's words, never for showing."""
    game: TileGame = TileGame.SCRABBLE
    language: Language = EN
    """`find` makes it the word list's."""

    @property
    def has_values(self) -> bool:
        """Without tile values, every score is 0."""
        return self.language.has_tile_values

    @property
    def is_crossword(self) -> bool:
        return bool(self.pattern) and not self.rack

    @property
    def allows_bonus(self) -> bool:
        """Cubes and dice are no tile game's rack."""
        return len(self.rack) >= BONUS_TILES and not self.rack.cubes and self.has_values

    @property
    def table_letters(self) -> str:
        return self.through.replace(GAP, "")

    @property
    def shortest(self) -> int:
        shortest = self.min_length
        if shortest is None:
            shortest = DEFAULT_MIN_LENGTH
            if not self.is_crossword:
                shortest = min(shortest, len(self.rack) + len(self.table_letters))
            if self.pattern and "*" not in self.pattern:
                shortest = min(shortest, len(self.pattern))
        return max(shortest, len(self.table_letters) + 1)  # A play adds at least one tile.


class _Spelled(NamedTuple):
    shelf: Shelf
    words: int
    unmet: Iterable[Need]
    """What is left for the blanks. Worked out only if it is read, and read at most once."""


class Found:
    """A query's words, longest first and then alphabetical. The rest is worked out on demand."""

    def __init__(
        self,
        query: Query,
        words: list[str],
        spelled: list[_Spelled],
        spelling: Callable[[str], str] = str,
    ) -> None:
        self.query = query
        self.words = words
        self.spelling = spelling
        self._spelled = spelled
        self._blanks_by_length: dict[int, dict[str, str]] = {}

    def blanks(self, word: str) -> str:
        """The letters that blanks stand for: the fewest possible, and then the cheapest."""
        if len(word) not in self._blanks_by_length:
            self._blanks_by_length[len(word)] = self._read_blanks(len(word))
        return self._blanks_by_length[len(word)].get(word, "")

    def score(self, word: str) -> int:
        """The face values, with nothing for blanks."""
        if not self.query.has_values:
            return 0
        game = self.query.game
        return tile_score(word, game) - tile_score(self.blanks(word), game)

    def bonus(self, word: str) -> int:
        """More than seven tiles earn it too: people type a letter on the table with their own."""
        query = self.query
        played = len(word) - len(query.table_letters)
        return query.game.bonus if played >= BONUS_TILES and query.allows_bonus else 0

    def total(self, word: str) -> int:
        return self.score(word) + self.bonus(word)

    def _blank_places(self, word: str) -> set[int]:
        """Where the blanks go: never on a letter that is already on the table."""
        places: set[int] = set()
        blanks, through = self.blanks(word), self.query.through
        on_table = (cover(word, [through]) if blanks and through else None) or 0
        for letter in blanks:
            place = word.rindex(letter)
            while place in places or on_table >> place & 1:
                place = word.rindex(letter, 0, place)
            places.add(place)
        return places

    def spelled(self, word: str) -> str:
        """As it is written. If the rack has blanks, they are its only capitals."""
        spelling = self.spelling(word)
        if not self.query.rack.blanks:
            return spelling
        places = self._blank_places(word)
        marked = "".join(c.upper() if place in places else c for place, c in enumerate(word))
        return marked if spelling == word else _respelt(marked, spelling, self.query.language)

    def groups(self, order: Order) -> list[tuple[int, list[str]]]:
        """The words under each length or total, from the highest."""
        key = self.total if order is Order.SCORE else len
        groups: dict[int, list[str]] = {}
        for word in self.words:
            groups.setdefault(key(word), []).append(word)
        return sorted(groups.items(), reverse=True)

    def _read_blanks(self, length: int) -> dict[str, str]:
        letters: dict[str, str] = {}
        shared: dict[str, str] = {}  # A long list repeats the same few thousand strings.
        for shelf, words, unmet in self._spelled:
            for letter, wanting in unmet if shelf.length == length else ():
                for word in shelf.members(wanting & words):
                    more = letters.get(word, "") + letter
                    letters[word] = shared.setdefault(more, more)
        return letters


def _respelt(marked: str, spelling: str, language: Language) -> str:
    """The spelling with the tiles' capitals. A blank in half of ß or ä leaves it as two tiles."""
    letters, at = [], 0
    for letter in spelling.lower():
        tiles = marked[at : (at := at + len(language.fold(letter)))]
        is_plain = tiles == tiles.lower()
        letters.append(letter if is_plain else letter.upper() if len(tiles) == 1 else tiles)
    return "".join(letters)


@dataclass(frozen=True, slots=True)
class _Hand:
    """A rack in which every face is one letter: cubes turned to a longer face became pieces."""

    letters: Counter[str]
    cubes: list[str]
    pieces: list[str]
    """Runs that the word must contain. Their letters are counted in `letters`."""
    size: int


def find(query: Query, lexicon: Lexicon) -> Found:
    if query.language != lexicon.language:
        query = replace(query, language=lexicon.language)
    words, spelled = (
        (_fitting(query, lexicon), []) if query.is_crossword else _spell(query, lexicon)
    )
    # An English word is its own spelling, and there may be 250,000 to look up.
    return Found(
        query, words, spelled, str if query.language.is_spelt_as_tiles else lexicon.spelling
    )


def _spell(
    query: Query, lexicon: Lexicon, longest: int = LONGEST_WORD
) -> tuple[list[str], list[_Spelled]]:
    hands, shortest = list(_hands(query)), query.shortest
    words: list[str] = []
    spelled: list[_Spelled] = []
    for shelf in shelves(lexicon):
        if shelf.length < shortest:
            break
        fitting = [
            hand
            for hand in hands
            if shelf.length == hand.size or (shelf.length < hand.size and not query.exact)
        ]
        if fitting and shelf.length <= longest:
            on_shelf = _search(shelf, fitting, query)
            words += shelf.members(sum(each.words for each in on_shelf))
            spelled += on_shelf
    if query.pattern:
        words = list(filter(compile_pattern(query.pattern).match, words))
    return words, spelled


def hidden_two_letter_words(query: Query, lexicon: Lexicon) -> list[str]:
    """The plays that only the default shortest length keeps out of a search."""
    if query.min_length or query.shortest <= 2 or query.is_crossword or query.rack.dice:
        return []
    return _spell(replace(query, min_length=2), lexicon, longest=2)[0]


def _fitting(query: Query, lexicon: Lexicon) -> list[str]:
    """Every word of the pattern's shape."""
    squares = query.pattern.replace("*", "")
    letters, matches = Counter(squares.replace(GAP, "")), compile_pattern(query.pattern).match
    words: list[str] = []
    for shelf in shelves(lexicon):
        is_longer = shelf.length > len(squares) and "*" in query.pattern
        if shelf.length >= query.shortest and (is_longer or shelf.length == len(squares)):
            likely = _allowed(shelf, query) & shelf.having(letters)
            if query.through:
                likely = _containing(shelf, likely, [query.through])
            words += filter(matches, shelf.members(likely))
    return words


def _hands(query: Query) -> Iterator[_Hand]:
    """One hand for each way to use, or not use, the rack's longer faces."""
    rack = query.rack
    choices = [["", *(face for face in cube if len(face) > 1)] for cube in rack.cubes]
    for turned in product(*choices):
        letters = rack.letters + query.table_letters + "".join(turned)
        cubes = [
            "".join(face for face in cube if len(face) == 1)
            for cube, long_face in zip(rack.cubes, turned, strict=True)
            if not long_face
        ]
        pieces = [piece for piece in (query.through, *turned) if piece]
        yield _Hand(Counter(letters), cubes, pieces, len(letters) + len(cubes) + rack.blanks)


def _search(shelf: Shelf, hands: list[_Hand], query: Query) -> list[_Spelled]:
    """What each hand spells that no earlier hand does."""
    allowed, values = _allowed(shelf, query), query.game.values
    blanks, spelled = query.rack.blanks, []
    for hand in hands:
        words = _containing(shelf, allowed, hand.pieces) if hand.pieces else allowed
        needs: Iterable[Need] = shelf.needs_beyond(hand.letters)
        if hand.cubes:
            # Dear letters get the cubes, so that blanks, which score nothing, take cheap ones.
            dearest_first = sorted(needs, key=lambda need: -values.get(need[0], 0))
            needs = unmet_needs(dearest_first, hand.cubes, words, blanks)
            words ^= words & more_than(blanks, needs)
        else:
            words ^= words & shelf.lacking(hand.letters, blanks)
        allowed ^= words
        spelled.append(_Spelled(shelf, words, needs))
    return spelled


def _allowed(shelf: Shelf, query: Query) -> int:
    words = shelf.everything if query.tier >= RARE else shelf.within(query.tier)
    return words if query.include_blocked else words ^ (words & shelf.blocked)


def _containing(shelf: Shelf, words: int, pieces: list[str]) -> int:
    words &= shelf.having(dict.fromkeys("".join(pieces).replace(GAP, ""), 1))
    if not words or len(pieces) == len(pieces[0]) == 1:
        return words
    matches = compile_pattern(f"*{pieces[0]}*").match
    fitting = filter(matches, shelf.members(words))
    return shelf.word_set({w for w in fitting if len(pieces) == 1 or cover(w, pieces) is not None})
