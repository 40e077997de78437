// Neighbour bitmask
//
// Two bits share each cell: bit 0 is the present and bit 1 the future. The count visits the eight
// neighbours by a table of offsets. Four of them have been decided already and may carry a future
// bit, which the mask `& 1` hides.
//
//    stored          & 1
//   11 10 01        1 0 1
//   10 () 01  --->  0 . 1      count = 3
//   00 00 00        0 0 0
//
// Time O(mn), extra space O(1). Choose it over `window-sum` if you want the condition to read
// like the problem statement.

const OFFSETS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/** @param {number[][]} board */
function gameOfLife(board) {
    const m = board.length, n = board[0].length;
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            let count = 0;
            for (const [di, dj] of OFFSETS) {
                const r = i + di, c = j + dj;
                // Outside the board, a bad column is `undefined` and a bad row throws.
                if (r >= 0 && r < m && c >= 0 && c < n) {
                    count += board[r][c] & 1;
                }
            }
            if (count === 3 || (board[i][j] === 1 && count === 2)) {
                board[i][j] |= 2;
            }
        }
    }
    for (const row of board) {
        for (let j = 0; j < n; j++) {
            row[j] >>= 1;
        }
    }
}
