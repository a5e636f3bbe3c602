//! The things that a format can name.

/// The fields of an op by role. A type or attribute has only `slots`, which are its parameters.
#[derive(Clone, Debug, Default)]
pub struct Members {
    /// In order of declaration, as each of these lists is.
    pub operands: Vec<Part>,
    /// The results.
    pub results: Vec<Part>,
    /// The attributes and properties, or the parameters.
    pub slots: Vec<Slot>,
    /// The regions.
    pub regions: Vec<Part>,
    /// The successors.
    pub successors: Vec<Part>,
    /// The name of each member in Rust, which a format may have in place of its name in MLIR by mistake.
    pub rust_names: Vec<(String, Var)>,
    /// The names of the fields that had an error. A mention of one gets no second error.
    pub broken: Vec<String>,
}

/// A member by its index among those of its role, or an aggregate: all the members of a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the variants say it all")]
pub enum Var {
    Operand(usize),
    Result(usize),
    Slot(usize),
    Region(usize),
    Successor(usize),
    Operands,
    Results,
    Regions,
    Successors,
}

/// Which list of [`Members`] a [`Var`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants say it all")]
pub enum Role {
    Operand,
    Result,
    Slot,
    Region,
    Successor,
}

/// How many values, regions or successors a member has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    Single,
    /// One or none.
    Optional,
    /// A list.
    Variadic,
    /// A list of lists, with the slot that holds their lengths.
    Nested(usize),
}

/// An operand, result, region or successor.
#[derive(Clone, Debug)]
pub struct Part {
    /// In MLIR. It may be empty.
    pub name: String,
    /// How many it stands for.
    pub arity: Arity,
    /// Whether it has a constraint, which may give its type a short form or a fixed value.
    pub is_constrained: bool,
}

/// An attribute, property or parameter. The runtime stores each as an attribute in a numbered slot.
#[derive(Clone, Debug)]
pub struct Slot {
    /// In MLIR.
    pub name: String,
    /// Which of the three it is.
    pub kind: SlotKind,
    /// Whether it may have no value at all.
    pub is_option: bool,
    /// Whether it is a list. That of a parameter is written as its items with commas between them.
    pub is_list: bool,
    /// Whether all that it says is that it is there.
    pub is_unit: bool,
    /// Whether it has a value where the text gives none.
    pub has_default: bool,
    /// Whether that default is only reported, and not stored.
    pub is_default_lazy: bool,
    /// Whether it is a list whose default may have items.
    pub has_default_items: bool,
}

/// What a [`Slot`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    /// An attribute of an op.
    Attribute,
    /// A native property of an op.
    Property,
    /// A parameter of a type or an attribute.
    Parameter,
    /// The parameter of an attribute that is written after it, as `: type`.
    SelfType,
}

impl Slot {
    /// A slot that always has one value.
    pub fn new(name: String, kind: SlotKind) -> Self {
        Self {
            name,
            kind,
            is_option: false,
            is_list: false,
            is_unit: false,
            has_default: false,
            is_default_lazy: false,
            has_default_items: false,
        }
    }

    /// Whether the stored attribute may be missing.
    pub fn may_be_unset(&self) -> bool {
        self.is_option || self.is_default_lazy || (self.is_unit && self.kind == SlotKind::Attribute)
    }

    /// Whether the text may leave it out.
    pub fn is_omissible(&self) -> bool {
        self.may_be_unset() || self.has_default
    }

    /// Whether it belongs to a type or an attribute.
    pub fn is_parameter(&self) -> bool {
        matches!(self.kind, SlotKind::Parameter | SlotKind::SelfType)
    }
}

impl Var {
    /// The aggregates, in the order in which an op holds them.
    pub const AGGREGATES: [Var; 4] = [Var::Operands, Var::Results, Var::Regions, Var::Successors];

    /// The role of this member, or of the members of this aggregate.
    pub fn role(self) -> Role {
        match self {
            Var::Operand(_) | Var::Operands => Role::Operand,
            Var::Result(_) | Var::Results => Role::Result,
            Var::Slot(_) => Role::Slot,
            Var::Region(_) | Var::Regions => Role::Region,
            Var::Successor(_) | Var::Successors => Role::Successor,
        }
    }

    /// The aggregate that this member belongs to.
    pub fn aggregate(self) -> Option<Var> {
        let is_around = |all: &Var| all.role() == self.role() && *all != self;
        Self::AGGREGATES.into_iter().find(is_around)
    }

    /// Whether this is all the members of a role.
    pub fn is_aggregate(self) -> bool {
        Self::AGGREGATES.contains(&self)
    }

    /// The index of this slot.
    pub fn slot(self) -> Option<usize> {
        let Var::Slot(slot) = self else { return None };
        Some(slot)
    }
}

