"""Importing this does the slow part of a server's start, for benchmarks/server_kills.py."""

import gc

import httpx  # noqa: F401  # each fork imports the benchmark again

import cairn.cli
import cairn.server.gateway.launch
from cairn.server.work.compiling import compile_game

compile_game(cairn.games.find("trek12"))
gc.freeze()
