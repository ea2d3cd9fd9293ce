"""XML as a stream of small trees, with no DTD and with bounds on depth and size.

Namespaces stay unresolved: defusedxml expands them before any bound can apply, and a file of
70 KB then takes 350 MB.
"""

from collections.abc import Collection, Iterable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from vedaclass.files.problems import DEEPEST, MOST_ELEMENTS, FileProblem, UnreadableFile

CHUNK = 65536
_LARGEST_TREE = 400_000
_LONGEST_TAG = 64 * CHUNK
_MOST_NAMES = 5000


class _LocalNames(dict[str, str]):
    def __missing__(self, name: str) -> str:
        if len(self) > _MOST_NAMES:
            raise UnreadableFile(FileProblem.TOO_COMPLEX)
        self[name] = name.rpartition(":")[2]
        return self[name]


class XmlReader:
    """Reads the parts of one file, which share one allowance of elements."""

    def __init__(self) -> None:
        self.elements = 0

    def __call__(
        self, chunks: Iterable[bytes | str], tags: Collection[str], marks: Collection[str] = ()
    ) -> Iterator[Element]:
        """Each outermost element named in `tags`, whole, and each in `marks`, without children.

        Names lose their prefixes. Nothing else is kept, so memory does not grow with the file.
        """
        parser = expat.ParserCreate()
        parser.buffer_text = True
        ready = self._listen(parser, tags, marks)
        fed = 0
        try:
            for chunk in chunks:
                parser.Parse(chunk, False)
                fed += len(chunk)
                if self.elements > MOST_ELEMENTS or fed - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise UnreadableFile(FileProblem.TOO_COMPLEX)
                yield from ready
                ready.clear()
            parser.Parse(b"", True)
        except expat.ExpatError as error:
            yield from ready
            raise UnreadableFile(FileProblem.BAD_XML, line=error.lineno) from error
        yield from ready

    def _listen(
        self, parser: expat.XMLParserType, tags: Collection[str], marks: Collection[str]
    ) -> list[Element]:
        ready: list[Element] = []
        local = _LocalNames()
        builder = TreeBuilder()
        depth = root = size = 0

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal builder, depth, root, size
            self.elements += 1
            depth += 1
            if depth > DEEPEST:
                raise UnreadableFile(FileProblem.TOO_DEEP, limit=DEEPEST)
            tag = local[name]
            if attributes:
                attributes = {local[key]: value for key, value in attributes.items()}
            if not root and tag in tags:
                builder, root, size = TreeBuilder(), depth, 0
                parser.CharacterDataHandler = builder.data
            if root:
                size += 1 + len(attributes)
                if size > _LARGEST_TREE:
                    raise UnreadableFile(FileProblem.TOO_COMPLEX)
                builder.start(tag, attributes)
            elif tag in marks:
                ready.append(Element(tag, attributes))

        def end(name: str) -> None:
            nonlocal depth, root
            if root:
                element = builder.end(local[name])
                if depth == root:
                    ready.append(element)
                    root = 0
                    parser.CharacterDataHandler = None
            depth -= 1

        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.StartDoctypeDeclHandler = _refuse_dtd
        return ready


def _refuse_dtd(*_: object) -> None:
    raise UnreadableFile(FileProblem.DTD)
