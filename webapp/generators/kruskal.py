"""Take the walls in random order, and open each that joins two regions."""

from webapp.generators.dice import Dice
from webapp.generators.site import Site, door_between


def kruskal(site: Site, dice: Dice) -> None:
    leader = {room: room for room in site.rooms}

    def region_of(room: int) -> int:
        while leader[room] != room:
            leader[room] = leader[leader[room]]  # Shorten the chain for next time.
            room = leader[room]
        return room

    for room, other in dice.shuffled(site.pairs()):
        region, other_region = region_of(room), region_of(other)
        if region != other_region:
            leader[region] = other_region
            site.carve(room, door_between(room, other), other)
    site.carve(site.rooms[0])  # A lone room has no wall to open.
