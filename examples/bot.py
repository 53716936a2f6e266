"""A bot to start from: transwarp sim engagement --bot "python3 examples/bot.py" --games 20"""
import json
import random
import sys


def read():
    """The game's next line. The program ends when the game does."""
    line = json.loads(sys.stdin.readline() or "null")
    if line is None or line["state"]["outcome"]:
        sys.exit()
    return line


def give(order):
    print(order, flush=True)
    return read()


def worth(order):
    """Tries an Engagement's action, asks what ending the turn would then leave, and takes it back."""
    if order != "end":
        give(order)
    line = give("forecast")
    if order != "end":
        give("undo")
    after, ships = line["forecast"], line["state"]["ships"]
    enemy = sum(ship["hull"] + 2 for ship in ships if ship["side"] == "enemy" and ship["id"] not in after["destroyed"])
    return 6 * after["resolve"] + 3 * after["hull"] - enemy, order == "end"


random.seed(1)
line = read()
while True:
    legal = [order for order in line["legal"] if order != "undo"]
    shots = [order for order in legal if order.startswith(("torpedo", "phasers"))]
    line = give(max(legal, key=worth) if line["state"]["awaiting"] == "action" else random.choice(shots or legal))
