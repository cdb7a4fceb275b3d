"""The signs, words and codes that mark an amount as money, and the currencies that they can mean."""

import re

# Each row is the marks, then their meanings with the commonest first. Case and dots do not matter.
_MARK_TABLE = """
$ ＄ dollar dollars = USD CAD AUD NZD MXN SGD HKD TWD ARS CLP COP UYU DOP BRL JMD TTD BBD BSD FJD NAD XCD
£ ￡ = GBP EGP LBP GIP
¥ ￥ = JPY CNY; 元 = CNY TWD HKD; 円 = JPY; RMB CN¥ = CNY; JP¥ = JPY
€ euro euros евро = EUR
US$ U$S U$ = USD
C$ = CAD NIO; CA$ CAD$ CDN$ Can$ = CAD; A$ AU$ AUD$ = AUD; NZ$ = NZD; HK$ = HKD; S$ SG$ = SGD
NT$ NTD = TWD; MX$ Mex$ = MXN; R$ = BRL; AR$ = ARS; CL$ CLP$ = CLP; CO$ COL$ = COP; RD$ = DOP; $U = UYU
N$ = NAD; J$ = JMD; TT$ = TTD; MOP$ = MOP; E£ = EGP; pesos = MXN ARS CLP COP PHP UYU; S/ = PEN; Bs = BOB VES
kr = SEK NOK DKK ISK; :- kronor Skr = SEK; kroner = NOK DKK; Dkr = DKK; Nkr = NOK; Fr SFr = CHF
zł zl = PLN; Kč Kc = CZK; Ft = HUF; lei = RON MDL; kn = HRK; KM = BAM; лв лева = BGN; ден = MKD; Lekë = ALL
дин din = RSD; ₽ руб рублей рубля рубль р = RUB BYN; ₴ грн = UAH; ₸ тг тңг тенге = KZT; сом = KGS
б.р бел.руб = BYN; сум so'm = UZS; ₾ ლარი = GEL; ֏ դր = AMD; ₼ ман = AZN; ₺ TL = TRY; ₪ ש"ח ש״ח NIS = ILS
₹ = INR; Rs ₨ = INR PKR LKR NPR MUR; ৳ Tk = BDT; Rp = IDR; RM = MYR; ฿ บาท baht = THB; ₱ Php = PHP
₫ đ VNĐ đồng = VND; ₩ ￦ 원 = KRW; ₭ = LAK; ៛ = KHR; ₮ = MNT; ₡ = CRC; ₲ Gs = PYG; ؋ = AFN
R = ZAR; ₦ = NGN; ₵ GH₵ = GHS; KSh = KES; USh = UGX; TSh = TZS; FCFA CFA = XOF XAF; DH Dhs درهم = AED MAD
ر.س SR = SAR; ريال ریال ﷼ = SAR QAR OMR IRR YER; د.إ = AED; ر.ق QR = QAR; د.ك KD = KWD; د.ب = BHD; ر.ع = OMR
د.أ د.ا = JOD; ج.م جنيه = EGP; د.م = MAD; د.ت DT = TND; د.ج = DZD; د.ع = IQD; ل.ل = LBP; تومان = IRR
"""
# Codes that are also words or trade abbreviations (ALL, TOP, CUP, SOS, GEL, AMD) are not looked for in text.
_CODES_IN_TEXT = (
    "AED ARS AUD AZN BAM BDT BGN BHD BOB BRL BYN CAD CHF CLP CNY COP CRC CZK DKK DOP DZD EGP EUR GBP GHS GTQ "
    "HKD HRK HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KRW KWD KZT LBP LKR MAD MDL MKD MUR MXN MYR NGN NOK "
    "NPR NZD OMR PEN PHP PKR PLN PYG QAR RON RSD RUB SAR SEK SGD THB TND TRY TWD TZS UAH UGX USD UYU UZS VND "
    "XAF XOF ZAR"
)
_MARKS_IN_ANY_CASE = (
    "kr eur euro euros usd chf gbp pln czk sek uah rub ron lei zł kč rs ksh dhs руб р грн лв тг vnđ vnd"
)
"""These are found in lower case, title case and upper case. Other marks are found only as the table writes them."""
# Latin, Cyrillic, Hebrew and Arabic letters. Other scripts put no spaces between words.
_LETTERS = r"A-Za-zÀ-ÖØ-öø-ɏḀ-ỿЀ-ӿא-תء-ي"

# On their other side these are sizes, units and model names: "10 R", "Ft 20", "Fr 10:00".
ONLY_BEFORE_AMOUNT = frozenset({"r", "rm", "rp", "s/", "rs", "gs", "php"})
ONLY_AFTER_AMOUNT = frozenset(
    {"ft", "kn", "km", "р", "đ", "din", "дин", "ден", "dt", "kc", "zl", "lei", ":-", "元", "円", "원", "сом"}
    | {"ман", "dollar", "dollars", "euros", "pesos", "try", "pen"}
)
# These are as often a length, a speed or a model name, so a bare small integer next to one is not a price.
DOUBTFUL_MARKS = frozenset({"r", "ft", "kn", "km", "fr", "sr", "qr", "dt", "kd", "bs", "gs", "din", "dh", "pen"})
USUALLY_BEFORE_AMOUNT = frozenset("$£¥￥＄￡₹₩₱₦")


def mark_key(mark: str) -> str:
    """A mark without case, dots or spaces, which is how this module's sets and `CURRENCIES_BY_MARK` have it."""
    return mark.casefold().replace(".", "").replace(" ", "")


def _read_mark_table() -> dict[str, list[str]]:
    """Each mark as it is written, with its currencies."""
    currencies = {}
    for row in re.split(r"; |\n", _MARK_TABLE.strip()):
        marks, codes = row.split(" = ")
        for mark in marks.split():
            currencies[mark] = codes.split()
    return currencies


def _pattern_for_all_marks() -> str:
    marks = {*_read_mark_table(), *_CODES_IN_TEXT.split()}
    for mark in _MARKS_IN_ANY_CASE.split():
        marks |= {mark, mark.title(), mark.upper()}
    words = []
    signs = []
    # The longest come first, so that `CA$` is not read as `$`.
    for mark in sorted(marks, key=lambda mark: (-len(mark), mark)):
        if _is_letter(mark[0]):
            words.append(_pattern_for_mark(mark))
        else:
            signs.append(_pattern_for_mark(mark))
    # Looking ahead at the first character spares most positions in a text the long list of alternatives.
    first_characters = re.escape("".join(sorted({mark[0] for mark in marks})))
    return f"(?=[{first_characters}])(?:(?<![{_LETTERS}])(?:{'|'.join(words)})|{'|'.join(signs)})"


def _pattern_for_mark(mark: str) -> str:
    pattern = r"US ?\$" if mark == "US$" else re.escape(mark)
    ends_in_letter = _is_letter(mark[-1])
    if ends_in_letter:
        pattern += f"(?![{_LETTERS}])"
    is_abbreviation = ends_in_letter and mark not in _CODES_IN_TEXT and mark[:3].lower() != "eur"
    if is_abbreviation or mark == "S/":
        pattern += r"\.?"
    return pattern


def _is_letter(character: str) -> bool:
    return re.match(f"[{_LETTERS}]", character) is not None


CURRENCIES_BY_MARK = {mark_key(mark): codes for mark, codes in _read_mark_table().items()}
"""ISO 4217 codes, the commonest first."""
CURRENCY_MARK = re.compile(_pattern_for_all_marks())
"""Matches one mark that is not part of a longer word, such as `£`, `kr.` or `USD`."""
