import json
import signal
import socket
import subprocess
import sys
import time

import pytest

from rasa_iur.cli.main import main
from rasa_iur.data import read_dialogues

KEY = "sk-made-up-for-this-test"


def order(number=7731, last="cancel it"):
    texts = [("user", f"where is order {number}"), ("bot", "It ships tomorrow."), ("user", last)]
    return {"id": f"d{number}", "turns": [{"speaker": speaker, "text": text} for speaker, text in texts]}


def answer(rewrite="cancel order 7731", phrases=("order 7731",), first=None):
    turns = [{"rewrite": first}, {}, {"rewrite": rewrite}]
    return json.dumps({n: turn | {"key_phrases": phrases} for n, turn in enumerate(turns, start=1)})


@pytest.fixture
def command(tmp_path, mock):
    mock.default = answer()

    def build(dialogues, *options):
        (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, dialogues)))
        files = [str(tmp_path / "in.jsonl"), "--out", str(tmp_path / "out.jsonl")]
        return ["label", *files, "--llm", "teacher", "--base-url", mock.url, "--workers", "1", *options]

    return build


@pytest.fixture
def label(tmp_path, command, capsys):
    def run(dialogues, *options):
        status, out = main(command(dialogues, *options)), tmp_path / "out.jsonl"
        return status, read_dialogues(out) if out.exists() else [], "".join(capsys.readouterr())

    return run


def test_five_worked_examples_go_out_and_labels_come_back(label, mock):
    status, (dialogue,), printed = label([order()])
    assert (status, dialogue["id"], dialogue["labelled_by"]) == (0, "d7731", "teacher")
    assert [turn.get("rewrite") for turn in dialogue["turns"]] == ["where is order 7731", None, "cancel order 7731"]
    assert [turn["key_phrases"] for turn in dialogue["turns"]] == [["order 7731"]] * 3
    (request,) = mock.requests
    assert [message["role"] for message in request["messages"]] == ["system", *["user", "assistant"] * 5, "user"]
    assert request["messages"][-1]["content"].endswith("2 bot: It ships tomorrow.\n3 user: cancel it")
    assert request["response_format"]["json_schema"]["schema"]["required"] == ["1", "2", "3"]
    assert "100 prompt tokens" in printed


@pytest.mark.parametrize(
    "text", ["", "Sorry.", answer()[:-9], '{"1": {"rewrite": null, "key_phrases": []}}', answer(5), answer(phrases="x")]
)
def test_a_malformed_answer_is_dropped_and_asked_again_only_on_request(label, mock, text):
    mock.script = [text]
    for _ in range(2):
        _, labelled, printed = label([order(1), order()])
        assert ([dialogue["id"] for dialogue in labelled], len(mock.requests)) == (["d7731"], 2)
        assert "1 dropped as malformed" in printed
    assert len(label([order(1), order()], "--retry-malformed")[1]) == 2
    assert len(mock.requests) == 3


def test_thinking_and_a_code_fence_are_read_past(label, mock):
    mock.script = [f"<think>{{hm}}</think>Here:\n```json\n{answer()}\n```"]
    assert label([order()], "--no-schema")[1][0]["turns"][2]["rewrite"] == "cancel order 7731"
    assert "response_format" not in mock.requests[0]


def test_what_was_not_yet_said_is_dropped_and_counted(label, mock):
    mock.script = [answer("cancel order 7732", ["tomorrow", "refund"], first="Where is order 7731?")]
    _, (dialogue,), printed = label([order()])
    assert [turn.get("rewrite") for turn in dialogue["turns"]] == ["where is order 7731", None, None]
    assert [turn["key_phrases"] for turn in dialogue["turns"]] == [[], ["tomorrow"], ["tomorrow"]]
    assert "1 rewrites dropped as ungrounded" in printed
    assert "2 kept, 4 dropped as ungrounded" in printed


def test_chinese_is_grounded_by_character(label, mock):
    dialogue = order(last="取消它")
    dialogue["turns"][0]["text"] = "我的订单在哪里"
    mock.script = [answer("取消订单", ["订单", "退款"])]
    last = label([dialogue])[1][0]["turns"][2]
    assert (last["rewrite"], last["key_phrases"]) == ("取消订单", ["订单"])


