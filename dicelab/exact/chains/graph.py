"""Which states lead to which, whatever the chances."""

from collections.abc import Iterable, Mapping

Links = Mapping[int, Iterable[int]]


def distances(start: int, links: Links) -> dict[int, int]:
    """The fewest links from the start to each state that it leads to."""
    found, waiting = {start: 0}, [start]
    for state in waiting:
        for target in links.get(state, ()):
            if target not in found:
                found[target] = found[state] + 1
                waiting.append(target)
    return found


def components(links: Links) -> list[list[int]]:
    """The largest sets of states that all lead to one another, each before those it leads to.

    This is the path-based search for strongly connected components. A target that has no links
    of its own is in none.

    >>> components({1: [2], 2: [3], 3: [2, 4]})
    [[1], [2, 3]]
    """
    if all(min(targets) >= state for state, targets in links.items()):
        return [[state] for state in sorted(links)]
    found: list[list[int]] = []
    unplaced = set(links)
    path: list[int] = []  # the states that have been met and are not yet placed
    depths: dict[int, int] = {}
    roots: list[int] = []  # the depths at which a component may begin
    searches = [(-1, iter(links))]
    while searches:
        depth, targets = searches[-1]
        for target in filter(unplaced.__contains__, targets):
            if target not in depths:
                depths[target] = len(path)
                roots.append(len(path))
                searches.append((len(path), iter(links[target])))
                path.append(target)
                break
            while roots[-1] > depths[target]:
                roots.pop()
        else:
            searches.pop()
            if roots and roots[-1] == depth:
                found.append(path[roots.pop() :])
                unplaced.difference_update(found[-1])
                del path[depth:]
    return found[::-1]
