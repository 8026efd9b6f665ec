"""What a reader tells this step about its words. Every list is optional.

Lists of the meanings of markers:

force_marker    says with what force something holds: "will", "recommend", "may"
hedge_marker    a force that is no verb, and so starts no statement: "possibly"
denial_marker   "not", "no"
verdict_marker  passes on to the clause that it reports: "I doubt that"
reply_marker    with no object of its own, answers the predicate before: "but she declines"

Lists of the meanings of terms, which give traits:

command_term       a verb that may open a command
intransitive_term  a verb that needs no object, so that a verb after it gives its purpose
action_noun_term   a verb that still names its deed as the last noun of a phrase: "a urology referral"
alert_term         a verb after which "when" sets a condition: "call when"

A list of words:

stative_verb    verbs of state, talk and thought, after which another verb starts an aside
"""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Word


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lists, self.tables = lexicon.lists, lexicon.tables
        self.forces, self.hedges, self.denials, self.verdicts, self.replies, self._statives = (
            lexicon.lists.get(name, frozenset())
            for name in (
                *("force_marker", "hedge_marker", "denial_marker"),
                *("verdict_marker", "reply_marker", "stative_verb"),
            )
        )
        self.markers = self.forces | self.hedges | self.denials | self.verdicts | self.replies

    def is_stative(self, verb: Word | None) -> bool:
        return verb is not None and verb.term is None and verb.text in self._statives
