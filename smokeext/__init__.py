"""Rule-based, explained extraction of cigarette history from clinical notes."""

from smokeext.adapters.frame import actions_frame, extract_frame, findings_frame, social_frame
from smokeext.adapters.job import extract_job
from smokeext.adapters.language import load
from smokeext.adapters.patient_frame import patients_frame
from smokeext.adapters.report import read_report
from smokeext.adapters.risks import read_social
from smokeext.base.errors import InputError, NoteError, RuleError, SmokeextError
from smokeext.base.version import VERSION as __version__
from smokeext.result.history import SmokingHistory
from smokeext.smoking.extractor import Extractor, extract
from smokeext.validation.api import compare, evaluate
from smokeext.validation.eligibility.api import validate
from smokeext.validation.paper.api import tabulate

__all__ = [
    "Extractor",
    "InputError",
    "NoteError",
    "RuleError",
    "SmokeextError",
    "SmokingHistory",
    "__version__",
    "actions_frame",
    "compare",
    "evaluate",
    "extract",
    "extract_frame",
    "extract_job",
    "findings_frame",
    "load",
    "patients_frame",
    "read_report",
    "read_social",
    "social_frame",
    "tabulate",
    "validate",
]
