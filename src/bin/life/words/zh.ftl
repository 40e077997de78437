### `life` 对学习者说的话（中文）。这里的换行就是输出里的换行。

## 小零件

list-comma = 、
list-and = { $rest }、{ $last }
list-or = { $rest } 或 { $last }
cells = { $n } 个格子

## 规则

rule-underpopulation = 孤独
rule-survival = 存活
rule-overcrowding = 拥挤
rule-birth = 复活
rule-no-birth = 不复活
cell-dies = { $cell } 是活细胞，有 { $n } 个活邻居，应当死亡（{ $rule }）。
cell-lives-on = { $cell } 是活细胞，有 { $n } 个活邻居，应当继续活着。
cell-is-born = { $cell } 是死细胞，有 { $n } 个活邻居，应当变成活细胞。
cell-stays-dead = { $cell } 是死细胞，有 { $n } 个活邻居，应当仍是死细胞。

## 开始练习与提示

start-done = 先读 { $problem }，再把解法写进 { $solution }，然后运行：
start-other = 这份初始代码是 { $language } 的；想用 { $other }，请加上 --lang { $id }
start-taken = { $file } 已经存在，没有改动它。想再练一遍：{ $command }
hint-title = 提示 { $n }（共 { $total } 条）
hint-next = 下一条：{ $command }
hint-last = 完整解法：{ $command }
no-such-hint = { $task } 只有 { $total } 条提示
hint-1 =
    所有格子是同时变化的。拿 [[1,1,1]] 从左到右手算一遍，每算完一格就直接写回
    面板。轮到第二个格子时，它看到了什么？
hint-2 =
    数邻居时，面板不能变，所以先复制一份，在副本上数。把数邻居写成一个小函数，
    用角上的格子和只有一行的面板试一试。
hint-3 =
    现在去掉副本。每个格子要记两件事：原来是什么，将来是什么。一共有几种组合？
    一个 int 又能表示多少个值？
hint-4 =
    分两遍做。第一遍在每个格子里存一个复合状态，既看得出过去，也看得出将来，
    数邻居时只看过去。第二遍只留下将来。
hint-5 =
    第 0 位存现在，第 1 位存下一代。用 `cell & 1` 数邻居，用 `cell |= 2` 标记
    下一代的活细胞，最后统一 `cell >>= 1`。
hint-infinite-1 =
    这个面板用数组装不下，但需要考虑的格子并不多。下一代哪些格子有可能是活的？
    它们现在都是活的吗？
hint-infinite-2 =
    下一代的活细胞，现在一定有活邻居。所以可以反过来数：不是每个格子去问邻居，
    而是让每个活细胞去通知自己的邻居。
hint-infinite-3 =
    用哈希表计数，键是完整的 (行, 列)。每个活细胞给八个邻居各加 1。最后留下
    计数为 3 的格子，以及计数为 2 的活细胞。
hint-stream-1 =
    新面板的一行，取决于旧面板的哪几行？最早什么时候能写出它？一行读进来之后，
    什么时候可以丢掉？
hint-stream-2 =
    只保留三行：上一行、当前行、下一行。第一行的上面、最后一行的下面，
    用什么来代替？
hint-stream-3 =
    一开始没有上一行。只要还有当前行，就读入下一行，根据这三行算出新的一行
    并写出，再把三行整体下移。不要修改这三行。
hint-wrap-1 =
    和原题相比，只有邻居的找法变了。画一个 4x4 的面板，标出 (0,0) 的八个邻居。
hint-wrap-2 =
    第 -1 行就是第 m - 1 行，第 m 行就是第 0 行。哪个运算符能做到？
    在你用的语言里，它对 -1 的运算结果是多少？
hint-wrap-3 =
    读 `board[(i + di + m) % m][(j + dj + n) % n]`，不用再判断边界。位运算技巧
    照样适用；只缓存上一行则不够，因为最后一行还要用到第一行。

## 初始代码里的注释

starter-header = 题目见 PROBLEM.md。写好后运行 `life check` 判题。
starter-classic = 把 `board` 原地更新为下一代。
starter-wrap = 面板上下相连、左右相连。
starter-infinite = 返回下一代的所有活细胞，顺序不限。
starter-stream = 逐行读入面板，逐行写出下一代。
starter-cell = 每个细胞是一对坐标：行和列。
starter-set = 是由 (row, col) 元组组成的集合。
starter-ends-with-none = 在读完最后一行之后返回 None。
starter-ends-with-null = 在读完最后一行之后返回 null。
starter-ends-with-empty = 在读完最后一行之后返回长度为 0 的行。
starter-struct = 力扣已经自带这一行，提交时请去掉。
starter-workspace = 自成一个 workspace，放进别的 Cargo 项目里也能编译。

