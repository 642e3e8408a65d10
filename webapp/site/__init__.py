"""Mazetrace as a static site. `writing.py` makes it, and `requests.py` runs in its page."""
