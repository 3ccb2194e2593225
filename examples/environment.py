"""Random agents play Squadrons through PettingZoo. It needs Wardroom's `pettingzoo` extra."""

from wardroom import envs

env = envs.make("squadrons")
env.reset(seed=1)
for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(f"{agent} played {info['seat']}, and its reward is {reward:+g}")
        env.step(None)
    else:
        env.step(env.action_space(agent).sample(observation["action_mask"]))
