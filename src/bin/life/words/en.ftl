### What `life` says to a learner, in English. A line break here is one in the output.

## Small parts

list-comma = ,{" "}
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
cells = { $n } { $n ->
    [one] cell
   *[other] cells
}

## The rules

rule-underpopulation = underpopulation
rule-survival = survival
rule-overcrowding = overcrowding
rule-birth = birth
rule-no-birth = no birth
cell-dies = Cell { $cell } is live with { $n } live { $n ->
    [one] neighbour
   *[other] neighbours
}, so it dies ({ $rule }).
cell-lives-on = Cell { $cell } is live with { $n } live neighbours, so it survives.
cell-is-born = Cell { $cell } is dead with { $n } live neighbours, so it is born.
cell-stays-dead = Cell { $cell } is dead with { $n } live { $n ->
    [one] neighbour
   *[other] neighbours
}, so it stays dead.

## Starting, and hints

start-done = Read { $problem } and write your solution in { $solution }. Then:
start-other = this starter is in { $language }; for { $other }, use --lang { $id }
start-taken = { $file } exists, and is left as it is. To practise again: { $command }
hint-title = Hint { $n } of { $total }
hint-next = Next: { $command }
hint-last = The whole solution: { $command }
no-such-hint = the task { $task } has { $total } hints
hint-1 =
    All cells change at once. Step [[1,1,1]] by hand, left to right, writing each
    answer straight into the board. What does the second cell see?
hint-2 =
    Count from a board that does not change while you count: a copy. Put the count
    in a small function, and test it on a corner and on a board with one row.
hint-3 =
    Now without the copy. You need two facts about each cell: what it was, and what
    it will be. How many combinations is that? How many values can an int hold?
hint-4 =
    Make two passes. The first stores in each cell a value that tells both its past
    and its future, and counts by the past alone. The second keeps only the future.
hint-5 =
    Keep the present in bit 0 and put the future in bit 1. Count with `cell & 1`,
    mark a cell that will live with `cell |= 2`, and finish with `cell >>= 1`.
hint-infinite-1 =
    No array can hold this board, but few of its cells matter. Which cells can be
    live in the next generation at all? Are they all live now?
hint-infinite-2 =
    A cell that lives next has a live neighbour now. So turn the count around: do
    not ask each cell for its neighbours, but let each live cell tell its own.
hint-infinite-3 =
    For each live cell, add 1 to each of its eight neighbours in a map whose key is
    the whole pair. Keep the cells with 3, and those with 2 that are live now.
hint-stream-1 =
    Which rows of the old board does one row of the new board depend on? When is
    the earliest that you can write it, and when can you forget a row?
hint-stream-2 =
    Hold three rows: the one above, the one that you decide and the one below. What
    stands in for the row above the first, and for the row below the last?
hint-stream-3 =
    Start with no row above. While there is a middle row: read the one below, write
    a new row made from the three, and move all three down. Never change them.
hint-wrap-1 =
    Only the neighbours change. Draw a 4x4 board, and mark the eight of (0,0).
hint-wrap-2 =
    Row -1 is row m - 1, and row m is row 0. Which operator does that, and what does
    it give for -1 in your language?
hint-wrap-3 =
    Read `board[(i + di + m) % m][(j + dj + n) % n]`, with no bounds check. The bit
    trick works as before, and a single saved row does not: the last needs the first.

## The starters' comments, as they stand in them

starter-header = The problem is in PROBLEM.md. Judge this file with `life check`.
starter-classic = Change `board` into its next generation.
starter-wrap = Opposite edges touch.
starter-infinite = Return the live cells of the next generation, in any order.
starter-stream = Read the board row by row, and write its next generation row by row.
starter-cell = Each cell is a row and a column.
starter-set = is a set of (row, col) tuples.
starter-ends-with-none = gives None after the last row.
starter-ends-with-null = gives null after the last row.
starter-ends-with-empty = gives an empty row after the last one.
starter-struct = LeetCode has this line already: leave it out when you submit.
starter-workspace = A workspace of its own, so that it also builds inside another Cargo project.

## Files and boards

