#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo;

#[derive(Op)]
#[ods(name = concat!("ui.", "demo"))]
struct Copy;

#[derive(Type)]
#[ods(name = "ui.shape")]
struct Shape;

#[derive(Type)]
#[ods(name = "ui.shape")]
struct Other;

#[derive(Dialect)]
#[ods(name = "ui", types(Shape, Other))]
enum Ui {
    Demo(Demo),
    Copy(Copy),
}

fn main() {}