## 文件与面板

cannot-read = 无法读取 { $file }
cannot-write = 无法写入 { $file }
not-a-file = 这不是一个文件
file-too-large = 文件大小超过了 { $mib } MiB
unknown-extension = 看不出 { $file } 是哪种语言：扩展名应当是 { $extensions } 之一
two-solutions = 这里同时有 { $one } 和 { $other }，请指明要判哪一个
no-solution-here = 这里没有练习用的解法；请指定文件，或用 `{ LIFE() } start` 新建一份
no-solution-in = { $folder } 里没有解法；请指定文件，或用 `{ LIFE() } start` 新建一份
board-without-cells = 这个面板没有格子，而题目保证至少有一个
board-too-large = 代码在这个面板上出错了，但不能据此判错：力扣的面板最大是 25x25
input-too-large = 代码在这个输入上出错了，但不能据此判错：它超出了题目的数据范围
board-too-small-to-wrap = 首尾相连的面板至少要有 3 行 3 列
in-place-needs-a-board = --in-place 只适用于 classic 和 wrap；{ $task } 没有可供原地修改的面板
replay-needs-a-board = 只有 classic 和 wrap 能回放；{ $task } 可以试试 `{ LIFE() } check --board`
no-solution-but = 这里没有练习用的解法，不过子目录里有一份：{ LIFE() } check { $folder }
other-folders = 正在判 { $folder }；旁边还有 { $others }。最近修改的是 { $newest }：{ $command }
watch-one-file = --watch 只能监视一个文件
other-solutions = 只判 { $file }。要判这里的另外 { $n } 个解法：{ $command }
skipped-file = 已跳过 { $file }：里面没有用受支持的语言写的解法
several-tasks = { $file } 同时包含 { $tasks } 的解法，请用 --task 选一道题
entry = #{ $place } { $name }（第 { $line } 行）
no-such-entry = { $file } 里没有解法 `{ $entry }`，只有 { $entries }
judged-one = 已判：{ $judged }。未判：{ $others }。想换一个，请加上 --entry 和名字或编号。
judged-none = 未判：{ $others }。想判其中一个，请加上 --entry 和名字或编号。
near-miss = 文件里写的是 `{ $found }`，而函数名必须是 `{ $wanted }`，一个字母也不能差。
left-out = 已略去：{ $parts }。带着这些内容，这份解法无法编译或加载。
part-of-line = 第 { $line } 行的一部分
lines = { $n ->
   *[other] 第 { $lines } 行
}
language-not-supported = { $file } 看起来是 { $language }，判题器不支持。支持的语言有 { $supported }。
other-language = { $file } 看起来是 { $language }。如果确实是，请把扩展名改成 .{ $extension }。
nested-too-deeply = 第 { $line } 行的嵌套超过了 { $most } 层
leetcode-supplies = 力扣提供 { $name }，但判题器不提供。请改用标准库。
python-package = 这份解法需要 `{ $name }`，但当前的 Python 里没有。如果它是第三方包，请运行 `python -m pip install { $name }`；如果是你自己的另一个文件，请把代码贴进来，因为判题器只加载一个文件。
sortedcontainers = 力扣自带 sortedcontainers。在本地请先运行 `python -m pip install sortedcontainers`，再从中导入。
python-2-print = 这是 Python 2 的写法，而判题器用的是 Python 3。请把 `print x` 写成 `print(x)`。
python-2-division = 在 Python 3 里，`/` 的结果是浮点数。整除请写 `//`。
python-2-dict = 判题器用的是 Python 3。请直接写 `items`、`keys`、`values`，不带 `iter`；`d.has_key(key)` 请写成 `key in d`。
python-2-names = 这个名字只有 Python 2 才有。`maxint` 请写 `maxsize`，`long` 写 `int`，`unicode` 写 `str`，`cmp` 写 `(a > b) - (a < b)`；`izip`、`imap`、`ifilter` 去掉开头的 `i`。
python-2-lists = 在 Python 3 里，`range`、`map`、`filter` 和 `zip` 不再返回列表。请在外面套一层 `list(...)`。
lodash = 判题器只提供 lodash 的 `_.cloneDeep`。其余的请改用 `Array.from`、`map`、`filter` 和 `reduce`。
watching = 正在监视 { $file }，按 Ctrl-C 停止

