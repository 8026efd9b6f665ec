"""Rule-based, explained extraction of cigarette history from clinical notes."""

from smokeext.errors import InputError, NoteError, RuleError, SmokeextError
from smokeext.extractor import Extractor, extract
from smokeext.frame import extract_frame
from smokeext.history import SmokingHistory
from smokeext.patient_frame import patients_frame
from smokeext.validation.api import compare, evaluate
from smokeext.version import VERSION as __version__

__all__ = [
    "Extractor",
    "InputError",
    "NoteError",
    "RuleError",
    "SmokeextError",
    "SmokingHistory",
    "__version__",
    "compare",
    "evaluate",
    "extract",
    "extract_frame",
    "patients_frame",
]
