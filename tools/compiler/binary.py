"""Turns LLVM's object file into the module. With nothing left to link, it nearly is one."""

from collections.abc import Iterator

HEADER_BYTES = 8
CUSTOM_SECTION = 0
STAMP_NAME = b"sources"


def _leb128(number: int) -> bytes:
    """Return a number as WebAssembly writes it: seven bits a byte, lowest first."""
    higher, low = divmod(number, 128)
    return bytes([low | 128]) + _leb128(higher) if higher else bytes([low])


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each section's kind and content."""
    position = HEADER_BYTES
    while position < len(module):
        kind, size, shift, has_more = module[position], 0, 0, True
        while has_more:
            position += 1
            size |= (module[position] & 127) << shift
            shift, has_more = shift + 7, module[position] >= 128
        yield kind, module[position + 1 : position + 1 + size]
        position += 1 + size


def finished_module(object_file: bytes, stamp: bytes) -> bytes:
    """Return the object file without its symbols and relocations, and with the stamp at its end."""
    sections = [section for section in _sections(object_file) if section[0] != CUSTOM_SECTION]
    sections.append((CUSTOM_SECTION, _leb128(len(STAMP_NAME)) + STAMP_NAME + stamp))
    written = (bytes([kind]) + _leb128(len(content)) + content for kind, content in sections)
    return object_file[:HEADER_BYTES] + b"".join(written)
