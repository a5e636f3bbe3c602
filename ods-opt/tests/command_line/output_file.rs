//! `-o` writes to what its path names.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::{OP, PRINTED, errors, opt, output};

fn write_to(path: &Path) -> String {
    output(&["-o", path.to_str().unwrap()], OP)
}

#[test]
fn only_success_changes_the_file_or_makes_it() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out.mlir");
    let flags = ["-split-input-file", "-o", path.to_str().unwrap()];
    let failing = format!("{OP}// -----\n?");
    assert_eq!(errors(&flags, &failing).len(), 1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    let earlier = "earlier".repeat(100);
    fs::write(&path, &earlier).unwrap();
    assert_eq!(errors(&flags, &failing).len(), 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), earlier);
    assert_eq!(output(&flags, OP), "");
    assert_eq!(fs::read_to_string(&path).unwrap(), PRINTED);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_large_text_arrives_whole() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out.mlir");
    let input = format!("\"x.y\"() {{a = \"{}\"}} : () -> ()", "x".repeat(5 << 20));
    output(&["-o", path.to_str().unwrap()], &input);
    assert!(fs::read_to_string(&path).unwrap() == output(&[], &input));
}

#[test]
fn a_copy_that_fails_is_reported_and_leaves_no_old_text() {
    let folder = tempdir().unwrap();
    let input = folder.path().join("in.mlir");
    let path = folder.path().join("out.mlir");
    fs::write(&input, "module {}\n".repeat(1000)).unwrap();
    fs::write(&path, "earlier\n".repeat(10_000)).unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = r#"trap "" XFSZ; ulimit -f 2; exec "$0" "$1" -o "$2""#;
    let run = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_ods-opt")])
        .args([&input, &path])
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(run.stderr.starts_with(b"error: cannot write output file"));
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("module {") && !text.contains("earlier"));
}

#[test]
fn links_stay_links() {
    let folder = tempdir().unwrap();
    let [target, soft, hard] = ["target", "soft", "hard"].map(|name| folder.path().join(name));
    symlink(&target, &soft).unwrap();
    write_to(&soft);
    assert!(soft.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), PRINTED);

    fs::write(&target, "earlier").unwrap();
    fs::hard_link(&target, &hard).unwrap();
    write_to(&hard);
    assert_eq!(fs::read_to_string(&target).unwrap(), PRINTED);
}

#[test]
fn a_link_to_a_descriptor_is_written_through() {
    let folder = tempdir().unwrap();
    let link = folder.path().join("stdout");
    symlink("/dev/fd/1", &link).unwrap();
    assert_eq!(write_to(&link), PRINTED);
    assert!(link.is_symlink());
}

#[test]
fn the_permissions_of_the_file_decide_and_not_those_of_its_folder() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out.mlir");
    let set_mode =
        |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    fs::write(&path, "earlier").unwrap();
    set_mode(&path, 0o444);
    // The superuser may write to any file.
    let may_write = fs::OpenOptions::new().write(true).open(&path).is_ok();
    assert_eq!(
        opt(&["-o", path.to_str().unwrap()], OP).0,
        i32::from(!may_write)
    );

    set_mode(&path, 0o600);
    set_mode(folder.path(), 0o555);
    write_to(&path);
    set_mode(folder.path(), 0o755);
    assert_eq!(fs::read_to_string(&path).unwrap(), PRINTED);
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let folder = tempdir().unwrap();
    let input = folder.path().join("in.mlir");
    let missing = folder.path().join("missing");
    let text = "a".repeat(2 << 20);
    fs::write(
        &input,
        format!("module attributes {{x.a = \"{text}\"}} {{}}"),
    )
    .unwrap();
    let done = Command::new(env!("CARGO_BIN_EXE_ods-opt"))
        .env("TMPDIR", &missing)
        .args([&input, Path::new("-o"), &folder.path().join("out.mlir")])
        .output()
        .unwrap();
    let errors = String::from_utf8(done.stderr).unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(
        errors.contains(&format!("temporary folder '{}'", missing.display())),
        "{errors}"
    );
}
