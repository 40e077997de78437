// An infinite board
//
// No array can hold the board, so keep only its live cells. Each tells its eight neighbours that
// it is there. A cell that hears nothing is dead next, and is never looked at.
//
//    live        counts
//   . . . .     1 2 2 1
//   . # # .     1 1 1 1      dead cells get counts too: that is where births come from
//   . . . .     1 2 2 1
//
// Time and space O(k) for k live cells, however far apart they are.

const OFFSETS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/**
 * @param {number[][]} live Each cell is [row, col].
 * @return {number[][]}
 */
function gameOfLifeInfinite(live) {
    // A key is a string. An array equals only itself, and bit operators keep just 32 bits.
    const wasLive = new Set(live.map(([i, j]) => `${i},${j}`));
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const [i, j] of live) {
        for (const [di, dj] of OFFSETS) {
            const key = `${i + di},${j + dj}`;
            counts.set(key, (counts.get(key) ?? 0) + 1);
        }
    }

    const next = [];
    for (const [key, count] of counts) {
        if (count === 3 || (count === 2 && wasLive.has(key))) {
            next.push(key.split(",").map(Number));
        }
    }
    return next;
}
