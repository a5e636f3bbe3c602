//! The C++ expressions that build a type, or derive one from `$_self`, as Rust.

use heck::ToSnakeCase;

use super::Translator;
use super::vocabulary::{self, TYPE_CONSTRAINTS};
use crate::tablegen::cpp::{self, Call, Expr};

/// A function of the output that gives `i1` in the shape of its argument.
const I1_SAME_SHAPE: &str = "Some(if ty.element_type(cx).is_some() { ty.with_element_type(cx, Type::I1) } else { Type::I1 })";

impl<'a> Translator<'a> {
    /// Rust for the type that `code` computes. It may use `cx`, `ty` for `$_self`, and `?`.
    pub(super) fn type_expression(&mut self, code: &str) -> Option<String> {
        self.type_of(&cpp::parse(code)?)
    }

    /// The name of a function of the output that does what `transformer` does. It is empty for the identity.
    pub(super) fn transformer(&mut self, transformer: &str, name: &str) -> Option<String> {
        let body = self.type_expression(transformer)?;
        Some(match body.strip_suffix("(cx, ty)?") {
            _ if body == "ty" => String::new(),
            Some(function) if !function.contains(['(', '.']) => function.into(),
            _ => self.function(
                name,
                &body
                    .strip_suffix('?')
                    .map_or_else(|| format!("Some({body})"), String::from),
            ),
        })
    }

    fn function(&mut self, name: &str, body: &str) -> String {
        let entry = self.helpers.entry(body.into());
        let name = entry.or_insert_with(|| {
            let name = self.namer.snake(name, "derive");
            let parameter = |name| {
                if body
                    .split(|c: char| !c.is_alphanumeric())
                    .any(|word| word == name)
                {
                    name
                } else {
                    "_"
                }
            };
            let (cx, ty) = (parameter("cx"), parameter("ty"));
            self.sections.helpers.push(format!(
                "fn {name}({cx}: &Context, {ty}: Type) -> Option<Type> {{\n    {body}\n}}\n"
            ));
            name
        });
        name.clone()
    }

