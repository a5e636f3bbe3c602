include!(concat!(env!("OUT_DIR"), "/tutorial.rs"));

#[test]
fn the_tutorial_runs() {
    main().unwrap();
}
