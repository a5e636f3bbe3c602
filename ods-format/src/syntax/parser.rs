//! The grammar of formats. Where an element may stand is left to resolution.

use super::lexer::{self, Token, TokenKind};
use super::{Directive, Introducer, Node, Span, Syntax, SyntaxError};
use crate::signature::Var;

/// Keeps every later pass, all of which recurse, within the stack.
const MAX_DEPTH: usize = 64;

type Result<T> = std::result::Result<T, SyntaxError>;

/// The elements of the format `text`.
pub fn parse(text: &str) -> Result<Vec<Node<'_>>> {
    let token = lexer::lex(text, 0)?;
    let mut parser = Parser {
        text,
        token,
        previous_end: 0,
        depth: 0,
    };
    let mut nodes = Vec::new();
    while parser.token.kind != TokenKind::End {
        nodes.push(parser.element()?);
    }
    Ok(nodes)
}

struct Parser<'a> {
    text: &'a str,
    token: Token,
    previous_end: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn token_text(&self) -> &'a str {
        &self.text[self.token.span.start..self.token.span.end]
    }

    fn advance(&mut self) -> Result<&'a str> {
        let text = self.token_text();
        self.previous_end = self.token.span.end;
        self.token = lexer::lex(self.text, self.previous_end)?;
        Ok(text)
    }

    fn at(&self, mark: char) -> bool {
        self.token.kind == TokenKind::Mark(mark)
    }

    fn eat(&mut self, mark: char) -> Result<bool> {
        let found = self.at(mark);
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    fn error(&self, message: impl Into<String>, help: &'static str) -> SyntaxError {
        SyntaxError {
            span: self.token.span,
            message: message.into(),
            help,
        }
    }

    /// Reads `mark`. The message is "expected 'mark' place".
    fn expect(&mut self, mark: char, place: &str, help: &'static str) -> Result<()> {
        if self.eat(mark)? {
            Ok(())
        } else {
            Err(self.error(format!("expected '{mark}' {place}"), help))
        }
    }

    fn element(&mut self) -> Result<Node<'a>> {
        if self.depth == MAX_DEPTH {
            let message = format!("the format nests deeper than the limit of {MAX_DEPTH} levels");
            return Err(self.error(message, "move a part of it to a `custom` directive"));
        }
        let start = self.token.span.start;
        let unquoted = |text: &'a str| &text[1..text.len() - 1];
        self.depth += 1;
        let kind = match self.token.kind {
            TokenKind::Literal => Syntax::Literal(unquoted(self.advance()?)),
            TokenKind::String => Syntax::String(lexer::unescape(unquoted(self.advance()?))),
            TokenKind::Variable => Syntax::Variable(&self.advance()?[1..]),
            TokenKind::Word => self.directive()?,
            TokenKind::Mark('(') => self.group()?,
            TokenKind::Mark(_) | TokenKind::End => return Err(self.no_element()),
        };
        self.depth -= 1;
        Ok(Node {
            span: Span {
                start,
                end: self.previous_end,
            },
            kind,
        })
    }

    fn no_element(&self) -> SyntaxError {
        let help = match self.token_text() {
            "" => "the format ends too early: close what is open with `)`",
            "^" => "`^` follows one element of an optional group, as in (`at` $x^)?",
            ")" if self.depth > 1 => "an element is missing before this `)`",
            _ => "punctuation to be printed goes between backquotes, as in `,`",
        };
        self.error(
            "expected literal, variable, directive, or optional group",
            help,
        )
    }

    fn directive(&mut self) -> Result<Syntax<'a>> {
        let word = self.advance()?;
        let Some(directive) = Directive::named(word) else {
            self.skip_arguments()?;
            return Ok(Syntax::UnknownWord(word));
        };
        Ok(match directive {
            Directive::AttrDict => Syntax::AttrDict(Introducer::None),
            Directive::AttrDictWithKeyword => Syntax::AttrDict(Introducer::Keyword),
            Directive::PropDict => Syntax::PropDict,
            Directive::Operands => Syntax::Aggregate(Var::Operands),
            Directive::Results => Syntax::Aggregate(Var::Results),
            Directive::Regions => Syntax::Aggregate(Var::Regions),
            Directive::Successors => Syntax::Aggregate(Var::Successors),
            Directive::Params => Syntax::Params,
            Directive::Type => Syntax::Type(self.only_argument()?),
            Directive::TypeRef => Syntax::TypeRef(self.only_argument()?),
            Directive::Ref => Syntax::Ref(self.only_argument()?),
            Directive::Qualified => Syntax::Qualified(self.only_argument()?),
            Directive::FunctionalType => self.functional_type()?,
            Directive::Struct => self.structure()?,
            Directive::Custom => self.custom()?,
            Directive::Oilist => self.oilist()?,
        })
    }

    /// Passes over the arguments of a misspelt directive, so that the error is about its name.
    fn skip_arguments(&mut self) -> Result<()> {
        if self.token.span.start != self.previous_end {
            return Ok(());
        }
        if self.at('<') {
            self.custom()?;
        } else if self.eat('(')? {
            while !self.eat(')')? {
                if !(self.eat(',')? || self.eat('|')? || self.eat('^')?) {
                    self.element()?;
                }
            }
            self.eat('?')?;
        }
        Ok(())
    }

    fn only_argument(&mut self) -> Result<Box<Node<'a>>> {
        let help = "this directive takes one argument, in parentheses";
        self.expect('(', "before argument list", help)?;
        let argument = self.element()?;
        self.expect(')', "after argument list", help)?;
        Ok(Box::new(argument))
    }

    fn functional_type(&mut self) -> Result<Syntax<'a>> {
        let help = "write functional-type(inputs, results)";
        self.expect('(', "before argument list", help)?;
        let inputs = self.element()?;
        self.expect(',', "after inputs argument", help)?;
        let results = self.element()?;
        self.expect(')', "after argument list", help)?;
        Ok(Syntax::FunctionalType(Box::new([inputs, results])))
    }

    fn structure(&mut self) -> Result<Syntax<'a>> {
        let help = "write struct(params), or list the parameters as in struct($a, $b)";
        self.expect('(', "before `struct` argument list", help)?;
        let mut arguments = vec![self.element()?];
        while !matches!(arguments[0].kind, Syntax::Params) && self.eat(',')? {
            arguments.push(self.element()?);
        }
        self.expect(')', "at the end of an argument list", help)?;
        Ok(Syntax::Struct(arguments))
    }

    fn custom(&mut self) -> Result<Syntax<'a>> {
        let help = "write custom<Name>($a, $b), where `Name` is the path of a Rust type";
        self.expect('<', "before custom directive name", help)?;
        let mut name = String::new();
        loop {
            // Further on in a path, a module may have such a name.
            let is_directive = name.is_empty() && Directive::named(self.token_text()).is_some();
            if self.token.kind != TokenKind::Word || is_directive {
                return Err(self.error("expected custom directive name identifier", help));
            }
            name += self.advance()?;
            if !self.text[self.token.span.start..].starts_with("::") {
                break;
            }
            name += self.advance()?;
            name += self.advance()?;
        }
        self.expect('>', "after custom directive name", help)?;
        self.expect('(', "before custom directive parameters", help)?;
        let mut arguments = vec![self.element()?];
        while self.eat(',')? {
            arguments.push(self.element()?);
        }
        self.expect(')', "after custom directive parameters", help)?;
        Ok(Syntax::Custom(name, arguments))
    }

    fn oilist(&mut self) -> Result<Syntax<'a>> {
        let help = "each clause starts with its keyword, as in oilist(`a` $a | `b` $b)";
        self.expect('(', "before oilist argument list", help)?;
        let mut clauses = Vec::new();
        loop {
            if self.token.kind != TokenKind::Literal {
                return Err(self.error(
                    format!("expected literal, but got '{}'", self.token_text()),
                    help,
                ));
            }
            let mut clause = Vec::new();
            while !self.at('|') && !self.at(')') {
                clause.push(self.element()?);
            }
            clauses.push(clause);
            if self.advance()? == ")" {
                return Ok(Syntax::Oilist(clauses));
            }
        }
    }

    fn group(&mut self) -> Result<Syntax<'a>> {
        self.advance()?;
        let mut anchors = Vec::new();
        let then = self.branch(&mut anchors)?;
        let mut otherwise = Vec::new();
        if self.eat(':')? {
            self.expect(
                '(',
                "to start else branch of optional group",
                "write (then...) : (else...)?",
            )?;
            otherwise = self.branch(&mut anchors)?;
        }
        self.expect(
            '?',
            "after optional group",
            "end the group with `?`; parentheses to be printed go between backquotes",
        )?;
        Ok(Syntax::Group {
            then,
            otherwise,
            anchors,
        })
    }

    /// Reads up to and including the closing parenthesis.
    fn branch(&mut self, anchors: &mut Vec<Span>) -> Result<Vec<Node<'a>>> {
        let mut nodes = Vec::new();
        loop {
            let node = self.element()?;
            if self.eat('^')? {
                anchors.push(node.span);
            }
            nodes.push(node);
            if self.eat(')')? {
                return Ok(nodes);
            }
        }
    }
}
