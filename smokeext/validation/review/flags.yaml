# What the legend says of each review flag. It lists them all, so that a blind page tells nothing of its notes.
conflict: The note gives statuses, totals or quit dates that disagree.
unread_figure: A number or a time near the smoking words went unused, and may have mattered.
unread_mention: The patient's smoking comes up in words that no rule understood.
assumed_reading: The words can be read in two ways, and the likelier was taken.
unknown_word: A word that no rule knows could change the status.
implausible_value: An amount or a date was dropped as impossible.
no_anchor: The note date or the age is missing, and would have dated the quit or counted the years.
placeholder_date: The note date or the birth date is only a placeholder, and was not used.
age_is_minimum: The age is given only as a lower limit.
unread_age: The age could not be read.
text_cut: The end of the note was probably cut off by a spreadsheet.
