// Sentinel values
//
// A cell that is about to change gets a marker that tells both what it was and what it will be.
// Later cells read the past out of the marker, and a second pass turns markers into 0 and 1.
//
//   stored   was    will be
//      0     dead   dead
//      1     live   live         was live:       cell is 1 or -1
//     -1     live   dead         will be live:   cell > 0
//      2     dead   live
//
// Time O(mn), extra space O(1). Choose it if bit operators slow you down at a whiteboard.

const DEAD = 0, LIVE = 1, DYING = -1, BORN = 2;

/** @param {number[][]} board */
function gameOfLife(board) {
    const m = board.length, n = board[0].length;
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            const count = liveNeighbours(board, i, j);
            if (board[i][j] === LIVE && (count < 2 || count > 3)) {
                board[i][j] = DYING;
            } else if (board[i][j] === DEAD && count === 3) {
                board[i][j] = BORN;
            }
        }
    }
    for (const row of board) {
        for (let j = 0; j < n; j++) {
            row[j] = row[j] > 0 ? LIVE : DEAD;
        }
    }
}

/**
 * How many of the cells around (i, j) were live before the pass began.
 * @param {number[][]} board
 * @param {number} i
 * @param {number} j
 */
function liveNeighbours(board, i, j) {
    const m = board.length, n = board[0].length;
    let count = 0;
    for (let r = Math.max(i - 1, 0); r < Math.min(i + 2, m); r++) {
        for (let c = Math.max(j - 1, 0); c < Math.min(j + 2, n); c++) {
            const wasLive = board[r][c] === LIVE || board[r][c] === DYING;
            if (wasLive && (r !== i || c !== j)) {
                count++;
            }
        }
    }
    return count;
}
