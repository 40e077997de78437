//! What a piece of source is. Each language's query gives these as its capture names.

macro_rules! roles {
    ($($(#[$doc:meta])* $role:ident,)*) => {
        /// One piece of source can have several roles. Of two, the earlier is the outer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Role {
            $($(#[$doc])* $role,)*
        }

        impl Role {
            /// From a capture name, such as `module_syntax`.
            pub fn named(name: &str) -> Option<Self> {
                let name = name.replace('_', "");
                $(if name.eq_ignore_ascii_case(stringify!($role)) {
                    return Some(Self::$role);
                })*
                None
            }
        }
    };
}

roles! {
    /// Anything at the top level of the file.
    Item,
    /// An item that belongs to the next one, such as `#[derive(Clone)]`.
    Prefix,
    /// A member of a class that only tries the solution out: a `main` or a test.
    Demo,
    /// A member that was saved without its class.
    Loose,
    /// What ties the file to a project that is not here, such as a `package` line.
    Tie,
    /// What the compiler evaluates, and so cannot call the tracer.
    Untraced,
    /// What makes the file an ES module.
    ModuleSyntax,
    Import,
    /// Of a function or a loop.
    Body,
    /// A statement with no other statement in it.
    Statement,
    /// Beside `Statement`: one whose variables must stay in scope.
    Declaration,
    /// Beside `Statement` or `Body`: one whose value is used.
    Expression,

    Parameter,
    /// The parameter `self`.
    Receiver,
    /// A name that is declared here, or a pattern of such names.
    Variable,
    /// A name that a function declares to be a variable from outside.
    Global,
    /// What gets a value, and that value.
    Target,
    Value,
    /// A variable that a call may change: `rows` in `rows.push(row)`.
    Changed,
    /// `a` and `i` in `a[i]`.
    Container,
    Index,
    Callee,
    Argument,
    /// A side of a comparison, or the subject of a `switch` and each of its labels.
    Operand,
    /// The number of items that a new collection gets.
    Size,
    /// An operand of arithmetic.
    Term,
    /// An expression whose truth matters: a condition, or a part of one.
    Test,

    /// `return`, `break` or `continue`.
    Jump,
    Loop,
    /// An `if` or a `switch`, as a statement or as an expression.
    Branch,
    Class,
    Module,
    Function,
    /// Its `Loop`s have no body: they are around its first part, and around what follows them.
    Comprehension,
    Assignment,
    /// `and`, `or` or `not`.
    Logic,
    Comparison,
    Arithmetic,
    /// An expression that makes a new collection.
    Allocation,
    /// A list or a tuple that is written out.
    Table,
    Print,
    Subscript,
    /// Beside `Subscript`: a method that takes an index, such as `get`.
    Lookup,
    Call,
    /// Of a function, a class or a module.
    Name,
    /// The trait that a class implements.
    Interface,
    /// The text of a macro, which the grammar does not parse.
    Macro,
    Identifier,
    Number,
    /// Any other literal.
    Literal,
    /// What the grammar could not parse.
    Error,

    /// From here on, a role says more of a part that has one of those above. This is a `Jump`.
    Return,
    Continue,
    /// An assignment that uses the old value, as `+=` and `++` do.
    Update,
    /// A declaration within a function that outlives the call: a `static`, or a default in Python.
    Lasting,
    /// A comparison with `==` or `!=`.
    Equality,
    /// An `and` that is a side of an `or`, and has no brackets.
    Unbracketed,
    /// A subtraction in a language with unsigned numbers.
    MayWrap,
    /// A call of `min`, `max` or the like.
    Clamp,
    /// An index such as `a..b`.
    Range,
}

impl Role {
    /// Whether it makes no node of its own.
    pub(super) fn is_a_detail(self) -> bool {
        self >= Self::Return
    }
}
