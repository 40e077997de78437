// A board larger than memory
//
// A row's future depends on three rows. So hold three: write the future of the middle one, forget
// the top one, and read the next. A dead row stands in before the first row and after the last.
//
//   above   . # .      forgotten next
//   row     . # .      --->  write  # # #
//   below   . # .      just read
//
// Time O(mn), space O(n), however many rows there are.

/**
 * @param {() => number[] | null} readRow
 * @param {(row: number[]) => void} writeRow
 */
function gameOfLifeStream(readRow, writeRow) {
    let row = readRow();
    if (row === null) {
        return;
    }
    const dead = new Array(row.length).fill(0);
    let above = dead;
    for (let below = readRow(); below !== null; below = readRow()) {
        writeRow(nextRow(above, row, below));
        [above, row] = [row, below];
    }
    // The input has ended, and the last row is still waiting.
    writeRow(nextRow(above, row, dead));
}

/**
 * The future of `row`, as a new array: the old one is needed once more.
 * @param {number[]} above
 * @param {number[]} row
 * @param {number[]} below
 */
function nextRow(above, row, below) {
    const columns = [0, ...row.map((cell, j) => above[j] + cell + below[j]), 0];
    return row.map((cell, j) => {
        const count = columns[j] + columns[j + 1] + columns[j + 2] - cell;
        const lives = count === 3 || (cell === 1 && count === 2);
        return lives ? 1 : 0;
    });
}