def test_given_labels_stay_and_nothing_is_asked_twice(label, mock):
    given = order()
    given["turns"][2]["rewrite"] = "cancel my order 7731"
    labelled = label([given, order()])[1]
    assert [dialogue["turns"][2]["rewrite"] for dialogue in labelled] == ["cancel my order 7731", "cancel order 7731"]
    assert label(labelled, "--llm", "other")[1] == labelled
    assert len(mock.requests) == 1


def test_a_secret_is_not_sent(label, mock):
    (dialogue,) = label([order(last="pay for it with card 4111 1111 1111 1111")])[1]
    assert "4111" not in json.dumps(mock.requests[0]["messages"])
    assert "rewrite" not in dialogue["turns"][2]


def test_rate_limits_are_honoured(label, mock):
    mock.script = [(429, "{}", {"Retry-After": "0.7"})]
    assert label([order()])[0] == 0
    assert mock.requests[1]["time"] - mock.requests[0]["time"] >= 0.7
    start = time.monotonic()
    label([order(n) for n in range(4)], "--workers", "4", "--requests-per-minute", "300")
    assert all(request["time"] - start >= 0.2 * n for n, request in enumerate(mock.requests[2:]))
    assert len(mock.requests) == 6


@pytest.mark.parametrize("fault", [(500, "oops", {}), (400, "too long", {}), (200, "<html>", {}), (200, "{}", {})])
def test_a_failed_request_is_left_for_the_next_run(label, mock, fault):
    mock.script = [fault]
    status, labelled, printed = label([order(1), order(2)], "--retries", "0")
    assert (status, len(labelled)) == (1, 1)
    assert "Dialogue 1 (d1): The endpoint" in printed
    status, labelled, _ = label([order(1), order(2)])
    assert (status, [dialogue["id"] for dialogue in labelled], len(mock.requests)) == (0, ["d1", "d2"], 3)


@pytest.mark.parametrize(
    ("code", "sent", "advice"),
    [(401, 1, "Check OPENAI_API_KEY"), (404, 1, "Check --llm"), (429, 1, "quota"), (400, 5, "--no-schema")],
)
def test_a_hopeless_run_stops_early_and_never_shows_the_key(label, mock, monkeypatch, tmp_path, code, sent, advice):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    mock.default = code, json.dumps({"error": {"message": f"refused {KEY}"}}), {}
    status, _, printed = label([order(n) for n in range(9)], "--retries", "0")
    assert (status, [request["key"] for request in mock.requests]) == (2, [f"Bearer {KEY}"] * sent)
    assert advice in printed
    assert KEY not in printed + "".join(path.read_text() for path in tmp_path.iterdir())


def test_a_server_that_is_down(label):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
        status, _, printed = label([order()], "--base-url", url, "--retries", "0")
    assert status == 2
    assert "Cannot reach the endpoint" in printed


@pytest.mark.parametrize(("stop", "requests"), [(signal.SIGINT, 4), (signal.SIGKILL, 5)])
def test_an_interrupted_run_resumes(command, label, mock, monkeypatch, tmp_path, stop, requests):
    """Ctrl-C waits for the open request. A kill loses that one, and no other."""

    def interrupt(_):
        process.send_signal(stop)
        time.sleep(0.5)
        return answer()

    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_LOG", "debug")
    dialogues, mock.script = [order(n) for n in range(4)], [answer(), interrupt]
    process = subprocess.Popen([sys.executable, "-m", "rasa_iur", *command(dialogues)], stderr=subprocess.PIPE)
    assert KEY.encode() not in process.communicate()[1]
    assert len(mock.requests) == 2
    with (tmp_path / "out.jsonl.answers").open("a") as journal:
        journal.write('\n{"cut sho')
    for _ in range(2):
        assert (len(label(dialogues)[1]), len(mock.requests)) == (4, requests)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--base-url", ""], "Give the endpoint"),
        (["--workers", "0"], "`--workers` is 0"),
        (["--out", "in.jsonl"], "would overwrite"),
        (["--out", "no/folder.jsonl"], "Cannot write"),
        (["--examples", "in.jsonl"], "has 0 dialogues with rewrites"),
    ],
)
def test_a_bad_option_costs_nothing(label, mock, monkeypatch, tmp_path, options, cause):
    monkeypatch.chdir(tmp_path)
    status, _, printed = label([order()], *options)
    assert (status, mock.requests) == (2, [])
    assert cause in printed
