"""How a history shows itself in a notebook."""

from smokeext.result.card.html import asset, card_html
from smokeext.result.card.readable import Readable
from smokeext.result.fields import HistoryFields


def history_html(history: HistoryFields, note: str) -> str:
    html = f'<style>{asset("card.css")}</style><div class="sx-inline tex2jax_ignore mathjax_ignore">'
    html += f"{card_html(history, Readable(note))}</div>"
    # A lone surrogate in the note would stop the notebook from being saved.
    return html.encode(errors="replace").decode()
