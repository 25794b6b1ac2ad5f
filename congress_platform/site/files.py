"""The site's two kinds of file: pages, and data for the pages' scripts."""

import json
import zlib
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from congress_platform.core.home import SIMULATED_NOTICE
from congress_platform.site.blocks import Link, Section

MENU = {
    "bills": "Bills",
    "members": "Members",
    "committees": "Committees",
    "watch": "Watchlist",
    "networks": "Networks",
    "record": "Track record",
    "papers": "Papers",
    "data": "Data",
}


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.tests["link"] = lambda value: isinstance(value, Link)
    return templates


@dataclass(frozen=True)
class Writer:
    root: Path
    folder: str
    """Within `root`, or empty."""
    is_simulated: bool
    through: date | None = None

    def path(self, name: str) -> Path:
        path = self.root / self.folder / name
        path.parent.mkdir(exist_ok=True)
        return path

    def page(
        self,
        name: str,
        title: str,
        sections: Sequence[Section] = (),
        scripts: Sequence[str] = (),
        feed: str = "",
    ) -> None:
        """With the template of that name, if there is one."""
        page = _templates().select_template([f"{name}.html", "page.html"])
        text = page.render(
            name=name,
            title=title,
            sections=sections,
            scripts=scripts,
            feed=feed,
            menu=MENU,
            root="../" * bool(self.folder),
            notice=SIMULATED_NOTICE * self.is_simulated,
            through=self.through,
        )
        self.path(f"{name}.html").write_text(text, encoding="utf-8")

    def script(self, name: str, value: Any) -> None:
        self.json_script(name, json.dumps(value, separators=(",", ":"), default=str, allow_nan=False))

    def json_script(self, name: str, text: str) -> None:
        """A page opened from disk may load a script but may not fetch, and no server compresses for it."""
        packed = b64encode(zlib.compress(text.encode(), 3)).decode()
        self.path(f"{name}.js" if self.folder else f"data/{name}.js").write_text(f'receive("{packed}");\n')
