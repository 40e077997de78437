// A board that wraps around
//
// Opposite edges touch, so every cell has eight neighbours, and a remainder takes the place of the
// bounds check. The rest is the two-bit trick: bit 0 is the present and bit 1 the future.
//
//   X n . n
//   n n . n      the neighbours of the corner X
//   . . . .
//   n n . n
//
// Time O(mn), extra space O(1). The board needs three rows and three columns: on a smaller one,
// some cell would be counted twice.

const OFFSETS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/** @param {number[][]} board */
function gameOfLifeWrap(board) {
    const m = board.length, n = board[0].length;
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            let count = 0;
            for (const [di, dj] of OFFSETS) {
                // -1 % m is -1, so add m first.
                count += board[(i + di + m) % m][(j + dj + n) % n] & 1;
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
