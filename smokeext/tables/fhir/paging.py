"""Notices that the Bundles of a search are not all there."""

from collections.abc import Iterator

from smokeext.tables.fhir.elements import Resource, items_at, text_at


class Pages:
    def __init__(self) -> None:
        self._present: set[str | None] = set()
        self._next: set[str] = set()
        self._totals: set[int] = set()
        self._matches = 0
        self._has_last_page = False

    def add(self, bundle: Resource) -> None:
        links = {text_at(link, "relation"): text_at(link, "url") for link in items_at(bundle, "link")}
        self._present.add(links.get("self"))
        if following := links.get("next"):
            self._next.add(following)
        if following or bundle.get("type") == "searchset":
            self._has_last_page |= not following
            modes = [text_at(entry, "search", "mode") for entry in items_at(bundle, "entry")]
            self._matches += sum(mode in {None, "match"} for mode in modes)
            total = text_at(bundle, "total") or ""
            if total.isdecimal() and len(total) < 20:
                self._totals.add(int(total))

    def warnings(self) -> Iterator[str]:
        total = max(self._totals, default=0)
        # Not every page has a "self" link. If the results add up to the total, no page is missing.
        is_all_counted = self._has_last_page and self._totals == {self._matches}
        fix = "links are not followed, so save every page in one folder and read that"
        if self._next - self._present and not is_all_counted:
            size = f" of a search with {total} results" if len(self._totals) == 1 else ""
            yield f"a Bundle links to a next page{size} that is not in the input; {fix}"
        elif self._matches < total:
            yield f"the input has only {self._matches} of the {total} results of a search; {fix}"