## 工具链

install-rust = Rust（见 https://rustup.rs）
install-java = JDK 11 或更新的版本
install-python = Python 3.9 或更新的版本
install-cpp = 支持 C++20 的 g++ 或 clang++
install-javascript = Node.js 18 或更新的版本
not-on-path = PATH 里找不到 `{ $program }`；要判 { $language } 代码，请安装 { $toolchain }
cannot-start = 无法启动 `{ $program }`
filling-cache = 正在为这套工具链编译判题器自己的 { $language } 代码。结果会存入缓存，以后判题就快了。
no-cache = 无法写入缓存 { $folder }，所以每次判题都比较慢。请把 LIFE_CACHE_DIR 设为别的文件夹。
cannot-execute = 临时文件夹 { $folder } 里不允许运行程序；请把 TMPDIR 设为允许运行程序的文件夹
no-temporary-folder = 无法写入临时目录
compiler-stopped = `{ $program }` 已被终止：它运行超过一分钟，或内存超过 4 GiB
only-msvc = 不能用 MSVC 的 `cl` 判 C++ 代码；请安装 g++（MSYS2 或 WinLibs）或 clang++
broken-toolchain = { $language } 工具链有问题：连初始代码都跑不起来，所以不是你的代码的错
fix-install = 解决办法：安装 { $toolchain }。
fix-python-stub = 这只是微软商店的占位程序，不是真正的 Python。请到 https://python.org 安装 Python 3.9 或更新的版本。
fix-java-options = 判题器会自己设置 Java 的堆大小和垃圾回收器。请取消环境变量 JAVA_TOOL_OPTIONS、_JAVA_OPTIONS 和 JDK_JAVA_OPTIONS。
fix-node-options = 请取消环境变量 NODE_OPTIONS。
fix-rust-linker = Rust 需要链接器：请安装 gcc、Xcode 命令行工具或 Visual Studio 生成工具。
fix-rust-toolchain = 请先选定工具链：rustup default stable
fix-xcode = 请安装 Xcode 命令行工具：xcode-select --install
bad-reply = 无法识别判题驱动程序返回的内容：`{ $reply }`

## 判题结果

verdict-accepted = 通过
verdict-not-in-place = 不是原地算法
verdict-not-streaming = 不是流式处理
verdict-wrong-answer = 解答错误
verdict-runtime-error = 执行出错
verdict-time-limit = 超出时间限制
verdict-memory-limit = 超出内存限制
verdict-compile-error = 编译出错
correct-on = { $file } 在 { $n } 个用例上结果正确
no-entry = { $file } 里找不到名字和类型如下的函数：
failed-to-load = 文件的顶层代码出错了，还没来得及跑任何用例。

## 出错的用例

column-input = 输入
column-expected = 预期结果
column-actual = 你的输出
shape-changed = 面板的行数或列数变了。
board-not-numbers = 调用结束后，结果不是由数字组成的二维数组
program-ended = 程序在调用过程中退出了（{ $status }）
out-of-time = 超时了（每次调用限时 { $limit }）。
out-of-memory = 内存用完了（上限 { $mib } MiB）。是不是有数据在无限增长？
printed-too-much = 一次调用就打印了 { $mib } MiB 以上的内容。每个循环都会结束吗？
board-to-try = 可以用 --board 单独运行的面板：{ $board }
live-cells = 活细胞：{ $cells }
no-live-cells = 没有活细胞。
picture-corner = 左上角的坐标是 { $cell }：
input-not-drawn = 输入有 { $n } 个活细胞，太大了，画不下。
not-pairs = 返回值不是由 (行, 列) 整数对组成的集合。
rows-missing = 面板有 { $rows } 行，只写出了 { $n } 行。
rows-extra = 面板只有 { $rows } 行，写出的行数却更多。
row-length = 写出的某一行长度不对。
after-one-call = 先对这个面板调用一次之后才出错：{ $board }
after-calls = 在先前的 { $n } 次调用之后出错。
printed = 你的代码打印了：
and-more = ……（后面省略）
see-how = 看看正确的过程：{ $command }
see-replay = 逐步回放：{ $command }
page-needs-edges = 网页只能播放力扣原题的面板；wrap 请去掉 --html
choice-needs-with = --task 和 --entry 针对的是你自己的文件，请用 --with 指定它
next-hint = 需要提示的话：{ $command }

