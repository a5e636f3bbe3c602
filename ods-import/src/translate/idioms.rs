//! The C++ expressions that build a type, or derive one from `$_self`, as Rust.

use heck::ToSnakeCase;

use super::Translator;
use super::parametric::Body;
use super::vocabulary::TYPE_CONSTRAINTS;
use crate::tablegen::cpp::{self, Call, Expr};

/// The C++ functions from a type to a type: the name, the dialect that has it unless all may, and the Rust name and body.
const FUNCTIONS: &[(&str, &str, &str, &str)] = &[
    ("getI1SameShape", "", "i1_same_shape", I1_SAME_SHAPE),
    (
        "getUnaryOpResultType",
        "spirv",
        "i1_same_shape",
        I1_SAME_SHAPE,
    ),
    (
        "getElementTypeOrSelf",
        "",
        "element_type_or_self",
        "ty.element_type(cx).or(Some(ty))",
    ),
];

const I1_SAME_SHAPE: &str = "let shaped = ty.element_type(cx);\n    \
    Some(shaped.map_or(Type::I1, |_| ty.with_element_type(cx, Type::I1)))";

/// Whether Rust `code` uses this variable.
pub(super) fn mentions(code: &str, variable: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|word| word == variable)
}

/// `expression`, which may use `?`, as the body of a function that gives an `Option`.
pub(super) fn optional(expression: &str) -> String {
    expression
        .strip_suffix('?')
        .map_or_else(|| format!("Some({expression})"), String::from)
}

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
            _ => self.function(name, "Type", &optional(&body)),
        })
    }

    /// The same, for a `transformer` from one type to a list of types.
    pub(super) fn list_transformer(&mut self, transformer: &str, name: &str) -> Option<String> {
        let Expr::Call(call) = cpp::parse(transformer)? else {
            return None;
        };
        let receiver = call
            .receiver
            .as_ref()
            .filter(|_| call.arguments.is_empty())?;
        let list = match (cpp::builtin(cast_class(receiver)), call.name()) {
            ("FunctionType", "getInputs") => {
                format!("{}.as_function(cx)?.0.to_vec()", self.type_of(receiver)?)
            }
            ("FunctionType", "getResults") => {
                format!("{}.as_function(cx)?.1.to_vec()", self.type_of(receiver)?)
            }
            ("TupleType", "getTypes") => {
                format!("{}.as_tuple(cx)?.to_vec()", self.type_of(receiver)?)
            }
            (_, getter) => self.parameter_of(receiver, getter, "Vec<Type>")?,
        };
        Some(self.function(name, "Vec<Type>", &optional(&list)))
    }

    fn function(&mut self, name: &str, result: &str, body: &str) -> String {
        self.helper(body, |this| {
            let name = this.module.namer.snake(name, "derive");
            let [cx, ty] = ["cx", "ty"].map(|name| if mentions(body, name) { name } else { "_" });
            let source = format!(
                "fn {name}({cx}: &Context, {ty}: Type) -> Option<{result}> {{\n    {body}\n}}\n"
            );
            (name, source)
        })
    }

    pub(super) fn type_of(&mut self, expr: &Expr<'_>) -> Option<String> {
        let call = match expr {
            Expr::Name("$_self") => return Some("ty".into()),
            Expr::Call(call) => call,
            _ => return None,
        };
        let arguments = without_context(call);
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
            (None, function, [inner]) => {
                let is_meant = |entry: &&(&str, &str, _, _)| {
                    entry.0 == function && ["", self.module.dialect].contains(&entry.1)
                };
                let (.., name, body) = FUNCTIONS.iter().find(is_meant)?;
                self.applied(name, body, inner)
            }
            _ => None,
        }
    }

    fn applied(&mut self, name: &str, body: &str, argument: &Expr<'_>) -> Option<String> {
        let argument = self.type_of(argument)?;
        Some(format!(
            "{}(cx, {argument})?",
            self.function(name, "Type", body)
        ))
    }

    fn method(
        &mut self,
        receiver: &Expr<'_>,
        call: &Call<'_>,
        arguments: &[&Expr<'_>],
    ) -> Option<String> {
        match (cpp::builtin(cast_class(receiver)), call.name(), arguments) {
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
            (_, getter, []) => self.parameter_of(receiver, getter, "Type"),
            _ => None,
        }
    }

    /// `cast<Class>(x).getName()`, for a parameter whose Rust type is `ty`.
    fn parameter_of(&mut self, cast: &Expr<'_>, getter: &str, ty: &str) -> Option<String> {
        let definition = self.parametric_of_class("TypeDef", cast_class(cast))?;
        let wanted = getter.strip_prefix("get")?.to_snake_case();
        let field = definition
            .fields
            .iter()
            .find(|field| field.name.trim_start_matches("r#") == wanted && field.ty == ty)?;
        Some(format!(
            "{}.cast::<{}>(cx)?.{}",
            self.type_of(cast)?,
            definition.rust,
            field.name
        ))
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
                cpp::builtin(class).strip_suffix("Type").unwrap_or_default(),
                arguments,
            ) {
                ("Integer", [Expr::Integer(width @ (1 | 8 | 16 | 32 | 64))]) => {
                    format!("Type::I{width}")
                }
                ("Integer", [Expr::Integer(width @ 0..0x100_0000)]) => {
                    built(&format!("I<{width}>"))
                }
                (
                    "Integer",
                    [
                        Expr::Integer(width @ 0..0x100_0000),
                        Expr::Name(signed @ ("true" | "false")),
                    ],
                ) => {
                    let kind = if *signed == "true" { "SI" } else { "UI" };
                    built(&format!("{kind}<{width}>"))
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
                (name, []) => match scalar_constraint(name).as_deref() {
                    Some(
                        scalar @ ("I1" | "I8" | "I16" | "I32" | "I64" | "F16" | "BF16" | "F32"
                        | "F64" | "Index"),
                    ) => {
                        format!("Type::{}", scalar.to_uppercase())
                    }
                    Some(scalar) => built(scalar),
                    None => self.dialect_type(class, arguments)?,
                },
                _ => self.dialect_type(class, arguments)?,
            },
        )
    }

    fn dialect_type(&mut self, class: &str, arguments: &[&Expr<'_>]) -> Option<String> {
        let definition = self
            .parametric_of_class("TypeDef", class)
            .filter(|definition| definition.body == Body::Fields)?;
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

/// The arguments of `call` but the context, which is implied in Rust.
pub(super) fn without_context<'c, 't>(call: &'c Call<'t>) -> Vec<&'c Expr<'t>> {
    let is_context = |argument: &Expr<'_>| {
        matches!(argument, Expr::Name("$_ctxt"))
            || matches!(argument, Expr::Call(call) if call.name() == "getContext")
    };
    let arguments = call.arguments.iter();
    arguments.filter(|argument| !is_context(argument)).collect()
}

/// A type `expression` for a place that cannot fail. Only a constraint's `build` may be asked there.
pub(super) fn infallible(expression: &str) -> Option<String> {
    let code = expression.replace("::build(cx)?", "::build(cx).unwrap_or(Type::NONE)");
    (!code.contains('?') && !mentions(&code, "ty")).then_some(code)
}

/// `|cx| body`
pub(super) fn closure(body: &str) -> String {
    let cx = if mentions(body, "cx") { "cx" } else { "_" };
    format!("|{cx}| {body}")
}

fn built(constraint: &str) -> String {
    format!("<{constraint} as TypeConstraint>::build(cx)?")
}

/// The `Class` of `cast<Class>(x)`.
fn cast_class<'t>(expr: &Expr<'t>) -> &'t str {
    match expr {
        Expr::Call(cast) => cast.template,
        _ => "",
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
    (is_scalar && TYPE_CONSTRAINTS.contains(&&*short)).then_some(short)
}
