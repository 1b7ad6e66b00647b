package suite

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/validate"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/mistake"
)

var made = sync.OnceValue(func() []File {
	files, _ := Make(context.Background(), 1, false, func(int) {})
	return files
})

func named(name string) File {
	return made()[slices.IndexFunc(made(), func(f File) bool { return f.Name[3:] == name })]
}

func TestTheSuiteCoversWhatItSays(t *testing.T) {
	for _, f := range slices.Concat(made(), Files(2, true)) {
		if distinct := slices.Compact(slices.Clone(f.Answers)); len(distinct) < min(2, len(f.Boards)) || distinct[0] == -1 && len(f.Boards) == 1 {
			t.Errorf("%s has only the answer %d", f.Name, distinct[0])
		}
		if violations, _ := validate.File(bytes.NewReader(grid.ContestFile(f.Boards))); len(violations) > 0 {
			t.Errorf("%s: %v", f.Name, violations)
		}
	}
	for _, m := range mistake.All() {
		if !slices.Contains(named(m.Name).Catches, m.Name) {
			t.Errorf("%s is not caught by its own file", m.Name)
		}
	}
	if got := slices.Compact(slices.Sorted(slices.Values(named("every-answer").Answers))); !slices.Equal(got, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}) {
		t.Errorf("the answers are %v", got)
	}
	var solver search.Solver
	for name, want := range map[string]int{"eleven": 11, "no-route": 0} {
		for _, g := range named(name).Boards[:len(named(name).Boards)-1] {
			if a := solver.Solve(&g, search.Request{}); a.Throws != want {
				t.Errorf("%s: %s takes %d throws", name, g.Sketch(), a.Throws)
			}
		}
	}
	firstThrows := map[byte]bool{}
	for _, g := range named("slowest").Boards[:4] {
		firstThrows[solver.Solve(&g, search.Request{}).Route[0]] = true
	}
	if len(firstThrows) != 4 {
		t.Errorf("the slow boards that are won begin only with %v", firstThrows)
	}
	if work := mistake.Work(&named("slowest").Boards[0], grid.ContestLimit, 500_000); work < 500_000 {
		t.Errorf("a slowest board takes only %d throws", work)
	}
}

func TestTheLightSuiteIsLightAndCatchesAll(t *testing.T) {
	files := Files(1, true)
	for _, f := range files {
		work := 0
		for i := range f.Boards {
			work += mistake.Work(&f.Boards[i], grid.ContestLimit, 1_000_000)
		}
		if work > 300_000 {
			t.Errorf("%s takes %d throws without pruning", f.Name, work)
		}
	}
	for i, m := range mistake.All() {
		if own := files[1+i]; !m.CaughtBy(own.Boards, own.Answers) {
			t.Errorf("%s is not caught by %s", m.Name, own.Name)
		}
	}
}

func TestTheZipHasWhatDOMjudgeLooksFor(t *testing.T) {
	var packed bytes.Buffer
	if err := LayOut(ICPC, made()[:2]).WriteZip(&packed); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for name, pattern := range map[string]string{
		"problem.yaml": `(?m)^uuid: [0-9a-f-]{36}$`, ".timelimit": `^\d+\n$`, "data/sample/00-sample.ans": `^1\n-1\n`,
		"problem.html": `^[^\\$]*<h2>Input</h2>[^\\$]*2 &le; w[^\\$]*<pre>3 1\n2 0 3\n[^\\$]*$`,
	} {
		if text, _ := fs.ReadFile(archive, name); !regexp.MustCompile(pattern).Match(text) {
			t.Errorf("%s is\n%s", name, text)
		}
	}
}

