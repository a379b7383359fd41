"""A tiny edit-matrix model for the Chinese example bot, trained in seconds."""

import json
import random
from unittest import mock

import yaml

from rasa_iur.cli.main import main

# Neither 上海 nor 西安 is among them, so the model has to copy what it has never seen.
CITIES = "北京 广州 深圳 杭州 成都 南京 武汉 重庆 天津 苏州 长沙 青岛".split()
RARE = "沈阳 郑厦 昆福 济哈 宁波 合肥 贵兰 洛桂 珠佛 温绍 徐扬 烟潍 唐保 泉漳 柳梧 遵义".split()
REQUESTS = {"明天天气怎么样": "晴，最高18度。", "门店几点开门": "早上九点开门。"}
TINY = {"method": "edit-matrix", "start": "none", "units": 32, "channels": 16, "batch_size": 8, "learning_rate": 0.005}


def dialogues():
    rng, rare = random.Random(1), iter(RARE)
    for number in range(96):
        (request, reply), (first, second) = rng.choice(list(REQUESTS.items())), rng.sample(CITIES, 2)
        second = next(rare, second) if number % 3 == 0 else second
        message, rewrite = f"那{second}呢", second + request
        if number % 4 == 3:
            message = rewrite = second + rng.choice(list(REQUESTS))
        yield {
            "turns": [
                {"speaker": "user", "text": first + request},
                {"speaker": "bot", "text": reply},
                {"speaker": "user", "text": message, "rewrite": rewrite},
            ]
        }


def train(folder, *options, out="zh_model", **settings):
    """The command's exit status."""
    (folder / "zh.jsonl").write_text("\n".join(map(json.dumps, dialogues())))
    recipe = {"data": [{"file": "zh.jsonl"}], "validation": 0, "rewriter": TINY | settings}
    (folder / "zh.yml").write_text(yaml.safe_dump(recipe))
    with mock.patch("rasa_iur.training.process.tune_process"):  # the process is pytest's
        return main(["train", "--recipe", str(folder / "zh.yml"), "--out", str(folder / out), *map(str, options)])
