"""Short ways to write conversations, and a model that says what it is told to."""

from rasa_iur import Settings, Turn
from rasa_iur.core.model import Answer
from rasa_iur.core.pipeline import Pipeline


def talk(rewriter, *lines):
    """The result of the last line. Lines that start with "B: " are the bot's."""
    history = []
    for line in lines:
        if line.startswith("B: "):
            history.append(Turn("bot", line[3:]))
        else:
            result = rewriter.rewrite(line, history)
            history.append(result.turn)
    return result


def turns(*lines):
    return [Turn("bot", line[3:]) if line.startswith("B: ") else Turn("user", line) for line in lines]


class Scripted:
    """Stands in for a model where a test needs one particular mistake."""

    def __init__(self, text="", probability=0.99):
        self.reply = Answer(text, probability)
        self.prompts = []

    def answer(self, request):
        self.prompts.append(request.prompt)
        return self.reply

    def can_write(self, word):
        return True


def proposing(output, message, *lines, probability=0.99):
    """The result when the rewriter model answers with `output`."""
    pipeline = Pipeline(Scripted(), Scripted(output, probability), "en", Settings())
    return pipeline.run(Turn("user", message), turns(*lines))
