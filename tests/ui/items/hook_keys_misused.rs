use ods_runtime::prelude::*;

struct Unwritten;

#[derive(Op)]
#[ods(name = "d.a", syntax = Unwritten)]
struct A;

#[derive(Op)]
#[ods(name = "d.b", syntax = Unwritten)]
#[assembly_format("attr-dict")]
struct B;

#[derive(Enum)]
#[ods(quoted)]
enum Plain {
    One,
}

#[derive(Dialect)]
#[ods(name = "d", custom_syntax, verify_attributes)]
enum D {}

fn main() {}
