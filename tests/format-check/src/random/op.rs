//! Random ops.

use std::collections::BTreeMap;

use fastrand::Rng;
use format_check::case::{Arity, Case, Part, Trait};
use format_check::instances::pick;

use super::{KEYWORDS, Library, chance, decorated, group, slot};

/// An element that the format must have.
struct Piece {
    text: String,
    is_optional: bool,
    is_type: bool,
}

struct Builder<'a> {
    rng: &'a mut Rng,
    library: &'a Library,
    case: Case,
    pieces: Vec<Piece>,
}

pub(super) fn case(rng: &mut Rng, library: &Library) -> Case {
    let mut builder = Builder {
        rng,
        library,
        case: Case::default(),
        pieces: Vec::new(),
    };
    builder.values();
    builder.attributes();
    builder.control_flow();
    let Builder {
        rng,
        case,
        mut pieces,
        ..
    } = builder;
    if chance(rng, 50) {
        rng.shuffle(&mut pieces);
    }
    let mut elements = Vec::new();
    while let Some(piece) = pieces.pop() {
        elements.push(element(rng, &piece, &mut pieces));
    }
    elements.reverse();
    let dictionaries = [
        pick(rng, &["attr-dict", "attr-dict", "attr-dict-with-keyword"]),
        pick(rng, &["prop-dict", "", "", "", ""]),
    ];
    for dictionary in dictionaries {
        let position = if rng.bool() {
            elements.len()
        } else {
            rng.usize(..=elements.len())
        };
        elements.insert(position, dictionary.to_owned());
    }
    Case {
        format: elements.join(" "),
        ..case
    }
}

/// `piece` as it is, or in a group or an oilist that may take in other optional pieces.
fn element(rng: &mut Rng, piece: &Piece, others: &mut Vec<Piece>) -> String {
    if !piece.is_optional || chance(rng, 25) {
        return decorated(rng, &piece.text);
    }
    let companion = others.pop_if(|other| other.is_optional && chance(rng, 35));
    if !piece.is_type && chance(rng, 20) {
        let first = rng.usize(..KEYWORDS.len() - 1);
        let mut clauses = format!("`{}` {}", KEYWORDS[first], decorated(rng, &piece.text));
        if let Some(other) = companion {
            let start = if other.is_type || chance(rng, 25) {
                String::new()
            } else {
                format!("| `{}`", KEYWORDS[first + 1])
            };
            clauses += &format!(" {start} {}", decorated(rng, &other.text));
        }
        return format!("oilist({clauses})");
    }
    let rest = companion.map(|other| {
        if chance(rng, 30) {
            group(rng, &other.text, !other.is_type, "")
        } else {
            decorated(rng, &other.text)
        }
    });
    group(rng, &piece.text, !piece.is_type, &rest.unwrap_or_default())
}