func TestASeedRepeatsAFile(t *testing.T) {
	cases := Cases()
	for _, i := range []int{1, len(cases) - 2} {
		if same, other := cases[i].Boards(NewMaker(1, i)), cases[i].Boards(NewMaker(2, i)); !reflect.DeepEqual(same, made()[i].Boards) || reflect.DeepEqual(same, other) {
			t.Errorf("%s does not follow its seed", cases[i].Name)
		}
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	parent := t.TempDir()
	stopped, stop := context.WithCancel(context.Background())
	stop()
	for _, dir := range []string{parent, filepath.Join(parent, "new")} {
		interrupted, failed := LayOut(OJ, made()[:2]).Write(stopped, dir), Layout{"a": "", "a/b": ""}.Write(context.Background(), dir)
		if left, _ := os.ReadDir(parent); interrupted == nil || failed == nil || len(left) > 0 {
			t.Errorf("got %v and %v, and left %v", interrupted, failed, left)
		}
	}
}

func TestThePackagePassesItsOwnValidatorAndSolution(t *testing.T) {
	boardtest.Slow(t)
	dir, solution := filepath.Join(t.TempDir(), "curling"), filepath.Join(t.TempDir(), "solution.exe")
	if err := LayOut(ICPC, made()).Write(context.Background(), dir); err != nil {
		t.Fatal(err)
	}
	name := regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,253}[a-zA-Z0-9]$`) // from the format's specification
	err := filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		text, _ := os.ReadFile(path)
		if !name.MatchString(entry.Name()) && entry.Name() != ".timelimit" || !entry.IsDir() && (!bytes.HasSuffix(text, []byte("\n")) || bytes.Contains(text, []byte("\r"))) {
			t.Errorf("%s breaks the format's rules for files", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}

	python := boardtest.Need(t, "python3")
	if output, err := exec.Command(boardtest.Need(t, "g++"), "-O2", "-o", solution, filepath.Join(dir, "submissions/accepted/search.cpp")).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	run := func(input []byte, command ...string) ([]byte, int) {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stdin = bytes.NewReader(input)
		output, _ := cmd.Output()
		return output, cmd.ProcessState.ExitCode()
	}
	validator := filepath.Join(dir, "input_validators/validate.py")
	inputs, _ := filepath.Glob(filepath.Join(dir, "data/*/*.in"))
	if len(inputs) != len(made()) {
		t.Errorf("there are %d inputs", len(inputs))
	}
	for _, path := range inputs {
		input, _ := os.ReadFile(path)
		want, _ := os.ReadFile(strings.TrimSuffix(path, "in") + "ans")
		if _, code := run(input, python, validator); code != 42 {
			t.Errorf("%s: the validator exits with %d", path, code)
		}
		if got, code := run(input, solution); code != 0 || !bytes.Equal(got, want) {
			t.Errorf("%s: the solution gives other answers", path)
		}
	}
	for _, bad := range []string{"", "0 0\n", "2 1\n2 3\n", "2 1\n2 3\n0 0", "2 1\n2 3 \n0 0\n", "2 1\r\n2 3\r\n0 0\n", "2 1\n2 2\n0 0\n",
		"1 2\n2\n3\n0 0\n", "2 2\n2 3\n0 0\n", "2 1\n2 3\n0 0\n0 0\n", strings.Repeat("2 1\n2 3\n", 101) + "0 0\n"} {
		if _, code := run([]byte(bad), python, validator); code != 43 {
			t.Errorf("%.30q: the validator exits with %d", bad, code)
		}
	}
}

// memo keeps the gaps of a position in 64 bits, under the number that BIT gives.
const memo = `
  static std::map<std::tuple<int, int, unsigned long long>, int> seen;
  static std::vector<std::vector<int>> first;
  if (made == 0) seen.clear(), first = board;
  unsigned long long mask = 0;
  for (int j = 0, block = 0; j < height; j++)
    for (int i = 0; i < width; i++) {
      if (first[j][i] != board[j][i]) mask |= 1ULL << (BIT) % 64;
      block += first[j][i] == Block;
    }
  int &fewest = seen.try_emplace({x, y, mask}, 99).first->second;
  if (made + 1 >= best || fewest <= made) return;
  fewest = made;`

func TestShortcutsFail(t *testing.T) {
	boardtest.Slow(t)
	t.Parallel()
	layout := LayOut(ICPC, made())
	withMemo := func(bit string) string {
		code := strings.Replace(layout["submissions/accepted/search.cpp"], "  if (made + 1 >= best) return;", strings.Replace(memo, "BIT", bit, 1), 1)
		return "#include <map>\n#include <tuple>\n" + code
	}
	for _, c := range [][2]string{
		{"largest", withMemo("block")}, {"largest", withMemo("j * width + i")}, {"slowest", layout["submissions/wrong_answer/gives_up.cpp"]},
		{"limit-9", layout["submissions/wrong_answer/limit_9.cpp"]}, {"blocks-not-put-back", layout["submissions/wrong_answer/not_put_back.cpp"]},
	} {
		program, f := filepath.Join(t.TempDir(), "program.exe"), named(c[0])
		build := exec.Command(boardtest.Need(t, "g++"), "-std=c++17", "-x", "c++", "-o", program, "-")
		build.Stdin = strings.NewReader(c[1])
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		cmd := exec.Command(program)
		cmd.Stdin = bytes.NewReader(grid.ContestFile(f.Boards))
		if got, err := cmd.Output(); err != nil || slices.Equal(strings.Fields(string(got)), strings.Fields(f.answerText())) {
			t.Errorf("%s is passed (%v) by\n%s", f.Name, err, c[1])
		}
	}
}
