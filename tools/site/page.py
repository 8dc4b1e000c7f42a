"""The page's files, as the server would give them, and the shell that starts them with none."""

import asyncio
import json
from pathlib import Path

import typst
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader
from pydantic_core import to_json

from dicemath.app.core import addresses
from dicemath.app.core.app import App
from dicemath.app.core.caller import Caller
from dicemath.offline import shell
from dicemath.sheets.core import fonts
from dicemath.web.responses import STATIC
from dicemath.words import languages, msg
from tools.site.files import Files, read_folder

PAPER = "#fff6e5"
ICON_SIZES = (180, 192, 512)


def page_files(app: App) -> Files:
    files = read_folder(STATIC, "static")
    files = {path: content for path, content in files.items() if not path.endswith(".d.ts")}
    files |= {f"fonts/{name}": fonts.page_font(name) for name in fonts.PAGE_FONTS}
    addresses.load_use_cases()
    for code, language in languages.offered().items():
        files[f"static/words/{code}.json"] = to_json(language.for_the_page())
        with languages.speaking(language):
            files[f"static/offline/front-page/{code}.json"] = asyncio.run(_front_page(app))
    return files


async def _front_page(app: App) -> bytes:
    """What a new device is told."""
    address, _ = addresses.find("GET", "/")
    shown = await address.call(app, Caller(key=""), {})
    screen = shown.sent_as("home")
    return to_json(screen, fallback=str)


def index(edition: str, runtime: object) -> str:
    spoken = {}
    for code, language in languages.offered().items():
        with languages.speaking(language):
            words = {name: str(message) for name, message in shell.WORDS.items()}
        spoken[code] = {"direction": language.direction, **words}
    loader = ChoiceLoader([FileSystemLoader(Path(__file__).parent), PackageLoader("dicemath.web")])
    templates = Environment(loader=loader, autoescape=True)
    templates.policies["json.dumps_kwargs"] = {"sort_keys": False}  # English is first
    return templates.get_template("index.html").render(
        base="./",
        edition=f"{edition}/",
        language=languages.ENGLISH,
        languages=languages.offered(),
        screen={"title": msg("Mental maths with dice")},
        no_script=msg("dicemath needs JavaScript. Please turn it on for this page."),
        spoken=spoken,
        runtime=runtime,
        paper=PAPER,
    )


def home_screen_files(svg: bytes) -> Files:
    """The manifest and its icons. Their margin lets a system crop them to a circle."""
    source = f'#set page(width: 100pt, height: 100pt, margin: 21pt, fill: rgb("{PAPER}"))\n'
    source += "#image(bytes(sys.inputs.svg), width: 100%)"
    files: Files = {}
    for size in ICON_SIZES:
        inputs = {"svg": svg.decode()}
        png = typst.compile(source.encode(), sys_inputs=inputs, format="png", ppi=size * 0.72)
        assert isinstance(png, bytes)
        files[f"icon-{size}.png"] = png
    manifest = {
        "name": "dicemath",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in zip(files, ICON_SIZES, strict=True)
        ],
    }
    return files | {"manifest.json": json.dumps(manifest, indent=2).encode()}
