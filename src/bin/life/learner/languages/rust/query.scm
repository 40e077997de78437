; The capture names are described in `outline/role.rs`.

; Definitions

(impl_item type: (_) @name) @class
(impl_item trait: (_) @interface)
(trait_item name: (_) @name) @class
(mod_item name: (_) @name body: (_)) @module
(struct_item name: (_) @variable)
(enum_item name: (_) @variable)
(type_item name: (_) @variable)
(macro_definition name: (_) @variable)
(attribute_item) @prefix

(function_item name: (_) @name body: (_) @body) @function
(closure_expression) @function
(closure_expression body: (_) @body)
(parameter pattern: (_) @variable) @parameter
(self_parameter) @parameter @receiver
(closure_parameters [(identifier) (tuple_pattern) (reference_pattern)] @parameter @variable)

[(use_declaration) (extern_crate_declaration) (inner_attribute_item)] @import
(mod_item !body) @import

(const_item name: (_) @variable @target value: (_) @value) @assignment @untraced
(static_item name: (_) @variable @target value: (_) @value) @assignment @untraced
(function_item (function_modifiers "const")) @untraced
[(array_type) (const_block)] @untraced
(array_expression length: (_) @untraced @size) @allocation
((token_tree) @size @macro (#match? @size ";"))
((call_expression function: (_) @_name arguments: (arguments (_) @size))
  (#match? @_name "with_capacity$"))

; Statements

(expression_statement [(call_expression) (macro_invocation)] @statement)
[(assignment_expression) (compound_assignment_expr)] @statement
(let_declaration) @statement @declaration
(block [(call_expression) (macro_invocation)] @statement @expression .)
[(return_expression) (break_expression) (continue_expression)] @jump
(return_expression (_) @value)

(let_declaration pattern: (_) @variable)
(let_declaration pattern: (_) @target value: (_) @value) @assignment
(assignment_expression left: (_) @target right: (_) @value) @assignment
(compound_assignment_expr left: (_) @target right: (_) @value) @assignment
((call_expression function: (field_expression value: (identifier) @changed field: (_) @_name))
  (#any-of? @_name "push" "push_back" "insert" "extend"))

(for_expression pattern: (_) @variable @target value: (_) @value body: (_) @body) @loop
(while_expression body: (_) @body) @loop
(while_expression condition: (_expression) @test)
(loop_expression body: (_) @body) @loop

(if_expression) @branch
(if_expression condition: (_expression) @test)
(match_expression) @branch @comparison
(match_expression
  value: [(identifier) (binary_expression) (index_expression) (call_expression)] @operand)
(match_expression value: (tuple_expression (_) @operand))
(match_pattern . (_) @operand @untraced)
(match_pattern condition: (_expression) @test)

; Expressions

(binary_expression left: (_) @test operator: ["&&" "||"] right: (_) @test) @logic @test
(binary_expression
  left: (_) @operand
  operator: ["==" "!=" "<" "<=" ">" ">="]
  right: (_) @operand) @comparison @test
((call_expression
  function: (field_expression value: (_) @operand @untraced field: (_) @_name)
  arguments: (arguments (reference_expression value: (_) @operand))) @comparison @test
  (#eq? @_name "contains"))
(binary_expression
  left: (_) @term
  operator: ["+" "-" "*" "/" "%" "<<" ">>" "&" "|"]
  right: (_) @term) @arithmetic
(unary_expression "-" (_) @term) @arithmetic
(type_cast_expression value: (_) @term) @arithmetic
((call_expression
  function: (field_expression value: (_) @term field: (_) @_name)
  arguments: (arguments (_) @term)) @arithmetic
  (#eq? @_name "pow"))

(index_expression . (_) @container (_) @index .) @subscript
((call_expression
  function: (field_expression value: (_) @container field: (_) @_name)
  arguments: (arguments . (_) @index .)) @subscript @lookup
  (#eq? @_name "get"))
; An element that may be borrowed to be changed cannot pass through a hook.
(reference_expression (mutable_specifier) value: (index_expression) @changed)
((field_expression value: (index_expression) @changed field: (_) @_name)
  (#not-any-of? @_name "abs" "clone" "iter" "len" "max" "min" "pow" "rem_euclid" "signum"))
(call_expression function: (_) @callee) @call
(arguments (_) @argument)
[(array_expression) (tuple_expression)] @table

((macro_invocation macro: (_) @_name) @print
  (#any-of? @_name "print" "println" "eprint" "eprintln" "dbg"))

[(identifier) (type_identifier)] @identifier
(field_expression value: (self)) @identifier
[(integer_literal) (float_literal)] @number
[(string_literal) (raw_string_literal) (char_literal) (boolean_literal)] @literal

; Details

(return_expression) @return
(continue_expression) @continue
(compound_assignment_expr) @update
(static_item) @lasting
(binary_expression operator: ["==" "!="]) @equality
(binary_expression operator: "-") @may_wrap
(range_expression) @range
((call_expression function: (_) @_name) @clamp
  (#match? @_name "(^|[.:])(min|max|clamp|saturating_sub)$"))
(binary_expression
  left: (binary_expression operator: "&&") @unbracketed
  operator: "||")
(binary_expression
  operator: "||"
  right: (binary_expression operator: "&&") @unbracketed)