## 进阶问题的常见错误

clue-no-births = 没有任何细胞复活：代码只遍历了活细胞，而复活发生在它们旁边的死细胞上。
clue-repeated = { $cell } 被返回了不止一次。是不是每遍历到它的一个活邻居，就把它添加了一次？
clue-lossy-key = 同样的图案挪到 (1,1) 附近，结果就是对的，可见问题出在坐标上。哈希表的键或某个变量是不是丢了高位或符号？是不是还留着边界判断？
clue-dense-box = 把这些细胞挪近一些，结果就是对的。代码是不是按它们的外接矩形开数组或遍历？这里的矩形太大了。
clue-last-row = 最后一行没有写出。读到结束标志时，还有一行没处理。
clue-one-row = 多行的面板都对，只有一行的面板不对。这时第一行同时也是最后一行。
clue-row-overwritten = 某一行还没用完就被覆盖了，数到的是邻居的新状态。请把结果写进新的一行，旧的一行不要动。
clue-dead-edges = 代码和力扣原题一样，把边界之外都当成了死细胞。而这道题的面板上下相连、左右相连。
clue-one-direction = 只有部分方向接上了。{ $sides }的格子漏数了对面那条边上的邻居。
clue-negative-remainder = 下标为 -1 时就会出错。在 Python 以外的几种语言里，`-1 % n` 都不等于 n - 1：请先加 n 再取模。
reads-everything-first = 代码读完全部 { $rows } 行才写出第一行。其实只要读到下一行，当前行就可以写出了。
reads-ahead = 代码读了 { $read } 行之后才写出第 { $row } 行。其实只要读到下一行，当前行就可以写出了。
heap-grows = 用过的行没有释放：面板有 { $low } 行时堆内存是 { $few } 字节，有 { $tall } 行时是 { $many } 字节。
stream-flat = 这是流式处理：每一行都及时写出，堆内存也不随行数增长。
stream-unknown = 每一行都及时写出。内存没能测出来。

## 多个文件

summary-error = 未能判题
summary-entry = （共 { $n } 个解法，判的是 { $name }）
summary-total = 共 { $n } 个文件，通过 { $accepted } 个。
summary-mistakes = 各类错误及其出现的文件数：

## 回放

not-traced = 这份代码无法跟踪，所以没有标出哪一行。
no-mark-with-a-border = 没有标出任何一行。你的代码给面板本身加了一圈边框，下标已经对不上原来的格子。
no-mark = 没有标出任何一行，因为从记录里看不出问题具体在哪一行。
column-true-counts = 正确的计数
column-counts = 你的计数
column-counts-with-cell = 你的计数（含格子本身）
replay-title = 你的代码是这样处理 { $cell } 的：
replay-nothing = 没有看到对它的读写。
replay-line = 第 { $line } 行
marked-code = 第 { $line } 行 `{ $code }`
page-marked = ▶ 先看这里。{ $place }
page-line = 第 { $line } 行
replay-read = 读取 { $place } = { $value }
replay-wrote = 写入 { $place } = { $value }
replay-changed = 已被第 { $line } 行改过
replay-no-neighbour = 不是邻居
replay-is = 即格子 { $cell }
replay-times = 共 { $n } 次
replay-other-cells = 这里只列出了一个格子。想看别的，请加上 --cell 行,列。

## 空间

