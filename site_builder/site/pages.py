"""Rendering the templates, and checking that what they point at exists."""

import posixpath
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from lxml import html

from site_builder.files.resources import WEB
from site_builder.site import Files

_IMPORT = re.compile(r"""^(?:import|export)\b[^;"]*"(\.[^"]+)";""", re.MULTILINE)


def render_pages(context: Mapping[str, Any], assets: Files) -> Files:
    """Each template under `pages/` becomes the file of its name at the top of the site."""
    environment = Environment(
        loader=FileSystemLoader(WEB / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(context, imports_of=lambda script: imports_of(script, assets))
    names = (path.name for path in sorted((WEB / "templates" / "pages").glob("[!.]*")))
    return {n: environment.get_template(f"pages/{n}").render(page=n).encode() for n in names}


def imports_of(script: str, assets: Files) -> list[str]:
    """Every module that a script imports, however indirectly, for the page to preload at once."""
    modules = [script]
    for module in modules:
        for target in _IMPORT.findall(assets[module].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in modules:
                modules.append(path)
    return modules[1:]


def validate(site: Files) -> None:
    """Fail on a link that is dead, or that would break under a sub-path."""
    for name in (name for name in site if name.endswith(".html")):
        for element in html.fromstring(site[name]).iter("a", "link", "script", "img"):
            link = urlsplit(element.get("href") or element.get("src") or "")
            if link.path and not link.scheme and link.path not in site:
                raise ValueError(f"{name} points at {link.geturl()}, which is not in the site")
