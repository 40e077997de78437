; The capture names are described in `outline/role.rs`.

; Definitions

[(class_declaration) (class)] @class
(class_declaration name: (_) @name)
(variable_declarator value: (object) @class)
(assignment_expression right: (object) @class)

(function_declaration name: (_) @name body: (_) @body) @function
(generator_function_declaration name: (_) @name body: (_) @body) @function
(function_expression body: (_) @body) @function
(generator_function body: (_) @body) @function
(method_definition name: (_) @name body: (_) @body) @function
(arrow_function body: (_) @body) @function
(arrow_function body: (expression) @expression)
(arrow_function parameter: (_) @parameter @variable)
(formal_parameters (_) @parameter)
(formal_parameters [(identifier) (array_pattern) (object_pattern)] @variable)
(assignment_pattern left: (_) @variable)
(pair key: (_) @target value: [(function_expression) (arrow_function)] @value) @assignment
(field_definition property: (_) @target value: (_) @value) @assignment

[(import_statement) (hash_bang_line)] @import
(export_statement source: (_)) @import
(import_clause) @variable
[(import_statement) (export_statement)] @module_syntax
((meta_property) @module_syntax (#eq? @module_syntax "import.meta"))
(program (_ (await_expression) @module_syntax))
(program (_ (variable_declarator value: (await_expression) @module_syntax)))

; Statements

(expression_statement) @statement
(statement_block [(lexical_declaration) (variable_declaration)] @statement @declaration)
[(return_statement) (break_statement) (continue_statement)] @jump
(return_statement (_) @value)

(variable_declarator name: (_) @variable)
(variable_declarator name: (_) @target value: (_) @value) @assignment
(assignment_expression left: (_) @target right: (_) @value) @assignment
(augmented_assignment_expression left: (_) @target right: (_) @value) @assignment
(update_expression argument: (_) @target) @assignment
(expression_statement (call_expression function: (member_expression object: (_) @changed)))

(for_statement body: (_) @body) @loop
(for_statement condition: (expression) @test)
(for_in_statement left: (_) @variable @target right: (_) @value body: (_) @body) @loop
(while_statement condition: (_) @test body: (_) @body) @loop
(do_statement body: (_) @body condition: (_) @test) @loop

(if_statement condition: (_) @test) @branch
(ternary_expression condition: (_) @test) @branch
(switch_statement value: (_) @operand) @branch @comparison
(switch_case value: (_) @operand @untraced)

; Expressions

(binary_expression left: (_) @test operator: ["&&" "||"] right: (_) @test) @logic @test
(unary_expression operator: "!" argument: (_) @test) @logic @test
(binary_expression
  left: (_) @operand
  operator: ["==" "===" "!=" "!==" "<" "<=" ">" ">=" "in"]
  right: (_) @operand) @comparison @test
((call_expression
  function: (member_expression object: (array) @operand property: (_) @_name)
  arguments: (arguments (_) @operand)) @comparison @test
  (#eq? @_name "includes"))
(binary_expression
  left: (_) @term
  operator: ["+" "-" "*" "/" "%" "**" "<<" ">>" "&" "|"]
  right: (_) @term) @arithmetic
(unary_expression operator: "-" argument: (_) @term) @arithmetic
((call_expression function: (_) @_name arguments: (arguments (_) @term)) @arithmetic
  (#any-of? @_name "BigInt" "Math.pow"))

(subscript_expression object: (_) @container index: (_) @index) @subscript
((call_expression
  function: (member_expression object: (_) @container property: (_) @_name)
  arguments: (arguments (_) @index)) @subscript @lookup
  (#any-of? @_name "at" "slice"))
(call_expression function: (_) @callee) @call
(arguments (_) @argument)
(array) @table
(unary_expression operator: "delete") @untraced
(new_expression) @allocation
((new_expression constructor: (_) @_name arguments: (arguments . (_) @size)) (#match? @_name "Array"))
((call_expression function: (_) @_name arguments: (arguments . (_) @size)) (#eq? @_name "Array"))
((pair key: (_) @_name value: (_) @size) (#eq? @_name "length"))
((call_expression function: (member_expression property: (_) @_name)) @allocation
  (#any-of? @_name "map" "from" "flat" "filter"))

((call_expression function: (member_expression object: (_) @_name)) @print
  (#any-of? @_name "console" "process.stdout" "process.stderr"))

[(identifier) (shorthand_property_identifier) (shorthand_property_identifier_pattern)] @identifier
(member_expression object: (this)) @identifier
(number) @number
[(string) (template_string) (regex) (true) (false) (null) (undefined)] @literal

; Details

(return_statement) @return
(continue_statement) @continue
[(augmented_assignment_expression) (update_expression)] @update
(binary_expression operator: ["==" "===" "!=" "!=="]) @equality
((call_expression function: (_) @_name) @clamp (#any-of? @_name "Math.min" "Math.max"))
(binary_expression
  left: (binary_expression operator: "&&") @unbracketed
  operator: "||")
(binary_expression
  operator: "||"
  right: (binary_expression operator: "&&") @unbracketed)