cannot-read = cannot read { $file }
cannot-write = cannot write { $file }
not-a-file = it is not a file
file-too-large = it is larger than { $mib } MiB
unknown-extension = cannot tell the language of { $file }: its extension should be one of { $extensions }
two-solutions = both { $one } and { $other } are here; name the one to judge
no-solution-here = there is no practice solution here; name a file, or make one with `{ LIFE() } start`
no-solution-in = there is no solution in { $folder }; name a file, or make one with `{ LIFE() } start`
board-without-cells = this board has no cells, and a solution may assume at least one
board-too-large = it fails on this board, but that does not count: LeetCode's boards are at most 25x25
input-too-large = it fails on this input, but that does not count: the task's inputs are smaller
board-too-small-to-wrap = a board that wraps needs at least 3 rows and 3 columns
in-place-needs-a-board = --in-place is for classic and wrap; the task { $task } has no board to change
replay-needs-a-board = only classic and wrap can be replayed; for { $task }, try `{ LIFE() } check --board`
no-solution-but = there is no practice solution here, but there is one in a folder: { LIFE() } check { $folder }
other-folders = judging { $folder }; beside it: { $others }. The newest is { $newest }: { $command }
watch-one-file = --watch takes one file
other-solutions = judging only { $file }. For the { $n ->
    [one] other solution
   *[other] { $n } other solutions
} here: { $command }
skipped-file = skipped { $file }: it has no solution in a supported language
several-tasks = { $file } answers { $tasks }; choose one with --task
entry = #{ $place } { $name } (line { $line })
no-such-entry = { $file } has no solution `{ $entry }`; it has { $entries }
judged-one = Judged: { $judged }. Not judged: { $others }. To choose, add --entry with a name or a number.
judged-none = Not judged: { $others }. To judge one, add --entry with its name or its number.
near-miss = It has `{ $found }`. The name must be `{ $wanted }`, exactly.
left-out = Left out: { $parts }. The solution does not build or load with that.
part-of-line = a part of line { $line }
lines = { $n ->
    [one] line
   *[other] lines
} { $lines }
language-not-supported = { $file } looks like { $language }, which is not supported. The judge takes { $supported }.
other-language = { $file } looks like { $language }. If it is, change its extension to .{ $extension }.
nested-too-deeply = line { $line } is nested more than { $most } levels deep
leetcode-supplies = LeetCode supplies { $name }, but the judge does not. Use the standard library in its place.
python-package = the solution needs `{ $name }`, which this Python does not have. If it is a package, run `python -m pip install { $name }`. If it is another file of yours, paste its code in: the judge loads one file.
sortedcontainers = LeetCode supplies sortedcontainers. Here, run `python -m pip install sortedcontainers`, and import from it.
python-2-print = This is Python 2, and the judge runs Python 3. Write `print(x)` for `print x`.
python-2-division = In Python 3, `/` gives a float. For the whole-number division of Python 2, write `//`.
python-2-dict = The judge runs Python 3. Write `items`, `keys` and `values` without `iter`, and `key in d` for `d.has_key(key)`.
python-2-names = That name is from Python 2. Write `maxsize` for `maxint`, `int` for `long`, `str` for `unicode`, `(a > b) - (a < b)` for `cmp`, and `zip`, `map` and `filter` without the `i`.
python-2-lists = In Python 3, `range`, `map`, `filter` and `zip` do not return a list. Put `list(...)` around the call.
lodash = Of lodash, the judge supplies only `_.cloneDeep`. Write the rest with `Array.from`, `map`, `filter` and `reduce`.
watching = watching { $file }; Ctrl-C stops

## Toolchains

install-rust = Rust, from https://rustup.rs
install-java = a JDK, version 11 or later
install-python = Python 3.9 or later
install-cpp = a C++20 compiler, g++ or clang++
install-javascript = Node.js 18 or later
not-on-path = `{ $program }` is not on PATH; to judge { $language }, install { $toolchain }
cannot-start = cannot start `{ $program }`
filling-cache = Building the judge's own { $language } code for this toolchain. It is kept in the cache, so later checks are faster.
no-cache = The cache in { $folder } cannot be written, so every check is slow. Set LIFE_CACHE_DIR to another folder.
cannot-execute = programs may not run from the temporary folder { $folder }; set TMPDIR to a folder where they may
no-temporary-folder = cannot write to a temporary folder
compiler-stopped = `{ $program }` was stopped: it took over a minute or 4 GiB
only-msvc = MSVC's `cl` cannot be used to judge C++; install g++ (from MSYS2 or WinLibs) or clang++
broken-toolchain = the { $language } toolchain is broken: even the starter fails, so this is not your file's fault
fix-install = To fix it, install { $toolchain }.
fix-python-stub = That is the Microsoft Store's stub, not a real Python. Install Python 3.9 or later from https://python.org.
fix-java-options = The judge sets Java's heap and its collector itself. Unset JAVA_TOOL_OPTIONS, _JAVA_OPTIONS and JDK_JAVA_OPTIONS.
fix-node-options = Unset NODE_OPTIONS.
fix-rust-linker = Rust needs a linker: install gcc, Xcode's command line tools or Visual Studio's build tools.
fix-rust-toolchain = Choose a toolchain: rustup default stable
fix-xcode = Install Xcode's command line tools: xcode-select --install
bad-reply = the driver replied `{ $reply }`

