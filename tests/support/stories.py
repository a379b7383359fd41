"""Run test stories in this process, through the function that `rasa test` calls."""

import asyncio
import textwrap

import rasa.core.test

PRONOUN_STORY = """
- user: where is order [7731](order_id)
  intent: track_order
- action: utter_order_status
- user: |
    cancel [it]{"entity": "order_id", "value": "7731"}
  intent: cancel_order
- action: utter_cancelled
"""


def failed_stories(agent, folder, steps, **options):
    """The report on a failed story, or nothing if it passes."""
    story = folder / "test_story.yml"
    story.write_text(f'version: "3.1"\nstories:\n- story: mine\n  steps:{textwrap.indent(steps, "  ")}')
    run = rasa.core.test.test(str(story), agent, out_directory=str(folder), e2e=True, disable_plotting=True, **options)
    assert asyncio.run(run)["actions"]
    report = (folder / "failed_test_stories.yml").read_text()
    return "" if report.startswith("# None of the test stories failed") else report
