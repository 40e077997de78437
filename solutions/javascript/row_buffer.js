// Row buffer
//
// Going down the board, the only lost cells that still matter are those of the row above. Keep an
// old copy of that one row, and everything else can be overwritten. Neighbouring windows share two
// of their three columns, so add up each column once.
//
//   above       0 1 0 1      saved before it was overwritten
//   row         0 0 1 1
//   below       1 1 1 0
//   columns   0 1 2 2 2 0    with a dead column at each end
//               `-+-'
//                 5          the window around the second cell
//
// Time O(mn), extra space O(n). This is the answer when cells have no spare bit.

/** @param {number[][]} board */
function gameOfLife(board) {
    const m = board.length, n = board[0].length;
    // Without `fill`, the cells would be `undefined`, and their sums NaN.
    const dead = new Array(n).fill(0);
    const columns = new Array(n + 2).fill(0);
    let above = dead;
    for (let i = 0; i < m; i++) {
        const row = board[i];
        const below = i + 1 < m ? board[i + 1] : dead;
        for (let j = 0; j < n; j++) {
            columns[j + 1] = above[j] + row[j] + below[j];
        }
        above = [...row]; // A copy, since `row` is about to change.
        for (let j = 0; j < n; j++) {
            const count = columns[j] + columns[j + 1] + columns[j + 2] - row[j];
            // `| 1` turns a live cell's count of 2 into 3, and `| 0` changes nothing.
            row[j] = (count | row[j]) === 3 ? 1 : 0;
        }
    }
}
