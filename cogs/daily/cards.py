"""The daily games' messages. Until a day has closed, none shows a tile, clue or missed word."""

from collections.abc import Mapping

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card
from bot.chat.cards.pages import page_of, paginate
from bot.chat.cards.times import due
from bot.games.daily.results import ClosedDay, DailyPost, DayResults, MyDay, Yesterday
from bot.games.rounds.finished.results import Results
from bot.games.rounds.wording import when_revealed
from cogs.daily.tables import BOARD, HUNT, PUZZLE, Table, Titles, overall, tables, top
from cogs.league.cards import champion_text, recap_text
from cogs.puzzle.cards import result
from cogs.rounds.cards import LIST_LIMIT
from core.games.daily.puzzle_week import puzzle_kind
from core.games.hunt.rules import rank
from core.games.puzzle.attempt import Outcome
from core.games.puzzle.model import Level
from core.games.shared.day import Daily, Streak
from core.games.shared.places import places
from core.games.shared.wording import say_points
from core.i18n import mark, percentage, tr, trn
from core.language import Language

_PLACES_POSTED = 5
_LEADERS_SHOWN = 3
_PLACES_YESTERDAY = 10
_LINES_A_PAGE = 24
_MISSED_LIMIT = 50
_SQUARES = 12
"""As many as fit on one line of a phone."""
_PUZZLE_AHEAD = {
    # Translators: this and the next two describe a puzzle, which is played against the clock.
    Level.EASY: mark("{size}×{size} easy, timed"),
    Level.MEDIUM: mark("{size}×{size} medium, timed"),
    Level.HARD: mark("{size}×{size} hard, timed"),
}


def _title(daily: Daily) -> str:
    # Translators: the heading of one day's three games.
    return tr("Daily · {day}", day=text.day(daily.day))


def _spelt(daily: Daily, words: list[str]) -> list[str]:
    return list(map(daily.language.spelling, words))


def _change_of_language(daily: Daily, following: Language | None) -> str | None:
    if following is None or following == daily.language:
        return None
    return "🌐 " + tr(
        "Today's words are in {language}. From the next day on they are in {following}.",
        language=daily.language.label,
        following=following.label,
    )


def _standing(points: Mapping[int, int], user_id: int) -> str:
    # Translators: a place in a table, as in “3rd of 8”.
    return tr("#{place} of {players}", place=places(points)[user_id], players=len(points))


def _board_line(standings: DayResults, user_id: int, share: float | None) -> str | None:
    points = {score.user_id: score.points for score in standings.board}
    if user_id not in points:
        return None
    found = (
        ""
        if share is None
        else " · " + tr("{share} of the well-known words", share=percentage(share))
    )
    return f"{say_points(points[user_id])}{found} · {_standing(points, user_id)}"


def _puzzle_line(standings: DayResults, user_id: int) -> str | None:
    for attempt in standings.puzzle:
        if attempt.user_id == user_id:
            if attempt.outcome is Outcome.SOLVED:
                return tr("solved · {result}", result=result(attempt))
            return tr("in progress") if attempt.outcome is Outcome.PLAYING else tr("gave up")
    return None


def _hunt_line(standings: DayResults, user_id: int) -> str | None:
    points = {score.user_id: score.points for score in standings.hunt}
    for user, _, found, total in standings.hunt:
        if user == user_id:
            done = trn("{found} of {count} word", "{found} of {count} words", total, found=found)
            return f"{done} · {rank(found, total)} · {_standing(points, user)}"
    return None


def streak_line(streak: Streak, *, in_full: bool = True) -> str | None:
    if not streak.current:
        return None
    line = "🔥 " + trn("{count}-day streak", "{count}-day streak", streak.current)
    if in_full and streak.is_forgiven:
        return f"{line} · {tr('yesterday is forgiven if you play today')}"
    if in_full and streak.has_spare:
        return f"{line} · {tr('one missed day will be forgiven')}"
    return line


def _server_streak_line(streak: Streak) -> str | None:
    """One day is no streak yet, and would only repeat the first player's own."""
    if streak.current < 2:
        return None
    return "🤝 " + trn("Server streak: {count} day", "Server streak: {count} days", streak.current)


def _leaders(by_game: Mapping[Titles, Table]) -> list[str]:
    return [
        "\n".join([f"**{tr(game.leaders)}**", *top(table, _LEADERS_SHOWN)])
        for game, table in by_game.items()
        if table
    ]


def _has_more(by_game: Mapping[Titles, Table], most: int) -> bool:
    return any(len(table) > most for table in by_game.values())


