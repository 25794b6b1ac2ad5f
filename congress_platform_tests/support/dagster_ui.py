"""`congress ui` on a loopback port, and the requests that its pages make."""

import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import psutil

from congress_platform_tests.support.pipeline import COMMAND

PLACE = {"repositoryLocationName": "congress", "repositoryName": "__repository__"}
PATIENCE = 900  # seconds; only so that a hang ends, and longer than the 600 between the sensor's ticks


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.5)
    return found


def keys(names):
    return [{"path": name.split("/")} for name in names]


class UI:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}/graphql"

    def ask(self, query, **variables):
        body = {"query": query, "variables": variables}
        answer = httpx.post(self.address, json=body, timeout=PATIENCE, trust_env=False).json()
        assert "errors" not in answer, answer
        [found] = answer["data"].values()
        return found

    def assets(self):
        with suppress(httpx.TransportError):
            return [
                "/".join(node["assetKey"]["path"])
                for node in self.ask("{ assetNodes { assetKey { path } } }")
            ]

    def partitions(self, name):
        query = """query($key: AssetKeyInput!) {
            assetNodeOrError(assetKey: $key) { ... on AssetNode { partitionKeys } } }"""
        return self.ask(query, key=keys([name])[0])["partitionKeys"]

    def launch(self, job, config=None, tags=(), **selection):
        query = """mutation($run: ExecutionParams!) { launchRun(executionParams: $run) {
            __typename ... on LaunchRunSuccess { run { id } } ... on Error { message } } }"""
        run = {
            "selector": {**PLACE, "jobName": job, **selection},
            "runConfigData": config or {},
            "executionMetadata": {"tags": [{"key": key, "value": value} for key, value in tags]},
        }
        found = self.ask(query, run=run)
        assert "run" in found, found
        return found["run"]["id"]

    def materialize(self, *names, partition=None):
        tags = [("dagster/partition", str(partition))] if partition else []
        return self.launch("__ASSET_JOB", tags=tags, assetSelection=keys(names))

    def backfill(self, names, partitions):
        """Gives its status and its runs, once it has ended."""
        query = """mutation($it: LaunchBackfillParams!) { launchPartitionBackfill(backfillParams: $it) {
            __typename ... on LaunchBackfillSuccess { backfillId } ... on Error { message } } }"""
        found = self.ask(
            query, it={"assetSelection": keys(names), "partitionNames": list(map(str, partitions))}
        )
        assert "backfillId" in found, found
        query = """query($id: String!) { partitionBackfillOrError(backfillId: $id) {
            ... on PartitionBackfill { status runs { id status tags { key value } } } } }"""
        wait_for(lambda: self.ask(query, id=found["backfillId"])["status"] not in ("REQUESTED", "FAILING"))
        return self.ask(query, id=found["backfillId"])

    def runs(self, job):
        query = "query($job: String) { runsOrError(filter: {pipelineName: $job}) { ... on Runs { results { id } } } }"
        return [run["id"] for run in self.ask(query, job=job)["results"]]

    def status(self, run):
        return self.ask("query($id: ID!) { runOrError(runId: $id) { ... on Run { status } } }", id=run)[
            "status"
        ]

    def outcome(self, run):
        wait_for(lambda: self.status(run) in ("SUCCESS", "FAILURE", "CANCELED"))
        return self.status(run)

    def log(self, run):
        query = """query($id: ID!) { logsForRun(runId: $id) { ... on EventConnection { events {
            ... on MessageEvent { message } ... on ExecutionStepFailureEvent { error { message } } } } } }"""
        events = self.ask(query, id=run)["events"]
        return "\n".join(f"{event['message']} {event.get('error') or ''}" for event in events)

    def unsynced(self, congresses=(114,)):
        """The assets that the graph marks so, and those whose page marks one of these partitions."""
        nodes = self.ask("{ assetNodes { assetKey { path } isPartitioned staleStatus } }")
        query = """query($keys: [AssetKeyInput!], $partitions: [String!]) {
            assetNodes(assetKeys: $keys) { assetKey { path } staleStatusByPartition(partitions: $partitions) } }"""
        partitioned = [node["assetKey"] for node in nodes if node["isPartitioned"]]
        nodes += self.ask(query, keys=partitioned, partitions=list(map(str, congresses)))
        return {
            "/".join(node["assetKey"]["path"])
            for node in nodes
            if "STALE" in node.get("staleStatusByPartition", [node.get("staleStatus")])
        }


@contextmanager
def serving_ui(home):
    """On leaving, it gets SIGTERM, and must take all its processes with it."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    in_background = ["sh", "-c", 'trap "" INT; exec "$@"', "sh"]
    command = [*in_background, *COMMAND, "ui", "--home", home.root, "--port", str(port)]
    with (
        (home.root / "ui.log").open("a") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        ui, family = UI(port), [psutil.Process(process.pid)]
        try:
            wait_for(lambda: process.poll() is not None or ui.assets())
            assert process.poll() is None, (home.root / "ui.log").read_text()
            yield ui
            family += family[0].children(recursive=True)
            process.terminate()
            wait_for(lambda: process.poll() is not None and not any(map(_is_alive, family)))
        finally:
            for member in [*family, *(family[0].children(recursive=True) if _is_alive(family[0]) else [])]:
                with suppress(psutil.Error):
                    member.kill()


def _is_alive(process):
    with suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
