"""Asks a vision model to compare a shop's screenshots with its design manual."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from pydantic import BaseModel

from shoptwin.core.language_models import LanguageModel, ModelBudgetSpentError, UnreadableModelReplyError
from shoptwin.sitegen.verification.verification_report import SCREENSHOTS_FOLDER, ShopVerificationFinding
from shoptwin.specgen.shop_design_manual import render_design_manual
from shoptwin.specgen.shop_spec_model import Spec

_MAX_FAULTS = 4
_INSTRUCTIONS = (
    "You review a page of an online shop against its design manual. The pictures show it on a desktop and on a phone."
    " Name only faults that you can see and that a change of HTML or CSS would mend, each in one sentence that says"
    " where it is. The product pictures are drawings on purpose. If you see no fault, name none."
)


class ScreenshotReviewReply(BaseModel):
    """The faults that the model sees on one page."""

    faults: list[str]


def review_screenshots(
    model: LanguageModel, spec: Spec, screenshots: Mapping[str, bytes]
) -> Iterator[ShopVerificationFinding]:
    """The model's findings on each page. They are remarks, since nothing can check an opinion."""
    manual = render_design_manual(spec).partition("## Goods")[0]
    for path, desktop in screenshots.items():
        kind = PurePosixPath(path).stem
        phone = screenshots.get(f"{SCREENSHOTS_FOLDER}/{kind}-phone.jpg")
        if phone is None:
            continue
        question = f"{manual}\nThis is the {kind} page."
        try:
            reply = model.ask(_INSTRUCTIONS, question, ScreenshotReviewReply, (desktop, phone))
        except (ModelBudgetSpentError, UnreadableModelReplyError) as error:
            message = f"the {kind} page was not reviewed: {error}"
            yield ShopVerificationFinding(check="vision", name="not_reviewed", message=message, severity="remark")
            continue
        for fault in reply.faults[:_MAX_FAULTS]:
            sentence = " ".join(fault.split())
            if sentence:
                message = f"on the {kind} page: {sentence[:300]}"
                yield ShopVerificationFinding(
                    check="vision", name="opinion", message=message, severity="remark", screenshot=path
                )