space-growth = 额外空间：{ $growth }。
space-somehow = 额外空间：超过 O(1)，但量级未知。
space-overruns = 面板为 { $shapes } 时代码出错了，因为固定大小的数组放不下。这样的数组也算额外空间。
too-slow-for-all = 代码太慢，跑不完全部用例，较大的用例只抽查了一部分。
wraps-around-on-line = 第 { $line } 行有个数溢出后回绕了。力扣用的 release 模式允许这样，但 `cargo test` 会在这里 panic。如果是有意回绕，请用 `wrapping_sub` 之类的方法。
space-peak = { $rows }x{ $cols } 时 { $amount }
space-peaks = 内存峰值（字节）：{ $peaks }。
space-fixed-size = 代码创建了一个固定大小为 { $size } 的容器，比任何面板的格子都多。
space-depths = 递归深度：{ $peaks }。
space-no-markers = 面板里始终只有 0 和 1，所以还要用到的状态一定存在面板之外。
space-only-markers = 超过 25x25 就没法测量了。在这个范围内，它把标记值存在面板里，也没有用到别的装得下一行的容器。
space-sampled = 这种语言有垃圾回收，所以堆内存是采样测得的，不是精确计数。
space-unknown = 额外空间：未知。
space-why-unknown = 在大于 25x25 的面板上没能测出空间，跟踪结果也不足以判断。如果代码检查了面板的大小，请去掉这个检查；如果代码很慢，请调大 --time-limit。
in-place-unknown = { $file } 的结果正确，但没有证据表明它是不是原地算法。{ $advice }
next-compare = 进阶问题到此全部完成。看看各种解法的实测结果：{ $command }
next-infinite = 面试官接着会问：如果面板无限大呢？
next-stream = 面试官接着会问：如果面板大到内存放不下呢？
next-wrap = 面试官接着会问：如果面板上下相连、左右相连呢？
next-in-place = 进阶要求是 O(1) 额外空间。需要提示的话：{ $command }
next-without-storage = 进阶要求是 O(1) 额外空间。你已经在面板里存了标记，试试去掉额外的存储。

## 结论：计数、没通过的检查，以及标记旁的说明

first-goes-wrong = 最先出错的是 { $cell }，它是{ $state }，有 { $n } 个活邻居。
value-is = { $name } 为 { $value }
value-as-truth = { $value }，即 { $truth }
state-live = 活的
state-dead = 死的
count-correct = 你的计数是对的：{ $count }。
count-with-itself = 你的计数是整个 3x3 窗口之和：{ $count }。
count-has-itself = 你的计数包含了格子本身：{ $count }。
count-stopped = 你的计数提前停止了，这不影响结果：{ $count }。
count-wrong = 你的计数错了：{ $count }。
count-wrong-with-itself = 3x3 窗口里有 { $n } 个活细胞，但 { $count }。
fault-no-turn = 你的规则没有用到这个格子上。
fault-no-rule = 处理这个格子时，没有执行到第 { $line } 行对 `{ $count }` 的判断。
fault-missed = 处理它时没有读取活邻居 { $cell }。
fault-wrapped = 代码读取了 `{ $read }`，而负数下标是从另一端数起的。
fault-not-a-neighbour = 代码读取了 `{ $read }`，它不是邻居。
fault-twice = 邻居 { $cell } 被读取了不止一次。
fault-itself = 格子本身被当成邻居读取了。
fault-carried = 计数是从前面格子留下的 { $start } 开始的。
fault-changed = 邻居 { $cell } 原本是{ $state }，读取时的值却是 { $value }。
fault-miscounted = 邻居 { $cell } 原本是{ $state }，现在的值是 { $value }，给计数加了 { $added }。
fault-early = 邻居还没数完，规则就对它生效了。
fault-needless-marker = 这个格子应该仍然是{ $state }。
fault-shared-rows = `{ $name }` 有好几行其实是同一个列表。
fault-decoded = 规则执行完后，格子的值是 { $from }。后面的一行把它设成了 { $to }。
fault-decoded-from = 规则把 { $from } 写进了 `{ $place }`。后面的一行把格子设成了 { $to }。
fault-undecoded = 规则执行完后，格子的值是 { $marker }，之后再没有代码改动它。
fault-elsewhere = 结果写进了 `{ $name }`，没有写回调用方的面板。
fault-rebound = 变量 `{ $name }` 指向了另一个数组，这不会改变调用方的面板。
fault-by-value = `{ $name }` 只是调用方面板的副本。
fault-returned = 函数返回了一个面板，但判题只看传入的那个。
fault-untouched = 没有任何一行改动调用方的面板。
label-no-iterations = 执行了 0 次
label-iterations = { $name } 依次为 { $values }
label-length = 长度是 { $length }
label-wrote = { $place } 变成 { $value }
label-was-until = 执行这行代码之前，{ $cell } 是 { $was }
label-live-too = 活细胞也会被写成 { $marker }
label-dead-too = 死细胞也会被写成 { $marker }
label-shares-rows = `{ $name }` 和面板共用同一批格子
label-reuses = 这个循环又用了 `{ $name }` 这个名字
label-ran = 执行了这一句
label-last-reset = 这一句是在前面的格子之前执行的，之后再没执行过
label-outlives = 调用会改动 `{ $name }`，而它在调用结束后仍然存在
label-is-copy = `{ $name }` 只是副本，改动它不会改变面板
label-no-effect = 这是比较，不会改变任何东西
label-not-reached = 没有执行到
label-storage = 额外空间是在这里分配的
label-recursion = 每个尚未返回的调用都占用栈空间
label-defined-later = `{ $name }` 在这里才定义，晚于使用
label-still-running = 仍在运行
label-called-with = 函数得到的参数是 { $values }
label-past-the-end = { $place } 超出了这一行的末尾，这一行的长度原本是 { $length }
note-reads-as = 它的结合方式是 { $condition }
note-below-zero = `{ $code }` 小于零了。它是无符号数，所以变成了 { $value }。

