"""One memory file that several programs use at once, and the limit on a message's length."""

import io
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shoptwin.conversations.chat_common.chat_messages import MAX_MESSAGE_CHARS
from shoptwin.conversations.chat_common.customer_memory import FileBackedCustomerMemory
from shoptwin.core.errors import InputError
from shoptwin.pipeline.progress_display import ProgressDisplay
from shoptwin.pipeline.talk_to_assistant import read_messages
from shoptwin.talk import Memory, Note

DAY = date(2025, 1, 1)
ALWAYS_RED = "I always want a red mug. That's all."


def colour_note(value):
    """A lasting note that the colour is `value`."""
    return Note(key="colour", value=value, scope="lasting", source="customer")


def values_in(file, key="colour"):
    """The values of the entries with this key, as the file holds them now."""
    return [entry.value for entry in Memory.open(file).entries if entry.key == key]


def id_of(file, key):
    """The id of the file's first entry with this key."""
    return next(entry.id for entry in Memory.open(file).entries if entry.key == key)


@pytest.fixture
def file(tmp_path):
    """The path of a memory file that does not exist yet."""
    return tmp_path / "me.json"


def test_writers_at_once_lose_nothing_and_leave_no_other_file(file):
    def write(name):
        memory = FileBackedCustomerMemory(file)
        return [memory.add(colour_note(f"{name}{number}"), DAY).id for number in range(10)]

    ids = []
    with ThreadPoolExecutor(4) as pool:
        for ids_of_writer in pool.map(write, "abcd"):
            ids += ids_of_writer
    assert sorted(ids) == list(range(1, 41))
    assert len(set(values_in(file))) == 40
    assert list(file.parent.iterdir()) == [file]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(["add", "correct", "delete"]), st.integers(1, 3))))
def test_saving_keeps_what_another_program_saved_meanwhile(tmp_path_factory, edits):
    file = tmp_path_factory.mktemp("memory") / "me.json"
    original = Memory()
    for value in "123":
        original.add(colour_note(value), DAY)
    original.save(file)
    programs = [Memory.open(file), Memory.open(file)]
    added = []
    corrected = {}
    deleted = set()
    for step, (program, edit, number) in enumerate(sorted(edits)):
        memory = programs[program]
        has_entry = number in [entry.id for entry in memory.entries]
        if edit == "add":
            added.append(memory.add(colour_note(f"new {step}"), DAY).value)
        elif edit == "correct" and has_entry:
            corrected[number] = memory.correct(number, value=f"changed {step}").value
        elif edit == "delete" and has_entry:
            memory.delete(number)
            deleted.add(number)
    for memory in programs:
        memory.save(file)
    kept = [corrected.get(number, str(number)) for number in (1, 2, 3) if number not in deleted]
    assert values_in(file) == kept + added
    assert FileBackedCustomerMemory(file).add(colour_note("last"), DAY).id == 4 + len(added)


def test_a_deleted_entry_is_not_used_or_written_again(new_conversation, file):
    conversation = new_conversation(memory=FileBackedCustomerMemory(file))
    assert conversation.say(ALWAYS_RED).products == ("tea-mug-1",)
    FileBackedCustomerMemory(file).delete(id_of(file, "colour"))
    assert len(conversation.say("Show me the mugs again.").products) > 1
    assert values_in(file) == []


def test_a_corrected_entry_is_used_as_corrected(new_conversation, file):
    new_conversation(memory=FileBackedCustomerMemory(file)).say(ALWAYS_RED)
    conversation = new_conversation(memory=FileBackedCustomerMemory(file))
    conversation.say("A mug, please. That's all.")
    FileBackedCustomerMemory(file).correct(id_of(file, "colour"), value="Green")
    assert conversation.say("Show me the mugs again.").products == ("tea-mug-2",)
    assert values_in(file) == ["Green"]


def test_a_deleted_choice_does_not_come_back(new_conversation, file):
    conversation = new_conversation(memory=FileBackedCustomerMemory(file))
    conversation.say(ALWAYS_RED)
    conversation.say("I'll take the first one.")
    FileBackedCustomerMemory(file).delete(id_of(file, "choice"))
    conversation.say("Hello.")
    assert values_in(file, "choice") == []


def test_two_conversations_about_the_same_goods_keep_their_own_wishes(new_conversation, file):
    for colour in ("red", "green"):
        new_conversation(memory=FileBackedCustomerMemory(file)).say(f"A {colour} mug, please. That's all.")
    assert values_in(file) == ["Red", "Green"]


def test_a_file_that_was_damaged_meanwhile_is_reported_and_left(new_conversation, file):
    conversation = new_conversation(memory=FileBackedCustomerMemory(file))
    file.write_text("{")
    with pytest.raises(InputError, match="not valid JSON"):
        conversation.say(ALWAYS_RED)
    assert file.read_text() == "{"


def test_a_long_message_is_refused_and_the_conversation_goes_on(new_conversation):
    conversation = new_conversation()
    with pytest.raises(InputError, match="at most 20,000 characters"):
        conversation.say("a" * (MAX_MESSAGE_CHARS + 1))
    assert conversation.messages == []
    assert conversation.say(ALWAYS_RED).products == ("tea-mug-1",)


def test_a_long_line_is_passed_over_in_pieces(capsys):
    class BoundedInput(io.StringIO):
        """Fails if more than one message's worth is read at once."""

        def readline(self, size):
            assert 0 < size <= MAX_MESSAGE_CHARS + 1
            return super().readline(size)

    lines = ["a" * MAX_MESSAGE_CHARS, "b" * (MAX_MESSAGE_CHARS + 1), "", "c" * 5 * MAX_MESSAGE_CHARS, "last"]
    assert list(read_messages(BoundedInput("\n".join(lines)), ProgressDisplay())) == [lines[0], "last"]
    assert capsys.readouterr().err.count("at most 20,000 characters") == 2


def test_a_message_is_read_to_its_end(new_conversation):
    assert new_conversation().say("Well, " * 1_000 + ALWAYS_RED).products == ("tea-mug-1",)
