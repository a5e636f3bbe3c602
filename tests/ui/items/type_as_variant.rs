use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo;

#[derive(Type)]
#[ods(name = "ui.shape")]
struct Shape;

#[derive(Dialect)]
#[ods(name = "ui")]
enum Ui {
    Demo(Demo),
    Shape(Shape),
}

fn main() {}
