package judge

import "testing"

func TestReportsLeadToTheFault(t *testing.T) {
	checkReports(t, Options{Run: confined}, []reportCase{
		{
			name:   "a stop at height 1",
			source: "dfs.cpp",
			edits:  []edit{{"== 2 && w)", "== 2 && h > 1)"}},
			says:   `^Malformed output: (?s:.*)A guess: .*height of 1`,
		},
		{
			name:   "a count on top",
			source: "dfs.cpp",
			edits:  []edit{{"int main() {", `int main() { int n; scanf("%d", &n);`}},
			says:   `A guess: .*input has no count`,
		},
		{
			name:   "sizes of one digit",
			source: "dfs.cpp",
			edits:  []edit{{`"%d %d", &w`, `"%1d %1d", &w`}},
			says:   `boards with a side of 10 to 20(?s:.*)a size as one digit`,
		},
		{
			name:   "a constant",
			source: "dfs.cpp",
			edits:  []edit{{"dfs(sr, sc, 0, -1);", ""}},
			says:   `It fails 32 of 32 square boards that are won by one throw\.`,
		},
		{
			name:   "state between boards",
			source: "dfs.cpp",
			edits:  []edit{{"ans = 9999;", "static int boards; ans = ++boards == 3 ? 5 : 9999;"}},
			says:   `A guess: .*not be reset between boards`,
		},
		{
			name:   "two mistakes",
			source: "dfs.cpp",
			edits:  []edit{{"cnt >= 10", "cnt >= 9"}, {"      a[nr][nc] = 1;\n", ""}},
			says:   `A guess: Its routes may share one board(?s:.*)\nNext: `,
		},
		{
			name:   "an index of -1",
			source: "correct.py",
			edits:  []edit{{"0 <= ", "-1 <= "}},
			says:   `leaves the board, all of them at the left or the top\.`,
		},
		{
			name:   "a crash for a swapped size",
			source: "Main.java",
			edits:  []edit{{"new int[in.nextInt()][width]", "new int[width][in.nextInt()]"}},
			says:   `not square(?s:.*)may be swapped`,
		},
		{
			name:   "a stop on the block",
			source: "dfs.cpp",
			edits:  []edit{{"dfs(nr - dr[k], nc - dc[k]", "dfs(nr, nc"}},
			says:   `ine 28 takes the stone from .*, which is a block`,
			never:  `not-put-back`,
		},
		{
			name:   "a touching block",
			source: "Main.java",
			edits:  []edit{{"n > 1", "n > 0"}},
			says:   `believed in the route \w+. Throw 1 is illegal: line 21 .*, where it already is`,
		},
		{
			name:   "a missing throw",
			source: "pruned.py",
			edits:  []edit{{"ny > y + 1", "ny > y + 2"}},
			says:   `never throws down`,
			never:  `here before`,
		},
		{
			name:   "a miscount",
			source: "copying.py",
			edits: []edit{
				{"            best = min", "            count += 1\n            best = min"},
				{"dy, count + 1)", "dy, count)"},
			},
			says:  `Line 20 passes \d after \d throw.*\n    mine.py:20: (?s:.*)counted from 0`,
			never: `right route`,
		},
		{
			name:   "a fault after the search",
			source: "dfs.cpp",
			edits:  []edit{{"-1 : ans)", "-1 : ans + (ans == 7))"}},
			says:   `Your search follows the right route up to the winning throw\. So the fault may lie in .*\n\nNext: `,
		},
		{
			name:   "answers one too low",
			source: "dfs.cpp",
			edits:  []edit{{"-1 : ans)", "-1 : ans - (ans > 1))"}},
			says:   `^Wrong answer`,
			never:  `believed`,
		},
		{
			name:   "a limit of 11",
			source: "dfs.cpp",
			edits:  []edit{{"cnt >= 10", "cnt > 10"}},
			says:   `takes 11 throws, which is over the limit(?s:.*)S start, G goal(?s:.*)\(limit-11\)`,
			never:  `o stone`,
		},
		{
			name:   "a shallow copy",
			source: "copying.py",
			edits:  []edit{{"[row[:] for row in board]", "board[:]"}},
			says:   `\(blocks-not-put-back\)(?s:.*)mine.py:\d+: this looks like a shallow copy`,
		},
		{
			name:   "a shallow copy beside a second fault",
			source: "copying.py",
			edits: []edit{
				{"[row[:] for row in board]", "board.copy()"},
				{"dy, count + 1)", "dy, count + 1 + (count == 5))"},
			},
			says: `looks like a shallow copy`,
		},
		{
			name:   "a block not put back",
			source: "dfs.cpp",
			edits:  []edit{{"      a[nr][nc] = 1;\n", ""}, {" || cnt >= ans", ""}},
			says:   `branch (of the search )?broke`,
			never:  `never throws`,
		},
		{
			name:   "a maze",
			source: "maze.py",
			says:   `\(shared-board\).*A queue's positions each need their own board`,
		},
		{
			name:   "a cache on the cell and the count",
			source: "correct.py",
			edits: []edit{
				{"def fewest(rows, ", "import functools\n@functools.lru_cache(None)\ndef fewest("},
				{"fewest(rows, ", "fewest("},
				{"    throws = fewest(board, ", "    rows = board\n    fewest.cache_clear()\n    throws = fewest("},
			},
			says:  `\(memo-by-cell\)(?s:.*)returned at once.*here before with other blocks gone(?s:.*)before, .* now, `,
			never: `never throws`,
		},
		{
			name:   "a memo beside a second fault",
			source: "dfs.cpp",
			edits: []edit{
				{"cnt >= ans) return;", "cnt >= ans || vis[r][c][0]++) return;"},
				{"-1 : ans)", "-1 : ans + (ans == 7))"},
			},
			says:  `returned at once\. Your search was here before`,
			never: `never throws`,
		},
		{
			name:   "an index of -1 in a large array",
			source: "dfs.cpp",
			edits: []edit{
				{"int a[25][25];", "struct { int before[33], cells[33][33]; } all;\n#define a all.cells"},
				{"r >= 0 &&", "r >= -(w > 18) &&"},
				{"memset(a, 0, sizeof a);", "memset(a, 0, sizeof a); for (int &n : all.before) n = 3;"},
			},
			says: `mine.cpp:\d+: index -1 out of bounds`,
		},
	})
}
