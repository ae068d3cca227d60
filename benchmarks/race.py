"""shadels beside slangd and slangc. Every step edits first and checks the answer, so a cached reply cannot win."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from statistics import median

from benchmarks import peer
from benchmarks.client import SHADELS, Client
from benchmarks.subjects import Stopwatch, Subject, loops, print_table

SLANGD = [sys.executable, "-S", peer.__file__, "slangd"]
SLANGC = [str(peer.BIN / "slangc"), "-no-codegen"]
_PYGLS_ALONE = "import gc, os; gc.disable(); import pygls.lsp.server; os._exit(0)"
_STARTS = 11


def _session(command: list[str], subject: Subject, rounds: int, watch: Stopwatch) -> float:
    """Returns the peak memory."""
    text = subject.text
    sites = loops(text)
    with watch("start to first answer"):
        client = Client(command, subject.root, subject.settings)
        uri = client.open(subject.path, text)
        assert client.at("hover", uri, *sites[0])
    for number in range(rounds):
        line, column = sites[number * len(sites) // rounds]
        name = f"zz{number}"
        with watch("edit to hover"):
            client.replace(uri, line, 0, 0, f"/*{name}*/")
            assert client.at("hover", uri, line, column + len(name) + 4)
        client.replace(uri, line, 0, len(name) + 4, " " * (number + 1))
        with watch("edit to completion"):
            client.replace(uri, line, 0, 0, "[]")
            answer = client.at("completion", uri, line, 1, context={"triggerKind": 2, "triggerCharacter": "["})
        assert any(item["label"] == "unroll" for item in (answer["items"] if isinstance(answer, dict) else answer))
        with watch("edit to diagnostics"):
            client.replace(uri, line, 1, 1, name)
            client.wait_diagnostics(uri, lambda found, name=name: any(name in each["message"] for each in found))
        client.replace(uri, line, 0, len(name) + 2 + number + 1, "")
    megabytes = client.megabytes()
    client.close()
    return megabytes


def _figures(watch: Stopwatch, megabytes: float) -> dict[str, float]:
    return {f"{step}, ms": median(times) for step, times in watch.times.items()} | {"peak memory, MB": megabytes}


def servers(subject: Subject, rounds: int = 9) -> None:
    racers, floor = [(SLANGD, Stopwatch()), ([*SHADELS, "serve"], Stopwatch())], Stopwatch()
    megabytes = [_session(command, subject, rounds, watch) for command, watch in racers]
    # In turns, so that a change in the machine's load falls on all alike.
    for _ in range(_STARTS - 1):
        for command, watch in racers:
            _session(command, subject, 0, watch)
        with floor("pygls"):
            _run([sys.executable, "-c", _PYGLS_ALONE])
    theirs, ours = (_figures(watch, peak) for (_, watch), peak in zip(racers, megabytes, strict=True))
    rows = [(name, theirs[name], ours[name], theirs[name] / ours[name]) for name in theirs]
    print_table((subject.path.name, "slangd", "shadels", "ratio"), rows)
    print(f"Importing pygls alone takes {median(floor.times['pygls']):.0f} ms.\n")


def _run(command: list[str]) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert not re.search("Traceback|internal-error", done.stderr + done.stdout), done.stderr


def command_line(small: Subject, large: Subject) -> None:
    watch = Stopwatch()
    for _ in range(2 * _STARTS - 1):
        for name, command in (
            ("slangc", [*SLANGC, str(small.path)]),
            ("shadels", [*SHADELS, "check", str(small.path)]),
        ):
            with watch(name):
                _run(command)
    flags = [f"-I{folder}" for folder in large.include_dirs]
    files = sorted(path for path in Path(large.root).rglob("*") if path.suffix in (".slang", ".slangh"))
    with watch("slangc on all"), ThreadPoolExecutor(cpu_count()) as pool:
        list(pool.map(_run, ([*SLANGC, *flags, "-lang", "slang", str(path)] for path in files)))
    for _ in range(3):
        with watch("shadels on all"):
            _run([*SHADELS, "check", *flags, str(large.root)])
    time = {name: median(times) for name, times in watch.times.items()}
    pairs = {
        f"{small.path.name}, ms": (time["slangc"], time["shadels"]),
        f"{len(files)} files, ms": (time["slangc on all"], time["shadels on all"]),
    }
    print_table(("check", "slangc", "shadels", "ratio"), [(name, a, b, a / b) for name, (a, b) in pairs.items()])