## Verdicts

verdict-accepted = accepted
verdict-not-in-place = not in place
verdict-not-streaming = not streaming
verdict-wrong-answer = wrong answer
verdict-runtime-error = runtime error
verdict-time-limit = time limit
verdict-memory-limit = memory limit
verdict-compile-error = compile error
correct-on = { $file } is correct on { $n } { $n ->
    [one] board
   *[other] boards
}
no-entry = { $file } has no function to call with this name and these types:
failed-to-load = The file's top-level code failed before any board was tried.

## A failure

column-input = input
column-expected = expected
column-actual = actual
shape-changed = The board has changed its shape.
board-not-numbers = what the call left is not rows of numbers
program-ended = the program ended during the call ({ $status })
out-of-time = It ran out of time ({ $limit } for one call).
out-of-memory = It ran out of memory (at most { $mib } MiB). Does something grow without end?
printed-too-much = It printed more than { $mib } MiB in one call. Does every loop end?
board-to-try = Board to try with --board: { $board }
live-cells = Live cells: { $cells }
no-live-cells = There are no live cells.
picture-corner = The top left cell is { $cell }:
input-not-drawn = The input has { $n } live cells. It is too large to draw.
not-pairs = The result is not a collection of (row, column) pairs of whole numbers.
rows-missing = It wrote { $n } of the board's { $rows } { $rows ->
    [one] row
   *[other] rows
}.
rows-extra = It wrote more than the board's { $rows } { $rows ->
    [one] row
   *[other] rows
}.
row-length = It wrote a row of the wrong length.
after-one-call = It fails after a call on this board: { $board }
after-calls = It fails after { $n } earlier calls.
printed = Your code printed:
and-more = {"... and more"}
see-how = See how it should go: { $command }
see-replay = Step through it: { $command }
page-needs-edges = the page plays only LeetCode's own board; for wrap, leave --html out
choice-needs-with = --task and --entry choose within your own file; name it with --with
next-hint = For a hint: { $command }

## The follow-ups' usual mistakes

clue-no-births = No cell is ever born: only the live cells are visited. A birth happens in a dead cell beside them.
clue-repeated = Cell { $cell } is returned more than once. Is it added once for each live neighbour that reaches it?
clue-lossy-key = The same cells give the correct result near (1,1), so the failure comes from their coordinates. Can two cells get the same key? Does a variable overflow? Is there still a bounds check?
clue-dense-box = The same cells give the correct result when they are close together. Does the code fill or scan the whole box around them? That box is too large here.
clue-last-row = The last row is never written. When the end mark comes, one row is still waiting to be written.
clue-one-row = Taller boards give the correct result, but a board with one row does not. There, the first row is also the last.
clue-row-overwritten = A row is overwritten before it has been used: neighbours are counted in their new state. Write the result into a new row, and keep the old one.
clue-dead-edges = Nothing is counted beyond any edge, as on LeetCode's board. Here, opposite edges touch.
clue-one-direction = It wraps in some directions only. Cells at the { $sides } count nothing from the opposite edge.
clue-negative-remainder = It goes wrong where an index is -1. Outside Python, `-1 % n` is not n - 1: add n before you take the remainder.
reads-everything-first = It read all { $rows } rows before it wrote the first. A row can go out as soon as the one below it has come in.
reads-ahead = It wrote row { $row } only after it had read { $read } rows. A row can go out as soon as the one below it has come in.
heap-grows = It keeps old rows: its heap is { $few } bytes for { $low } rows, and { $many } for { $tall }.
stream-flat = It streams: each row goes out in time, and its heap does not grow with the height.
stream-unknown = Each row goes out in time. Its memory could not be measured.

