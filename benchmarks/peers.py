"""Single algorithms, beside their peers where they have one. These read the home of the cold run."""

import shutil
import subprocess
import time
import zipfile
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from lxml import etree

from benchmarks.runs import metered, show
from congress_platform.answers.influence import stored_game
from congress_platform.answers.published import Release
from congress_platform.core.congresses import FIRST, LAST
from congress_platform.core.home import Home
from congress_platform.features.votes.ballots import read_ballots
from congress_platform.models.ideal_points.chambers import contested
from congress_platform.models.ideal_points.estimator import fit_ideal_points
from congress_platform.models.influence.equilibria import find_equilibria, whole_numbers
from congress_platform.simulation.archive import write_archive
from congress_platform.sources.billstatus import parse_bill
from congress_platform.sources.ingest import collector_paused
from congress_platform.studies.gingerich.hidden_votes import read_vote_list
from congress_platform.studies.influence import POLARITIES
from congress_platform.studies.plan import GINGERICH_VOTES
from congress_platform.timeline.record import Record

PAS2_ROWS = 2_000_000
PSCL = """library(pscl); votes <- as.matrix(read.table(commandArgs(TRUE)[1]))
    calls <- rollcall(votes, yea = 1, nay = -1, missing = 0, notInLegis = 9)
    spent <- system.time(capture.output(ideal(calls))); cat(spent[["elapsed"]])"""


def best_of(
    work: Callable[[], object], times: int = 3, clock: Callable[[], float] = time.perf_counter
) -> float:
    spent = []
    for _ in range(times):
        began = clock()
        work()
        spent.append(clock() - began)
    return min(spent)


def _record(folder: Path) -> Record:
    marts = ["roll_calls", "member_votes", "legislator_terms", "legislators"]
    return Release(Home.at(folder / "home")).record(marts, FIRST, LAST)


def parsing(archive: Path, _folder: Path) -> None:
    sets = {"117": [path.read_bytes() for path in archive.glob("samples/billstatus-117/*.xml")]}
    with zipfile.ZipFile(archive / "bills/114/BILLSTATUS-114-hr.zip") as zipped:
        sets["114"] = [zipped.read(name) for name in zipped.namelist()[::4]]
    for congress, files in sets.items():

        def bare(files: list[bytes] = files) -> None:
            for data in files:
                etree.fromstring(data)

        def ours(files: list[bytes] = files, congress: str = congress) -> None:
            for data in files:
                parse_bill(data, "file", congress)

        if files:
            with collector_paused():
                lxml, rows = (best_of(work, 5, time.process_time) for work in (bare, ours))
            print(
                f"BILLSTATUS of the {congress}th: {len(files) / rows:,.0f} files per CPU-second, "
                f"{rows / lxml:.1f} times a bare lxml parse"
            )


def ideal_points(_archive: Path, folder: Path) -> None:
    ballots = read_ballots(_record(folder), 114, "senate")
    assert ballots is not None
    members, rolls = contested(ballots.votes)
    votes = ballots.votes[np.ix_(members, rolls)]
    ours = best_of(lambda: fit_ideal_points(votes, ballots.lean[members]))
    print(f"ideal points, 114th Senate: {ours:.3f} s")
    np.savetxt(folder / "votes.txt", votes, "%d")
    peer = (
        subprocess.run(["Rscript", "-e", PSCL, folder / "votes.txt"], capture_output=True, text=True)
        if shutil.which("Rscript")
        else None
    )
    if peer and not peer.returncode:
        print(
            f"  pscl::ideal, which samples where this optimises: {float(peer.stdout):.1f} s, "
            f"{float(peer.stdout) / ours:,.0f} times as long"
        )
    else:
        print("  R with pscl is not installed")


def factorisation(_archive: Path, folder: Path) -> None:
    votes = read_vote_list(_record(folder), GINGERICH_VOTES)
    print(f"factorisation of {len(votes.yea):,} votes: {best_of(lambda: votes.fit(slice(None)), 2):.1f} s")


def _by_cp_sat(weights: np.ndarray, bias: np.ndarray) -> set[tuple[int, ...]]:
    from ortools.sat.python import cp_model

    model, found = cp_model.CpModel(), set()
    yeas = [model.new_bool_var(str(n)) for n in range(len(bias))]
    for yea, row, own in zip(yeas, *whole_numbers(weights, bias), strict=True):
        push = sum(int(row[j]) * (2 * yeas[j] - 1) for j in np.flatnonzero(row)) + int(own)
        model.add(push >= 0).only_enforce_if(yea)
        model.add(push <= 0).only_enforce_if(~yea)

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            found.add(tuple(self.response_proto.solution))

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, Collector())
    return found


def equilibria(_archive: Path, folder: Path) -> None:
    _, game, _ = stored_game(Release(Home.at(folder / "home")), 114)
    spent = {}
    for polarity in POLARITIES:
        search = partial(find_equilibria, game.weights, game.bias(polarity))
        spent[polarity] = best_of(search)
        print(
            f"equilibria of the 114th at polarity {polarity:+.1f}: {len(search().all):,} in {spent[polarity]:.4f} s"
        )
    if not find_spec("ortools"):
        print("  OR-Tools is not installed")
        return
    ours = {tuple(row) for row in (find_equilibria(game.weights, game.bias(0)).all > 0).astype(int).tolist()}
    peer = best_of(lambda: _by_cp_sat(game.weights, game.bias(0)))
    verdict = "the same" if _by_cp_sat(game.weights, game.bias(0)) == ours else "DIFFERENT"
    print(
        f"  CP-SAT at polarity 0: {verdict} equilibria in {peer:.2f} s, {peer / spent[0]:.0f} times as long"
    )


def pas2(_archive: Path, folder: Path) -> None:
    """Added to the simulated archive after a first run, so that what it does not touch stays put."""
    home = folder / "money"
    shutil.rmtree(home, ignore_errors=True)
    write_archive(home / "files", house_bills=40)
    metered(home, "run", "--archive", home / "files", "--offline")
    with (home / "files/fec/2016/itpas2.txt").open("w") as file:
        for n in range(PAS2_ROWS):
            who = (
                f"C9{n % 5000:07d}|N|M2|P|{n}|24K|CCM|A SIMULATED "
                f"CAMPAIGN|NOWHERE|AL|00000|||0{1 + n % 9}152015|{n % 5000}"
            )
            file.write(f"{who}|C8{n % 3000:07d}|H9AL{n % 3000:05d}|T{n}|1|||{n}\n")
    show(
        f"a run with {PAS2_ROWS:,} new pas2 rows",
        metered(home, "run", "--archive", home / "files", "--offline", per_asset=True),
    )
