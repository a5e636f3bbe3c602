//! Makes each of the parser's choices, by comparing the two ways on from it.

use super::graph::{NodeId, Path, Place, Shape, Step};
use super::{Analysis, Fact, Term};
use crate::Condition;
use crate::plan::Choice;
use crate::report::Fault;
use crate::signature::Var;
use crate::syntax::Span;

/// A place where the parser goes one of two ways.
pub(in crate::plan) struct Decision<'p> {
    pub(in crate::plan) question: Question,
    /// Where the texts that mean yes start.
    pub(in crate::plan) take: NodeId,
    /// Where those that mean no do.
    pub(in crate::plan) skip: NodeId,
    pub(in crate::plan) place: &'p Place,
    pub(in crate::plan) witness: Option<Var>,
}

/// What the parser asks there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::plan) enum Question {
    /// Does this group, clause, directive or `struct` start here?
    Enter,
    /// Does this optional variable, or its type, start here?
    Present,
    /// Does this list or `struct` go on?
    More,
    /// Does a dictionary start here?
    Dictionary,
}

/// The outcome of a [`Decision`].
pub(in crate::plan) struct Answer {
    pub(in crate::plan) choice: Choice,
    /// Whether the printer always goes the way that means yes.
    pub(in crate::plan) is_certain: bool,
}

/// Paths that differ only after their first step. A run of optional elements has very many, so they
/// are compared a bundle at a time.
struct Bundle<'p> {
    paths: Vec<&'p Path>,
    /// The distinct second terms.
    seconds: Vec<&'p Term>,
}

impl<'p> Bundle<'p> {
    fn all_of(paths: &'p [Path]) -> Vec<Self> {
        let mut bundles: Vec<Self> = Vec::new();
        for path in paths {
            let is_its = |bundle: &Self| {
                *bundle.first() == *path.first() && *bundle.condition() == path.condition
            };
            let Some(bundle) = bundles.iter_mut().rfind(|bundle| is_its(bundle)) else {
                bundles.push(Self {
                    paths: vec![path],
                    seconds: vec![path.second()],
                });
                continue;
            };
            bundle.paths.push(path);
            if !bundle.seconds.contains(&path.second()) {
                bundle.seconds.push(path.second());
            }
        }
        bundles
    }

    fn first(&self) -> &'p Step {
        self.paths[0].first()
    }

    fn condition(&self) -> &'p Condition {
        &self.paths[0].condition
    }
}

/// Two elements whose texts may start alike.
struct Clash {
    spans: [Span; 2],
    /// When one token does not tell them apart.
    in_one_token: Condition,
    /// When two do not either.
    in_two_tokens: Condition,
    /// When they are told apart only as long as no prefix is written.
    with_prefix: Condition,
    /// Such a text, for the message.
    sample: String,
}

impl<'p> Decision<'p> {
    pub(in crate::plan) fn new(
        question: Question,
        [take, skip]: [NodeId; 2],
        place: &'p Place,
    ) -> Self {
        Self {
            question,
            take,
            skip,
            place,
            witness: None,
        }
    }

    /// Whether the parser could take the start of `rival` for that of one of `take`.
    fn could_mistake(&self, rival: &Path, take: &[Path]) -> bool {
        let theirs = &rival.first().term;
        take.iter().map(|path| &path.first().term).any(|ours| {
            if *theirs != Term::End {
                return ours.overlaps(theirs) != Condition::NEVER;
            }
            // What follows an op is a word, a string, a value, a block or the brace that ends a region.
            let may_follow_op = !ours.is_punctuation() || ours.is("}");
            *ours == Term::End || (may_follow_op && self.question != Question::Dictionary)
        })
    }
}

impl Analysis<'_, '_> {
    /// Finds the parser's test for `decision`, and reports where there is none.
    pub(in crate::plan) fn decide(&mut self, decision: Decision<'_>) -> Answer {
        let facts = &decision.place.facts;
        let mut take = self.graph.paths(decision.take, facts, 1);
        let mut skip = self.graph.paths(decision.skip, facts, 1);
        let is_certain = skip.is_empty();
        if skip.iter().any(|path| path.first().term == Term::End) {
            let sequels = take.iter().map(|path| path.first().term.clone());
            self.outline.sequels.extend(sequels);
            if decision.question != Question::Dictionary {
                self.optional_ends
                    .extend(take.iter().map(|path| path.first().span));
            }
        }
        // Most decisions need only one token, and there are many more paths of two.
        skip.retain(|rival| decision.could_mistake(rival, &take));
        if !skip.is_empty() {
            take = self.graph.paths(decision.take, facts, 2);
            skip = self.graph.paths(decision.skip, facts, 2);
            skip.retain(|rival| decision.could_mistake(rival, &take));
            if decision.witness.is_none() {
                self.yield_braces(&take, &mut skip);
                self.compare(&decision, &take, &skip);
            }
        }
        Answer {
            choice: choice(&take, &skip, decision.witness),
            is_certain,
        }
    }