## 错误类型，每种一句话

mistake = 错误类型：{ $id }。
mistake-likely = 可能的错误类型：{ $id }。
example = 它会让 { $board } 出错。
side-top = 上边
side-bottom = 下边
side-left = 左边
side-right = 右边
shape-wide = 列数多于行数
shape-tall = 行数多于列数
shape-oblong = 不是正方形
shape-one-row = 只有一行
shape-one-column = 只有一列
offsets-missed = 漏数了 { $offsets }
offsets-sometimes = 在有些面板上漏数了 { $offsets }
offsets-doubly = 把 { $offsets } 数了两次
outcome-dies = 活细胞在 { $counts } 个时死亡
outcome-survives = 活细胞在 { $counts } 个时存活
outcome-born = 死细胞在 { $counts } 个时复活
outcome-stays-dead = 死细胞在 { $counts } 个时没有复活

keeps-state = 同一个面板的结果受到之前调用的影响。
board-unchanged = 传入的面板在调用前后完全一样。
assumes-square = 有些面板{ $shapes }时会出错，而正方形的面板不会这样错。
thin-board = 有些面板{ $shapes }时会出错，而更大的面板不会这样错。
not-decoded = 调用结束后，格子里可能留有 { $values } 这样的值。
not-decoded-booleans = 调用结束后，格子里是布尔值，而不是数字 1 和 0。
shared-rows = 写入一行，其他行也跟着变了。
count-not-reset = 计数是接着前面格子留下的值往上加的。
reads-updated-cells = 邻居是按新状态数的。
missing-mask = 带标记的邻居没有按原来的状态计数。
wrong-neighbours = 按 (行,列) 偏移量来说，代码{ $offsets }。
counts-itself = 活细胞自身的状态改变了它的计数。
decides-too-early = 邻居还没数完，就执行了规则。
wrong-rule = 按活邻居的个数来说，{ $outcomes }。
wrong-decode = 最后一遍之后，有格子的状态是错的。
wraps-around = 边上的格子把面板另一侧的格子也数了进去。
skips-border = 边上有些格子没有执行规则。
edge-miscount = 计数是否正确，取决于格子所在的位置。
edge-miscount-likely = 靠近边缘的一些格子会出错，而内部的格子不会这样错。
out-of-bounds = 下标越界，程序崩溃。

## `life show` 与 `life compare`

no-such-solution = 没有名为 `{ $name }` 的解法；是不是想找 `{ $nearest }`？`{ LIFE() } list` 会列出全部解法
only-in-rust = `{ $name }` 只有 Rust 版本，请去掉 --lang。{ $language } 版本有 { $ladder }
cannot-be-pasted = `{ $name }` 由多个文件和 crate 组成，无法粘贴到力扣。`{ LIFE() } show bit-parallel` 是同一思路的单文件版本
compare-bad-density = 应当是 0 到 1 之间的小数，例如 0.05
compare-density-needs-size = --density 只影响随机生成的面板，你给的面板会原样使用；请加上 --size，或者去掉其中一个
compare-key = “纳秒/格”是各轮的中位数，± 是四分位距的一半。“速度”以 { $baseline } 为基准。“字节”是堆内存峰值，不含面板本身。
compare-board = 面板 { $board }
compare-solution = 解法
compare-time = 时间
compare-space = 空间
compare-per-cell = 纳秒/格
compare-speed = 速度
compare-bytes = 字节
compare-gaps = n/a：在这个面板上出错，或者耗时太长。
compare-generations = 每轮计算的代数：{ $counts }
compare-fastest = 最快：{ $winner }
compare-fastest-in-place = O(1) 空间中最快：{ $winner }
compare-level = { $names }，不相上下
compare-ties = 差距在误差范围内：{ $ties }
compare-busy = 注意：各轮之间通常相差 ±{ $spread }，说明机器太忙，分不出相近解法的快慢。请停掉其他任务后再测一次。
compare-other-language = { $file } 是用 { $language } 写的，上面的内置解法却是 { $other }，所以速度差距主要来自语言。要和 { $language } 的解法比较，请运行：
plot-title = 每个格子的耗时（越低越快）
plot-boards = 面板
plot-times = 纳秒/格
plot-empty = 没有任何计时结果，无图可画

