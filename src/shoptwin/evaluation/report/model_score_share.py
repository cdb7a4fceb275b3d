"""Works out how much of a run's score is its model's, and where rules stood in for the model."""

from collections import Counter
from dataclasses import dataclass

from shoptwin.runs.episode_records import EpisodeTrace
from shoptwin.runs.run_records import StoredRun

_ROLE_DESCRIPTIONS = {
    "assistant": "the assistant's nodes",
    "wording": "the shopper's wording",
    "reading": "the shopper's reading",
}


@dataclass(frozen=True)
class ModelReplyFailureCount:
    """How often the model was asked in one role, and how often its reply could not be used."""

    asked: int
    stood_in: int
    """The replies that could not be read or were refused, so that a rule or a template answered."""


@dataclass(frozen=True)
class ModelVersusRulesAttribution:
    """What a run's success rate is a measure of, and how much help the model had from rules."""

    name: str
    """The agent and its model, such as "session with openai:m for verify only"."""
    shares: dict[str, ModelReplyFailureCount]
    """The counts for each role in which the model was asked."""
    rate_with_rules: float | None

    @property
    def rules_helped(self) -> bool:
        """Whether a rule ever answered for the assistant's model."""
        return "assistant" in self.shares and self.shares["assistant"].stood_in > 0

    def lines(self) -> list[str]:
        """The sentences that say this in the report and on the terminal."""
        lines = [
            f"In {_ROLE_DESCRIPTIONS[role]}, rules stood in for {share.stood_in} of the model's {share.asked} replies."
            for role, share in self.shares.items()
        ]
        if self.rules_helped and self.rate_with_rules is not None:
            # This follows the line about the assistant, which is the first.
            lines.insert(
                1,
                "The model gets no credit for a conversation in which they did."
                f" With the rules' help, {self.rate_with_rules:.0%} were solved, and the measures include that help.",
            )
        return lines


def attribute_score(run: StoredRun) -> ModelVersusRulesAttribution:
    """Name what was scored, and count the rules' help. The name has the model only if the agent itself used it."""
    settings = run.settings
    name = settings.agent
    is_built_in_assistant = settings.agent.partition(" ")[0] in ("session", "plain")
    uses_model = settings.agent == "llm" or (is_built_in_assistant and "assistant" in settings.model_for)
    if settings.model and uses_model:
        name += f" with {settings.model}"
        nodes = [part for part in settings.model_for if part not in _ROLE_DESCRIPTIONS]
        if nodes:
            name += f" for {', '.join(nodes)} only"
    return ModelVersusRulesAttribution(name, _fallbacks_by_role(run), run.success_rate_with_rules)


def _fallbacks_by_role(run: StoredRun) -> dict[str, ModelReplyFailureCount]:
    """The counts over the graded episodes, for each role in which the model was asked."""
    roles = [role for role in _ROLE_DESCRIPTIONS if role in run.settings.model_for]
    if not roles:
        return {}
    asked: Counter[str] = Counter()
    stood_in: Counter[str] = Counter()
    for episode in run.graded:
        trace = run.trace_of(episode)
        for role in roles:
            count = _count_fallbacks(role, trace)
            asked[role] += count.asked
            stood_in[role] += count.stood_in
    return {role: ModelReplyFailureCount(asked[role], stood_in[role]) for role in roles if asked[role]}


def _count_fallbacks(role: str, trace: EpisodeTrace) -> ModelReplyFailureCount:
    turns = trace.turns
    if role == "assistant":
        used = 0
        for turn in turns:
            used += sum(call.by == "model" for call in turn.nodes)
        stood_in = trace.stand_ins
    elif role == "wording":
        used = sum(turn.said.by == "model" for turn in turns)
        stood_in = sum(turn.said.refused is not None for turn in turns)
    else:
        # The model is asked to read every reply that is plain text.
        readers = [turn.reading.by for turn in turns if turn.reply and turn.reply.strip()]
        used = readers.count("model")
        stood_in = readers.count("rule") + readers.count("nobody")
    return ModelReplyFailureCount(used + stood_in, stood_in)
