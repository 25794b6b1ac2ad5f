"""XML without DTDs, entities or network."""

from typing import Any

from lxml import etree

from congress_platform.sources.base import Malformed

Element = Any

_SAFE = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}
PROSE = etree.XMLParser(**_SAFE)
DATA = etree.XMLParser(remove_blank_text=True, collect_ids=False, **_SAFE)


def parse_xml(data: bytes, parser: etree.XMLParser) -> Element:
    root = etree.fromstring(data, parser)
    declared = root.getroottree().docinfo.internalDTD
    if declared is not None and declared.entities():
        raise Malformed("declares XML entities, which are never expanded")
    return root
