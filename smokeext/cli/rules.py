"""`smokeext rules`: list, show and check rules, and see what they do on a corpus."""

import argparse
import re
import sys
from collections import Counter
from typing import TYPE_CHECKING

import yaml

from smokeext.base.errors import InputError, NoteError, RuleError
from smokeext.batch.reader_job import ReaderJob
from smokeext.batch.readers import READERS, Reader
from smokeext.batch.results import Job, Row, read_note
from smokeext.cli.options import (
    EXIT_CLEAN,
    EXIT_FATAL,
    EXIT_ROW_ERRORS,
    Commands,
    add_extractor_options,
    add_rules_option,
    extractor_from,
)
from smokeext.cli.sources import SOURCE_HELP, add_source_options, open_source_notes
from smokeext.engine.rulebook.rules import read_site_files
from smokeext.result.history import TEN_FIELDS
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import cell_text
from smokeext.tables.notes import Note
from smokeext.tables.writers import open_writer

if TYPE_CHECKING:
    from smokeext.engine.rulebook.book import Rulebook
    from smokeext.engine.rulebook.kinds import Rule

_CHANGE_COLUMNS = {"row": int, "note_id": str, "patient_id": str, "field": str, "before": str, "after": str}


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "rules", help="list, show and check rules", description="List, show and check built-in and site rules."
    )
    add_rules_option(parser, dest="listed_rules")
    parser.set_defaults(run=_list, markdown=False, rules=[], prefix="", kind=None, reader=None, word=None)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")

    listing = actions.add_parser("list", help="one line for each rule (the default)")
    listing.add_argument(
        "prefix", nargs="?", default="", metavar="PREFIX", help="only ids that start so, such as quit."
    )
    listing.add_argument("--kind", help="only rules of this kind, such as terms, modifiers or word_lists")
    listing.add_argument("--reader", help="only those of this folder, such as smoking, findings or english")
    listing.add_argument("--word", help="only those whose phrases or words hold this word")
    listing.add_argument("--markdown", action="store_true", help="print all rules as Markdown tables instead")
    add_rules_option(listing)

    show = actions.add_parser("show", help="one rule in full")
    show.add_argument("id", metavar="ID")
    add_rules_option(show)
    show.set_defaults(run=_show)

    check = actions.add_parser("check", help="check a folder of site rules: its format, then its examples")
    check.add_argument("folders", nargs="+", metavar="FOLDER")
    check.set_defaults(run=_check)

    diff = actions.add_parser("diff", help="the answers that site rules change on a corpus")
    diff.add_argument("-o", "--output", default="-", metavar="OUT", help="a table (default: CSV on standard output)")
    diff.add_argument(
        "--reader", choices=["smoking", *READERS], default="smoking", help="whose answers (default: %(default)s)"
    )
    coverage = actions.add_parser("coverage", help="in how many notes each rule fires, and which never do")
    for corpus, run in ((diff, _diff), (coverage, _coverage)):
        corpus.add_argument("source", metavar="NOTES", help=SOURCE_HELP)
        add_extractor_options(corpus)
        add_source_options(corpus)
        corpus.set_defaults(run=run)


def _rulebook(args: argparse.Namespace) -> "Rulebook":
    from smokeext.engine.rulebook.book import Rulebook

    return Rulebook(read_site_files([*args.listed_rules, *args.rules]))


def _list(args: argparse.Namespace) -> int:
    rulebook = _rulebook(args)
    if args.markdown:
        from smokeext.validation.audit.reference import reference

        print(reference(rulebook), end="")
        return EXIT_CLEAN
    rules = list(rulebook.all.values())
    for option, part, asked in (("--kind", "kind", args.kind), ("--reader", "subject", args.reader)):
        known = sorted({getattr(rule, part) for rule in rulebook.all.values()})
        if asked and asked not in known:
            raise InputError(f"{option} must be one of {', '.join(known)}")
        rules = [rule for rule in rules if asked in {None, getattr(rule, part)}]
    for rule in rules:
        if rule.id.startswith(args.prefix) and (not args.word or _holds(rule, args.word)):
            state = " (off)" if rule.id in rulebook.disabled else " (site)" if rule.site else ""
            print(f"{rule.id + state:32} {rule.description}")
    return EXIT_CLEAN


