import asyncio
import json
import shutil
from pathlib import Path

import pytest
import rasa.core.test
from rasa.core.agent import Agent
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.loading import load_data

from rasa_iur.audit.conversation import Message, Parse
from rasa_iur.audit.thresholds import sweep
from rasa_iur.core.edits import Edit
from rasa_iur.core.result import Result
from rasa_iur.data import read_dialogues
from tests.support.bots import FIRST, LAST, Project

CONVERSATIONS = Path(__file__).with_name("conversations.yml")


def test_fixes_and_breaks_are_counted_and_a_limit_fails_the_job(labelled):
    summary, messages = labelled.report["summary"], labelled.messages
    fixed, broken = messages["opening-hours"], messages["order-repair"]
    assert (fixed["outcome"], fixed["with"]["intent"], fixed["with"]["right"]) == ("fixed", "ask_hours", True)
    assert (broken["outcome"], broken["without"]["intent"]) == ("broken", "faq")
    assert broken["diff"] == [["same", "can I insure "], ["removed", "it"], ["added", "order 8402"]]
    assert (broken["without"]["entities"], broken["with"]["entities"]) == ([], [["order_id", "8402"]])
    assert summary["right_with"] - summary["right_without"] == summary["fixed"] - summary["broken"] > 0
    assert (summary["messages"], summary["labelled"]) == (39, 38)
    assert f"{summary['accuracy_with']:.1%} with rewrites" in labelled.out
    assert "39/39" in labelled.err
    assert labelled.status == 1
    assert "over --max-broken 0" in labelled.err and "--min-accuracy" not in labelled.err
    assert labelled.report["latency"]["with"]["median_ms"] > labelled.report["latency"]["without"]["median_ms"]


def test_the_guards_of_the_finisher_count(labelled, awkward):
    protected = next(found for found in labelled.report["conversations"] if found["id"] == "battery")["turns"][2]
    assert (protected["reason"], protected["with"]) == ("protected_intent", protected["without"])
    in_form = awkward.messages["in-a-form"]
    assert (in_form["reason"], in_form["outcome"]) == ("form_answer", "kept")
    assert in_form["proposal"].startswith("why is the ")


def test_a_point_of_the_plot_is_what_that_threshold_does(audit, labelled):
    points = {point["threshold"]: point for point in labelled.report["threshold"]["points"]}
    current = labelled.report["threshold"]["current"]
    assert points[0.0001]["rewritten"] < points[current]["rewritten"] < points[0.9]["rewritten"]
    eager = audit(CONVERSATIONS, "--keep-threshold", "0.9", "--max-changed", "0.01", "--max-ms", "0")
    for threshold, run in ((current, labelled), (0.9, eager)):
        counts = {name: run.report["summary"][name] for name in ("rewritten", "intent_changed", "fixed", "broken")}
        assert points[threshold] == {"threshold": threshold, **counts}
    assert "over --max-changed 0.01" in eager.err and "over --max-ms 0" in eager.err


@pytest.mark.parametrize(("breaks", "missed", "suggested"), [(0, 0, 0.05), (1, 1, 0.05), (2, 0, 0.02), (0, 2, 0.3)])
def test_another_threshold_is_suggested_only_for_a_gain_of_two(breaks, missed, suggested):
    right, wrong = Parse("right"), Parse("wrong")
    broken = Message(Result("it", (Edit(0, 2, "x"),), keep_probability=0.03), "right", right, wrong)
    kept = Message(Result("it", keep_probability=0.25), "right", wrong, wrong, eager=right)
    fine = Message(Result("it"), "right", right, right)
    assert sweep([fine, *[broken] * breaks, *[kept] * missed], 0.05)["suggested"] == suggested


def test_files_as_people_save_them_give_the_same_result(audit, project, tmp_path):
    turns = [
        {"speaker": "user", "text": "when is Zoë's Leeds store open", "intent": "ask_hours"},
        {"speaker": "bot", "text": "The Leeds store is open from 9 to 6."},
        {"speaker": "user", "text": "and York?", "intent": "ask_hours"},
    ]
    first, said, last = (turn["text"] for turn in turns)
    line = json.dumps({"turns": turns}, ensure_ascii=False)
    steps = f"  - user: {first}\n    intent: ask_hours\n  - bot: {said}\n\n  - user: {last}\n    intent: ask_hours\n"
    files = {
        "in.jsonl": line.replace("ask_hours", " Ask_Hours").replace('"user"', '"User"').replace('"intent"', '"INTENT"'),
        "in.JSON": json.dumps([{"turns": turns}], indent=2),
        "in.yml": f"Dialogues:\n- Turns:\n{steps.replace('user', 'User').replace('ask_hours', 'ASK_HOURS')}",
        "test_in.yml": f"stories:\n- story: mine\n  steps:\n{steps}",
    }
    for name, text in files.items():
        (tmp_path / name).write_bytes(f"\n{text}\n\n".replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "clean.jsonl").write_bytes(line.encode())
    run = audit(*(tmp_path / name for name in ("clean.jsonl", *files)), "--domain", project.folder / "domain.yml")
    clean, *others = (
        [turn | {"ms": None, "intent": None} for turn in found["turns"]] for found in run.report["conversations"]
    )
    assert clean[-1]["outcome"] == "fixed"
    assert others == [clean] * len(files)
    assert (run.status, run.report["unknown_intents"]) == (0, [])
    assert sorted(path.name for path in run.folder.iterdir()) == ["audit.html", "audit.json"]


