"""Search, watchlists and the site. The browser is the machine's Chromium."""

import shutil
import statistics
from pathlib import Path

from benchmarks.runs import command_seconds
from congress_platform import api
from congress_platform.site.bill_data import IN_A_FILE

QUERIES = (
    "CARES Act",
    "NDAA",
    "robocalls",
    "gun background checks",
    "health",
    "veterans health care",
    "H.R. 748",
)
WATCHED = 200
TIMED = """async (typed) => {
    const began = performance.now();
    await change("q", typed, true);
    document.body.getBoundingClientRect();
    return performance.now() - began;
}"""


def search(_archive: Path, folder: Path) -> None:
    """The watchlist has the open bills that are likeliest to become law."""
    home, listed = folder / "home", folder / "watchlist.txt"
    query = (
        f"select bill_id from bill_forecasts where p_enact < 1 order by p_enact desc, bill_id limit {WATCHED}"
    )
    listed.write_text("\n".join(api.query(query, home).bill_id))
    times = [command_seconds(["search", typed], home) for typed in QUERIES]
    print(f"{'congress search':<32}{statistics.median(times):7.1f} s (median; at most {max(times):.1f})")
    times = [command_seconds(["watch", listed], home) for _ in range(3)]
    print(
        f"{f'congress watch, {WATCHED} bills':<32}{statistics.median(times):7.1f} s (median of 3)", flush=True
    )


def site(_archive: Path, folder: Path) -> None:
    from playwright.sync_api import sync_playwright

    root = (folder / "home" / "report").resolve()
    sizes = {path: path.stat().st_size for path in root.rglob("*") if path.is_file()}
    print(f"{'the site':<32}{sum(sizes.values()) / 1e6:7.0f} MB in {len(sizes):,} files")
    largest = max(root.glob("bills-*/*-*.js"), key=sizes.__getitem__)
    [bill_id] = api.query(
        f"""select bill_id from bills where congress = {largest.parent.name[6:]}
        and bill_type || '-' || number // {IN_A_FILE} = '{largest.stem}' limit 1""",
        folder / "home",
    ).bill_id
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        asked: list[str] = []
        page.on("request", lambda request: asked.append(request.url))

        def visit(name: str, address: str, shown: str) -> None:
            asked.clear()
            page.goto(f"{root.as_uri()}/{address}")
            page.wait_for_selector(shown)
            loaded = sum(
                sizes[root / url.removeprefix(f"{root.as_uri()}/").partition("?")[0]] for url in asked
            )
            print(f"{name:<32}{loaded / 1e3:7.0f} KB, {page.evaluate('performance.now()') / 1e3:.1f} s")

        visit("the heaviest bill's page", f"bill.html?id={bill_id}", ".lead")
        visit("the first search", "bills.html?q=tax", ".bills")
        times = [page.evaluate(TIMED, typed) for typed in QUERIES]
        print(
            f"{'a search once loaded':<32}{statistics.median(times):7.0f} ms (median; at most {max(times):.0f})"
        )