impl Members {
    /// The declaration of `var`, unless it is a slot or an aggregate.
    pub fn part(&self, var: Var) -> Option<&Part> {
        match var {
            Var::Operand(index) => Some(&self.operands[index]),
            Var::Result(index) => Some(&self.results[index]),
            Var::Region(index) => Some(&self.regions[index]),
            Var::Successor(index) => Some(&self.successors[index]),
            Var::Slot(_) | Var::Operands | Var::Results | Var::Regions | Var::Successors => None,
        }
    }

    /// The declaration of `var`, if it is a slot.
    pub fn slot(&self, var: Var) -> Option<&Slot> {
        Some(&self.slots[var.slot()?])
    }

    /// An aggregate is variadic, and a slot is single.
    pub fn arity(&self, var: Var) -> Arity {
        match self.part(var) {
            Some(part) => part.arity,
            None if var.is_aggregate() => Arity::Variadic,
            None => Arity::Single,
        }
    }

    /// Whether the arity of `var` is [`Arity::Single`].
    pub fn is_single(&self, var: Var) -> bool {
        self.arity(var) == Arity::Single
    }

    /// Whether `var` is an operand, result or region with a constraint.
    pub fn is_constrained(&self, var: Var) -> bool {
        self.part(var).is_some_and(|part| part.is_constrained)
    }

    /// The members of an aggregate. Any other variable is its own only member.
    pub fn of(&self, var: Var) -> Vec<Var> {
        match var {
            Var::Operands => (0..self.operands.len()).map(Var::Operand).collect(),
            Var::Results => (0..self.results.len()).map(Var::Result).collect(),
            Var::Regions => (0..self.regions.len()).map(Var::Region).collect(),
            Var::Successors => (0..self.successors.len()).map(Var::Successor).collect(),
            Var::Operand(_)
            | Var::Result(_)
            | Var::Slot(_)
            | Var::Region(_)
            | Var::Successor(_) => {
                vec![var]
            }
        }
    }

    /// How many members of `aggregate` are not single.
    pub fn variable_count(&self, aggregate: Var) -> usize {
        let members = self.of(aggregate).into_iter();
        members.filter(|&var| !self.is_single(var)).count()
    }

    /// Every member, the slots first.
    pub fn all(&self) -> impl Iterator<Item = Var> {
        let parts = Var::AGGREGATES.into_iter().flat_map(|all| self.of(all));
        (0..self.slots.len()).map(Var::Slot).chain(parts)
    }

    /// The name of a member in MLIR, or the directive for an aggregate.
    pub fn name(&self, var: Var) -> &str {
        match var {
            Var::Operand(index) => &self.operands[index].name,
            Var::Result(index) => &self.results[index].name,
            Var::Slot(index) => &self.slots[index].name,
            Var::Region(index) => &self.regions[index].name,
            Var::Successor(index) => &self.successors[index].name,
            Var::Operands => "operands",
            Var::Results => "results",
            Var::Regions => "regions",
            Var::Successors => "successors",
        }
    }

    /// `var` as a format writes it.
    pub fn spelling(&self, var: Var) -> String {
        let sigil = if var.is_aggregate() { "" } else { "$" };
        format!("{sigil}{}", self.name(var))
    }

    /// What a message calls a member of this kind.
    pub fn noun(&self, var: Var) -> &'static str {
        match var {
            Var::Operand(_) | Var::Operands => "operand",
            Var::Result(_) | Var::Results => "result",
            Var::Region(_) | Var::Regions => "region",
            Var::Successor(_) | Var::Successors => "successor",
            Var::Slot(index) => match self.slots[index].kind {
                SlotKind::Attribute => "attribute",
                SlotKind::Property => "property",
                SlotKind::Parameter | SlotKind::SelfType => "parameter",
            },
        }
    }

    /// The member that has this name in MLIR.
    pub fn named(&self, name: &str) -> Option<Var> {
        self.all().find(|&var| self.name(var) == name)
    }

    /// Whether the field `name` had an error.
    pub fn is_broken(&self, name: &str) -> bool {
        self.broken.iter().any(|broken| broken == name)
    }

    /// The nested operand whose lengths are in `slot`.
    pub fn sized_by(&self, slot: usize) -> Option<Var> {
        let is_sized = |part: &Part| part.arity == Arity::Nested(slot);
        self.operands.iter().position(is_sized).map(Var::Operand)
    }

    /// The slot of an attribute's own type.
    pub fn self_type(&self) -> Option<usize> {
        let is_self_type = |slot: &Slot| slot.kind == SlotKind::SelfType;
        self.slots.iter().position(is_self_type)
    }
}
