"""What a shell sees: completion, and progress."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest
from helpers import WORDS, make_deck

# The delay is cut to nothing, so that no test depends on how slow the machine is.
IMPATIENT = (
    "from yiyu_decks import cli; from yiyu_decks.support import progress; progress.QUIET_SECONDS = {}; cli.main()"
)
pytestmark = pytest.mark.skipif(sys.platform == "win32" or not shutil.which("bash"), reason="needs bash and a pty")


@pytest.mark.parametrize(
    ("typed", "offered"), [("p", "play preview"), ("export --target t", "tgc tts"), ("play --la", "--lang --lan")]
)
def test_completion_in_bash(typed, offered):
    script = f"""eval "$(yiyu-decks completion bash)"
        COMP_WORDS=(yiyu-decks {typed}); COMP_CWORD={len(typed.split())}
        $(complete -p yiyu-decks | grep -o '_[a-z_]*completion') yiyu-decks; echo "${{COMPREPLY[@]}}" """
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    done = subprocess.run(["bash", "-c", script], env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert sorted(done.stdout.split()) == sorted(offered.split())


def test_long_work_shows_progress_on_a_terminal_only():
    import pexpect

    make_deck(WORDS[:200])
    arguments = ["export", "--target", "png"]

    def on_a_terminal(delay):
        return pexpect.spawn(sys.executable, ["-c", IMPATIENT.format(delay), *arguments], timeout=120).read()

    assert b"/40 " in on_a_terminal(0)
    assert b"Rendering" not in on_a_terminal(1000)
    piped = subprocess.run([sys.executable, "-c", IMPATIENT.format(0), *arguments], capture_output=True, check=True)
    assert b"\r" not in piped.stdout + piped.stderr