## `life explain`

explain-title = { $name }，面板 { $rows } 行 { $cols } 列
explain-window-sum = 格子的第 0 位是现在，第 1 位是下一代。求和时包含格子自己。
explain-neighbour-bitmask = 格子的第 0 位是现在，第 1 位是下一代。求和时不含格子自己。
explain-sentinel = 将死亡的格子标记为 -1，将复活的标记为 2。1 和 -1 都算活细胞。
explain-copy-buffer = 原面板只读不写，每个结果都写进另一个面板。
explain-row-buffer = 每一行都直接覆盖，但先把旧值存进 `above`，留给下一行用。
explain-before-row = 覆盖第 { $row } 行之前，第 { $first }..={ $last } 列
explain-columns = 三列之和减去自己：{ $terms } = { $sum }
explain-not-drawn = `{ $name }` 没有网页和插图；去掉 --html 和 --svg 可以看文字版
explain-too-large-to-record = 回放你的代码时，网页最多显示 { $most } 个格子，而这个面板有 { $cells } 个
explain-naive = 每算出一个结果就立刻覆盖格子。`!` 表示这个邻居已经被改过。
explain-no-cells = 这个面板没有格子，所以保持不变。
explain-board = 面板
explain-first-pass = 第一遍
explain-heading = 格子    存的值         读到的值    （点表示在界外，或没有读）
explain-window = 行 { $rows }，列 { $cols }：和 = { $sum }
explain-if-live = 活细胞：{ $sum } == 2 || { $sum } == 3
explain-if-dead = 死细胞：{ $sum } == 3
explain-condition = { $condition } 为 { $value }
explain-in-copy = { $change }，写在另一个面板里
explain-first-misread = 第一次读到被改过的邻居：{ $cell } 原本是 { $was }，现在已经是 { $is } 了。
explain-sum = 和为 { $sum }。
explain-in-short = 第一遍（概要）
explain-one-cell = 想细看某个格子，可以加上 --cell，例如：--cell { $row },{ $col }
explain-between = 第一遍之后
explain-between-bits = 第一遍之后（二进制）
explain-second-pass = 第二遍：{ $code }
explain-copied-back = 把另一个面板复制回来
explain-result = 结果
explain-naive-lucky = 这次碰巧是对的。再试试：{ LIFE() } explain "[[1,1,1]]" --naive
explain-naive-should-be = 这个结果是错的，正确的应当是
explain-naive-wrong = 结果是错的。

## `life check --watch`

keys = h 提示   r 回放   i 原地检查：{ $state }   q 退出
keys-back = h 下一条提示   r 回放   v 判题结果   q 退出
keys-on = 开
keys-off = 关
keys-more = 下面还有 { $n } 行，用方向键滚动
judging = 正在判题：{ $file } ……
measuring-space = 正在测量空间……
finding-the-cause = 正在查找原因……
no-replay = 没有可以回放的内容：只有代码答错，而且能够跟踪时，才有回放。
keys-plain = h 提示   r 回放   q 退出

## Text that is not a board.

read-at = 第 { $line } 行第 { $column } 列：{ $cause }
pattern-out-of-memory = 内存不够，放不下这个图案
error-because = { $what }：{ $why }

## Finding a board, and writing results

