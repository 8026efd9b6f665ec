"""Makes a self-contained HTML page, which makes no network requests and runs only its own script."""

import base64
import hashlib
import json
from collections.abc import Iterable

from smokeext.result.card.html import asset, template


def offline_page(package: str, scripts: Iterable[str], data: object, **context: object) -> str:
    """Fills the package's page.html, which puts `script_hash` in its content security policy."""
    script = "\n".join(['"use strict";', *(asset(name, package) for name in scripts)])
    return template("page.html", package).render(
        context,
        # With no "<" left, nothing in the data can end its script element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
