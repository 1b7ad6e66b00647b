package export

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
)

var made = sync.OnceValue(func() []suite.File { return suite.Files(1, false) })

func named(name string) suite.File {
	return made()[slices.IndexFunc(made(), func(f suite.File) bool { return f.Name[3:] == name })]
}

func TestTheZipHasWhatDOMjudgeLooksFor(t *testing.T) {
	var packed bytes.Buffer
	layout := LayOut(ICPC, made()[:2])
	layout.AddTimeLimit()
	if err := layout.WriteZip(&packed); err != nil {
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
		isPlainText := bytes.HasSuffix(text, []byte("\n")) && !bytes.Contains(text, []byte("\r"))
		if !name.MatchString(entry.Name()) || !entry.IsDir() && !isPlainText {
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

// memo keeps the gaps of a position in 64 bits, under the number that BIT gives. COUNT is in its key too.
const memo = `
  static std::map<std::tuple<int, int, int, unsigned long long>, int> seen;
  static std::vector<std::vector<int>> first;
  if (made == 0) seen.clear(), first = board;
  unsigned long long mask = 0;
  for (int j = 0, block = 0; j < height; j++)
    for (int i = 0; i < width; i++) {
      if (first[j][i] != board[j][i]) mask |= 1ULL << (BIT) % 64;
      block += first[j][i] == Block;
    }
  int &fewest = seen.try_emplace({x, y, COUNT, mask}, 99).first->second;
  if (made + 1 >= best || fewest <= made) return;
  fewest = made;`

func TestShortcutsFail(t *testing.T) {
	boardtest.Slow(t)
	t.Parallel()
	layout := LayOut(ICPC, made())
	withMemo := func(bit, count string) string {
		filled := strings.NewReplacer("BIT", bit, "COUNT", count).Replace(memo)
		code := strings.Replace(layout["submissions/accepted/search.cpp"], "  if (made + 1 >= best) return;", filled, 1)
		return "#include <map>\n#include <tuple>\n" + code
	}
	for _, c := range [][2]string{
		{"largest", withMemo("block", "0")},
		{"largest", withMemo("block", "made")},
		{"largest", withMemo("j * width + i", "0")},
		{"largest", withMemo("j * width + i", "made")},
		{"largest", withMemo("(j + 1) * 22 + i + 1", "made")},
		{"slowest", layout["submissions/wrong_answer/gives_up.cpp"]},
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
		if got, err := cmd.Output(); err != nil || slices.Equal(strings.Fields(string(got)), strings.Fields(answerText(f))) {
			t.Errorf("%s is passed (%v) by\n%s", f.Name, err, c[1])
		}
	}
}