def _holds(rule: "Rule", word: str) -> bool:
    written = rule.as_written()
    return word.lower() in re.findall(r"\w+", str(written.get("phrases") or written.get("words", "")).lower())


def _show(args: argparse.Namespace) -> int:
    rulebook = _rulebook(args)
    rule = rulebook.all.get(args.id)
    if rule is None:
        raise RuleError(f"no rule has the id '{args.id}'; smokeext rules list shows them all")
    print(f"# {rule.where}{' (turned off)' * (rule.id in rulebook.disabled)}")
    plain = {rule.kind: [rule.as_written()]}
    print(yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=110), end="")
    return EXIT_CLEAN


def _check(args: argparse.Namespace) -> int:
    from smokeext.validation.audit.examples import ExampleRunner

    runner = ExampleRunner(args.folders)
    rulebook = runner.rulebook
    rules = [rule for rule in rulebook.all.values() if rule.site and rule.id not in rulebook.disabled]
    problems = [problem for rule in rules for problem in runner.problems(rule)]
    for problem in problems:
        print(problem, file=sys.stderr)
    examples = sum(len(rule.examples) + len(rule.near_misses) for rule in rules)
    print(f"rules: {len(rules)}, turned off: {len(rulebook.disabled)}, examples: {examples}, problems: {len(problems)}")
    return EXIT_FATAL if problems else EXIT_CLEAN


def _diff(args: argparse.Namespace) -> int:
    if not args.rules:
        raise InputError("name the site rules to compare with the built-in ones: --rules FOLDER")
    extractors = Extractor(args.policy, day_first=args.day_first), extractor_from(args)
    notes = changed = failures = 0
    with open_source_notes(args.source, args) as source, open_writer(args.output, _CHANGE_COLUMNS) as writer:
        for note in source:
            before, after = (_answers(note, extractor, READERS.get(args.reader)) for extractor in extractors)
            fields = [field for field in after if before[field] != after[field]]
            notes, changed, failures = notes + 1, changed + bool(fields), failures + bool(after["error"])
            for field in fields:
                ids = {"row": note.row, "note_id": note.note_id, "patient_id": note.patient_id}
                writer.write(ids | {"field": field, "before": before.get(field), "after": after.get(field)})
    print(f"{changed:,} of {notes:,} notes change; {failures:,} could not be read", file=sys.stderr)
    return EXIT_ROW_ERRORS if failures else EXIT_CLEAN


def _answers(note: Note, extractor: Extractor, reader: Reader | None) -> Row:
    """Without evidence and rules. Where a note has many answers, each field lists them."""
    if reader is None:
        row = Job(extractor).row(note)
        return {field: row[field] for field in (*TEN_FIELDS, "error")}
    job = ReaderJob(extractor, evidence=False, reader=reader)
    rows = job.table_rows(job.row(note))
    fields = [name for name in reader.columns if not name.endswith(("rule", "review_flags"))]
    return {name: ";".join(filter(None, (cell_text(row[name]) for row in rows))) or None for name in (*fields, "error")}


def _coverage(args: argparse.Namespace) -> int:
    from smokeext.validation.audit.firing import SUBJECTS, Firing

    extractor = extractor_from(args)
    firing = Firing(extractor)
    counts: Counter[str] = Counter()
    failures = 0
    with open_source_notes(args.source, args) as source:
        for note in source:
            outcome = read_note(note, extractor)
            if isinstance(outcome, str):
                failures += 1
            else:
                fired = firing.rules(note.text or "", outcome)
                try:
                    for subject in SUBJECTS:
                        fired |= firing.rules_of(subject, note.text or "", note.note_date)
                except NoteError:
                    failures += 1
                counts.update(fired)
    rules = [rule for rule in firing.rulebook.all.values() if rule.id not in firing.rulebook.disabled]
    for rule in sorted(rules, key=lambda rule: (not rule.site, -counts[rule.id], rule.id)):
        print(f"{counts[rule.id] or 'never':>8}  {rule.id}{' (site)' * rule.site}")
    silent = sum(not counts[rule.id] for rule in rules)
    print(f"{silent} of {len(rules)} rules never fired; {failures:,} notes could not be read", file=sys.stderr)
    return EXIT_ROW_ERRORS if failures else EXIT_CLEAN
