; The capture names are described in `outline/role.rs`.

; Definitions

(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class

(method_declaration name: (_) @name body: (_) @body) @function
; A constructor may have to call another first, so its body gets no hook.
(constructor_declaration name: (_) @name) @function
(lambda_expression) @function
(lambda_expression body: (block) @body)
(lambda_expression parameters: (identifier) @parameter @variable)
(inferred_parameters (identifier) @parameter @variable)
(formal_parameter name: (_) @variable) @parameter

(import_declaration) @import
(program (method_declaration) @loose)
((method_declaration name: (_) @_name) @demo (#eq? @_name "main"))
((method_declaration (modifiers (marker_annotation name: (_) @_name))) @demo
  (#any-of? @_name "Test" "ParameterizedTest" "Before" "BeforeEach" "BeforeAll"))

; Without these, a class may stand in a file of any name. A marked region may have been an inner
; class, and so static or private.
(package_declaration) @tie
(program (_ (modifiers ["public" "protected" "private" "static"] @tie)))

; Statements

(expression_statement) @statement
(block (local_variable_declaration) @statement @declaration)
[(return_statement) (break_statement) (continue_statement)] @jump
(return_statement (_) @value)
; The value of an arm of a `switch` expression only looks like a statement.
(switch_rule (expression_statement) @expression)

(variable_declarator name: (_) @variable)
(variable_declarator name: (_) @target value: (_) @value) @assignment
(assignment_expression left: (_) @target right: (_) @value) @assignment
(update_expression (_) @target) @assignment
(expression_statement (method_invocation object: (identifier) @changed))
((method_invocation name: (_) @_name arguments: (argument_list (identifier) @changed))
  (#any-of? @_name "fill" "arraycopy" "setAll"))

(for_statement body: (_) @body) @loop
(for_statement condition: (_) @test)
(enhanced_for_statement name: (_) @variable @target value: (_) @value body: (_) @body) @loop
(while_statement condition: (_) @test body: (_) @body) @loop
(do_statement body: (_) @body condition: (_) @test) @loop

(if_statement condition: (_) @test) @branch
(ternary_expression condition: (_) @test) @branch
(switch_expression condition: (_) @operand) @branch @comparison
(switch_label) @operand @untraced

; Expressions

(binary_expression left: (_) @test operator: ["&&" "||"] right: (_) @test) @logic @test
(unary_expression operator: "!" operand: (_) @test) @logic @test
(binary_expression
  left: (_) @operand
  operator: ["==" "!=" "<" "<=" ">" ">="]
  right: (_) @operand) @comparison @test
(binary_expression
  left: (_) @term
  operator: ["+" "-" "*" "/" "%" "<<" ">>" "&" "|"]
  right: (_) @term) @arithmetic
(unary_expression operator: "-" operand: (_) @term) @arithmetic
(cast_expression value: (_) @term) @arithmetic
((method_invocation name: (_) @_name arguments: (argument_list (_) @term)) @arithmetic
  (#eq? @_name "pow"))

(array_access array: (_) @container index: (_) @index) @subscript
(method_invocation name: (_) @callee) @call
(argument_list (_) @argument)
(array_initializer) @table
(array_creation_expression) @allocation
(dimensions_expr (_) @size)
((object_creation_expression type: (_) @_name arguments: (argument_list . (_) @size))
  (#match? @_name "List|Set|Map|Deque"))
(annotation) @untraced

((method_invocation object: (_) @_name) @print
  (#any-of? @_name "System.out" "System.err" "out" "err" "IO"))
((method_reference . (_) @_name) @print (#any-of? @_name "System.out" "System.err" "IO"))

[(identifier) (type_identifier)] @identifier
(field_access object: (this)) @identifier
[
  (decimal_integer_literal)
  (hex_integer_literal)
  (binary_integer_literal)
  (decimal_floating_point_literal)
] @number
[(string_literal) (character_literal) (true) (false) (null_literal)] @literal

; Details

(return_statement) @return
(continue_statement) @continue
((assignment_expression operator: _ @_sign) @update (#not-eq? @_sign "="))
(update_expression) @update
(binary_expression operator: ["==" "!="]) @equality
((method_invocation name: (_) @_name) @clamp (#any-of? @_name "min" "max" "clamp"))
(binary_expression
  left: (binary_expression operator: "&&") @unbracketed
  operator: "||")
(binary_expression
  operator: "||"
  right: (binary_expression operator: "&&") @unbracketed)