def hub_card(mine: MyDay, user_id: int) -> Card:
    standings = mine.results
    size, level = puzzle_kind(standings.daily)
    day, by_game = standings.daily.day.toordinal(), tables(standings, closed=False)
    unscored = tr("no words") if mine.tried_board else tr(BOARD.line)
    board = _board_line(standings, user_id, mine.share) or (
        tr("in progress") if mine.is_playing else unscored
    )
    puzzle, hunt = _puzzle_line(standings, user_id), _hunt_line(standings, user_id)
    kind = tr(_PUZZLE_AHEAD[level], size=size)
    lines = [
        tr("**Board:** {status}", status=board),
        tr("**Puzzle:** {status}", status=puzzle or f"{tr(PUZZLE.line)} ({kind})"),
        tr("**Hunt:** {status}", status=hunt or tr(HUNT.line)),
        "🏆 " + tr("League today: {points}", points=say_points(mine.league_points))
        if mine.league_points
        else None,
        streak_line(mine.streak),
        _server_streak_line(standings.streak),
        _change_of_language(standings.daily, mine.next_language),
    ]
    return Card(
        f"## {_title(standings.daily)}",
        "\n".join(filter(None, lines)),
        [
            button(tr("Your board"), "daily_board", day)
            if mine.tried_board
            else main_button(tr("Play the board"), "daily_board", day),
            button(tr("Your puzzle"), "daily_puzzle", day)
            if puzzle
            else main_button(tr("Play the puzzle"), "daily_puzzle", day),
            button(tr("Your hunt"), "hunt") if hunt else main_button(tr("Play the hunt"), "hunt"),
        ],
        *_leaders(by_game),
        # Translators: {when} is as in “in 5 hours, at 00:00:00”.
        "-# " + tr("New games {when}.", when=due(standings.daily.closes_at)),
        [
            button(tr("Share"), "daily_share") if user_id in standings.names else None,
            button(tr("Everyone"), "daily_all", 0) if _has_more(by_game, _LEADERS_SHOWN) else None,
            button(tr("Yesterday"), "daily_last"),
            button(tr("Stop reminders"), "remind_off")
            if mine.is_reminded
            else button(tr("Remind me"), "remind"),
            button(tr("All games"), "help_games") if not mine.streak.best else None,
        ],
    )


def undealt_card(reason: str) -> Card:
    return Card(text.plain(reason), [button(tr("Yesterday"), "daily_last")])


def result_card(results: Results) -> Card:
    mine = results.standings[0] if results.standings else None
    found, total = len(results.found & results.listed), len(results.listed)
    points = mine.points if mine else 0
    summary = trn(
        "You found {found} of {count} word.",
        "You found {found} of {count} words.",
        total,
        found=found,
    )
    if mine:
        summary = trn(
            "You found {found} of {count} word: {words}",
            "You found {found} of {count} words: {words}",
            total,
            found=found,
            words=text.listed(list(map(results.round.language.spelling, mine.words)), LIST_LIMIT),
        )
    return Card(
        "## " + trn("Daily board: {count} point", "Daily board: {count} points", points),
        summary,
        "-# " + when_revealed(results.round),
        [
            button(tr("Share"), "daily_share") if mine else None,
            button(tr("Coach"), "coach", results.round.id),
            main_button(tr("Today's games"), "daily"),
        ],
    )


def share_card(
    standings: DayResults,
    user_id: int,
    streak: Streak,
    words: list[str],
) -> Card:
    """A square for each of the longest words, coloured by its length."""
    board, puzzle = _board_line(standings, user_id, None), _puzzle_line(standings, user_id)
    hunt = _hunt_line(standings, user_id)
    squares = "".join("⬜⬜⬜⬜⬜🟨🟧🟥🟪"[min(len(word), 8)] for word in words[:_SQUARES])
    legend = tr("A square for each word, from ⬜ short to 🟪 long.")
    lines = [
        f"**{text.name(standings.names[user_id])}** · {_title(standings.daily)}",
        board and tr("Board: {result}", result=board) + f"\n{squares}\n-# {legend}",
        puzzle and tr("Puzzle: {result}", result=puzzle),
        hunt and tr("Hunt: {result}", result=hunt),
        streak_line(streak, in_full=False),
    ]
    return Card("\n".join(filter(None, lines)), [main_button(tr("Play today's games"), "daily")])


