"""Parses a C-CDA file into elements that have no namespace."""

import codecs
import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException, sax

from smokeext.tables.documents import LARGEST_DOCUMENT, UnreadableDocument

_ROOTS = ("ClinicalDocument", "structuredBody", "component", "section")
_XML_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff\s]*<(?:\?xml|!--|(?:\w+:)?(?:%b)[\s>])" % "|".join(_ROOTS).encode())
_DEEPEST = 150


class OtherXml(UnreadableDocument):
    """XML that is not C-CDA. In a folder, such a file is skipped rather than treated as an error."""


def is_xml(head: bytes) -> bool:
    return bool(_XML_START.match(head.replace(b"\0", b"")))


def parse(data: bytes) -> Element:
    """The root element of a whole document, or of a section saved on its own."""
    if len(data) > LARGEST_DOCUMENT:
        raise UnreadableDocument(f"is XML of over {LARGEST_DOCUMENT >> 20} MB")
    handler = _Handler()
    try:
        sax.parseString(data.removeprefix(codecs.BOM_UTF8).lstrip(), handler, forbid_dtd=True)
    except DefusedXmlException:
        raise UnreadableDocument("is XML with a DOCTYPE, which C-CDA does not have; remove it") from None
    except SAXParseException as error:
        raise UnreadableDocument(f"is not valid XML: {error.getMessage()} in line {error.getLineNumber()}") from None
    except (LookupError, ValueError):
        raise UnreadableDocument("is XML in an encoding that cannot be read; save it as UTF-8") from None
    return handler.builder.close()


def attribute(element: Element | None, path: str, name: str = "value") -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get(name, "").strip() or None


def templates(element: Element) -> set[str | None]:
    return {template.get("root") for template in element.findall("templateId")}


def time_at(element: Element | None, *paths: str) -> str | None:
    """The first of these times that is given, as YYYY, YYYY-MM or YYYY-MM-DD."""
    for path in paths:
        if match := re.match(r"([12]\d{3})(?:-?(0[1-9]|1[0-2])(?:-?([0-3]\d))?)?", attribute(element, path) or ""):
            return "-".join(filter(None, match.groups()))
    return None


class _Handler(ContentHandler):
    """Builds the tree, stripping namespace prefixes: a section cut from its document no longer declares them."""

    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self._depth = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag = name.rpartition(":")[2]
        if self._depth == 0 and tag not in _ROOTS:
            raise OtherXml("is XML but not C-CDA; FHIR is read as JSON only")
        self._depth += 1
        if self._depth > _DEEPEST:
            raise UnreadableDocument(f"is XML nested over {_DEEPEST} deep")
        self.builder.start(tag, dict(attrs.items()))

    def endElement(self, name: str) -> None:
        self._depth -= 1
        self.builder.end(name.rpartition(":")[2])

    def characters(self, content: str) -> None:
        self.builder.data(content)
