### 命令行帮助。英文就是 `commands/` 里的文档注释；键名的规则见 `commands/help.rs`。

help-usage = 用法：
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-examples = 示例：
help-default = 默认：
help-values = 可选：

help-any-help = 显示帮助
help-any-version = 显示版本
help-any-locale = 界面语言 [默认：LIFE_LOCALE，其次是系统语言]
help-any-json = 输出 JSON
help-any-board = 文件、`-`（标准输入）、"[[0,1],[1,1]]" 这样的字面量，或 example1、example2、block、blinker、glider、r-pentomino、acorn、diehard、gosper-gun 之一
help-any-task = 按哪道题来判 [默认：练习目录对应的题，或由函数名决定]
help-any-entry = 文件里有多个解法时选哪一个：名字，或从 1 开始的序号
help-any-threads = `simd` 最多使用几个线程 [默认：全部核心]

help-life = 练习、比较、弄懂力扣 289 题“生命游戏”
help-life-next =
    从这里开始：
      life start      练习：自己写一个解法，再用 `life check` 判题
      life explain    理解：逐格演示原地算法的位运算技巧
      life compare    比较：在本机实测每一种解法

    每个命令都有自己的帮助，例如 `life run --help`。
help-help = 显示本帮助，或某个命令的帮助

help-start = 创建练习目录，内含题目和初始代码
help-start-dir = 要创建的目录，绝不会覆盖其中的文件 [默认：life-practice 或 life-practice-TASK]
help-start-lang = 用哪种编程语言练习
help-start-task = 力扣原题，或某个进阶问题
help-start-next = 接下来写出你的解法，再用 `life check` 判题。

help-check = 判题：找出最小的出错用例，回放代码，指出错误类型，测量空间
help-check-paths = Rust、Java、Python、C++ 或 JavaScript 文件，或存放它们的目录 [默认：练习目录里的解法]
help-check-board = 只运行这一个面板，并显示代码打印的内容
help-check-watch = 每次保存后重新判题
help-check-in-place = 额外空间不是 O(1) 就算不通过
help-check-time-limit = 每次调用的时限（秒）[默认：2]
help-check-next = 代码以你的权限直接运行，这不是沙箱。卡住了？试试 `life hint`。

help-hint = 给一条提示：第 1 条点到为止，第 5 条（进阶问题是第 3 条）给出完整思路
help-hint-n = 第几条提示
help-hint-task = 哪道题 [默认：练习目录对应的题]
help-hint-next = 然后再用 `life check` 试一次。

help-explain = 逐格讲解一代的计算过程
help-explain-solution = window-sum、neighbour-bitmask、sentinel、copy-buffer 或 row-buffer
help-explain-cell = 只看这一个格子，行和列都从 0 开始
help-explain-naive = 演示边算边覆盖的错误写法
help-explain-with = 回放你自己的解法：哪一行读写了哪个格子
help-explain-html = 生成可交互的网页
help-explain-lang = 网页里的源码用哪种语言
help-explain-svg = 生成插图：更新前、两个二进制位、更新后
help-explain-next = 接下来自己写一遍：`life start`。

help-compare = 在本机实测各种解法的时间和内存
help-compare-solution = 测量这个解法，并与基准对比；可多次指定 [默认：全部]
help-compare-baseline = 以哪个解法或 --with 文件的速度为基准
help-compare-lang = 测量用这种语言写的解法
help-compare-size = 使用这个大小的随机面板（种子固定）；可多次指定
help-compare-density = 随机面板中活细胞的比例，0 到 1 [默认：0.5]
help-compare-generations = 计算多少代；慢的解法会少算几代
help-compare-simd = `simd` 使用的指令集 [默认：本机支持的最佳指令集]
help-compare-with = 给你自己的解法判题，并把它加进表格；可多次指定
help-compare-svg = 画出各个面板上每个格子的耗时
help-compare-next = 想看某一行对应的代码：`life show NAME`。

help-run = 让面板演化一代或多代
help-run-solution = 使用哪个解法，见 `life list` [默认：simd]
help-run-generations = 计算多少代；0 表示只转换格式；加 --animate 时默认为 100
help-run-format = 输出格式 [默认：与输入相同]
help-run-pad = 先在四周加上 N 圈死细胞
help-run-infinite = 使用无限大的面板，输出活细胞的外接矩形
help-run-wrap = 让面板上下相连、左右相连（环面）
help-run-stream = 计算网格的下一代，行数不限，内存里只保留三行
help-run-animate = 在终端里播放动画
help-run-next = 想看一代是怎么算出来的，试试 `life explain`。

help-list = 列出所有解法及其时间、空间复杂度
help-list-next = 接下来用 `life show window-sum` 读一读其中一个。

help-show = 输出某个解法的源码，可以直接粘贴到力扣
help-show-name = `life list` 里的名字；`naive`（错误写法）；或 `infinite`、`stream`、`wrap`
help-show-lang = 用哪种编程语言
help-show-next = 接下来用 `life explain` 看看位运算技巧是怎么起作用的。

help-completions = 输出 shell 的命令补全脚本
help-completions-shell = 哪一种 shell
help-completions-next = 把这一行写进 ~/.bashrc，以后就一直有效。
