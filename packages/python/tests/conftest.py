import json
import subprocess
import uuid
from pathlib import Path

import pytest

from runlore import Client
from runlore.adk import RunloreMemoryService, RunloreSessionService

SERVER = Path(__file__).parents[3] / "tests/adk/python-server.ts"


class Server:
    def __init__(self, process):
        self._process = process
        self._await_start()

    def _await_start(self):
        started = json.loads(self._process.stdout.readline())
        self.url, self.key, self.shop_key = started["url"], started["adminKey"], started["shopKey"]

    def restart(self):
        print("restart", file=self._process.stdin, flush=True)
        self._await_start()


@pytest.fixture(scope="session")
def server():
    pipe = subprocess.PIPE
    with subprocess.Popen(["node", SERVER], stdin=pipe, stdout=pipe, text=True) as process:
        yield Server(process)


@pytest.fixture
def app():
    """Tests share a server, and each has an app of its own."""
    return f"app_{uuid.uuid4().hex}"


@pytest.fixture
def client(server, app):
    with Client(server.url, server.key, app=app) as client:
        yield client


@pytest.fixture
async def sessions(server):
    async with RunloreSessionService(server.url, server.key) as service:
        yield service


@pytest.fixture
async def memory(server):
    async with RunloreMemoryService(server.url, server.key) as service:
        yield service
