"""The facts step: turns frames into facts about the patient's cigarettes."""
