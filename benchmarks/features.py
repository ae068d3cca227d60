"""Each request, right after an edit, at names chosen at random."""

import random
import re
from statistics import median, quantiles

from benchmarks.requests import requests_at
from benchmarks.subjects import Stopwatch, Subject, loops, print_table, without_comments


def _times(subject: Subject, rounds: int) -> dict[str, list[float]]:
    lines = without_comments(subject.text).split("\n")
    names = [
        (number, word.start() + 1) for number, line in enumerate(lines) for word in re.finditer(r"\b[a-zA-Z]\w+", line)
    ]
    chance, watch = random.Random(0), Stopwatch()
    with subject.opened() as (client, uri):
        # The first use of a feature loads it, and the first search of the workspace builds the index.
        for method, params in requests_at(uri, *loops(subject.text)[0]).items():
            client.reply_to(method, params)
        for line, column in chance.sample(names, rounds):
            end = len(lines[line])
            for method, params in requests_at(uri, line, column).items():
                with watch(method.removeprefix("textDocument/")):
                    client.replace(uri, line, end, end, " ")
                    client.reply_to(method, params)
                client.replace(uri, line, end, end + 1, "")
                client.wait_checked(uri)
    return watch.times


def features(small: Subject, large: Subject, rounds: int = 60) -> None:
    both = [_times(subject, rounds) for subject in (small, large)]
    rows = [
        (name, *(figure for times in both for figure in (median(times[name]), quantiles(times[name], n=20)[-1])))
        for name in both[0]
    ]
    print_table(("After an edit, ms", "small, median", "small, 95%", "large, median", "large, 95%"), rows)
