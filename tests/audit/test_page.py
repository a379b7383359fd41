"""The page in headless Chromium."""

import time

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from rasa_iur.audit.conversation import Conversation, Message, Parse
from rasa_iur.audit.html_page import render_page
from rasa_iur.audit.report import build_report
from rasa_iur.core.edits import Edit
from rasa_iur.core.result import Result
from tests.support.servers import program


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path):
        self.driver.get(path.as_uri())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [element.text for element in self.all(selector)]

    def click(self, label):
        self.driver.find_element(By.XPATH, f"//button[starts-with(., '{label}')]").click()


@pytest.fixture(scope="module")
def driver():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1240,900"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as chrome:
        yield chrome


@pytest.fixture
def page(driver):
    yield Page(driver)
    assert driver.get_log("browser") == []  # a script's error, or anything that the page tried to load


def test_summary_plots_and_filters(page, labelled):
    summary = labelled.report["summary"]
    page.open(labelled.folder / "audit.html")
    assert page.texts("h1") == [f"Rewriting fixes {summary['fixed']} messages and breaks {summary['broken']}"]
    assert len(page.all("#threshold circle")) == 2 * len(labelled.report["threshold"]["points"])
    assert f"keep_threshold: {labelled.report['threshold']['suggested']}" in page.texts("#threshold p")[0]
    assert page.all("#latency .bar")
    assert page.texts(".match .tag") == ["broken"] * summary["broken"]

    page.click("Fixed")
    assert page.texts(".match .tag") == ["fixed"] * summary["fixed"]
    page.all("#search")[0].send_keys("YÓRK")
    assert page.texts("article h3") == ["opening-hours"]
    assert len(page.all(".turn")) == 3
    page.click("Show 2 later turns")
    assert (len(page.all(".turn")), page.all(".gap")) == (5, [])
    Select(page.all("#reason")[0]).select_by_value("first_message")
    assert page.texts("#count") == ["No message under “All” matches"]


def test_markup_stays_text(page, awkward):
    first = awkward.report["conversations"][0]
    page.open(awkward.folder / "audit.html")
    page.click("All")
    assert "<script>" in first["turns"][0]["text"]
    assert [said.text for said in page.all(".said")[:2]] == [turn["text"] for turn in first["turns"][:2]]
    assert page.texts("article h3")[0] == first["id"]
    assert (page.driver.title, page.all("main script, main img, main b")) == ("rasa-iur audit", [])
    assert page.texts(".warning") == ["These labels are not intents of the bot: wave."]


@pytest.mark.parametrize("length", [5, 10_000], ids=["many-conversations", "one-conversation"])
def test_ten_thousand_messages(page, tmp_path, length):
    def exchange(number):
        result = Result("cancel it", (Edit(7, 9, f"order A{number:05}"),), (f"order A{number:05}",))
        return f"Order A{number:05} ships tomorrow.", Message(result, None, Parse("greet"), Parse("cancel_order"))

    conversations = [
        Conversation.masked(str(start), [turn for number in range(start, start + length) for turn in exchange(number)])
        for start in range(0, 10_000, length)
    ]
    (tmp_path / "audit.html").write_text(render_page(build_report(conversations, "many")), encoding="utf-8")
    start = time.monotonic()
    page.open(tmp_path / "audit.html")
    assert page.texts("h1") == ["Rewriting changes the intent of 10,000 of 10,000 messages"]
    page.click("Next")
    assert page.texts("#count") == ["51 to 100 of 10,000 messages"]
    assert page.driver.execute_script("return document.querySelectorAll('*').length") < 2_000
    page.all("#search")[0].send_keys("a09999")
    assert page.texts(".match ins") == ["order A09999"]
    page.click("Show")
    assert len(page.all(".turn")) <= 103
    assert time.monotonic() - start < 30
