import shutil

import rasa.api
from rasa.core.agent import Agent

from tests.support import chinese
from tests.support.bots import ROOT, Chat


def test_a_chinese_follow_up_reaches_its_intent(tmp_path, monkeypatch):
    bot = shutil.copytree(ROOT / "recipes/chinese_bot", tmp_path / "bot")
    monkeypatch.chdir(bot)
    monkeypatch.setenv("RASA_IUR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("RASA_CACHE_DIRECTORY", str(tmp_path / "rasa-cache"))
    assert chinese.train(bot, epochs=20) == 0
    model = rasa.api.train("domain.yml", "config.yml", "data", "models").model
    shutil.rmtree(bot / "zh_model")  # a server needs only the cache
    agent = Agent.load(model)

    for request, intent in (("明天天气怎么样", "weather"), ("门店几点开门", "opening_hours")):
        chat = Chat(agent, f"北京{request}", "那上海呢")
        assert (chat.parse["text"], chat.record["rewrite"]) == ("那上海呢", f"上海{request}")
        assert chat.parse["intent"]["name"] == intent
    chat = Chat(agent, "北京门店几点开门", "杭州明天天气怎么样")
    assert (chat.record["reason"], chat.parse["intent"]["name"]) == ("complete", "weather")
