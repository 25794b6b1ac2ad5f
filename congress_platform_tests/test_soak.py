"""Nights across the turn of a Congress, on a mirror that misbehaves: sixty with `--soak`, or else five."""

import shutil
from contextlib import ExitStack
from datetime import date, timedelta
from random import Random

from congress_platform.core.congresses import last_day, spans
from congress_platform.publishing.release import is_whole
from congress_platform.warehouse.coverage import kept_congresses, open_congresses, unreleased_congresses
from congress_platform.warehouse.ledger import entries
from congress_platform_tests.support.faults import BAD_DOWNLOADS, BAD_RECORDS, DAMAGE, Night, senate_zip_fails
from congress_platform_tests.support.mirror import serving
from congress_platform_tests.support.on_day import set_day
from congress_platform_tests.support.pipeline import assert_same_tables, new_home, one, rows
from congress_platform_tests.support.upstream import write_upstream

FIRST_NIGHT = date(2014, 12, 5)
FORECASTS = "select bill_id, congress, as_of, stage, p_survive, p_enact from"


def five_nights(_rng):
    """Every fault, in few nights."""
    return {
        FIRST_NIGHT: [],
        date(2015, 1, 2): BAD_RECORDS,
        date(2015, 1, 4): BAD_DOWNLOADS,
        date(2015, 1, 20): DAMAGE,
        date(2015, 2, 2): [],
    }


def sixty_nights(rng):
    """Every fault twice, on random nights. The Senate's zip also fails for the week in which the Congress ends."""
    nights = {FIRST_NIGHT + timedelta(n): [] for n in range(60)}
    for fault in 2 * [*BAD_RECORDS, *BAD_DOWNLOADS, *DAMAGE]:
        nights[rng.choice([day for day in list(nights)[1:-1] if fault not in nights[day]])].append(fault)
    for n in range(-3, 4):
        nights[last_day(113) + timedelta(n)].append(senate_zip_fails)
    return nights


def test_soak(request, parsed, tmp_path, monkeypatch, cli):
    is_long, rng = request.config.getoption("soak"), Random(0)
    home, said, files, senate_seen = new_home(tmp_path / "home", parsed), set(), {}, None
    nights = (sixty_nights if is_long else five_nights)(rng)
    with serving(tmp_path / "upstream") as mirror:
        monkeypatch.setenv("CONGRESS_MIRROR", mirror.url)
        for day, faults in nights.items():
            set_day(monkeypatch, day)
            write_upstream(mirror.archive, day)
            mirror.faults.clear()
            is_review = day.weekday() == 6 or day == max(nights)
            asked = {
                *(kept_congresses if is_review else open_congresses)(home, day),
                *unreleased_congresses(home, day),
            }
            options = ["--congresses", spans(asked) if said else "112-113"]
            with ExitStack() as afterwards:
                night = Night(home, mirror, rng, afterwards)
                for fault in faults:
                    fault(night)
                status, *printed = cli(
                    "run", "--home", home.root, *options, *([] if is_long and is_review else ["--no-studies"])
                )
            about = f"{day} {[fault.__name__ for fault in faults]}\n{''.join(printed)}"
            assert status == night.must_fail, about
            assert status or all(word in "".join(printed) for word in night.must_name), about
            assert is_whole(home), about

            senate_seen = senate_seen if senate_zip_fails in faults else day
            through, has_ended = rows(
                home, "select complete_through, has_ended from congresses where congress = 113"
            )[0]
            assert through <= senate_seen and (status or through == day), about
            assert has_ended == (through >= last_day(113)), about
            assert (
                rows(home, "from bill_forecasts join bills using (bill_id) where introduced_on > as_of") == []
            )
            said |= {*rows(home, f"{FORECASTS} bill_forecasts")}
            for entry in entries(home):
                files.setdefault(entry.path, entry.path.read_bytes())

    assert {*rows(home, f"{FORECASTS} bill_forecast_revisions")} == said
    assert {entry.path: entry.path.read_bytes() for entry in entries(home)} == files
    assert one(home, "select count(*) from bill_forecasts where congress = 114") > 0
    assert (
        one(home, "select count(*) from metrics where task = 'live_enacted' and split = '113:first_said'") > 0
    )
    cold = new_home(tmp_path / "cold", parsed)
    shutil.copytree(home.ledger, cold.ledger)
    options = ["--archive", home.archive, "--offline", *([] if is_long else ["--no-studies"])]
    assert cli("run", "--home", cold.root, *options)[0] == 0
    assert_same_tables(home, cold)
