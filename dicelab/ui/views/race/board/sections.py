"""The board question's folded sections."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, tables
from dicelab.ui.render.numbers import decimal, percent, several, share
from dicelab.ui.render.tables import exact_table
from dicelab.ui.state.page import Page
from dicelab.ui.views.race.board import charts, wording
from dicelab.ui.views.race.board.calculations import savings
from dicelab.ui.views.race.board.entries import Entry
from dicelab.ui.views.race.settings import THROWS


def _columns(entries: Sequence[Entry], alone: str) -> list[str]:
    return [each.throw.name for each in entries] if len(entries) > 1 else [alone]


def where(page: Page, entries: Sequence[Entry]) -> None:
    widgets.slider(page, THROWS, "After this many throws", name="throws_shown")
    positions = [each.position for each in entries if each.position]
    if len(positions) < len(entries):
        show.say(wording.NO_POSITION)
        return
    named = [each.throw if len(entries) > 1 else None for each in entries]
    headings = list(map(wording.where_heading, positions, named))
    side_by_side(charts.squares(entries, positions), "squares", headings)
    goal = entries[0].board.goal
    squares = sorted({square for at in positions for square in at.unfinished})
    squares += [goal] * any(at.finished for at in positions)
    rows = (
        [f"{square:,} (home)", *(percent(at.finished) for at in positions)]
        if square == goal
        else [f"{square:,}", *(share(at.unfinished.get(square, 0), at.out_of) for at in positions)]
        for square in tables.on_page(squares, widgets.table_page(page, len(squares)))
    )
    show.html(markup.table("Squares", ["Square", *_columns(entries, "Chance")], rows))


def first(entries: Sequence[Entry]) -> None:
    show.say(
        "Two players are equally likely to need fewer throws than each other. Going first matters "
        "only when both need the same number, for then the first player gets home first. "
        "So the longer and more varied the games, the less it is worth."
    )
    players = [each.players for each in entries if each.players]
    if len(players) < len(entries):
        show.say(wording.NO_PLAYERS)
        return
    chances = {
        "The first player wins": [each.first for each in players],
        "The second player wins": [each.second for each in players],
        "Neither ever finishes": [(1 - each.length.finish_chance) ** 2 for each in entries],
    }
    rows = ([name, *(percent(p, 4) for p in row)] for name, row in chances.items() if any(row))
    show.html(markup.table("Going first", ["Result", *_columns(entries, "Chance")], rows))
    show.note("Tokens do not knock each other off. ", wording.bound(entries) or "These are exact.")


def jumps(entries: Sequence[Entry]) -> None:
    shown = entries[0]
    leads_to = shown.board.jumps
    if not leads_to:
        show.say("This board has none yet. Tap two squares to add one, or type a board.")
        return
    if (mean := shown.length.expected_throws) is None:
        show.say("This board may never finish, so it has no average length for them to change.")
        return
    saved = computed("Taking each one away", savings, shown.throw.chances, shown.board, mean)
    ranked = sorted(saved, key=lambda start: (saved[start] is not None, -abs(saved[start] or 0)))
    rows = ([_jump(at, leads_to[at]), _effect(saved[at], leads_to[at] > at)] for at in ranked)
    whose = f", for “{shown.throw.name}”" * (len(entries) > 1)
    show.say(f"What each does to the average game, against the same board without it{whose}.")
    show.html(markup.table("Snakes and ladders", ["Snake or ladder", "Throws"], rows))


def _jump(start: int, end: int) -> str:
    return f"{'Ladder' if end > start else 'Snake'} from {start:,} to {end:,}"


def _effect(saved: Fraction | None, is_ladder: bool) -> str:
    if saved is None:
        return "Without it, a game may never end"
    if not saved:
        return "No change"
    effect = f"{'Saves' if saved > 0 else 'Adds'} {decimal(abs(saved), 2)}"
    if (saved > 0) == is_ladder:
        return effect
    return markup.tag("strong", f"{effect}: {'it is a hindrance' if is_ladder else 'it helps'}!")


def fractions(entries: Sequence[Entry]) -> None:
    for title, each in zip(_columns(entries, "Figure"), entries):
        race = each.length
        averages = {"Average throws": race.expected_throws} if race.expected_throws else {}
        chances = {}
        if at := each.position:
            chances[f"Home within {several(at.throws, 'throw')}"] = at.finished
        if race.never_finishes:
            chances["Ever home"] = race.finish_chance
        if each.players and not each.players.error:
            chances["The first player wins"] = each.players.first
        show.html(exact_table(title, averages, chances))
    if note := wording.bound(entries):
        show.note(note)
