"""Train a policy for classic Power Grid with masked PPO, and enter it in the arena.

pip install 'kilowatt[rl]' sb3-contrib
python examples/train_ppo.py
kilowatt arena --seats examples.train_ppo:Trained,easy,easy,easy --games 1000 --seed 1
"""

import argparse
import functools
import time
from pathlib import Path

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import kilowatt.envs.gymnasium  # registers Kilowatt-v0
from kilowatt.envs import ENCODING_VERSION

POLICY = Path(f"policy-v{ENCODING_VERSION}.zip")  # a policy fits only the encoding that it was trained on
TABLES = 16

torch.set_num_threads(1)  # the network is small, and the arena has a process for each core


def train(steps: int, opponents: str, seed: int) -> MaskablePPO:
    """A step is one decision: a plant with its limit, a basket of fuel, or a set of cities."""
    table = functools.partial(gymnasium.make, "Kilowatt-v0", game="classic", opponents=opponents, actions="plans")
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(table, n_envs=TABLES, seed=seed),
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda remaining: 1e-3 * remaining,
        gamma=1.0,  # only the result counts, however late it comes
        ent_coef=0.005,
        policy_kwargs={"net_arch": [128, 64]},
        seed=seed,
        device="cpu",
        verbose=1,
    )
    return model.learn(steps, log_interval=10)


@functools.cache
def saved_model() -> MaskablePPO:
    if not POLICY.exists():
        raise FileNotFoundError(f"there is no {POLICY} in this folder; train one first")
    return MaskablePPO.load(POLICY, device="cpu")


class Trained(kilowatt.envs.PolicyBot):
    """The saved policy as a bot."""

    def __init__(self) -> None:
        model = saved_model()
        super().__init__(lambda seen, mask: model.predict(seen, action_masks=mask, deterministic=True)[0], "plans")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train with masked PPO and save {POLICY}.")
    parser.add_argument("--steps", type=int, default=500_000, help="decisions to learn from")
    parser.add_argument("--opponents", default="easy", choices=["random", "easy", "normal", "hard"])
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    train(given.steps, given.opponents, given.seed).save(POLICY)
    print(f"Saved {POLICY} after {time.process_time() / 60:.1f} minutes of CPU time.")
