//! A record is a type or an attribute whose body is `<`, a `struct` of all its parameters in
//! their order, and `>`.
//!
//! Debug info is made of records. Their text follows from their parameters alone, so the runtime
//! reads and writes it from this table, which is quicker than to run their generated code.

use crate::definition::{ParamSpec, ParametricInfo, Params};
use crate::glue::BodySpec;
use crate::{Attribute, Context, bytes};

pub(crate) struct Record {
    pub(crate) body: &'static BodySpec,
    /// `dialect.mnemonic<`
    pub(crate) head: Box<[u8]>,
    /// In order of declaration, which is the order of printing.
    pub(crate) members: Box<[RecordMember]>,
    /// What the parameters are where the text gives none.
    pub(crate) defaults: Params,
    /// How many members the text must give.
    pub(crate) required: usize,
}

pub(crate) struct RecordMember {
    /// `name = `, and then blanks, so that it can be copied without a look at its length.
    padded_key: [u8; LONGEST_KEY],
    key_length: u8,
    pub(crate) is_required: bool,
    pub(crate) default: Option<Attribute>,
    pub(crate) param: &'static ParamSpec,
}

const LONGEST_KEY: usize = 32;

impl RecordMember {
    /// There is none for a key that is too long, or a default that the verifier would refuse.
    fn new(cx: &Context, param: &'static ParamSpec) -> Option<Self> {
        let key = [param.name, " = "].concat();
        let mut padded_key = [b' '; LONGEST_KEY];
        padded_key
            .get_mut(..key.len())?
            .copy_from_slice(key.as_bytes());
        let default = param.default(cx);
        param.accepts(cx, &default).then_some(Self {
            padded_key,
            key_length: key.len() as u8,
            is_required: param.is_required(),
            default,
            param,
        })
    }

    /// `name = `
    #[inline(always)]
    pub(crate) fn key(&self) -> &[u8] {
        &self.padded_key[..self.key_length.into()]
    }

    /// Whether `text` starts with the key.
    #[inline(always)]
    pub(crate) fn starts(&self, text: &[u8]) -> bool {
        // Two letters tell most keys apart.
        text.first_chunk::<2>() == self.padded_key.first_chunk()
            && (text.get(..self.key().len())).is_some_and(|start| bytes::same(start, self.key()))
    }

    #[inline(always)]
    pub(crate) fn write_key(&self, out: &mut Vec<u8>) {
        let end = out.len() + usize::from(self.key_length);
        out.extend_from_slice(&self.padded_key);
        out.truncate(end);
    }
}

impl ParametricInfo {
    /// The table of this definition, if it is a record that can have one.
    #[inline]
    pub(crate) fn record(&self, cx: &Context) -> Option<&Record> {
        let body = self.record_body?;
        match self.record.get() {
            Some(record) => record.as_deref(),
            None => self.new_record(cx, body),
        }
    }

    #[cold]
    fn new_record(&self, cx: &Context, body: &'static BodySpec) -> Option<&Record> {
        let (mut members, mut defaults, mut required) = (Vec::new(), Vec::new(), 0);
        // A default is the user's code, which may come back here, so it is not run under the lock.
        for param in body.params {
            let Some(member) = RecordMember::new(cx, param) else {
                return self.record.get_or_init(|| None).as_deref();
            };
            defaults.push(member.default);
            required += usize::from(member.is_required);
            members.push(member);
        }
        let record = Record {
            body,
            head: [self.name.as_bytes(), b"<"].concat().into(),
            members: members.into(),
            defaults: defaults.into(),
            required,
        };
        self.record.get_or_init(|| Some(record.into())).as_deref()
    }
}