## Several files

summary-error = not judged
summary-entry = (judged { $name }, one of { $n })
summary-total = Accepted: { $accepted } of { $n }.
summary-mistakes = Mistakes, and in how many files:

## The replay

not-traced = This code could not be traced, so no line is marked.
no-mark-with-a-border = No line is marked. Your code adds a border to the board itself, so its indices are no longer those of the cells.
no-mark = No line is marked, because the recording does not single one out.
column-true-counts = true counts
column-counts = your counts
column-counts-with-cell = your counts, with the cell itself
replay-title = What your code did for cell { $cell }:
replay-nothing = No read or write of it was seen.
replay-line = line { $line }
marked-code = Line { $line }, `{ $code }`
page-marked = ▶ Look here first. { $place }
page-line = Line { $line }
replay-read = read { $place } = { $value }
replay-wrote = wrote { $place } = { $value }
replay-changed = line { $line } had changed it
replay-no-neighbour = not a neighbour
replay-is = cell { $cell }
replay-times = { $n } times
replay-other-cells = That is one cell of many. For another, add --cell ROW,COL.

## Space

space-growth = Extra space: { $growth }.
space-somehow = Extra space: more than O(1), but its class is unknown.
space-overruns = It fails at { $shapes }, which is too large for an array of a fixed size. Such an array counts as extra space.
too-slow-for-all = It is too slow to run on every board, so only some of the larger boards were tried.
wraps-around-on-line = A number overflows on line { $line }, and wraps around. LeetCode's release build allows that, but `cargo test` panics there. To wrap on purpose, use a method such as `wrapping_sub`.
space-peak = { $amount } at { $rows }x{ $cols }
space-peaks = Peak bytes: { $peaks }.
space-fixed-size = It makes a collection with a fixed size of { $size }, which is more than any board has cells.
space-depths = Depth of the recursion: { $peaks }.
space-no-markers = The board never holds anything but 0 and 1, so the states that are still needed are kept outside it.
space-only-markers = It could not be measured past 25x25. Up to that size, it keeps markers in the board, and uses no other collection that could hold a row.
space-sampled = This runtime collects garbage, so its live heap is sampled, not counted.
space-unknown = Extra space: unknown.
space-why-unknown = It could not be measured on boards larger than 25x25, and its trace does not settle it. If the code tests the board's size, remove that test. If it is very slow, raise --time-limit.
in-place-unknown = { $file } is correct, but there is no evidence of whether it is in place. { $advice }
next-compare = That was the last follow-up. To see the approaches measured: { $command }
next-infinite = Next, an interviewer asks: what if the board is infinite?
next-stream = Next, an interviewer asks: what if the board does not fit into memory?
next-wrap = Next, an interviewer asks: what if opposite edges touch?
next-in-place = The follow-up asks for O(1). For a hint: { $command }
next-without-storage = The follow-up asks for O(1). Your board holds markers already, so try without the extra storage.

## The finding: the count, the check that fails, and the labels of the marks

