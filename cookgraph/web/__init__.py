"""The explorer: pages and a JSON API over a database, for one person on their own machine.

`explorer` finds the answers, `pages` and `json_api` present them, and `app` guards them.
"""
