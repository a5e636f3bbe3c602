//! Compares the two ways on from each decision.

use super::graph::{Decision, Path, Role};
use super::{Analysis, Choice, Fact, Question, Term};
use crate::format::{Condition, Span};

/// Two elements whose texts may start alike.
struct Clash {
    spans: [Span; 2],
    /// When one token does not tell them apart.
    in_one_token: Condition,
    /// When two do not either.
    in_two_tokens: Condition,
    sample: String,
}

impl Analysis<'_, '_> {
    pub(super) fn decide(&mut self, decision: &Decision) {
        let paths = |node, length| self.graph.paths(node, &decision.facts, length);
        let (mut take, mut skip) = (paths(decision.take, 1), paths(decision.skip, 1));
        let is_certain = skip.is_empty();
        if skip.iter().any(|path| path.steps[0].term == Term::End) {
            self.plan
                .sequels
                .extend(take.iter().map(|path| path.steps[0].term.clone()));
        }
        skip.retain(|rival| self.is_rival(decision, rival, &take));
        // Most decisions need one token, and paths of two are many more.
        if !skip.is_empty() {
            (take, skip) = (paths(decision.take, 2), paths(decision.skip, 2));
            skip.retain(|rival| self.is_rival(decision, rival, &take));
            if decision.witness.is_none() {
                self.yield_braces(&take, &mut skip);
                self.compare(decision, &take, &skip);
            }
        }
        let choice = Choice {
            take: distinct_terms(&take),
            skip: distinct_terms(&skip),
            is_certain,
            witness: decision.witness,
        };
        self.plan
            .choices
            .push((decision.span, decision.question, choice));
    }

    /// Whether the parser could take the start of `rival` for that of one of `take`.
    fn is_rival(&self, decision: &Decision, rival: &Path, take: &[Path]) -> bool {
        let theirs = &rival.steps[0].term;
        take.iter().map(|path| &path.steps[0].term).any(|ours| match theirs {
            // The next op starts with a word, a string, a value or a block.
            Term::End => {
                let may_start_op = !matches!(ours, Term::Literal(text) if text != "}" && !crate::format::is_keyword(text));
                *ours == Term::End || (may_start_op && decision.question != Question::Dictionary)
            }
            _ => ours.overlaps(theirs) != Condition::NEVER,
        })
    }

    /// A brace goes to the first element that may start with one. Where that leaves `attr-dict`
    /// without its own, only the few instances that have such attributes are affected.
    fn yield_braces(&mut self, take: &[Path], skip: &mut Vec<Path>) {
        for rival in skip.extract_if(.., |rival| rival.steps[0].role == Role::Dictionary) {
            let takes_brace = take
                .iter()
                .map(|path| path.steps[0].term.overlaps(&rival.steps[0].term));
            let takes_brace = takes_brace.fold(Condition::NEVER, |any, one| any | one);
            self.plan
                .add_hazard(takes_brace & rival.condition, rival.facts);
        }
    }

    fn compare(&mut self, decision: &Decision, take: &[Path], skip: &[Path]) {
        let mut clashes: Vec<Clash> = Vec::new();
        for ours in take {
            for theirs in skip {
                let clash = self.clash(decision, ours, theirs);
                match clashes.iter_mut().find(|known| known.spans == clash.spans) {
                    Some(known) => known.absorb(clash),
                    None => clashes.push(clash),
                }
            }
        }
        // One error for each decision is enough.
        let mut unreported = Condition::ALWAYS;
        for clash in clashes {
            let (subject, help) = describe(decision.question);
            let problem = format!(
                "the parser cannot tell whether {subject}\nthe text `{}` could belong to either of the marked elements",
                clash.sample
            );
            self.ambiguity(
                clash.in_two_tokens.clone() & unreported.clone(),
                &clash.spans,
                &problem,
                help,
            );
            if self.lints.deny_lookahead {
                self.report.error_if(
                    clash.in_one_token & !clash.in_two_tokens.clone() & unreported.clone(),
                    &clash.spans,
                    format!("format ambiguity: it takes a second token to tell whether {subject}\nMLIR's own parser decides on the first, and `deny(lookahead)` asks for a format that it reads"),
                    help,
                );
            }
            if clash.in_two_tokens == Condition::ALWAYS {
                unreported = Condition::NEVER;
            }
        }
    }

