"""Importing this does the slow part of a server's start. Servers are then forked from here."""

import gc
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # a fork would not have the others

import alembic.command  # noqa: F401

import cairn.cli
import cairn.server.gateway.launch
from cairn.server.work import jobs

jobs.load(cairn.games.find("trek12"))
gc.freeze()
