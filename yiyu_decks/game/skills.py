"""The ten standard skills. Decks that bring no skill cards are played with these."""

from yiyu_decks.core.choices import Timing
from yiyu_decks.core.methods import ACT, DESCRIBE, DRAW
from yiyu_decks.core.model import Skill
from yiyu_decks.messages import language, say_in

INITIALS, INVENT, PULL_BACK = "欢喜罗汉", "四大癫王之整蛊王", "长眉罗汉"
_STANDARD: tuple[tuple[str, int, Timing, int | None], ...] = (
    ("挖耳罗汉", 2, "rival", DESCRIBE),
    ("降龙罗汉", 2, "rival", DRAW),
    ("看门罗汉", 3, "own", None),
    (INITIALS, 3, "own", None),
    ("笑狮罗汉", 3, "own", ACT),
    ("四大癫王之舞王", 2, "rival", ACT),
    ("四大癫王之破坏王", 2, "rival", None),
    (INVENT, 2, "rival", None),
    ("伏虎罗汉", 1, "rival", None),
    (PULL_BACK, 2, "behind", None),
)
_SIMPLIFIED = str.maketrans("羅漢龍門歡獅癲壞蠱長", "罗汉龙门欢狮癫坏蛊长")


def standard_skills(lang: str | None = None) -> tuple[Skill, ...]:
    return tuple(
        Skill(name, say_in(lang or language(), f"game.skill_{index}"), copies, timing, method)
        for index, (name, copies, timing, method) in enumerate(_STANDARD)
    )


def standard_name(skill: Skill) -> str:
    return skill.name.translate(_SIMPLIFIED)


def with_standard_timing(skill: Skill) -> Skill:
    """A standard skill that states no timing keeps its usual one."""
    for name, _, timing, method in _STANDARD:
        if standard_name(skill) == name and (skill.timing, skill.method) == ("any", None):
            return skill._replace(timing=timing, method=method)
    return skill
