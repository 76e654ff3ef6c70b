"""One deck, ordered for one target."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from yiyu_decks.core.draft import Origins
from yiyu_decks.core.findings import Finding, finding
from yiyu_decks.printing.design import Design
from yiyu_decks.printing.job import Job
from yiyu_decks.printing.preflight import SAFE, preflight
from yiyu_decks.printing.settings import CARDS
from yiyu_decks.printing.targets import REPRINT, TARGETS, Files


class Order:
    def __init__(
        self, name: str, design: Design, origins: Origins, numbers: Collection[int] | None, folder_url: str
    ) -> None:
        """`numbers` chooses word cards to reprint. `folder_url` is where the files will be found."""
        self.name, self.origins, self.numbers, self.folder_url = name, origins, numbers, folder_url
        self.target = TARGETS[name]
        self._wished_card = design.settings.card
        if self.target.vendor and self.target.vendor.card:
            design = Design(design.deck, replace(design.settings, card=self.target.vendor.card))
        self.design, self.job = design, Job(design, numbers)

    def named(self, stem: str) -> str:
        """A reprint must not overwrite the whole deck's file."""
        return stem if self.numbers is None else stem + REPRINT

    def faults(self) -> Iterator[Finding]:
        target = self.target
        if self._wished_card not in (CARDS["poker"], self.design.settings.card):
            yield finding("print-size-fixed", target=self.name)
        if target.preflight:
            safe = target.vendor.safe if target.vendor else SAFE
            yield from preflight(self.origins, self.design, target.preflight(self), safe)

    def files(self) -> Files:
        return self.target.make(self)
