"""Language models of any provider: their settings, retries, stored replies and counts.

Pydantic AI is an extra and is slow to import, so the modules that need it are imported on first use.
"""

from shoptwin.core.language_models.language_model import (
    DEFAULT_CALL_BUDGET,
    MAX_CALLS_PER_REPLY,
    LanguageModel,
    model_result_fields,
)
from shoptwin.core.language_models.llm_generation_settings import LanguageModelSettings, ReasoningEffort
from shoptwin.core.language_models.model_errors import (
    IncompleteModelReplyError,
    LanguageModelError,
    ModelBudgetSpentError,
    ProviderUnavailableError,
    UnreadableModelReplyError,
)
from shoptwin.core.language_models.model_usage import LanguageModelUsage
from shoptwin.core.language_models.reply_cache import (
    REPLIES_FILE,
    ModelReplyLog,
    SharedModelReplyCache,
    cache_folder,
    open_reply_log,
)
from shoptwin.core.language_models.reply_parsing import max_length_hint

__all__ = [
    "DEFAULT_CALL_BUDGET",
    "MAX_CALLS_PER_REPLY",
    "REPLIES_FILE",
    "IncompleteModelReplyError",
    "LanguageModel",
    "LanguageModelError",
    "LanguageModelSettings",
    "LanguageModelUsage",
    "ModelBudgetSpentError",
    "ModelReplyLog",
    "ProviderUnavailableError",
    "ReasoningEffort",
    "SharedModelReplyCache",
    "UnreadableModelReplyError",
    "cache_folder",
    "max_length_hint",
    "model_result_fields",
    "open_reply_log",
]
