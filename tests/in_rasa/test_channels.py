"""The REST channel, the HTTP API and the shell, each in a process of its own."""

import os
from pathlib import Path

import pexpect
import requests

from tests.support.bots import RASA
from tests.support.servers import free_port, rasa_server

TALK = [
    ("where is order 7731", "Order 7731 ships tomorrow.", None),
    ("cancel it", "Order 7731 is cancelled.", "order 7731"),
    ("which phones do you sell", "We sell the Aria 5", None),
    ("how much is the second one", "The Borealis Max costs $899.", "Borealis Max"),
    ("when is the Leeds store open", "The Leeds store is open", None),
    ("and York?", "The York store is open", "Leeds"),
]


def test_rest_and_model_parse(light_model):
    with rasa_server(light_model) as server:
        server.wait()
        for text, reply, phrase in TALK:
            assert server.say("kim", text).startswith(reply)
            assert phrase is None or phrase in " ".join(server.tracker("kim")["slots"]["key_phrases"])
        parse = requests.post(f"{server.url}/model/parse", json={"text": "cancel it"}, timeout=60).json()
    assert (parse["text"], parse["iur"]["reason"]) == ("cancel it", "first_message")


def shell(model, *arguments):
    command = [*RASA[1:], "shell", *arguments, "-m", model]
    environment = {**os.environ, "TERM": "dumb"}
    return pexpect.spawn(RASA[0], command, cwd=Path(model).parent, env=environment, timeout=180, encoding="utf-8")


def test_the_shell_shows_each_rewrite(light_model):
    with shell(light_model, "-p", str(free_port())) as terminal:
        for text, reply, phrase in TALK:
            terminal.expect_exact("Your input")
            terminal.sendline(text)
            terminal.expect_exact(reply)
            assert ("[rewritten: " in terminal.before) is (phrase is not None)


def test_the_nlu_shell(light_model):
    with shell(light_model, "nlu") as terminal:
        terminal.expect_exact("Next message:")
        terminal.sendline("cancel order 7731")
        terminal.expect_exact("first_message")
        assert '"name": "cancel_order"' in terminal.before
