; The capture names are described in `outline/role.rs`.

; Definitions

(class_definition name: (_) @name) @class
(function_definition name: (_) @name body: (_) @body) @function
(lambda body: (_) @body @expression) @function
(parameters (_) @parameter)
(parameters . (identifier) @receiver (#any-of? @receiver "self" "cls"))
(parameters (identifier) @variable)
(lambda_parameters (identifier) @parameter @variable)
(typed_parameter . (identifier) @variable)
(default_parameter name: (identifier) @variable)
(typed_default_parameter name: (identifier) @variable)
(global_statement (identifier) @global)
(nonlocal_statement (identifier) @global)

[(import_statement) (import_from_statement) (future_import_statement)] @import
(import_statement name: (dotted_name . (identifier) @variable))
(import_from_statement name: (dotted_name) @variable)
(aliased_import alias: (_) @variable)

; Statements

[(expression_statement) (delete_statement)] @statement
[(return_statement) (break_statement) (continue_statement)] @jump
(return_statement (_) @value)

(assignment left: (_) @target right: (_) @value) @assignment
(assignment left: [(identifier) (pattern_list) (tuple_pattern)] @variable)
(augmented_assignment left: (_) @target right: (_) @value) @assignment
(expression_statement (call function: (attribute object: (_) @changed)))

(for_statement left: (_) @variable @target right: (_) @value body: (_) @body) @loop
(while_statement condition: (_) @test body: (_) @body) @loop
(for_in_clause left: (_) @variable @target right: (_) @value) @loop
(for_statement right: (call) @allocation)
(for_in_clause right: (call) @allocation)
(generator_expression) @comprehension
[(list_comprehension) (set_comprehension) (dictionary_comprehension)] @comprehension @allocation

(if_statement condition: (_) @test) @branch
(elif_clause condition: (_) @test)
(if_clause (_) @test)
(conditional_expression "if" . (_) @test) @branch
(match_statement) @branch @comparison
(match_statement subject: [(identifier) (binary_operator) (subscript) (call)] @operand)
(match_statement subject: (tuple (_) @operand))
(case_clause (case_pattern) @operand @untraced)

; Expressions

(boolean_operator left: (_) @test right: (_) @test) @logic @test
(not_operator argument: (_) @test) @logic @test
(comparison_operator (_) @operand) @comparison @test
(binary_operator left: (_) @term right: (_) @term) @arithmetic
(unary_operator operator: "-" argument: (_) @term) @arithmetic
((call function: (identifier) @_name arguments: (argument_list (_) @term)) @arithmetic
  (#any-of? @_name "int" "pow"))

(subscript value: (_) @container) @subscript
(subscript "[" . (_) @index . "]")
(call function: (_) @callee) @call
(argument_list (_) @argument)
[(list) (tuple) (set) (dictionary)] @table
(binary_operator left: (list) operator: "*" right: (_) @size) @allocation
(list_comprehension (for_in_clause right: (call arguments: (argument_list (_) @size .))))
((call function: (_) @_name arguments: (argument_list . (_) @size))
  (#match? @_name "bytearray$|bytes$|zeros$"))
(type) @untraced
(delete_statement (_) @untraced)

((call function: (identifier) @_name) @print (#any-of? @_name "print" "pprint" "pp"))
((call function: (attribute object: (_) @_name)) @print
  (#any-of? @_name "sys.stdout" "sys.stderr" "stdout" "stderr" "pprint" "logging" "logger" "log"))

(identifier) @identifier
((attribute object: (identifier) @_name) @identifier (#eq? @_name "self"))
[(integer) (float)] @number
[(string) (true) (false) (none)] @literal

; Details

(return_statement) @return
(continue_statement) @continue
(augmented_assignment) @update
[(default_parameter) (typed_default_parameter)] @lasting
(comparison_operator ["==" "!="]) @equality
((call function: (_) @_name) @clamp (#any-of? @_name "min" "max"))
(boolean_operator
  left: (boolean_operator operator: "and") @unbracketed
  operator: "or")
(boolean_operator
  operator: "or"
  right: (boolean_operator operator: "and") @unbracketed)
