"""The games as PettingZoo and Gymnasium environments. Importing this registers the latter."""

from cairn import games
from cairn.core.io.plugins import needs_extra

with needs_extra("rl"):
    import gymnasium

    from cairn.envs.episodes import encoding
    from cairn.envs.multi_agent import aec, parallel
    from cairn.envs.vector import batch

__all__ = ["aec", "batch", "encoding", "parallel"]

for _spec in map(games.find, games.names()):
    if _spec.encoding:
        gymnasium.register(
            f"cairn/{_spec.name.title().replace('-', '')}-v{_spec.encoding_version}",
            entry_point="cairn.envs.single_agent:SoloEnv",
            vector_entry_point="cairn.envs.vector:SoloVectorEnv" if 1 in _spec.players else None,
            kwargs={"name": _spec.name},
        )
