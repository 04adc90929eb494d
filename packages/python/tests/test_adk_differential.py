import copy
import os
import random

import pytest
from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.events import Event, EventActions
from google.adk.sessions import DatabaseSessionService
from google.adk.sessions.base_session_service import GetSessionConfig
from google.genai.types import Content, Part

SEEDS = [int(seed) for seed in os.environ.get("ADK_SEEDS", "1,2").split(",")]
STEPS = 200
# Events are dated from here on, and so after the creation of any session.
EPOCH = 4_102_444_800
KEYS = ["a", "b", "user:a", "user:b", "app:a", "temp:a", "app:user:a", "键"]
VALUES = [None, 0, -1.5, True, "", "é😀", 2**60 + 1, [1, [2]], {"x": {"y": None}}, {"z": 2}]


def view(session):
    if session is None:
        return None
    # Each service has its own clock, so only the times of events can be compared.
    time = round(max(session.last_update_time, EPOCH), 6)
    return {**session.model_dump(), "last_update_time": time}


class Player:
    """The same seed makes the same choices, for as long as the service gives the same results."""

    def __init__(self, service, app, seed):
        self.service, self.app, self.held = service, app, []
        self.random = random.Random(seed)

    def delta(self):
        keys = self.random.sample(KEYS, self.random.randrange(4))
        return {key: copy.deepcopy(self.random.choice(VALUES)) for key in keys}

    def hold(self, session):
        if session:
            self.held.append(session)
        return view(session)

    async def append(self, step):
        pick = self.random.choice
        session = pick(self.held[-3:])
        event = Event(
            id=f"e{step}",
            author=pick(["user", "agent"]),
            # Under a millisecond apart, and now and then out of order, but never tied.
            timestamp=EPOCH + (step + 10 - pick([0, 0, 0, 0, 7.5])) * 0.0004,
            partial=pick([None] * 9 + [True]),
            content=Content(role="user", parts=[Part(text=f"text {step}")]),
            actions=EventActions(state_delta=self.delta()),
        )
        return (await self.service.append_event(session, event)).model_dump(), view(session)

    async def move(self, step):
        pick, service = self.random.choice, self.service
        app = pick([self.app, self.app, f"{self.app} 2"])
        user = {"app_name": app, "user_id": pick(["ada", "b|o/b"])}
        key = {**user, "session_id": pick(["s1", "s2"])}
        move = self.random.randrange(21)
        if move < 3 or not self.held:
            return self.hold(await service.create_session(**key, state=self.delta()))
        if move < 12:
            return await self.append(step)
        if move < 17:
            after = EPOCH + self.random.randrange(step + 10) * 0.0004
            config = GetSessionConfig(
                num_recent_events=pick([None, None, 0, 1, 3]),
                after_timestamp=pick([None, None, 0, after]),
            )
            return self.hold(await service.get_session(**key, config=config))
        if move < 19:
            listed = await service.list_sessions(app_name=app, user_id=pick(["ada", "", None]))
            return [view(session) for session in listed.sessions]
        if move < 20:
            return await service.get_user_state(**user)
        return await service.delete_session(**key)

    async def play(self, step):
        try:
            return await self.move(step)
        except (AlreadyExistsError, ValueError) as error:
            return type(error), str(error)


@pytest.mark.parametrize("seed", SEEDS)
async def test_random_operations_give_what_adks_database_service_gives(sessions, app, seed):
    async with DatabaseSessionService("sqlite+aiosqlite:///:memory:") as reference:
        ours, theirs = Player(sessions, app, seed), Player(reference, app, seed)
        for step in range(STEPS):
            assert await ours.play(step) == await theirs.play(step), f"step {step}"