    fn type_of(&mut self, expr: &Expr<'_>) -> Option<String> {
        let call = match expr {
            Expr::Name("$_self") => return Some("ty".into()),
            Expr::Call(call) => call,
            _ => return None,
        };
        // The context is implied in Rust.
        let is_context = |argument: &&Expr<'_>| {
            matches!(argument, Expr::Name("$_ctxt"))
                || matches!(argument, Expr::Call(call) if call.name() == "getContext")
        };
        let arguments: Vec<_> = call
            .arguments
            .iter()
            .filter(|argument| !is_context(argument))
            .collect();
        match (&call.receiver, call.name(), &arguments[..]) {
            (Some(Expr::Name("$_builder")), "getType", _) => {
                self.constructed(call.template, &arguments)
            }
            (Some(Expr::Name("$_builder")), getter, _) => {
                self.constructed(getter.strip_prefix("get")?, &arguments)
            }
            (Some(receiver), ..) => self.method(receiver, call, &arguments),
            (None, "get", _) => self.constructed(call.class(), &arguments),
            (None, "cast", [inner]) => self.type_of(inner),
            (None, "getI1SameShape", [inner]) => {
                self.applied("i1_same_shape", I1_SAME_SHAPE, inner)
            }
            (None, "getElementTypeOrSelf", [inner]) => self.applied(
                "element_type_or_self",
                "ty.element_type(cx).or(Some(ty))",
                inner,
            ),
            _ => None,
        }
    }

    fn applied(&mut self, name: &str, body: &str, argument: &Expr<'_>) -> Option<String> {
        let argument = self.type_of(argument)?;
        Some(format!("{}(cx, {argument})?", self.function(name, body)))
    }

    fn method(
        &mut self,
        receiver: &Expr<'_>,
        call: &Call<'_>,
        arguments: &[&Expr<'_>],
    ) -> Option<String> {
        let class = if let Expr::Call(cast) = receiver {
            cast.template
        } else {
            ""
        };
        match (cpp::unqualified(class), call.name(), arguments) {
            ("ComplexType", "getElementType", []) => {
                self.applied("complex_part", "ty.as_complex(cx)", receiver)
            }
            (
                "ShapedType" | "VectorType" | "TensorType" | "RankedTensorType" | "MemRefType"
                | "BaseMemRefType",
                name,
                _,
            ) => match (name, arguments) {
                ("getElementType", []) => {
                    self.applied("element_type", "ty.element_type(cx)", receiver)
                }
                ("clone", [element]) | ("cloneWith", [Expr::Name("std::nullopt"), element]) => {
                    self.with_element(receiver, element)
                }
                ("cloneWith", [Expr::List(shape), element]) if shape.is_empty() => {
                    self.with_element(receiver, element)
                }
                _ => None,
            },
            (_, getter, []) => {
                let definition = self.parametric(self.with_cpp_type("TypeDef", class)?)?;
                let wanted = getter.strip_prefix("get")?.to_snake_case();
                let field = definition
                    .fields
                    .iter()
                    .find(|field| field.name == wanted && field.ty == "Type")?;
                Some(format!(
                    "{}.cast::<{}>(cx)?.{}",
                    self.type_of(receiver)?,
                    definition.rust,
                    field.name
                ))
            }
            _ => None,
        }
    }

    fn with_element(&mut self, shaped: &Expr<'_>, element: &Expr<'_>) -> Option<String> {
        Some(format!(
            "{}.with_element_type(cx, {})",
            self.type_of(shaped)?,
            self.type_of(element)?
        ))
    }

    /// `Class::get(arguments)`
    fn constructed(&mut self, class: &str, arguments: &[&Expr<'_>]) -> Option<String> {
        Some(
            match (
                cpp::unqualified(class)
                    .strip_suffix("Type")
                    .unwrap_or_default(),
                arguments,
            ) {
                ("Integer", [Expr::Integer(width @ (1 | 8 | 16 | 32 | 64))]) => {
                    format!("Type::I{width}")
                }
                ("Integer", [Expr::Integer(width @ 0..0x100_0000)]) => {
                    format!("I::<{width}>::build(cx)?")
                }
                (
                    "Integer",
                    [
                        Expr::Integer(width @ 0..0x100_0000),
                        Expr::Name(signed @ ("true" | "false")),
                    ],
                ) => {
                    format!(
                        "{}::<{width}>::build(cx)?",
                        if *signed == "true" { "SI" } else { "UI" }
                    )
                }
                ("Complex", [part]) => format!("Type::complex(cx, {})", self.type_of(part)?),
                (container @ ("Vector" | "RankedTensor"), [Expr::List(shape), element]) => {
                    let sizes = shape.iter().map(|size| {
                        if let Expr::Integer(size @ 1..) = size {
                            Some(*size)
                        } else {
                            None
                        }
                    });
                    let constructor = if container == "Vector" {
                        "vector"
                    } else {
                        "tensor"
                    };
                    format!(
                        "Type::{constructor}(cx, &{:?}, {})",
                        sizes.collect::<Option<Vec<_>>>()?,
                        self.type_of(element)?
                    )
                }
                (name, []) if let Some(scalar) = scalar_constraint(name) => match scalar.as_str() {
                    "I1" | "I8" | "I16" | "I32" | "I64" | "F16" | "BF16" | "F32" | "F64"
                    | "Index" => format!("Type::{}", scalar.to_uppercase()),
                    _ => format!("{scalar}::build(cx)?"),
                },
                _ => self.dialect_type(class, arguments)?,
            },
        )
    }

    fn dialect_type(&mut self, class: &str, arguments: &[&Expr<'_>]) -> Option<String> {
        let definition = self
            .parametric(self.with_cpp_type("TypeDef", class)?)
            .filter(|definition| !definition.is_verbatim)?;
        if arguments.len() != definition.fields.len() {
            return None;
        }
        let fields = definition
            .fields
            .iter()
            .zip(arguments)
            .map(|(field, argument)| match (field.ty.as_str(), argument) {
                ("Type", _) => Some(format!("{}: {}", field.name, self.type_of(argument)?)),
                ("i32" | "u32" | "i64" | "u64", Expr::Integer(value @ 0..0x8000_0000)) => {
                    Some(format!("{}: {value}", field.name))
                }
                _ => None,
            });
        Some(match fields.collect::<Option<Vec<_>>>()?.join(", ") {
            fields if fields.is_empty() => format!("{}.intern(cx)", definition.rust),
            fields => format!("{} {{ {fields} }}.intern(cx)", definition.rust),
        })
    }
}

/// The constraint that admits only the scalar whose C++ class is `name` followed by `Type`.
pub(super) fn scalar_constraint(name: &str) -> Option<String> {
    let short = match name {
        "None" => "NoneType".into(),
        "FloatTF32" => "TF32".into(),
        _ => name.replace("Float", "F"),
    };
    let is_scalar =
        short == "Index" || short == "NoneType" || short.contains(|c: char| c.is_ascii_digit());
    (is_scalar && vocabulary::has(TYPE_CONSTRAINTS, &short)).then_some(short)
}