    /// A brace goes to the first element that may start with one. Where that leaves `attr-dict`
    /// without its own, only the few instances that have such attributes are affected.
    fn yield_braces(&mut self, take: &[Path], skip: &mut Vec<Path>) {
        for rival in skip.extract_if(.., |rival| rival.first().shape == Shape::Dictionary) {
            let takes_brace = take
                .iter()
                .map(|path| path.first().term.overlaps(&rival.first().term))
                .fold(Condition::NEVER, |any, one| any | one);
            self.add_hazard(takes_brace & rival.condition, rival.facts);
        }
    }

    fn compare(&mut self, decision: &Decision<'_>, take: &[Path], skip: &[Path]) {
        let mut clashes: Vec<Clash> = Vec::new();
        let skip = Bundle::all_of(skip);
        for ours in &Bundle::all_of(take) {
            for theirs in &skip {
                let clash = self.clash(decision, ours, theirs);
                match clashes.iter_mut().find(|known| known.spans == clash.spans) {
                    Some(known) => known.absorb(clash),
                    None => clashes.push(clash),
                }
            }
        }
        let errors_before = self.report.errors.len();
        for clash in clashes {
            let is_certain = clash.in_two_tokens == Condition::ALWAYS;
            self.report_clash(decision.question, clash);
            // One certain error is enough for each decision.
            if is_certain {
                break;
            }
        }
        // Decisions are made from right to left, but their errors should read from left to right.
        let added = self.report.errors.len() - errors_before;
        self.report.errors[self.earlier_errors..].rotate_right(added);
    }

    fn report_clash(&mut self, question: Question, clash: Clash) {
        let (subject, help) = describe(question);
        let problem = format!(
            "the parser cannot tell whether {subject}\nthe text `{}` could belong to either of the marked elements",
            clash.sample
        );
        self.ambiguity(clash.in_two_tokens.clone(), &clash.spans, &problem, help);
        self.prefix_warning(
            clash.with_prefix & !clash.in_two_tokens.clone(),
            &clash.spans,
        );
        if self.signature.lints.deny_lookahead {
            let message = format!(
                "format ambiguity: it takes a second token to tell whether {subject}\nMLIR's own parser decides on the first, and `deny(lookahead)` asks for a format that it reads"
            );
            let needs_second_token = clash.in_one_token & !clash.in_two_tokens;
            self.report.error_if(
                needs_second_token,
                Fault::Lookahead,
                &clash.spans,
                message,
                help,
            );
        }
    }

    /// Compares a text that means yes, `ours`, with one that means no, `theirs`.
    fn clash(&mut self, decision: &Decision<'_>, ours: &Bundle<'_>, theirs: &Bundle<'_>) -> Clash {
        let our = ours.first();
        let their = theirs.first();
        let both_occur = ours.condition().clone() & theirs.condition().clone();
        let mut in_one_token = both_occur.clone() & our.term.overlaps(&their.term);

        // An attribute that may be of many kinds is seldom a dictionary, so an empty `attr-dict`
        // before it is a hazard and no error. One that may also be an array is of many kinds.
        if our.shape == Shape::Dictionary
            && let Some(slot) = their.term.slot()
        {
            for path in &theirs.paths {
                let facts = path.facts.assuming(&Fact::IsDictionary(slot), true);
                self.add_hazard(in_one_token.clone(), facts);
            }
            in_one_token = in_one_token & !their.term.overlaps(&Term::literal("["));
        }

        // An op's last attribute is seldom a location, which would be read as the op's own.
        if let Some(slot) = our.term.slot()
            && their.term == Term::End
            && self.signature.is_op()
        {
            let may_be_location = both_occur & our.term.overlaps(&Term::literal("loc"));
            let facts = decision.place.facts.assuming(&Fact::IsLocation(slot), true);
            self.add_hazard(may_be_location, facts);
        }

        Clash {
            spans: [our.span, their.span],
            with_prefix: self.prefix_clash(ours, theirs),
            in_two_tokens: in_one_token.clone()
                & !self.second_token_differs(decision, ours, theirs),
            in_one_token: in_one_token & Condition::Known(their.term != Term::End),
            sample: self.sample(decision, ours, theirs),
        }
    }

