"""What a column's name suggests about it."""

import re

LABEL_WORDS = {
    *("label", "labels", "class", "classes", "target", "outcome", "species", "diagnosis"),
    *("survived", "klasse", "classe", "clase", "klasa", "soort", "类别", "标签"),
}
LIKELY_LABEL_WORDS = {
    *("y", "category", "type", "group", "result", "variety", "cultivar", "status", "digit"),
}
AMOUNT_WORDS = {"price", "prices", "saleprice", "cost", "charges", "sales", "strength", "response"}
TRAIT_WORDS = {"sex", "gender", "geslacht", "geschlecht", "sexe", "sexo", "split", "fold"}
YEAR_WORDS = {"year", "yr", "jaar", "jahr", "année", "annee", "año", "ano", "anno", "rok", "年份"}
ID_WORDS = {
    *("id", "uid", "rowid", "rownames", "idx", "unnamed", "编号", "序号", "code", "zip", "zipcode"),
    *("postal", "postcode", "postalcode", "plz", "phone", "telephone", "ssn", "mrn"),
}
NUMBERING = re.compile(
    r"(\b|_)(number|num|no|nr)\.?$|#$|(?-i:[a-z](Number|Num|No|Nr))$", re.IGNORECASE
)
_BEINGS = {
    *("patient", "subject", "subj", "participant", "person", "individual", "respondent", "user"),
    *("customer", "client", "student", "speaker", "writer", "player", "donor", "animal", "mouse"),
    *("rat", "specimen", "sample", "case", "record", "household", "family", "proband", "paciente"),
    *("pid", "patientid", "subjectid", "userid", "name", "id", "uid", "mrn"),
}
_MOMENTS = {
    *("timestamp", "time", "t", "ts", "date", "datetime", "datum", "day", "week", "month"),
    *("epoch", "elapsed", "created", "recorded", "batch", "run", "order", "seq", "sequence"),
    *("serial", "session", "trial", "frame", "visit"),
}
_FILLERS = {"no", "nr", "num", "number", "code", "at", "on", "s", "ms", "unix", "utc"}


def words_in(name: str) -> set[str]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return set(re.findall(r"[^\W_]+", parted.casefold()))


def is_label_name(name: str) -> bool:
    words = words_in(name)
    return bool(words & LABEL_WORDS) or words in ({"y"}, {"yi"}, {"y", "i"})


def names_a_being(name: str) -> bool:
    """Tells whether a name says whose row this is, as “patient” does and “patient age” does not."""
    words = words_in(name) - _FILLERS
    return bool(words) and (words <= _BEINGS or bool(words & {"id", "uid"}))


def names_a_moment(name: str) -> bool:
    """Tells whether a name says when a row was made, as “visit date” does."""
    words = words_in(name) - _FILLERS
    return bool(words & _MOMENTS) and words <= _MOMENTS | _BEINGS
