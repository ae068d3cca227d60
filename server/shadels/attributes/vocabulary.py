"""The modifiers of the declaration language, and what each takes."""

from enum import Enum, auto
from typing import NamedTuple


class Subject(Enum):
    """What an argument without a name must be."""

    EXPRESSION = auto()
    # A string, in which `{expression}` is filled in.
    TEMPLATE = auto()
    WORD = auto()
    PARAMETER = auto()
    STAGE = auto()
    TARGET_CLASS = auto()
    ATTRIBUTE_CLASS = auto()
    VALUE_SET = auto()


class Form(NamedTuple):
    subjects: tuple[Subject, ...] = ()
    # The last subject may be given any number of times.
    repeats: bool = False
    options: tuple[str, ...] = ()


_RULE = ("when", "severity", "code", "message")
_FLAG = Form(options=("when",))
_ONE_VALUE = Form((Subject.EXPRESSION,))

FORMS = {
    "verify": Form((Subject.EXPRESSION,), options=(*_RULE, "at", "fix")),
    # Rules.
    "__range": Form((Subject.PARAMETER, Subject.EXPRESSION, Subject.EXPRESSION), options=_RULE),
    "__oneOf": Form((Subject.PARAMETER, Subject.VALUE_SET), options=_RULE),
    "__stages": Form((Subject.STAGE,), True, _RULE),
    "__since": Form((Subject.EXPRESSION, Subject.EXPRESSION), options=_RULE),
    "__conflicts": Form((Subject.ATTRIBUTE_CLASS,), True, _RULE),
    "__requiredBy": Form((Subject.STAGE,), True, ("when", "severity")),
    "__requiredOnPayload": Form(options=("when", "severity")),
    # Settings, of which the nearest holds.
    "__attributeTarget": Form((Subject.TARGET_CLASS,), True),
    **dict.fromkeys(("__misplaced", "__surplus", "__mistyped", "__repeats"), _ONE_VALUE),
    # How arguments are read.
    **dict.fromkeys(("__literal", "__linkTime", "__specialization", "__unchecked", "__leadingName"), _FLAG),
    **dict.fromkeys(("__variadic", "__noParentheses", "__standardArguments", "__exactCase"), Form()),
    "__droppedWhenBad": Form((Subject.EXPRESSION,), options=("when",)),
    # What the attribute means to other checks.
    **dict.fromkeys(("__onlyFor", "__module"), Form((Subject.WORD,), True)),
    **dict.fromkeys(("__namesStage", "__declaresAttribute"), Form((Subject.PARAMETER,))),
    **dict.fromkeys(("__boundsLoop", "__needsBoundedLoops"), _FLAG),
    "__marksEntry": Form(),
    # Documentation.
    "__summary": Form((Subject.TEMPLATE,)),
    "__example": Form((Subject.EXPRESSION,), True),
    "__differs": Form((Subject.WORD,)),
    "__internal": Form(),
    # On value sets and target classes.
    "__anyCase": Form(),
    "__noun": Form((Subject.WORD, Subject.WORD)),
    "__where": _ONE_VALUE,
}

# What the names that a function of `facts` takes must be.
NAME_ARGUMENTS = {
    "has": (Subject.ATTRIBUTE_CLASS,),
    "on": (Subject.TARGET_CLASS,),
    "inside": (Subject.TARGET_CLASS,),
    "given": (Subject.PARAMETER,),
    "countOf": (Subject.PARAMETER, Subject.VALUE_SET),
}