def everyone_card(standings: DayResults, page: int, *, closed: bool) -> Card:
    pages = [""]
    for game, table in tables(standings, closed=closed).items():
        for row, line in enumerate(table.values()):
            if pages[-1].count("\n") >= _LINES_A_PAGE:
                pages.append("")
            pages[-1] += f"**{tr(game.name)}**\n" * (not row or not pages[-1]) + f"{line}\n"
    shown, turning = page_of(pages, page, "daily_last_all" if closed else "daily_all")
    back = button(tr("Yesterday"), "daily_last") if closed else button(tr("Today's games"), "daily")
    return Card(f"## {tr('Everyone')} · {text.day(standings.daily.day)}", shown, turning, [back])


def yesterday_card(last: Yesterday, viewer: int) -> Card:
    standings, by_game = last.results, tables(last.results, closed=True)

    def section(game: Titles, *notes: str) -> str:
        table = top(by_game[game], _PLACES_YESTERDAY, viewer) or [tr("Nobody scored.")]
        return "\n".join([f"**{tr(game.name)}**", *table, *notes])

    def missed(game: Titles, words: list[str]) -> str:
        if not last.has_word_list:
            return "-# " + tr(
                "I no longer have the word list for {language}.",
                language=standings.daily.language.label,
            )
        if not words:
            return tr("You missed nothing!")
        listed = text.listed(_spelt(standings.daily, words), _MISSED_LIMIT)
        if viewer in by_game[game]:
            return tr("You missed: {words}", words=listed)
        return tr("Best words: {words}", words=listed)

    answer = last.puzzle_answer
    has_more = _has_more(by_game, _PLACES_YESTERDAY)
    return Card(
        f"## {_title(standings.daily)}",
        section(BOARD, missed(BOARD, last.missed)),
        section(PUZZLE, tr("The answer:"), text.grid(answer)) if answer else None,
        section(HUNT, missed(HUNT, last.hunt_missed)) if last.hunt_board else None,
        [
            button(tr("Coach"), "coach", last.attempt) if last.attempt else None,
            button(tr("Missed words"), "daily_missed", 0)
            if last.missed or last.hunt_missed
            else None,
            button(tr("Everyone"), "daily_last_all", 0) if has_more else None,
            button(tr("Today's games"), "daily"),
        ],
    )


def missed_card(last: Yesterday, page: int) -> Card:
    daily = last.results.daily
    games = (BOARD, daily.board, last.missed), (HUNT, last.hunt_board, last.hunt_missed)
    groups = [
        (f"**{tr(game.name)}**\n{text.grid(board)}", _spelt(daily, words))
        for game, board, words in games
        if board
    ]
    shown, turning = page_of(paginate(groups), page, "daily_missed")
    return Card(
        "## " + tr("You missed · {day}", day=text.day(daily.day)),
        shown,
        turning,
        [button(tr("Yesterday"), "daily_last")],
    )


def _today_so_far(standings: DayResults, most: int) -> str:
    table = overall(standings, most) or [tr("Nobody has played yet. Be the first!")]
    lines = [f"**{tr('Points today')}**", *table, _server_streak_line(standings.streak)]
    return "\n".join(filter(None, lines))


def _closed_day(last: ClosedDay) -> str:
    daily = last.results.daily
    day, best = text.day(daily.day), ", ".join(_spelt(daily, last.best_words))
    podium = overall(last.results, _LEADERS_SHOWN)[:_LEADERS_SHOWN]
    lines = [f"**{day}**", *podium] if podium else [tr("Nobody scored on {day}.", day=day)]
    return "\n".join([*lines, *[tr("Best words: {words}", words=best)] * bool(best)])


def post_card(post: DailyPost) -> Card:
    """On a Monday the week's recap takes the place of yesterday's table, to keep to one screen."""
    today, last = post.today.daily, post.yesterday
    games = (
        f"{game.icon} {text.with_colon(tr(game.name))} {tr(game.line)}"
        for game in (BOARD, PUZZLE, HUNT)
    )
    looking_back = _closed_day(last) if last and last.results.names else None
    return Card(
        "\n".join([f"## {_title(today)}", *(f"-# {line}" for line in games)]),
        _change_of_language(today, post.next_language),
        champion_text(post.champion.title, post.champion.names) if post.champion else None,
        recap_text(post.recap) if post.recap else None,
        _today_so_far(post.today, _LEADERS_SHOWN if post.recap else _PLACES_POSTED),
        [
            main_button(tr("Play today's games"), "daily"),
            button(tr("Yesterday"), "daily_last") if looking_back or post.recap else None,
        ],
        None if post.recap else looking_back,
        notice=tr("The daily games for {day} are ready.", day=text.day(today.day)),
    )