error-label = 错误：
error-line = { $label }{ $error }
no-board-given = 没有指定面板，这里用 example1；写 `-` 可从标准输入读取
paste-a-board = 请粘贴面板，然后依次按回车和 Ctrl-D
standard-input = 标准输入
the-literal = 命令行中的面板
board-is-a-folder = { $folder } 是文件夹，不是面板；请指定其中的一个文件
no-such-file = 找不到文件 { $name }
no-such-board = 没有名为 `{ $name }` 的文件或内置面板；你要找的是 `{ $nearest }` 吗？
gzip-damaged = gzip 数据已损坏：{ $error }
pattern-not-streamed = { $file } 是图案文件，而只有网格才能流式处理
try-infinite = { $error }；可以改用 `{ LIFE() } run --infinite`，它只保存活细胞
cannot-print = 无法写入标准输出
no-folder-to-write-in = 无法写入 { $file }：它所在的文件夹不存在
not-ours-to-replace = { $file } 已存在，而且不是 `life` 生成的，所以没有覆盖；请换一个文件名
wrote-file = 已写入 { $file }

## `life run`

run-frame = 第 { $generation } 代，活细胞 { $population } 个；按 Ctrl-C 停止
run-memory-limit = --infinite 用到 { $used } MiB 内存时停止，上限是 { $limit } MiB
run-progress = 第 { $n } 代
run-needs-a-terminal = --animate 只能在终端里用；去掉它就会打印最后一代
run-border-mattered = 面板的死边界影响了这个图案的演化；可用 --pad N 或 --infinite 给它留出空间
run-torus-conflict = { $file }：它的规则要求环面，不能与 -s、--pad 或 --infinite 同用
run-joins-edges = 这个文件用 `:P` 声明了死边界，--wrap 会把对边连起来
run-drops-edges = 这个文件用 `:P` 声明了边界，--infinite 会忽略它
run-box = 第 { $generation } 代：活细胞 { $population } 个，外接矩形为 { $rows } { $cols }，左上角在第 { $top } 行第 { $left } 列
run-one-row = 1 行
run-rows = { $n } 行
run-one-column = 1 列
run-columns = { $n } 列
run-past-the-window = 窗口里显示不下；要保存结果，请加上 `--format rle > result.rle`
run-try-rle = { $error }；用 `--format rle` 可以输出
run-as-rle = { $error }，所以改用 RLE 输出

## Arguments and progress of `life compare`, `life explain` and `life check`

compare-share-live = 活细胞占 { $percent }%
compare-sparse = 稀疏
compare-yours = 自选
compare-unknown-space = 未知
compare-checking = 正在核对各解法的结果是否一致
compare-timing = 正在测 { $name }，面板 { $board }
compare-disagrees =
    在下面这个面板上，{ $name } 的结果与其他解法不一致：
    { $board }
list-semicolon = ；
compare-bad-size = 应为大于 0 的行数和列数，如 100x200
compare-debug-build = 这是 debug 构建，计时没有多少参考价值；请用 --release 构建
compare-lacks-simd = 这台机器不支持 { $level }；去掉 --simd 就会自动选用最好的指令集
compare-code-for-board = { $file } 是代码，不是面板；要给它计时，请在前面加上 --with
compare-no-cells = 这个面板没有格子，算不出每格耗时
explain-bad-cell = 应为行号和列号，如 2,1
explain-cell-outside = --cell { $cell } 超出了这个 { $size } 的面板；行号和列号都从 0 开始
explain-too-large-to-draw = 网页和插图只能显示 1 到 { $most } 个格子，而这个面板有 { $cells } 个
explain-same-file = --html 和 --svg 指定了同一个文件
explain-no-trace = `{ $name }` 没有逐格演示，讲解见 docs/zh/approaches.md。可以演示的解法有：{ $traced }
check-bad-seconds = 应为 0.01 到 86400 之间的秒数

## `life list`

list-extra-space = 额外空间
list-simd =
    simd 连算多代时需要 O(mn) 个比特；只算一代时需要 O(n)，
    面板不超过 1024 列的话只有几百字节。

## The trace and the figure of `life explain`. The labels of the figure go into XML as they are.

explain-change = { $rule }：{ $before } -> { $after }
figure-decide = 判定
figure-both-bits = 两个比特
figure-bits-caption = 左边一位是下一代，右边一位是当前状态。
figure-markers = 标记值
figure-mark = 标记
figure-markers-caption = -1 表示即将死亡，2 表示即将诞生。
figure-second-board = 第二个面板
figure-copy = 复制
figure-copy-caption = 第一个面板只读不写。
figure-overwritten = 直接覆盖
figure-naive-caption = 后面的格子读到了已被改写的邻居。
figure-should-be = 正确结果
figure-after = 下一代
figure-before = 当前
