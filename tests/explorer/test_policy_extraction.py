"""Reading fees, thresholds and days from the text of policy pages."""

from decimal import Decimal

import pytest

from shoptwin.explorer.survey.store_policy_extraction import extract_policies
from shoptwin.explorer.survey.store_survey_records import SurveyedPolicies

SAME_TERMS = {
    "en": (
        "Standard delivery costs €4.90 and takes 2 to 4 working days. Orders over €50 ship free.\nExpress is €12.",
        "You may return anything within 30 days. Refunds are paid within 5 days.",
    ),
    "de": (
        "Der Versand kostet 4,90 € und dauert 2–4 Werktage. Ab 50 € ist er kostenlos. Expressversand kostet 12 €.",
        "Die Rückgabe ist 30 Tage lang möglich. Wir erstatten den Betrag binnen 5 Tagen.",
    ),
    "fr": (
        "La livraison coûte 4,90 € et prend 2 à 4 jours ouvrés. Elle est offerte dès 50 €. Livraison express : 12 €.",
        "Vous avez 30 jours pour un retour. Le remboursement a lieu sous 5 jours.",
    ),
    "es": (
        "El envío cuesta 4,90 € y tarda de 2 a 4 días. Es gratis a partir de 50 €. El envío urgente cuesta 12 €.",
        "Tienes 30 días para una devolución. El reembolso llega en 5 días.",
    ),
    "it": (
        "La spedizione costa 4,90 € e richiede 2-4 giorni. Gratuita oltre 50 €. Il corriere espresso costa 12 €.",
        "Hai 30 giorni per il reso. Il rimborso arriva entro 5 giorni.",
    ),
    "nl": (
        "Verzending kost € 4,90 en duurt 2 tot 4 werkdagen. Gratis vanaf € 50. Express kost € 12.",
        "Retourneren kan binnen 30 dagen. De terugbetaling volgt binnen 5 dagen.",
    ),
    "ja": (
        "送料は€4.90です。2〜4営業日でお届けします。€50以上で送料無料。お急ぎ便は€12です。",
        "返品は30日以内に承ります。返金は5日以内に行います。",
    ),
}


@pytest.mark.parametrize("language", SAME_TERMS)
def test_the_same_terms_are_read_in_each_language(language):
    assert extract_policies(*SAME_TERMS[language], "") == SurveyedPolicies(
        shipping_fee=Decimal("4.90"),
        free_over=50,
        min_days=2,
        max_days=4,
        express_fee=12,
        return_days=30,
        refund_days=5,
    )


def test_one_page_may_hold_both_policies():
    page = "Delivery is $5 and takes 3 days.\nReturns are free for 60 days."
    expected = SurveyedPolicies(shipping_fee=5, min_days=3, max_days=3, return_days=60, return_fee=0)
    assert extract_policies(page, page, "") == expected


def test_a_threshold_may_be_stated_only_on_a_banner():
    assert extract_policies("", "", "Mugs from $9\nFree shipping over $75") == SurveyedPolicies(free_over=75)


def test_a_fee_and_its_threshold_may_share_a_sentence():
    facts = extract_policies("Delivery is £3.95, or free when you spend £40.", "", "")
    assert facts.shipping_fee == Decimal("3.95")
    assert facts.free_over == 40


def test_the_limit_below_which_a_fee_applies_is_not_the_fee():
    assert extract_policies("Orders under £40 are delivered for £3.95.", "", "").shipping_fee == Decimal("3.95")


def test_weeks_are_counted_in_days():
    assert extract_policies("", "Die Rückgabe ist 2 Wochen lang möglich.", "").return_days == 14


def test_nothing_is_made_up():
    assert extract_policies("Call 0800 123 456 about delivery.", "Founded in 1998.", "") == SurveyedPolicies()
