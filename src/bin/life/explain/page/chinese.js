// Everything that the page says, in Chinese.

/** @type {Words} */
const CHINESE = {
  code: "zh-CN",
  tag: "zh",
  other: "English",
  labels: {
    title: "生命游戏：原地更新",
    approach: "解法",
    naive: "直接覆盖（错误）",
    board: "面板",
    side: "另一块面板",
    shouldBe: "正确结果",
    zoom: "放大的 3×3 窗口",
    source: "源码",
    code: "源码的语言",
    passBack: "« 一遍",
    cellBack: "‹ 一格",
    back: "← 上一步",
    play: "播放",
    pause: "暂停",
    forward: "下一步 →",
    cellForward: "一格 ›",
    passForward: "一遍 »",
    scrub: "进度",
    firstWrong: "第一个错格",
    crash: "崩溃的位置",
    previous: "上一代",
    again: "下一代",
    result: "结果",
    copy: "复制",
    copied: "已复制 ✓",
    selected: "已选中",
    yourBoard: "换成你的面板",
    load: "载入",
    help: "点击格子可切换死活。键盘：← → 单步，加 Shift 走一格，[ ] 走一遍，空格播放，回车按下按钮。用 Tab 进入面板后，方向键移动，回车切换。",
    rules: "规则（所有格子同时更新）",
    underpopulation: "活细胞的活邻居少于 2 个，死亡。",
    survival: "活细胞有 2 个或 3 个活邻居，存活。",
    overcrowding: "活细胞的活邻居多于 3 个，死亡。",
    birth: "死细胞恰有 3 个活邻居，复活；否则仍是死细胞。",
    start: "准备",
    count: "第一遍：读",
    write: "第一遍：写",
    finish: "第二遍",
    yourRead: "你的代码：读",
    yourWrite: "你的代码：写",
    yourDecision: "你的代码：判断",
    yourFault: "错在这里",
    done: "结果",
    live: "活",
    dead: "死",
    staysDead: "仍是死细胞",
    dies: "死亡",
    isBorn: "复活",
    survives: "存活",
    bitDot: "未来位是 1",
    markerDot: "带有标记值",
  },
  ideas: {
    "window-sum": "每个格子右边一位是现在，左边一位是未来。求和范围是整个 3×3 窗口。",
    "neighbour-bitmask": "每个格子右边一位是现在，左边一位是未来。求和范围是周围八个邻居。",
    sentinel: "要改变状态的格子先写上标记值，从标记既能看出过去，也能看出未来。",
    "copy-buffer": "原面板只读不写，结果写进第二块面板，需要 O(mn) 的额外空间。",
    naive: "算出一个格子就立刻覆盖，后面的格子于是数到了已经变过的邻居。",
  },

  join: (...sentences) => sentences.join(""),
  speed: (times) => `速度 ${times}×`,
  generation: (generation) => `第 ${generation} 代`,

  start: "请点“下一步”或“播放”。",
  windowSum: (at, terms, subtraction) =>
    `把 ${at} 的窗口里的“现在”位相加：${terms}。减去它自己，就是活邻居的个数：${subtraction}。`,
  count: (at, terms) => `把 ${at} 的邻居相加：${terms}。`,
  misread: (at, terms, right) =>
    `把 ${at} 的邻居相加：${terms}，可是标 ! 的邻居已经被覆盖了。按原来的面板应该数到 ${right} 个。`,
  fate(at, neighbours, rule) {
    const count = `有 ${neighbours} 个活邻居`;
    return {
      underpopulation: `${at} 是活细胞，${count}，少于 2 个，按规则 1 死亡。`,
      survival: `${at} 是活细胞，${count}，按规则 2 存活。`,
      overcrowding: `${at} 是活细胞，${count}，多于 3 个，按规则 3 死亡。`,
      birth: `${at} 是死细胞，恰好${count}，按规则 4 复活。`,
      noBirth: `${at} 是死细胞，${count}；规则 4 要求恰好 3 个，所以它仍是死细胞。`,
    }[rule];
  },
  inTruth: (fate) => `正确的应是：${fate}`,
  setBit: (change) => `把“未来”位设为 1：${change}。`,
  leaveBit: (bits) => `不必写入：“未来”位保持 0，两位合起来是 ${bits}。`,
  mark: (change) => `写上标记：${change}。`,
  overwrite: (change) => `旧状态被覆盖：${change}。`,
  keep: (value) => `它的值仍是 ${value}。`,
  intoCopy: (value) => `把 ${value} 写进第二块面板。`,
  wrongWrite: (count, value) => `写错了：代码数到 ${count} 个，于是写入 ${value}。`,
  luckyWrite: (count) => `代码数到的是 ${count} 个，只是碰巧结果相同。`,
  shift: (at, change) => `右移一位，${at} 丢掉现在，留下未来：${change}。`,
  unmark: (at, change) => `${at} 的值大于 0 才是活细胞：${change}。`,
  done: "现在每个格子里都是下一代的状态。",
  lucky: "这块面板碰巧算对了，试试 [[1,1,1]]。",
  wrong: (cells, first) =>
    `结果不对：标 ✗ 的 ${cells} 个格子算错了，第一个是 ${first}。旁边是正确的面板。`,

  recorded: "这是你的代码在这块面板上运行的记录。",
  notTraced: "这份代码无法跟踪。",
  suspect: (at) => `最先出错的格子是 ${at}，已标上 ✗。`,
  read: (line, target, value) => `第 ${line} 行从 ${target} 读到 ${value}。`,
  wrote: (line, target, value) => `第 ${line} 行把 ${value} 写入 ${target}。`,
  changed: (old, line) => `它原本是 ${old}，被第 ${line} 行改掉了。`,
  noNeighbour: (at) => `它不是 ${at} 的邻居。`,
  counts: ({ cell, counted, expected, includesItself }) =>
    `${nameOf(cell)}：你数到 ${counted}，应为 ${expected}${includesItself ? "（含自身）" : ""}`,
  crashes: "这次调用以崩溃结束。",
  wrongShape: "原来的面板没有这个格子。",
  moved: (at) => `之前的 ✗ 标在 ${at}，那是最先出错的地方。`,

  notLoaded: "这段文字还没有载入。",
  restarted: "已从刚才显示的面板重新开始。用浏览器的后退可以撤销。",
  wentOnRight: "刚才的结果是错的，所以这一代从正确的面板开始。",
  onlyRecorded:
    "你的代码只在这块面板上记录过。要换面板，请选一种内置解法，或重新运行 life explain BOARD --with FILE --html PAGE。",
  lastGeneration: (most) => `本页最多算到第 ${most} 代。`,
  longAddress: "网址太长，已忽略。",
  badAddress: (name, value) => `网址里的 ${name}=“${value}”无法使用，已忽略。`,
  problem(problem) {
    switch (problem.kind) {
      case "cell":
        return `第 ${problem.row} 行第 ${problem.col} 列（从 0 数起）是“${problem.found}”，但格子只能是 0 或 1。`;
      case "ragged":
        return `第 ${problem.row} 行和第 0 行的长度不同。`;
      case "large":
        return `本页最多显示 ${MOST_CELLS} 个格子。`;
      case "empty":
        return "这块面板没有格子可以显示。";
      case "foreign":
        return `这是 ${problem.format} 格式，本页不读取。请存成文件，再运行 life explain FILE --html PAGE。`;
      case "name":
        return `没有叫这个名字的内置面板。可用的有：${problem.names.join("、")}。`;
      case "syntax":
        return `${this.causes[problem.cause]}正确的写法如 [[0,1],[1,1]]。`;
    }
  },
  causes: {
    brackets: "括号不配对，或者嵌套太深。",
    rowBrackets: "每一行都要有自己的括号，外面再套一层。",
    comma: "少了一个逗号。",
    outside: "面板的括号前面还有格子。",
    after: "面板后面紧跟着别的文字。",
    second: "面板后面还有格子，一次只能给一块面板。",
    coordinates: "这是一组坐标。",
    noRow: "没有找到任何一行格子。",
    title: "开头有一行既像标题又像格子，请改正或删掉。",
    gap: "空行、注释或分隔线把面板断开了。",
    rowNumber: "行号不连续。",
  },
};
