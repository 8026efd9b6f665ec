# The spans and categories of the work list. A site's file has the same shape, and holds only what it changes.
format: 1
months:
  interval: 12  # from a scan to the next, where neither its report nor its category gives another
  overdue_after: 3  # from the due date; for the ACR's registry, an annual screen is on time until month 15
  order_stands: 6
  refusal_stands: 12
# Months to the next scan, after Lung-RADS v2022. Category 0 has 1 to 3, of which the first counts.
categories: {0: 1, 1: 12, 2: 12, 3: 6, 4A: 3}
work_up_categories: [4B, 4X]
work_up_advice: [pet_ct, biopsy, referral]
# The exams that count as a scan. Leave out chest_ct to count screening CTs alone.
exams: [ldct_screening, chest_ct]
# The statuses of a table of orders. Case, spaces and punctuation do not matter. A site's words add to these.
order_statuses:
  ordered: [ordered, order, active, pending, open, new, requested, placed, sent, signed, future, authorized, on hold]
  booked: [scheduled, booked, rescheduled, confirmed, arrived, in progress]
  done: [completed, complete, done, performed, final, finalized, final result, resulted, preliminary, read, amended]
  cancelled: [cancelled, canceled, cancel, discontinued, revoked, expired, withdrawn, denied, not done]
  missed: [missed, no show, no showed, did not attend, dna]
  declined: [declined, refused, patient declined, patient refused]
  ignored: [entered in error, draft, duplicate]
# Exams that such a table gives by a code (CPT and HCPCS here), or by a name that does not say what they are.
exam_codes:
  ldct_screening: [71271, G0297]
  chest_ct: [71250, 71260, 71270, 71275]
