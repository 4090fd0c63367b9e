"""Trains an off-the-shelf masked PPO on Trek 12, and enters the policy in the arena.

pip install ".[rl]" sb3-contrib
python -m examples.train_ppo
"""

import argparse

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor, VecNormalize

import cairn.envs  # noqa: F401  (registers the environments)
from cairn.lab import arena
from examples.policy_bot import WEIGHTS, PolicyBot

REPORTS = 10


def train(steps: int) -> MaskablePPO:
    """Prints the mean score of the latest thousand training games as it goes."""
    games = VecMonitor(DummyVecEnv([lambda: gymnasium.make("cairn/Trek12-v0")] * 64))
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(games, norm_obs=False),
        n_steps=38,
        batch_size=608,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=1.0,
        gae_lambda=0.7,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        stats_window_size=1000,
        seed=0,
    )
    for _ in range(REPORTS):
        model.learn(steps // REPORTS, reset_num_timesteps=False)
        score = np.mean([episode["r"] for episode in model.ep_info_buffer])
        print(f"{model.num_timesteps:>9,} steps: {score:5.1f}", flush=True)
    return model


def export(model: MaskablePPO) -> None:
    """Saves the policy's layers as plain arrays, so that playing needs no PyTorch."""
    layers = [*model.policy.mlp_extractor.policy_net, model.policy.action_net]
    np.savez(WEIGHTS, *(part.detach().numpy() for layer in layers for part in layer.parameters()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a masked PPO on Trek 12.")
    parser.add_argument("--steps", type=int, default=500_000)
    torch.set_num_threads(1)
    export(train(parser.parse_args().steps))
    for standing in arena("trek12", [PolicyBot, "random"], games=1000).standings:
        print(f"{standing.bot}: {standing.score.shown('.1f')}")
