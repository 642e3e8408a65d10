"""Take the walls in random order, and open each that joins two regions."""

from array import array

from webapp.puzzles.maze.generators.dice import Dice
from webapp.puzzles.maze.generators.site import Site


def kruskal(site: Site, dice: Dice) -> None:
    leader = array("i", range(len(site.cells)))

    def region_of(room: int) -> int:
        while leader[room] != room:
            leader[room] = leader[leader[room]]  # Shorten the chain for next time.
            room = leader[room]
        return room

    for door in dice.shuffled(site.doors()):
        step = 1 if door // site.cols in site.room_rows else site.cols
        room, other = door - step, door + step
        region, other_region = region_of(room), region_of(other)
        if region != other_region:
            leader[region] = other_region
            site.carve(room, door, other)
    site.carve(site.rooms[0])  # A lone room has no wall to open.
