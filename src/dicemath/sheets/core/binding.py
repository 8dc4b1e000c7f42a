"""One PDF from the parts that Typst set, with their tags for screen readers.

No library joins tags: pypdf and PDFium drop them. A page has hundreds, and only to copy them costs
pypdf as much as setting the page. So objects are copied as bytes, and just their numbers change.
That rests on how Typst writes a file, which is why its version is pinned.
"""

import re
from collections.abc import Iterable, Sequence

Objects = dict[int, bytes]  # by their numbers

# What a file has only one of.
_PAGES, _TAG_TREE = b"<</Type/Pages/", b"<</Type/StructTreeRoot/"
_TOP_TAG, _CATALOGUE = b"<</Type/StructElem/S/Document/", b"<</Type/Catalog/"
_ROOTS = (_PAGES, _TAG_TREE, _TOP_TAG, _CATALOGUE)

_REFERENCE = re.compile(rb"(\d+)(?= 0 R)")
_KEY = re.compile(rb"(/StructParents? )(\d+)")  # by which a page or a link finds its tags
_KEY_IN_TREE = re.compile(rb"()(\d+)(?= \d+ 0 R)")
_CELL_ID = re.compile(rb"\(U(?=\d+x\d+y\d+\))")  # by which a table's cell names its heading
_OF_ONE_PART = re.compile(rb"/(?:Metadata|Outlines|PageLabels) \d+ 0 R")


def bind(parts: Sequence[bytes]) -> tuple[bytes, int]:
    """The file, and its number of pages."""
    whole = _objects_in(parts[0])
    roots = {kind: _number_of(kind, whole) for kind in _ROOTS}
    found: dict[bytes, list[bytes]] = {kind: [whole[number]] for kind, number in roots.items()}
    for place, part in enumerate(parts[1:], start=1):
        keys = _total(b"/ParentTreeNextKey", found[_TAG_TREE])
        moved = _moved(_objects_in(part), place, max(whole), keys, roots)
        for kind, number in roots.items():
            found[kind].append(moved.pop(number))
        whole |= moved
    count = _total(b"/Count", found[_PAGES])
    if not parts[1:]:
        return parts[0], count

    trees, roles = found[_TAG_TREE], re.findall(rb"/RoleMap<<.*?>>", found[_TAG_TREE][0])
    joined = {
        _PAGES: b"Count %d/Kids[%b]>>" % (count, _items(b"/Kids", found[_PAGES])),
        _TOP_TAG: b"P %d 0 R/K[%b]>>" % (roots[_TAG_TREE], _items(b"/K", found[_TOP_TAG])),
        _TAG_TREE: b"K[%d 0 R]%b/ParentTree<</Nums[%b]>>/IDTree<</Names[%b]>>>>"
        % (roots[_TOP_TAG], b"".join(roles), _items(b"/Nums", trees), _items(b"/Names", trees)),
    }
    whole |= {roots[kind]: kind + rest for kind, rest in joined.items()}
    whole[roots[_CATALOGUE]] = _OF_ONE_PART.sub(b"", whole[roots[_CATALOGUE]])
    return _written(whole, like=parts[0]), count


def _moved(part: Objects, place: int, after: int, keys: int, roots: dict[bytes, int]) -> Objects:
    """Numbered on from the parts before it, and hanging from the first one's roots."""
    numbers = {number: after + number for number in part}
    numbers |= {_number_of(kind, part): number for kind, number in roots.items()}

    def later(key: re.Match[bytes]) -> bytes:
        return b"%b%d" % (key[1], keys + int(key[2]))

    def moved(body: bytes) -> bytes:
        entries, *stream = body.partition(b"\nstream\n")
        entries = _REFERENCE.sub(lambda it: b"%d" % numbers[int(it[0])], entries)
        entries = (_KEY_IN_TREE if body.startswith(_TAG_TREE) else _KEY).sub(later, entries)
        # The tree must list them in order, and these come after the first part's.
        return b"".join([_CELL_ID.sub(b"(V%04d-" % place, entries), *stream])

    return {numbers[number]: moved(body) for number, body in part.items()}


def _objects_in(pdf: bytes) -> Objects:
    table = int(pdf.rpartition(b"startxref")[2].split()[0])
    starts = sorted(map(int, re.findall(rb"(\d{10}) \d{5} n", pdf[table:])))
    objects = {}
    for start, end in zip(starts, [*starts[1:], table], strict=True):
        number, _, body = pdf[start:end].partition(b" 0 obj\n")
        objects[int(number)] = body.rpartition(b"\nendobj")[0]
    return objects


def _number_of(kind: bytes, objects: Objects) -> int:
    [number] = (number for number, body in objects.items() if body.startswith(kind))
    return number


def _total(name: bytes, bodies: Iterable[bytes]) -> int:
    return sum(map(int, re.findall(name + rb" (\d+)", b"".join(bodies))))


def _items(name: bytes, bodies: Iterable[bytes]) -> bytes:
    """Of the list with that name in each."""
    return b" ".join(re.findall(name + rb"\[(.*?)\]", b"".join(bodies)))


def _written(objects: Objects, like: bytes) -> bytes:
    """The roots that later parts gave up leave numbers unused, which hold a null."""
    file = bytearray(re.split(rb"\d+ 0 obj", like, maxsplit=1)[0])
    size, rows = max(objects) + 1, [b"0000000000 65535 f \n"]
    for number in range(1, size):
        rows.append(b"%010d 00000 n \n" % len(file))
        file += b"%d 0 obj\n%b\nendobj\n" % (number, objects.get(number, b"null"))
    trailer = like.rpartition(b"trailer")[2].partition(b"startxref")[0]
    trailer = re.sub(rb"/Size \d+", b"/Size %d" % size, trailer)
    ending = b"xref\n0 %d\n%btrailer%bstartxref\n%d\n%%%%EOF\n"
    return bytes(file + ending % (size, b"".join(rows), trailer, len(file)))
