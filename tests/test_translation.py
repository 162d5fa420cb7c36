"""Messages are whole literals with named placeholders, and a language's catalogue reaches the screen."""

import ast
import os
import subprocess
import sys
from string import Formatter

from game.paths import data_root
from tools import catalogue, pseudo_locale


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def called(call):
    return getattr(call.func, "id", getattr(call.func, "attr", ""))


def test_each_message_is_extracted_and_given_exactly_the_values_that_it_names():
    calls = [
        (path, node)
        for path in (data_root() / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and called(node) in ("tr", "tr_plural")
    ]
    assert len(calls) > 1500
    extracted = {
        form for message in catalogue.extract() for form in ([message.id], message.id)[message.pluralizable]
    }
    for path, call in calls:
        forms = call.args[: 1 + (called(call) == "tr_plural")]
        assert not any(isinstance(form, ast.JoinedStr | ast.BinOp) for form in forms), f"{path}:{call.lineno}"
        given = {each.arg for each in call.keywords} | ({"count"} if called(call) == "tr_plural" else set())
        for form in (form for form in forms if isinstance(form, ast.Constant)):
            assert placeholders(form.value) == given and form.value in extracted, f"{path}:{call.lineno}"


def test_the_pseudo_locale_is_two_fifths_longer_and_keeps_its_placeholders():
    message = "Unspent dice are lost, so {name} waits for {turns:d} turns before moving on."
    disguised = pseudo_locale.disguise(message)
    assert pseudo_locale.reveal(disguised) == message and placeholders(disguised) == {"name", "turns"}
    assert len(pseudo_locale.disguise("word " * 20)) == 140
    assert pseudo_locale.english_words(disguised.format(name="Ronin", turns=2)) == ["Ronin"]


def test_terms_refusals_plurals_and_the_rulebook_are_all_extracted_and_translated():
    catalogue.compile_pseudo_locale()
    script = """
from game.content.rulebook import summary
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.terms import Item
from game.translation import tr_plural
print(Item.FRAG, Why.NO_DICE("X"), tr_plural("{count} cycle", "{count} cycles", 2), summary("Frag")[:14], sep="|")
"""
    environment = os.environ | {"LANGUAGE": pseudo_locale.LANGUAGE, "PYTHONIOENCODING": "utf-8"}
    said = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, cwd=data_root(), encoding="utf-8"
    )
    assert not pseudo_locale.english_words(said)
    assert pseudo_locale.reveal(said).strip() == "Frag|X has no dice left|2 cycles|A grenade."