impl Builder<'_> {
    fn push(&mut self, text: impl Into<String>, is_optional: bool) {
        let text: String = text.into();
        self.pieces.push(Piece {
            is_type: text.contains("type"),
            text,
            is_optional,
        });
    }

    fn add_trait(&mut self, name: &str) {
        self.case.traits.push(Trait::Plain(name.to_owned()));
    }

    fn parts(&mut self, prefix: &str, most: usize, arities: &[Arity]) -> Vec<Part> {
        let part = |index| {
            let derived = self
                .rng
                .choice(&self.library.types)
                .map_or("DialectType", String::as_str);
            Part {
                name: format!("{prefix}{index}"),
                arity: pick(self.rng, arities),
                constraint: pick(self.rng, &["I64", "I64", "AnyType", "AnyType", derived])
                    .to_owned(),
            }
        };
        (0..most).map(part).collect()
    }

    fn values(&mut self) {
        use Arity::{Optional, Single, Variadic, VariadicOfVariadic};
        let counts = (self.rng.usize(..4), pick(self.rng, &[0, 0, 1, 1, 2]));
        let operands = self.parts(
            "x",
            counts.0,
            &[
                Single,
                Single,
                Single,
                Optional,
                Optional,
                Variadic,
                Variadic,
                Variadic,
                VariadicOfVariadic,
            ],
        );
        let results = self.parts("r", counts.1, &[Single, Single, Optional, Variadic]);
        for (parts, name) in [
            (&operands, "AttrSizedOperandSegments"),
            (&results, "AttrSizedResultSegments"),
        ] {
            if parts.iter().filter(|part| part.arity != Single).count() > 1 {
                self.add_trait(name);
            }
        }
        let style = self.rng.u32(..12);
        let derived = self.relate(&operands, &results, style == 3);
        if style == 0 {
            self.push("operands", false);
        }
        for part in &operands {
            let name = &part.name;
            match (style, part.arity) {
                (0, _) => {}
                (_, Variadic) if chance(self.rng, 15) => {
                    self.push(format!("custom<Bracketed>(${name})"), true)
                }
                (_, arity) => self.push(format!("${name}"), arity != Single),
            }
            let is_buildable = part.constraint == "I64" && (style != 0 || part.arity == Single);
            if !matches!(style, 1 | 2) && !is_buildable && derived.as_ref() != Some(name) {
                self.type_of(part);
            }
        }
        match style {
            1 => self.push("functional-type(operands, results)", false),
            2 => ["type(operands)", "type(results)"]
                .into_iter()
                .for_each(|text| self.push(text, false)),
            _ => results
                .iter()
                .filter(|part| derived.as_ref() != Some(&part.name))
                .for_each(|part| self.type_of(part)),
        }
        (self.case.operands, self.case.results) = (operands, results);
    }

    fn type_of(&mut self, part: &Part) {
        let name = &part.name;
        let text = if chance(self.rng, 10) {
            format!("qualified(type(${name}))")
        } else {
            format!("type(${name})")
        };
        self.push(text, part.arity != Arity::Single);
    }

    /// Perhaps ties the type of the last value to that of the first, and returns the last one's name.
    fn relate(&mut self, operands: &[Part], results: &[Part], is_wanted: bool) -> Option<String> {
        let (source, target) = (
            operands.first()?,
            operands[1..].iter().chain(results).last()?,
        );
        let is_free = source.constraint == "AnyType"
            && ["I64", "AnyType"].contains(&target.constraint.as_str());
        (is_free && (is_wanted || chance(self.rng, 25))).then(|| {
            let members = vec![source.name.clone(), target.name.clone()];
            self.case.traits.push(Trait::Relation(BTreeMap::from([(
                "AllTypesMatch".to_owned(),
                members,
            )])));
            target.name.clone()
        })
    }

    fn attributes(&mut self) {
        for index in 0..self.rng.usize(..3) {
            let name = format!("v{index}");
            let slot = slot::of_op(self.rng, &name, self.library);
            let is_attribute = slot
                .field
                .as_ref()
                .is_some_and(|field| field.role == "attr");
            match self.rng.u32(..12) {
                0 => {}
                1 | 2 if is_attribute => {
                    self.push(format!("qualified(${name})"), slot.is_omissible())
                }
                _ => self.push(format!("${name}"), slot.is_omissible()),
            }
            self.case.attributes.push(slot);
        }
    }

    fn control_flow(&mut self) {
        let part = |name: &str, rng: &mut Rng| Part {
            name: name.to_owned(),
            arity: pick(rng, &[Arity::Single, Arity::Variadic]),
            constraint: String::new(),
        };
        if chance(self.rng, 20) {
            self.case.regions.push(part("body", self.rng));
            let (text, is_optional) = pick(
                self.rng,
                &[
                    ("$body", true),
                    ("$body", true),
                    ("$body", false),
                    ("regions", false),
                ],
            );
            self.push(text, is_optional);
            let traits: &[&str] = pick(
                self.rng,
                &[
                    &[][..],
                    &["NoTerminator"],
                    &["NoTerminator", "SingleBlock"],
                    &["SingleBlockImplicitTerminator"],
                ],
            );
            traits.iter().for_each(|name| self.add_trait(name));
        }
        if chance(self.rng, 10) {
            self.case.successors.push(part("next", self.rng));
            let text = pick(self.rng, &["$next", "successors"]);
            self.push(text, false);
        } else if chance(self.rng, 10) {
            self.add_trait("Terminator");
        }
    }
}
