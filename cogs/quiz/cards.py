"""A quiz's question, and its answer with the running score."""

from discord import ui

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card
from bot.chat.cards.times import due
from bot.games.quiz.service import Reveal, Tally
from core.games.quiz.rules import POINTS
from core.games.quiz.turns import Quiz, Turn
from core.games.shared.wording import say_points
from core.i18n import tr, trc, trn
from core.language import Language
from core.tools.define.definition import wiktionary_url

VOTERS_LIMIT = 600
_TALLIES_SHOWN = 10
_WINNERS_LIMIT = 120


def question_card(quiz: Quiz, usual: Language) -> Card:
    choices = [button(w.upper(), "vote", quiz.id, n) for n, w in enumerate(quiz.question.words)]
    turn, heading = quiz.turn, tr("Real or fake?")
    if turn.questions > 1:
        heading = tr("Real or fake? {number} of {total}", number=turn.number, total=turn.questions)
    if quiz.language != usual:
        heading += f" · {quiz.language.name}"
    return Card(
        f"## {heading}\n" + tr("One is a real word. I made up the others."),
        choices[:2],
        choices[2:],
        # Translators: {when} is as in “in 20 seconds, at 16:20:30”. It is the bot that answers.
        "-# " + tr("Votes are secret. Answer {when}.", when=due(quiz.ends_at)),
    )


def reveal_card(quiz: Quiz, reveal: Reveal) -> Card:
    turn, language = quiz.turn, quiz.language
    spelt, lines = language.spelling(reveal.answer), []
    for word, voters in reveal.voters.items():
        names = text.listed([text.name(name) for name in voters], VOTERS_LIMIT)
        if word == reveal.answer:
            winners = tr("+{points} to {names}", points=POINTS, names=names)
            # Translators: nobody chose the real word.
            lines.append(f"✅ **{spelt}** · " + (winners if voters else tr("nobody!")))
        else:
            # Translators: a fake word fooled these players.
            fooled = tr("fooled {names}", names=names)
            lines.append(f"❌ {word} · {fooled}" if voters else f"❌ {word}")
    # Translators: “Another” asks for another question.
    again = tr("Play again") if turn.questions > 1 else trc("quiz", "Another")
    onward = (
        main_button(again, "quiz", turn.questions, language.code)
        if turn.is_last
        else main_button(tr("Next question"), "quiz_next", quiz.id)
    )
    meaning = (
        button(tr("Meaning"), "meanings", reveal.answer)
        if language.has_meanings
        else ui.Button(label=tr("Wiktionary"), url=wiktionary_url(spelt, language))
    )
    return Card(
        "## " + tr("{word} is real", word=spelt.upper()),
        reveal.meaning and text.plain(reveal.meaning),
        "\n".join(lines),
        _running_score(turn, reveal.tallies) if turn.questions > 1 else None,
        [None if turn.is_last and reveal.is_hosted else onward, meaning],
    )


def _running_score(turn: Turn, tallies: list[Tally]) -> str:
    lines = [
        f"{text.medal(place, points)} {text.name(name)} · {say_points(points)}"
        for place, name, points in tallies[:_TALLIES_SHOWN]
    ]
    if more := len(tallies) - len(lines):
        lines.append("-# " + trn("and {count} more", "and {count} more", more))
    return "\n".join([f"### {_state_of_play(turn, tallies)}", *lines])


def _state_of_play(turn: Turn, tallies: list[Tally]) -> str:
    if not turn.is_last:
        # Translators: the score after so many questions.
        return tr("After {number} of {total}", number=turn.number, total=turn.questions)
    if len(tallies) == 1:
        right = tallies[0].points // POINTS
        return trn(
            "{count} of {total} right", "{count} of {total} right", right, total=turn.questions
        )
    winners = [text.name(name) for place, name, points in tallies if place == 1 and points]
    if len(winners) > 1:
        return tr("{names} tie!", names=text.listed(winners, _WINNERS_LIMIT))
    return tr("{name} wins!", name=winners[0]) if winners else tr("Nobody scored")