    /// When a parameter under `qualified` in one path can be mistaken for what the other has there.
    fn prefix_clash(&self, ours: &Bundle<'_>, theirs: &Bundle<'_>) -> Condition {
        if self.qualified.is_empty() {
            return Condition::NEVER;
        }
        let clash = |a: &Term, b: &Term| {
            let one_way = |a, b: &Term| {
                self.prefix_of(a)
                    .map_or(Condition::NEVER, |prefix| prefix.overlaps(b))
            };
            one_way(a, b) | one_way(b, a)
        };
        let our = ours.first();
        let their = theirs.first();
        let start_alike =
            our.term.overlaps(&their.term) & our.is_one_token() & their.is_one_token();
        let pairs = ours
            .seconds
            .iter()
            .flat_map(|our| theirs.seconds.iter().map(move |their| (our, their)));
        let in_second = pairs.fold(Condition::NEVER, |any, (our, their)| {
            any | clash(our, their)
        });
        clash(&our.term, &their.term) | (start_alike & in_second)
    }

    fn second_token_differs(
        &self,
        decision: &Decision<'_>,
        ours: &Bundle<'_>,
        theirs: &Bundle<'_>,
    ) -> Condition {
        let our = ours.first();
        let their = theirs.first();
        if our.term.is("loc") && their.term == Term::End {
            // An op's own location goes on with a parenthesis. A type or an attribute has none.
            !(Condition::Known(self.signature.is_op())
                & Term::any_overlap(&ours.seconds, &[&Term::literal("(")]))
        } else if decision.question == Question::Dictionary {
            // A dictionary is read as soon as its first token is seen.
            Condition::NEVER
        } else {
            our.is_one_token()
                & their.is_one_token()
                & !Term::any_overlap(&ours.seconds, &theirs.seconds)
        }
    }

    /// The more definite of two texts that start alike, which makes the better example.
    fn sample(&self, decision: &Decision<'_>, ours: &Bundle<'_>, theirs: &Bundle<'_>) -> String {
        let second_decides = decision.question != Question::Dictionary
            && ours.first().is_one_token() & theirs.first().is_one_token() == Condition::ALWAYS;
        let mut pairs = ours
            .paths
            .iter()
            .flat_map(|our| theirs.paths.iter().map(move |their| (*our, *their)));
        let go_on_alike = |(our, their): &(&Path, &Path)| {
            !second_decides || our.second().overlaps(their.second()) != Condition::NEVER
        };
        let (ours, theirs) = pairs
            .find(go_on_alike)
            .unwrap_or((ours.paths[0], theirs.paths[0]));
        let our = &ours.first().term;
        let shown = if our.is_opaque() || *our == Term::Type {
            theirs
        } else {
            ours
        };
        let members = &self.signature.members;
        let words: Vec<String> = shown
            .steps
            .iter()
            .map(|step| step.term.sample(members))
            .collect();
        words.join(" ").trim_end().to_owned()
    }
}

impl Clash {
    /// Adds another pair of paths through the same two elements.
    fn absorb(&mut self, other: Clash) {
        if self.in_two_tokens == Condition::NEVER {
            self.sample = other.sample;
        }
        self.in_one_token = self.in_one_token.clone() | other.in_one_token;
        self.in_two_tokens = self.in_two_tokens.clone() | other.in_two_tokens;
        self.with_prefix = self.with_prefix.clone() | other.with_prefix;
    }
}

/// What the parser is asking, and how to make the answer plain.
fn describe(question: Question) -> (&'static str, &'static str) {
    match question {
        Question::Enter => (
            "an optional part starts",
            "start the optional part with a keyword of its own, or, if the second never occurs without the first, nest it in the first",
        ),
        Question::Present => (
            "an optional element is there",
            "put it in a group that starts with a keyword, as in (`name` $x^)?, or enclose it in brackets",
        ),
        Question::More => (
            "a list goes on",
            "enclose the list in brackets, or move it to the end",
        ),
        Question::Dictionary => (
            "a dictionary starts",
            "move the dictionary, or put a keyword after it; `attr-dict-with-keyword` does not start with a brace",
        ),
    }
}

/// The simplest test that tells `take` from `skip`.
fn choice(take: &[Path], skip: &[Path], witness: Option<Var>) -> Choice {
    let take = distinct_terms(take);
    let skip = distinct_terms(skip);
    if let ([[Term::Literal(text), _]], []) = (&take[..], &skip[..]) {
        return Choice::Literal(text.clone());
    }
    let witness = witness.filter(|_| !skip.is_empty());
    Choice::Lookahead {
        take,
        skip,
        witness,
    }
}

fn distinct_terms(paths: &[Path]) -> Vec<[Term; 2]> {
    let mut distinct = Vec::new();
    for path in paths {
        let terms = [path.first().term.clone(), path.second().clone()];
        if !distinct.contains(&terms) {
            distinct.push(terms);
        }
    }
    distinct
}
