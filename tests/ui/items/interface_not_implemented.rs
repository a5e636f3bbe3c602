use ods_runtime::prelude::*;

trait Cost {}

#[derive(Op)]
#[ods(name = "t.stall", interfaces(Cost))]
struct Stall;

#[derive(Type)]
#[ods(name = "t.word", interfaces(Cost))]
struct Word;

fn main() {}
