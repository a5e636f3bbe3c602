//! The traits and interfaces of types and attributes.

use heck::ToSnakeCase;

use super::Translator;
use super::bodies::has_self_type;
use super::idioms::{infallible, mentions, without_context};
use super::op_hooks::returned;
use super::op_traits::{flatten, trait_instance, trait_name};
use super::parametric::{Field, Parametric};
use crate::rust::list;
use crate::tablegen::Record;
use crate::tablegen::cpp::{self, Expr};

/// What has an impl of its own here, or means nothing in Rust.
const HANDLED: &[&str] = &[
    "TypedAttr",
    "MemRefLayoutAttrInterface",
    "IsLocation",
    "ShapedType",
    "VectorElementTypeInterface",
    "MemRefElementTypeInterface",
];

fn traits(record: Record<'_>) -> Vec<Record<'_>> {
    let mut traits = Vec::new();
    flatten(record.records("traits"), &mut traits, 0);
    traits
}

fn has_trait(record: Record<'_>, name: &str) -> bool {
    traits(record)
        .into_iter()
        .any(|record| trait_name(record) == name)
}

/// Whether the manifest asks for a hand-written impl of one of the runtime's interfaces.
fn is_supplied(this: &Parametric<'_>, interface: &str) -> bool {
    let listed = this.supplied.list("interfaces");
    listed
        .iter()
        .any(|path| cpp::unqualified(path) == interface)
}

/// Whether it is an attribute whose type comes from C++, and not from its text.
pub(super) fn has_computed_type(this: &Parametric<'_>) -> bool {
    has_trait(this.record, "TypedAttr")
        && !has_self_type(this.record)
        && !is_supplied(this, "TypedAttribute")
}

fn has_field(fields: &[Field], name: &str, ty: &str) -> bool {
    fields
        .iter()
        .any(|field| field.name == name && field.ty == ty)
}

impl<'a> Translator<'a> {
    pub(super) fn interfaces(&mut self, this: &mut Parametric<'a>, fields: &[Field]) {
        let record = this.record;
        let mut names = this.supplied.list("interfaces");
        let impls = [
            ("ElementType", record.is("TypeDef")),
            ("Shaped", has_trait(record, "ShapedType")),
            ("TypedAttribute", has_computed_type(this)),
            (
                "MemRefLayout",
                has_trait(record, "MemRefLayoutAttrInterface"),
            ),
            ("LocationAttribute", has_trait(record, "IsLocation")),
        ];
        for (interface, applies) in impls {
            if !applies || is_supplied(this, interface) {
                continue;
            }
            let functions = match interface {
                "ElementType" => element_type(record),
                "Shaped" => self.shaped(this, fields),
                "TypedAttribute" => self.typed_attribute(this, fields),
                "MemRefLayout" => Some(self.layout(this)),
                _ => Some(String::new()),
            };
            if let Some(functions) = functions {
                let rust = &this.rust;
                this.impls
                    .push(format!("impl {interface} for {rust} {{{functions}}}\n"));
                names.push(interface.into());
            }
        }
        self.other_traits(this, &mut names);
        this.item.keys.extend(list("interfaces", &names));
    }

    fn other_traits(&mut self, this: &mut Parametric<'a>, names: &mut Vec<String>) {
        let mut unknown = Vec::new();
        for record in traits(this.record) {
            match trait_name(record) {
                name if name.is_empty() || HANDLED.contains(&name) => {}
                "OpAsmTypeInterface" | "OpAsmAttrInterface" => {
                    if !this.item.keys.iter().any(|key| key == "alias") {
                        let what = "the alias, if C++ gives it one. The key `alias` and `impl Alias` restore it.";
                        self.lose(&mut this.item.notes, "aliases are C++", what);
                    }
                }
                _ => match self.trait_replacement(record, &this.name) {
                    Some(rust) if names.iter().any(|name| name == rust) => {}
                    Some(rust) => names.push(rust.into()),
                    None => unknown.push(format!("`{}`", trait_instance(record))),
                },
            }
        }
        unknown.dedup();
        if !unknown.is_empty() {
            let what = format!(
                "{}. A Rust trait in the key `interfaces` stands for each. A manifest gives it under `[replace]`, by that name.",
                unknown.join(", ")
            );
            let kind = "types and attributes have traits or interfaces that are C++";
            self.lose(&mut this.item.notes, kind, &what);
        }
    }

    fn lose_interface(&mut self, this: &mut Parametric<'a>, lost: &str, interface: &str) {
        let what = format!(
            "{lost}. An `impl {interface}` restores it, which a manifest asks for with `interfaces = [\"{interface}\"]` under `{}`.",
            this.table()
        );
        let kind = "types and attributes have traits or interfaces that are C++";
        self.lose(&mut this.item.notes, kind, &what);
    }

    /// The getters that TableGen makes for these two parameters are the interface's methods.
    fn shaped(&mut self, this: &mut Parametric<'a>, fields: &[Field]) -> Option<String> {
        if !has_field(fields, "shape", "Vec<i64>") || !has_field(fields, "element_type", "Type") {
            let lost =
                "the shape, which is C++, so constraints and traits that need one refuse this type";
            self.lose_interface(this, lost, "Shaped");
            return None;
        }
        Some(
            "
    fn shape(&self, _: &Context) -> Option<Vec<i64>> {
        Some(self.shape.clone())
    }

    fn element_type(&self, _: &Context) -> Type {
        self.element_type
    }

    fn with_element_type(&self, cx: &Context, element_type: Type) -> Type {
        let mut other = self.clone();
        other.element_type = element_type;
        other.intern(cx)
    }
"
            .into(),
        )
    }

    /// Rust for the attribute's `getType()`, if that is a parameter's getter or a known idiom.
    pub(super) fn computed_type(
        &mut self,
        this: &Parametric<'a>,
        fields: &[Field],
    ) -> Option<String> {
        if has_field(fields, "r#type", "Type") {
            return Some("self.r#type".into());
        }
        let value = cpp::parse(returned(this.record, "getType")?)?;
        let field_of = |getter: &Expr<'_>| {
            let Expr::Call(call) = getter else {
                return None;
            };
            let name = call
                .name()
                .strip_prefix("get")
                .filter(|_| call.receiver.is_none())?;
            fields
                .iter()
                .find(|field| field.name == name.to_snake_case())
        };
        if let Some(field) = field_of(&value).filter(|field| field.ty == "Type") {
            return Some(format!("self.{}", field.name));
        }
        if let Expr::Call(call) = &value
            && cpp::builtin(call.class()) == "IntegerType"
            && let [width] = without_context(call)[..]
            && let Some(field) = field_of(width).filter(|field| field.ty == "u32")
        {
            return Some(format!(
                "Type::integer(cx, self.{}, Signedness::Signless)",
                field.name
            ));
        }
        infallible(&self.type_of(&value)?)
    }

    fn typed_attribute(&mut self, this: &mut Parametric<'a>, fields: &[Field]) -> Option<String> {
        let has_own = this
            .item
            .members
            .iter()
            .any(|member| member.keys == ["self_type"]);
        let Some(ty) = (!has_own)
            .then(|| self.computed_type(this, fields))
            .flatten()
        else {
            let lost = "the type, which C++ computes, so this has the one that its text gives, or else `none`";
            self.lose_interface(this, lost, "TypedAttribute");
            return None;
        };
        let cx = if mentions(&ty, "cx") { "cx" } else { "_" };
        Some(format!(
            "\n    fn ty(&self, {cx}: &Context) -> Type {{\n        {ty}\n    }}\n"
        ))
    }

    /// Without an impl, a memref would take the attribute for its memory space.
    fn layout(&mut self, this: &mut Parametric<'a>) -> String {
        let lost = "the map of this layout, which is C++, so it fits any shape and has no strides";
        self.lose_interface(this, lost, "MemRefLayout");
        "
    fn affine_map(&self, _: &Context) -> AffineMap {
        AffineMap::new(0, 0, &[])
    }

    fn verify_layout(&self, _: &Context, _: &[i64]) -> Result<(), Diagnostic> {
        Ok(())
    }
"
        .into()
    }
}

/// Nothing for a type that may be an element anywhere.
fn element_type(record: Record<'_>) -> Option<String> {
    let places = [
        ("VectorElementTypeInterface", "is_vector_element"),
        ("MemRefElementTypeInterface", "is_memref_element"),
    ];
    let refused = places
        .iter()
        .filter(|(interface, _)| !has_trait(record, interface));
    let functions = refused.map(|(_, function)| {
        format!("\n    fn {function}(&self, _: &Context) -> bool {{\n        false\n    }}\n")
    });
    Some(functions.collect::<String>()).filter(|functions| !functions.is_empty())
}
