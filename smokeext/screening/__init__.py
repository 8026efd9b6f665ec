"""From notes to patients, and who qualifies for lung screening."""
