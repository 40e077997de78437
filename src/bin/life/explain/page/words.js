// Everything that the page says, in English and in Chinese.

/** @typedef {{at: string, terms: string, neighbours: number, rule: string, before: string, after: string, result: number}} Facts */

const ENGLISH = {
  code: "en",
  other: "中文",
  /** @type {Record<string, string>} */
  labels: {
    title: "Game of Life, in place",
    approach: "Approach",
    naive: "naive (wrong)",
    board: "The board",
    copy: "The second board",
    source: "The real source",
    back: "← Back",
    forward: "Step →",
    play: "Play",
    pause: "Pause",
    scrub: "Position",
    yourBoard: "Your own board",
    load: "Load",
    again: "Next generation",
    help: "Click a cell to flip it, or paste a literal. Keys: ← and → step, Space plays; on the board, the arrows move and Enter flips.",
    start: "Ready",
    count: "First pass: read",
    write: "First pass: write",
    finish: "Second pass",
    done: "The next generation",
    live: "live",
    dead: "dead",
    staysDead: "stays dead",
    dies: "dies",
    isBorn: "is born",
    survives: "survives",
  },
  ideas: {
    "window-sum":
      "The right bit of each cell is its present, the left bit its future. The sum covers the whole 3×3 window.",
    "neighbour-bitmask":
      "The right bit of each cell is its present, the left bit its future. The sum covers the eight neighbours.",
    sentinel:
      "A cell that changes gets a marker, which tells both what it was and what it will be.",
    "copy-buffer":
      "The board is only read. Each answer goes into a second board, which costs O(mn) space.",
    naive:
      "Each answer overwrites its cell at once, so later cells count neighbours that have already changed.",
  },
  rules: {
    underpopulation: "dies of underpopulation",
    survival: "survives",
    overcrowding: "dies of overcrowding",
    birth: "is born",
    noBirth: "stays dead",
  },
  start: "Nothing has been decided yet: press Step or Play.",
  done: "Every cell now holds its next state.",
  lucky: "This board happens to come out right; try [[1,1,1]].",
  /** @param {number} cells */
  wrong: (cells) =>
    `The result is wrong in ${cells === 1 ? "the cell" : `the ${cells} cells`} marked ✗.`,
  /** @param {Facts} it */
  windowSum: (it) =>
    `The present bits in the window around ${it.at}, its own included, add up to ${it.terms}.`,
  /** @param {Facts} it */
  count: (it) => `The neighbours of ${it.at} add up to ${it.terms}.`,
  /** @param {Facts} it */
  misread: (it) =>
    `The neighbours of ${it.at} add up to ${it.terms}, but those marked ! have already changed.`,
  /** @param {Facts} it */
  write: (it) =>
    `Counting ${it.neighbours} live neighbour${it.neighbours === 1 ? "" : "s"}, ${it.at} ${it.rule}: ${it.before} → ${it.after}.`,
  /** @param {Facts} it */
  shift: (it) =>
    `The shift drops the present of ${it.at} and keeps its future: ${it.after} → 0${it.result}.`,
  /** @param {Facts} it */
  unmark: (it) => `Cell ${it.at} is live if its value is above 0: ${it.after} → ${it.result}.`,
  /** @param {Problem} problem */
  problem(problem) {
    switch (problem.kind) {
      case "cell":
        return `The cell at row ${problem.row}, column ${problem.col} is “${problem.found}”, but a cell is 0 or 1.`;
      case "ragged":
        return `Row ${problem.row} is not as long as row 0.`;
      case "large":
        return `This page draws at most ${MOST_CELLS} cells.`;
      case "empty":
        return "That board has no cells to show.";
      default:
        return "That is not a board. Check its brackets: one looks like [[0,1],[1,1]].";
    }
  },
};

/** @type {typeof ENGLISH} */
const CHINESE = {
  code: "zh-CN",
  other: "English",
  labels: {
    title: "生命游戏：原地更新",
    approach: "解法",
    naive: "直接覆盖（错误）",
    board: "面板",
    copy: "第二块面板",
    source: "源码",
    back: "← 上一步",
    forward: "下一步 →",
    play: "播放",
    pause: "暂停",
    scrub: "进度",
    yourBoard: "换成你的面板",
    load: "载入",
    again: "下一代",
    help: "点击格子可切换死活，也可以粘贴数组。键盘：← → 单步，空格播放；在面板上用方向键移动，回车切换。",
    start: "准备",
    count: "第一遍：读",
    write: "第一遍：写",
    finish: "第二遍",
    done: "下一代",
    live: "活",
    dead: "死",
    staysDead: "仍是死细胞",
    dies: "死去",
    isBorn: "复活",
    survives: "存活",
  },
  ideas: {
    "window-sum": "每个格子右边一位是现在，左边一位是未来。求和范围是整个 3×3 窗口。",
    "neighbour-bitmask": "每个格子右边一位是现在，左边一位是未来。求和范围是周围八个邻居。",
    sentinel: "要改变状态的格子先写上标记值，从标记既能看出过去，也能看出未来。",
    "copy-buffer": "原面板只读不写，结果写进第二块面板，需要 O(mn) 的额外空间。",
    naive: "算出一个格子就立刻覆盖，后面的格子于是数到了已经变过的邻居。",
  },
  rules: {
    underpopulation: "因孤单而死",
    survival: "继续存活",
    overcrowding: "因拥挤而死",
    birth: "复活",
    noBirth: "仍是死细胞",
  },
  start: "还没有处理任何格子，请点“下一步”或“播放”。",
  done: "现在每个格子里都是下一代的状态。",
  lucky: "这块面板碰巧算对了，试试 [[1,1,1]]。",
  wrong: (cells) => `结果不对：标 ✗ 的 ${cells} 个格子算错了。`,
  windowSum: (it) => `把 ${it.at} 的窗口里（含它自己）的“现在”位相加：${it.terms}。`,
  count: (it) => `把 ${it.at} 的邻居相加：${it.terms}。`,
  misread: (it) => `把 ${it.at} 的邻居相加：${it.terms}，可是标 ! 的邻居已经被改过了。`,
  write: (it) =>
    `${it.at} 数到 ${it.neighbours} 个活邻居，${it.rule}：${it.before} → ${it.after}。`,
  shift: (it) => `右移一位，${it.at} 丢掉现在，留下未来：${it.after} → 0${it.result}。`,
  unmark: (it) => `${it.at} 的值大于 0 才是活细胞：${it.after} → ${it.result}。`,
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
      default:
        return "无法识别这个数组，请检查括号。正确的写法如 [[0,1],[1,1]]。";
    }
  },
};
