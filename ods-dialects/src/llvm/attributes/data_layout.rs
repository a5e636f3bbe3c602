//! The string in which LLVM describes a target's sizes and alignments, such as `e-m:e-i64:64-S128`.

type Checked<T = ()> = Result<T, String>;

pub(super) fn verify(layout: &str) -> Checked {
    if layout.is_empty() {
        return Ok(());
    }
    layout.split('-').try_for_each(verify_specification)
}

fn verify_specification(specification: &str) -> Checked {
    if let Some(rest) = specification.strip_prefix("ni") {
        let spaces = rest.strip_prefix(':');
        let spaces = spaces.ok_or_else(|| malformed("ni:<address space>[:<address space>]..."))?;
        return spaces.split(':').try_for_each(|space| {
            ensure(
                address_space(space)? != 0,
                "address space 0 cannot be non-integral",
            )
        });
    }
    let mut letters = specification.chars();
    let letter = letters.next().ok_or("empty specification is not allowed")?;
    let rest = letters.as_str();
    let parts: Vec<_> = rest.split(':').collect();
    match letter {
        'i' | 'f' | 'v' => verify_primitive(letter, &parts),
        'a' => verify_aggregate(&parts),
        'p' => verify_pointer(&parts),
        's' => Ok(()),
        'e' | 'E' => ensure(
            rest.is_empty(),
            "malformed specification, must be just 'e' or 'E'",
        ),
        'n' => parts
            .iter()
            .try_for_each(|part| size(part, "size").map(drop)),
        'S' if rest.is_empty() => Err(malformed("S<size>")),
        'S' => alignment(rest, "stack natural").map(drop),
        'F' => match rest.chars().next() {
            None => Err(malformed("F<type><abi>")),
            Some('i' | 'n') => alignment(&rest[1..], "ABI").map(drop),
            Some(kind) => Err(format!("unknown function pointer alignment type '{kind}'")),
        },
        'P' | 'A' | 'G' if rest.is_empty() => Err(malformed(&format!("{letter}<address space>"))),
        'P' | 'A' | 'G' => address_space(rest).map(drop),
        'm' => match rest.strip_prefix(':') {
            None | Some("") => Err(malformed("m:<mangling>")),
            Some("e" | "l" | "o" | "m" | "w" | "x" | "a") => Ok(()),
            Some(_) => Err("unknown mangling mode".into()),
        },
        _ => Err(format!("unknown specifier '{letter}'")),
    }
}

fn verify_primitive(letter: char, parts: &[&str]) -> Checked {
    let (&[width, abi] | &[width, abi, _]) = parts else {
        return Err(malformed(&format!("{letter}<size>:<abi>[:<pref>]")));
    };
    let width = size(width, "size")?;
    let abi = alignment(abi, "ABI")?;
    ensure(
        letter != 'i' || width != 8 || abi == 8,
        "i8 must be 8-bit aligned",
    )?;
    verify_preferred(abi, parts.get(2))
}

fn verify_aggregate(parts: &[&str]) -> Checked {
    let (&[width, abi] | &[width, abi, _]) = parts else {
        return Err(malformed("a:<abi>[:<pref>]"));
    };
    ensure(
        width.is_empty() || number(width, 32) == Some(0),
        "size must be zero",
    )?;
    let abi = if number(abi, 16) == Some(0) {
        8
    } else {
        alignment(abi, "ABI")?
    };
    verify_preferred(abi, parts.get(2))
}

fn verify_pointer(parts: &[&str]) -> Checked {
    let (&[space, width, abi, ..], ..=5) = (parts, parts.len()) else {
        return Err(malformed("p[<n>]:<size>:<abi>[:<pref>[:<idx>]]"));
    };
    verify_pointer_space(space)?;
    let width = size(width, "pointer size")?;
    verify_preferred(alignment(abi, "ABI")?, parts.get(3))?;
    let index = parts
        .get(4)
        .map_or(Ok(width), |index| size(index, "index size"))?;
    ensure(
        index <= width,
        "index size cannot be larger than the pointer size",
    )
}

/// Flags, a number and a name in parentheses, each of which may be missing.
fn verify_pointer_space(space: &str) -> Checked {
    let rest = space.trim_start_matches(['e', 'u']);
    let has_flags = rest.len() < space.len();
    if let Some(flag) = rest.chars().next().filter(char::is_ascii_alphabetic) {
        return Err(format!(
            "'{flag}' is not a valid pointer specification flag"
        ));
    }
    let named = rest.strip_suffix(')').and_then(|rest| rest.split_once('('));
    let digits = named.map_or(rest, |(digits, _)| digits);
    let number = if digits.is_empty() {
        0
    } else {
        address_space(digits)?
    };
    ensure(
        number != 0 || !has_flags,
        "address space 0 cannot be unstable or have external state",
    )
}

fn verify_preferred(abi: u32, preferred: Option<&&str>) -> Checked {
    let preferred = preferred.map_or(Ok(abi), |text| alignment(text, "preferred"))?;
    ensure(
        preferred >= abi,
        "preferred alignment cannot be less than the ABI alignment",
    )
}

fn ensure(holds: bool, complaint: &str) -> Checked {
    if holds { Ok(()) } else { Err(complaint.into()) }
}

fn malformed(form: &str) -> String {
    format!("malformed specification, must be of the form \"{form}\"")
}

/// A decimal number without a sign that fits in `bits`.
fn number(text: &str, bits: u32) -> Option<u32> {
    let value: u32 = text.parse().ok().filter(|_| !text.starts_with('+'))?;
    (u64::from(value) < 1 << bits).then_some(value)
}

fn address_space(text: &str) -> Checked<u32> {
    ensure(!text.is_empty(), "address space component cannot be empty")?;
    number(text, 24).ok_or_else(|| "address space must be a 24-bit integer".into())
}

fn size(text: &str, noun: &str) -> Checked<u32> {
    match number(text, 24) {
        _ if text.is_empty() => Err(format!("{noun} component cannot be empty")),
        None | Some(0) => Err(format!("{noun} must be a non-zero 24-bit integer")),
        Some(size) => Ok(size),
    }
}

/// In bits.
fn alignment(text: &str, noun: &str) -> Checked<u32> {
    let fault = match number(text, 16) {
        _ if text.is_empty() => "component cannot be empty",
        None => "must be a 16-bit integer",
        Some(0) => "must be non-zero",
        Some(bits @ 8..) if bits.is_power_of_two() => return Ok(bits),
        Some(_) => "must be a power of two times the byte width",
    };
    Err(format!("{noun} alignment {fault}"))
}