first-goes-wrong = It first goes wrong at { $cell }, which is { $state } and has { $n } live { $n ->
    [one] neighbour
   *[other] neighbours
}.
value-is = { $name } is { $value }
value-as-truth = { $value }, so { $truth }
state-live = live
state-dead = dead
count-correct = Your count is correct: { $count }.
count-with-itself = Your count is the sum of the 3x3 window: { $count }.
count-has-itself = Your count includes the cell itself: { $count }.
count-stopped = Your count stops early, which does no harm: { $count }.
count-wrong = Your count is wrong: { $count }.
count-wrong-with-itself = The 3x3 window has { $n } live { $n ->
    [one] cell
   *[other] cells
}, but { $count }.
fault-no-turn = Your rule is never applied to this cell.
fault-no-rule = For this cell, your code never gets to the test of `{ $count }` on line { $line }.
fault-missed = For this cell, your code never reads its live neighbour { $cell }.
fault-wrapped = Your code reads `{ $read }`, and a negative index counts from the far side.
fault-not-a-neighbour = Your code reads `{ $read }`, which is not a neighbour.
fault-twice = Its neighbour { $cell } is read more than once.
fault-itself = The cell is read as its own neighbour.
fault-carried = The count starts from { $start }, which an earlier cell left in it.
fault-changed = Neighbour { $cell } was { $state }, but holds { $value } when it is read.
fault-miscounted = Neighbour { $cell } was { $state }. It holds { $value }, and adds { $added }.
fault-early = Your rule acts on the cell before all its neighbours are counted.
fault-needless-marker = The cell should stay { $state }.
fault-shared-rows = Several rows of `{ $name }` are the same list.
fault-decoded = After your rule, the cell holds { $from }. A later line gives it { $to }.
fault-decoded-from = Your rule puts { $from } into `{ $place }`. A later line gives the cell { $to }.
fault-undecoded = After your rule, the cell holds { $marker }. No later line changes that.
fault-elsewhere = The result goes into `{ $name }`, and does not reach the caller's board.
fault-rebound = The name `{ $name }` gets a new value. That does not change the caller's board.
fault-by-value = `{ $name }` is a copy of the caller's board.
fault-returned = A board is returned, but only the board that was passed in counts.
fault-untouched = No line changes the caller's board.
label-no-iterations = runs 0 times
label-iterations = { $name } takes { $values }
label-length = the length is { $length }
label-wrote = { $place } becomes { $value }
label-was-until = { $cell } was { $was } until this line
label-live-too = live cells get { $marker } too
label-dead-too = dead cells get { $marker } too
label-shares-rows = `{ $name }` shares its cells with the board
label-reuses = this loop uses the name `{ $name }` again
label-ran = this ran
label-last-reset = this ran before an earlier cell, and not since
label-outlives = `{ $name }` outlives the call that changes it
label-is-copy = `{ $name }` is a copy, so changing it does not change the board
label-no-effect = this compares, and changes nothing
label-not-reached = not reached
label-storage = this makes the extra storage
label-recursion = each open call takes space on the stack
label-defined-later = `{ $name }` is defined here, after its use
label-still-running = still running
label-called-with = the function gets { $values }
label-past-the-end = { $place } is past the end of the row, whose length was { $length }
note-reads-as = this reads as { $condition }
note-below-zero = `{ $code }` goes below zero. It is unsigned, so it becomes { $value }.

## Mistakes, in one sentence each

mistake = Mistake: { $id }.
mistake-likely = Likely mistake: { $id }.
example = It makes { $board } fail.
side-top = top
side-bottom = bottom
side-left = left
side-right = right
shape-wide = wider than tall
shape-tall = taller than wide
shape-oblong = not square
shape-one-row = a single row
shape-one-column = a single column
offsets-missed = left out: { $offsets }
offsets-sometimes = left out on some boards: { $offsets }
offsets-doubly = counted twice: { $offsets }
outcome-dies = a live cell dies with { $counts }
outcome-survives = a live cell survives with { $counts }
outcome-born = a dead cell is born with { $counts }
outcome-stays-dead = a dead cell stays dead with { $counts }

keeps-state = The answer for a board depends on earlier calls.
board-unchanged = The board that is passed in is the same after the call.
assumes-square = Some boards that are { $shapes } go wrong in a way that square ones do not.
thin-board = Some boards with { $shapes } go wrong in a way that larger ones do not.
not-decoded = After the call, a cell can hold a value such as { $values }.
not-decoded-booleans = After the call, cells hold booleans, and not the numbers 1 and 0.
shared-rows = A write to one row changes the others too.
count-not-reset = A count starts from what earlier cells left in it.
reads-updated-cells = A neighbour is counted in its new state.
missing-mask = A marked neighbour is not counted as what it was.
wrong-neighbours = These (row,column) offsets are { $offsets }.
counts-itself = A live cell's own state changes its count.
decides-too-early = The rule runs before the count is complete.
wrong-rule = With these numbers of live neighbours, the result is wrong: { $outcomes }.
wrong-decode = The last pass leaves a cell in the wrong state.
wraps-around = A cell at an edge counts cells from the far side.
skips-border = Some cells at an edge are left out of the rule.
edge-miscount = Whether a count is correct depends on where the cell is.
edge-miscount-likely = Some cells near an edge go wrong in a way that inner cells do not.
out-of-bounds = It crashes on an index that is out of range.

