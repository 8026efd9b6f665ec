"""How a history shows itself in a notebook."""

from smokeext.history import SmokingHistory
from smokeext.report.card import asset, card_html


def history_html(history: SmokingHistory, note: str) -> str:
    html = f'<style>{asset("card.css")}</style><div class="sx-inline tex2jax_ignore mathjax_ignore">'
    html += f"{card_html(history, note)}</div>"
    # A lone surrogate in the note would stop the notebook from being saved.
    return html.encode(errors="replace").decode()