    fn clash(&mut self, decision: &Decision, ours: &Path, theirs: &Path) -> Clash {
        let (our, their) = (&ours.steps[0], &theirs.steps[0]);
        let possible = ours.condition.clone() & theirs.condition.clone();
        let mut in_one_token = possible.clone() & our.term.overlaps(&their.term);
        if our.role == Role::Dictionary
            && let Some(slot) = their.slot()
        {
            // An attribute of many kinds is seldom a dictionary.
            self.plan.add_hazard(
                in_one_token.clone(),
                theirs.facts.assuming(&Fact::IsDictionary(slot), true),
            );
            in_one_token =
                in_one_token & !Condition::Overlap(their.term.clone(), Term::literal("["));
        }
        if let (Some(slot), Term::End, true) = (our.slot(), &their.term, self.is_op) {
            let may_be_location = possible & our.term.overlaps(&Term::literal("loc"));
            self.plan.add_hazard(
                may_be_location,
                decision.facts.assuming(&Fact::IsLocation(slot), true),
            );
        }
        let second_differs = match their.term {
            Term::End if our.term.is("loc") && !self.is_op => Condition::ALWAYS,
            Term::End if our.term.is("loc") => !ours.second().overlaps(&Term::literal("(")),
            // A dictionary is read as soon as its first token is seen.
            _ if decision.question == Question::Dictionary => Condition::NEVER,
            _ => {
                our.is_one_token() & their.is_one_token() & !ours.second().overlaps(theirs.second())
            }
        };
        // The more definite of the two texts makes the better example.
        let shown = if our.term.is_opaque() || our.term == Term::Type {
            theirs
        } else {
            ours
        };
        let sample: Vec<String> = shown
            .steps
            .iter()
            .map(|step| step.term.sample(self.members))
            .collect();
        Clash {
            spans: [our.span, their.span],
            in_two_tokens: in_one_token.clone() & !second_differs,
            in_one_token: in_one_token & Condition::Known(their.term != Term::End),
            sample: sample.join(" ").trim_end().to_owned(),
        }
    }
}

impl Clash {
    fn absorb(&mut self, other: Clash) {
        if self.in_two_tokens == Condition::NEVER {
            self.sample = other.sample;
        }
        self.in_one_token = self.in_one_token.clone() | other.in_one_token;
        self.in_two_tokens = self.in_two_tokens.clone() | other.in_two_tokens;
    }
}

/// What the parser is asking, and how to make the answer plain.
fn describe(question: Question) -> (&'static str, &'static str) {
    match question {
        Question::Enter => (
            "an optional part starts",
            "start the optional part with a keyword of its own, or, if the second never occurs without the first, nest it in the first",
        ),
        Question::Present(_) | Question::PresentAfterComma(_) => (
            "an optional element is there",
            "put it in a group that starts with a keyword, as in (`name` $x^)?, or enclose it in brackets",
        ),
        Question::More(_) | Question::MoreMembers => (
            "a list goes on",
            "enclose the list in brackets, or move it to the end",
        ),
        Question::Dictionary => (
            "a dictionary starts",
            "move the dictionary, or put a keyword after it; `attr-dict-with-keyword` does not start with a brace",
        ),
    }
}

fn distinct_terms(paths: &[Path]) -> Vec<[Term; 2]> {
    let mut distinct = Vec::new();
    for path in paths {
        let terms = [path.steps[0].term.clone(), path.second().clone()];
        if !distinct.contains(&terms) {
            distinct.push(terms);
        }
    }
    distinct
}
