"""Write checked decks for printing at home and for playing."""

from pathlib import Path

from yiyu_decks.core import deck_json
from yiyu_decks.printing.job import Job
from yiyu_decks.printing.targets.home import home_pdfs
from yiyu_decks.project.result import Result
from yiyu_decks.runner.bundle import BUNDLE_NAME, bundle
from yiyu_decks.support import progress
from yiyu_decks.support.files import write_together


def build_decks(result: Result, out: Path) -> Result:
    outputs, bundled = {}, {}
    for deck in result.decks:
        job = Job(result.designs[deck.id])
        outputs[out / deck.id / deck_json.FILE_NAME] = bundled[deck.id] = deck_json.to_bytes(deck)
        outputs |= {out / deck.id / name: data for name, data in home_pdfs(job.design, job.stacks()).items()}
    progress.stage("writing")
    outputs[out / BUNDLE_NAME] = bundle(bundled)
    write_together(outputs | result.changed_locks(out))
    result.written = list(outputs)
    return result
