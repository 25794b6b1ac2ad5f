"""The job `refresh`, which the command line, the schedules and the sensor all run."""

import gc
import os
from contextlib import suppress

import dagster as dg
from pydantic import Field

from congress_platform.core.congresses import FIRST, LAST, spans, today
from congress_platform.core.errors import UserError
from congress_platform.core.home import UI_ADDRESS, Home
from congress_platform.defs.catalog import TABLE_ASSETS
from congress_platform.defs.events import plain_failures
from congress_platform.defs.graph import Graph, platform_of
from congress_platform.defs.instance import open_instance, quick_event_log
from congress_platform.defs.planner import QUIET, Planner
from congress_platform.defs.pruning import prune
from congress_platform.defs.resources import Platform
from congress_platform.downloads.refresh import forget_other_failures
from congress_platform.publishing.ledger import migrate
from congress_platform.warehouse.coverage import kept_congresses, loaded_congresses

PARENT_TAG = "congress/refresh"


class Refresh(dg.Config):
    congresses: list[int] = Field(
        default=[], description="Whose files to fetch and read. Empty: all that the home keeps."
    )
    studies: bool = Field(
        default=True, description="After the release, make the stale studies and release again."
    )
    assets: list[str] = Field(default=[], description="Stop at these assets. Empty: go on to the release.")


def _plan_and_run(context: dg.OpExecutionContext, config: Refresh, platform: Platform) -> None:
    home = platform.home
    congresses = sorted(config.congresses) or kept_congresses(home, today())
    if not congresses or not FIRST <= congresses[0] <= congresses[-1] <= LAST:
        raise UserError(
            f"A refresh needs Congresses between {FIRST} and {LAST}, and got {spans(congresses) or 'none'}."
        )
    context.log.info(
        f"Refreshing Congresses {spans(congresses)}. The runs that this starts are tagged {PARENT_TAG}."
    )

    def planner(place: Home, instance: dg.DagsterInstance) -> Planner:
        return Planner(
            Graph(place, congresses, platform.allow_shrink),
            instance,
            context.log.info,
            {PARENT_TAG: context.run_id},
        )

    forget_other_failures(home, congresses)
    if not home.as_of:
        migrate(home)
    own = planner(home, context.instance)
    if unknown := [name for name in config.assets if name not in own.graph.makers]:
        raise UserError(f"There is no asset {unknown[0]}.")
    nodes = own.with_ancestors(config.assets or ["release"])
    shared = [node.assets[0] for node in nodes if node.is_shared]
    first = planner(Home(home.root), open_instance(Home(home.root))) if home.as_of else own
    first.bring_up_to_date(first.with_ancestors(shared), congresses)
    if home.as_of and not own.history.congresses:
        raise UserError(f"--as-of {home.as_of} is before the first Congress that the home holds.")
    later = [node for node in nodes if not node.is_shared]
    if not config.assets:
        # The release holds the studies as they were last made, so one that has lost a file cannot wait.
        lost = [asset for asset in TABLE_ASSETS if asset.is_study and asset.lost(own.history)]
        own.bring_up_to_date([node for node in later if not node.is_study or node in lost], congresses)
    if config.assets:
        own.bring_up_to_date(later, congresses)
    elif config.studies:
        studies = {name for node in later if node.is_study for name in node.assets}
        own.bring_up_to_date(
            [node for node in later if node.is_study or studies & {*node.parents}], congresses
        )


@dg.op
def make_what_is_stale(context: dg.OpExecutionContext, config: Refresh, platform: Platform) -> None:
    """Starts a run for each layer of stale assets. Its log says what was made, what was skipped, and why."""
    home, before = platform.home, loaded_congresses(platform.home)
    gc.freeze()  # the imports last as long as the process: no collection need walk them
    with plain_failures(home):
        prune(context.instance, home)
        with quick_event_log():
            _plan_and_run(context, config, platform)
    home.failure.unlink(missing_ok=True)
    if loaded_congresses(home) != before:
        _reload_ui()


def _reload_ui() -> None:
    """The UI that started this run has yet to learn of a new Congress's partitions."""
    import httpx

    if address := os.environ.get(UI_ADDRESS):
        with suppress(httpx.HTTPError):
            query = 'mutation { reloadRepositoryLocation(repositoryLocationName: "congress") { __typename } }'
            httpx.post(f"{address}/graphql", json={"query": query}, timeout=120, trust_env=False)


@dg.job(name="refresh", executor_def=dg.in_process_executor)
def refresh_job() -> None:
    """Brings the release up to date, making only the assets and Congresses that are stale."""
    make_what_is_stale()


def refresh_config(config: Refresh) -> dict[str, object]:
    return {"ops": {make_what_is_stale.name: {"config": config.model_dump()}}}


def refresh(home: Home, config: Refresh, allow_shrink: bool = False) -> None:
    """Run the job in this process, in the home's own run history."""
    result = refresh_job.execute_in_process(
        refresh_config(config) | QUIET,
        open_instance(home),
        resources={"platform": platform_of(home, allow_shrink)},
        raise_on_error=False,
    )
    for failed in result.get_step_failure_events():
        failure = failed.step_failure_data
        error = failure.error and (failure.error.cause or failure.error)
        raise UserError(
            failure.user_failure_data.description
            if failure.user_failure_data
            else error and error.message.strip()
        )
    if not result.success:
        raise UserError("The run was interrupted.")
