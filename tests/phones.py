"""Simulated phones of a live class. They ask as the page does, over a browser's connections."""

import asyncio
import gzip
import json
import random
import secrets
import time

from tests.classroom import Browser

EVERY_SECONDS = 0.65


class Phone:
    def __init__(self, url, code):
        self.browser, self.path = Browser(url), f"/api/classes/{code}"
        self.member = secrets.token_hex(16)
        self.seen, self.scene_id, self.state = 0, "", None
        self.arrivals = {}
        """When it first had each version."""

    async def ask(self, path, fields=None):
        """It keeps trying while the server is away."""
        body = json.dumps(fields).encode() if fields else b""
        while True:
            try:
                reply = await self.browser.ask("POST" if fields else "GET", path, body)
            except (OSError, asyncio.IncompleteReadError):
                await asyncio.sleep(EVERY_SECONDS)
            else:
                return reply and json.loads(gzip.decompress(reply) if reply[0] == 0x1F else reply)

    async def join(self):
        await self.ask(f"{self.path}/members", {"member": self.member})

    async def follow(self):
        await asyncio.sleep(random.random() * EVERY_SECONDS)
        while True:
            due = time.perf_counter() + EVERY_SECONDS
            if reply := await self.ask(f"{self.path}?seen={self.seen}&scene={self.scene_id}"):
                if scene := reply.get("shown", {}).get("scene"):
                    await self.ask("/api/solve", {**scene, "listings": True})
                self.seen, self.scene_id = reply["version"], reply["scene_id"]
                self.state = reply["state"]
                self.arrivals.setdefault(self.seen, time.perf_counter())
            await asyncio.sleep(due - time.perf_counter())

    async def vote(self, round_id, answer, delay=0, turn=1):
        await asyncio.sleep(delay)
        fields = {"member": self.member, "round": round_id, "turn": turn, "answer": answer}
        return (await self.ask(f"{self.path}/answers", fields))["answer"]
