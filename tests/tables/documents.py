"""Builds C-CDA documents, and reads inputs as a run does."""

import smokeext
from smokeext.tables.notes import Notes
from smokeext.tables.rows import open_table

MRN_ROOT, SSN_ROOT = "1.2.3", "2.16.840.1.113883.4.1"
CURRENT, FORMER, NEVER, UNKNOWN, MODERATE = "449868002", "8517006", "266919005", "266927001", "160604004"


def read(path, **options):
    """The notes and the warnings."""
    with open_table(path, **options) as table:
        return list(Notes(table)), " ".join(table.warnings)


def history_of(note):
    return smokeext.extract(note.text, note_date=note.note_date, age=note.age)


def observation(code, value, time, *, attributes="", inside=""):
    return f"""<entry><observation moodCode="EVN" {attributes}><code code="{code}"/>{inside}{time}
        <value xsi:type="CD" {value}/></observation></entry>"""


def status(value, day="20240531", **options):
    return observation("72166-2", f'code="{value}"', f'<effectiveTime value="{day}"/>', **options)


def use(low, high=None, value=MODERATE):
    end = f'<high value="{high}"/>' if high else ""
    return observation("11367-0", f'code="{value}"', f'<effectiveTime><low value="{low}"/>{end}</effectiveTime>')


def section(text="", *entries, title="Social History", code="29762-2"):
    return f'<section><code code="{code}"/><title>{title}</title><text>{text}</text>{"".join(entries)}</section>'


def cda(*sections, name="d1", ids=((MRN_ROOT, "007"),), code="11506-3", header="", patient="", body=None):
    structured = "".join(f"<component>{section}</component>" for section in sections)
    identifiers = "".join(f'<id root="{root}" extension="{number}"/>' for root, number in ids)
    return f"""<?xml version="1.0"?><?xml-stylesheet href="CDA.xsl"?>
        <ClinicalDocument xmlns="urn:hl7-org:v3" xmlns:sdtc="urn:hl7-org:sdtc"
            xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
        <id root="9.9" extension="{name}"/><code code="{code}"/><effectiveTime value="202405312330-0800"/>
        <recordTarget><patientRole>{identifiers}<patient>
            <administrativeGenderCode code="F"/><birthTime value="19600101"/>{patient}
        </patient></patientRole></recordTarget>{header}
        <component>{body or f"<structuredBody>{structured}</structuredBody>"}</component></ClinicalDocument>"""
