//! The verifier's dominance, against the definition, on seeded control-flow graphs.

use std::fmt::Write;

use fastrand::Rng;

use crate::try_parse_in;

/// Whether `target` can be reached from the entry without passing `avoided`.
fn reaches(edges: &[Vec<usize>], target: usize, avoided: Option<usize>) -> bool {
    let (mut seen, mut pending) = (vec![false; edges.len()], vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !std::mem::replace(&mut seen[block], true) {
            pending.extend(&edges[block]);
        }
    }
    seen[target]
}

#[test]
fn a_use_is_valid_exactly_when_every_path_to_it_passes_the_definition() {
    let cx = ods_dialects::context();
    let mut verdicts = [0, 0];
    for seed in 0..3000 {
        let mut rng = Rng::with_seed(seed);
        let count = rng.usize(2..12);
        let edges: Vec<Vec<usize>> = (0..count)
            .map(|_| (0..rng.usize(1..3)).map(|_| rng.usize(1..count)).collect())
            .collect();
        let (definition, user) = (rng.usize(1..count), rng.usize(..count));
        let mut text = String::from("func.func @f() {\n");
        for (block, targets) in edges.iter().enumerate() {
            let targets: Vec<_> = targets.iter().map(|target| format!("^b{target}")).collect();
            let (operand, ty) = if block == user {
                (format!("%v{definition}"), "i1")
            } else {
                (String::new(), "")
            };
            writeln!(text, "^b{block}:\n%v{block} = \"x.def\"() : () -> i1\n\"x.br\"({operand})[{}] : ({ty}) -> ()", targets.join(", ")).unwrap();
        }
        text.push('}');
        let dominates = !reaches(&edges, user, Some(definition));
        assert_eq!(try_parse_in(&cx, &text).is_ok(), dominates, "{text}");
        verdicts[usize::from(dominates && reaches(&edges, user, None))] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 300), "{verdicts:?}");
}

#[test]
fn of_several_faults_the_outermost_and_then_the_last_region_is_reported() {
    let (early_use, open, close) = (
        r#""x.use"(%late) : (i1) -> ()"#,
        "scf.execute_region {",
        "scf.yield }",
    );
    for (lines, reported) in [
        (&[early_use, early_use][..], 0),
        (&[open, early_use, close, early_use], 3),
        (&[early_use, open, early_use, close], 0),
        (&[open, early_use, close, open, early_use, close], 4),
    ] {
        let body = lines.join("\n");
        let text = format!("func.func @f() {{\n{body}\n%late = arith.constant true\nreturn }}");
        let error = try_parse_in(&ods_dialects::context(), &text).unwrap_err();
        assert_eq!(
            error.location(),
            Some(("in.mlir", reported + 2, 1)),
            "{text}"
        );
    }
}

#[test]
fn a_jump_in_the_middle_of_a_block_is_reported_before_the_ops_above_it() {
    let text = r#"
        func.func @f(%x: f32) {
          %wrong = "arith.addi"(%x, %x) : (f32, f32) -> f32
          "x.jump"()[^next] : () -> ()
          return
        ^next:
          return
        }"#;
    let error = try_parse_in(&ods_dialects::context(), text).unwrap_err();
    assert_eq!(
        error.message(),
        "operation with block successors must terminate its parent block"
    );
}
