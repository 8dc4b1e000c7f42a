"""Other people's Python, without the prose that makes up a third of its download."""

import ast
import io
import warnings
import zipfile

from tools.site.files import Files

_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def slimmed(files: Files) -> Files:
    """As `python -OO` would run them. Pyodide's own modules read their docstrings."""
    return {
        path: _bare(content) if path.endswith(".py") and "pyodide/" not in path else content
        for path, content in files.items()
    }


def slimmed_zip(archive: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(archive)) as whole:
        files = {name: whole.read(name) for name in whole.namelist()}
    with zipfile.ZipFile(slim := io.BytesIO(), "w") as zipped:
        for name, content in slimmed(files).items():
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return slim.getvalue()


def _bare(source: bytes) -> bytes:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except SyntaxError:  # it is for a newer Python than this one
        return source
    _drop_docstrings(tree)
    return ast.unparse(tree).encode()


def _drop_docstrings(node: ast.AST) -> None:
    if isinstance(node, _DOCUMENTED):
        node.body = [each for each in node.body if not _is_prose(each)] or [ast.Pass()]
        for each in node.body:
            _drop_docstrings(each)


def _is_prose(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
