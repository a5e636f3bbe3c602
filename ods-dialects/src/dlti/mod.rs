//! The `dlti` dialect: attributes that describe a target and how it lays data out. It has no ops.
//!
//! ```
//! use ods_dialects::dlti::{DataLayoutEntry, DataLayoutSpec};
//! use ods_runtime::prelude::*;
//!
//! let cx = ods_dialects::full_context();
//! let order = DataLayoutEntry::named(&cx, "dlti.endianness", Attribute::string(&cx, "big"));
//! let spec = DataLayoutSpec { entries: vec![order] }.try_intern(&cx)?;
//! assert_eq!(spec.display(&cx).to_string(), r#"#dlti.dl_spec<"dlti.endianness" = "big">"#);
//! # Ok::<(), Diagnostic>(())
//! ```

mod entry;
mod layout;
mod tables;

pub use entry::{DataLayoutEntry, FunctionPointerAlignment};
pub use layout::HasDataLayout;
#[cfg(feature = "vector")]
pub(crate) use layout::index_width;
pub use tables::{DataLayoutSpec, Map, TargetDeviceSpec, TargetSystemSpec};

use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result, VerifyAttributes};

dialect! {
    /// The `dlti` dialect.
    #[ods(name = "dlti", verify_attributes)]
    #[ods(attrs(DataLayoutEntry, DataLayoutSpec, FunctionPointerAlignment, Map, TargetDeviceSpec, TargetSystemSpec))]
    pub enum DltiDialect {}
}

impl VerifyAttributes for DltiDialect {
    fn on_op(op: OpRef<'_>, attribute: NamedAttribute) -> Result<()> {
        let cx = op.context();
        let name = attribute.name.text(cx);
        if ![DataLayoutSpec::NAME, Map::NAME, TargetSystemSpec::NAME].contains(&&*name) {
            return Err(op.plain_error(format_args!("attribute '{name}' not supported by dialect")));
        }
        // Each of these is named after the kind of its value.
        if attribute.value.definition_name(cx) != name {
            return Err(op.plain_error(format_args!(
                "'{name}' is expected to be a #{name} attribute"
            )));
        }
        layout::verify(op, attribute.value)
    }
}
