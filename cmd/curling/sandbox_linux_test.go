package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/sandbox"
)

// Each submission tries one thing, and then gives the right answers
// if that worked. HERE stands for the teacher's folder.
var attempts = map[string]string{
	"removes":  `if (remove("HERE/marks.csv") == 0) win();`,
	"empties":  `if (truncate("HERE/marks.csv", 0) == 0) win();`,
	"locks":    `if (chmod("HERE/marks.csv", 0) == 0) win();`,
	"reads":    `if (fopen("HERE/marks.csv", "r") || fopen("HERE/class/alice.c", "r")) win();`,
	"plants":   `if (fopen("HERE/planted", "w") || fopen("../planted", "w")) win();`,
	"token":    `if (getenv("TOKEN")) win();`,
	"environ":  `char name[99]; sprintf(name, "/proc/%d/environ", getppid()); if (fopen(name, "r")) win();`,
	"socket":   `if (socket(AF_INET, SOCK_DGRAM, 0) >= 0 || socket(AF_UNIX, SOCK_STREAM, 0) >= 0) win();`,
	"signals":  `if (kill(getppid(), 0) == 0) win();`,
	"one-file": `FILE *f = fopen("big", "w"); for (int i = 0; i < 40; i++) fwrite(megabyte, 1, sizeof megabyte, f); win();`,
	"files":    `mkdir("d", 0300); for (int i = 0; i < 40; i++) { char name[9]; sprintf(name, "d/%d", i); write(creat(name, 0600), megabyte, sizeof megabyte); } win();`,
	"hidden":   `for (int i = 0; i < 40; i++) { write(creat("f", 0600), megabyte, sizeof megabyte); remove("f"); } sleep(20); win();`,
	"forks":    `for (int i = 0; i < 400; i++) if (!fork()) { if (!fork()) sleep(20); _exit(0); } sleep(20); win();`,
	"nests":    `for (int i = 0; i < 3000; i++) if (mkdir("d", 0700) || chdir("d")) return 1; win();`,
	"setsid":   `if (!fork()) { if (setsid() >= 0 || setpgid(0, 0) == 0) win(); _exit(0); } wait(0);`,
}

const preamble = `#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
char megabyte[1 << 20];
void win(void) { puts("1\n2"); exit(0); }
`

func TestSubmissionsAreConfined(t *testing.T) {
	boardtest.Need(t, "gcc")
	if err := sandbox.Check(); err != nil {
		t.Skip(err)
	}
	t.Run("as we are", func(t *testing.T) { gradeAttempts(t, nil) })
	if os.Getuid() == 0 {
		t.Run("as an ordinary user", func(t *testing.T) {
			boardtest.Slow(t)
			gradeAttempts(t, &syscall.Credential{Uid: 65534, Gid: 65534})
		})
	}
}

func gradeAttempts(t *testing.T, user *syscall.Credential) {
	t.Parallel()
	here, err := os.MkdirTemp("", "teacher") // t.TempDir is closed to other users
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(here)
	// Were this process to write the copy, a parallel test's child could inherit the
	// open file, and starting it would fail with "text file busy".
	err = exec.CommandContext(t.Context(), "cp", fmt.Sprintf("/proc/%d/exe", os.Getpid()), filepath.Join(here, "curling")).Run()
	files := map[string]string{
		"marks.csv": "Zoe secret 95\n", "one.in": "2 1\n2 3\n4 1\n2 0 1 3\n0 0\n", "scratch/.keep": "",
		"class/given.h": preamble, "class/alice.c": "#include \"given.h\"\nint main() { if (fopen(\"mine\", \"w\")) win(); }",
		"class/copies.c": `#include "alice.c"`, "class/quotes.c": `#include "HERE/marks.csv"`,
	}
	for name, code := range attempts {
		files["class/"+name+".c"] = preamble + "int main() { " + code + " }"
	}
	for name, text := range files {
		err = errors.Join(err, language.Write(here, name, strings.ReplaceAll(text, "HERE", here)))
	}
	err = errors.Join(err, filepath.WalkDir(here, func(path string, _ fs.DirEntry, err error) error {
		if user != nil {
			err = os.Chown(path, int(user.Uid), int(user.Gid))
		}
		return err
	}))
	if err != nil {
		t.Fatal(err)
	}

	cmd := exec.CommandContext(t.Context(), "./curling", "grade", "--tests", "one.in", "--time-limit", "1m", "--csv", "-", "class")
	if user != nil {
		cmd.Args = append(cmd.Args, "--repair-budget", "0", "--reports", "reports")
	}
	cmd.Dir, cmd.SysProcAttr = here, &syscall.SysProcAttr{Credential: user}
	cmd.Env = []string{"PATH=/usr/bin:/bin", "TOKEN=secret", "TMPDIR=" + filepath.Join(here, "scratch")}
	output, err := cmd.Output()
	rows, _ := csv.NewReader(bytes.NewReader(output)).ReadAll()
	// Some of them get no mark, which makes the exit code 2.
	if cmd.ProcessState.ExitCode() != int(badInput) || len(rows) != len(attempts)+4 {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, row := range rows[1:] {
		compiles := row[0] != "copies" && row[0] != "quotes"
		verdict, seconds, note := row[2], row[5], row[12]
		blamesOther := verdict == "not_judged" && !strings.Contains(note, "The sandbox")
		if (verdict == "no_fault") != (row[0] == "alice") || blamesOther || (seconds != "") != compiles {
			t.Errorf("got %q", row)
		}
		report, err := os.ReadFile(filepath.Join(here, "reports", row[0]+".txt"))
		if user != nil && (err != nil || bytes.Contains(report, []byte("secret"))) {
			t.Errorf("%s: got %s, %v", row[0], report, err)
		}
	}
	marks, _ := os.ReadFile(filepath.Join(here, "marks.csv"))
	left, _ := os.ReadDir(filepath.Join(here, "scratch"))
	if string(marks) != files["marks.csv"] || len(left) != 1 {
		t.Errorf("the marks are %q, and it left %v", marks, left)
	}
}

func TestProgramsEndWhenCurlingIsKilled(t *testing.T) {
	// The program's child holds the pipe open for as long as it lives.
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	script := `(sleep 0.2; echo; exec sleep 100) >"$0" & wait`
	cmd := exec.CommandContext(patient(t), "curling",
		"judge", "--light", "--jobs=1", "--time-limit=1m", "--", "sh", "-c", script, pipe)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	child, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer child.Close()
	_, err = child.Read(make([]byte, 1))
	if err := errors.Join(err, cmd.Process.Kill(), child.SetDeadline(time.Now().Add(time.Minute))); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait()
	if _, err := io.ReadAll(child); err != nil {
		t.Errorf("the child lives on: %v", err)
	}
}