## `life show` and `life compare`

no-such-solution = no solution is named `{ $name }`; did you mean `{ $nearest }`? `{ LIFE() } list` shows them all
only-in-rust = `{ $name }` is written only in Rust, so leave --lang out. { $language } has { $ladder }
cannot-be-pasted = `{ $name }` cannot be pasted into LeetCode: it is an engine of several files and crates. `{ LIFE() } show bit-parallel` is the same idea in one file
compare-bad-density = expected a fraction from 0 to 1, such as 0.05
compare-density-needs-size = --density fills seeded boards, and your own board is used as it is; add --size, or leave one of them out
compare-key = ns/cell is the median of the rounds, and ± is half the interquartile range. Speed is relative to { $baseline }. Bytes are the peak heap beyond the board.
compare-board = Board { $board }
compare-solution = solution
compare-time = time
compare-space = space
compare-per-cell = ns/cell
compare-speed = speed
compare-bytes = bytes
compare-gaps = n/a: it failed on this board, or would take too long.
compare-generations = Generations in a round: { $counts }
compare-fastest = Fastest: { $winner }
compare-fastest-in-place = Fastest in O(1) space: { $winner }
compare-level = { $names }, too close to call
compare-ties = Within the noise: { $ties }
compare-busy = Warning: rounds typically differ by ±{ $spread }, so the machine is too busy to tell close solutions apart. Stop other work and run this again.
compare-other-language = { $file } is in { $language } and the built-in solutions above are in { $other }, so its speed mostly shows the language. To compare it with the solutions in { $language }:
plot-title = Time per cell (lower is faster)
plot-boards = board
plot-times = nanoseconds per cell
plot-empty = nothing was timed, so there is nothing to plot

## `life explain`

explain-title = { $name } on { $rows } { $rows ->
    [one] row
   *[other] rows
} and { $cols } { $cols ->
    [one] column
   *[other] columns
}
explain-window-sum = Bit 0 of a cell is its present and bit 1 its future. The sum includes the cell.
explain-neighbour-bitmask = Bit 0 of a cell is its present and bit 1 its future. The sum leaves the cell out.
explain-sentinel = A cell that dies is marked -1 and one that is born 2. Both 1 and -1 count as live.
explain-copy-buffer = The board is only read. Each answer goes into a second board.
explain-row-buffer = Each row is overwritten at once, after its old cells are saved as `above` for the next.
explain-before-row = Before row { $row } is overwritten, columns { $first }..={ $last }
explain-columns = three columns, minus the cell: { $terms } = { $sum }
explain-not-drawn = `{ $name }` has no page or figure; leave out --html and --svg to trace it as text
explain-too-large-to-record = a page of your own code shows at most { $most } cells, and this board has { $cells }
explain-naive = Each answer overwrites its cell at once. A `!` marks a neighbour that has changed.
explain-no-cells = This board has no cells, so it stays as it is.
explain-board = The board
explain-first-pass = First pass
explain-heading = cell    holds          reads       (a dot is outside the board, or not read)
explain-window = rows { $rows }, columns { $cols }: sum = { $sum }
explain-if-live = live: { $sum } == 2 || { $sum } == 3
explain-if-dead = dead: { $sum } == 3
explain-condition = { $condition } is { $value }
explain-in-copy = { $change } in the second board
explain-first-misread = The first cell to read a changed neighbour: { $cell } was { $was } and is { $is } already.
explain-sum = The sum is { $sum }.
explain-in-short = First pass, in short
explain-one-cell = To see one cell in full, add for example: --cell { $row },{ $col }
explain-between = After the first pass
explain-between-bits = After the first pass, in binary
explain-second-pass = Second pass: { $code }
explain-copied-back = The second board, copied back
explain-result = The result
explain-naive-lucky = That happens to be correct here. Try: { LIFE() } explain "[[1,1,1]]" --naive
explain-naive-should-be = That is wrong. It should be
explain-naive-wrong = The result is wrong.

## `life check --watch`

keys = h hint   r replay   i in place: { $state }   q quit
keys-back = h next hint   r replay   v verdict   q quit
keys-on = on
keys-off = off
keys-more = { $n } more lines; the arrow keys scroll
judging = judging { $file } ...
measuring-space = measuring its space ...
finding-the-cause = looking for the cause ...
no-replay = There is nothing to replay. A replay needs a wrong answer, in code that can be traced.
keys-plain = h hint   r replay   q quit

