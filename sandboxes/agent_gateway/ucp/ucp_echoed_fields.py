"""The buyer, and the other parts of a cart or a checkout that come back as they were sent."""

from pydantic import ConfigDict, JsonValue
from pydantic.json_schema import SkipJsonSchema

from shoptwin.sandboxes.agent_gateway.agent_request_parsing import AgentGatewayRequestBase, RequestText

UCP_PROTOCOL = "ucp"
PassThroughObject = SkipJsonSchema[dict[str, JsonValue] | None]
"""An object that the shop gives back and does not act on. The tools' schemas leave it out."""


class UcpContactFields(AgentGatewayRequestBase):
    """The fields that a buyer and a destination share."""

    first_name: RequestText | None = None
    last_name: RequestText | None = None
    phone_number: RequestText | None = None

    @property
    def name(self) -> str | None:
        """The first and the last name together, as the shop keeps them. None if neither was sent."""
        return " ".join(filter(None, (self.first_name, self.last_name))) or None


class Buyer(UcpContactFields):
    """Who is buying. Unknown fields are kept, so that those of extensions come back too."""

    model_config = ConfigDict(extra="allow")

    email: RequestText | None = None


class UcpEchoedFields(AgentGatewayRequestBase):
    """The fields of a cart or a checkout that each response gives back as they were sent."""

    buyer: Buyer | None = None
    context: PassThroughObject = None
    signals: PassThroughObject = None
    attribution: PassThroughObject = None


ECHOED_FIELD_NAMES = tuple(UcpEchoedFields.model_fields)
