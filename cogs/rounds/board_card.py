"""A round's board message as it changes: the countdown, who is playing, and the last seconds."""

from bot.chat.cards import text
from bot.chat.cards import times as clock
from bot.chat.cards.card import Card
from bot.games.rounds.playing.scene import Runner, Scene
from bot.games.rounds.wording import how_to_play, team_name, title
from cogs.rounds.cards import _board, entry_buttons, progress
from core.games.rounds.modes import Mode
from core.i18n import mark, tr
from core.language import Language

TYPE_HERE = mark("Type your words right here.")
WARNING = mark("⏰ **30 seconds left!**")
_RUNNERS_LIMIT = _TEAM_WORDS_LIMIT = 400
_NAME_LIMIT = 14


async def scene_card(
    scene: Scene, *, offer_dm: bool, note: str = "", usual: Language | None = None
) -> Card:
    """`usual` is the venue's language, so that a round in another can say so."""
    round_ = scene.round
    if not scene.is_revealed:
        ready = tr(
            "**Get ready!** The tiles come in a few seconds, at {time}.",
            time=clock.time_of_day(round_.started_at),
        )
        return Card(
            f"## {title(round_, usual)}\n{ready}",
            _line_up(scene),
            f"-# {how_to_play(round_)}",
            entry_buttons(round_),
        )
    when = clock.ends(round_.ends_at)
    if scene.seconds_left <= 0:
        when = f"⏰ {tr('**Time!** Send what you have typed.')}"
    elif scene.is_ending:
        when = f"⏰ **{tr('Under 30 seconds left!')}**\n{when}"
    return await _board(round_, note, when, _standing(scene), offer_dm, usual)


def _standing(scene: Scene) -> str:
    lines = []
    if scene.round.mode is Mode.COOP:
        lines.append(progress(scene.round, len(scene.team_words)))
        language = scene.round.language
        words = text.veiled(scene.team_words, language.blocklist, language)
        lines.append(text.listed(words, _TEAM_WORDS_LIMIT))
    if scene.runners and not scene.round.is_attempt:
        lead = f"🏁 {tr('Points:')}" if scene.round.mode is Mode.RACE else f"👥 {tr('Words:')}"
        if teams := _teams(scene):
            lines += [lead, *(_team_line(team, members) for team, members in teams.items())]
        else:
            lines.append(f"{lead} {_runners(scene.runners)}")
    lines.append(_pars(scene))
    return "\n".join(filter(None, lines))


def _line_up(scene: Scene) -> str:
    def names(runners: list[Runner]) -> str:
        return text.listed([text.name(each.name, _NAME_LIMIT) for each in runners], _RUNNERS_LIMIT)

    if teams := _teams(scene):
        return "\n".join(
            f"**{text.with_colon(team_name(team))}** {names(members)}"
            for team, members in teams.items()
        )
    return _pars(scene) or (f"👥 {names(scene.runners)}" if scene.runners else "")


def _teams(scene: Scene) -> dict[int, list[Runner]]:
    teams = sorted({runner.team for runner in scene.runners} - {0})
    return {team: [runner for runner in scene.runners if runner.team == team] for team in teams}


def _team_line(team: int, members: list[Runner]) -> str:
    return f"{team_name(team)} **{sum(map(_number, members))}** ({_runners(members)})"


def _pars(scene: Scene) -> str:
    pars = [f"{text.name(r.name, _NAME_LIMIT)} **{r.par}**" for r in scene.runners if r.par]
    return f"🎯 {tr('Par, in points:')} {text.listed(pars, _RUNNERS_LIMIT, ' · ')}" if pars else ""


def _runners(runners: list[Runner]) -> str:
    shown = [f"{text.name(each.name, _NAME_LIMIT)} **{_number(each)}**" for each in runners]
    return text.listed(shown, _RUNNERS_LIMIT, " · ")


def _number(runner: Runner) -> int:
    return runner.words if runner.points is None else runner.points
