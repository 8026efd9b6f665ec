"""A seeded answer key, and systems that err on it at different rates."""

import random

from tests.validation.scoring.tables import row

STATUSES = ("current", "former", "never", "unknown")


def key(size=120, weighted=False):
    chance = random.Random(1)
    rows = [
        row(n, chance.choice(STATUSES), condition=("basic", "messy")[n % 2], Site=chance.choice(["North", "South", ""]))
        for n in range(size)
    ]
    return [each | {"sample_weight": chance.choice(["1", "2.5", "9"])} for each in rows] if weighted else rows


def system(answers, error_rate, seed):
    chance, rows = random.Random(seed), []
    for answer in answers:
        status = chance.choice(STATUSES) if chance.random() < error_rate else answer["smoking_status"]
        slip = {"pack_years": "77"} if chance.random() < error_rate / 2 else {}
        if chance.random() > error_rate / 10:
            rows.append(row(answer["patient_id"], status, **slip))
    return rows


def three_systems(answers):
    return {"ours": system(answers, 0.1, 1), "big": system(answers, 0.15, 2), "small": system(answers, 0.5, 3)}