def test_no_file_holds_a_secret(awkward):
    assert awkward.messages["secrets"]["outcome"] == "broken"
    texts = {path.name: path.read_text() for path in awkward.folder.iterdir()}
    assert len(texts) == 5
    report = awkward.report["conversations"][1]["turns"]
    for secret in ("order 4821", '"4821"', "is 4821", "marmalade", "hunter2", "4111 1111", "4111-1111", '"1111"'):
        assert [name for name, text in texts.items() if secret in text] == [], secret
    assert (report[0]["text"], report[2]["rewritten"]) == ("where is order [hidden]", "cancel order [hidden]")


def test_rasa_reads_the_exported_text_as_it_was_typed(awkward):
    typed, said = (turn["text"] for turn in awkward.report["conversations"][0]["turns"][:2])
    story = YAMLStoryReader().read_from_file(awkward.folder / "broken_stories.yml")[0]
    assert (story.events[0].text, story.events[0].entities) == (typed.replace("](", "] ("), [])
    assert said in [getattr(event, "action_text", None) for event in story.events]
    first, *_, last = read_dialogues(awkward.folder / "broken_dialogues.jsonl")[0]["turns"]
    assert (first["text"], last["rewrite"], last["intent"]) == (typed, "can I insure it", "faq")


def test_odd_messages_and_unknown_labels(awkward):
    assert awkward.report["conversations"][-1]["turns"][0]["reason"] == "payload"
    assert "these labels are not intents of the bot: wave" in awkward.out


def test_an_exported_story_fails_until_its_example_is_trained_on(audit, project, train, tmp_path, monkeypatch):
    exported = audit(CONVERSATIONS, "--sender", "broken-phone").folder
    stories = str(shutil.copy(exported / "broken_stories.yml", tmp_path / "test_broken.yml"))

    def failed(model):
        run = rasa.core.test.test(stories, Agent.load(model), None, str(tmp_path), e2e=True, disable_plotting=True)
        assert asyncio.run(run)["actions"]
        return (tmp_path / "failed_test_stories.yml").read_text().count("- story:")

    (example,) = load_data(str(exported / "broken_nlu.yml")).intent_examples
    assert (example.get("text"), example.get("intent")) == ("can you fix the Borealis Max", "book_repair")
    assert [entity["value"] for entity in example.get("entities")] == ["Borealis Max"]
    monkeypatch.setenv("RASA_IUR_MODE", "on")
    assert failed(project.model) == 1
    mended = Project(tmp_path, model="small").light()
    shutil.copy(exported / "broken_nlu.yml", mended.folder / "data")
    assert failed(train(mended)) == 0


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ([], "Name a file of conversations"),
        ([CONVERSATIONS, "--sender", "nobody"], "no user messages of 'nobody'"),
        ([CONVERSATIONS, "--min-accuracy", "90"], "from 0 to 1"),
        ([CONVERSATIONS.with_name("awkward.yml"), "--sender", "in-a-form", "--max-broken", "0"], "with an `intent`"),
        ([CONVERSATIONS, "--recorded"], "Leave out --recorded"),
        ([CONVERSATIONS, "--out", CONVERSATIONS], "Name another folder with --out"),
        ([CONVERSATIONS, "--model", "large"], "name a trained Rasa model with --model"),
    ],
)
def test_a_mistake_is_named(audit, arguments, advice):
    run = audit(*arguments)
    assert (run.status, run.out) == (2, "")
    assert advice in run.err


def test_a_bot_without_the_plugin(audit, train, tmp_path):
    plain = train(Project(tmp_path).light().without(FIRST, LAST))
    assert "trained without rasa-iur. Run `rasa-iur init`" in audit(CONVERSATIONS, "--model", plain).err
