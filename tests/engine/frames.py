"""Reads a sentence with the engine, for the tests of its steps."""

import smokeext
from smokeext.engine.analysis import analysis_of
from smokeext.smoking.extractor import pipeline_of


def sentences(text):
    pipeline = pipeline_of(smokeext.Extractor())
    doc = pipeline.engine.passages_doc(text, whole=True)
    return analysis_of(pipeline.read_doc(doc)).sentences


def frame(text, meaning):
    """The last frame with this meaning."""
    return [found for sentence in sentences(text) for found in sentence.frames if found.meaning == meaning][-1]
