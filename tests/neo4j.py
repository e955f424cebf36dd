"""A pytest plugin: a throw-away Neo4j server, and an empty database of either store."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "scripts" / "neo4j-local"


class LocalNeo4j:
    """A server with its own home, on free loopback ports."""

    def __init__(self, home):
        with ExitStack() as sockets:
            servers = [sockets.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in "ab"]
            bolt, http = (server.getsockname()[1] for server in servers)
        self.home = home
        self.address = f"bolt://127.0.0.1:{bolt}"
        self.browser = f"http://127.0.0.1:{http}/browser/"
        self._environment = {
            "NEO4J_LOCAL_HOME": str(home),
            "NEO4J_LOCAL_BOLT_PORT": str(bolt),
            "NEO4J_LOCAL_HTTP_PORT": str(http),
            # These servers are short-lived: the optimising compiler would cost more than it saves.
            "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1",
        }
        self.password = self.script("password").strip()

    def script(self, *arguments, check=True):
        """Run `neo4j-local` on this server, and return what it prints."""
        environment = {**os.environ, **self._environment}
        done = subprocess.run(
            [SCRIPT, *arguments], env=environment, cwd=self.home, capture_output=True, text=True
        )
        assert done.returncode == 0 or not check, done.stdout + done.stderr
        return done.stdout

    def run(self, cypher, **parameters):
        """The rows of a statement, run past cookgraph."""
        from neo4j import GraphDatabase

        with GraphDatabase.driver(self.address, auth=("neo4j", self.password)) as driver:
            return [list(row) for row in driver.execute_query(cypher, parameters).records]

    def crash(self):
        """Kill the server, and wait until it is gone."""
        if self.script("status", check=False) == "running\n":
            os.kill(int((self.home / "pid").read_text()), signal.SIGKILL)
        self.script("stop")

    def clear(self):
        self.run("MATCH (n) DETACH DELETE n")

    def sign_in(self, monkeypatch):
        """Let cookgraph in, here and in the commands that a test runs."""
        monkeypatch.setenv("NEO4J_PASSWORD", self.password)
        monkeypatch.delenv("NEO4J_USERNAME", raising=False)
        monkeypatch.delenv("NEO4J_DATABASE", raising=False)


@pytest.hookimpl(tryfirst=True)  # before pytest-xdist reads the marks
def pytest_collection_modifyitems(items):
    """With `--dist loadgroup`, one worker gets all the Neo4j tests, and so one server starts."""
    for item in items:
        parameters = getattr(item, "callspec", None)
        if "neo4j_server" in item.fixturenames or (
            parameters and "neo4j" in parameters.params.values()
        ):
            item.add_marker(pytest.mark.xdist_group("neo4j"))


@pytest.fixture(scope="session")
def neo4j_server(tmp_path_factory):
    """One server for all the tests. They are skipped without Java and Maven, except in CI."""
    if missing := [tool for tool in ("java", "mvn") if not shutil.which(tool)]:
        refuse = pytest.fail if os.environ.get("CI") else pytest.skip
        refuse(f"the Neo4j tests need Java and Maven; not found: {', '.join(missing)}")
    server = LocalNeo4j(tmp_path_factory.mktemp("neo4j"))
    try:
        server.script("start")
        yield server
    finally:
        server.crash()  # an orderly stop takes ten seconds


@pytest.fixture
def neo4j(neo4j_server, monkeypatch):
    """The server, empty and signed in to."""
    neo4j_server.clear()
    neo4j_server.sign_in(monkeypatch)
    return neo4j_server


@pytest.fixture(params=["embedded", "neo4j"])
def db(request, tmp_path):
    """What to give as `--db`: an empty database of each store in turn."""
    if request.param == "neo4j":
        return request.getfixturevalue("neo4j").address
    return str(tmp_path / "recipes.db")
