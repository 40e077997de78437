; The capture names are described in `outline/role.rs`.

; Definitions

(class_specifier name: (_) @name body: (_)) @class
(struct_specifier name: (_) @name body: (_)) @class
(namespace_definition name: (_) @name) @module

(function_definition body: (compound_statement) @body) @function
(function_declarator declarator: (_) @name)
(lambda_expression body: (_) @body) @function
[(parameter_declaration) (optional_parameter_declaration)] @parameter
(parameter_declaration declarator: (_) @variable)
(optional_parameter_declaration declarator: (_) @variable)

(preproc_def name: (_) @variable)
(preproc_def name: (_) @target value: (_) @value) @assignment
(preproc_function_def name: (_) @variable)
(preproc_arg) @macro
(alias_declaration name: (_) @variable)
(type_definition declarator: (_) @variable)
(enum_specifier name: (_) @variable)
(enumerator name: (_) @variable)
(enumerator name: (_) @target value: (_) @value) @assignment

[(preproc_include) (using_declaration)] @import
(translation_unit (labeled_statement label: (_) @_name) @loose (#any-of? @_name "public" "private"))

; Statements

(expression_statement) @statement
(compound_statement (declaration) @statement @declaration)
[(return_statement) (break_statement) (continue_statement)] @jump
(return_statement (_) @value)

(declaration declarator: (identifier) @variable)
(field_declaration declarator: (field_identifier) @variable)
(field_declaration declarator: (_) @target default_value: (_) @value) @assignment
(array_declarator declarator: [(identifier) (field_identifier)] @variable)
(array_declarator size: (_) @untraced @size) @allocation
; The grammar takes `vector<int> old(row);` for the declaration of a function.
(compound_statement
  (declaration declarator: (function_declarator declarator: (identifier) @variable @target)))
(init_declarator value: (_) @value) @assignment
(init_declarator
  declarator: [
    (identifier)
    (reference_declarator)
    (pointer_declarator)
    (structured_binding_declarator)
  ] @variable @target)
(init_declarator declarator: (array_declarator declarator: (identifier) @target))
(init_declarator declarator: (array_declarator declarator: (array_declarator declarator: (identifier) @target)))
(assignment_expression left: (_) @target right: (_) @value) @assignment
(update_expression argument: (_) @target) @assignment
(expression_statement (call_expression function: (field_expression argument: (identifier) @changed)))

(for_statement body: (_) @body) @loop
(for_statement condition: (_) @test)
(for_range_loop declarator: (_) @variable @target right: (_) @value body: (_) @body) @loop
(while_statement body: (_) @body) @loop
(do_statement body: (_) @body condition: (_) @test) @loop

(if_statement) @branch
(if_statement condition: (condition_clause value: (expression) @test))
(while_statement condition: (condition_clause value: (expression) @test))
(conditional_expression condition: (_) @test) @branch
(switch_statement condition: (condition_clause value: (expression) @operand)) @branch @comparison
(case_statement value: (_) @operand @untraced)

; Expressions

(binary_expression left: (_) @test operator: ["&&" "||" "and" "or"] right: (_) @test) @logic @test
(unary_expression operator: ["!" "not"] argument: (_) @test) @logic @test
(binary_expression
  left: (_) @operand
  operator: ["==" "!=" "not_eq" "<" "<=" ">" ">="]
  right: (_) @operand) @comparison @test
(binary_expression
  left: (_) @term
  operator: ["+" "-" "*" "/" "%" "<<" ">>" "&" "|"]
  right: (_) @term) @arithmetic
(unary_expression operator: "-" argument: (_) @term) @arithmetic
(cast_expression value: (_) @term) @arithmetic

(subscript_expression argument: (_) @container) @subscript
(subscript_argument_list . (expression) @index .)
((call_expression
  function: (field_expression argument: (_) @container field: (_) @_name)
  arguments: (argument_list . (expression) @index .)) @subscript
  (#eq? @_name "at"))
(call_expression function: (_) @callee) @call
(argument_list (_) @argument)
(initializer_list) @table
(new_declarator length: (_) @size)
(template_argument_list (_) @size)
((declaration
  type: (_) @_name
  declarator: [
    (init_declarator value: (argument_list . (_) @size))
    (function_declarator parameters: (parameter_list . (_) @size))
  ])
  (#match? @_name "vector|deque|string"))
((call_expression function: (_) @_name arguments: (argument_list . (_) @size))
  (#match? @_name "vector<|resize$|reserve$|assign$|alloc$"))
[(template_argument_list) (sizeof_expression) (decltype) (static_assert_declaration)] @untraced
(preproc_if condition: (_) @untraced)
(preproc_elif condition: (_) @untraced)

((binary_expression left: (_) @print operator: "<<")
  (#any-of? @print "cout" "cerr" "clog" "std::cout" "std::cerr" "std::clog"))
((call_expression function: (_) @_name) @print
  (#any-of? @_name
    "printf" "fprintf" "puts" "putchar" "std::printf" "std::puts" "std::print" "std::println"))

[(identifier) (type_identifier) (field_identifier) (namespace_identifier)] @identifier
(field_expression argument: (this)) @identifier
(number_literal) @number
[(string_literal) (raw_string_literal) (char_literal) (true) (false) (null)] @literal

; Details

(return_statement) @return
(continue_statement) @continue
((assignment_expression operator: _ @_sign) @update (#not-eq? @_sign "="))
(update_expression) @update
(declaration (storage_class_specifier "static")) @lasting
(binary_expression operator: ["==" "!=" "not_eq"]) @equality
(binary_expression operator: "-") @may_wrap
((call_expression function: (_) @_name) @clamp (#match? @_name "^(std::)?(min|max|clamp)(<|$)"))
(binary_expression
  left: (binary_expression operator: ["&&" "and"]) @unbracketed
  operator: ["||" "or"])
(binary_expression
  operator: ["||" "or"]
  right: (binary_expression operator: ["&&" "and"]) @unbracketed)
