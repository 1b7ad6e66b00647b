package judge

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/validate"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
)

// edited returns a file of testdata after the given edits, which are pairs of old and new text.
func edited(t *testing.T, name string, edits ...string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	code := string(text)
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(code, edits[i]) {
			t.Fatalf("%s has no %q", name, edits[i])
		}
		code = strings.ReplaceAll(code, edits[i], edits[i+1])
	}
	return code
}

// buildAll compiles each row's source and edits into one program, whose argument picks the row.
func buildAll(t *testing.T, rows [][]string) string {
	boardtest.Need(t, "g++")
	code, cases := "#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <deque>\n", ""
	for i, row := range rows {
		code += fmt.Sprintf("namespace row%d {\n%s}\n", i, strings.Replace(edited(t, row[1]+".cpp", row[2:]...), "int main", "void run", 1))
		cases += fmt.Sprintf("case %d: row%[1]d::run(); break;\n", i)
	}
	program := filepath.Join(t.TempDir(), "program.exe")
	cmd := exec.Command("g++", "-O1", "-w", "-x", "c++", "-o", program, "-")
	cmd.Stdin = strings.NewReader(code + "int main(int, char **args) { switch (atoi(args[1])) {" + cases + "} }")
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

// reportOn judges with the given options, and a minute for each time that they leave out.
func reportOn(t *testing.T, o Options) *report.Report {
	o.Budget, o.Run.TimeLimit = cmp.Or(o.Budget, time.Minute), cmp.Or(o.Run.TimeLimit, time.Minute)
	o.Explain.Seed, o.Explain.Jobs, o.Run.MemoryLimit, o.Explain.Progress = 1, 2, 400<<20, func(string) {}
	o.Explain.Depth = explain.Everything
	report, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	if violations, _ := validate.File(strings.NewReader(report.Input)); report.Input != "" && len(violations) > 0 {
		t.Errorf("the input is not valid: %v", violations)
	}
	return report
}

const (
	loop    = "  for (int k = 0; k < 4; k++) {\n"
	descend = "dfs(nr - dr[k], nc - dc[k], cnt + 1, k);"
	turn    = "  int best = 100;\n"
)

// Each row is the mistake that must be named, a source, and edits to it.
var slips = [][]string{
	{"swapped-size", "dfs", "&w, &h", "&h, &w"},
	{"swapped-size", "dfs", "r < h && c >= 0 && c < w", "r < w && c >= 0 && c < h"},
	{"limit-9", "framed", "turn > 10", "turn >= 10"},
	{"limit-11", "dfs", "cnt >= 10", "cnt > 10"},
	{"no-limit", "dfs", "cnt >= 10 || ", ""},
	{"blocks-never-vanish", "dfs", "      a[nr][nc] = 0;\n", ""},
	{"blocks-not-put-back", "dfs", "      a[nr][nc] = 1;\n", ""},
	{"blocks-not-put-back", "framed", "field[py + my[d]][px + mx[d]] = 1;", ""},
	{"touching-block", "dfs", "if (in(nr, nc) && a[nr][nc] == 1) continue;", ""},
	{"edge-stops-stone", "dfs", "if (!in(nr, nc)) continue;", "if (!in(nr, nc)) { if (nr - dr[k] != r || nc - dc[k] != c) " + descend + " continue; }"},
	{"edge-stops-stone", "framed", "field[i][j] = -1", "field[i][j] = 4", "next == -1) break;", "next == 4) { if (px != x || py != y) { int t = solve(px, py, turn + 1); if (t < best) best = t; } break; }"},
	{"stop-on-goal", "framed", "if (next == 3) return turn;", "if (next == 1 && px == gx && py == gy) return turn;"},
	{"start-not-ice", "dfs", "a[sr][sc] = 0;", ""},
	{"start-not-ice", "dfs", "a[sr][sc] = 0;", "", "if (a[nr][nc] == 1) {", "{ int old = a[nr][nc];", "a[nr][nc] = 1;", "a[nr][nc] = old;"},
	{"start-not-ice", "dfs", "a[sr][sc] = 0;", "", "if (a[nr][nc] == 1) {", "{"},
	{"never-same-way", "dfs", loop, loop + "if (k == prev) continue;"},
	{"never-straight-back", "dfs", loop, loop + "if (prev >= 0 && k == (prev + 2) % 4) continue;"},
	{"always-turn", "dfs", loop, loop + "if (prev >= 0 && k % 2 == prev % 2) continue;"},
	{"visited-cells", "bfs"},
	{"visited-cells", "dfs", loop, "if (vis[r][c][0]) return; vis[r][c][0] = 1;" + loop},
	{"visited-cells", "dfs", loop, "if (vis[r][c][0] && vis[r][c][0] <= cnt + 1) return; vis[r][c][0] = cnt + 1;" + loop},
	{"visited-cells", "dfs", descend, "int &v = vis[nr - dr[k]][nc - dc[k]][0]; if (!v) { v = 1; " + descend + " v = 0; }"},
	{"visited-directions", "bfs", "seen[s.y][s.x][0]", "seen[s.y][s.x][d]", "seen[first.y][first.x][0] = true;", ""},
	{"visited-directions", "dfs", loop, loop + "if (vis[r][c][k]) continue; vis[r][c][k] = 1;"},
	{"visited-directions", "dfs", descend, "if (!vis[r][c][k]) { vis[r][c][k] = 1; " + descend + " vis[r][c][k] = 0; }"},
	{"visited-directions", "dfs", loop, "if (prev >= 0) { int &v = vis[r][c][prev]; if (v && v <= cnt) return; v = cnt; }" + loop},
	{"first-route", "framed", "if (t < best) best = t;", "if (t < 100) return t;"},
	{"first-route", "dfs", "cnt >= ans", "ans != 9999"},
	{"first-route", "dfs", " || cnt >= ans", "", "if (cnt + 1 < ans) ", ""},
	{"hammering", "framed", turn, turn + `if (x == gx || y == gy) {
		int sx = (gx > x) - (gx < x), sy = (gy > y) - (gy < y), t = turn;
		for (int i = x + sx, j = y + sy; i != gx || j != gy; i += sx, j += sy) t += field[j][i] == 1;
		if (field[y + sy][x + sx] != 1) return t > 10 ? 100 : t; }`},
	{"left-over-cells", "dfs", "memset(a, 0, sizeof a);", "", "r < h && c >= 0 && c < w", "r < 20 && c >= 0 && c < 20"},
	{"left-over-cells", "dfs", "memset(a, 0, sizeof a);", "", "if (!in(nr, nc)) continue;", "if (nr < 0 || nc < 0) continue;"},
	{"left-over-cells", "framed", "for (int i = 0; i < N; i++)", "static int boards; for (int i = boards++ ? N : 0; i < N; i++)"},
	{"best-not-reset", "dfs", "ans = 9999;", "", "h, ans;", "h, ans = 9999;"},
	{"small-arrays", "framed", "N = 22", "N = 21"},
	{"small-arrays", "framed", "N = 22", "N = 20"},
	{"small-arrays", "dfs", "a[25][25]", "a[25][16]"},
	{"no-minus-one", "dfs", "ans == 9999 ? -1 : ans", "ans"},

	// Mistakes that are not known must not be given a known one's name.
	{"", "dfs", "ans == 9999 ? -1 : ans", "ans == 9999 ? -1 : ans == 7 ? 8 : ans"},
	{"", "dfs", "k < 4", "k < 3"},
	{"", "dfs", "cnt >= 10", "cnt >= 7"},
	{"", "dfs", "ans = 9999;", "static int boards; ans = ++boards == 2 ? 5 : 9999;"},
}

func TestStudentsMistakesAreCaughtAndNamed(t *testing.T) {
	program := buildAll(t, slips)
	for i, slip := range slips {
		t.Run(slip[0]+" in "+slip[1], func(t *testing.T) {
			t.Parallel()
			report, named := reportOn(t, Options{Run: run.Options{TimeLimit: 5 * time.Second, Command: []string{program, fmt.Sprint(i)}}}), ""
			for _, m := range report.Mistakes {
				named += m.Name
			}
			if report.Verdict == trial.NoFault || named != slip[0] {
				t.Errorf("%q:\n%s", slip[2:], report.Text(false))
			}
		})
	}
}
