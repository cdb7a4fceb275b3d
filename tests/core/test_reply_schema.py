"""What a model is asked to reply with, and a reply that its server cannot parse."""

import pytest
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from shoptwin.core.language_models import UnreadableModelReplyError
from shoptwin.core.language_models.model_call import reply_schema


class Inner(BaseModel):
    """A note for readers of the code."""

    description: str = Field(description="A note for the model.")


class Outer(BaseModel):
    """Another note for readers of the code."""

    inner: list[Inner]


def test_a_model_is_shown_the_descriptions_of_fields_and_no_docstring():
    schema = reply_schema(Outer)
    assert schema["$defs"]["Inner"]["properties"]["description"]["description"] == "A note for the model."
    assert "readers of the code" not in str(schema)


def test_a_reply_that_the_server_cannot_parse_is_unreadable_and_no_outage(scripted):
    fault = {"error": {"code": 500, "message": "Failed to parse input at pos 22: Here is my answer"}}
    model = scripted(lambda prompt: JSONResponse(fault, 500, {"x-should-retry": "false"}))
    with pytest.raises(UnreadableModelReplyError):
        model.ask("Answer.", "Well?", Inner)
    assert model.spent.unreadable == 1
