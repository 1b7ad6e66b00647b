package judge

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
)

// buildAll compiles the mistaken programs into one, whose argument picks among them.
func buildAll(t *testing.T) string {
	boardtest.Need(t, "g++")
	code, cases := "#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <deque>\n", ""
	for i, c := range mistaken {
		text := strings.Replace(edited(t, c.source+".cpp", c.edits...), "int main", "void run", 1)
		code += fmt.Sprintf("namespace row%d {\n%s}\n", i, text)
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

const (
	loop    = "  for (int k = 0; k < 4; k++) {\n"
	descend = "dfs(nr - dr[k], nc - dc[k], cnt + 1, k);"
	turn    = "  int best = 100;\n"
)

// Each program is a right one with edits, and must get the mistake's name. Unknown mistakes must get none.
// Those whose form no model can predict must at least fail the right check.
var mistaken = []struct {
	mistake string
	source  string
	edits   []edit
}{
	{mistake: "swapped-size", source: "dfs", edits: []edit{{"&w, &h", "&h, &w"}}},
	{mistake: "swapped-size", source: "dfs", edits: []edit{{"r < h && c >= 0 && c < w", "r < w && c >= 0 && c < h"}}},
	{mistake: "limit-9", source: "framed", edits: []edit{{"turn > 10", "turn >= 10"}}},
	{mistake: "limit-11", source: "dfs", edits: []edit{{"cnt >= 10", "cnt > 10"}}},
	{mistake: "no-limit", source: "dfs", edits: []edit{{"cnt >= 10 || ", ""}}},
	{mistake: "blocks-never-vanish", source: "dfs", edits: []edit{{"      a[nr][nc] = 0;\n", ""}}},
	{mistake: "blocks-not-put-back", source: "dfs", edits: []edit{{"      a[nr][nc] = 1;\n", ""}}},
	{mistake: "blocks-not-put-back", source: "framed", edits: []edit{{"field[py + my[d]][px + mx[d]] = 1;", ""}}},
	{mistake: "touching-block", source: "dfs", edits: []edit{{"if (in(nr, nc) && a[nr][nc] == 1) continue;", ""}}},
	{
		mistake: "edge-stops-stone",
		source:  "dfs",
		edits: []edit{
			{
				"if (!in(nr, nc)) continue;",
				"if (!in(nr, nc)) { if (nr - dr[k] != r || nc - dc[k] != c) " + descend + " continue; }",
			},
		},
	},
	{
		mistake: "edge-stops-stone",
		source:  "framed",
		edits: []edit{
			{"field[i][j] = -1", "field[i][j] = 4"},
			{
				"next == -1) break;",
				"next == 4) { if (px != x || py != y) { " +
					"int t = solve(px, py, turn + 1); if (t < best) best = t; } break; }",
			},
		},
	},
	{
		mistake: "stop-on-goal",
		source:  "framed",
		edits:   []edit{{"if (next == 3) return turn;", "if (next == 1 && px == gx && py == gy) return turn;"}},
	},
	{mistake: "start-not-ice", source: "dfs", edits: []edit{{"a[sr][sc] = 0;", ""}}},
	{
		mistake: "start-not-ice",
		source:  "dfs",
		edits: []edit{
			{"a[sr][sc] = 0;", ""},
			{"if (a[nr][nc] == 1) {", "{ int old = a[nr][nc];"},
			{"a[nr][nc] = 1;", "a[nr][nc] = old;"},
		},
	},
	{mistake: "start-not-ice", source: "dfs", edits: []edit{{"a[sr][sc] = 0;", ""}, {"if (a[nr][nc] == 1) {", "{"}}},
	{mistake: "never-same-way", source: "dfs", edits: []edit{{loop, loop + "if (k == prev) continue;"}}},
	{
		mistake: "never-straight-back",
		source:  "dfs",
		edits:   []edit{{loop, loop + "if (prev >= 0 && k == (prev + 2) % 4) continue;"}},
	},
	{
		mistake: "always-turn",
		source:  "dfs",
		edits:   []edit{{loop, loop + "if (prev >= 0 && k % 2 == prev % 2) continue;"}},
	},
	{mistake: "visited-cells", source: "bfs"},
	{
		mistake: "visited-cells",
		source:  "dfs",
		edits:   []edit{{loop, "if (vis[r][c][0]) return; vis[r][c][0] = 1;" + loop}},
	},
	{
		mistake: "visited-cells",
		source:  "dfs",
		edits:   []edit{{loop, "if (vis[r][c][0] && vis[r][c][0] <= cnt + 1) return; vis[r][c][0] = cnt + 1;" + loop}},
	},
	{
		mistake: "visited-cells",
		source:  "dfs",
		edits:   []edit{{descend, "int &v = vis[nr - dr[k]][nc - dc[k]][0]; if (!v) { v = 1; " + descend + " v = 0; }"}},
	},
	{
		mistake: "visited-directions",
		source:  "bfs",
		edits:   []edit{{"seen[s.y][s.x][0]", "seen[s.y][s.x][d]"}, {"seen[first.y][first.x][0] = true;", ""}},
	},
	{
		mistake: "visited-directions",
		source:  "dfs",
		edits:   []edit{{loop, loop + "if (vis[r][c][k]) continue; vis[r][c][k] = 1;"}},
	},
	{
		mistake: "visited-directions",
		source:  "dfs",
		edits:   []edit{{descend, "if (!vis[r][c][k]) { vis[r][c][k] = 1; " + descend + " vis[r][c][k] = 0; }"}},
	},
	{
		mistake: "visited-directions",
		source:  "dfs",
		edits: []edit{
			{loop, "if (prev >= 0) { int &v = vis[r][c][prev]; if (v && v <= cnt) return; v = cnt; }" + loop},
		},
	},
	{mistake: "first-route", source: "framed", edits: []edit{{"if (t < best) best = t;", "if (t < 100) return t;"}}},
	{mistake: "first-route", source: "dfs", edits: []edit{{"cnt >= ans", "ans != 9999"}}},
	{mistake: "first-route", source: "dfs", edits: []edit{{" || cnt >= ans", ""}, {"if (cnt + 1 < ans) ", ""}}},
	{
		mistake: "hammering",
		source:  "framed",
		edits: []edit{
			{
				turn,
				turn + `if (x == gx || y == gy) {
		int sx = (gx > x) - (gx < x), sy = (gy > y) - (gy < y), t = turn;
		for (int i = x + sx, j = y + sy; i != gx || j != gy; i += sx, j += sy) t += field[j][i] == 1;
		if (field[y + sy][x + sx] != 1) return t > 10 ? 100 : t; }`,
			},
		},
	},
	{
		mistake: "left-over-cells",
		source:  "dfs",
		edits:   []edit{{"memset(a, 0, sizeof a);", ""}, {"r < h && c >= 0 && c < w", "r < 20 && c >= 0 && c < 20"}},
	},
	{
		mistake: "left-over-cells",
		source:  "dfs",
		edits: []edit{
			{"memset(a, 0, sizeof a);", ""},
			{"if (!in(nr, nc)) continue;", "if (nr < 0 || nc < 0) continue;"},
		},
	},
	{
		mistake: "left-over-cells",
		source:  "framed",
		edits: []edit{
			{"for (int i = 0; i < N; i++)", "static int boards; for (int i = boards++ ? N : 0; i < N; i++)"},
		},
	},
	{mistake: "best-not-reset", source: "dfs", edits: []edit{{"ans = 9999;", ""}, {"h, ans;", "h, ans = 9999;"}}},
	{mistake: "small-arrays", source: "framed", edits: []edit{{"N = 22", "N = 21"}}},
	{mistake: "small-arrays", source: "framed", edits: []edit{{"N = 22", "N = 20"}}},
	{mistake: "small-arrays", source: "dfs", edits: []edit{{"a[25][25]", "a[25][16]"}}},
	{mistake: "no-minus-one", source: "dfs", edits: []edit{{"ans == 9999 ? -1 : ans", "ans"}}},
	{mistake: "", source: "dfs", edits: []edit{{"ans == 9999 ? -1 : ans", "ans == 9999 ? -1 : ans == 7 ? 8 : ans"}}},
	{mistake: "", source: "dfs", edits: []edit{{"k < 4", "k < 3"}}},
	{mistake: "", source: "dfs", edits: []edit{{"cnt >= 10", "cnt >= 7"}}},
	{mistake: "", source: "dfs", edits: []edit{{"ans = 9999;", "static int boards; ans = ++boards == 2 ? 5 : 9999;"}}},
	{
		mistake: "memo-by-cell",
		source:  "dfs",
		edits: []edit{
			{
				loop,
				"static int seen[25][25][11]; if (!cnt) memset(seen, 0, sizeof seen); if (seen[r][c][cnt]++) return;" + loop,
			},
		},
	},
}

var unpredictable = map[string]string{"left-over-cells": "series", "small-arrays": "large"}

func TestStudentsMistakesAreCaughtAndNamed(t *testing.T) {
	program := buildAll(t)
	for i, c := range mistaken {
		t.Run(cmp.Or(c.mistake, "unknown")+" in "+c.source, func(t *testing.T) {
			t.Parallel()
			command := []string{program, fmt.Sprint(i)}
			r := reportOn(t, Options{Run: run.Options{TimeLimit: 5 * time.Second, Command: command}})
			named := ""
			for _, m := range r.Mistakes {
				named += m.Name
			}
			if wanted := unpredictable[c.mistake]; named == "" && r.FailedCheck != nil && r.FailedCheck.Name == wanted {
				return
			}
			if r.Verdict == trial.NoFault || named != c.mistake || !strings.Contains(r.Text(), "\nNext: ") {
				t.Errorf("%q:\n%s", c.edits, r.Text())
			}
		})
	}
}
