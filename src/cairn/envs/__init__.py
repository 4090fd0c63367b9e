"""The games as PettingZoo and Gymnasium environments. Importing this registers the latter."""

from cairn.core.io.plugins import needs_extra

with needs_extra("rl"):
    import gymnasium

    from cairn.envs.episodes import encoding
    from cairn.envs.multi_agent import aec, parallel

__all__ = ["aec", "encoding", "parallel"]

# An id's version is its game's `Encoding.version`.
gymnasium.register(
    "cairn/Trek12-v0",
    entry_point="cairn.envs.single_agent:SoloEnv",
    vector_entry_point="cairn.envs.vector:SoloVectorEnv",
    kwargs={"name": "trek12"},
)
gymnasium.register(
    "cairn/RelicHunters-v0",
    entry_point="cairn.envs.single_agent:SoloEnv",
    vector_entry_point="cairn.envs.vector:SoloVectorEnv",
    kwargs={"name": "relic-hunters"},
)
gymnasium.register(
    "cairn/Dinosaur-v0",
    entry_point="cairn.envs.single_agent:ControlEnv",
    kwargs={"name": "dinosaur"},
)