## Text that is not a board.

read-at = line { $line }, column { $column }: { $cause }
pattern-out-of-memory = there is not enough memory for this pattern
error-because = { $what }: { $why }

## Finding a board, and writing results

error-label = error:
error-line = { $label } { $error }
no-board-given = no board given, so this is example1; `-` reads standard input
paste-a-board = paste a board, then press Enter and Ctrl-D
standard-input = standard input
the-literal = the literal
board-is-a-folder = { $folder } is a folder, not a board; name a file in it
no-such-file = there is no file named { $name }
no-such-board = no file or built-in board is named `{ $name }`; did you mean `{ $nearest }`?
gzip-damaged = the gzip data is damaged: { $error }
pattern-not-streamed = { $file } is a pattern file, and only a grid can be streamed
try-infinite = { $error }; `{ LIFE() } run --infinite` keeps only the live cells
cannot-print = cannot write to standard output
no-folder-to-write-in = cannot write { $file }: its folder does not exist
not-ours-to-replace = { $file } exists and `life` did not write it, so it is left alone; choose another name
wrote-file = wrote { $file }

## `life run`

run-frame = generation { $generation }, population { $population }; Ctrl-C stops
run-memory-limit = --infinite stopped at { $used } MiB, and its limit is { $limit } MiB
run-progress = generation { $n }
run-needs-a-terminal = --animate needs a terminal; leave it out to print the last generation
run-border-mattered = the board's dead border changed this pattern; give it room with --pad N or --infinite
run-torus-conflict = { $file }: its rule asks for a torus, which cannot be used with -s, --pad or --infinite
run-joins-edges = --wrap joins the dead edges that this file's `:P` declares
run-drops-edges = --infinite ignores the edges that this file's `:P` declares
run-box = generation { $generation }: population { $population }, in a box of { $rows } by { $cols } at row { $top }, column { $left }
run-one-row = 1 row
run-rows = { $n } rows
run-one-column = 1 column
run-columns = { $n } columns
run-past-the-window = that is larger than the window; to save it, add `--format rle > result.rle`
run-try-rle = { $error }; `--format rle` can write it
run-as-rle = { $error }, so this is RLE

## Arguments and progress of `life compare`, `life explain` and `life check`

compare-share-live = { $percent }% live
compare-sparse = sparse
compare-yours = yours
compare-unknown-space = unknown
compare-checking = checking that the solutions agree
compare-timing = { $name } on { $board }
compare-disagrees =
    { $name } disagrees with the others on this board:
    { $board }
list-semicolon = ;{" "}
compare-bad-size = expected rows and columns above 0, such as 100x200
compare-debug-build = this is a debug build, so its timings mean little; build with --release
compare-lacks-simd = this machine lacks { $level }; leave --simd out to use the best that it has
compare-code-for-board = { $file } is code, not a board; to time it, put --with before it
compare-no-cells = this board has no cells, so there is no time per cell
explain-bad-cell = expected a row and a column, such as 2,1
explain-cell-outside = --cell { $cell } is outside this { $size } board; rows and columns count from 0
explain-too-large-to-draw = a page or a figure shows 1 to { $most } cells, and this board has { $cells }
explain-same-file = --html and --svg name the same file
explain-no-trace = `{ $name }` has no trace; docs/approaches.md explains it. These have one: { $traced }
check-bad-seconds = expected a number of seconds from 0.01 to 86400

## `life list`

list-extra-space = extra space
list-simd =
    simd takes O(mn) bits for several generations. For one it takes O(n): a few
    hundred bytes on a board of up to 1,024 columns.

## The trace and the figure of `life explain`. The labels of the figure go into XML as they are.

explain-change = { $rule }: { $before } -> { $after }
figure-decide = decide
figure-both-bits = both bits
figure-bits-caption = The left bit is the future, the right bit the present.
figure-markers = markers
figure-mark = mark
figure-markers-caption = -1 marks a cell that dies, 2 one that is born.
figure-second-board = second board
figure-copy = copy
figure-copy-caption = The first board is only read.
figure-overwritten = overwritten
figure-naive-caption = Later cells read neighbours that have changed.
figure-should-be = should be
figure-after = after
figure-before = before
