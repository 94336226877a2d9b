"""Tells which Windows code page people save files in, from their browser's languages."""

from collections.abc import Sequence

_LANGUAGES = {
    "cp1252": "af ca da de es eu fi fr ga gl id is it ms nb nl nn no pt sv sw",
    "cp1250": "bs cs hr hu pl ro sk sl sq sr-latn",
    "cp1251": "be bg kk ky mk mn ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
    "big5hkscs": "zh-tw zh-hk zh-mo zh-hant",
}
_PAGES = {tag: page for page, tags in _LANGUAGES.items() for tag in tags.split()}


def code_pages_for(languages: Sequence[str]) -> tuple[str, ...] | None:
    """Returns None for English alone, since people everywhere leave their browser in English."""
    pages: dict[str, str] = {}
    for tag in map(str.lower, languages):
        language, *more = tag.split("-")
        if page := _PAGES.get("-".join([language, *more[:1]])) or _PAGES.get(language):
            # A browser lists “zh” after “zh-TW”, which does not mean a second script.
            pages.setdefault(tag if more and language in pages else language, page)
    return tuple(dict.fromkeys(pages.values())) or None
