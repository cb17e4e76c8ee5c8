"""Accuracies, medals, and the verdict on a hand."""

from hearts.engine.cards import Cards
from hearts.engine.round import Round
from hearts.i18n.translator import Translator
from hearts.player.move_grades import HandMarks
from hearts.ui.markup import Content, Html, button, card_face, h, icon, join, spoken
from hearts.ui.messages import ReviewMistake


def medal(content: Content, label: str, metal: int = 1) -> Html:
    """Return a medal with `content` on it. `metal` is 1 for gold, 2 for silver, 3 for bronze."""
    art = h("svg", h("use", href="#medal"), viewBox="-60 -60 120 120", aria_hidden="true")
    style = f"emblem medal metal-{metal}"
    return h("span", art, h("b", content), class_=style, role="img", aria_label=label)


def accuracy_chip(accuracy: int | None, words: Translator) -> Html:
    """Return a small badge with an accuracy, or an ellipsis until it is known."""
    if accuracy is None:
        return h("span", "…", spoken(words("grade.working")), class_="chip")
    return h("span", str(accuracy), class_="chip")


def verdict(played: Round, marks: HandMarks | None, is_last: bool, words: Translator) -> Html:
    """Return one sentence on how a hand was played, which leads to its costliest mistake.

    `is_last` labels it as the last hand's, since on a final sheet it could be taken for the game's.
    """
    if not marks:
        return h("div", h("p", words("grade.working")), class_="verdict-on-hand")
    each = zip(moves_with_steps(played, words.viewer), marks.marks, strict=False)
    mistakes = [(mark.cost or 0, step) for (step, _), mark in each if mark.better]
    label = f"{words('sheet.last_hand')} " if is_last else ""
    sentence = h("p", label, words("sheet.no_mistakes"))
    if mistakes:
        _, step = max(mistakes)
        text = label + words("sheet.see_trick" if step else "sheet.see_pass", number=step)
        sentence = button(text, ReviewMistake(step), id="see-mistake")
    figure = h("b", str(marks.accuracy), data_accuracy=marks.accuracy)
    helped = f" · {words('grade.helped')}" if marks.helped else ""
    return h(
        "div",
        sentence,
        h("p", words("grade.accuracy_is"), " ", figure, helped, class_="figure"),
        class_="verdict-on-hand",
    )


def moves_with_steps(played: Round, seat: int) -> list[tuple[int, Cards]]:
    """Return a seat's pass and plays, each with its step in the review."""
    cards = (frozenset({card}) for player, card in played.plays if player == seat)
    passes = [(0, played.passes[seat])] if played.passes[seat] else []
    return passes + list(enumerate(cards, 1))


def move_comparison(made: Cards, better: Cards, words: Translator) -> Html:
    """Return the cards chosen beside the better ones, leaving out any that are in both."""

    def side(cards: Cards, key: str, look: str) -> Html:
        faces = (card_face(card, words.spoken(card), look) for card in sorted(cards))
        return h("span", h("span", faces, class_=f"of-{len(cards)}"), words(key))

    played = side(made - better, "review.pass" if len(made) > 1 else "review.played", "")
    parts = played, icon("right"), side(better - made, "review.better", "better")
    return h("span", parts, class_="contrast")


def achievements_line(names: tuple[str, ...], words: Translator) -> Html:
    """Return the line that lists newly earned achievements, or nothing if there are none."""
    listed = words.listed([words(f"achievement.{name}") for name in names])
    return (
        h("p", icon("crown"), words("grade.achieved", list=listed), class_="achieved")
        if names
        else join()
    )
