//! What a handle has whatever its type parameters are.

/// Implements the traits of a plain value by one field. Deriving them would ask the same of each
/// type parameter, which only marks the handle.
macro_rules! handle_traits {
    ($Handle:ident<$($Marker:ident),*>, $field:tt) => {
        impl<$($Marker),*> Copy for $Handle<$($Marker),*> {}

        impl<$($Marker),*> Clone for $Handle<$($Marker),*> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($Marker),*> Eq for $Handle<$($Marker),*> {}

        impl<$($Marker),*> PartialEq for $Handle<$($Marker),*> {
            fn eq(&self, other: &Self) -> bool {
                self.$field == other.$field
            }
        }

        impl<$($Marker),*> std::hash::Hash for $Handle<$($Marker),*> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::hash::Hash::hash(&self.$field, state);
            }
        }

        impl<$($Marker),*> std::fmt::Debug for $Handle<$($Marker),*> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($Handle)).field(&self.$field).finish()
            }
        }
    };
}

pub(super) use handle_traits;
