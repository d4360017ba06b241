"""How every front end names and explains a round. Whoever shows a constant passes it to `tr`."""

from core.games.rounds.computer import ComputerLevel
from core.games.rounds.modes import Mode
from core.games.rounds.round import Origin, Round, RoundKind
from core.games.shared.wording import two_tile_letters
from core.i18n import mark, tr, trn
from core.language import Language

GAME_NAMES = {
    RoundKind.BOGGLE: mark("Boggle"),
    # Translators: the game of making words from seven jumbled letters.
    RoundKind.SCRAMBLE: mark("Scramble"),
    RoundKind.DAILY: mark("Daily board"),
    RoundKind.DUEL: mark("Duel"),
}
MODE_NAMES = {
    # Translators: this and the next four are modes of scoring.
    Mode.CLASSIC: mark("Classic"),
    Mode.RACE: mark("Race"),
    Mode.COOP: mark("Co-op"),
    Mode.FRIENDLY: mark("Friendly"),
    Mode.HANDICAP: mark("Handicap"),
}
COMPUTER_NAMES = {
    ComputerLevel.EASY: mark("against the easy computer"),
    ComputerLevel.MEDIUM: mark("against the medium computer"),
    ComputerLevel.HARD: mark("against the hard computer"),
    ComputerLevel.MATCH: mark("against the matching computer"),
}
RECORD_LABELS = {
    ComputerLevel.EASY: mark("Easy computer"),
    ComputerLevel.MEDIUM: mark("Medium computer"),
    ComputerLevel.HARD: mark("Hard computer"),
    ComputerLevel.MATCH: mark("Matching computer"),
}
_TEAMS = (
    ("🦊", mark("Foxes")),
    ("🦉", mark("Owls")),
    ("🐸", mark("Frogs")),
    ("🐳", mark("Whales")),
)
MODE_RULES = {
    Mode.CLASSIC: mark("Words that someone else also finds score nothing."),
    Mode.RACE: mark("Only the first to find a word scores it."),
    Mode.COOP: mark("Reach the goal together."),
    Mode.FRIENDLY: mark("Every word scores, and double if nobody else finds it."),
    Mode.HANDICAP: mark("Every word scores. Beat your par, the points you usually get, to win."),
}
TEAM_RULE = mark("A team shares one list, and only other teams can cancel its words.")


def team_name(team: int) -> str:
    sign, name = _TEAMS[team - 1]
    return f"{sign} {tr(name)}"


def when_revealed(attempt: Round) -> str:
    if attempt.duel_id:
        return tr("The result comes when you have both played.")
    return tr("The words you missed stay secret until the day ends.")


def say_record(wins: int, losses: int) -> str:
    return tr("won {wins}, lost {losses}", wins=wins, losses=losses)


def title(round_: Round, usual: Language | None = None) -> str:
    """Given the venue's `usual` language, it names the round's if that is another."""
    parts = [tr(GAME_NAMES[RoundKind.DUEL if round_.duel_id else round_.game])]
    if usual and round_.language != usual:
        parts.append(round_.language.name)
    if round_.mode is not Mode.CLASSIC:
        parts.append(tr(MODE_NAMES[round_.mode]))
    if round_.against and round_.mode is not Mode.COOP:
        parts.append(tr(COMPUTER_NAMES[round_.against]))
    if round_.match_length > 1:
        parts.append(
            tr("round {number} of {total}", number=round_.match_round, total=round_.match_length)
        )
    return " · ".join(parts)


def how_to_play(round_: Round) -> str:
    shortest = round_.scoring.min_length
    if round_.game is RoundKind.SCRAMBLE:
        rules = [
            tr("Make words of {shortest}+ letters from these letters.", shortest=shortest),
            tr("One everyday word uses them all."),
        ]
    else:
        rules = [tr("Make words of {shortest}+ letters from touching tiles.", shortest=shortest)]
    if pairs := two_tile_letters(round_.language):
        rules.append(pairs)
    if round_.game is not RoundKind.DAILY:
        rules.append(tr(MODE_RULES[round_.mode]))
    if round_.teams:
        rules.append(tr(TEAM_RULE))
    if round_.penalty:
        rules.append(
            trn(
                "A wrong guess costs {count} point.",
                "A wrong guess costs {count} points.",
                round_.penalty,
            )
        )
    if round_.origin is Origin.HIDING:
        rules.append(tr("A chosen word is hidden here."))
    if not round_.is_dealt:
        rules.append(tr("Just for fun: it counts on no leaderboard."))
    return " ".join(rules)
