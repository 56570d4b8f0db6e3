"""The text of a Word (.docx) file, read as a stream so that memory does not grow with its markup."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from predictor.errors import InputError
from predictor.text.files.sizes import CHUNK_BYTES, MB, check_size, check_unpacked_size

_BODY = re.compile(r"word/document\d*\.xml")
_MARKUP_PER_TEXT = 10
_MAX_MARKUP_BYTES = 200 * MB
_MAX_ELEMENTS = 4_000_000
_MAX_DEPTH = 200
_CHARACTERS = {"p": "\n", "br": "\n", "cr": "\n", "tab": " ", "ptab": " ", "noBreakHyphen": "-"}
# Tracked removals, the second copy of a text box, paragraph settings (they hold tabs) and equations.
_SKIPPED = {"del", "moveFrom", "Fallback", "pPr", "oMath"}


def word_text(data: bytes, name: str, max_bytes: int) -> str:
    """Return the body's paragraphs and table cells, one a line, with tracked changes accepted."""
    body = _Body(name)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            part = archive.getinfo(min(filter(_BODY.fullmatch, archive.namelist())))
            # zipfile stops at the declared size, but bounds each read only for Word's own two methods.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            limit = min(_MARKUP_PER_TEXT * max_bytes, _MAX_MARKUP_BYTES)
            check_unpacked_size(part.file_size, len(data), name, limit)
            with archive.open(part) as markup:
                while chunk := markup.read(CHUNK_BYTES):
                    body.feed(chunk)
                    check_size(body.text.tell(), name, max_bytes)
        body.parser.Parse(b"", True)
    except InputError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise InputError(
            f"{name} is damaged, protected by a password or not a Word file. "
            "Open it in Word and save a plain .docx copy."
        ) from error
    return body.text.getvalue()


class _Body:
    """Collects the text as the parser meets each element."""

    def __init__(self, name: str) -> None:
        self.text = io.StringIO()
        self._name = name
        self._open: list[str] = []
        self._skipping = 0
        self._elements = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.StartDoctypeDeclHandler = self._doctype

    def feed(self, chunk: bytes) -> None:
        """Parse the next piece of markup."""
        progress = self._elements, self.text.tell()
        self.parser.Parse(chunk)
        # The parser holds a tag whole, so one that outlasts a chunk could take any amount of memory.
        if len(chunk) == CHUNK_BYTES and progress == (self._elements, self.text.tell()):
            raise self._too_much_formatting()

    def _too_much_formatting(self) -> InputError:
        return InputError(f"{self._name} has too much formatting to read. Save it as .txt.")

    def _start(self, element: str, _attributes: dict[str, str]) -> None:
        tag = element.rpartition(":")[2]
        self._open.append(tag)
        self._elements += 1
        if self._elements > _MAX_ELEMENTS or len(self._open) > _MAX_DEPTH:
            raise self._too_much_formatting()
        if tag in _SKIPPED:
            self._skipping += 1
        elif tag in _CHARACTERS and not self._skipping:
            self.text.write(_CHARACTERS[tag])

    def _end(self, _element: str) -> None:
        tag = self._open.pop()
        if tag in _SKIPPED:
            self._skipping -= 1
        elif tag == "txbxContent" and not self._skipping:
            self.text.write("\n")

    def _characters(self, characters: str) -> None:
        if self._open[-1] == "t" and not self._skipping:
            self.text.write(characters)

    def _doctype(self, *_declaration: object) -> None:
        raise expat.ExpatError("Word writes no DOCTYPE, and its entities could expand without limit")
