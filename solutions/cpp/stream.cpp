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

#include <algorithm>
#include <functional>
#include <vector>
using namespace std;

class Solution {
public:
    using Row = vector<int>;

    void gameOfLifeStream(function<Row()> readRow, function<void(const Row&)> writeRow) {
        Row row = readRow();
        if (row.empty()) {
            return;
        }
        const Row dead(row.size(), 0);
        Row above = dead;
        for (Row below = readRow(); !below.empty(); below = readRow()) {
            writeRow(nextRow(above, row, below));
            above = row;
            row = below;
        }
        // The input has ended, and the last row is still waiting.
        writeRow(nextRow(above, row, dead));
    }

private:
    // The future of `row`, as a new vector: the old one is needed once more.
    static Row nextRow(const Row& above, const Row& row, const Row& below) {
        const int n = row.size();
        Row next(n);
        for (int j = 0; j < n; j++) {
            int count = -row[j];  // The window includes the cell itself.
            for (int c = max(j - 1, 0); c < min(j + 2, n); c++) {
                count += above[c] + row[c] + below[c];
            }
            const bool lives = count == 3 || (row[j] == 1 && count == 2);
            next[j] = lives ? 1 : 0;
        }
        return next;
    }
};
